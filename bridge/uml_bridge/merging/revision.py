"""A text that is to be merged, with all that was extracted from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from uml_bridge import uml
from uml_bridge.documents.blocks import Place
from uml_bridge.merging.kinds import CLASSES_OF_A_TEXT, ModelKind
from uml_bridge.merging.record.contents import Options
from uml_bridge.xmi.traces import sentence_digest


@dataclass(frozen=True, slots=True)
class Occurrence:
    """A sentence with its place and its context. See `sentences/contexts.py`."""

    sentence: str
    context: str
    place: Place


@dataclass(frozen=True)
class Part:
    """One file of a text."""

    path: str  # relative to the model; empty for pasted text
    occurrences: Sequence[Occurrence]
    unread: Sequence[str] = ()  # outside the chosen sections

    @property
    def sentences(self) -> list[str]:
        return [found.sentence for found in self.occurrences]

    def digests(self) -> set[str]:
        return set(map(sentence_digest, (*self.sentences, *self.unread)))


@dataclass(frozen=True)
class Revision:
    source: str
    model: uml.Element
    parts: Sequence[Part]
    extractor: str
    options: Options = field(default_factory=dict)
    left_out: frozenset[str] = frozenset()  # digests of the kinds of thing that could not be read
    setup: frozenset[str] = frozenset()  # a digest of each of the user's rule files and decisions, and of the detail
    just_rejected: frozenset[str] = frozenset()  # those of `setup` that this run adds to decline a change
    is_whole: bool = False  # a folder was named, so a file that it lacks is gone and not merely unread
    passed_over: frozenset[str] = frozenset()  # the stems of that folder's files that are of no readable format
    references: Mapping[str, str] = field(default_factory=dict)  # how a decisions file names each element, by id
    decided: frozenset[str] = frozenset()  # the names of what the decisions file speaks of
    quotes: bool | None = None  # whether the model is to hold sentences; None leaves it as it is
    kind: ModelKind = CLASSES_OF_A_TEXT
    readings: Mapping[str, str] = field(default_factory=dict)  # by id, a digest of a text that is read only as a whole
    taggings: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by sentence; see `SteadyTagger`
    held: int = 0  # elements that would differ, had the recorded taggings not been used
