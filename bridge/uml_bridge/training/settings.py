"""What a training run can be told. The defaults made the first stage of the shipped model."""

from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class TrainingSettings:
    encoder: str = "FacebookAI/roberta-base"
    layers: int = 0  # how many of the lowest ones to keep, or 0 for all
    frozen_layers: int = 3  # the lowest ones; they would hardly change, and cost time
    frozen_share: float = 0.25  # of the layers, at most, are frozen
    frozen_embeddings: bool = True
    epochs: int = 3
    batch_size: int = 2  # texts
    learning_rate: float = 1e-4
    layer_decay: float = 0.9
    head_learning_rate: float = 8e-4
    weight_decay: float = 0.01
    warm_up_share: float = 0.05  # of the steps
    class_weight_power: float = 0.15
    masking: float = 0.1
    remove_stop_words: bool = False
    fill_gaps: bool = True  # what a text does not label is taught as the shipped or adapted model predicts it
    finish_on_excerpts: bool = True  # narrow the encoder, then go on with the texts and an excerpt of each
    width: int = 1664  # neurons left in each feed-forward block of a BERT or RoBERTa
    adapt: str = ""  # a model folder to start from, in place of `encoder`
    rehearsal: int = 0  # sample texts in each epoch on which the adapted model must answer as before
    seed: int = 0

    def finishing(self) -> "TrainingSettings":
        """The settings of the last stage, which is shorter and has lower learning rates."""
        return replace(
            self,
            epochs=ceil(self.epochs / 2),
            batch_size=2 * self.batch_size,
            learning_rate=self.learning_rate * 0.6,
            head_learning_rate=self.head_learning_rate * 0.4,
        )


def adapting(folder: Path) -> TrainingSettings:
    """The defaults for teaching a trained model a few more texts."""
    return TrainingSettings(
        adapt=str(folder),
        frozen_layers=99,
        frozen_share=0.5,
        batch_size=1,
        epochs=8,
        learning_rate=1e-4,
        head_learning_rate=2e-4,
        finish_on_excerpts=False,
        rehearsal=10,
    )


def second_stage(folder: Path) -> TrainingSettings:
    """The defaults for teaching a trained model a whole further corpus."""
    return replace(adapting(folder), frozen_layers=3, epochs=3, batch_size=3, head_learning_rate=4e-4, rehearsal=0)
