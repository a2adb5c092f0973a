"""The kinds of label that a text has been labelled for. For other kinds, no label means "unknown", not "absent"."""

from collections.abc import Sequence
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


def joint(coverages: Sequence[Coverage]) -> Coverage:
    """What any of them covers."""
    return Coverage(
        kinds=frozenset(kind for one in coverages for kind in one.kinds),
        links=frozenset(link for one in coverages for link in one.links),
        types=any(one.types for one in coverages),
        wholes=any(one.wholes for one in coverages),
        relations=frozenset(relation for one in coverages for relation in one.relations),
    )
