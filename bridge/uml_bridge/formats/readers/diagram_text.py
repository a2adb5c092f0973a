"""The statements that PlantUML's and Mermaid's class diagrams share: declarations, members, packages and lines."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from uml_bridge.errors import InputError
from uml_bridge.formats.readers.notation import LONGEST_LINE, MemberNotation, plain
from uml_bridge.formats.readers.sketch import KINDS, Sketch, SketchBox, SketchEnd, SketchLine
from uml_bridge.xmi.parsing import DEEPEST

Statement = tuple[int, str]  # the line's number, and its text without the space around it

NAME = r'(?:"[^"]+"|`[^`]+`|[\w$\U000f0000-\U000f00ff]+(?:(?:\.|::|-(?=\w+(?:\s|$)))\w+)*)'
_GENERICS = r"(?:~[^~]*~+|<(?!<)[^<>|.-]*(?:<[^<>]*>)?>)"
_MARKS = {
    **dict.fromkeys(("<|", "|>", "^"), "triangle"),
    **dict.fromkeys(("<", ">", "<<", ">>"), "arrow"),
    **dict.fromkeys(("}o", "o{", "}", "{"), "0..*"),
    **dict.fromkeys(("}|", "|{"), "1..*"),
    **dict.fromkeys(("|o", "o|"), "0..1"),
    "||": "1",
    "*": "composite",
    "o": "shared",
}
_LINK = re.compile(
    rf"""(?P<left>{NAME}){_GENERICS}?\s*(?P<left_qualifier>\[[^\]]*\]\s*)?
    (?:"(?P<left_label>[^"]*)"(?:\s*/\s*"?(?P<left_role>\w+)"?)?\s*)?
    (?P<left_mark><\||<<?|\}}[o|]?|\|[o|]|\(\)|[*o+\#x^])?
    (?P<body>[-.=]+(?:\[[^\]]*\])?(?:(?:up?|do?|down|le?|left|ri?|right)(?=[-.=\[]))?(?:\[[^\]]*\])?[-.=]*)
    (?P<right_mark>\|>|>>?|[o|]?\{{|[o|]\||\(\)|[*+\#^]|[ox](?=[\s"]))?\s*
    (?:"(?P<right_label>[^"]*)"(?:\s*/\s*"?(?P<right_role>\w+)"?)?\s*)?(?P<right_qualifier>\[[^\]]*\]\s*)?
    (?P<right>{NAME}){_GENERICS}?\s*(?:\#[^\s]+\s*)?(?::(?P<name>.*))?""",
    re.VERBOSE,
)
_DECLARATION = re.compile(
    r"[-+#~]?(?P<keyword>abstract\s+class|abstract|class|interface|enum|entity|annotation|struct|record|dataclass|"
    rf"exception|protocol|metaclass)\s+(?P<name>{NAME})\s*(?P<generics>{_GENERICS})?\s*(?:as\s+(?P<alias>{NAME}))?"
    r'(?:\["(?P<label>[^"]*)"\])?(?P<rest>(?:\{abstract\}|[^{])*)(?:\{(?P<body>.*))?',
    re.IGNORECASE,
)
_PACKAGE = re.compile(
    rf"(?:package|namespace|folder|frame|rectangle)\s+({NAME})\s*(?:as\s+({NAME}))?[^{{]*\{{\s*(\}})?"
)
_STEREOTYPE = re.compile(r"<<\s*(?:\([^()]*\))?([^<>]*)>>|\{(abstract)\}")
_SUPERTYPES = re.compile(rf"\b(extends|implements)\s+({NAME}{_GENERICS}?(?:\s*,\s*{NAME}{_GENERICS}?)*)")
_MEMBER = re.compile(rf"({NAME}){_GENERICS}?\s*:(?!:)(.+)")
_DIVIDER = re.compile(r"(--|==|\.\.|__)(.*\1|[-=._]*)")
_ONLY_STEREOTYPE = re.compile(rf"<<([^<>]*)>>\s*({NAME})?")


@dataclass
class WrittenLink:
    """A line between two boxes, as it was typed."""

    number: int
    left: SketchBox
    right: SketchBox
    parts: dict[str, str]

    @property
    def marks(self) -> tuple[str, str]:
        return _MARKS.get(self.parts["left_mark"], ""), _MARKS.get(self.parts["right_mark"], "")

    @property
    def is_dashed(self) -> bool:
        return bool(re.search(r"\.|dashed|dotted", self.parts["body"]))


class DiagramText(ABC):
    """Reads a class diagram's text into a sketch. A subclass adds the statements of its own language."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.sketch = Sketch()
        self.links: list[WrittenLink] = []
        self.declared: set[SketchBox] = set()
        self.others: set[str] = set()  # the names of notes and other shapes that are no classifiers
        self.separator = "."  # between a package's name and a class's
        self._rows: list[tuple[SketchBox, str]] = []
        # By the name in the text, and then by package.
        self._boxes: dict[str, dict[tuple[str, ...], SketchBox]] = defaultdict(dict)
        self._scopes: list[tuple[str, ...]] = [()]
        self._last: SketchBox | None = None  # the one that was declared last
        self._open: tuple[int, SketchBox] | None = None  # whose members are being listed, and since which line

    def read(self, diagrams: Iterable[tuple[str, list[Statement]]]) -> list[str]:
        """Reads the class diagrams, whose kind is "". Returns the kinds of the others, which are left out."""
        others = []
        for kind, statements in diagrams:
            if kind:
                others.append(kind)
                self.sketch.omissions.add("Diagram of another kind", kind)
                continue
            for number, text in statements:
                if len(text) > LONGEST_LINE or not (self._row(text) if self._open else self._statement(number, text)):
                    self.sketch.omissions.add("Line that was not understood", f"line {number}")
            if self._open:
                raise self._unclosed(*self._open)
        return others

    def finished(self) -> Sketch:
        notation = MemberNotation(self.sketch, is_code=True)
        for box, row in dict.fromkeys(self._rows):
            notation.add_member(box, self.member_text(row))
        lines = {link.number: line for link in self.links if (line := self._line(link, notation))}
        self.attach_classes(lines)
        return self.sketch

    @abstractmethod
    def own_statement(self, number: int, text: str) -> bool:
        """Reads a statement that only this dialect has. Returns whether it is one."""

    @abstractmethod
    def member_text(self, row: str) -> str:
        """Rewrites a member's row in the notation that `MemberNotation` reads."""

    @abstractmethod
    def attach_classes(self, lines: dict[int, SketchLine]) -> None:
        """Gives `lines` their association classes. The keys are line numbers in the text."""

    def box(self, name: str, *, is_declared: bool = False) -> SketchBox:
        """The box that `name` refers to in the current package. A new name gets a new box."""
        path, key = self._qualified(name)
        known, here = self._boxes[key], (*self._scopes[-1], *path)
        box = known.get(here) or (known.get(path) if path else None)
        if box is None and not path:
            box = next((box for box in known.values() if not is_declared or box not in self.declared), None)
        if box is None:
            box = known[here] = self.sketch.add_box(plain(key), here)
        if is_declared and box not in self.declared:
            self.declared.add(box)
            box.package, known[here] = here, box
        return box

    def _qualified(self, name: str) -> tuple[tuple[str, ...], str]:
        if name[0] in '"`' or not self.separator:
            return (), name.strip('"`')
        *path, key = name.split(self.separator)[-DEEPEST:]
        return tuple(path), key

    def _statement(self, number: int, text: str) -> bool:
        if link := _LINK.fullmatch(text):
            self._link(number, link.groupdict(""))
        elif declaration := _DECLARATION.fullmatch(text):
            self._declare(number, declaration)
        elif package := _PACKAGE.fullmatch(text):
            self.others.add((package[2] or package[1]).strip('"'))
            if not package[3]:
                self.open_scope(plain(package[1].strip('"`')))
        elif text == "}" and len(self._scopes) > 1:
            self._scopes.pop()
        elif self.own_statement(number, text):
            pass
        elif (stereotype := _ONLY_STEREOTYPE.fullmatch(text)) and stereotype[2]:
            self.sketch.apply_stereotype(self.box(stereotype[2]), stereotype[1])
        elif member := _MEMBER.fullmatch(text):
            self._add_row(self.box(member[1]), member[2].strip())
        elif text == "{" and self._last:  # on a line of its own, after a declaration
            self._open = number, self._last
        else:
            return False
        return True

    def open_scope(self, package: str = "") -> None:
        if len(self._scopes) > DEEPEST:
            raise InputError(f"{self.name} is nested more than {DEEPEST} deep.", hint="Check its braces.")
        path = package.split(self.separator) if self.separator else [package]
        self._scopes.append((*self._scopes[-1], *filter(None, path))[:DEEPEST])

    def _declare(self, number: int, found: re.Match[str]) -> None:
        name, alias, keyword = found["name"], found["alias"], found["keyword"].lower()
        key, shown = (name, alias) if not alias or alias[0] == '"' else (alias, name)
        box = self._last = self.box(key, is_declared=True)
        if shown := found["label"] or shown:
            box.name = plain(shown.strip('"').replace("\\n", " "))
        box.kind = KINDS.get(keyword, box.kind)
        box.is_abstract |= keyword.startswith("abstract")
        if found["generics"]:
            self.sketch.omissions.add("Type parameter", box.name)
        for stereotype in _STEREOTYPE.findall(found["rest"]):
            self.sketch.apply_stereotype(box, "".join(stereotype))
        for relation, names in _SUPERTYPES.findall(found["rest"]):
            for parent in map(self.box, re.findall(NAME, re.sub(_GENERICS, "", names))):
                if parent not in self.declared and (relation == "implements" or box.kind == "Interface"):
                    parent.kind = "Interface"
                links = self.sketch.realizations if relation == "implements" else self.sketch.generalizations
                links.append((box, parent))
        if found["body"] is not None:
            self._open = number, box
            for row in filter(None, map(str.strip, found["body"].split(";"))):
                self._row(row)

    def _row(self, text: str) -> bool:
        if self._open is None:
            return False
        if text.endswith("{") and _DECLARATION.fullmatch(text):
            raise self._unclosed(*self._open)
        box = self._open[1]
        if text.count("}") > text.count("{"):
            self._open, text = None, text.rpartition("}")[0].strip()
        self._add_row(box, text)
        return True

    def _unclosed(self, number: int, box: SketchBox) -> InputError:
        cause = f"{self.name}:{number}: the members of {box.name} have no closing brace."
        return InputError(cause, hint="Add the }, or save the whole diagram again.")

    def _add_row(self, box: SketchBox, text: str) -> None:
        if (stereotype := _ONLY_STEREOTYPE.fullmatch(text)) and not stereotype[2]:
            self.sketch.apply_stereotype(box, stereotype[1])
        elif text and not _DIVIDER.fullmatch(text):
            self._rows.append((box, text))

    def _link(self, number: int, parts: dict[str, str]) -> None:
        names = [
            parts[side].partition("::")[0] if self.separator != "::" else parts[side] for side in ("left", "right")
        ]
        if "hidden" in parts["body"]:
            return
        if any(name.strip('"') in self.others and name.strip('"') not in self._boxes for name in names):
            self.sketch.omissions.add("Line to a shape that is no class", f"line {number}")
        elif {parts["left_mark"], parts["right_mark"]} & {"+", "()"}:
            self.sketch.omissions.add("Nesting or provided interface", f"line {number}")
        else:
            self.links.append(WrittenLink(number, self.box(names[0]), self.box(names[1]), parts))

    def _line(self, link: WrittenLink, notation: MemberNotation) -> SketchLine | None:
        ends = [SketchEnd(link.left, link.parts["left_role"]), SketchEnd(link.right, link.parts["right_role"])]
        for end, side in zip(ends, ("left", "right"), strict=True):
            notation.label_end(end, link.parts[f"{side}_label"].replace("\\n", " "))
            if qualifier := link.parts[f"{side}_qualifier"]:
                self.sketch.omissions.add("Qualifier", qualifier.strip())
        label = re.sub(r"<<[^<>]*>>", "", link.parts["name"]).replace("\\n", " ").strip(' "')
        line, marks = SketchLine(ends[0], ends[1], plain(label.strip('<> "'))), link.marks
        says_forward, says_backward = (label.startswith(mark) or label.endswith(mark) for mark in "><")
        if not says_forward and (says_backward or marks == ("arrow", "")):
            line.source, line.target, marks = line.target, line.source, (marks[1], marks[0])
        return line if self.sketch.add_line(line, marks, is_dashed=link.is_dashed) else None
