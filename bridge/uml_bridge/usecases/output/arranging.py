"""Decides on which side of the boundary each actor stands, and the order and column of the use cases."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

from uml_bridge import uml
from uml_bridge.uml.hierarchy import reachable, supertypes
from uml_bridge.usecases.links import UseCaseLink
from uml_bridge.usecases.output.splitting import Excerpt

LEFT, RIGHT = 0, 1
LONGEST_COLUMN = 9

Neighbours = dict[uml.Element, list[uml.Element]]


class Arrangement:
    """`sides` holds the actors and `columns` the use cases, both from top to bottom."""

    def __init__(self, excerpt: Excerpt) -> None:
        self.partners = _neighbours(link for link in excerpt.links if isinstance(link.element, uml.Association))
        self._kin = _neighbours(link for link in excerpt.links if isinstance(link.element, uml.Generalization))
        self._related = _neighbours(link for link in excerpt.links if isinstance(link.source, uml.UseCase))
        self.sides = self._sides(excerpt.actors)
        self.columns = self._columns(excerpt.use_cases)

    def _sides(self, actors: list[uml.Element]) -> dict[uml.Element, int]:
        """An actor stays with its parents and children, on the side that has fewer lines so far."""
        sides: dict[uml.Element, int] = {}
        lines = [0, 0]
        for actor in actors:
            if actor not in sides:
                side = LEFT if lines[LEFT] <= lines[RIGHT] else RIGHT
                family = reachable(actor, self._kin.__getitem__)
                sides |= dict.fromkeys(sorted(family, key=lambda one: len(reachable(one, supertypes))), side)
                lines[side] += sum(len(self.partners[one]) for one in family)
        return sides

    def _in_order(self, use_cases: list[uml.Element], groups: list[list[uml.Element]]) -> list[uml.Element]:
        """The use cases of each group of actors are spread over the whole height, actor by actor.

        One that two actors share stands between their own, so that their lines need not cross.
        """
        heights, position = defaultdict(list), {use_case: at for at, use_case in enumerate(use_cases)}
        for actors in groups:
            ranks = defaultdict(list)
            for rank, actor in enumerate(actors):
                for use_case in self.partners[actor]:
                    ranks[use_case].append(rank)
            listed = sorted(ranks, key=lambda use_case: (fmean(ranks[use_case]), position[use_case]))
            for at, use_case in enumerate(listed):
                heights[use_case].append((at + 0.5) / len(listed))
        return sorted(use_cases, key=lambda use_case: fmean(heights[use_case] or [1]))

    def _columns(self, use_cases: list[uml.Element]) -> dict[uml.Element, int]:
        if len(use_cases) <= LONGEST_COLUMN and not self._related:
            return dict.fromkeys(self._in_order(use_cases, [list(self.sides)]), LEFT)
        sides = [[actor for actor in self.sides if self.sides[actor] == side] for side in (LEFT, RIGHT)]
        use_cases = self._in_order(use_cases, sides)
        nearest = [self._nearest_side(use_case) for use_case in use_cases]
        is_lopsided = max(map(nearest.count, (LEFT, RIGHT))) > LONGEST_COLUMN
        columns: dict[uml.Element, int] = {}
        for use_case, side in zip(use_cases, nearest, strict=True):
            if use_case not in columns:
                alternates = is_lopsided and columns and not self._related.get(use_case)
                self._add(use_case, 1 - next(reversed(columns.values())) if alternates else side, columns)
        return columns

    def _add(self, first: uml.Element, column: int, columns: dict[uml.Element, int]) -> None:
        """Adds a use case, and those related to it in the other column, so that their arrows run between the two."""
        waiting = [(first, column)]
        while waiting:
            use_case, column = waiting.pop()
            if use_case not in columns:
                columns[use_case] = column
                # Those with arrows of their own come last, so that these need not cross ours.
                others = sorted(self._related.get(use_case, []), key=lambda other: len(self._related[other]))
                waiting += [(other, 1 - column) for other in reversed(others)]

    def _nearest_side(self, use_case: uml.Element) -> int:
        return min((self.sides[actor] for actor in self.partners[use_case]), default=LEFT)


def _neighbours(links: Iterable[UseCaseLink]) -> Neighbours:
    neighbours = defaultdict(list)
    for link in links:
        neighbours[link.source].append(link.target)
        neighbours[link.target].append(link.source)
    return neighbours
