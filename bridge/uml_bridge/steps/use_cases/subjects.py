"""Tells who acts in a use case's steps, and names each actor's lane."""

from collections import Counter
from collections.abc import Iterable, Sequence

from uml_bridge.documents.use_cases.description import UseCaseDescription
from uml_bridge.documents.use_cases.flows import subject_of
from uml_bridge.documents.vocabulary import Vocabulary, key_of
from uml_bridge.english.inflection import parts_of_speech
from uml_bridge.english.names import name_key
from uml_bridge.steps.tree import Step

_LONGEST_ACRONYM = 3  # letters


class Cast:
    """The actors of one use case. `tagged` are those that the tagger found in it."""

    def __init__(self, description: UseCaseDescription, tagged: Iterable[str], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        declared = [actor.text for actor in (*description.primary_actors, *description.secondary_actors)]
        self._primary = declared[0] if description.primary_actors else ""
        self._person = self._primary  # the last one named, whom "she" stands for
        self._names: dict[str, str] = {}
        for name in (*declared, *(step.actor for step in description.steps), description.scope):
            self._add(name)
        self._tagged = set(map(self._key, tagged))
        openings = Counter(subject_of(step.text, vocabulary) for step in description.main_flow)
        openings.update({subject_of(one.condition, vocabulary) for one in description.extensions})
        self._recurring = {word for word, uses in openings.items() if uses > 1}
        self._system = self._system_in(description)

    @property
    def system(self) -> str:
        """The lane for what is done without a named actor."""
        return self.lane(self._system)

    def _system_in(self, description: UseCaseDescription) -> str:
        """What the steps call the system: "App", the scope's name, or an acronym that is no actor."""
        default, lists = self._vocabulary.lexicon.tables["description_wording"]["system"], self._vocabulary.lists
        subjects = {subject_of(step.actor or step.text, self._vocabulary): step for step in description.steps}
        for word, step in subjects.items() if default.lower() not in subjects else ():
            is_acronym = word in self._recurring and word.upper() in step.text.split()[:2] and not self.knows(word)
            if is_acronym or lists(word, "system_names") or word in description.scope.lower().split()[-1:]:
                return word.upper() if word.upper() in step.text.split()[:2] else word
        return default

    def knows(self, name: str) -> bool:
        return self._key(name) in self._names

    def has(self, words: Sequence[str], *, has_object: bool) -> bool:
        """Whether the subject of a verb is an actor. "The window opens" has none, and "The kiosk shows it" has."""
        key = self._key(" ".join(words))
        if key in self._names or self._vocabulary.lists(key.rpartition(" ")[2], "system_names", "user_names"):
            return True
        if self._vocabulary.lists(" ".join(words), "person_pronouns"):
            return True
        is_name = words[-1][:1].isupper() and (words[-1].isupper() or not parts_of_speech(words[-1]))
        return key in self._tagged or is_name or (has_object and words[0].lower() in self._recurring)

    def lane(self, subject: str) -> str:
        """One name for all spellings of an actor. "The manager" is the declared "Store manager"."""
        key = self._key(subject)
        if self._vocabulary.lists(subject, "thing_pronouns") and not self._vocabulary.lists(subject, "person_pronouns"):
            return self.system
        if self._person and self._vocabulary.lists(subject, "person_pronouns"):
            return self._person
        if self._primary and self._vocabulary.lists(key, "any_actor_names"):
            return self._primary
        lane = self._names.get(key) or self._add(subject)
        if key != self._key(self._system) and not self._vocabulary.lists(key, "system_names"):
            self._person = lane
        return lane

    def assign_unnamed(self, steps: Sequence[Step]) -> None:
        """Gives each step without a subject a lane: the system's, unless only the system is ever named."""
        lanes = {step.actor for step in steps} - {""}
        is_addressed = bool(self._primary) and lanes == {self.system}  # "Enter the code. The system checks it."
        for step in steps if lanes else ():
            step.actor = step.actor or (self.lane(self._primary) if is_addressed else self.system)

    def _add(self, name: str) -> str:
        words = self._key(name).split()
        is_shouted = name.isupper() and len(name) > _LONGEST_ACRONYM and all(map(parts_of_speech, words))
        name = name.lower() if is_shouted else name
        name = self._names.get(" ".join(words)) or name[:1].upper() + name[1:]
        for start in range(len(words)):
            if not start or not self._vocabulary.lists(" ".join(words[start:]), "system_names"):
                self._names.setdefault(" ".join(words[start:]), name)
        return name

    def _key(self, name: str) -> str:
        return name_key(name, self._vocabulary.lexicon) if key_of(name) else ""
