"""The tagger's link scores between mentions, gathered as votes for links between nodes."""

import msgspec
import numpy as np
from numpy.typing import NDArray

from uml_bridge.concepts.nodes import Nodes
from uml_bridge.tagging.mentions import Floats, Ints
from uml_bridge.tagging.scheme import REQUIRED_LINKS
from uml_bridge.tagging.tagged import Tagged

LEAST_VOTE = 0.002

_WITH_ENDS = ("associate", "subject", "object")


class Votes(msgspec.Struct, frozen=True):
    """One row for each mention and each node that it may be linked to, sorted by mention."""

    mentions: Ints
    sources: Ints  # nodes; -1 where the mention has none
    targets: Ints
    chances: Floats
    confidences: Floats  # that the mention is one
    ends: Floats  # the chances of BOUNDS and of WHOLES at the target; no columns unless the link is an association's

    def __getitem__(self, rows: Ints | NDArray[np.bool_]) -> "Votes":
        return Votes(*(column[rows] for column in msgspec.structs.astuple(self)))


def votes_for(link: str, tagged: Tagged, nodes: Nodes) -> Votes:
    likely = tagged.likely[link]
    all_odds = np.bincount(tagged.sources[likely.rows], likely.odds, len(tagged.mentions))
    targets = nodes.of_mention[likely.targets]
    rows, odds, targets = likely.rows[targets >= 0], likely.odds[targets >= 0], targets[targets >= 0]
    keys, group = np.unique(tagged.sources[rows] * len(nodes.all) + targets, return_inverse=True)
    mentions, targets = np.divmod(keys, len(nodes.all))
    summed = np.bincount(group, odds, len(keys))
    rivals = all_odds[mentions] + 0.05 if link in REQUIRED_LINKS else np.inf
    chances = (summed / np.minimum(rivals, 1 + summed)).astype(np.float32)
    ends = np.zeros((len(keys), 0), dtype=np.float32)
    if link in _WITH_ENDS:
        weighted = np.hstack(tagged.ends(rows)) * odds[:, None]
        ends = (sums(group, weighted, len(keys)) / summed[:, None]).astype(np.float32)
    confidences = np.array([mention.confidence for mention in tagged.mentions])[mentions]
    return Votes(mentions, nodes.of_mention[mentions], targets, chances, confidences, ends)[chances > LEAST_VOTE]


def votes_of_verbs(tagged: Tagged, nodes: Nodes) -> tuple[Votes, Votes]:
    """Each verb's votes from its subjects to its objects, and the same from its objects to its subjects."""
    subjects, objects = (votes_for(link, tagged, nodes) for link in ("subject", "object"))
    starts, stops = (np.searchsorted(objects.mentions, subjects.mentions, side) for side in ("left", "right"))
    counts = stops - starts
    of_subjects = np.repeat(np.arange(len(counts)), counts)
    of_objects = np.repeat(stops - counts.cumsum(), counts) + np.arange(counts.sum())
    chances = subjects.chances[of_subjects] * objects.chances[of_objects]
    kept = chances > LEAST_VOTE
    subjects, objects, chances = subjects[of_subjects[kept]], objects[of_objects[kept]], chances[kept]

    def towards(start: Votes, end: Votes) -> Votes:
        return Votes(end.mentions, start.targets, end.targets, chances, end.confidences, end.ends)

    return towards(subjects, objects), towards(objects, subjects)


def sums(groups: Ints, values: Floats, count: int) -> Floats:
    """The sum of each column of `values` within each of `count` groups."""
    return np.stack([np.bincount(groups, column, count) for column in values.T], axis=1, dtype=np.float32)


def maxima(groups: Ints, values: Floats, count: int) -> Floats:
    """The maxima of `values` within each group; zero for an empty group."""
    found = np.zeros(count, dtype=np.float32)
    np.maximum.at(found, groups, values.astype(np.float32))
    return found


def log_odds(chances: Floats) -> Floats:
    """The log odds, scaled to about -1..1, as the tagger is never surer than some hundreds to one."""
    return np.array(np.log((chances + 0.003) / (1.003 - np.minimum(chances, 1))) / 4, dtype=np.float32)
