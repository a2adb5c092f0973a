"""Reads and writes the corpus markup, `[words|TAG arguments]`, that `bridge/corpus/README.md` defines."""

import re
from dataclasses import dataclass, field

from uml_bridge.corpus.coverage import EVERYTHING, Coverage
from uml_bridge.documents.blocks import Block, Document, Place
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.names import class_name, member_name
from uml_bridge.errors import LabelError, nearest
from uml_bridge.tagging.scheme import CLASS_KINDS, STEP_KINDS, TYPES
from uml_bridge.uml.bounds import Bounds

TAGS = {
    "C": "class",
    "E": "role",
    "A": "attribute",
    "R": "association",
    "O": "operation",
    "L": "literal",
    "M": "quantity",
    "G": "generalization",
    "S": "system",
    "V": "action",
    "T": "object",
    "W": "actor",
    "K": "condition",
}

_LABEL = re.compile(r"\[([^\[\]|\n]+)\|([^\[\]|\n]*)\]")
_NAME = r"[A-Z]\w*"
_NAMES = rf"{_NAME}(?:, *{_NAME})*"
_BOUNDS = r"\*|\d+(?:\.\.(?:\d+|\*))?"
_CLASS = re.compile(rf"(?P<concept>{_NAME})? *(?:< *(?P<parents>{_NAMES}))? *(?P<abstract>abstract)?")
_MEMBER = re.compile(rf"(?P<owners>{_NAMES})(?:\.(?P<name>\w+))?(?:: *(?P<type>\w+))?")
_LINK = re.compile(
    rf"(?P<source>{_NAME}) (?:(?P<source_bounds>{_BOUNDS}) )?(?P<arrow>[#o]-|-[#o]?) "
    rf"(?:(?P<target_bounds>{_BOUNDS}) )?(?P<target>{_NAME})(?: as (?P<role>\w+))?(?: with (?P<via>{_NAME}))?"
)
_TAG_OF_KIND = {kind: tag for tag, kind in TAGS.items()}


class GuessedBounds(str):
    """Bounds that the tagger guessed. They are written as any others, but a model made of them marks them."""

    __slots__ = ()


@dataclass(frozen=True)
class Link:
    """One association as a label states it: subject first."""

    source: str
    source_bounds: str | None
    arrow: str
    target_bounds: str | None
    target: str
    role: str | None
    via: str | None

    def __str__(self) -> str:
        ends = self.source, self.source_bounds, self.arrow, self.target_bounds, self.target
        return " ".join(filter(None, [*ends, self.role and f"as {self.role}", self.via and f"with {self.via}"]))


@dataclass
class Label:
    """A labelled stretch of the plain text. `concepts` are the classes that it names or belongs to."""

    start: int
    end: int
    kind: str
    line: int
    concepts: tuple[str, ...] = ()
    name: str = ""
    type: str | None = None
    parents: tuple[str, ...] = ()
    abstract: bool = False
    links: tuple[Link, ...] = ()

    @property
    def classes(self) -> set[str]:
        """The classes that it names or refers to. An association class is left out: it needs no other mention."""
        return {*self.concepts, *self.parents, *(end for link in self.links for end in (link.source, link.target))}


@dataclass(frozen=True)
class Relation:
    """From one stretch of the text to another, as Prodigy labels it; `relations.TYPES` lists the types."""

    type: str
    head: tuple[int, int]
    child: tuple[int, int]


@dataclass
class LabelledText:
    name: str
    text: str
    labels: list[Label] = field(default_factory=list)
    coverage: Coverage = EVERYTHING
    relations: list[Relation] = field(default_factory=list)

    @property
    def document(self) -> Document:
        """The text as a document with a block for each line, so that the labels' offsets stay valid."""
        lines = enumerate(self.text.split("\n"), 1)
        return Document(self.name, [Block(line, Place(self.name, number)) for number, line in lines])

    @property
    def is_procedure(self) -> bool:
        return any(label.kind in STEP_KINDS for label in self.labels)


def has_labels(markup: str) -> bool:
    return bool(_LABEL.search(markup))


def parse_labelled(markup: str, name: str, skipped: list[str] | None = None) -> LabelledText:
    """Parses a text in the markup. If `skipped` is given, a broken label is added to it and raises no error."""
    labels, removed, line, read_to = [], 0, 1, 0
    for found in _LABEL.finditer(markup):
        line += markup.count("\n", read_to, found.start())
        read_to = found.start()
        words, start = found[1], found.start() - removed
        removed += len(found[0]) - len(words)
        try:
            labels.append(parse_label(words, found[2], start, line))
        except LabelError as error:
            if skipped is None:
                raise LabelError(f"{name}:{line}: {found[0]}: {error.cause}", hint=error.hint) from None
            skipped.append(f"{found[0]}: {error}")
    text = _LABEL.sub(r"\1", markup)
    if skipped is None and (broken := re.search(r"\|[A-Z][^\[\]|\n]*\]|\[[^\[\]|\n]*\|[A-Z]\b", text)):
        line = text.count("\n", 0, broken.start()) + 1
        raise LabelError(f"{name}:{line}: a label is nested or not closed near '{broken[0]}'.")
    return LabelledText(name, text, labels)


def parse_label(words: str, tail: str, start: int, line: int) -> Label:
    """Parses one label. `tail` is what follows the bar: the tag and its arguments."""
    tag, _, arguments = " ".join(tail.replace("–", "-").split()).partition(" ")  # as a word processor leaves it
    if tag not in TAGS:
        raise LabelError(f"'{tag}' is not a tag.", hint=nearest(tag, TAGS))
    if words != words.strip():
        raise LabelError("the words begin or end with a space.")
    label = Label(start, start + len(words), TAGS[tag], line)
    if tag in "CE":
        _read_class(label, words, arguments)
    elif tag in "AOL":
        _read_member(label, words, arguments)
    elif tag == "R":
        label.links = tuple(_read_link(part.strip()) for part in arguments.split(";"))
    elif arguments:
        raise LabelError(f"{tag} takes no arguments.")
    return label


def _read_class(label: Label, words: str, arguments: str) -> None:
    found = _CLASS.fullmatch(arguments)
    if not found or (label.kind == "role" and not found["concept"]):
        raise LabelError("expected 'C', 'C Name', 'C Name < Parent', 'C abstract' or 'E Name'.")
    label.concepts = (found["concept"] or class_name(words, shipped_lexicon()),)
    label.parents = _names(found["parents"])
    label.abstract = bool(found["abstract"])


def _read_member(label: Label, words: str, arguments: str) -> None:
    found = _MEMBER.fullmatch(arguments)
    if not found or (label.kind == "literal" and not found["name"]):
        raise LabelError("expected 'Owner', 'Owner.name' or 'Owner: Type'; a literal needs 'Owner.attribute'.")
    if found["type"] not in (None, *TYPES):
        raise LabelError(f"'{found['type']}' is not a type.", hint=nearest(found["type"], TYPES))
    label.concepts = _names(found["owners"])
    label.name = found["name"] or member_name(words)
    label.type = found["type"]


def _read_link(text: str) -> Link:
    if not (found := _LINK.fullmatch(text)):
        raise LabelError(f"'{text}' is not a link.", hint="Write 'Subject 1 - * Object [as role] [with Class]'.")
    for bounds in filter(None, (found["source_bounds"], found["target_bounds"])):
        if Bounds.parse(bounds) is None:
            raise LabelError(f"no number of instances meets the bounds {bounds}.")
    return Link(**found.groupdict())


def _names(text: str | None) -> tuple[str, ...]:
    return tuple(re.findall(_NAME, text or ""))


def markup_of(labelled: LabelledText) -> str:
    """The text with each label in its shortest form."""
    text = labelled.text.replace("|", "/")  # the markup has no escape, and "[a|b]" would read as a label
    parts, written = [], 0
    for label in labelled.labels:
        words = text[label.start : label.end]
        parts += [text[written : label.start], f"[{words}|{_spaced(_TAG_OF_KIND[label.kind], _tail(label, words))}]"]
        written = label.end
    return "".join([*parts, text[written:], "\n"])


def _tail(label: Label, words: str) -> str:
    if label.kind in CLASS_KINDS:
        is_spelt_out = label.kind == "class" and label.concepts[0] == class_name(words, shipped_lexicon())
        parents = f"< {', '.join(label.parents)}" if label.parents else ""
        return _spaced("" if is_spelt_out else label.concepts[0], parents, "abstract" if label.abstract else "")
    if label.concepts:
        name = f".{label.name}" if label.kind == "literal" or label.name != member_name(words) else ""
        return ", ".join(label.concepts) + name + (f": {label.type}" if label.type else "")
    return "; ".join(map(str, label.links))


def _spaced(*parts: str | None) -> str:
    return " ".join(filter(None, parts))
