"""Turns the roles that a text names into actors: one for all spellings of a role, with the parents that names imply."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.english.inflection import singular
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import words_of
from uml_bridge.usecases.naming import lowered, plain_nouns


class Roles:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._actors: dict[str, uml.Element] = {}
        self._spellings: dict[uml.Element, Counter[str]] = defaultdict(Counter)
        self._synonyms: dict[str, str] = {}  # by key

    def join(self, name: str, other: str) -> None:
        """Makes `other` another word for `name`."""
        self._synonyms[self._key(self._words(other))] = name

    def find(self, role: str) -> uml.Element | None:
        return self._actors.get(self._key(self._preferred(role)))

    def add(self, role: str) -> uml.Element:
        words = self._preferred(role)
        if (key := self._key(words)) not in self._actors:
            self._actors[key] = uml.Actor()
        small = self._lexicon["head_first"] | self._lexicon["list_joints"]
        name = " ".join(word if word in small else word[:1].upper() + word[1:] for word in map(lowered, words))
        self._spellings[self._actors[key]][name] += 1
        return self._actors[key]

    def is_role(self, phrase: str) -> bool:
        """Whether it is an actor already, or sounds like a person."""
        head, lexicon = self._head(phrase), self._lexicon
        has_ending = head.endswith(tuple(lexicon["person_endings"])) and head not in lexicon["not_people"]
        return has_ending or head in lexicon["people"] or self.find(phrase) is not None

    def is_system(self, phrase: str) -> bool:
        return " ".join(self._words(phrase)).lower() in self._lexicon["system_words"]

    def actors(self) -> list[uml.Element]:
        """Each under its most frequent spelling."""
        for actor, spellings in self._spellings.items():
            actor.name = spellings.most_common(1)[0][0]
        return list(self._spellings)

    def implied_parents(self) -> Iterator[tuple[uml.Element, uml.Element]]:
        """A "registered user" is a user, if the text has both."""
        for actor in self.actors():
            words = plain_nouns(words_of(actor.name), self._lexicon)
            for at in range(1, len(words)):
                if any(" ".join(words[first:at]) in self._lexicon["outsiders"] for first in range(at)):
                    break
                if (parent := self._actors.get("".join(words[at:]))) is not None:
                    yield actor, parent
                    break

    def _head(self, phrase: str) -> str:
        return "".join(plain_nouns(words_of(" ".join(self._words(phrase))), self._lexicon)[-1:])

    def _key(self, words: list[str]) -> str:
        return "".join(plain_nouns(words_of(" ".join(words)), self._lexicon)) or " ".join(words)

    def _preferred(self, role: str) -> list[str]:
        words = self._words(role)
        name = self._synonyms.get(self._key(words)) or self._lexicon.tables["synonyms"].get(" ".join(words).lower())
        return self._words(name) if name else words

    def _words(self, role: str) -> list[str]:
        """In the singular, and with "a member of the board" as "board member"."""
        lexicon, words = self._lexicon, role.split()
        at = next((at for at, word in enumerate(words[1:-1], 1) if word.lower() in lexicon["unit_markers"]), len(words))
        head, unit = [*words[: at - 1], singular(words[at - 1], lexicon)], words[at + 1 :]
        bare = [word for word in unit[:-1] if word.lower() not in lexicon["determiners"]] + unit[-1:]
        if not unit or head[-1].lower() in lexicon["whole_roles"] or unit[-1].lower() in lexicon["system_words"]:
            return head
        return [*head, words[at], *unit] if bare == unit else [*head[:-1], *bare, head[-1]]
