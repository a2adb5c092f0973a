"""Short texts cut from the long ones. People try a sentence or two first, and the corpus has none so short."""

import random
from dataclasses import replace

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import segmented

WHOLE_SHARE = 0.12  # of the texts stay whole, so that nothing learnt on long ones is lost


def excerpts(texts: list[LabelledText], seed: int) -> list[LabelledText]:
    chance = random.Random(seed)
    return [text if chance.random() < WHOLE_SHARE else _excerpt(text, chance) for text in texts]


def _excerpt(text: LabelledText, chance: random.Random) -> LabelledText:
    """One to three sentences, from one that states something."""
    stating = [label for label in text.labels if label.links or label.parents or label.name or label.kind == "action"]
    if not stating:
        return text
    sentences, at = segmented(text.text, shipped_lexicon()).sentences, chance.choice(stating).start
    first = sum(sentence.start <= at for sentence in sentences) - 1
    last = sentences[min(first + chance.choice((0, 0, 1, 2)), len(sentences) - 1)]
    start, end = sentences[first].start, last.start + len(last.text)
    inside = (label for label in text.labels if start <= label.start and label.end <= end)
    labels = [replace(label, start=label.start - start, end=label.end - start) for label in inside]
    return replace(text, text=text.text[start:end], labels=labels)
