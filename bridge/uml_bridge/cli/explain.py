"""`uml-bridge explain`."""

from pathlib import Path
from typing import Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import complain, say
from uml_bridge.cli.options import ReadingOptions
from uml_bridge.cli.output_options import with_options
from uml_bridge.cli.starting import start_tagger


@with_options("reading", ReadingOptions)
def explain(
    spec: Annotated[Path, typer.Argument(metavar="SPEC", help="A document, or - for standard input.")],
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Such as Order, Order.total or 'due date'.")
    ] = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Show the sentence, mentions and rule behind an element, or why there is none."""
    if reading.labels is None:
        start_tagger(reading.model)
    from uml_bridge.commands.explain import explain
    from uml_bridge.commands.extract import extract_documents

    options.refuse_sentence([spec])
    done = extract_documents([spec], reading.settings())
    for warning in done.extraction.warnings:
        complain(f"Warning: {warning}")
    lexicon = done.text.rulebook.lexicon
    for explanation in explain(done.extraction, name, lexicon, done.decisions, is_labelled=bool(reading.labels)):
        say(explanation.heading)
        for quote in explanation.quotes:
            mentions = (f"{mention.text} ({mention.kind} {mention.confidence:.2f})" for mention in quote.mentions)
            say(f"  {quote.place}: {quote.sentence}")
            say(f"    mentions: {', '.join(mentions) or 'none'}")
            if quote.rule:
                say(f"    rule: {quote.rule}")
        say()
