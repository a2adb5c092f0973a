"""Finds the actions in a use case's step by its shape, "actor verb object", so that no step is lost.

The tagger knows how-to and process texts, and passes over much of "User selects OK" and "The main window opens".
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.inflection import infinitive, participle, parts_of_speech, third_person
from uml_bridge.steps.phrases import StepPhrases
from uml_bridge.steps.use_cases.subjects import Cast

_LONGEST_SUBJECT = 5  # words
_PUNCTUATION = ".,;:!?"


class Chunk(NamedTuple):
    """A run of text between two spaces, such as "sub-tree," or "OK."."""

    text: str
    first: int  # its words
    last: int
    is_quoted: bool  # or in brackets

    @property
    def word(self) -> str:
        return self.text.strip(_PUNCTUATION).lower()


@dataclass
class Predicate:
    start: int  # the chunks at which its clause and its verb are
    verb: int
    actor: str = ""
    is_passive: bool = False


def chunks_of(sentence: int, wording: StepPhrases) -> list[Chunk]:
    words, span = wording.text.words, wording.text.sentences[sentence].words
    starts = [at for at in span if words[at].gap or at == span.start]
    chunks, depth, in_quotes = [], 0, False
    for first, stop in zip(starts, [*starts[1:], span.stop], strict=True):
        text = wording.text.span(first, stop - 1)
        chunks.append(Chunk(text, first, stop - 1, in_quotes or depth > 0 or text[0] in '"('))
        in_quotes ^= text.count('"') % 2 == 1
        depth = max(0, depth + text.count("(") - text.count(")"))
    return chunks


class Predicates:
    def __init__(self, chunks: list[Chunk], cast: Cast, wording: StepPhrases, vocabulary: Vocabulary) -> None:
        self._chunks, self._cast, self._wording, self._vocabulary = chunks, cast, wording, vocabulary

    def opening(self, start: int, actor: str) -> Predicate | None:
        """The predicate of the clause at `start`. In a table, `actor` may stand for a missing subject."""
        found = self.with_subject(start) or self._passive(start) or self._without_agreement(start)
        word, is_tagged = self._word(start), self._is_tagged(start)
        if found or not self._is_verb(word) or self._is(start + 1, "be", "have", "modals"):
            return found
        is_order = word == infinitive(word) and not self.is_third_person(start + 1)
        is_sure = is_tagged or actor or self._is(start + 1, "articles") or "NOUN" not in parts_of_speech(word)
        return Predicate(start, start, actor) if is_sure and (is_order or self.is_third_person(start)) else None

    def further(self, first: Predicate) -> list[Predicate]:
        """`first`, and the predicates that "and", "then" or a comma joins to it."""
        found = [first]
        for at in range(first.verb + 1, len(self._chunks)):
            before = self._chunks[at - 1]
            is_joined = self._is(at - 1, "step_joints") or before.text[-1] in ",;"
            if not is_joined or self._chunks[at].is_quoted or at <= found[-1].verb or self._is(at, "step_joints"):
                continue
            if predicate := self.with_subject(at) or (self._is(at, "articles") and self._passive(at)):
                found.append(predicate)
            elif not found[-1].is_passive and at > found[-1].verb + 2 and self._shares_subject(at, found[-1]):
                found.append(Predicate(at, at, found[-1].actor))
            elif self._is(at, "modals") and (verb := self._verb_after(at, is_plural=False)):  # "... or may cancel"
                found.append(Predicate(at, verb, found[-1].actor))
        return found

    def with_subject(self, start: int) -> Predicate | None:
        first = start + self._is(start, "articles")
        for end in range(first + 1, min(first + _LONGEST_SUBJECT, len(self._chunks))):
            last = self._chunks[end - 1]
            if last.is_quoted or last.text[-1] in ",;" or self._vocabulary.is_small(last.word) or not last.word:
                return None
            verb = self._verb_after(end, is_plural=last.word.endswith("s"))
            subject = [chunk.text.rstrip(":") for chunk in self._chunks[first:end]]
            if verb and self._cast.has(subject, has_object=self._has_object(verb)):
                return Predicate(start, verb, self._cast.lane(" ".join(subject)))
        return None

    def _without_agreement(self, start: int) -> Predicate | None:
        """The predicate of "System display error message", whose verb lacks its "s"."""
        first = start + self._is(start, "articles")
        for verb in range(first + 1, min(first + _LONGEST_SUBJECT, len(self._chunks) - 1)):
            subject = " ".join(chunk.text for chunk in self._chunks[first:verb])
            is_actor = self._cast.knows(subject) or self._vocabulary.lists(subject, "system_names", "user_names")
            is_bare = self._is_verb(self._word(verb)) and self._word(verb) == infinitive(self._word(verb))
            is_noun = any(map(self.is_third_person, (verb + 1, verb + 2)))  # "System log shows ..."
            is_state = any(self._is(at, "be", "have", "modals", "do_words") for at in (verb, verb + 1))
            if is_actor and is_bare and not (is_noun or is_state):
                return Predicate(start, verb, self._cast.lane(subject))
        return None

    def _verb_after(self, start: int, *, is_plural: bool) -> int | None:
        """The verb at `start`, or after "will", "then" or "automatically"."""
        at, may_be_bare = start, is_plural
        while self._is(at, "step_modals", "consequence_words") or self._is_adverb(at):
            at, may_be_bare = at + 1, may_be_bare or self._is(at, "step_modals")
        word = self._word(at)
        if self._is(at, "be", "have", "modals", "do_words") or self._is(at + 1, "be", "have", "modals"):
            return None
        is_bare = self._is_verb(word) and word == infinitive(word) and (may_be_bare or self._is(at + 1, "articles"))
        return at if self.is_third_person(at) or is_bare else None

    def _passive(self, start: int) -> Predicate | None:
        """The predicate of "The booking is stored", where something is done."""
        reach = range(start + 1, min(start + _LONGEST_SUBJECT + 2, len(self._chunks)))
        be = next((at for at in reach if self._is(at, "be")), None)
        if be is None or any(
            self._is(at, "negations", "no_words", "condition_openers", "step_joints") for at in range(start, be)
        ):
            return None
        verb = be + 1 + (self._is_adverb(be + 1) or self._is(be + 1, "consequence_words"))
        word = self._word(verb)
        is_done = (
            self._is_verb(word)
            and (participle(word) == word or word.endswith("ed"))
            and not self._is(verb, "event_participles")
        )
        return Predicate(start, verb, is_passive=True) if is_done else None

    def _shares_subject(self, at: int, before: Predicate) -> bool:
        """Whether it is a second verb, unlike the "prices" of "lists the dates and prices"."""
        word = self._word(at)
        is_bare = self._is_verb(word) and word == infinitive(word)
        follows_to = any(self._is(one, "infinitive_markers") for one in range(before.verb, at))
        if is_bare and follows_to and self.is_third_person(before.verb):
            return False  # "asks her to confirm or correct it"
        agrees = self.is_third_person(at) or (
            is_bare and (self._is_tagged(at) or not self.is_third_person(before.verb))
        )
        is_sure = (
            self._is_tagged(at) or self._is(at + 1, "articles", "thing_pronouns") or "NOUN" not in parts_of_speech(word)
        )
        return agrees and is_sure and not self._is(at, "be", "have", "modals", "do_words")

    def _has_object(self, verb: int) -> bool:
        return bool(self._word(verb + 1)) and not self._is(verb + 1, "prepositions", "step_joints")

    def is_third_person(self, at: int) -> bool:
        word = self._word(at)
        return word.endswith("s") and self._is_verb(word) and third_person(word) == word

    def _is_verb(self, word: str) -> bool:
        stem = re.split(r"[/-]", word)[-1]  # "re-enters", "adds/edits"
        prefixes = () if parts_of_speech(stem) else self._vocabulary.lexicon["verb_prefixes"]
        stems = {stem, *map(stem.removeprefix, prefixes)}  # "recalculates"
        is_known = any("VERB" in parts_of_speech(one) for one in stems)
        return stem.isalpha() and (is_known or self._vocabulary.lists(stem, "screen_verbs"))

    def _is_adverb(self, at: int) -> bool:
        return self._word(at).endswith("ly") and "ADV" in parts_of_speech(self._word(at))

    def _is_tagged(self, at: int) -> bool:
        return at < len(self._chunks) and self._wording.kind_at.get(self._chunks[at].first) == "action"

    def _word(self, at: int) -> str:
        return self._chunks[at].word if at < len(self._chunks) else ""

    def _is(self, at: int, *lists: str) -> bool:
        return any(self._word(at) in self._vocabulary.lexicon[name] for name in lists)
