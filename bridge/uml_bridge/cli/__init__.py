"""The command line. Nothing else prints or exits. Commands import their work when they run, to start quickly."""

from uml_bridge.cli.interrupts import catching  # isort: skip - before any import that takes time

import gc
import sys
from collections.abc import Callable
from copy import copy
from typing import Annotated

import typer

from uml_bridge import __version__
from uml_bridge.cli import (
    convert,
    corpus,
    diff,
    evaluate,
    explain,
    export,
    label,
    plugin,
    review,
    rules,
    sources,
    steps,
    train,
    usecases,
)
from uml_bridge.cli.console import complain, flush_output, prepare_streams
from uml_bridge.cli.help import GroupedCommand, GroupedCommands
from uml_bridge.errors import BridgeError

_HELP = """Turn English requirements into UML models, offline.

\b
Example:
  uml-bridge convert spec.docx -o shop.uml -o shop.png
"""
_TEXTS, _MODELS, _MERGES = "From a text", "From a model", "A model's history"
_ADAPTING, _TOOLS = "Adapting it to your texts", "Modelling tools"

app = typer.Typer(
    cls=GroupedCommands,
    help=_HELP,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _add(heading: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(cls=GroupedCommand, rich_help_panel=heading)(command)


_add(_TEXTS, convert.convert, review.review, steps.steps, usecases.usecases, explain.explain, label.label)
_add(_MODELS, export.export, export.describe, diff.diff, export.validate)
_add(_MERGES, sources.sources, sources.retire, sources.restore)
_add(_ADAPTING, catching(train.train), catching(evaluate.evaluate), catching(train.sweep))
app.add_typer(rules.app, name="rules", rich_help_panel=_ADAPTING)
app.add_typer(corpus.app, name="corpus", rich_help_panel=_ADAPTING)
app.add_typer(plugin.app, name="plugin", rich_help_panel=_TOOLS)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"uml-bridge {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def _app_for(arguments: list[str]) -> typer.Typer:
    """With only the command that is asked for, since Typer builds the options of all before it runs one."""
    named = [one for one in app.registered_commands if one.callback and one.callback.__name__ in arguments[:1]]
    if not named:
        return app
    narrowed = copy(app)
    narrowed.registered_commands, narrowed.registered_groups = named, []
    return narrowed


def main() -> None:
    prepare_streams()
    # Importing and modelling make many lasting objects and little garbage; collecting took a sixth of a short run.
    gc.set_threshold(200_000)
    try:
        try:
            _app_for(sys.argv[1:])(prog_name="uml-bridge")
        finally:
            flush_output()
    except (BridgeError, OSError) as error:  # such as a full disk behind standard output
        complain(f"Error: {error}")
        sys.exit(2)
