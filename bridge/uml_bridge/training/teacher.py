"""A trained model, asked about the parts of a text that have no labels."""

from bisect import insort
from dataclasses import dataclass, replace

from uml_bridge.corpus.markup import Label, LabelledText
from uml_bridge.corpus.targets import Targets, labelled_mentions, targets_of
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import class_name
from uml_bridge.english.segmentation import Text, segmented
from uml_bridge.tagging.mentions import Floats, Mention, decode
from uml_bridge.tagging.scheme import CLASS_KINDS, KINDS, TAGS
from uml_bridge.tagging.tagged import softmax
from uml_bridge.tagging.tagger import Tagger


@dataclass
class Answers:
    """Logits, for the words, mentions and pairs of `targets`."""

    labelled: LabelledText  # with the teacher's mentions of the kinds that it did not label
    targets: Targets
    words: Floats
    types: Floats
    pairs: Floats


class Teacher(Tagger):
    def answers(self, labelled: LabelledText, lexicon: Lexicon) -> Answers:
        text = segmented(labelled.text, lexicon)
        words, vectors = self._read_words(text, None)
        found = decode(text, softmax(words[:, : len(TAGS)]), KINDS, lexicon)
        labelled = _with_mentions(labelled, found, text, lexicon)
        targets = targets_of(labelled, lexicon)
        return Answers(labelled, targets, words, *self._score_pairs(targets.mentions, targets.pairs, vectors))


def closed_kinds(labelled: LabelledText) -> frozenset[str]:
    """The kinds whose mentions are all labelled in this text. A format without roles labels them as classes."""
    kinds = labelled.coverage.kinds
    return kinds.union(CLASS_KINDS) if "class" in kinds else kinds


def _with_mentions(labelled: LabelledText, found: list[Mention], text: Text, lexicon: Lexicon) -> LabelledText:
    given = labelled_mentions(labelled, text, lexicon)
    taken = {at for mention in given for at in range(mention.first, mention.last + 1)}
    labels, closed = list(labelled.labels), closed_kinds(labelled)
    for mention in found:
        if mention.kind not in closed and taken.isdisjoint(range(mention.first, mention.last + 1)):
            concepts = (class_name(mention.text, lexicon),) if mention.kind in CLASS_KINDS else ()
            label = Label(text.words[mention.first].start, text.words[mention.last].end, mention.kind, 0, concepts)
            insort(labels, label, key=lambda label: label.start)
    return replace(labelled, labels=labels)
