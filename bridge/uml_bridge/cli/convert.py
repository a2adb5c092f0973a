"""`uml-bridge convert`."""

import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from uml_bridge.cli import events, merging, options
from uml_bridge.cli.console import complain, counted, progress_bar, say
from uml_bridge.cli.help import merging_option, program_option, writing_option
from uml_bridge.cli.output_options import with_outputs
from uml_bridge.cli.starting import start_tagger
from uml_bridge.commands.writers import ConversionWriter
from uml_bridge.errors import BridgeError, InputError

if TYPE_CHECKING:
    from uml_bridge.commands.each import Batch, Turn
    from uml_bridge.commands.outputs import Outputs


@with_outputs(ConversionWriter.formats())
def convert(
    specs: Annotated[
        list[Path], typer.Argument(metavar="SPEC", help="Documents, folders of them, or - for standard input.")
    ],
    outputs: "Outputs",
    each: Annotated[
        bool, writing_option("--each", help="Give each document its own model. Each output then names a folder.")
    ] = False,
    into: merging.Into = None,
    source: merging.SourceName = None,
    dry_run: merging.DryRun = False,
    check: Annotated[
        bool,
        program_option("--check", help="As --dry-run, and exit with 1 if the text has changes that the model lacks."),
    ] = False,
    refresh: Annotated[
        bool, merging_option("--refresh", help="After an upgrade, let unchanged sentences change the model too.")
    ] = False,
    yes: merging.Yes = False,
    decline: Annotated[
        list[str] | None, merging_option(metavar="ID,...", help="Do without these changes, by their ids in --dry-run.")
    ] = None,
    expect: Annotated[
        str | None,
        program_option(metavar="TOKEN", help="Refuse if any file changed since the --dry-run that gave this."),
    ] = None,
    forget: merging.Forget = None,
    overwrite: Annotated[
        bool, writing_option("--overwrite", help="Replace files that exist, and a model in place of merging into it.")
    ] = False,
    decisions: options.DecisionsFile = None,
    sections: options.Sections = None,
    id_column: options.IdColumn = None,
    text_column: options.TextColumn = None,
    detail: options.DetailLevel = None,
    rules: options.Rules = None,
    model: options.ModelDir = None,
    labels: options.LabelsFile = None,
    as_events: events.Events = False,
) -> None:
    """Turn requirements into a class model, or merge them into one.

    \b
    Examples:
      uml-bridge convert spec.docx -o shop.uml -o shop.png
      echo "A customer places orders." | uml-bridge convert -

    If the .uml file exists, the text is merged into it and your edits are kept.
    With no output named, print the model. An output named - goes to standard output.
    """
    if not as_events:
        options.refuse_sentence(specs)
    if labels is None:
        start_tagger(model, is_batch=each)
    shared: dict[str, Any] = {
        "rules": rules or (),
        "decisions": decisions,
        "sections": sections or (),
        "id_column": id_column,
        "text_column": text_column,
        "detail": detail.value if detail else None,
        "model": model,
        "labels": labels,
        "into": into,
        "source": source,
        "refresh": refresh,
        "forget": forget or (),
        "dry_run": dry_run or check,
        "overwrite": overwrite,
    }
    if each:
        for option, given in {"--decline": decline, "--expect": expect, "--events": as_events}.items():
            if given:
                raise InputError(f"{option} is for one model.", hint="Leave out --each, and name one document.")
        _require_checkable(check, outputs, overwrite)
        raise typer.Exit(_convert_each(specs, outputs, shared, check=check, yes=yes))
    from uml_bridge.commands.convert import convert

    with ExitStack() as reading:
        progress = reading.enter_context(events.event_stream() if as_events else progress_bar("Reading"))
        _require_checkable(check, outputs, overwrite)
        if as_events:
            events.refuse_piping(outputs)
        result = convert(
            specs,
            outputs=outputs,
            expect=expect,
            decline=[key.strip() for keys in decline or () for key in keys.split(",")],
            confirm=yes if as_events else merging.confirmation(yes, before_asking=reading.close),
            progress=progress,
            **shared,
        )
        if as_events:
            events.report(result, outputs, decisions, is_preview=dry_run or check)
            raise typer.Exit(check and result.differs)
    merging.show_conversion(result, is_preview=dry_run or check)
    if dry_run and result.differs:
        consent = " --yes" if result.needs_confirmation else ""
        say(f"To apply exactly this, pass --expect {result.token}{consent}")
    raise typer.Exit(check and result.differs)


def _require_checkable(check: bool, outputs: "Outputs", overwrite: bool) -> None:
    if check and (outputs.mergeable is None or overwrite):
        raise InputError(
            "--check compares a text with a Papyrus model.", hint="Name it with --xmi, without --overwrite."
        )


def _convert_each(specs: list[Path], outputs: "Outputs", shared: dict[str, Any], *, check: bool, yes: bool) -> int:
    """Returns the exit status."""
    from uml_bridge.commands.each import convert_each

    show = partial(_show_turn, is_preview=shared["dry_run"])
    batch = convert_each(specs, outputs=outputs, confirm=yes, after_each=show, **shared)
    _show_summary(batch, is_preview=shared["dry_run"])
    return 2 if batch.failed else int(check and bool(batch.differing))


def _show_turn(turn: "Turn", *, is_preview: bool) -> None:
    say(f"[{turn.number}/{turn.total}] {turn.document}")
    if isinstance(turn.result, BridgeError):
        say(f"Failed: {turn.result}")
    else:
        merging.show_conversion(turn.result, is_preview=is_preview, name=f"{turn.document}: ")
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
