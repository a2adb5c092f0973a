"""The texts that training derives from the corpus: excerpts, a sample to rehearse, and labels without stop words."""

import json
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from uml_bridge.corpus.coverage import Coverage
from uml_bridge.corpus.markup import Label, LabelledText
from uml_bridge.corpus.targets import labelled_mentions
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import Word, segmented
from uml_bridge.files.shipped import shipped

SAMPLE_FILE = "rehearsal.json"
REQUIREMENTS, PROCEDURES = 52, 8
WORDS = range(120, 330)  # one window, so one quick step
_STOP_WORD_LISTS = ("articles", "prepositions", "list_joints", "function_words", "pronouns", "modals", "be", "have")


def excerpts(texts: list[LabelledText], seed: int) -> list[LabelledText]:
    """Short texts cut from the long ones. People try a sentence or two first, and the corpus has none so short."""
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


def rehearsal_texts(most: int) -> list[LabelledText]:
    """A sample of the corpus without its labels. An adapted model must answer these texts as it did before."""
    sample = json.loads((shipped("trained") / SAMPLE_FILE).read_bytes())["texts"]
    return [LabelledText(name, text, coverage=Coverage()) for name, text in sample.items()][:most]


def write_sample(texts: list[LabelledText], path: Path) -> None:
    chance, sample = random.Random(0), []
    for is_procedure, count in ((False, REQUIREMENTS), (True, PROCEDURES)):
        fitting = [text for text in texts if text.is_procedure == is_procedure and len(text.text.split()) in WORDS]
        sample += chance.sample(fitting, min(count, len(fitting)))
    chance.shuffle(sample)
    content = {"version": 1, "texts": {Path(text.name).stem: text.text for text in sample}}
    path.write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


def without_stop_words(labelled: LabelledText) -> LabelledText:
    """Takes the labels off stop words, as Shweta et al. do: "date of birth" becomes two attributes, and "has" none."""
    lexicon = shipped_lexicon()
    stop_words = frozenset().union(*(lexicon[name] for name in _STOP_WORD_LISTS))
    text = segmented(labelled.text, lexicon)
    mentions = zip(labelled.labels, labelled_mentions(labelled, text, lexicon), strict=True)
    runs = (_runs(label, text.words[mention.first : mention.last + 1], stop_words) for label, mention in mentions)
    return replace(labelled, labels=[label for run in runs for label in run])


def _runs(label: Label, words: list[Word], stop_words: frozenset[str]) -> Iterator[Label]:
    for is_stop, group in groupby(words, lambda word: word.text.lower() in stop_words):
        if not is_stop:
            run = list(group)
            yield replace(label, start=run[0].start, end=run[-1].end)
