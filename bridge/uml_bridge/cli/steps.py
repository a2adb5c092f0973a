"""`uml-bridge steps`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import progress_bar
from uml_bridge.cli.help import READING
from uml_bridge.cli.merging import Yes, confirmation
from uml_bridge.cli.output_options import with_outputs
from uml_bridge.cli.starting import start_tagger
from uml_bridge.commands.writers import ActivityWriter

if TYPE_CHECKING:
    from uml_bridge.commands.outputs import Outputs


@with_outputs(ActivityWriter.formats(), has_flavours=False)
def steps(
    text: Annotated[Path, typer.Argument(metavar="TEXT", help="A document, or - for standard input.")],
    outputs: "Outputs",
    after: Annotated[
        str | None,
        typer.Option("--next", metavar="STEP", help="Print what can follow the step of this number or name."),
    ] = None,
    section: options.Sections = None,
    text_column: options.TextColumn = None,
    rules: options.Rules = None,
    model: options.ModelDir = None,
    labels: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Take the actions from these labels.", rich_help_panel=READING),
    ] = None,
    overwrite: options.Overwrite = False,
    yes: Yes = False,
) -> None:
    """Turn a how-to text, a process text or use-case descriptions into UML activities.

    \b
    Example:
      uml-bridge steps claim.txt -o claim.uml -o claim.png

    With no output named, print its tree of steps. An output named - goes to standard output.
    """
    options.refuse_sentence([text])
    if labels is None:
        start_tagger(model)
    from uml_bridge.cli.steps_view import print_next, show_steps
    from uml_bridge.commands.steps import find_steps

    if after is not None and outputs.files():
        raise typer.BadParameter(
            "it only prints. Leave out the outputs, or find the same in --json.", param_hint="--next"
        )
    with ExitStack() as reading:
        progress = reading.enter_context(progress_bar("Reading"))
        result = find_steps(
            text,
            outputs=outputs,
            rules=rules or (),
            model=model,
            labels=labels,
            sections=section or (),
            text_column=text_column,
            overwrite=overwrite,
            confirm=confirmation(yes, before_asking=reading.close),
            progress=progress,
        )
    if after is None:
        show_steps(result)
    elif len(result.procedures) > 1:
        raise typer.BadParameter(
            f"the text has {len(result.procedures)} use cases. Choose one with --section.",
            param_hint="--next",
        )
    else:
        print_next(result, result.successors.number_of(after))
