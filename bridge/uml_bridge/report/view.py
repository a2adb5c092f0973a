"""All that the page shows of a model and its text, as data."""

from collections.abc import Sequence
from hashlib import blake2b

import msgspec

from uml_bridge import uml
from uml_bridge.decisions.applying import Decided
from uml_bridge.decisions.file import Decisions
from uml_bridge.decisions.references import decidable
from uml_bridge.diagrams.drawing import Diagram
from uml_bridge.diagrams.pictures.svg import svg
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.names import name_key
from uml_bridge.english.occurrences import occurrences
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.report.bands import CHECK, LIKELY
from uml_bridge.report.items import PageItem, PageItems
from uml_bridge.report.written_text import Span, WrittenText
from uml_bridge.uml.traces import DECIDED


class PagePicture(msgspec.Struct):
    name: str
    svg: str
    homes: list[str]  # the classes that it draws in full


class PageDecision(msgspec.Struct, omit_defaults=True):
    text: str
    line: int
    about: list[str] = []
    problem: str = ""  # why it is not applied
    overtaken: str = ""  # why it is no longer needed


class PageView(msgspec.Struct):
    title: str
    text: str  # HTML; empty for a page that has it already
    text_digest: str
    items: list[PageItem]
    pictures: list[PagePicture]
    decisions: list[PageDecision]
    warnings: list[str]
    left_out: list[str]
    legend: dict[str, str]
    measured_on: str


class Viewer:
    """Makes the views of one text, under any decisions. It keeps what does not depend on them."""

    def __init__(self, extraction: Extraction) -> None:
        self._text = extraction.tagged.text
        self._written = WrittenText(extraction.document, self._text)
        self._places: dict[str, list[Span]] = {}
        self._spans: list[Span] | None = None
        self._html = self._digest = ""

    def view(self, extraction: Extraction, diagrams: Sequence[Diagram], decisions: Decisions | None) -> PageView:
        decided = extraction if isinstance(extraction, Decided) else None
        removed = decided.rejected_classes if decided else []
        items = PageItems(extraction, _settled(decided), removed, self._places_of)
        if items.marks.spans != self._spans:
            self._spans, self._html = items.marks.spans, self._written.html(items.marks.spans)
            self._digest = blake2b(self._html.encode(errors="replace"), digest_size=8).hexdigest()
        folder = f"{decisions.path}:" if decisions else None  # the list of decisions says these, and without the path
        return PageView(
            extraction.document.name,
            self._html,
            self._digest,
            items.all(),
            list(map(_picture, diagrams)),
            _decisions(decided, decisions) if decided and decisions else [],
            [warning for warning in extraction.warnings if not (folder and warning.startswith(folder))],
            extraction.document.left_out,
            {"likely": f"{LIKELY}% or more", "check": f"{CHECK} to {LIKELY - 1}%", "doubtful": f"under {CHECK}%"},
            "specifications" if extraction.document.is_long else "exercises",
        )

    def _places_of(self, names: list[str]) -> list[list[Span]]:
        lexicon, words = shipped_lexicon(), self._text.words
        if keys := {name: name_key(name, lexicon) for name in names if name not in self._places}:
            found = occurrences(set(keys.values()), self._text, lexicon)
            for name, key in keys.items():
                self._places[name] = [(words[first].start, words[last].end) for first, last in found[key]]
        return [self._places[name] for name in names]


def _settled(decided: Decided | None) -> set[uml.Element]:
    """The elements that a decision has made or confirmed."""
    if decided is None:
        return set()
    vouched = ("confirm", "accept", "rename", "merge")
    confirmed = {element for entry, found in decided.outcomes.items() if entry.kind in vouched for element in found}
    return confirmed | {
        element for element in decidable(decided.model) if any(trace.rule == DECIDED for trace in element.traces[:1])
    }


def _picture(diagram: Diagram) -> PagePicture:
    return PagePicture(diagram.name, svg([diagram]), [one.element.id for one in diagram.shapes if not one.is_reference])


def _decisions(decided: Decided, decisions: Decisions) -> list[PageDecision]:
    return [
        PageDecision(
            str(entry),
            entry.line,
            [one.id for one in decided.outcomes.get(entry, ())],
            decided.unapplied.get(entry, ""),
            decided.overtaken.get(entry, ""),
        )
        for entry in decisions.entries
    ]
