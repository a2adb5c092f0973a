"""The training loop: seeded, on a GPU if there is one, and with checkpoints."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

import torch
from torch import Tensor

from uml_bridge.errors import BridgeError
from uml_bridge.training.checkpoints import Checkpoint
from uml_bridge.training.encoders import Learner
from uml_bridge.training.examples import TrainingExample, moved
from uml_bridge.training.losses import class_weights, losses
from uml_bridge.training.network import Networks
from uml_bridge.training.precision import WorkingCopy
from uml_bridge.training.progress import Report, TrainingStep, Watch
from uml_bridge.training.settings import TrainingSettings


class Diverged(BridgeError):
    """The loss is no longer a number."""


@dataclass(frozen=True)
class Stage:
    """Some epochs over some examples, with a schedule of their own."""

    name: str
    examples: list[TrainingExample]
    validation: list[TrainingExample]
    settings: TrainingSettings
    rehearsed: Sequence[TrainingExample] = ()  # `settings.rehearsal` of them join each epoch, in turn


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fit(learner: Learner, stage: Stage, checkpoint: Checkpoint | None, report: Report, watch: Watch) -> None:
    """Trains the learner's networks for one stage, and leaves them on the processor."""
    networks, mask_id, settings, device = learner.networks, learner.mask_id, stage.settings, best_device()
    weights = class_weights(stage.examples, settings.class_weight_power).to(device)
    groups = _parameter_groups(networks.to(device), settings)
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=settings.weight_decay, fused=True)
    epochs = [_batches(stage, epoch) for epoch in range(settings.epochs)]
    steps = sum(map(len, epochs))
    schedule = _schedule(optimizer, steps, settings.warm_up_share)
    state = {"networks": networks, "optimizer": optimizer, "schedule": schedule}
    torch.set_flush_denormal(True)  # vanishing gradients otherwise slow the processor down
    if done := checkpoint.resume(state) if checkpoint else 0:
        report(f"{stage.name}: resuming after step {done} of {steps}.")
    working = WorkingCopy(networks)
    for step in range(done, steps):
        epoch, at = divmod(step, len(epochs[0]))
        if at == 0:
            torch.manual_seed(settings.seed + epoch)
        batch = [moved(_masked(example, settings.masking, mask_id), device) for example in epochs[epoch][at]]
        loss = _learn(working, batch, weights)
        torch.nn.utils.clip_grad_norm_(networks.parameters(), 2.0, foreach=True)
        optimizer.step()
        schedule.step()
        working.take_over_weights()
        if checkpoint and checkpoint.is_due:
            checkpoint.save(step + 1, state)
        watch(TrainingStep(stage.name, step + 1, steps, loss))
        if at + 1 == len(epochs[0]) and stage.validation:
            means = _validation_losses(working.networks, stage.validation, weights)
            report(f"{stage.name}: epoch {epoch + 1} of {settings.epochs}; validation loss: {means}")
    if checkpoint and done < steps:
        checkpoint.save(steps, {"networks": networks})
    networks.zero_grad()
    networks.cpu()


def _batches(stage: Stage, epoch: int) -> list[list[TrainingExample]]:
    size, count = stage.settings.batch_size, stage.settings.rehearsal if stage.rehearsed else 0
    rehearsed = [stage.rehearsed[at % len(stage.rehearsed)] for at in range(epoch * count, (epoch + 1) * count)]
    examples = [*stage.examples, *rehearsed]
    shuffled = random.Random(stage.settings.seed + epoch).sample(examples, len(examples))
    return [shuffled[at * size : (at + 1) * size] for at in range(ceil(len(shuffled) / size))]


def _learn(working: WorkingCopy, batch: list[TrainingExample], weights: Tensor) -> float:
    """Leaves the gradients of the batch's mean loss in the original networks, and returns that loss."""
    working.networks.train()
    mean = 0.0
    for example in batch:
        parts = [part / len(batch) for part in losses(working.networks, example, weights).values()]
        torch.autograd.backward(parts)
        mean += sum(part.item() for part in parts)
    if not mean < float("inf"):
        raise Diverged("Training diverged.", hint="Try a lower learning rate.")
    working.hand_over_gradients()
    return mean


def _masked(example: TrainingExample, share: float, mask_id: int) -> TrainingExample:
    """Hides some subwords, so that the networks read the sentence and do not just remember the noun.

    A third of the texts have none hidden: an encoder that always sees masks can come to need them.
    """
    share *= int(torch.randint(3, ()))

    def hide(ids: Tensor) -> Tensor:
        return ids.masked_fill(torch.rand(len(ids)) < share, mask_id)

    return replace(example, windows=[(hide(ids), firsts) for ids, firsts in example.windows])


def _parameter_groups(networks: Networks, settings: TrainingSettings) -> list[dict[str, object]]:
    """Groups the parameters by learning rate: high for new heads, and lower for each layer down."""
    top = networks.words.encoder.config.num_hidden_layers
    last_frozen = min(settings.frozen_layers, int(top * settings.frozen_share))
    frozen = range(0 if settings.frozen_embeddings else 1, last_frozen + 1)
    depth_of = dict(networks.depths())
    by_rate: dict[float, list[Tensor]] = {}
    for parameter in networks.parameters():
        depth = depth_of.get(parameter)
        parameter.requires_grad_(depth not in frozen)
        if parameter.requires_grad:
            pretrained_rate = settings.learning_rate * settings.layer_decay ** (top - (depth or 0))
            by_rate.setdefault(settings.head_learning_rate if depth is None else pretrained_rate, []).append(parameter)
    return [{"params": parameters, "lr": rate} for rate, parameters in by_rate.items()]


def _schedule(optimizer: torch.optim.Optimizer, steps: int, warm_up_share: float) -> torch.optim.lr_scheduler.LambdaLR:
    warm_up = max(int(steps * warm_up_share), 1)
    return torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / warm_up, 1 - step / steps))


def _validation_losses(networks: Networks, validation: list[TrainingExample], weights: Tensor) -> str:
    networks.eval()
    totals: Counter[str] = Counter()
    with torch.no_grad():
        for example in validation:
            totals.update(losses(networks, moved(example, weights.device), weights))
    return ", ".join(f"{name} {total / len(validation):.3f}" for name, total in totals.items())
