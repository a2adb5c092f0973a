"""Pairs the elements of two models, whatever their ids and order."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from uml_bridge import uml
from uml_bridge.comparing.differences import ESSENTIAL, Difference, differences, weight
from uml_bridge.comparing.inventory import CLASSIFIER_KINDS, KINDS, SCORED_KINDS, inventory, package_path, parent_of
from uml_bridge.comparing.tolerance import Tolerance
from uml_bridge.formats.value_types import value_type
from uml_bridge.uml.hierarchy import reachable, supertypes

Key = Callable[[uml.Element], Hashable]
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
    """Pairs in rounds, the surest first. Classifiers come first, as all else is known by the ones that it touches."""

    def __init__(self, ours: uml.Element, theirs: uml.Element, tolerance: Tolerance | None) -> None:
        self._ours, self._theirs, self._tolerance = inventory(ours), inventory(theirs), tolerance
        self._paired: dict[str, dict[uml.Element, uml.Element]] = {kind: {} for kind in KINDS}
        self._same: dict[uml.Element, uml.Element] = {}  # a paired classifier of either model, and ours
        for kind in ("package", *CLASSIFIER_KINDS):
            self._pair_packaged(kind)
        for kind in ("attribute", "operation", "literal"):
            self._pair_members(kind)
        self._round("generalization", lambda link: (self._identity(link.eContainer()), self._identity(parent_of(link))))
        self._round("association", lambda link: (self._ends(link), link.name))
        self._round("association", self._ends)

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
            self._round(kind, lambda _: None, self._slips)
        if tolerance and kind == "enumeration":
            self._round(kind, lambda _: None, self._unshared_literals)
        for our, their in self._paired[kind].items():
            self._same[our] = self._same[their] = our

    def _pair_members(self, kind: str) -> None:
        def owner(member: uml.Element) -> Hashable:
            return self._identity(member.eContainer())

        self._round(kind, lambda member: (owner(member), member.name))
        if tolerance := self._tolerance:
            self._round(kind, lambda member: (owner(member), tolerance.key(member.name or "")))
            self._round(kind, lambda member: (owner(member), self._short_name(member)))
            self._round(kind, owner, self._slips)
            self._round(kind, self._short_name, self._kinship)

    def _round(self, kind: str, key: Key, cost: Cost | None = None) -> None:
        """Pairs what is left and has the same key; among rivals, those that differ least."""
        groups: dict[Hashable, tuple[list[uml.Element], list[uml.Element]]] = defaultdict(lambda: ([], []))
        for side, elements in enumerate(self._left(kind)):
            for element in elements:
                groups[key(element)][side].append(element)
        paired, taken = self._paired[kind], set()
        for ours, theirs in groups.values():
            for our, their in self._ranked(kind, ours, theirs, cost):
                if our not in paired and their not in taken:
                    paired[our] = their
                    taken.add(their)

    def _ranked(
        self, kind: str, ours: list[uml.Element], theirs: list[uml.Element], cost: Cost | None
    ) -> list[tuple[uml.Element, uml.Element]]:
        ranked = []
        for at, our in enumerate(ours):
            for their in theirs if cost else theirs[max(at - _RIVALS, 0) : at + _RIVALS]:
                if (price := cost(our, their) if cost else 0) is not None:
                    ranked.append((price, our, their))
        if len(ranked) > 1:
            ranked.sort(key=lambda found: (found[0], weight(differences(kind, found[1], found[2], self._identity))))
        return [(our, their) for _, our, their in ranked]

    def _left(self, kind: str) -> tuple[list[uml.Element], list[uml.Element]]:
        paired, taken = self._paired[kind], set(self._paired[kind].values())
        ours = [our for our in self._ours[kind] if our not in paired]
        return ours, [their for their in self._theirs[kind] if their not in taken]

    def _differences(self, kind: str, our: uml.Element, their: uml.Element) -> tuple[Difference, ...]:
        found = differences(kind, our, their, self._identity)
        return tuple(difference for difference in found if not self._tolerance or difference.aspect in ESSENTIAL)

    def _identity(self, classifier: uml.Element) -> Hashable:
        """A primitive type is its name, whether a library or the model declares it."""
        name = classifier.name or ""
        if isinstance(classifier, uml.PrimitiveType) or classifier.href:
            return self._tolerance.key(value_type(classifier) or name) if self._tolerance else name
        return self._same.get(classifier, classifier)

    def _ends(self, association: uml.Element) -> Hashable:
        return frozenset(self._identity(end.type) for end in association.memberEnd)

    def _short_name(self, member: uml.Element) -> str:
        assert self._tolerance
        return self._tolerance.key(member.name or "", member.eContainer().name or "")

    def _slips(self, our: uml.Element, their: uml.Element) -> int | None:
        assert self._tolerance
        return self._tolerance.slips(our.name or "", their.name or "")

    def _unshared_literals(self, our: uml.Element, their: uml.Element) -> float | None:
        """Texts seldom name an enumeration, so it is known by most of its values."""
        first, second = ({*map(self._short_name, found.ownedLiteral)} for found in (our, their))
        share = 2 * len(first & second) / (len(first) + len(second) or 1)
        return 1 - share if share > 0.5 else None

    def _kinship(self, our: uml.Element, their: uml.Element) -> int | None:
        """A member that is in a parent or a child of its class is only misplaced."""
        first, second = our.eContainer(), their.eContainer()
        for below, above in ((first, second), (second, first)):
            if self._identity(above) in map(self._identity, reachable(below, supertypes)):
                return 0
        return None
