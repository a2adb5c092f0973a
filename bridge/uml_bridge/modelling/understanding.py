"""Reads a few sentences by the grammar alone, with no tagger."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from uml_bridge.documents.blocks import Block, Document, Place
from uml_bridge.english.names import name_key
from uml_bridge.english.segmentation import Text, segmented
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.modelling.extraction import Extraction, extract_tagged
from uml_bridge.tagging.scheme import KINDS, TYPES
from uml_bridge.tagging.tagged import PAIR_OUTPUTS, Tagged


@dataclass(frozen=True)
class Understanding:
    extraction: Extraction  # of the sentences that were understood
    not_understood: list[str]

    @property
    def is_understood(self) -> bool:
        return bool(self.extraction.understood) and not self.not_understood


def understand(
    text: str, rulebook: Rulebook, *, classes: Iterable[str] = (), name: str = "text", in_doubt: str = "class"
) -> Understanding:
    """`classes` are the names of a model's classes, so that "has an engine" can tell a class from an attribute.

    `in_doubt` is which of the two a noun is where neither they nor the wording decide.
    """
    lines = (line.strip() for line in text.splitlines())
    document = Document(name, [Block(line, Place(name, at)) for at, line in enumerate(lines, 1) if line])
    words, known = segmented(document.text, rulebook.lexicon), [name_key(one, rulebook.lexicon) for one in classes]
    extraction = extract_tagged(document, _untagged(words, in_doubt), rulebook, known_classes=known)
    sentences = enumerate(words.sentences)
    return Understanding(extraction, [one.text for number, one in sentences if number not in extraction.understood])


def _untagged(text: Text, in_doubt: str) -> Tagged:
    kinds, types, scores = (
        np.zeros(shape, dtype=np.float32)
        for shape in ((len(text.words), len(KINDS)), (0, len(TYPES)), (0, PAIR_OUTPUTS))
    )
    kinds[:, KINDS.index(in_doubt)] = 0.01  # enough to break a tie, and no more
    no_pairs = np.zeros(0, dtype=np.int64)
    return Tagged(text, kinds, [], types, no_pairs, no_pairs, scores)
