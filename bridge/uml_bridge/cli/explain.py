"""`uml-bridge explain`."""

from pathlib import Path
from typing import Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import complain, say
from uml_bridge.cli.starting import start_tagger


def explain(
    spec: Annotated[Path, typer.Argument(metavar="SPEC", help="A document, or - for standard input.")],
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Such as Order, Order.total or 'due date'.")
    ] = None,
    decisions: options.DecisionsFile = None,
    sections: options.Sections = None,
    id_column: options.IdColumn = None,
    text_column: options.TextColumn = None,
    detail: options.DetailLevel = None,
    rules: options.Rules = None,
    model: options.ModelDir = None,
    labels: options.LabelsFile = None,
) -> None:
    """Show the sentence, mentions and rule behind an element, or why there is none."""
    if labels is None:
        start_tagger(model)
    from uml_bridge.commands.explain import explain
    from uml_bridge.commands.extract import extract_documents
    from uml_bridge.commands.settings import Settings

    options.refuse_sentence([spec])
    settings = Settings(
        tuple(rules or ()), decisions, tuple(sections or ()), id_column, tuple(text_column or ()), detail, model, labels
    )
    done = extract_documents([spec], settings)
    for warning in done.extraction.warnings:
        complain(f"Warning: {warning}")
    for explanation in explain(
        done.extraction, name, done.text.rulebook.lexicon, done.decisions, is_labelled=bool(labels)
    ):
        say(explanation.heading)
        for quote in explanation.quotes:
            mentions = (f"{mention.text} ({mention.kind} {mention.confidence:.2f})" for mention in quote.mentions)
            say(f"  {quote.place}: {quote.sentence}")
            say(f"    mentions: {', '.join(mentions) or 'none'}")
            if quote.rule:
                say(f"    rule: {quote.rule}")
        say()
