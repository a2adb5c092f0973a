"""`uml-bridge sweep`."""

from pathlib import Path
from typing import Annotated

import typer

from uml_bridge.cli import train
from uml_bridge.cli.console import complain, say


def sweep(
    data: train.Data,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the trials and their plot. A run resumes.")],
    trials: Annotated[int, typer.Option(min=1, help="How many, counting those already in DIR.")] = 20,
    encoder: train.Encoder = None,
    layers: train.Layers = None,
    adapt: train.Adapt = False,
    model: train.Base = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, help="The same for every trial. Else it is searched too.")
    ] = None,
    seed: train.Seed = 0,
) -> None:
    """Search for the options with which 'train' scores best."""
    train.require_extra("A sweep", "optuna")
    from uml_bridge.cli.training_view import training_display
    from uml_bridge.corpus.splits import read_split
    from uml_bridge.training.trials import search_space

    start = train.chosen_settings(adapt, model, encoder=encoder, layers=layers, epochs=epochs, seed=seed)
    split, space = read_split(data), search_space(start, vary_epochs=epochs is None)
    from uml_bridge.training import sweep as search

    with training_display(resumes=True) as watch:
        record = search.sweep(split, out, start, space, trials, complain, watch)
    say(f"Wrote {out / search.RECORD} and {out / search.PLOT}")
    say(f"The defaults score {100 * record.trials[0].score:.1f}, and these options {100 * record.best.score:.1f}:")
    say(" ".join(f"{span.option} {record.best.values[name]:g}" for name, span in space.items()))
