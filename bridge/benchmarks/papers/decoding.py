"""Reads tags and mentions off a run's probabilities."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.names import name_key
from uml_bridge.english.segmentation import Text
from uml_bridge.tagging.mentions import Floats, Mention, kind_probabilities, mention_at
from uml_bridge.tagging.scheme import TAGS

# A network that has learnt six texts by heart is too sure of O on others.
WEIGHT_OF_O = 0.2
SHARE_OF_OTHERS = 0.5

_FUNCTION_WORDS = ("function_words", "prepositions", "articles", "pronouns", "be", "have")
_STEPS = np.array([[0 if after[0] != "I" or after[2:] == tag[2:] else -np.inf for after in TAGS] for tag in TAGS])


def likeliest_tags(chances: Floats) -> list[str]:
    """Word by word, as both papers do."""
    return [TAGS[at] for at in chances.argmax(1)]


def our_tags(text: Text, chances: Floats) -> list[str]:
    """The likeliest sequence in which an I tag only continues its kind (Viterbi)."""
    scores = np.log(_agreeing(text, chances) + 1e-9)
    scores[:, 0] += np.log(WEIGHT_OF_O)
    best, origins = scores[0] + _STEPS[0], []
    for row in scores[1:]:
        paths = best[:, None] + _STEPS
        origins.append(paths.argmax(0))
        best = paths.max(0) + row
    backwards = [best.argmax()]
    for origin in reversed(origins):
        backwards.append(origin[backwards[-1]])
    return [TAGS[at] for at in reversed(backwards)]


def _agreeing(text: Text, chances: Floats) -> Floats:
    """A word's kind leans towards the one that the same word has in the rest of the text."""
    lexicon, places = shipped_lexicon(), defaultdict(list)
    for at, word in enumerate(text.words):
        if word.text.isalpha() and not any(word.text.lower() in lexicon[name] for name in _FUNCTION_WORDS):
            places[name_key(word.text, lexicon)].append(at)
    kinds = np.c_[chances[:, :1], kind_probabilities(chances)] + 1e-9
    factors = np.ones_like(kinds)
    for same in places.values():
        factors[same] += SHARE_OF_OTHERS * (kinds[same].mean(0) / kinds[same] - 1)
    return chances * factors.repeat(2, axis=1)[:, 1:]


def mentions_of(text: Text, tags: list[str]) -> Iterator[Mention]:
    """A B tag and the I tags of its kind that follow; an I tag alone is nothing."""
    for first, tag in enumerate(tags):
        if tag.startswith("B-"):
            last = first
            while tags[last + 1 : last + 2] == [f"I-{tag[2:]}"]:
                last += 1
            yield mention_at(text, first, last, tag[2:], 1, shipped_lexicon())
