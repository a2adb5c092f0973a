"""Reads PlantUML class diagrams, also from among other text, such as a chat's answer."""

import re
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from uml_bridge.errors import InputError
from uml_bridge.files.text import decode
from uml_bridge.formats.readers.diagram_text import NAME, DiagramText, Statement
from uml_bridge.formats.readers.notation import protected
from uml_bridge.formats.readers.sketch import Sketch, SketchBox, SketchEnd, SketchLine
from uml_bridge.groups import grouped

_START = re.compile(r"^[ \t]*@start([a-z]+)", re.MULTILINE)
_END = re.compile(r"^[ \t]*@end[a-z]+", re.MULTILINE)
_BLOCK_COMMENT = re.compile(r"/'.*?(?:'/|\Z)", re.DOTALL)
_ESCAPE = re.compile(r"<U\+([0-9A-Fa-f]{4,5})>")
_MARKUP = re.compile(r"</?(?:[bius]|color|size|font|back)(?:[: ][^<>]*)?>|<[&$][\w-]+>|\*\*(?=\w)|(?<=\w)\*\*")
# The line that opens a passage of text or styles, and the one that closes it.
_PASSAGES = [
    (re.compile(opening, re.IGNORECASE), re.compile(closing, re.IGNORECASE))
    for opening, closing in (
        (r'[rh]?note\s+(?:as|left|right|top|bottom|on|over)\b(?:::|[^:"])*', r"end ?[rh]?note|\}"),
        (r"(?:(?:left|right|center) )?(?:title|header|footer)", r"end ?(?:title|header|footer)"),
        (r"legend(?: +(?:left|right|top|bottom|center))*", r"end ?legend"),
        (r"(?:skinparam|sprite)\b.*\{", r"\}"),
        (r"<style>", r".*</style>"),
        (
            r"!(?:unquoted )?(?:procedure|function|definelong)\b(?!.*!return).*",
            r"!end ?(?:procedure|function|definelong)",
        ),
    )
]
_LOOKS = re.compile(
    r"(?:skin|skinparam|hide|show|scale|title|caption|header|footer|legend|mainframe|page|newpage|set|sprite|url|"
    r"allow_?mixing|left to right direction|top to bottom direction|!theme|!pragma)(?:\s.*)?|<style>",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"set (?:namespace)?separator (\S+)", re.IGNORECASE)
_NOTE = re.compile(r"[rh]?note\s(?:.*\bas\s+(\w+)|.*)", re.IGNORECASE)
_SHAPE = re.compile(
    rf"(<>|\(\)|diamond|circle|object|map|json|actor|usecase|component|database|node|cloud)\s+({NAME})"
    rf"(?:\s+as\s+({NAME}))?[^{{]*(\{{)?"
)
_PAIR = rf"\(\s*(?P<first>{NAME})\s*,\s*(?P<second>{NAME})\s*\)"
_TIE = r"\s*[-.]+(?:[a-z]+[-.]+)?\s*"
_TIES = [
    re.compile(rf"{_PAIR}{_TIE}(?P<box>{NAME})(?:\s*:.*)?"),
    re.compile(rf"(?P<box>{NAME}){_TIE}{_PAIR}(?:\s*:.*)?"),
]
_GROUP = re.compile(r"(?:package|namespace|together|folder|frame|rectangle)\b")
_CLASS_SIGN = re.compile(r'(?:abstract|class|interface|enum)\s|entity\s.*\{|.*(?:<\||\|>|[*o]--|--[*o]|" *<?-)')
_OTHER_DIAGRAMS = {
    "a sequence diagram": re.compile(r"(?:participant|activate|autonumber|boundary|control|alt|loop)\b"),
    "a use case diagram": re.compile(r"usecase\b|\([^,()]+\)|.*[->] *\([^,()]+\)"),
    "a state diagram": re.compile(r"state\b|\[\*\]"),
    "an activity diagram": re.compile(r"start$|:.*;$|\(\*\)"),
    "a component diagram": re.compile(r"(?:component|node)\b|\[\w"),
    "an object diagram": re.compile(r"object\b"),
}


def read(path: Path, data: bytes) -> Sketch:
    """Reads all class diagrams of the text as one model."""
    name = str(path)
    text = normalize("NFC", decode(data, name))  # an accent on its own is no letter of a name
    reader = _PlantUml(name)
    others = reader.read((_other_kind(kind, statements), statements) for kind, statements in _diagrams(text))
    if others and not reader.sketch.boxes:
        raise InputError(f"{name} is {others[0]} in PlantUML.", hint="Only class diagrams are read.")
    return reader.finished()


def _diagrams(text: str) -> Iterator[tuple[str, list[Statement]]]:
    before, *parts = _START.split(text)
    if not parts:
        yield "uml", list(_statements(text, 1))
    number = 1 + before.count("\n")
    for kind, part in zip(parts[::2], parts[1::2], strict=True):
        yield kind, list(_statements(_END.split(part, maxsplit=1)[0].partition("\n")[2], number + 1))
        number += part.count("\n")


def _statements(text: str, first_number: int) -> Iterator[Statement]:
    """Yields the statements without comments. Of a note or another block of text, only the first line is kept."""
    text = _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    text = _ESCAPE.sub(lambda escape: protected(int(escape[1], 16)), _MARKUP.sub("", text))
    closing, is_in_class = None, False
    for number, line in enumerate((" ".join(line.split()) for line in text.split("\n")), first_number):
        if closing:
            closing = None if closing.fullmatch(line) else closing
        elif line and not line.startswith("'"):
            if not is_in_class:  # where "title" is an attribute
                closing = next((closing for opening, closing in _PASSAGES if opening.fullmatch(line)), None)
            if not closing and line.count("{") != line.count("}"):
                is_in_class = line.count("{") > line.count("}") and not _GROUP.match(line)
            yield number, line


def _other_kind(start: str, statements: list[Statement]) -> str:
    """What the diagram is, if it is no class diagram. `start` is the word after its "@start"."""
    if start != "uml":
        return f"a diagram of the kind {start}"
    lines = [text for _, text in statements if not _LOOKS.fullmatch(text)]
    if any(map(_CLASS_SIGN.match, lines)):
        return ""
    kind = next((kind for kind, sign in _OTHER_DIAGRAMS.items() if any(map(sign.match, lines))), "")
    links = [line for line in lines if "-" in line.partition(":")[0]]
    if not kind and links and all("->" in link or "<-" in link for link in links):  # as PlantUML itself decides
        return "a sequence diagram"
    return kind


class _PlantUml(DiagramText):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        # The number of the line, the association class, and the two classes that it joins.
        self._ties: list[tuple[int, SketchBox, SketchBox, SketchBox]] = []

    def own_statement(self, number: int, text: str) -> bool:
        if separator := _SEPARATOR.fullmatch(text):
            self.separator = "" if separator[1] == "none" else separator[1]
        elif tie := _TIES[0].fullmatch(text) or _TIES[1].fullmatch(text):
            if tie["box"] not in self.others:  # such as a note
                self._ties.append((number, self.box(tie["box"]), self.box(tie["first"]), self.box(tie["second"])))
        elif note := _NOTE.fullmatch(text):
            self.others.add(note[1] or "")
            self.sketch.omissions.add("Note", f"line {number}")
        elif shape := _SHAPE.fullmatch(text):
            self.others.update(name.strip('"') for name in shape.group(2, 3) if name)
            kind = "Association of more than two classes" if shape[1] in ("<>", "diamond") else "Shape that is no class"
            self.sketch.omissions.add(kind, shape[2].strip('"'))
            if shape[4]:
                self.open_scope()
        elif text.replace(" ", "") == "together{":
            self.open_scope()
        elif _LOOKS.fullmatch(text) and text.partition(" ")[2][:1] != ":":
            pass
        elif text.startswith("!"):
            self.sketch.omissions.add("Preprocessor command, which is not run", text.split()[0])
        else:
            return False
        return True

    def member_text(self, row: str) -> str:
        return row.removeprefix("*")  # an entity's mandatory attribute

    def attach_classes(self, lines: dict[int, SketchLine]) -> None:
        """Gives each association class the nearest earlier line between its ends, else a later or a new one."""
        between = grouped(lines, lambda number: frozenset((lines[number].source.box, lines[number].target.box)))
        for number, box, first, second in self._ties:
            if free := between.get(frozenset((first, second))):
                nearest = max((place for place in free if place < number), default=free[0])
                free.remove(nearest)
                lines[nearest].box = box
            else:
                self.sketch.lines.append(SketchLine(SketchEnd(first), SketchEnd(second), box=box))
