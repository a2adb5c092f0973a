"""Takes the labels off stop words, as Shweta et al. do: "date of birth" becomes two attributes, and "has" none."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from uml_bridge.corpus.markup import Label, LabelledText
from uml_bridge.corpus.targets import labelled_mentions
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import Word, segmented

_LISTS = ("articles", "prepositions", "list_joints", "function_words", "pronouns", "modals", "be", "have")


def without_stop_words(labelled: LabelledText) -> LabelledText:
    lexicon = shipped_lexicon()
    stop_words = frozenset().union(*(lexicon[name] for name in _LISTS))
    text = segmented(labelled.text, lexicon)
    mentions = zip(labelled.labels, labelled_mentions(labelled, text, lexicon), strict=True)
    runs = (_runs(label, text.words[mention.first : mention.last + 1], stop_words) for label, mention in mentions)
    return replace(labelled, labels=[label for run in runs for label in run])


def _runs(label: Label, words: list[Word], stop_words: frozenset[str]) -> Iterator[Label]:
    for is_stop, group in groupby(words, lambda word: word.text.lower() in stop_words):
        if not is_stop:
            run = list(group)
            yield replace(label, start=run[0].start, end=run[-1].end)
