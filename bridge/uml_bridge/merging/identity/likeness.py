"""Pairs elements by the traits that they have in common, where no name tells which is which."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Set

Traits = Mapping[str, Set[Hashable]]  # by id

_MOST_HOLDERS = 50  # of a trait that suggests a pair, so that the cost stays linear


def likest_pairs(
    new: Traits, old: Traits, may_pair: Callable[[str, str], bool] = lambda new, old: True
) -> Iterator[tuple[str, str]]:
    """Yields pairs of ids that share a trait, the most alike first. Of equals, those that come first are paired."""
    holders: dict[Hashable, list[str]] = defaultdict(list)
    for key, traits in old.items():
        for trait in traits:
            holders[trait].append(key)
    rank = {key: at for at, key in enumerate(old)}
    scored = []
    for at, (key, traits) in enumerate(new.items()):
        near = {other for trait in traits if len(holders[trait]) <= _MOST_HOLDERS for other in holders[trait]}
        scored += [(-share(traits, old[other]), at, rank[other], key, other) for other in near if may_pair(key, other)]
    paired, taken = set(), set()
    for *_, key, other in sorted(scored):
        if key not in paired and other not in taken:
            paired.add(key)
            taken.add(other)
            yield key, other


def share(one: Set[Hashable], other: Set[Hashable]) -> float:
    """The share of their traits that two elements have in common."""
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 0
