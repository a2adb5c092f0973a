"""Shapes gathered into disjoint groups."""

from collections.abc import Iterable

from uml_bridge.diagrams.drawing import Shape
from uml_bridge.groups import grouped


class Groups:
    def __init__(self, shapes: Iterable[Shape]) -> None:
        self._leaders = {shape: shape for shape in shapes}
        self._members = {shape: [shape] for shape in self._leaders}

    def leader(self, shape: Shape) -> Shape:
        return self._leaders[shape]

    def join(self, a: Shape, b: Shape, *, most: float = float("inf")) -> None:
        """Joins the groups of two shapes, unless the result would have more than `most` members."""
        small, large = sorted((self._leaders[a], self._leaders[b]), key=lambda leader: len(self._members[leader]))
        if small is not large and len(self._members[small]) + len(self._members[large]) <= most:
            moved = self._members.pop(small)
            self._members[large] += moved
            self._leaders.update(dict.fromkeys(moved, large))

    def members(self) -> dict[Shape, list[Shape]]:
        """The shapes of each group, by its leader, in the order in which they were given."""
        return grouped(self._leaders, self.leader)
