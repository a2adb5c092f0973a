"""One review: the decisions so far, the model that they give, and what can be undone. Every tab shares it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from uml_bridge.commands.convert import Conversion
from uml_bridge.decisions.applying import Decided
from uml_bridge.decisions.arrivals import Arrival
from uml_bridge.decisions.file import HEADING, Decisions, parse_decisions
from uml_bridge.decisions.recording import file_bytes
from uml_bridge.diagrams.classes import has_box
from uml_bridge.diagrams.drawing import Diagram, Point
from uml_bridge.diagrams.layout.class_diagrams import layout
from uml_bridge.diagrams.layout.keeping import kept_layout
from uml_bridge.errors import BridgeError, InputError
from uml_bridge.files.saving import save
from uml_bridge.files.saving.disk import content_of
from uml_bridge.files.text import decode
from uml_bridge.report.view import Viewer
from uml_bridge.review.files import ReviewedFiles
from uml_bridge.review.gestures import OFFERS, Gesture, Proposal, offered_as
from uml_bridge.review.guide import BOUNDS, ROUND, stages_of
from uml_bridge.uml import LIBRARY_TYPES

_MOST_UNDONE = 500


@dataclass(frozen=True)
class _Moment:
    decisions: Decisions
    content: bytes | None  # of the decisions file
    diagrams: list[Diagram]
    label: str = ""  # of what led to it
    about: str = ""  # the id of the item to show when that is undone or redone


class ReviewSession:
    """Every method leaves the decisions file holding what the page then shows, or raises and changes nothing."""

    def __init__(self, files: ReviewedFiles) -> None:
        self.files, self._viewer = files, Viewer(files.draft.extraction)
        self._seen = content_of(files.decisions)
        decisions = self._parsed(self._seen)
        self._extracted = files.draft.with_decisions(decisions)
        self._moments, self._now = [_Moment(decisions, self._seen, layout(self.decided.model))], 0
        self._problems: dict[str, str] = {}
        self._saved: object = None if decisions.entries and files.is_model_older() else self._inputs
        self.version = 0

    @property
    def is_model_behind(self) -> bool:
        """Whether the decisions are newer than the model, or the text has changed since it was read or saved."""
        return self._saved != self._inputs

    def state(self, text_digest: str = "") -> dict[str, Any]:
        """What the page shows. The text is left out if the page has it."""
        view = self._viewer.view(self.decided, self._moment.diagrams, self._moment.decisions)
        view.text = "" if view.text_digest == text_digest else view.text
        declared = (item.name for item in view.items if item.kind == "enumeration")
        live = {
            "version": self.version,
            "offers": OFFERS,
            "offered_as": {item.id: key for item in view.items if (key := offered_as(item)) != item.kind},
            "bounds": BOUNDS,
            "types": sorted({*LIBRARY_TYPES, *declared, *(item.type for item in view.items if item.type)}),
            "stages": stages_of(view.items),
            "round": ROUND,
            "undo": self._moment.label if self._now else "",
            "redo": "".join(moment.label for moment in self._moments[self._now + 1 : self._now + 2]),
            "problem": " ".join(self._problems.values()),
            "decisions_file": self.files.decisions.name,
            "model_file": self.files.model.name,
            "is_model_behind": self.is_model_behind,
        }
        return {"view": view, "live": live}

    def follow_disk(self) -> None:
        """Takes in what has changed on disk. A file that cannot be read leaves the page as it is, and is named."""
        if self.files.has_changed():
            self._guarded("text", self._read_text)
        if (content := content_of(self.files.decisions)) != self._seen:
            self._seen = content
            self._guarded("decisions", self._read_decisions)

    def decide(self, gesture: Gesture, shown: int = 0, centre: tuple[int, int] | None = None) -> list[str]:
        """Returns the ids of what it made or changed. A new class goes near `centre` of the diagram `shown`."""
        self._require_sound_files()
        proposal, earlier = Proposal(self._extracted, gesture), self._moment.diagrams
        extracted = proposal.result()
        shown = shown if 0 <= shown < len(earlier) else 0
        diagrams = kept_layout(extracted.extraction.model, earlier, shown=shown, centre=centre and Point(*centre))
        made = [element.id for element in proposal.made]
        content = file_bytes(proposal.decisions)
        self._write(content)
        self._extracted = extracted
        self._push(_Moment(proposal.decisions, content, diagrams, proposal.label, gesture.id or "".join(made[:1])))
        return made

    def prepare(self) -> None:
        """Uses the time while the page waits for its reader."""
        self._extracted.decider.prepare(self.decided)

    def tidy(self) -> None:
        self._push(replace(self._moment, diagrams=layout(self.decided.model), label="tidy the layout", about=""))

    def travel(self, step: int) -> tuple[str, str]:
        """Undoes (-1) or redoes (1). Returns the label of that decision, and the item that it was about."""
        self._require_sound_files()
        if not 0 <= self._now + step < len(self._moments):
            raise InputError(f"There is nothing to {'undo' if step < 0 else 'redo'}.")
        crossed, goal = self._moments[max(self._now, self._now + step)], self._moments[self._now + step]
        if goal.content != self._seen:
            self._write(goal.content or b"")  # the file stays, as the model may remember it
        self._now += step
        self._redraw()
        return crossed.label, crossed.about

    def arrival(self, name: str) -> Arrival:
        return self._extracted.decider.arrival(self.decided, name)

    def convert(self, expect: str | None) -> Conversion:
        """Previews the merge into the model file, or with the token of a preview, saves it."""
        self._require_sound_files()
        result = self.files.convert(expect=expect)
        if expect is not None or not result.differs:
            self._saved, self.version = self._inputs, self.version + 1
        return result

    @property
    def decided(self) -> Decided:
        assert isinstance(self._extracted.extraction, Decided)
        return self._extracted.extraction

    @property
    def _moment(self) -> _Moment:
        return self._moments[self._now]

    @property
    def _inputs(self) -> object:
        return self.files.draft.text.document.text, list(map(str, self._moment.decisions.entries))

    def _parsed(self, content: bytes | None) -> Decisions:
        path = self.files.decisions
        return parse_decisions(decode(content, str(path)) if content else f"{HEADING}\n", path)

    def _guarded(self, key: str, read: Callable[[], None]) -> None:
        self._problems.pop(key, None)
        self.version += 1
        try:
            read()
        except BridgeError as error:
            self._problems[key] = str(error)

    def _require_sound_files(self) -> None:
        if self._problems:
            raise InputError("Nothing was changed, as a file cannot be read.", hint="Mend it, and try again.")

    def _read_text(self) -> None:
        self.files.read_again()
        self._viewer = Viewer(self.files.draft.extraction)
        self._redraw()

    def _read_decisions(self) -> None:
        if self._seen != self._moment.content:
            label = f"the edit of {self.files.decisions.name}"
            self._push(_Moment(self._parsed(self._seen), self._seen, self._moment.diagrams, label))
            self._redraw()

    def _write(self, content: bytes) -> None:
        save({self.files.decisions: content}, expected={self.files.decisions: self._seen})
        self._seen = content

    def _push(self, moment: _Moment) -> None:
        self._moments = [*self._moments[: self._now + 1], moment][-_MOST_UNDONE:]
        self._now, self.version = len(self._moments) - 1, self.version + 1

    def _redraw(self) -> None:
        """Shows the present moment for the present text. A model that is mostly new is laid out afresh."""
        self._extracted = self.files.draft.with_decisions(self._moment.decisions)
        model, earlier = self.decided.model, self._moment.diagrams
        drawn = {shape.element.id for diagram in earlier for shape in diagram.shapes}
        boxed = [found.id in drawn for found in model.packagedElement if has_box(found)]
        diagrams = kept_layout(model, earlier) if 2 * sum(boxed) >= len(boxed) else layout(model)
        self._moments[self._now] = replace(self._moment, diagrams=diagrams)
        self.version += 1
