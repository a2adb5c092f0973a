"""Tells a file's format by its content or suffix. It refuses markup that has no reader, which is no prose."""

import re
from dataclasses import dataclass

from uml_bridge.documents.files import FORMATS, SAVE_AS, File
from uml_bridge.errors import InputError

_MODEL = re.compile(rb"(?:<[?!][^>]*>\s*)*<[^>]*\sxmlns:xmi=")


@dataclass(frozen=True)
class UnreadMarkup:
    name: str
    suffixes: tuple[str, ...]
    signature: str  # a pattern that the start of such a file matches
    way_out: str


def _by_pandoc(reader: str) -> str:
    return f"Convert it to Markdown, as with 'pandoc -f {reader} -t gfm -o spec.md FILE'."


_IS_A_MODEL = "It is a model already: use 'uml-bridge export' to convert it."

UNREAD_MARKUPS = (
    UnreadMarkup(
        "a StrictDoc document",
        (".sdoc",),
        r"\A\s*\[DOCUMENT\]\s*$",
        "Export it with 'strictdoc export --formats=reqif-sdoc FILE', and convert the ReqIF file.",
    ),
    UnreadMarkup("a PlantUML diagram", (".puml", ".plantuml", ".iuml"), r"\A(?:\s|'.*\n)*@start[a-z]+\b", _IS_A_MODEL),
    UnreadMarkup(
        "a Mermaid diagram",
        (".mmd", ".mermaid"),
        r"\A(?:---\n(?:.*\n){1,20}?---\n)?(?:\s|%%.*\n)*"
        r"(?:(?:class|er|sequence|state)Diagram|(?:flowchart|graph) [A-Z]{2}\b)",
        _IS_A_MODEL,
    ),
    UnreadMarkup("a draw.io diagram", (".drawio",), r"\A\s*(?:<\?[^>]*>\s*)?<(?:mxfile|mxGraphModel)\b", _IS_A_MODEL),
    UnreadMarkup("a StarUML project", (".mdj",), r'\A\s*\{\s*"_type"\s*:\s*"Project"', _IS_A_MODEL),
    UnreadMarkup(
        "a LaTeX document",
        (".tex", ".latex"),
        r"^\\(?:documentclass|begin\{document\}|(?:chapter|section|subsection)\*?\{)",
        _by_pandoc("latex"),
    ),
    UnreadMarkup("an Org document", (".org",), r"^#\+(?i:title|begin_\w+|startup)\b", _by_pandoc("org")),
    UnreadMarkup("a MediaWiki page", (".mediawiki", ".wiki"), r"^\{\| *class=|\[\[Category:", _by_pandoc("mediawiki")),
    UnreadMarkup("a Textile document", (".textile",), "", _by_pandoc("textile")),
    UnreadMarkup("a Typst document", (".typ",), r"^#(?:set \w+\(|import \"@)", _by_pandoc("typst")),
    UnreadMarkup("a Jupyter notebook", (".ipynb",), r'\A\s*\{\s*"cells"\s*:', _by_pandoc("ipynb")),
    UnreadMarkup(
        "an XML file",
        (".xml", ".dita", ".dbk"),
        r"\A\s*<\?xml\s",
        "Export or publish it as ReqIF, HTML, Word or CSV.",
    ),
    UnreadMarkup(
        "a JSON or YAML file",
        (".json", ".jsonl", ".yaml", ".yml"),
        r'\A\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:',
        "Export the requirements as CSV or Excel, as with 'doorstop export PREFIX spec.csv'.",
    ),
)
UNREAD_BY_SUFFIX = {suffix: markup for markup in UNREAD_MARKUPS for suffix in markup.suffixes}

# By the module in `readers`, what only that markup has. The first that matches decides.
_READ_SIGNATURES = {
    "gherkin": r"\A(?:\s|[#@].*\n)*Feature:.*\n(?:.*\n)*?\s*Scenario(?: Outline)?:.*\n\s*(?:Given|When) ",
    "asciidoc": r"\A\s*= \S.*[^=\n]\n(?:.*\n)*?(?:==+ \S.*[^=\n]$|:[\w-]+:)|^(?:\|===|(?:image|include)::\S*\[.*\])$",
    "rst": r"^\.\. (?:[\w:-]+::|_[\w -]+:)(?: |$)",
    "jira": r"^h[1-6]\. \S|^\{(?:code|noformat)[:}]",
    "markdown": r"^(?:#+ |```)",
}


def _unread_markup(start: str, suffix: str) -> UnreadMarkup | None:
    """The markup that is not read, if `start` is the beginning of a text in one."""
    signed = (markup for markup in UNREAD_MARKUPS if markup.signature and re.search(markup.signature, start, re.M))
    return UNREAD_BY_SUFFIX.get(suffix) or next(signed, None)


def format_of(file: File) -> str:
    """Returns the name of the file's reader, judged by its first bytes and then by its suffix."""
    head = file.head()
    if not head:
        return "plain"
    if head.lstrip().startswith(b"%PDF-"):
        return "pdf"
    if head.startswith(b"PK\x03\x04"):
        return _archive_format(file)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        raise _old_office(file)
    if head.startswith(b"{\\rtf"):
        raise _unsupported(file, "in Rich Text Format", ".docx")
    start = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    if start.startswith(b"<") and (b"<req-if" in start or b"<html" in start or b"<!doctype html" in start):
        return "reqif" if b"<req-if" in start else "html"
    if _MODEL.match(start):
        raise InputError(
            f"{file.name} is a model or its diagram, not a document.",
            hint="Use 'uml-bridge export' to convert a model, or name it after --xmi to merge a text into it.",
        )
    if file.suffix in SAVE_AS:
        raise _unsupported(file, f"a {file.suffix} file", SAVE_AS[file.suffix])
    return _text_format(file, head)


def _text_format(file: File, head: bytes) -> str:
    """Chooses the reader of a text file: by its suffix, or by its content if it is .txt or has no known suffix."""
    by_suffix = FORMATS.get(file.suffix)
    if by_suffix not in (None, "plain"):
        return by_suffix
    # Markup is ASCII, and without their zero bytes UTF-16 files look like the others.
    start = re.sub(r"\r\n?", "\n", head.replace(b"\0", b"").decode("ascii", errors="ignore"))
    by_content = next((name for name, sign in _READ_SIGNATURES.items() if re.search(sign, start, re.M)), "plain")
    markup = _unread_markup(start if by_content == "plain" else "", file.suffix)
    if markup:
        raise InputError(f"{file.name} is {markup.name}, which cannot be read as a text.", hint=markup.way_out)
    return "plain" if by_suffix and by_content == "markdown" else by_content


def _archive_format(file: File) -> str:
    with file.archive() as archive:
        names = [name.lower() for name in archive.namelist()]
    for pattern, name in (
        (r"word/document\d*\.xml", "word"),
        (r"xl/workbook\.xml", "workbook"),
        (r".*\.reqif", "reqif"),
    ):
        if any(re.fullmatch(pattern, entry) for entry in names):
            return name
    if file.suffix in SAVE_AS:
        raise _unsupported(file, f"a {file.suffix} file", SAVE_AS[file.suffix])
    raise InputError(
        f"{file.name} is an archive without a Word document, a workbook or a ReqIF file.",
        hint="Unpack it and name the folder.",
    )


def _old_office(file: File) -> InputError:
    """The error for a file in Office's old container, which is also used for new files with a password."""
    if FORMATS.get(file.suffix) in ("word", "workbook"):
        return InputError(
            f"{file.name} is encrypted, or in the Office 97-2003 format under a new name.",
            hint=f"Open it and save a copy as {file.suffix}, without a password.",
        )
    return _unsupported(file, "in the old Office 97-2003 format", SAVE_AS.get(file.suffix, ".docx or .xlsx"))


def _unsupported(file: File, what: str, suffix: str) -> InputError:
    return InputError(f"{file.name} is {what}, which cannot be read.", hint=f"Open it and save it as {suffix}.")
