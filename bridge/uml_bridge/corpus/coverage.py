"""What a labelled text speaks of. Outside that, a missing label means "unknown", not "absent"."""

from dataclasses import dataclass

from uml_bridge.tagging.scheme import KINDS, LINKS


@dataclass(frozen=True, kw_only=True)
class Coverage:
    kinds: frozenset[str] = frozenset()  # of KINDS
    links: frozenset[str] = frozenset()  # of LINKS
    types: bool = False  # whether an attribute without a type is a String
    wholes: bool = False  # whether a link without a diamond is a plain association


EVERYTHING = Coverage(kinds=frozenset(KINDS), links=frozenset(LINKS), types=True, wholes=True)
