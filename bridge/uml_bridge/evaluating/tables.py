"""Precision, recall and F1 for each type of thing, and their averages."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from uml_bridge.comparing.scores import Score

Item = tuple[object, ...]  # its type, and then whatever else has to be equal for a match


@dataclass(frozen=True)
class Figures:
    precision: float
    recall: float
    f1: float
    support: int


@dataclass(frozen=True)
class ScoreTable:
    """Scores by type. As in scikit-learn, a type that is never found has precision 0. An unused one has no row."""

    counts: dict[str, Score] = field(default_factory=dict)

    def __add__(self, other: "ScoreTable") -> "ScoreTable":
        names = {**self.counts, **other.counts}
        return ScoreTable({name: self.counts.get(name, Score()) + other.counts.get(name, Score()) for name in names})

    @property
    def rows(self) -> dict[str, Figures]:
        return {name: _figures(score) for name, score in self.counts.items() if score.expected or score.found}

    @property
    def weighted(self) -> Figures:
        return averaged(rows := [*self.rows.values()], [row.support for row in rows])

    @property
    def macro(self) -> Figures:
        return averaged([*self.rows.values()])


def tally(expected: Iterable[Item], found: Iterable[Item], types: Iterable[str]) -> ScoreTable:
    """A row for each of `types`. An item that is expected twice has to be found twice."""
    wanted, made = Counter(expected), Counter(found)
    columns = [Counter(item[0] for item in items.elements()) for items in (wanted, made, wanted & made)]
    return ScoreTable({name: Score(*(column[name] for column in columns)) for name in types})


def averaged(rows: Sequence[Figures], weights: Sequence[int] | None = None) -> Figures:
    weights = [1] * len(rows) if weights is None else weights

    def mean(values: Iterable[float]) -> float:
        return sum(value * weight for value, weight in zip(values, weights, strict=True)) / (sum(weights) or 1)

    return Figures(
        mean(row.precision for row in rows),
        mean(row.recall for row in rows),
        mean(row.f1 for row in rows),
        sum(row.support for row in rows),
    )


def _figures(score: Score) -> Figures:
    if not score.matched:
        return Figures(0, 0, 0, score.expected)
    return Figures(score.precision, score.recall, score.f1, score.expected)
