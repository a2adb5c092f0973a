"""A labelled text as a faultless tagger would return it, for testing rules without a trained model."""

import numpy as np

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.targets import targets_of
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.tagging.ellipsis import completed
from uml_bridge.tagging.mentions import Floats, Ints, kind_probabilities
from uml_bridge.tagging.scheme import BOUNDS, LINKS, TAGS, TYPES, WHOLES
from uml_bridge.tagging.tagged import NO_LINK, Tagged

SURE = 8.0  # a logit


def perfectly_tagged(labelled: LabelledText, lexicon: Lexicon) -> Tagged:
    targets = targets_of(labelled, lexicon)
    pairs = targets.pairs
    links = np.full((len(pairs.sources), len(LINKS)), NO_LINK, dtype=np.float32)
    for bag in targets.bags:
        if bag.true:
            nearness = np.abs(pairs.sources[bag.rows] - pairs.targets[bag.rows] - 0.25)
            links[bag.rows, list(LINKS).index(bag.link)] = SURE - np.log(nearness)
    ends = [SURE * _one_hot(targets.bounds, len(BOUNDS)), SURE * _one_hot(targets.wholes.clip(0), len(WHOLES))]
    return Tagged(
        targets.text,
        kind_probabilities(_one_hot(targets.tags, len(TAGS))),
        completed(targets.mentions, targets.text, lexicon),
        _one_hot(targets.types, len(TYPES)) * np.float32(0.5),
        pairs.sources,
        pairs.targets,
        np.hstack([links, *ends]),
    )


def _one_hot(values: Ints, size: int) -> Floats:
    return np.array(values[:, None] == np.arange(size), dtype=np.float32)
