"""A tagger that knows words by their endings, so that very long and very many texts cost next to nothing."""

from pathlib import Path

import numpy as np

from uml_bridge.tagging.mentions import mention_at
from uml_bridge.tagging.pairs import pairs_of
from uml_bridge.tagging.repair import repaired
from uml_bridge.tagging.scheme import KINDS, LINKS, TYPES
from uml_bridge.tagging.tagged import NO_LINK, PAIR_OUTPUTS, Tagged

TEXT = "A customer has a name. A customer places orders. An order has a date.\n"

_KINDS = {
    "class": ("er", "ers", "or", "ors", "ment", "ments"),
    "attribute": ("name", "date", "ness", "ity"),
    "association": ("places", "owns", "contains"),
}
_AHEAD = ("object",)  # the other links lead back
_LINKED = ("owner", "subject", "object")


class TinyTagger:
    def __init__(self, path=None):
        pass

    def tag(self, text, lexicon, progress=None, meanwhile=None, cache=None):
        kinds = np.zeros((len(text.words), len(KINDS)), dtype=np.float32)
        found = []
        for at, word in enumerate(text.words):
            for kind in (kind for kind, endings in _KINDS.items() if word.text.endswith(endings) and word.text[2:]):
                kinds[at, KINDS.index(kind)] = 0.99
                found.append(mention_at(text, at, at, kind, 0.99, lexicon))
        mentions = repaired(found, text, lexicon)
        pairs = pairs_of(mentions)
        types = np.zeros((len(mentions), len(TYPES)), dtype=np.float32)
        return Tagged(text, kinds, mentions, types, pairs.sources, pairs.targets, _scores(pairs))


def _scores(pairs):
    """Each link leads to the nearest mention that it can."""
    scores = np.zeros((len(pairs.sources), PAIR_OUTPUTS), dtype=np.float32)
    scores[:, : len(LINKS)] = NO_LINK
    for link in _LINKED:
        column, step = list(LINKS).index(link), 1 if link in _AHEAD else -1
        rows = np.flatnonzero(pairs.allowed[:, column] & ((pairs.targets - pairs.sources) * step > 0))[::step]
        scores[rows[np.unique(pairs.sources[rows], return_index=True)[1]], column] = 8
    return scores


def written(name, content=TEXT):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def files_in(folder="."):
    """Without the backups and receipts, which belong to one checkout."""
    paths = (path for path in sorted(Path(folder).rglob("*")) if path.is_file() and ".uml-bridge" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def members(model):
    classes = (element for element in model.packagedElement if element.eClass.name == "Class")
    return {owner.name: [attribute.name for attribute in owner.ownedAttribute] for owner in classes}
