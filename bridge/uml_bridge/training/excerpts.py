"""Short texts cut from the long ones. People try a sentence or two first, and the corpus has none so short."""

import random
from dataclasses import replace

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import segmented


def excerpts(texts: list[LabelledText], seed: int) -> list[LabelledText]:
    chance = random.Random(seed)
    return [excerpt for text in texts if (excerpt := _excerpt(text, chance))]


def _excerpt(text: LabelledText, chance: random.Random) -> LabelledText | None:
    """One to three sentences, from one that states something."""
    stating = [label for label in text.labels if label.links or label.parents or label.name or label.kind == "action"]
    if not stating:
        return None
    sentences, at = segmented(text.text, shipped_lexicon()).sentences, chance.choice(stating).start
    first = sum(sentence.start <= at for sentence in sentences) - 1
    last = sentences[min(first + chance.choice((0, 0, 1, 2)), len(sentences) - 1)]
    start, end = sentences[first].start, last.start + len(last.text)
    inside = (label for label in text.labels if start <= label.start and label.end <= end)
    labels = [replace(label, start=label.start - start, end=label.end - start) for label in inside]
    return replace(text, text=text.text[start:end], labels=labels)
