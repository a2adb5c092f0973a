"""Counts how many elements of each kind two models share. The first model is the reference."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from uml_bridge.comparing.inventory import SCORED_KINDS
from uml_bridge.comparing.matching import Pair


@dataclass(frozen=True)
class Score:
    """Counts of elements, which can be added over kinds or models. A share of zero elements counts as 1."""

    expected: int = 0  # in the reference
    found: int = 0  # in the other model
    matched: int = 0  # in both
    exact: int = 0  # in both, with no difference

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.expected + other.expected,
            self.found + other.found,
            self.matched + other.matched,
            self.exact + other.exact,
        )

    @property
    def strict(self) -> "Score":
        """The score if an element that differs counts as wrong."""
        return replace(self, matched=self.exact)

    @property
    def precision(self) -> float:
        return _share(self.matched, self.found)

    @property
    def recall(self) -> float:
        return _share(self.matched, self.expected)

    @property
    def f1(self) -> float:
        return _share(2 * self.matched, self.expected + self.found)

    @property
    def mark(self) -> float:
        """F1 with half the credit for an element that differs."""
        return (self.f1 + self.strict.f1) / 2


def scores(pairs: Iterable[Pair]) -> dict[str, Score]:
    """The score for each of SCORED_KINDS. The pairs may come from many models."""
    by_kind = dict.fromkeys(SCORED_KINDS, Score())
    for pair in pairs:
        if pair.kind in by_kind:
            by_kind[pair.kind] += Score(pair.ours is not None, pair.theirs is not None, pair.is_matched, pair.is_exact)
    return by_kind


def total(by_kind: dict[str, Score]) -> Score:
    return sum(by_kind.values(), Score())


def multiplicity_score(pairs: Iterable[Pair]) -> Score:
    """The score for the bounds at the ends of the associations that both models have."""
    links = [pair for pair in pairs if pair.kind == "association" and pair.is_matched]
    ends = 2 * len(links)
    right = ends - sum(found.aspect == "multiplicity" for pair in links for found in pair.differences)
    return Score(ends, ends, right, right)


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 1.0
