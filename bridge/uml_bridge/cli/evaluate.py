"""`uml-bridge evaluate`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli import options, train
from uml_bridge.cli.console import complain, counted, say
from uml_bridge.errors import BridgeError, InputError

if TYPE_CHECKING:
    from uml_bridge.corpus.markup import LabelledText
    from uml_bridge.corpus.splits import Split
    from uml_bridge.evaluating.scoring import Evaluation
    from uml_bridge.evaluating.tables import ScoreTable
    from uml_bridge.matching.rulebook import Rulebook
    from uml_bridge.training.settings import TrainingSettings

JSON_VERSION = 1
_HEADINGS = {"tags": "tag", "relations": "relation", "models": "model element"}


def evaluate(
    context: typer.Context,
    data: Annotated[
        list[Path],
        typer.Argument(
            metavar="DATA...", help="Labelled texts or folders; with --reference, specifications or models."
        ),
    ],
    model: options.ModelDir = None,
    rules: options.Rules = None,
    reference: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The right model, or a folder of them named as the files are.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Score every text, also where a validation.txt names some.")
    ] = False,
    folds: Annotated[
        int | None, typer.Option(min=2, metavar="K", help="Cross-validate: train K times, each without some texts.")
    ] = None,
    adapt: train.Adapt = False,
    encoder: train.Encoder = None,
    layers: train.Layers = None,
    epochs: train.Epochs = None,
    seed: train.Seed = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of the tables.")] = False,
) -> None:
    """Score a tagger and rules against labelled texts or reference models."""
    from uml_bridge.corpus.splits import read_split
    from uml_bridge.evaluating import references, scoring
    from uml_bridge.matching.rulebook import load_rulebook
    from uml_bridge.tagging.tagger import Tagger

    if not folds and (adapt or encoder or layers is not None or epochs):
        raise BridgeError(
            "--adapt, --encoder, --layers and --epochs say how each fold is trained.", hint="Add --folds."
        )
    if folds and reference:
        raise BridgeError("--folds trains, and so needs labelled texts.", hint="Leave out --folds or --reference.")
    rulebook = load_rulebook(rules or ())
    if reference:
        parts = [scoring.evaluate_files(references.with_references(data, reference), Tagger(model), rulebook)]
    elif folds:
        train.require_extra("Cross-validation")
        settings = train.chosen_settings(context)
        parts = _cross_validated(_texts(read_split(data), everything=True), folds, settings, rulebook)
    else:
        parts = [scoring.evaluate(_texts(read_split(data), everything=everything), Tagger(model), rulebook)]
    (_print_json if as_json else _print_tables)(scoring.joined(parts), parts if folds else [])


def _texts(split: "Split", *, everything: bool) -> "list[LabelledText]":
    from uml_bridge.corpus.checker import refuse_faults
    from uml_bridge.corpus.coverage import EVERYTHING

    texts = split.validation if split.validation and not everything else [*split.training, *split.validation]
    if texts is split.validation:
        complain(f"Scoring the texts that validation.txt names, and not the other {len(split.training)}.")
    bare = [text.name for text in texts if not text.labels and text.coverage == EVERYTHING]
    if bare or not any(text.labels for text in texts):
        raise InputError(
            f"{(bare or [texts[0].name])[0]} has no labels.",
            hint="Label it or leave it out. To score a plain text against a model, add --reference.",
        )
    refuse_faults(texts)
    return texts


def _cross_validated(
    texts: "list[LabelledText]", count: int, settings: "TrainingSettings", rulebook: "Rulebook"
) -> "list[Evaluation]":
    from uml_bridge.cli.training_view import training_display
    from uml_bridge.corpus.splits import Split, folds
    from uml_bridge.evaluating import scoring

    splits = folds(texts, count, settings.seed)
    from uml_bridge.training.live import LiveTagger
    from uml_bridge.training.run import trained

    def scored(number: int, split: Split) -> "Evaluation":
        complain(f"Fold {number} of {count}.")
        with training_display() as watch:
            tagger = LiveTagger(trained(Split(split.training), settings, complain, watch))
        return scoring.evaluate(split.validation, tagger, rulebook)

    return [scored(number, split) for number, split in enumerate(splits, 1)]


def _print_tables(whole: "Evaluation", folds: "list[Evaluation]") -> None:

    say(counted(whole.texts, "text") + (f" in {len(folds)} folds" if folds else ""))
    for name, table in whole.tables.items():
        say(f"\n{_HEADINGS[name]:<20}{'precision':>10}{'recall':>8}{'F1':>8}{'support':>9}")
        for label, row in {**table.rows, "weighted average": table.weighted, "macro average": table.macro}.items():
            say(f"{label:<20}{100 * row.precision:>10.1f}{100 * row.recall:>8.1f}{100 * row.f1:>8.1f}{row.support:>9}")
        if folds:
            scores = (f"{100 * fold.tables[name].weighted.f1:.1f}" if name in fold.tables else "-" for fold in folds)
            say(f"weighted F1 by fold: {', '.join(scores)}")


def _print_json(whole: "Evaluation", folds: "list[Evaluation]") -> None:
    def of_table(table: "ScoreTable") -> dict[str, object]:
        rows = {name: asdict(row) for name, row in table.rows.items()}
        return {"rows": rows, "weighted": asdict(table.weighted), "macro": asdict(table.macro)}

    def content(evaluation: "Evaluation") -> dict[str, object]:
        return {"texts": evaluation.texts, **{name: of_table(table) for name, table in evaluation.tables.items()}}

    say(json.dumps({"version": JSON_VERSION, **content(whole), "folds": [*map(content, folds)]}, indent=1))
