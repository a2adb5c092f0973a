"""`uml-bridge steps`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.help import READING
from uml_bridge.cli.merging import MergeOptions, run_import
from uml_bridge.cli.options import ReadingOptions
from uml_bridge.cli.output_options import with_options, with_outputs
from uml_bridge.cli.starting import start_tagger
from uml_bridge.commands.writers import ActivityWriter

if TYPE_CHECKING:
    from uml_bridge.commands.outputs import Outputs
    from uml_bridge.commands.steps import Steps


@with_outputs(ActivityWriter.formats(), has_flavours=False)
@with_options("merge", MergeOptions)
@with_options("reading", ReadingOptions, without=["decisions", "id_column", "detail", "labels"])
def steps(
    text: Annotated[Path, typer.Argument(metavar="TEXT", help="A document, or - for standard input.")],
    outputs: "Outputs",
    merge: MergeOptions,
    after: Annotated[
        str | None,
        typer.Option("--next", metavar="STEP", help="Print what can follow the step of this number or name."),
    ] = None,
    *,
    reading: ReadingOptions,
    labels: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Take the actions from these labels.", rich_help_panel=READING),
    ] = None,
) -> None:
    """Turn a how-to text, a process text or use-case descriptions into UML activities.

    \b
    Example:
      uml-bridge steps claim.txt -o claim.uml -o claim.png

    If the .uml file exists, the text is merged into it and your edits are kept.
    With no output named, print its tree of steps. An output named - goes to standard output.
    """
    if not merge.as_events:
        options.refuse_sentence([text])
    if labels is None:
        start_tagger(reading.model)
    from uml_bridge.cli.steps_view import count_steps, show_steps
    from uml_bridge.commands.steps import find_steps

    if after is not None and outputs.files():
        raise typer.BadParameter(
            "it only prints. Leave out the outputs, or find the same in --json.", param_hint="--next"
        )
    call = partial(find_steps, text, labels=labels, **reading.keywords())
    show = show_steps if after is None else partial(_show_next, step=after)
    run_import(call, outputs, merge, counts=count_steps, show=show)


def _show_next(result: "Steps", step: str) -> None:
    from uml_bridge.cli.steps_view import print_next

    if len(result.procedures) > 1:
        raise typer.BadParameter(
            f"the text has {len(result.procedures)} use cases. Choose one with --section.", param_hint="--next"
        )
    print_next(result, result.successors.number_of(step))
