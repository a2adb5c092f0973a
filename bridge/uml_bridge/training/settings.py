"""What a training run can be told. The defaults made the shipped model."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Settings:
    encoder: str = "FacebookAI/roberta-base"
    layers: int = 8  # the lowest ones, or 0 for all; more of RoBERTa's would not fit the size limit
    frozen_layers: int = 3  # the lowest ones; they would hardly change, and skipping them saves a sixth of the time
    epochs: int = 8
    learning_rate: float = 1e-4
    layer_decay: float = 0.85
    head_learning_rate: float = 6e-4
    class_weight_power: float = 0.15
    masking: float = 0.06
    seed: int = 0
