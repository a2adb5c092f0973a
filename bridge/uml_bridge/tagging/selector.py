"""Logistic models that weigh a candidate's evidence. `bridge/benchmarks/fit_selectors.py` fits them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import log, tanh

from uml_bridge.shipped import shipped

Features = dict[str, float]

SELECTORS_FILE = "selectors.json"


@dataclass(frozen=True)
class Selector:
    weights: Mapping[str, float]
    bias: float
    threshold: float

    def probability(self, features: Features) -> float:
        score = self.bias + sum(weight * features[name] for name, weight in self.weights.items())
        return (1 + tanh(score / 2)) / 2


def log_odds(chance: float) -> float:
    """Bounded, since the tagger's certainty is worth no more than about 99 to 1."""
    return log((chance + 0.01) / (1.01 - chance))


@cache
def shipped_selectors() -> dict[str, Selector]:
    content = json.loads((shipped("trained") / SELECTORS_FILE).read_bytes())
    return {name: Selector(**values) for name, values in content.items()}
