"""Reads Jira's wiki markup, in a file or in a cell of an export.

jira2markdown is not used: it takes tens of milliseconds for a short cell, and an export has thousands of cells.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import Tally
from uml_bridge.documents.parts import BULLET, STRUCK, Paragraph, Part, Table, Unread, lines_of
from uml_bridge.documents.vocabulary import Vocabulary

_CODE_START = re.compile(r"(?<![{\\])\{(code|noformat)(?::[^{}\n]*)?\}")
_HEADING = re.compile(r"h([1-6])\.\s*(.*)")
_ITEM = re.compile(r"([*#]+|-)\s+(.*)")
_MACRO = re.compile(r"\{(?:color|panel|quote|anchor|info|note|tip|warning|expand|toc|status)(?::[^{}\n]*)?\}|^\s*bq\. ")
_BRACED_SIGN = re.compile(r"\{([-*_+^~]?)\}")  # Jira's editor writes {*}bold{*} next to punctuation
_IMAGE = re.compile(r"!(?=\S)[^!\n|]{1,300}(?:\.\w{2,4}|\|[^!\n]{0,300}(?<=\S))!")
_NAMED_LINK = re.compile(r"\[([^\[\]|]*)\|[^\[\]]*\]")
_BARE_LINK = re.compile(r"\[(?:[~^#]|\w+://|mailto:)[^\[\]]*\]")
_STRUCK = re.compile(r"(?<![\w\\-])-(?=[^\s\d-])(?:[^-]|(?<=\w)-(?=\w)| - ){1,1000}?(?<=[^\s\\])-(?![\w-])")
_EMPHASIS = re.compile(r"(?<![^\W_]|\\)(?<!\.\.)([*_+]|\?\?)(?=[^\s.)\]])(.{1,500}?)(?<=[^\s\\])\1(?![^\W_])")
_MONOSPACE = re.compile(r"\{\{([^{}]*)\}\}")
_ICON = re.compile(r"(?<!\S)\((?:[/x!iyn?+*-]|on|off|flag)\)")
_ESCAPE = re.compile(r"\\([^\w\s])")
_BOLD_LINE = re.compile(r"\*[^*]+\*:?")


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    return parts_of_jira(file.text(), Place(file.name, 1), counts_lines=True)


def parts_of_jira(text: str, place: Place, *, counts_lines: bool = False) -> list[Part]:
    """Reads Jira markup. Every part has the place `place`, unless `counts_lines` is set."""
    parts: list[Part] = []
    table: Table | None = None
    tally = Tally(place.source)
    for number, line in _lines_without_code(text):
        here = replace(place, line=place.line + number) if counts_lines else place
        if line is None:
            parts.append(Unread("code block", here))
        elif line := line.strip():
            tally.add_passage(line)
            line = _without_inline_markup(line, here, parts)
        if not (line and line.startswith("|")):
            table = None
            parts += _paragraphs(line or "", here)
            continue
        if table is None:
            parts.append(table := Table([]))
        table.rows.append([lines_of(_unmarked(cell), here) for cell in re.split(r"(?<!\\)\|\|?", line.strip("|"))])
    return parts


def _lines_without_code(text: str) -> Iterator[tuple[int, str | None]]:
    """Yields each line with its index, and None where a code block starts."""
    closing = ""
    for number, line in enumerate(text.split("\n")):
        while line or not closing:
            if closing:
                _, found, line = line.partition(closing)
                closing = "" if found else closing
            elif start := _CODE_START.search(line):
                yield from ((number, line[: start.start()]), (number, None))
                closing, line = f"{{{start[1]}}}", line[start.end() :]
            else:
                yield number, line
                break


def _without_inline_markup(line: str, place: Place, parts: list[Part]) -> str:
    """Removes macros, links, images and struck text. What a reader would miss is added to `parts`."""
    line = _BRACED_SIGN.sub(r"\1", _MACRO.sub("", line))
    line = _NAMED_LINK.sub(lambda link: "" if "://" in link[1] else link[1], _BARE_LINK.sub("", line))
    for pattern, what in ((_IMAGE, "image"), (_STRUCK, STRUCK)):
        line, count = pattern.subn("", line)
        parts += [Unread(what, place)] * count
    return line.strip()


def _paragraphs(line: str, place: Place) -> list[Paragraph]:
    if heading := _HEADING.match(line):
        return [Paragraph(_unmarked(heading[2]), place, "heading", level=int(heading[1]))]
    if item := _ITEM.match(line):
        return [Paragraph(_unmarked(item[2]), place, mark=BULLET)]
    if _BOLD_LINE.fullmatch(line):
        return [Paragraph(_unmarked(line), place, "stressed")]
    return [Paragraph(_unmarked(piece), place) for piece in line.split("\\\\") if piece.strip("-*# ")]


def _unmarked(text: str) -> str:
    text = _ICON.sub("", _MONOSPACE.sub(r"\1", text))
    return _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))).strip()
