"""Decides over a whole backlog which actors, use cases and links its facts give."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from uml_bridge import uml
from uml_bridge.documents.blocks import Place
from uml_bridge.english.language import is_english
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import InputError
from uml_bridge.matching.facts import Fact
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.building import UseCaseBuilder
from uml_bridge.usecases.described import RULE, DescribedUseCases
from uml_bridge.usecases.naming import GoalName, goal_key, goal_name, mentioned_name, sentence_case
from uml_bridge.usecases.reading import Backlog
from uml_bridge.usecases.roles import Roles
from uml_bridge.usecases.shortening import is_gerund
from uml_bridge.xmi.traces import trace_of


class Skipped(NamedTuple):
    """A sentence that gave no use case, no actor and no link."""

    sentence: str
    place: Place
    reason: str


@dataclass(frozen=True)
class UseCaseModel:
    model: uml.Element
    skipped: list[Skipped]
    warnings: list[str]


class _Goal(NamedTuple):
    fact: Fact
    actor: uml.Element | None
    name: GoalName


def use_case_model(backlog: Backlog, system: str | None = None) -> UseCaseModel:
    """`system` names the boundary, whatever the text calls it."""
    return _Modeller(backlog).model(system)


def require_use_cases(found: UseCaseModel, backlog: Backlog) -> None:
    if not list(packaged(found.model, uml.UseCase)):
        name = backlog.document.name
        if not is_english(backlog.text, backlog.lexicon):
            raise InputError(f"{name} does not read as English.", hint="Translate it first.")
        raise InputError(
            f"{name} has no use case: no sentence says what somebody wants to do or can do.",
            hint='Write "As a guest, I want to book a room" or "The system shall allow a guest to book a room".',
        )


def _distinct_names(goals: list[_Goal], lexicon: Lexicon) -> Iterator[str]:
    """A name grows until it differs from those that ask for something else.

    An actor does not ask twice for one thing, so among its own goals even a circumstance makes a difference.
    """
    key = cache(partial(goal_key, lexicon=lexicon))
    points, wordings = defaultdict(set), defaultdict(set)
    for _, actor, name in goals:
        for choice in name.choices:
            points[key(choice)].add(key(name.point))
            wordings[actor, key(choice)].add(key(name.choices[-1]))
    for _, actor, name in goals:
        is_distinct = (len(points[key(one)]) == len(wordings[actor, key(one)]) == 1 for one in name.choices)
        yield next(compress(name.choices, is_distinct), name.choices[-1])


class _Modeller:
    def __init__(self, backlog: Backlog) -> None:
        self._backlog, self._lexicon = backlog, backlog.lexicon
        self._roles, self._builder = Roles(backlog.lexicon), UseCaseBuilder()
        self._described = DescribedUseCases(self._builder, self._roles, backlog.lexicon)
        self._used = set(backlog.described)
        self._reasons = {fact.sentence: fact.text("reason") for fact in backlog.of_kind("skip")}
        self._phrases = defaultdict(list)  # by the verb that they follow
        for fact in backlog.of_kind("phrase"):
            self._phrases[fact.slots["verb"]].append(fact)

    def model(self, system: str | None) -> UseCaseModel:
        for fact in self._backlog.of_kind("synonym"):
            self._roles.join(fact.text("name"), fact.text("other"))
        self._add_stated_actors()
        for description in self._backlog.document.descriptions:
            self._described.add(description)
        self._add_goals([goal for fact in self._backlog.of_kind("use_case") if (goal := self._goal(fact))])
        self._add_generalizations()
        for fact in self._backlog.of_kind("include", "extend"):
            self._add_dependency(fact)
        self._described.link()
        self._used.update(fact.sentence for fact in self._backlog.of_kind("synonym") if self._is_actor(fact, "name"))
        name = Path(self._backlog.document.name).stem
        model = self._builder.model(name, self._system(system), self._roles.actors())
        return UseCaseModel(model, self._skipped(), [*self._corrections(), *self._described.warnings])

    def _corrections(self) -> list[str]:
        """Names the corrections that the model rests on."""
        words, spellings = self._backlog.text.words, self._backlog.corrections
        named = " ".join(one.name for one in (*self._roles.actors(), *self._builder.use_cases.values())).lower()
        slips = dict.fromkeys(word.text for word in words if word.text in spellings and word.sentence in self._used)
        slips = dict.fromkeys(slip for slip in slips if spellings[slip] in named)
        return [f"Read {', '.join(f'{slip} as {spellings[slip]}' for slip in slips)}."] if slips else []

    def _is_actor(self, fact: Fact, slot: str) -> bool:
        return self._roles.find(fact.text(slot)) is not None

    def _add_stated_actors(self) -> None:
        """Those that leave no doubt come first, so that "X can ..." knows them wherever it stands."""
        for fact in self._backlog.facts:
            role = fact.text("name" if fact.kind == "actor" else "actor")
            is_stated = fact.kind == "actor" or (self._backlog.is_explicit(fact) and not self._backlog.is_loose(fact))
            if role and is_stated and not self._roles.is_system(role):
                self._builder.trace(self._roles.add(role), self._backlog.trace(fact))
            if fact.kind == "actor":
                self._reasons.setdefault(fact.sentence, "no goal")

    def _goal(self, fact: Fact) -> _Goal | None:
        role, performer = fact.text("actor"), fact.text("performer")
        if performer and self._roles.is_role(performer):
            role, performer = performer, ""
        elif role and not self._backlog.is_explicit(fact) and not self._roles.is_role(role):
            self._reasons[fact.sentence] = "no role"
            return None
        name = goal_name(fact, self._phrases.get(fact.slots["verb"], []), self._lexicon, subject=performer)
        if self._backlog.is_loose(fact) and goal_key(name.choices[0], self._lexicon) not in self._builder.use_cases:
            self._reasons[fact.sentence] = "loose"
            return None
        return _Goal(fact, self._roles.add(role) if role and not self._roles.is_system(role) else None, name)

    def _add_goals(self, goals: list[_Goal]) -> None:
        for (fact, actor, _), chosen in zip(goals, _distinct_names(goals, self._lexicon), strict=True):
            trace = self._backlog.trace(fact)
            use_case = self._builder.use_case(goal_key(chosen, self._lexicon), chosen, trace)
            if actor is not None:
                self._builder.associate(actor, use_case, trace)
            self._used.add(fact.sentence)
            if "continued" in self._backlog.readings[fact.sentence].wordings:
                self._used.add(fact.sentence - 1)

    def _add_generalizations(self) -> None:
        stated = self._backlog.of_kind("generalization")
        children = Counter(fact.text("parent").lower() for fact in stated if self._is_actor(fact, "child"))
        for fact in stated:
            child, parent = fact.text("child"), fact.text("parent")
            is_kind = self._is_actor(fact, "parent") and self._roles.is_role(child)
            is_parent = children[parent.lower()] and parent.lower() not in self._lexicon["no_parents"]
            if is_kind or (is_parent and self._roles.is_role(parent)):
                actors = self._roles.add(child), self._roles.add(parent)
                self._note(fact, self._builder.specialize(*actors, self._backlog.trace(fact)))
            else:
                self._reasons[fact.sentence] = "unread"
        for child, parent in self._roles.implied_parents():
            if not child.generalization:
                self._builder.specialize(child, parent, child.traces[0])

    def _add_dependency(self, fact: Fact) -> None:
        """It makes a use case that no story asks for only if the wording shows that it is one."""
        phrases, trace = [fact.text("from"), fact.text("to")], self._backlog.trace(fact)
        unknown = [phrase for phrase in phrases if self._known(phrase) is None]
        is_likely = len(unknown) < len(phrases) and all(is_gerund(phrase.split()[0]) for phrase in unknown)
        if not (is_likely or self._backlog.is_explicit(fact)):
            self._reasons[fact.sentence] = "no use case"
            return
        for name in (mentioned_name(phrase, self._lexicon) for phrase in unknown):
            self._builder.use_case(goal_key(name, self._lexicon), name, trace)
        source, target = map(self._known, phrases)
        if fact.kind == "include":
            self._note(fact, self._builder.include(source, target, trace))
        else:
            self._note(fact, self._builder.extend(source, target, trace, fact.text("condition")))

    def _known(self, phrase: str) -> uml.Element | None:
        key = goal_key(mentioned_name(phrase, self._lexicon), self._lexicon)
        return self._described.find(phrase) or self._builder.use_cases.get(key)

    def _note(self, fact: Fact, is_linked: bool) -> None:
        if is_linked:
            self._used.add(fact.sentence)
        else:
            self._reasons[fact.sentence] = "circle"

    def _system(self, given: str | None) -> uml.Element:
        """Named as the text most often names it."""
        backlog = self._backlog
        scopes = [(one.scope, trace_of(one.scope, one.place, RULE)) for one in backlog.document.descriptions]
        stated = [(fact.text("name"), backlog.trace(fact)) for fact in backlog.of_kind("system")]
        named = [(name, trace) for name, trace in (*scopes, *stated) if name and not self._roles.is_system(name)]
        if given or not named:
            return uml.Component(name=given or self._lexicon.tables["default_names"]["system"])
        name = Counter(name for name, _ in named).most_common(1)[0][0]
        return uml.Component(name=sentence_case([name]), traces=[dict(reversed(named))[name]])

    def _skipped(self) -> list[Skipped]:
        backlog, reasons = self._backlog, self._lexicon.tables["reasons"]
        used = self._used | {number for number, reading in backlog.readings.items() if reading.items}
        unused = ((at, self._reasons.get(at, "unread")) for at in range(len(backlog.text.sentences)) if at not in used)
        return [Skipped(backlog.sentence(at), backlog.place(at), reasons.get(why, why)) for at, why in unused]
