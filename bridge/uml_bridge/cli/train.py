"""`uml-bridge train`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from uml_bridge.cli.console import complain, say
from uml_bridge.errors import BridgeError, OutputError
from uml_bridge.training.settings import Settings


def train(
    data: Annotated[list[Path], typer.Argument(metavar="DATA...", help="Labelled texts, or folders of them.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The model folder to write. An interrupted run resumes.")],
    encoder: Annotated[str, typer.Option(metavar="NAME", help="A hub name or a folder.")] = Settings.encoder,
    layers: Annotated[
        int, typer.Option(min=0, help="How many of the encoder's layers to keep; 0 for all.")
    ] = Settings.layers,
    epochs: Annotated[int, typer.Option(min=1)] = Settings.epochs,
    seed: int = Settings.seed,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a trained model in DIR.")] = False,
) -> None:
    """Train a tagger for 'convert --model'."""
    if not all(map(find_spec, ("torch", "transformers", "onnx"))):
        raise BridgeError(
            "Training needs the 'train' extra.", hint="In the project's folder, run: pip install '.[train]'"
        )
    from uml_bridge.corpus.splits import read_split
    from uml_bridge.tagging.folder import ModelFolder
    from uml_bridge.training import run

    if ModelFolder(out).manifest.exists() and not overwrite:
        raise OutputError(f"{out} holds a trained model.", hint="Choose another folder, or pass --overwrite.")
    settings = Settings(encoder=encoder, layers=layers, epochs=epochs, seed=seed)
    run.train(read_split(data), ModelFolder(out), settings, complain)
    say(f"Wrote {out}")
