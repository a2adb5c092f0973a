"""The commands that read one model: `uml-bridge export`, `validate` and `describe`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import complain, counted, one_line, say, say_as_file
from uml_bridge.cli.merging import Yes, confirmation
from uml_bridge.cli.output_options import with_outputs
from uml_bridge.commands.writers import ClassWriter

if TYPE_CHECKING:
    from uml_bridge.commands.outputs import Outputs


@with_outputs(ClassWriter.formats())
def export(
    model: options.ModelArgument, outputs: "Outputs", overwrite: options.Overwrite = False, yes: Yes = False
) -> None:
    """Write an existing model in other formats.

    \b
    Example:
      uml-bridge export shop.uml -o shop.puml -o shop.svg

    With no output named, print it. An output named - goes to standard output.
    """
    from uml_bridge.cli.showing import show
    from uml_bridge.commands.export import export

    show(export(model, outputs=outputs, overwrite=overwrite, confirm=confirmation(yes)))


def validate(model: Annotated[Path, typer.Argument(metavar="MODEL", help="A .uml, .xmi or .ecore file.")]) -> None:
    """List a model's faults. Exits with 1 if it has any."""
    from uml_bridge.commands.export import validate

    faults = validate(model)
    for fault in faults:
        say(f"{model}:{fault.line}: {one_line(str(fault))}")
    say(f"{model} has {counted(len(faults), 'fault')}." if faults else f"{model} is valid.")
    raise typer.Exit(bool(faults))


def describe(model: options.ModelArgument) -> None:
    """Write a model as plain English, which people can proofread and 'convert' can read back."""
    from uml_bridge.commands.export import describe

    description = describe(model)
    say_as_file(description.text.rstrip("\n"))
    for line in description.left_out:
        complain(f"Left out: {one_line(line)}")
