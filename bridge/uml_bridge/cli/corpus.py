"""`uml-bridge corpus`."""

from pathlib import Path
from typing import Annotated

import typer

from uml_bridge.cli.console import say
from uml_bridge.cli.prefill import prefill

app = typer.Typer(help="Work with labelled texts.", no_args_is_help=True)
app.command()(prefill)


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(metavar="DATA...", help="Labelled texts, or folders of them.")],
    doubts: Annotated[bool, typer.Option("--doubts", help="Also list what is often a slip but can be right.")] = False,
) -> None:
    """Check labelled texts. Exits with 1 if one has a fault."""
    from uml_bridge.corpus import checker
    from uml_bridge.corpus.splits import read_split

    split = read_split(paths)
    texts = [*split.training, *split.validation]
    faults = [fault for text in texts for fault in checker.faults(text)]
    for line in (*faults, *(doubt for text in texts if doubts for doubt in checker.doubts(text))):
        say(line)
    words = sum(len(text.text.split()) for text in texts)
    say(f"{len(texts)} texts ({len(split.validation)} for validation), {words} words, {len(faults)} faults.")
    raise typer.Exit(bool(faults))
