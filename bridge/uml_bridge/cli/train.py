"""`uml-bridge train` and `uml-bridge sweep`."""

from dataclasses import fields, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from uml_bridge.cli.console import complain, say
from uml_bridge.errors import BridgeError, OutputError
from uml_bridge.training.settings import TrainingSettings, adapting

_ADAPTING = adapting(Path())


def _setting(name: str, explanation: str, *flags: str, **limits: Any) -> Any:
    """An option that is None when left out, since its default depends on --adapt."""
    usual, adapted = getattr(TrainingSettings, name), getattr(_ADAPTING, name)
    default = f"{usual}" if usual == adapted else f"{usual}; {adapted} with --adapt"
    return typer.Option(*flags, help=f"{explanation} [default: {default}]", **limits)


Data = Annotated[list[Path], typer.Argument(metavar="DATA...", help="Labelled texts, or folders of them.")]
Encoder = Annotated[
    str | None, _setting("encoder", "A BERT, DistilBERT, RoBERTa or ModernBERT hub name or folder.", metavar="NAME")
]
Layers = Annotated[int | None, _setting("layers", "How many of the encoder's layers to keep; 0 for all.", min=0)]
Adapt = Annotated[bool, typer.Option("--adapt", help="Teach the shipped model these texts too, keeping the rest.")]
Base = Annotated[Path | None, typer.Option(metavar="DIR", help="With --adapt: the trained model to start from.")]
Epochs = Annotated[
    int | None, _setting("epochs", "Passes over the texts; half as many follow to finish a new model.", min=1)
]
Seed = Annotated[int, typer.Option(min=0, max=2**31, help="The same seed gives the same model.")]


def train(
    context: typer.Context,  # `chosen_settings` reads the options from it, by their names
    data: Data,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The model folder to write. An interrupted run resumes.")],
    encoder: Encoder = None,
    layers: Layers = None,
    width: Annotated[
        int | None,
        typer.Option(min=1, help=f"Feed-forward neurons to keep in a layer. [default: {TrainingSettings.width}]"),
    ] = None,
    adapt: Adapt = False,
    model: Base = None,
    epochs: Epochs = None,
    batch_size: Annotated[int | None, _setting("batch_size", "Texts in a step.", min=1)] = None,
    learning_rate: Annotated[float | None, _setting("learning_rate", "Of the top layer.", min=0, max=1)] = None,
    head_learning_rate: Annotated[float | None, _setting("head_learning_rate", "Of the heads.", min=0, max=1)] = None,
    layer_decay: Annotated[
        float | None, _setting("layer_decay", "A layer's rate, as a share of the next one's.", min=0, max=1)
    ] = None,
    weight_decay: Annotated[float | None, _setting("weight_decay", "AdamW's.", min=0, max=1)] = None,
    warm_up_share: Annotated[
        float | None, _setting("warm_up_share", "As a share of the steps.", "--warm-up", min=0, max=1)
    ] = None,
    frozen_layers: Annotated[
        int | None, typer.Option(min=0, help="How many of the lowest layers stay as they are. [default: by depth]")
    ] = None,
    class_weight_power: Annotated[
        float | None,
        _setting(
            "class_weight_power", "Weight of rare tags: 0 for none, 1 to balance.", "--class-weights", min=0, max=1
        ),
    ] = None,
    masking: Annotated[float | None, _setting("masking", "The share of subwords hidden.", min=0, max=0.9)] = None,
    remove_stop_words: Annotated[
        bool, typer.Option("--remove-stop-words", help="Take the labels off articles, prepositions, pronouns and such.")
    ] = False,
    fill_gaps: Annotated[
        bool, typer.Option(help="Learn from the shipped model what the files do not label, such as links.")
    ] = True,
    seed: Seed = TrainingSettings.seed,
    rebuild: Annotated[
        bool, typer.Option("--rebuild", help="Make all that ships from the project's corpus, the concept network too.")
    ] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a trained model in DIR.")] = False,
) -> None:
    """Train a tagger for 'convert --model'."""
    require_extra("Training")
    from uml_bridge.cli.training_view import training_display
    from uml_bridge.corpus.splits import read_split
    from uml_bridge.tagging.folder import ModelFolder

    settings = chosen_settings(context)
    if rebuild and adapt:
        raise BridgeError("--rebuild starts from a pretrained encoder.", hint="Leave out --adapt.")
    folder = ModelFolder(out)
    if not overwrite and any(file.exists() for file in (folder.manifest, folder.tokenizer, folder.words)):
        raise OutputError(f"{out} holds a trained model.", hint="Choose another folder, or pass --overwrite.")
    split = read_split(data)
    from uml_bridge.training import rebuilding, run

    with training_display(resumes=True) as watch:
        (rebuilding.rebuild if rebuild else run.train)(split, folder, settings, complain, watch)
    say(f"Wrote {out}")


def require_extra(activity: str, *more: str) -> None:
    if not all(map(find_spec, ("torch", "transformers", "onnx", *more))):
        raise BridgeError(
            f"{activity} needs the 'train' extra.", hint="In the project's folder, run: pip install '.[train]'"
        )


def chosen_settings(context: typer.Context) -> TrainingSettings:
    """The defaults for a new or an adapted model. Each option that was given replaces the setting of its name."""
    from uml_bridge.files.shipped import shipped
    from uml_bridge.tagging.folder import ModelFolder

    names, model = {field.name for field in fields(TrainingSettings)}, context.params["model"]
    given = {name: value for name, value in context.params.items() if name in names and value is not None}
    if "frozen_layers" in given:
        given["frozen_share"] = 1.0
    if not given.pop("adapt"):
        if model:
            raise BridgeError("--model names the model to adapt.", hint="Add --adapt.")
        return replace(TrainingSettings(), **given)
    if given.keys() & {"encoder", "layers", "width"} or not given.get("fill_gaps", True):
        raise BridgeError(
            "An adapted model keeps its encoder and what it knows.",
            hint="Leave out --encoder, --layers, --width and --no-fill-gaps, or else --adapt.",
        )
    base = ModelFolder(Path(model or shipped("trained")))
    base.read_manifest()
    return replace(adapting(base.path), **given)


def sweep(
    context: typer.Context,
    data: Data,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the trials and their plot. A run resumes.")],
    trials: Annotated[int, typer.Option(min=1, help="How many, counting those already in DIR.")] = 20,
    encoder: Encoder = None,
    layers: Layers = None,
    adapt: Adapt = False,
    model: Base = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, help="The same for every trial. Else it is searched too.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Search for the options with which 'train' scores best."""
    require_extra("A sweep", "optuna")
    from uml_bridge.cli.training_view import training_display
    from uml_bridge.corpus.splits import read_split
    from uml_bridge.training.trials import search_space

    start = chosen_settings(context)
    split, space = read_split(data), search_space(start, vary_epochs=epochs is None)
    from uml_bridge.training import sweep as search

    with training_display(resumes=True) as watch:
        record = search.sweep(split, out, start, space, trials, complain, watch)
    say(f"Wrote {out / search.RECORD} and {out / search.PLOT}")
    say(f"The defaults score {100 * record.trials[0].score:.1f}, and these options {100 * record.best.score:.1f}:")
    say(" ".join(f"{span.option} {record.best.values[name]:g}" for name, span in space.items()))
