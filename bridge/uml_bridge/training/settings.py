"""What a training run can be told. The defaults made the shipped model."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, kw_only=True)
class Settings:
    encoder: str = "FacebookAI/roberta-base"
    layers: int = 0  # how many of the lowest ones to keep, or 0 for all
    frozen_layers: int = 3  # the lowest ones, at most a quarter; they would hardly change, and cost time
    epochs: int = 5
    learning_rate: float = 8e-5
    layer_decay: float = 0.9
    head_learning_rate: float = 6e-4
    class_weight_power: float = 0.15
    masking: float = 0.1
    seed: int = 0

    def finishing(self) -> "Settings":
        """One gentle pass, after the others."""
        return replace(
            self, epochs=1, learning_rate=self.learning_rate / 8, head_learning_rate=self.head_learning_rate / 8
        )
