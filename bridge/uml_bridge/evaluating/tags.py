"""Scores IOB2 tags word by word. `O` has no row, as it would outweigh all else."""

from collections.abc import Iterable, Sequence

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.targets import labelled_mentions
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import Text
from uml_bridge.evaluating.tables import ScoreTable, tally
from uml_bridge.tagging.mentions import Mention
from uml_bridge.tagging.scheme import KINDS, STEP_KINDS

LIKELY = 0.5  # the tagger also passes on doubtful mentions, for the whole text to decide


def word_tags(mentions: Iterable[Mention], text: Text) -> list[str]:
    tags = ["O"] * len(text.words)
    for mention in mentions:
        if mention.confidence >= LIKELY:
            inside = [f"I-{mention.kind}"] * (mention.last - mention.first)
            tags[mention.first : mention.last + 1] = [f"B-{mention.kind}", *inside]
    return tags


def labelled_tags(labelled: LabelledText, text: Text) -> list[str]:
    return word_tags(labelled_mentions(labelled, text, shipped_lexicon()), text)


def tag_table(labelled: LabelledText, expected: Sequence[str], found: Sequence[str]) -> ScoreTable:
    """Scores the kinds of tag that the text is labelled for. If it has no roles, a role counts as a class."""
    kinds = STEP_KINDS if labelled.is_procedure else [kind for kind in KINDS if kind in labelled.coverage.kinds]
    found = found if "role" in kinds else [tag.replace("-role", "-class") for tag in found]
    wanted, made = (((tag, at) for at, tag in enumerate(tags)) for tags in (expected, found))
    return tally(wanted, made, (f"{edge}-{kind}" for kind in kinds for edge in "BI"))
