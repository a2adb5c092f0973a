"""Applies a decisions file to an extraction."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from uml_bridge import uml
from uml_bridge.decisions.arrivals import Arrival, ArrivalPlan, TextClasses
from uml_bridge.decisions.editor import Account, Editor, Workshop
from uml_bridge.decisions.edits.rename import verbs_kept_short
from uml_bridge.decisions.file import Decision, Decisions
from uml_bridge.decisions.finder import Finder, History, NotApplied, Overtaken, TextFinder, present_references
from uml_bridge.decisions.recording import with_decision
from uml_bridge.decisions.references import decidable, key_of, spellings
from uml_bridge.decisions.sentences import SentenceReader
from uml_bridge.errors import BridgeError
from uml_bridge.groups import grouped
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.modelling.evidence import NearMiss
from uml_bridge.modelling.extraction import MOST_CLASSES, Extraction
from uml_bridge.uml.copying import copied_model
from uml_bridge.uml.hierarchy import is_parent_link
from uml_bridge.uml.queries import packaged

STAGES_KEPT = 12  # so many steps can be undone without starting again from the text's model


class Refusal(BridgeError):
    """A new decision would have no effect. `rewording` is a sentence that 'add' would take, or empty."""

    def __init__(self, cause: str, rewording: str = "") -> None:
        super().__init__(cause[:1].upper() + cause[1:])
        self.rewording = rewording


@dataclass(frozen=True)
class Decided(Extraction):
    text_references: dict[str, str]  # by element id; empty unless the file can stay at version 1
    outcomes: dict[Decision, list[uml.Element]]  # of those in force: the elements that each has changed or made
    unapplied: dict[Decision, str]  # and why
    overtaken: dict[Decision, str]  # those that another decision or the text has made needless, and how
    rejected_classes: list[NearMiss]  # of the text's model. `accept` brings one back
    history: History = field(repr=False)

    @property
    def references(self) -> dict[str, str]:
        """By element id, for `add_rejections`."""
        return self.text_references or self.present_references

    @cached_property
    def present_references(self) -> dict[str, str]:
        """By element id, for a further entry under `then`."""
        return present_references(self.model)


@dataclass(frozen=True)
class _Stage:
    """The model after the sections and the first entries of `then`. It is never changed again."""

    model: uml.Element
    history: History
    account: Account
    text_references: dict[str, str] = field(default_factory=dict)


class Decider:
    """Applies decisions to one extraction, again and again. Neither it nor an earlier result is ever changed.

    A model that was not built from facts, but from labels, has no further classes to accept.
    """

    def __init__(
        self, plain: Extraction, rulebook: Rulebook, *, most_classes: int = MOST_CLASSES, has_facts: bool = True
    ) -> None:
        self.plain = plain
        classes = TextClasses(plain, rulebook, most_classes, has_facts=has_facts)
        misses = frozenset(key_of(miss.name) for miss in plain.near_misses)
        self._workshop = Workshop(classes, SentenceReader(rulebook), rulebook.lexicon, misses)
        self._stages: dict[Hashable, _Stage] = {}  # the one used last is last
        self._spare: dict[uml.Element, uml.Element] = {}  # a copy of one model, made ahead

    def apply(self, decisions: Decisions) -> Decided:
        return self._decided(decisions, self._stage(decisions))

    def decide(self, decisions: Decisions, decision: Decision) -> tuple[Decisions, Decided]:
        """Appends a decision and applies it, or raises a `Refusal` that says why it would have no effect."""
        decisions = with_decision(decisions, decision)
        stage = self._stage(decisions)
        if failure := stage.account.failures.get(len(decisions.entries) - 1):
            raise Refusal(str(failure), failure.rewording)
        return decisions, self._decided(decisions, stage)

    def prepare(self, decided: Decided) -> None:
        """Does ahead what any further decision needs, for a caller that is waiting for one."""
        self._workshop.classes.prepare()
        if decided.present_references and decided.model not in self._spare:
            self._spare = {decided.model: copied_model(decided.model)}

    def arrival(self, extraction: Extraction, name: str) -> Arrival:
        """What `accept` would bring into a model that this has decided, or into the plain one; empty if it cannot."""
        decided = extraction if isinstance(extraction, Decided) else None
        finder, classes = Finder(extraction.model, decided.history if decided else {}), self._workshop.classes
        settled = {element.id for changed in decided.outcomes.values() for element in changed} if decided else set()
        with suppress(NotApplied):
            if original := classes.find(name):
                return ArrivalPlan(original, finder, classes, settled).card()
        return Arrival(name, [], [], [], [], [])

    def changed_names(self, decided: Decided) -> list[str]:
        """The references of what decisions have made or changed, and of the links to parents that are gone."""
        present = decided.present_references
        gone = (
            spellings(one)[0] for one in filter(is_parent_link, decidable(self.plain.model)) if one.id not in present
        )
        return [*(present[one.id] for changed in decided.outcomes.values() for one in changed), *gone]

    def _stage(self, decisions: Decisions) -> _Stage:
        entries = _in_order(decisions)
        unordered, name = sum(not entry.is_ordered for entry in entries), decisions.path.name
        keys = [(entry.is_ordered, entry.line, *entry.content) for entry in entries]
        known = (at for at in range(len(entries), unordered - 1, -1) if (name, *keys[:at]) in self._stages)
        if (done := next(known, None)) is None:
            stage, done = self._after_sections(entries[:unordered], name), unordered
        else:
            stage = self._stages.pop((name, *keys[:done]))
        self._stages[name, *keys[:done]] = stage
        if done < len(entries):
            stage = self._stages[name, *keys] = self._continued(stage, entries, done, name)
        for key in list(self._stages)[:-STAGES_KEPT]:
            del self._stages[key]
        return stage

    def _after_sections(self, entries: list[Decision], file_name: str) -> _Stage:
        finder, account = TextFinder(copied_model(self.plain.model) if entries else self.plain.model), Account()
        if entries:
            Editor(finder, account, self._workshop, file_name).apply({entry: at for at, entry in enumerate(entries)})
        references = {element.id: finder.references[element] for element in decidable(finder.model)}
        return _Stage(finder.model, finder.history, account, references)

    def _continued(self, stage: _Stage, entries: list[Decision], done: int, file_name: str) -> _Stage:
        model = self._spare.pop(stage.model, None) or copied_model(stage.model)
        history, account = dict(stage.history), stage.account.copy()
        for number, entry in enumerate(entries[done:], done):
            finder = Finder(model, history)
            with verbs_kept_short(model):
                Editor(finder, account, self._workshop, file_name).apply({entry: number})
            history = finder.history
        return _Stage(model, history, account)

    def _decided(self, decisions: Decisions, stage: _Stage) -> Decided:
        entries, plain = _in_order(decisions), self.plain
        by_id = {element.id: element for element in decidable(stage.model)}
        failures = {entries[at]: failure for at, failure in sorted(stage.account.failures.items())}
        unapplied = {entry: str(why) for entry, why in failures.items() if not isinstance(why, Overtaken)}
        warnings = [f"{decisions.path}:{entry.line}: {entry} is not applied: {why}" for entry, why in unapplied.items()]
        outcomes = {entries[at]: [by_id[one] for one in ids] for at, ids in sorted(stage.account.outcomes.items())}
        warnings += _mistyped_types(decisions.path, outcomes)
        named = Finder(stage.model, stage.history).by_first_name().keys()
        misses = [miss for miss in plain.near_misses if key_of(miss.name) not in named | stage.account.dismissed]
        return Decided(
            **vars(replace(plain, model=stage.model, near_misses=misses, warnings=plain.warnings + warnings)),
            text_references=stage.text_references if decisions.fits_version_1 else {},
            outcomes=outcomes,
            unapplied=unapplied,
            overtaken={entry: str(why) for entry, why in failures.items() if entry not in unapplied},
            rejected_classes=self._rejected_classes(set(named), stage.account.dismissed),
            history=stage.history,
        )

    def _rejected_classes(self, named: set[str], dismissed: set[str]) -> list[NearMiss]:
        gone = [found for found in packaged(self.plain.model, uml.ClassOrInterface) if key_of(found.name) not in named]
        mentions = (fact for fact in self.plain.facts if gone and fact.kind == "class")
        facts = grouped(mentions, lambda fact: key_of(fact.concept("name")))
        rejected = [NearMiss(one.name, one.traces[0].confidence, facts.get(key_of(one.name), [])) for one in gone]
        return rejected + [miss for miss in self.plain.near_misses if key_of(miss.name) in dismissed - named]


def references_of(extraction: Extraction) -> dict[str, str]:
    """By element id, the words with which `add_rejections` names that element."""
    return extraction.references if isinstance(extraction, Decided) else present_references(extraction.model)


def _mistyped_types(path: Path, outcomes: dict[Decision, list[uml.Element]]) -> Iterator[str]:
    """Any new name declares a type, so "Intger" would pass unnoticed."""
    for entry in (entry for entry in outcomes if entry.kind == "type"):
        type_ = getattr(outcomes[entry][0], "type", None)
        is_declared = isinstance(type_, uml.PrimitiveType) and not uml.is_library_type(type_)
        if is_declared and (close := get_close_matches(entry.values[0], uml.LIBRARY_TYPES, n=1, cutoff=0.9)):
            yield f"{path}:{entry.line}: {entry} declares a new type. Did you mean '{close[0]}'?"


def _in_order(decisions: Decisions) -> list[Decision]:
    return sorted(decisions.entries, key=lambda entry: entry.is_ordered)
