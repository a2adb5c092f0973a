"""Reads plain text. Only underlined headings, code fences and ruled or known tables count as structure."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.columns import is_header
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import Tally
from uml_bridge.documents.parts import Paragraph, Part, Role, Table, Unread, lines_of
from uml_bridge.documents.vocabulary import STOP, Vocabulary

_RULE = re.compile(r"\s*([-=~_*])\1{2,}\s*")
_TABLE_RULE = re.compile(r"[-=+|:\s]+")
_HASHES = re.compile(r"(#{1,6})\s+(.*)")
_BOLD_TITLE = re.compile(r"\*\*(\w[\w ]*)\*\*")
_MARKDOWN_RULE = re.compile(r"\|?( ?:?-{3,}:? ?\|)+( ?:?-{3,}:?)?")
_FENCE = re.compile(r"\s*```")
_SEPARATORS = (re.compile(r"\|"), re.compile(r"\t"), re.compile(r"\s{2,}"))


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    return parts_of_text(file.text(), file.name, vocabulary)


def parts_of_text(text: str, name: str, vocabulary: Vocabulary) -> list[Part]:
    lines = re.split(r"\r\n?|\n", text)
    heads = _running_heads(lines, vocabulary) if "\f" in text else set()
    runs = _runs(["" if at in heads else line for at, line in enumerate(lines)], name)
    unread = [Unread("line| of a page header or footer", Place(name, at + 1)) for at in sorted(heads)]
    return [*(part for run in runs for part in _parts(run, vocabulary)), *unread]


def _running_heads(lines: list[str], vocabulary: Vocabulary) -> set[int]:
    """Finds page headers and footers: lines beside form feeds that repeat, apart from their numbers."""
    pages: list[list[int]] = [[]]
    for at, line in enumerate(lines):
        if "\f" in line:
            pages.append([])
        if line.strip():
            pages[-1].append(at)
    shapes = {at: re.sub(r"[\d\s]+", " ", f" {lines[at]} ") for page in pages for at in (*page[:1], *page[-1:])}
    uses = Counter(shapes.values())
    return {at for at, shape in shapes.items() if uses[shape] > 1 and not vocabulary.is_prose(shape.strip())}


def _runs(lines: list[str], name: str) -> Iterator[list[Paragraph]]:
    """Yields the groups of lines between blank lines or code fences."""
    fences = sum(bool(_FENCE.match(line)) for line in lines) // 2 * 2
    run: list[Paragraph] = []
    tally = Tally(name)
    for number, line in enumerate(lines, 1):
        fence = bool(fences and _FENCE.match(line))
        fences -= fence
        if fence or not (line.strip() or fences % 2):
            yield run
            run = []
        else:
            tally.add_passage(line)
            role: Role = "code" if fences % 2 else "text"
            run.append(Paragraph(line, Place(name, number), role, "line" if run else "paragraph"))
    yield run


def _parts(run: list[Paragraph], vocabulary: Vocabulary) -> Iterator[Part]:
    at = 0
    while at < len(run):
        line = run[at]
        following = run[at + 1].text if at + 1 < len(run) else ""
        if line.role == "code":
            yield line
        elif rows := _table_rows(run, at, vocabulary):
            yield Table([[lines_of(cell, run[at + n].place) for cell in row] for n, row in enumerate(rows)])
            at += len(rows) - 1
        elif (hashes := _HASHES.match(line.text)) and not STOP.search(line.text.rstrip()):
            yield replace(line, text=hashes[2].rstrip("# "), role="heading", level=len(hashes[1]))
        elif _RULE.fullmatch(following) and line.text.strip() and _is_underlined(line, vocabulary):
            yield replace(line, role="heading", level=1 if "=" in following else 2)
        elif bold := _BOLD_TITLE.fullmatch(line.text.strip()):
            yield replace(line, text=bold[1])
        elif not _RULE.fullmatch(line.text):
            yield line
        at += 1


def _is_underlined(line: Paragraph, vocabulary: Vocabulary) -> bool:
    return vocabulary.is_title(line.text.strip().lstrip("0123456789.) "))


def _table_rows(run: list[Paragraph], start: int, vocabulary: Vocabulary) -> list[list[str]]:
    """Returns a row for each line of the table at `start`, if there is one. A line of dashes gives an empty row."""
    header = run[start].text
    separator = next((one for one in _SEPARATORS if one.search(header.strip())), None)
    is_ruled = start + 1 < len(run) and _MARKDOWN_RULE.fullmatch(run[start + 1].text.strip())
    if not separator or not (is_ruled or is_header(_cells(header, separator), vocabulary)):
        return []
    rows = [_cells(header, separator)]
    for at in range(start + 1, len(run)):
        text = run[at].text
        if _TABLE_RULE.fullmatch(text):
            rows.append([])
        elif not separator.search(text):
            break
        elif separator is _SEPARATORS[-1] and text.startswith(" " * (len(header) - len(header.lstrip()) + 2)):
            row = next(row for row in reversed(rows) if row)  # the last cell wraps
            row[-1] += " " + text.strip()
            rows.append([])
        else:
            rows.append(_cells(text, separator))
    return rows if sum(map(bool, rows)) > 1 else []


def _cells(line: str, separator: re.Pattern[str]) -> list[str]:
    return [cell.strip() for cell in separator.split(line.strip(" ").removeprefix("|").removesuffix("|"))]
