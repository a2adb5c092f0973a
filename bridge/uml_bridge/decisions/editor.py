"""Carries out decisions on a model, and keeps an account of what became of each."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from uml_bridge import uml
from uml_bridge.decisions.arrivals import ArrivalPlan, TextClasses
from uml_bridge.decisions.edits import create, properties
from uml_bridge.decisions.edits.move import make_association_class, move
from uml_bridge.decisions.edits.remove import Remover
from uml_bridge.decisions.edits.rename import rename
from uml_bridge.decisions.edits.repair import drop_unused, tidy, used_types
from uml_bridge.decisions.edits.reshape import give_as_attributes, make_class
from uml_bridge.decisions.edits.statement import StatementEdit
from uml_bridge.decisions.edits.unite import unite
from uml_bridge.decisions.file import KINDS, Decision
from uml_bridge.decisions.finder import Finder, NotApplied, Overtaken, present_references
from uml_bridge.decisions.references import key_of, kind_of
from uml_bridge.decisions.rewording import example_sentence
from uml_bridge.decisions.sentences import NotUnderstood, SentenceReader
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import class_name
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.hierarchy import is_parent_link, parent_links
from uml_bridge.uml.traces import DECIDED

Changed = list[uml.Element]

_ABOUT_ENDS = ("multiplicity", "role", "composition", "move")


@dataclass(frozen=True)
class Workshop:
    """What the editors of one extraction share."""

    classes: TextClasses
    sentences: SentenceReader
    lexicon: Lexicon
    near_misses: frozenset[str]  # reference keys


@dataclass
class Account:
    """What became of each decision, by its number in the order of application."""

    outcomes: dict[int, list[str]] = field(default_factory=dict)  # the ids of what it made or changed
    failures: dict[int, NotApplied] = field(default_factory=dict)
    dismissed: set[str] = field(default_factory=set)  # the keys of the near misses that were accepted or rejected

    def copy(self) -> "Account":
        return Account(dict(self.outcomes), dict(self.failures), set(self.dismissed))


class Editor:
    def __init__(self, finder: Finder, account: Account, workshop: Workshop, file_name: str) -> None:
        self._finder, self._model, self._account, self._file_name = finder, finder.model, account, file_name
        self._workshop, self._lexicon = workshop, workshop.lexicon
        self._remover = Remover(self._model, workshop.classes.owners)
        self._new_names: dict[uml.Element, Decision] = {}
        self._retyped: set[uml.Element] = set()  # an enumeration outlives the choice of another type
        self._edits: dict[str, Callable[[Decision], Changed]] = {
            "accept": self._accept,
            "merge": self._merge,
            "reject": self._reject,
            "multiplicity": self._multiplicity,
            "rename": self._plan_name,
            "to_class": self._to_class,
            "to_attribute": self._to_attribute,
            "class": partial(self._new_classifier, uml.Class),
            "interface": partial(self._new_classifier, uml.Interface),
            "enumeration": partial(self._new_classifier, uml.Enumeration),
            "add": self._add,
            "attribute": partial(self._new_members, uml.Property),
            "operation": partial(self._new_members, uml.Operation),
            "value": partial(self._new_members, uml.EnumerationLiteral),
            "link": self._link,
            "association_class": self._association_class,
            "move": self._move,
            "type": self._type,
            "role": self._role,
            "parent": self._parent,
            "composition": self._composition,
            "abstract": self._abstract,
            "confirm": lambda entry: self._named(entry.subject),
        }

    def apply(self, numbers: dict[Decision, int]) -> None:
        """Applies decisions kind by kind, and in further rounds those about what an earlier round has made."""
        once_used, pending, failures = used_types(self._model), list(numbers), dict[Decision, NotApplied]()
        while pending:
            failures = {}
            for kind in KINDS:
                if due := [entry for entry in pending if entry.kind == kind]:
                    failures |= self._apply_kind(sorted(due, key=self._order) if due[1:] else due, numbers)
            pending = [entry for entry in pending if entry in failures] if len(failures) < len(pending) else []
        drop_unused(self._model, once_used - self._retyped)
        self._take_stock()
        self._account.failures |= {numbers[entry]: self._explained(entry, why) for entry, why in failures.items()}

    def _apply_kind(self, due: list[Decision], numbers: dict[Decision, int]) -> dict[Decision, NotApplied]:
        changed, failures = {}, {}
        for entry in due:
            try:
                changed[entry] = self._edits[entry.kind](entry)
            except NotApplied as failure:
                failures[entry] = failure
            if entry.kind in ("accept", "merge", "add") and entry is not due[-1]:  # the next may build on it
                tidy(self._model)
        failures |= self._give_names()
        if len(failures) < len(due):
            tidy(self._model)
            for entry in changed.keys() - failures.keys():
                self._account.outcomes[numbers[entry]] = [element.id for element in changed[entry]]
            self._take_stock()
        return failures

    def _take_stock(self) -> None:
        """A decision follows its elements through a merge, and is overtaken once they are all gone."""
        self._finder.learn()
        heirs = {gone.id: self._finder.successor(gone).id for gone in self._finder.successors}
        outcomes, present = self._account.outcomes, self._finder.history
        for number, ids in [(number, ids) for number, ids in outcomes.items() if not present.keys() >= set(ids)]:
            outcomes[number] = [heirs.get(one, one) for one in ids if heirs.get(one, one) in present]
            if not outcomes[number]:
                del outcomes[number]
                self._account.failures[number] = Overtaken()

    def _order(self, entry: Decision) -> tuple[bool, bool]:
        """A sort key: members before classes, so that a rejected attribute is not handed down to a subclass."""
        found = self._finder.candidates(entry.subject)[:1]
        return any(isinstance(element, uml.ClassOrInterface) for element in found), any(map(is_parent_link, found))

    def _explained(self, entry: Decision, failure: NotApplied) -> NotApplied:
        if isinstance(failure, Overtaken):
            return Overtaken(f"{failure}.")
        unknown = (name for name in (entry.subject, *entry.values) if str(failure) == f"nothing is named '{name}'")
        hint = f' Try: "{failure.rewording}"' if failure.rewording else "".join(map(self._finder.suggestion, unknown))
        if isinstance(failure, NotUnderstood) and not failure.rewording:
            hint = f' Say what a class has or does, as in "{example_sentence()}"'
        return NotApplied(f"{failure}.{hint or self._ends_hint(entry)}", failure.rewording)

    def _ends_hint(self, entry: Decision) -> str:
        """For a decision that names an association where it needs one of its ends."""
        found = self._finder.candidates(entry.subject) if entry.kind in _ABOUT_ENDS else []
        if len(found) != 1 or not isinstance(found[0], uml.Association) or not self._finder.holds(found[0]):
            return ""
        references = present_references(self._model)
        return " Its ends are '{}' and '{}'.".format(*(references[end.id] for end in found[0].memberEnd))

    def _subject(self, entry: Decision) -> uml.Element:
        """A decision about a dismissed near miss is overtaken, where one about an unknown name is a warning."""
        if key_of(entry.subject) in self._account.dismissed and not self._finder.candidates(entry.subject):
            raise Overtaken
        return self._finder.find(entry.subject)

    def _trace(self, entry: Decision) -> uml.Element:
        said = entry.subject if entry.kind == "add" else str(entry)
        place = {"source": self._file_name, "line": entry.line, "start": -1, "end": -1}
        return uml.Trace(rule=DECIDED, confidence=1.0, sentence=said, **place)

    def _accept(self, entry: Decision) -> Changed:
        """A member's name is only checked: it has been in the model all along, or cannot be accepted."""
        for name in (entry.subject, class_name(entry.subject, self._lexicon)):
            found = [self._finder.successor(one) for one in self._finder.candidates(name)]
            if held := list(filter(self._finder.holds, found)):
                return held[:1]
        return [self._arrived(entry.subject)]

    def _arrived(self, name: str) -> uml.Element:
        original = None if "." in name else self._workshop.classes.find(name)
        if original is None:
            raise NotApplied("these words were not found in the text")
        settled = {one for ids in self._account.outcomes.values() for one in ids}
        made = ArrivalPlan(original, self._finder, self._workshop.classes, settled).carry_out()
        self._account.dismissed.add(key_of(made.name))
        return made

    def _merge(self, entry: Decision) -> Changed:
        """Either may be a class of the text that the model lacks."""
        names = (entry.subject, entry.values[0])
        absent = [name for name in names if not self._finder.candidates(name) and self._workshop.classes.concept(name)]
        present = {name: self._finder.find_merged(name) for name in names if name not in absent}
        if absent and not all(isinstance(found, uml.Class) for found in present.values()):
            raise NotApplied("a class of the text can only be merged with a class")
        for name in reversed(absent):
            present[name] = self._arrived(name)
            tidy(self._model)
            self._finder.learn()
        dropped, kept = (self._finder.successor(present[name]) for name in names)
        return [kept if dropped is kept else unite(self._finder, dropped, kept)]

    def _reject(self, entry: Decision) -> Changed:
        key = key_of(entry.subject)
        if key in self._workshop.near_misses - self._account.dismissed and not self._finder.candidates(entry.subject):
            self._account.dismissed.add(key)
        else:
            self._remover.remove(self._subject(entry))
        return []

    def _multiplicity(self, entry: Decision) -> Changed:
        answer, element = Bounds.parse(entry.values[0]), self._subject(entry)
        assert answer is not None
        properties.set_bounds(element, answer)
        return [element]

    def _plan_name(self, entry: Decision) -> Changed:
        element = self._subject(entry)
        if is_parent_link(element):
            raise NotApplied(f"a {kind_of(element)} has no name")
        self._new_names[element] = entry
        return [element]

    def _give_names(self) -> dict[Decision, NotApplied]:
        planned, self._new_names = self._new_names, {}
        refused = rename(self._model, {element: _own_name(element, entry) for element, entry in planned.items()})
        return {planned[element]: NotApplied("that name is taken; merge the two instead") for element in refused}

    def _to_class(self, entry: Decision) -> Changed:
        return [make_class(self._model, self._subject(entry), self._lexicon)]

    def _to_attribute(self, entry: Decision) -> Changed:
        folded, owners = self._subject(entry), []
        for name in entry.values:
            try:
                owners.append(self._finder.find_merged(name))
            except Overtaken:
                continue
        if not owners:
            raise NotApplied("another decision has removed the class that should have it")
        given = give_as_attributes(self._model, folded, owners)
        self._remover.remove(folded)
        return [*given, *owners]

    def _new_classifier(self, metaclass: Any, entry: Decision) -> Changed:
        return [create.new_classifier(self._model, metaclass, entry.subject, self._trace(entry))]

    def _add(self, entry: Decision) -> Changed:
        names, sentences, trace = self._finder.classifier_names(), self._workshop.sentences, self._trace(entry)

        def planned(sentence: str) -> StatementEdit:
            return StatementEdit(sentences.read(sentence, names), self._finder, self._lexicon, trace)

        try:
            return planned(entry.subject).carry_out()
        except NotUnderstood as refusal:
            for rewording in sentences.rewordings(entry.subject, names):
                with suppress(NotApplied):
                    planned(rewording)
                    refusal.rewording = rewording
                    break
            raise

    def _new_members(self, metaclass: Any, entry: Decision) -> Changed:
        return create.new_members(self._finder.find_merged(entry.subject), metaclass, entry.values, self._trace(entry))

    def _link(self, entry: Decision) -> Changed:
        source, target = self._named(entry.subject, entry.values[-1])
        return [create.new_link(self._model, source, "".join(entry.values[:-1]), target, self._trace(entry))]

    def _association_class(self, entry: Decision) -> Changed:
        link, named = self._named(entry.subject, *entry.values)
        made = make_association_class(self._model, link, named)
        self._finder.successors |= {link: made, named: made}
        return [made]

    def _move(self, entry: Decision) -> Changed:
        element, target = self._named(entry.subject, *entry.values)
        move(self._model, element, target)
        return [element]

    def _type(self, entry: Decision) -> Changed:
        [element] = self._named(entry.subject)
        if isinstance(before := getattr(element, "type", None), uml.Enumeration):
            self._retyped.add(before)
        properties.set_type(self._finder, element, entry.values[0], self._lexicon)
        return [element]

    def _role(self, entry: Decision) -> Changed:
        [end] = self._named(entry.subject)
        properties.set_role(self._model, end, "".join(entry.values))
        return [end]

    def _parent(self, entry: Decision) -> Changed:
        child, *parents = self._named(entry.subject, *entry.values)
        properties.set_parents(self._remover, child, parents, self._trace(entry))
        return parent_links(child) or [child]

    def _composition(self, entry: Decision) -> Changed:
        [end] = self._named(entry.subject)
        properties.set_aggregation(end, properties.AGGREGATIONS[entry.values[0]])
        return [end]

    def _abstract(self, entry: Decision) -> Changed:
        [element] = self._named(entry.subject)
        properties.set_abstract(element, entry.values[0] == "yes")
        return [element]

    def _named(self, *references: str) -> Changed:
        return [self._finder.find_merged(reference) for reference in references]


def _own_name(element: uml.Element, entry: Decision) -> str:
    """The new name alone, where the user wrote a whole reference: "Order.total: Order.amount"."""
    name = entry.values[0]
    if not isinstance(element, uml.Classifier):
        name = name.removeprefix(entry.subject.rpartition(".")[0] + ".").removesuffix("()")
    return name or entry.values[0]
