"""The nodes of a text's concept graph: its would-be classes and attributes, each with all its mentions."""

from typing import NamedTuple

import msgspec
import numpy as np

from uml_bridge.tagging.mentions import Ints
from uml_bridge.tagging.tagged import Tagged

LONGEST_TEXT = 1500  # words and punctuation marks


class ConceptNode(NamedTuple):
    kind: str  # "class" or "attribute"
    key: str


class Nodes(msgspec.Struct, frozen=True):
    all: list[ConceptNode]
    mentions: list[list[int]]  # for each node
    of_mention: Ints  # -1 for a mention of another kind
    scale: float  # of all counts, so that a long text looks like the longest ones that the network has learnt from


def nodes_of(tagged: Tagged, concepts: list[str]) -> Nodes:
    """Groups mentions into nodes. `concepts` has, for each mention, the key of its class or nothing."""
    mentions: dict[ConceptNode, list[int]] = {}
    for at, (mention, concept) in enumerate(zip(tagged.mentions, concepts, strict=True)):
        if concept:
            mentions.setdefault(ConceptNode("class", concept), []).append(at)
        elif mention.kind == "attribute":
            mentions.setdefault(ConceptNode("attribute", mention.key), []).append(at)
    of_mention = np.full(len(concepts), -1, dtype=np.int64)
    for number, found in enumerate(mentions.values()):
        of_mention[found] = number
    return Nodes(
        list(mentions), list(mentions.values()), of_mention, LONGEST_TEXT / max(len(tagged.text.words), LONGEST_TEXT)
    )
