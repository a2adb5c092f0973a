"""`uml-bridge convert`."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import complain, counted, say
from uml_bridge.cli.help import writing_option
from uml_bridge.cli.merging import MergeOptions, run_import, show_import
from uml_bridge.cli.options import ReadingOptions
from uml_bridge.cli.output_options import with_options, with_outputs
from uml_bridge.cli.starting import start_tagger
from uml_bridge.commands.writers import ConversionWriter
from uml_bridge.errors import BridgeError, InputError

if TYPE_CHECKING:
    from uml_bridge.commands.each import Batch, Turn
    from uml_bridge.commands.outputs import Outputs


@with_outputs(ConversionWriter.formats())
@with_options("merge", MergeOptions)
@with_options("reading", ReadingOptions)
def convert(
    specs: Annotated[
        list[Path], typer.Argument(metavar="SPEC", help="Documents, folders of them, or - for standard input.")
    ],
    outputs: "Outputs",
    merge: MergeOptions,
    each: Annotated[
        bool, writing_option("--each", help="Give each document its own model. Each output then names a folder.")
    ] = False,
    *,
    reading: ReadingOptions,
) -> None:
    """Turn requirements into a class model, or merge them into one.

    \b
    Examples:
      uml-bridge convert spec.docx -o shop.uml -o shop.png
      echo "A customer places orders." | uml-bridge convert -

    If the .uml file exists, the text is merged into it and your edits are kept.
    With no output named, print the model. An output named - goes to standard output.
    """
    if not merge.as_events:
        options.refuse_sentence(specs)
    if reading.labels is None:
        start_tagger(reading.model, is_batch=each)
    if each:
        for_one = {"--decline": merge.decline, "--expect": merge.expect, "--events": merge.as_events}
        for option, given in for_one.items():
            if given:
                raise InputError(f"{option} is for one model.", hint="Leave out --each, and name one document.")
        merge.require_checkable(outputs)
        raise typer.Exit(_convert_each(specs, outputs, reading.keywords(), merge))
    from uml_bridge.cli.showing import counts, show
    from uml_bridge.commands.convert import convert

    call = partial(convert, specs, **reading.keywords())
    run_import(call, outputs, merge, counts=lambda result: counts(result.model), show=show, decisions=reading.decisions)


def _convert_each(specs: list[Path], outputs: "Outputs", shared: dict[str, Any], merge: MergeOptions) -> int:
    """Returns the exit status."""
    from uml_bridge.commands.each import convert_each

    show = partial(_show_turn, is_preview=merge.is_preview)
    batch = convert_each(specs, outputs=outputs, confirm=merge.yes, after_each=show, **shared, **merge.keywords())
    _show_summary(batch, is_preview=merge.is_preview)
    return 2 if batch.failed else int(merge.check and bool(batch.differing))


def _show_turn(turn: "Turn", *, is_preview: bool) -> None:
    from uml_bridge.cli.showing import show

    say(f"[{turn.number}/{turn.total}] {turn.document}")
    if isinstance(turn.result, BridgeError):
        say(f"Failed: {turn.result}")
    else:
        name = f"{turn.document}: "
        show_import(turn.result, partial(show, name=name), is_preview=is_preview, name=name)
    say()
    sys.stdout.flush()


def _show_summary(batch: "Batch", *, is_preview: bool) -> None:
    """Prints the totals, and repeats the errors on standard error, where they are easy to find."""
    for line in batch.left_out:
        say(f"Left out: {line}")
    sys.stdout.flush()
    for document, error in batch.failed.items():
        complain(f"Error: {document}: {error}")
    good, differing = len(batch.written), len(batch.differing)
    numbers = {"with changes": differing, "up to date": good - differing} if is_preview else {"converted": good}
    parts = (f"{number} {what}" for what, number in {**numbers, "failed": len(batch.failed)}.items())
    say(f"{counted(good + len(batch.failed), 'document')}: {', '.join(parts)}.")
