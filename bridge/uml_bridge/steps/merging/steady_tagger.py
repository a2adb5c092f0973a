"""Reads a model's unchanged sentences as they were read when it took them in.

The tagger's reading of a sentence sways with distant text, and one mention more or less can add a step or a decision.
So the record keeps each sentence's mentions, and the rules run on those until a refresh.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from uml_bridge import uml
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text
from uml_bridge.groups import grouped
from uml_bridge.steps.activity import actions_of
from uml_bridge.tagging.mentions import Mention, mention_at
from uml_bridge.tagging.tagger import Progress, Tagger
from uml_bridge.xmi.traces import sentence_digest


@dataclass
class SteadyTagger:
    """A tagging is a sentence's length, and each mention's kind, words and percentage: "6,action:2:2:97"."""

    tagger: Callable[[], Tagger]
    recorded: Mapping[str, Sequence[str]]  # by a sentence's digest, the tagging of each of its occurrences
    taggings: dict[str, list[str]] = field(default_factory=dict)  # the same, of the text that it has now read
    answer: list[Mention] | None = None  # the tagger's own
    has_held: bool = False

    def tag_steps(self, text: Text, lexicon: Lexicon, progress: Progress | None = None) -> list[Mention]:
        if self.answer is None:
            self.answer = self.tagger().tag_steps(text, lexicon, progress)
        by_sentence, mentions = grouped(self.answer, lambda mention: mention.sentence), []
        for at, sentence in enumerate(text.sentences):
            own = by_sentence.get(at, [])
            held = self._note(sentence.text, _tagging(own, sentence.words))
            mentions += _mentions(held, sentence.words, text, lexicon) if held else own
        return mentions

    def released(self) -> "SteadyTagger":
        """One that reads the same text as a refresh would."""
        return replace(self, recorded={}, taggings={})

    def _note(self, sentence: str, new: str) -> str:
        """Notes a sentence's tagging, and returns the recorded one if that takes the place of `new`."""
        taggings = self.taggings.setdefault(key := sentence_digest(sentence), [])
        old = next(iter(self.recorded.get(key, ())[len(taggings) :]), new)
        # Another release may count the words otherwise.
        held = old if old != new and old.partition(",")[0] == new.partition(",")[0] else ""
        taggings.append(held or new)
        self.has_held |= bool(held)
        return held


def count_differences(model: uml.Element, other: uml.Element) -> int:
    """In how many actions and guards two readings of a text differ."""
    one, two = (Counter(_actions_and_guards(side)) for side in (model, other))
    return max((one - two).total(), (two - one).total())


def _actions_and_guards(model: uml.Element) -> Iterator[tuple[str, ...]]:
    for activity in model.packagedElement:
        yield from ((action.name, *(lane.name for lane in action.inPartition)) for action in actions_of(activity))
        yield from ((flow.guardText,) for flow in activity.edge if flow.guardText)


def _tagging(mentions: list[Mention], words: range) -> str:
    start = words.start
    spelt = (f"{one.kind}:{one.first - start}:{one.last - start}:{int(100 * one.confidence)}" for one in mentions)
    return ",".join([str(len(words)), *spelt])


def _mentions(tagging: str, words: range, text: Text, lexicon: Lexicon) -> list[Mention]:
    spelt = (one.split(":") for one in tagging.split(",")[1:])
    return [
        mention_at(text, words[int(first)], words[int(last)], kind, int(percent) / 100, lexicon)
        for kind, first, last, percent in spelt
    ]
