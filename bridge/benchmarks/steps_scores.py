"""Precision, recall and F1 from pooled counts, for the benchmarks of `steps`."""

from dataclasses import dataclass


@dataclass
class Score:
    right: int = 0
    found: int = 0
    wanted: int = 0

    def add(self, found: set, wanted: set) -> "Score":
        self.right += len(found & wanted)
        self.found += len(found)
        self.wanted += len(wanted)
        return self

    @property
    def f1(self) -> float:
        return 2 * self.right / max(self.found + self.wanted, 1)

    def __str__(self) -> str:
        precision, recall = self.right / max(self.found, 1), self.right / max(self.wanted, 1)
        return f"P {precision:.3f}  R {recall:.3f}  F1 {self.f1:.3f}"
