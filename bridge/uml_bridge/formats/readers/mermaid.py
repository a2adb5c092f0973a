"""Reads Mermaid class diagrams, also from the code blocks of a Markdown text."""

import re
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from uml_bridge.errors import InputError
from uml_bridge.files.text import decode
from uml_bridge.formats.readers.diagram_text import DiagramText, Statement
from uml_bridge.formats.readers.notation import plain, protected
from uml_bridge.formats.readers.sketch import Sketch, SketchBox, SketchLine
from uml_bridge.uml.members import ORDERED

_HEAD = re.compile(
    r"classDiagram(?:-v2)?;?|(?P<other>[a-z]+Diagram(?:-v2)?|gantt|mindmap|journey|(?:flowchart|graph)(?= [A-Z]{2}|$))"
    r"(?: [A-Z]{2})?;?"
)
_FENCES = ("```", "~~~", ":::")
_ESCAPE = re.compile(r"#(\d{1,6});")
_NOTE = re.compile(r'^([ \t]*note (?:for \S+ )?)"[^"]*"', re.MULTILINE)  # its text may run over several lines
_LOOKS = re.compile(r"(?:direction|style|classDef|cssClass|click|link|callback|title) [^:].*|acc(?:Title|Descr)\b.*")
_ESCAPED_ORDERED = ORDERED.translate({ord(brace): protected(ord(brace)) for brace in "{}"})  # no row may hold a brace
_GENERIC = re.compile(r"(?<=\w)~([^~]+)~(?!\w)")
_STATIC_OR_ABSTRACT = re.compile(r"(?<=\))[$*]|[$*]$")


def read(path: Path, data: bytes) -> Sketch:
    """Reads all class diagrams of the text as one model."""
    name = str(path)
    text = normalize("NFC", decode(data, name))  # an accent on its own is no letter of a name
    reader = _Mermaid(name)
    others = reader.read(_diagrams(text))
    if not reader.sketch.boxes and others:
        raise InputError(f"{name} is a Mermaid {others[0]}.", hint="Only class diagrams are read.")
    if not reader.sketch.boxes and "classDiagram" not in text:
        raise InputError(f"{name} holds no Mermaid class diagram.", hint="One begins with the line 'classDiagram'.")
    return reader.finished()


def _diagrams(text: str) -> Iterator[tuple[str, list[Statement]]]:
    """Yields each diagram's kind and statements. The kind of a class diagram is ""."""
    text = _NOTE.sub(lambda note: note[1] + '""' + "\n" * note[0].count("\n"), text)
    kind: str | None = None
    statements: list[Statement] = []
    for number, whole in enumerate([*text.split("\n"), _FENCES[0]], 1):
        line = " ".join(whole.partition("%%")[0].split())
        if kind is None:
            if head := _HEAD.fullmatch(line):
                kind, statements = head["other"] or "", []
        elif line.startswith(_FENCES):
            yield kind, statements
            kind = None
        elif line:
            statements.append((number, _ESCAPE.sub(lambda escape: protected(int(escape[1])), line).rstrip("; ")))


class _Mermaid(DiagramText):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.separator = ""
        self._classes: dict[int, SketchBox] = {}  # association classes, by the number of their line

    def own_statement(self, number: int, text: str) -> bool:
        if re.match(r'note (?:for |")', text):
            self.sketch.omissions.add("Note", f"line {number}")
            return True
        return bool(_LOOKS.fullmatch(text))

    def member_text(self, row: str) -> str:
        row = row.replace(_ESCAPED_ORDERED, ORDERED)
        while (changed := _GENERIC.sub(r"<\1>", row)) != row:
            row = changed
        if mark := _STATIC_OR_ABSTRACT.search(row):
            return f"{row[: mark.start()]}{row[mark.end() :]} {'{static}' if mark[0] == '$' else '{abstract}'}"
        return row

    def finished(self) -> Sketch:
        """Restores association classes, which we write as a named line with a dotted line to each end."""
        dotted = dict.fromkeys(
            (link.left, link.right) for link in self.links if link.is_dashed and link.marks == ("", "")
        )
        tied = {(end, box.name): box for end, box in dotted}
        ties: set[tuple[SketchBox, SketchBox]] = set()
        for link in self.links:
            box = tied.get((link.left, plain(link.parts["name"])))
            if box and not link.is_dashed and (link.right, box) in dotted:
                self._classes[link.number] = box
                ties |= {(link.left, box), (link.right, box)}
        self.links = [link for link in self.links if not (link.is_dashed and (link.left, link.right) in ties)]
        return super().finished()

    def attach_classes(self, lines: dict[int, SketchLine]) -> None:
        for number, line in lines.items():
            line.box = self._classes.get(number)
