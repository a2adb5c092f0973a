"""Reads a decisions file. `docs/review.md` describes the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import CollectionNode, MappingNode, Node, ScalarNode, SequenceNode

from uml_bridge.decisions.outline import Outline, is_empty
from uml_bridge.decisions.references import key_of
from uml_bridge.errors import BridgeError, nearest
from uml_bridge.files.text import read_text
from uml_bridge.files.yaml import DEEPEST
from uml_bridge.uml.bounds import Bounds

FORMAT_VERSION = 2
HEADING = "# Decisions for uml-bridge. Pass this file to convert with --decisions."
THEN = "then"  # the section whose entries are applied in order, after all others

_NONE, _ONE, _SOME = range(1), range(1, 2), range(1, 1000)
# How many values follow the subject in each kind of decision. Outside `then`, kinds are applied in this order.
KINDS = {
    "accept": _NONE,
    "merge": _ONE,
    "reject": _NONE,
    "multiplicity": _ONE,
    "rename": _ONE,
    "to_class": _NONE,
    "to_attribute": _SOME,
    "class": _NONE,
    "interface": _NONE,
    "enumeration": _NONE,
    "add": _NONE,
    "attribute": _SOME,
    "operation": _SOME,
    "value": _SOME,
    "link": range(1, 3),
    "association_class": _ONE,
    "move": _ONE,
    "type": _ONE,
    "role": range(2),
    "parent": range(1000),
    "composition": _ONE,
    "abstract": _ONE,
    "confirm": _NONE,
}
VERSION_1_KINDS = ("accept", "merge", "reject", "multiplicity", "rename", "to_class", "to_attribute")

_YES_OR_NO = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}
_SWITCHES = {"abstract": _YES_OR_NO, "composition": {**_YES_OR_NO, "shared": "shared"}}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# Slips of typing and pasting, for which the parser's own message is no help.
_SLIPS = {
    r"^```": ("this line is Markdown, not YAML.", "Delete the lines of backticks."),
    r"^[^#\n]*:[ \t]+\*[ \t]*}?[ \t]*(#.*)?$": ("YAML does not allow a bare *.", "Write 0..*"),
    r"^ *\t\s*[^#\s]": ("YAML does not allow a tab as indentation.", "Use spaces."),
    r"^([^#\n]*:| *-?)\xa0": ("this line has a no-break space.", "Type an ordinary space in its place."),
    r"^[ -]*add: [^\"'\[#\n][^#\n]*: ": ("YAML does not allow a colon here.", "Put the sentence in quotes."),
}


class DecisionsError(BridgeError):
    """A decisions file is broken."""


@dataclass(frozen=True, eq=False)
class Decision:
    kind: str
    subject: str
    values: tuple[str, ...] = ()  # a new name, bounds, or the elements that the subject goes into
    line: int = 0
    is_ordered: bool = False  # it stands under `then`

    @property
    def content(self) -> tuple[str, ...]:
        return self.kind, self.subject, *self.values

    def __str__(self) -> str:
        return f"{self.kind} '{self.subject}'" + (f": {', '.join(self.values)}" if self.values else "")


@dataclass(frozen=True)
class EntrySpan:
    """The part of the file that holds a decision: an item of a list, a pair of a mapping, or a section's one line."""

    first: Node
    last: Node
    collection: CollectionNode | None


@dataclass(frozen=True)
class Decisions:
    path: Path
    entries: list[Decision]  # in the order of the file
    outline: Outline = field(repr=False)
    spans: dict[Decision, EntrySpan] = field(repr=False)

    @property
    def text(self) -> str:
        return self.outline.text

    @property
    def fits_version_1(self) -> bool:
        return all(entry.kind in VERSION_1_KINDS and not entry.is_ordered for entry in self.entries)

    def of(self, kind: str) -> list[Decision]:
        """The entries of one section."""
        return [entry for entry in self.entries if entry.kind == kind and not entry.is_ordered]


def read_decisions(path: Path) -> Decisions:
    return parse_decisions(read_text(path), path)


def parse_decisions(text: str, path: Path) -> Decisions:
    """`path` only names the file in messages and traces."""
    try:
        outline = _outline(text, path)
        spans = dict(_Parser(path).file(outline))
    except DecisionsError:
        for pattern, (cause, hint) in _SLIPS.items():
            if slip := re.search(pattern, text, re.MULTILINE):
                line = text.count("\n", 0, slip.start()) + 1
                raise DecisionsError(f"{path}:{line}: {cause}", hint=hint) from None
        raise
    decisions = Decisions(path, list(spans), outline, spans)
    _refuse_circles(decisions)
    return decisions


def _outline(text: str, path: Path) -> Outline:
    try:
        return Outline(text)
    except MaxDepthExceededError:
        raise DecisionsError(f"{path} is nested more than {DEEPEST} deep.") from None
    except MarkedYAMLError as error:
        mark = error.problem_mark
        raise DecisionsError(f"{path}:{mark.line + 1}:{mark.column + 1}: {error.problem}.") from None
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:  # the library lets the last three through
        raise DecisionsError(f"{path}: not readable as YAML: {str(error).splitlines()[0]}.") from None


class _Parser:
    """Reads the parser's nodes, since an entry needs its place in the text as well as its content."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def file(self, outline: Outline) -> Iterator[tuple[Decision, EntrySpan]]:
        if "version" in outline.sections:  # first, as a newer one explains any key that we do not know
            self._check_version(outline.sections["version"])
        for key, section in self._pairs(outline.root, "Expected sections such as 'reject: [Screen]'."):
            if key.value == THEN:
                yield from self._ordered(section)
            elif key.value != "version":
                yield from self._section(self._kind(key, ("version", THEN)), section)

    def error(self, node: Node, cause: str, hint: str = "") -> DecisionsError:
        mark = node.start_mark
        return DecisionsError(f"{self._path}:{mark.line + 1}:{mark.column + 1}: {cause}", hint=hint)

    def _check_version(self, node: Node) -> None:
        if not (isinstance(node, ScalarNode) and re.fullmatch("[0-9]{1,9}", node.value)):
            raise self.error(node, "the version must be a whole number.", f"Write version: {FORMAT_VERSION}")
        if not 1 <= (version := int(node.value)) <= FORMAT_VERSION:
            cause = f"this file is of version {version}, and this uml-bridge reads versions 1 to {FORMAT_VERSION}."
            raise self.error(node, cause, "Upgrade uml-bridge." if version else "")

    def _kind(self, key: Node, others: tuple[str, ...] = ()) -> str:
        if key.value not in KINDS:
            raise self.error(key, f"unknown key '{key.value}'.", nearest(key.value, [*KINDS, *others]))
        return str(key.value)

    def _ordered(self, steps: Node) -> Iterator[tuple[Decision, EntrySpan]]:
        expected = f"Expected a list under '{THEN}', with items such as '- reject: Screen'."
        if is_empty(steps):
            return
        if not isinstance(steps, SequenceNode):
            raise self.error(steps, expected)
        for step in steps.value:
            for key, section in self._pairs(step, expected):
                for entry, _ in self._section(self._kind(key), section):
                    yield replace(entry, is_ordered=True), EntrySpan(step, step, steps)

    def _section(self, kind: str, section: Node) -> Iterator[tuple[Decision, EntrySpan]]:
        if is_empty(section):
            return
        if KINDS[kind] != _NONE and (kind not in _SWITCHES or isinstance(section, MappingNode)):
            for key, value in self._pairs(section, f"Expected pairs under '{kind}', such as 'A: B'."):
                assert isinstance(section, MappingNode)
                subject = self._name(key, f"under '{kind}'")
                yield _at(key, kind, subject, self._values(kind, subject, value)), EntrySpan(key, value, section)
            return
        values = ("yes",) if kind in _SWITCHES else ()
        if isinstance(section, SequenceNode):
            for item in section.value:
                yield _at(item, kind, self._name(item, f"under '{kind}'"), values), EntrySpan(item, item, section)
            return
        names = self._name(section, f"under '{kind}'")
        for name in [names] if kind == "add" else map(str.strip, names.split(",")):
            if not name:
                raise self.error(section, f"a name is missing under '{kind}'.")
            yield _at(section, kind, name, values), EntrySpan(section, section, None)

    def _pairs(self, node: Node | None, expected: str) -> Iterator[tuple[Node, Node]]:
        if node is None or is_empty(node):
            return
        if not isinstance(node, MappingNode):
            raise self.error(node, expected)
        seen = set()
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                raise self.error(key, expected)
            if key.value in seen:
                raise self.error(key, f"found duplicate key '{key.value}'.")
            seen.add(key.value)
            yield key, value

    def _values(self, kind: str, subject: str, node: Node) -> tuple[str, ...]:
        text = node.value if isinstance(node, ScalarNode) else ""
        if kind == "multiplicity":
            if (bounds := Bounds.parse(text)) is None:
                raise self.error(node, f"'{subject}' has no valid multiplicity.", "Write 1, 0..1, 0..*, 1..* or 2..5.")
            return (str(bounds),)
        if kind in _SWITCHES:
            if text.lower() not in _SWITCHES[kind]:
                choices = " or ".join(dict.fromkeys(_SWITCHES[kind].values()))
                raise self.error(node, f"{kind} '{subject}' has no valid answer.", f"Write {choices}.")
            return (_SWITCHES[kind][text.lower()],)
        items = node.value if isinstance(node, SequenceNode) else [] if is_empty(node) else [node]
        if len(items) not in KINDS[kind]:
            cause = "there are too many names" if items else "a name is missing"
            raise self.error(node, f"{cause} after '{subject}'.")
        return tuple(self._name(item, f"after '{subject}'") for item in items)

    def _name(self, node: Node, where: str) -> str:
        if not (isinstance(node, ScalarNode) and (is_empty(node) or str(node.tag).endswith(":str"))):
            raise self.error(node, f"one name is expected here {where}.", "If this is one, put it in quotes.")
        if is_empty(node) or not (name := " ".join(node.value.split())):
            raise self.error(node, f"a name is missing {where}.")
        if _UNPRINTABLE.search(name):
            raise self.error(node, "a name cannot hold control characters.")
        return name


def _at(node: Node, kind: str, subject: str, values: tuple[str, ...]) -> Decision:
    return Decision(kind, subject, values, node.start_mark.line + 1)


def _refuse_circles(decisions: Decisions) -> None:
    targets = {key_of(merge.subject): key_of(merge.values[0]) for merge in decisions.of("merge")}
    for merge in decisions.of("merge"):
        name, seen = key_of(merge.subject), set()
        while name in targets and name not in seen:
            seen.add(name)
            name = targets[name]
        if name in seen:
            raise _Parser(decisions.path).error(
                decisions.spans[merge].last,
                f"merging '{merge.subject}' leads in a circle.",
                "Take out the line of the name that should stay.",
            )
