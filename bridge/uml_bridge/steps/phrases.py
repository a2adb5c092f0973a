"""A procedure's words and mentions, prepared for the rule engine."""

from collections import defaultdict

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text
from uml_bridge.matching.facts import Phrase
from uml_bridge.tagging.mentions import Mention

# Chosen on the corpus's validation texts; bridge/benchmarks/steps_accuracy.py prints the curves.
LEAST_CONFIDENCE = 0.8


class StepPhrases:
    def __init__(self, text: Text, mentions: list[Mention], lexicon: Lexicon) -> None:
        self.text, self.lexicon = text, lexicon
        self.words = [word.text.lower().replace("’", "'") for word in text.words]
        self.negated: set[int] = set()
        self.quantities: dict[int, Phrase] = {}
        self.by_mention = self._mended([mention for mention in mentions if mention.confidence >= LEAST_CONFIDENCE])
        self.condition_at = {phrase.first: phrase for phrase in self.by_mention if phrase.kind == "condition"}
        self.in_sentence: dict[int, list[int]] = defaultdict(list)
        self.kind_at: dict[int, str] = {}
        self.cues: set[int] = set()  # the first words of the operators found so far
        for at, phrase in enumerate(self.by_mention):
            self.in_sentence[text.words[phrase.first].sentence].append(at)
            self.kind_at.update(dict.fromkeys(range(phrase.first, phrase.last + 1), phrase.kind))

    def _mended(self, mentions: list[Mention]) -> list[Phrase]:
        """Joins a name that the tagger broke in two, and takes stray small words off its ends."""
        phrases: list[Phrase] = []
        for mention in mentions:
            first, last, kind = mention.first, mention.last, mention.kind
            if kind in ("object", "actor"):
                while first <= last and self.is_listed(last, "dangling_words"):
                    last -= 1
                while first <= last and self.is_listed(first, "dangling_words"):
                    first += 1
                goes_on = phrases and (phrases[-1].kind, phrases[-1].last + 1) == (kind, first)
                if goes_on and first <= last and self.text.words[first - 1].sentence == mention.sentence:
                    first = phrases.pop().first
            is_cut_off = kind == "condition" and self.is_listed(last, "articles")  # the words after its cue do better
            if first <= last and not is_cut_off:
                phrases.append(Phrase(first, last, self.text.span(first, last), kind, confidence=mention.confidence))
        return phrases

    def mentions(self, sentence: int, kind: str) -> list[Phrase]:
        return [self.by_mention[at] for at in self.in_sentence[sentence] if self.by_mention[at].kind == kind]

    def is_listed(self, at: int, name: str) -> bool:
        return 0 <= at < len(self.words) and self.words[at] in self.lexicon[name]

    def rest_of_clause(self, last: int, most: int, ends: str = "step_ends") -> str:
        """What follows the word `last`, up to punctuation or the next step. A long clause is cut after `most` words."""
        stop = self.text.sentences[self.text.words[last].sentence].words.stop
        end = last
        while end + 1 < stop and not self.is_listed(end + 1, ends) and not self._opens_clause(end + 1):
            if end - last == most:
                return f"{self.text.span(last + 1, end)}…"
            end += 1
        while end > last and self.is_listed(end, "loose_ends"):
            end -= 1
        return self.text.span(last + 1, end) if end > last else ""

    def _opens_clause(self, at: int) -> bool:
        return at in self.cues or self.kind_at.get(at) in ("action", "actor", "condition")
