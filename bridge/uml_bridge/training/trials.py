"""The settings that a sweep varies, and its record of the trials so far. This module needs no torch."""

from dataclasses import dataclass, field

import msgspec

from uml_bridge.training.settings import TrainingSettings

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Range:
    option: str  # of `train`
    low: float
    high: float
    is_logarithmic: bool = False
    is_whole: bool = False


def search_space(start: TrainingSettings, *, vary_epochs: bool) -> dict[str, Range]:
    """The range of each setting, by its name. Rates and epochs range around those of `start`."""
    rate, head_rate = start.learning_rate, start.head_learning_rate
    epochs = {"epochs": Range("--epochs", (start.epochs + 1) // 2, start.epochs * 3, is_whole=True)}
    return {
        "learning_rate": Range("--learning-rate", rounded(rate / 5), rounded(rate * 4), is_logarithmic=True),
        "head_learning_rate": Range(
            "--head-learning-rate", rounded(head_rate / 5), rounded(head_rate * 4), is_logarithmic=True
        ),
        **(epochs if vary_epochs else {}),
        "batch_size": Range("--batch-size", 1, 4, is_whole=True),
        "weight_decay": Range("--weight-decay", 0, 0.1),
        "warm_up_share": Range("--warm-up", 0, 0.2),
        "class_weight_power": Range("--class-weights", 0, 0.6),
        "masking": Range("--masking", 0, 0.2),
    }


def rounded(value: float) -> float:
    """Rounds to three digits, so that the options that are printed are exactly those that were tried."""
    return value if isinstance(value, int) else float(f"{value:.3g}")


class Trial(msgspec.Struct):
    values: dict[str, int | float]
    score: float  # from 0 to 1


@dataclass
class SweepRecord:
    run: str  # a digest of the texts, the other settings and the ranges
    trials: list[Trial] = field(default_factory=list)
    version: int = FORMAT_VERSION

    @property
    def best(self) -> Trial:
        return max(self.trials, key=lambda trial: trial.score)
