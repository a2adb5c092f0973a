"""The training loop: one text a step, seeded, with a checkpoint after every epoch."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path

import torch
from torch import Tensor

from uml_bridge.errors import InputError
from uml_bridge.training.examples import Example
from uml_bridge.training.losses import class_weights, losses
from uml_bridge.training.network import Networks
from uml_bridge.training.precision import WorkingCopy
from uml_bridge.training.settings import Settings

Report = Callable[[str], None]

REPORT_EVERY = 100  # steps


def fit(
    networks: Networks,
    training: list[Example],
    validation: list[Example],
    *,
    settings: Settings,
    mask_id: int,
    checkpoint: Path | None,
    report: Report,
) -> None:
    weights = class_weights(training, settings.class_weight_power)
    optimizer = torch.optim.AdamW(_parameter_groups(networks, settings), betas=(0.9, 0.98), fused=True)
    schedule = _schedule(optimizer, settings.epochs * len(training))
    state = {"networks": networks, "optimizer": optimizer, "schedule": schedule}
    run = {**asdict(settings), "words": sum(len(example.tags) for example in training)}
    torch.set_flush_denormal(True)  # vanishing gradients otherwise slow the processor down
    done = _resume(checkpoint, state, run) if checkpoint else 0
    working = WorkingCopy(networks)
    for epoch in range(done, settings.epochs):
        torch.manual_seed(settings.seed + epoch)
        working.networks.train()
        for example in random.Random(settings.seed + epoch).sample(training, len(training)):
            parts = losses(working.networks, _masked(example, settings.masking, mask_id), weights)
            torch.autograd.backward(list(parts.values()))
            working.hand_over_gradients()
            torch.nn.utils.clip_grad_norm_(networks.parameters(), 2.0, foreach=True)
            optimizer.step()
            schedule.step()
            working.take_over_weights()
            if schedule.last_epoch % REPORT_EVERY == 0:
                report(f"Step {schedule.last_epoch} of {settings.epochs * len(training)}")
        if checkpoint:
            _save(
                checkpoint,
                {"epoch": epoch + 1, "run": run, **{name: part.state_dict() for name, part in state.items()}},
            )
        report(f"Epoch {epoch + 1} of {settings.epochs}{_validation_losses(working.networks, validation, weights)}")


def _masked(example: Example, share: float, mask_id: int) -> Example:
    """Hiding words makes the networks read the sentence, not remember the noun."""

    def hide(ids: Tensor) -> Tensor:
        return ids.masked_fill(torch.rand(len(ids)) < share, mask_id)

    return replace(example, windows=[(hide(ids), firsts) for ids, firsts in example.windows])


def _parameter_groups(networks: Networks, settings: Settings) -> list[dict[str, object]]:
    """New heads learn fast; each encoder layer learns a little slower than the one above it."""
    top = networks.words.encoder.config.num_hidden_layers
    depth_of = dict(networks.depths())
    by_rate: dict[float, list[Tensor]] = {}
    for parameter in networks.parameters():
        depth = depth_of.get(parameter)
        if depth is not None and depth <= min(settings.frozen_layers, top // 4):
            parameter.requires_grad_(False)
        else:
            pretrained_rate = settings.learning_rate * settings.layer_decay ** (top - (depth or 0))
            by_rate.setdefault(settings.head_learning_rate if depth is None else pretrained_rate, []).append(parameter)
    return [{"params": parameters, "lr": rate} for rate, parameters in by_rate.items()]


def _schedule(optimizer: torch.optim.Optimizer, steps: int) -> torch.optim.lr_scheduler.LambdaLR:
    warm_up = max(steps // 20, 1)
    return torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / warm_up, 1 - step / steps))


def _validation_losses(networks: Networks, validation: list[Example], weights: Tensor) -> str:
    networks.eval()
    totals: Counter[str] = Counter()
    with torch.no_grad():
        for example in validation:
            totals.update(losses(networks, example, weights))
    means = ", ".join(f"{name} {total / len(validation):.3f}" for name, total in totals.items())
    return means and f"; validation loss: {means}"


def _save(checkpoint: Path, content: dict[str, object]) -> None:
    partial = checkpoint.with_suffix(".partial")
    torch.save(content, partial)
    partial.replace(checkpoint)


def _resume(checkpoint: Path, state: dict[str, torch.nn.Module], run: dict[str, object]) -> int:
    """Returns the number of epochs already done."""
    if not checkpoint.exists():
        return 0
    saved = torch.load(checkpoint)
    if saved["run"] != run:
        raise InputError(f"{checkpoint} is from a run with other texts or settings.", hint="Delete it to start anew.")
    for name, part in state.items():
        part.load_state_dict(saved[name])
    return int(saved["epoch"])
