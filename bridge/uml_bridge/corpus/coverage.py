"""What a labelled text speaks of. Outside that, a missing label means "unknown", not "absent"."""

from collections.abc import Iterable
from dataclasses import dataclass

from uml_bridge.tagging.scheme import KINDS, LINKS


@dataclass(frozen=True, kw_only=True)
class Coverage:
    kinds: frozenset[str] = frozenset()  # of KINDS
    links: frozenset[str] = frozenset()  # of LINKS
    types: bool = False  # whether an attribute without a type is a String
    wholes: bool = False  # whether a link without a diamond is a plain association
    relations: frozenset[str] = frozenset()  # the types labelled from one mention to another; our markup has none


EVERYTHING = Coverage(kinds=frozenset(KINDS), links=frozenset(LINKS), types=True, wholes=True)


def joint(coverages: Iterable[Coverage]) -> Coverage:
    both = Coverage()
    for one in coverages:
        both = Coverage(
            kinds=both.kinds | one.kinds,
            links=both.links | one.links,
            types=both.types or one.types,
            wholes=both.wholes or one.wholes,
            relations=both.relations | one.relations,
        )
    return both
