"""Resolves the pronouns and short forms in a procedure."""

from itertools import pairwise

from uml_bridge.english.inflection import is_plural
from uml_bridge.english.names import name_key
from uml_bridge.matching.facts import Phrase
from uml_bridge.steps.phrases import StepPhrases

_REACH = 1  # sentences back


class Referents:
    def __init__(self, wording: StepPhrases) -> None:
        self._wording, self._lexicon = wording, wording.lexicon
        self._things: dict[bool, tuple[str, int]] = {}  # the latest singular and plural, each with its first word
        self._actors: dict[str, str] = {}  # by name key, and by each shorter ending of one
        self._latest_actor = self._latest_person = ""

    def things(self, objects: list[Phrase]) -> str:
        """The name of a step's objects. A pronoun becomes its referent, if a near one agrees with it."""
        first = objects[0]
        word = first.text.lower()
        if len(objects) == 1 and word in self._lexicon["thing_pronouns"]:
            is_many = word in self._lexicon["plural_pronouns"]
            name = self._antecedent(first.first, is_many)
        else:
            name = self._listed(objects)
            is_many = len(objects) > 1 or self._is_plural(name)
        self._things[is_many] = name, first.first
        return name or word

    def _antecedent(self, at: int, is_many: bool) -> str:
        words = self._wording.text.words
        name, seen = self._things.get(is_many, ("", 0))
        for condition in reversed(self._wording.mentions(words[at].sentence, "condition")):
            if seen <= condition.first < at and not self._wording.is_listed(condition.first, "pronouns"):
                subject = self._subject(condition)
                if not subject or self._is_plural(subject) == is_many:
                    return subject
        return name if words[at].sentence - words[seen].sentence <= _REACH else ""

    def _subject(self, condition: Phrase) -> str:
        """The subject of a condition such as "the seal is broken"; empty if no auxiliary verb shows its end."""
        wording = self._wording
        first = condition.first + wording.is_listed(condition.first, "articles")
        for at in range(first + 1, condition.last + 1):
            if any(wording.is_listed(at, name) for name in ("be", "have", "modals")):
                return "" if wording.is_listed(first, "function_words") else wording.text.span(first, at - 1)
        return ""

    def _is_plural(self, phrase: str) -> bool:
        words = phrase.lower().split()
        head = next((at for at, word in enumerate(words) if at and word in self._lexicon["prepositions"]), len(words))
        return is_plural(words[head - 1], self._lexicon)

    def actor(self, phrase: Phrase) -> str:
        """The same name for every mention of one actor; empty for the reader, or a pronoun that has no referent."""
        word = phrase.text.lower()
        if word in self._lexicon["reader_pronouns"]:
            return ""
        if word not in self._lexicon["actor_pronouns"]:
            self._meet(phrase.text)
        elif word in self._lexicon["person_pronouns"]:
            # "The system pages the engineer. She ..."
            person = self._latest_person or self._antecedent(phrase.first, False)
            return self._meet(person) if person else ""
        return self._latest_actor

    def _meet(self, mention: str) -> str:
        name = self._lexicon.tables["synonyms"].get(name_key(mention, self._lexicon), mention)
        words = name_key(name, self._lexicon).split()
        self._latest_actor = self._actors.get(" ".join(words)) or name[:1].upper() + name[1:]
        is_single = self._lexicon["list_joints"].isdisjoint(words) and self._lexicon["prepositions"].isdisjoint(words)
        for start in range(len(words) if is_single else 1):  # "the analyst" is the disputes analyst
            self._actors.setdefault(" ".join(words[start:]), self._latest_actor)
        if self._lexicon["impersonal_actors"].isdisjoint(words[-1:]) and not self._is_plural(mention):
            self._latest_person = self._latest_actor
        return self._latest_actor

    def _listed(self, objects: list[Phrase]) -> str:
        name = self._spelled(objects[0])
        for before, after in pairwise(objects):
            between = self._wording.words[before.last + 1 : after.first]
            joints = [word for word in between if word.isalpha() and word in self._lexicon["list_joints"]]
            if not joints and "," not in between:  # "scrape the algae off the pane" has one object
                break
            name += f"{f' {joints[-1]}' if joints else ','} {self._spelled(after)}"
        return name

    def _spelled(self, phrase: Phrase) -> str:
        """A phrase's text, without a capital that it has only because it starts a sentence."""
        text = self._wording.text
        opens = text.sentences[text.words[phrase.first].sentence].words.start == phrase.first
        return phrase.text[0].lower() + phrase.text[1:] if opens and phrase.text[1:].islower() else phrase.text
