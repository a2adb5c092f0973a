"""Adds the use cases that have a description, with the actors, includes and extends that its fields name."""

import re
from collections.abc import Iterator
from pathlib import Path

from uml_bridge import uml
from uml_bridge.documents.use_cases.description import PlacedText, UseCaseDescription
from uml_bridge.english.inflection import infinitive, parts_of_speech
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.uml.names import model_name_key
from uml_bridge.usecases.building import UseCaseBuilder
from uml_bridge.usecases.naming import goal_key, kept_words, mentioned_name, sentence_case
from uml_bridge.usecases.roles import Roles
from uml_bridge.xmi.traces import trace_of

RULE = "description"

_ID_FIRST = re.compile(r"\W*([A-Za-z]{0,4}[ _.-]?\d+(?:\.\d+)*)\b[\s:.)–—-]*(.*)", re.DOTALL)
_LONGEST_ROLE = 3  # words, at the start of a step
_LONGEST_NAME = 6  # words, in a field that names actors


class DescribedUseCases:
    def __init__(self, builder: UseCaseBuilder, roles: Roles, lexicon: Lexicon) -> None:
        self._builder, self._roles, self._lexicon = builder, roles, lexicon
        self._described: list[tuple[UseCaseDescription, uml.Element]] = []
        self._by_label: dict[str, uml.Element] = {}  # by id, and by name as written
        self.warnings: list[str] = []

    def add(self, description: UseCaseDescription) -> None:
        """Its name stays as written. Two descriptions are two use cases, however alike their names."""
        name = sentence_case((description.name or description.id or Path(description.place.source).stem).split())
        key, label = goal_key(name, self._lexicon), model_name_key(name)
        trace = trace_of(" ".join(filter(None, (description.id, description.name))), description.place, RULE)
        if (use_case := self._by_label.get(label)) is None:
            use_case = self._builder.use_case(name if key in self._builder.use_cases else key, name, trace)
        self._builder.trace(use_case, trace)
        self._by_label |= {label: use_case, model_name_key(description.id or name): use_case}
        self._described.append((description, use_case))
        for role in [*(description.primary_actors or self._first_role(description)), *description.secondary_actors]:
            if not self._is_name(role.text):
                self.warnings.append(f'{role.place}: "{role.text}" is left out, as it is no name of an actor.')
            elif not self._roles.is_system(role.text):
                self._builder.associate(self._roles.add(role.text), use_case, _trace(role))

    def find(self, reference: str) -> uml.Element | None:
        """The described use case that "UC-2", "Log in" or "UC-2 Log in" means."""
        parts = found.groups() if (found := _ID_FIRST.fullmatch(reference)) else ()
        return next(filter(None, (self._by_label.get(model_name_key(part)) for part in (reference, *parts))), None)

    def link(self) -> None:
        """Adds the includes and extends, once all use cases are known."""
        builder = self._builder
        for description, own in self._described:
            for line, other in self._referred(description.includes):
                self._note(line, builder.include(own, other, _trace(line)))
            for line, other in self._referred(description.extends):
                self._note(line, builder.extend(own, other, _trace(line)))
            for line, other in self._referred(description.extended_by):
                self._note(line, builder.extend(other, own, _trace(line)))

    def _referred(self, references: list[PlacedText]) -> Iterator[tuple[PlacedText, uml.Element]]:
        """One that has no description is made from its name. A mere id names nothing."""
        for line in references:
            words = found[2] if (found := _ID_FIRST.fullmatch(line.text)) else line.text
            if (use_case := self.find(line.text)) is not None:
                yield line, use_case
            elif name := mentioned_name(words, self._lexicon):
                yield line, self._builder.use_case(goal_key(name, self._lexicon), name, _trace(line))
            else:
                self.warnings.append(f"{line.place}: there is no use case {line.text}.")

    def _note(self, line: PlacedText, is_linked: bool) -> None:
        if not is_linked:
            self.warnings.append(f"{line.place}: the link to {line.text} is left out, as it would close a circle.")

    def _is_name(self, role: str) -> bool:
        words = role.lower().split()
        return len(words) <= _LONGEST_NAME and self._lexicon["not_in_roles"].isdisjoint(words)

    def _first_role(self, description: UseCaseDescription) -> list[PlacedText]:
        """Where no field names an actor, the first role that takes a step is the one."""
        for step in description.main_flow:
            if (role := step.actor or self._subject(step.text)) and self._roles.is_role(role):
                return [PlacedText(role, step.place)]
        return []

    def _subject(self, step: str) -> str:
        words = kept_words(step.partition(",")[0], self._lexicon)[: _LONGEST_ROLE + 1]
        verbs = (at for at, word in enumerate(words) if "VERB" in parts_of_speech(word) and infinitive(word) != word)
        return " ".join(words[: next((at for at in verbs if at and words[at].endswith("s")), 0)])


def _trace(line: PlacedText) -> uml.Element:
    return trace_of(line.text, line.place, RULE)
