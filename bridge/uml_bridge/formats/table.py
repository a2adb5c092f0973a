"""The table of formats. The command line imports it at start-up, so it imports no library.

To write a new format, add a row, a method of that name to the writer of each kind of diagram that has the format
(`commands/writers.py`), and a field to `Outputs`. The command line then offers it. To read one, name its `reader`.
"""

from dataclasses import dataclass
from pathlib import PurePath


@dataclass(frozen=True)
class Format:
    name: str  # of its option, its field in `Outputs` and its method in a writer
    suffixes: tuple[str, ...]  # the usual one first
    help: str = ""  # of its option; a format without help is never written on its own
    is_picture: bool = False
    shows_text: bool = False  # it always holds the sentences and their line numbers, which a model file may lack
    signature: bytes = b""  # a regular expression that is found in every file of this format
    sign: bytes = b""  # a regular expression that tells a file to be read as this format, whatever its name
    reader: str = ""  # "module:function", from a file's path and bytes to a Sketch, or its model and omissions


_READ_XMI = "uml_bridge.xmi.reading:read_xmi"
_READER = "uml_bridge.formats.readers.{}:read"

# In the order of writing: a diagram refers to its model, so the model goes first.
_ROWS = (
    Format(
        "xmi",
        (".uml", ".xmi"),
        "Write the UML model, with a .notation and a .di for Papyrus.",
        sign=rb"\A[^<]{0,9}(?:<[?!][^>]*>\s*)*<(?:xmi:XMI|uml:\w+|ecore:EPackage)\s",
        reader=_READ_XMI,
    ),
    Format("notation", (".notation",)),
    Format("di", (".di",)),
    Format("ecore", (".ecore", ".xmi"), "Write an Ecore model for EMF code generation.", reader=_READ_XMI),
    Format("uml1", (), sign=rb"<XMI\s[^>]*\bxmi\.version", reader=_READER.format("uml1")),
    Format("archive", (".mdzip", ".zargo"), reader="uml_bridge.formats.reading:read_archive"),
    Format("staruml", (".mdj", ".mfj"), sign=rb'\A[^{]{0,9}\{\s*"_type"', reader=_READER.format("staruml")),
    Format(
        "drawio",
        (".drawio", ".dio"),
        "Write the diagram as editable shapes for draw.io.",
        sign=rb'<mxfile\b|<mxGraphModel\b|tEXtmxfile|\scontent="&lt;mxfile',
        reader=_READER.format("drawio"),
    ),
    Format(
        "plantuml",
        (".puml", ".plantuml", ".pu", ".iuml", ".wsd"),
        "Write a PlantUML diagram.",
        sign=rb"(?m)(?:^|\r)[ \t\xbb-\xff]*@start[a-z]",
        reader=_READER.format("plantuml"),
    ),
    Format(
        "mermaid",
        (".mmd", ".mermaid"),
        "Write a Mermaid diagram, fenced if F ends in .md.",
        sign=rb"(?m)(?:^|\r)[ \t\xbb-\xff]*(?:classDiagram\b|```mermaid)",
        reader=_READER.format("mermaid"),
    ),
    Format("svg", (".svg",), "Write the diagram as SVG.", is_picture=True),
    Format("png", (".png",), "Write the diagram as PNG.", is_picture=True),
    Format(
        "json",
        (".json",),
        "Write the model with its sentences as JSON.",
        shows_text=True,
        signature=rb'\A\{\s*"format": "uml-bridge/model"',
    ),
    Format(
        "report",
        (".html", ".htm"),
        "Write a page for reviewing the model against its text.",
        shows_text=True,
        signature=rb'<meta name="generator" content="uml-bridge">',
    ),
    Format("traces", (".csv",), "Write a table of requirements, their elements and open questions.", shows_text=True),
)

FORMATS = {row.name: row for row in _ROWS}
WRITABLE = [row for row in _ROWS if row.help]
READABLE = [row for row in _ROWS if row.reader]
SIDECARS = ("notation", "di")  # Papyrus keeps them beside a .uml
MARKDOWN = (".md", ".markdown")  # a Mermaid diagram is fenced in these


def formats_named_like(path: PurePath) -> list[Format]:
    """The formats that have the suffix of `path`."""
    return [row for row in _ROWS if path.suffix.lower() in row.suffixes]
