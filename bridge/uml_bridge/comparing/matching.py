"""Pairs the elements of two models, whatever their ids and order."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import product

from uml_bridge import uml
from uml_bridge.comparing.differences import ESSENTIAL, Difference, differences, weight
from uml_bridge.comparing.inventory import CLASSIFIER_KINDS, KINDS, SCORED_KINDS, inventory, package_path, type_names
from uml_bridge.comparing.tolerance import Tolerance
from uml_bridge.formats.value_types import value_type, value_type_named
from uml_bridge.uml.hierarchy import reachable, supertype_of, supertypes

Key = Callable[[uml.Element], Hashable]
Keys = Callable[[uml.Element], Iterable[Hashable]]
Cost = Callable[[uml.Element, uml.Element], float | None]  # None where the two cannot be a pair

_RIVALS = 50  # of one key; beyond that only neighbours are weighed, so that the cost stays linear


@dataclass(frozen=True)
class Pair:
    """An element of the first model and its counterpart in the second. One is None where there is no counterpart."""

    kind: str
    ours: uml.Element | None
    theirs: uml.Element | None
    differences: tuple[Difference, ...] = ()

    @property
    def is_matched(self) -> bool:
        return self.ours is not None and self.theirs is not None

    @property
    def is_exact(self) -> bool:
        return self.is_matched and not self.differences


def match(ours: uml.Element, theirs: uml.Element, tolerance: Tolerance | None = None) -> list[Pair]:
    """Every element of both models, by kind. With a `tolerance`, only the scored kinds and essential differences."""
    matcher = _Matcher(ours, theirs, tolerance)
    return [pair for kind in (SCORED_KINDS if tolerance else KINDS) for pair in matcher.pairs(kind)]


class _Matcher:
    """Pairs elements in rounds, the surest first. Classifiers come first, since members and links depend on them."""

    def __init__(self, ours: uml.Element, theirs: uml.Element, tolerance: Tolerance | None) -> None:
        self._ours, self._theirs, self._tolerance = inventory(ours), inventory(theirs), tolerance
        self._type_names = self._set_type_names_aside(ours, theirs) if tolerance else set()
        self._paired: dict[str, dict[uml.Element, uml.Element]] = {kind: {} for kind in KINDS}
        self._same: dict[uml.Element, uml.Element] = {}  # a paired classifier of either model, and ours
        for kind in ("package", *CLASSIFIER_KINDS):
            self._pair_packaged(kind)
        for kind in ("attribute", "operation", "literal"):
            self._pair_members(kind)
        self._round("generalization", lambda link: (self._owner(link), self._identity(supertype_of(link))))
        self._round("association", lambda link: (self._ends(link), link.name))
        self._round("association", self._ends)

    def _set_type_names_aside(self, ours: uml.Element, theirs: uml.Element) -> set[uml.Element]:
        """Takes out empty classes such as `Date` that only name a type, unless the other model has a real one."""
        aside = type_names(ours) | type_names(theirs)
        real = {found.name for found in (*self._ours["class"], *self._theirs["class"]) if found not in aside}
        aside = {found for found in aside if found.name not in real}
        for side in (self._ours, self._theirs):
            side["class"] = [found for found in side["class"] if found not in aside]
        return aside

    def pairs(self, kind: str) -> list[Pair]:
        paired = self._paired[kind]
        found = [
            Pair(kind, our, paired[our], self._differences(kind, our, paired[our]))
            if our in paired
            else Pair(kind, our, None)
            for our in self._ours[kind]
        ]
        return found + [Pair(kind, None, their) for their in self._left(kind)[1]]

    def _pair_packaged(self, kind: str) -> None:
        self._round(kind, lambda element: (package_path(element), element.name))
        if kind == "package":
            return
        self._round(kind, lambda element: element.name)
        if tolerance := self._tolerance:
            self._round(kind, lambda element: tolerance.key(element.name or ""))
            self._loose_round(kind, lambda element: tolerance.slip_keys(element.name or ""), self._slips)
        if tolerance and kind == "enumeration":
            self._loose_round(kind, lambda found: map(self._short_name, found.ownedLiteral), self._unshared_literals)
        for our, their in self._paired[kind].items():
            self._same[our] = self._same[their] = our

    def _pair_members(self, kind: str) -> None:
        owner = self._owner
        self._round(kind, lambda member: (owner(member), member.name))
        if tolerance := self._tolerance:
            self._round(kind, lambda member: (owner(member), tolerance.key(member.name or "")))
            self._round(kind, lambda member: (owner(member), self._short_name(member)))
            self._loose_round(
                kind, lambda member: product([owner(member)], tolerance.slip_keys(member.name or "")), self._slips
            )
            self._pair_misplaced(kind)

    def _pair_misplaced(self, kind: str) -> None:
        """Pairs a member with one of the same name in a parent or a child of its class."""
        ours, theirs = self._left(kind)
        names = {member: self._short_name(member) for member in (*ours, *theirs)}
        holders: dict[str, dict[Hashable, int]] = defaultdict(dict)  # by name, its owners with a rank to sort by
        for rank, (member, name) in enumerate(names.items()):
            holders[name].setdefault(self._owner(member), rank)

        def keys(member: uml.Element) -> Iterable[Hashable]:
            """Only the ancestors that have a namesake, so that a deep hierarchy adds no keys."""
            ranks = holders[names[member]]
            above = ranks.keys() & self._lineages[member.eContainer()]
            return product([names[member]], sorted(map(ranks.__getitem__, above)))

        self._loose_round(kind, keys, self._kinship)

    def _round(self, kind: str, key: Key) -> None:
        """Pairs the unpaired elements that have the same key."""
        self._loose_round(kind, lambda element: [key(element)], lambda our, their: 0)

    def _loose_round(self, kind: str, keys: Keys, cost: Cost) -> None:
        """Pairs the unpaired elements that share a key: by the lowest cost, and then by the fewest differences."""
        prices = {rivals: cost(*rivals) for rivals in _sharing(*self._left(kind), keys)}
        candidates = [rivals for rivals, price in prices.items() if price is not None]
        uses = Counter(element for rivals in candidates for element in rivals)

        def rank(rivals: tuple[uml.Element, uml.Element]) -> tuple[float, tuple[int, int]]:
            is_contested = any(uses[element] > 1 for element in rivals)
            return prices[rivals] or 0, weight(differences(kind, *rivals, self._identity) if is_contested else [])

        paired, taken = self._paired[kind], set()
        for our, their in sorted(candidates, key=rank):
            if our not in paired and their not in taken:
                paired[our] = their
                taken.add(their)

    def _left(self, kind: str) -> tuple[list[uml.Element], list[uml.Element]]:
        paired, taken = self._paired[kind], set(self._paired[kind].values())
        ours = [our for our in self._ours[kind] if our not in paired]
        return ours, [their for their in self._theirs[kind] if their not in taken]

    def _differences(self, kind: str, our: uml.Element, their: uml.Element) -> tuple[Difference, ...]:
        found = differences(kind, our, their, self._identity)
        return tuple(difference for difference in found if not self._tolerance or difference.aspect in ESSENTIAL)

    def _identity(self, classifier: uml.Element) -> Hashable:
        """A key that is equal for two paired classifiers. For an unpaired or a primitive one it is the name."""
        if classifier in self._same and not isinstance(classifier, uml.PrimitiveType):
            identity: Hashable = self._same[classifier]
            return identity
        name = classifier.name or ""
        known = value_type_named(name) if classifier in self._type_names else value_type(classifier)
        return self._tolerance.key(known or name) if self._tolerance else name

    def _owner(self, member: uml.Element) -> Hashable:
        return self._identity(member.eContainer())

    def _ends(self, association: uml.Element) -> Hashable:
        return frozenset(self._identity(end.type) for end in association.memberEnd)

    def _short_name(self, member: uml.Element) -> str:
        assert self._tolerance
        return self._tolerance.key(member.name or "", member.eContainer().name or "")

    def _slips(self, our: uml.Element, their: uml.Element) -> int | None:
        assert self._tolerance
        return self._tolerance.slips(our.name or "", their.name or "")

    def _unshared_literals(self, our: uml.Element, their: uml.Element) -> float | None:
        """The cost of pairing two enumerations by their values, since texts seldom name an enumeration."""
        first, second = ({*map(self._short_name, found.ownedLiteral)} for found in (our, their))
        share = 2 * len(first & second) / (len(first) + len(second) or 1)
        return 1 - share if share > 0.5 else None

    def _kinship(self, our: uml.Element, their: uml.Element) -> int | None:
        first, second = (self._lineages[member.eContainer()] for member in (our, their))
        return 0 if self._owner(our) in second or self._owner(their) in first else None

    @cached_property
    def _lineages(self) -> dict[uml.Element, set[Hashable]]:
        """For each classifier of either model, its own identity and those of its ancestors."""
        classifiers = (
            found for side in (self._ours, self._theirs) for kind in CLASSIFIER_KINDS for found in side[kind]
        )
        parents = {classifier: supertypes(classifier) for classifier in classifiers}
        lineages: dict[uml.Element, set[Hashable]] = {}
        for classifier in _parents_first(parents):
            line = reachable(classifier, lambda found: () if found in lineages else parents.get(found, ()))
            lineages[classifier] = set().union(*(lineages.get(found) or [self._identity(found)] for found in line))
        return lineages


def _parents_first(parents: dict[uml.Element, list[uml.Element]]) -> list[uml.Element]:
    """Sorts parents before their children. With a cycle, which labels can state, the order stays."""
    try:
        return list(TopologicalSorter(parents).static_order())
    except CycleError:
        return list(parents)


def _sharing(ours: list[uml.Element], theirs: list[uml.Element], keys: Keys) -> list[tuple[uml.Element, uml.Element]]:
    groups: dict[Hashable, tuple[list[uml.Element], list[uml.Element]]] = defaultdict(lambda: ([], []))
    for side, elements in enumerate((ours, theirs) if ours and theirs else ()):
        for element in elements:
            for key in keys(element):
                groups[key][side].append(element)
    found = (
        (our, their)
        for first, second in groups.values()
        for at, our in enumerate(first)
        for their in second[max(at - _RIVALS, 0) : at + _RIVALS]
    )
    return list(dict.fromkeys(found))
