"""A merge on the terminal: its options, its changes, and the question before anything is discarded."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from uml_bridge.cli import events
from uml_bridge.cli.console import complain, one_line, printable, progress_bar, say
from uml_bridge.cli.help import merging_option, program_option, writing_option
from uml_bridge.errors import InputError

if TYPE_CHECKING:
    from uml_bridge.commands.convert import Imported
    from uml_bridge.commands.outputs import Outputs
    from uml_bridge.merging.changes import Change
    from uml_bridge.merging.overwrite_check import Confirm

DryRun = Annotated[bool, merging_option("--dry-run", help="List the changes, and write nothing.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Agree to a large removal, and to discarding edits.")]
Into = Annotated[
    str | None, merging_option(metavar="PACKAGE", help="Where new elements go: a qualified name (A::B) or an xmi:id.")
]
SourceName = Annotated[
    str | None, merging_option(metavar="NAME", help="The source that this text is, or is a revision of.")
]
Forget = Annotated[
    list[str] | None, merging_option(metavar="OPTION", help="Drop an option that the model remembers. Repeatable.")
]

Done = TypeVar("Done", bound="Imported")

_MOST_LISTED = 30  # of the additions, after the fact
_LONGEST_QUOTE = 160
_TOTALS = {
    "add": "added",
    "rename": "renamed",
    "change": "changed",
    "remove": "removed",
    "conflict": "in conflict (the model's value stays)",
    "keep": "kept though no longer in the text",
    "skip": "skipped",
}


@dataclass(frozen=True)
class MergeOptions:
    """The options of every command that merges a text into a model. See `output_options.with_options`."""

    into: Into = None
    source: SourceName = None
    dry_run: DryRun = False
    check: Annotated[
        bool,
        program_option("--check", help="As --dry-run, and exit with 1 if the text has changes that the model lacks."),
    ] = False
    refresh: Annotated[
        bool, merging_option("--refresh", help="After an upgrade, let unchanged sentences change the model too.")
    ] = False
    yes: Yes = False
    decline: Annotated[
        list[str] | None, merging_option(metavar="ID,...", help="Do without these changes, by their ids in --dry-run.")
    ] = None
    expect: Annotated[
        str | None,
        program_option(metavar="TOKEN", help="Refuse if any file changed since the --dry-run that gave this."),
    ] = None
    forget: Forget = None
    overwrite: Annotated[
        bool, writing_option("--overwrite", help="Replace files that exist, and a model in place of merging into it.")
    ] = False
    as_events: events.Events = False

    @property
    def is_preview(self) -> bool:
        return self.dry_run or self.check

    def keywords(self) -> dict[str, Any]:
        """The keywords for the command's function that also hold for a batch."""
        shared = {name: getattr(self, name) for name in ("into", "source", "refresh", "overwrite")}
        return {**shared, "forget": self.forget or (), "dry_run": self.is_preview}

    def require_checkable(self, outputs: "Outputs") -> None:
        if self.check and (outputs.mergeable is None or self.overwrite):
            raise InputError(
                "--check compares a text with a Papyrus model.", hint="Name it with --xmi, without --overwrite."
            )


def run_import(
    call: Callable[..., Done],
    outputs: "Outputs",
    options: MergeOptions,
    *,
    counts: Callable[[Done], str],
    show: Callable[[Done], None],
    decisions: Path | None = None,
) -> None:
    """Runs a command's function, tells of it in events or on the terminal, and exits. `show` is for a new model."""
    is_preview = options.is_preview
    with ExitStack() as reading:
        progress = reading.enter_context(events.event_stream() if options.as_events else progress_bar("Reading"))
        options.require_checkable(outputs)
        if options.as_events:
            events.refuse_piping(outputs)
        result = call(
            outputs=outputs,
            expect=options.expect,
            decline=[key.strip() for keys in options.decline or () for key in keys.split(",")],
            confirm=options.yes if options.as_events else confirmation(options.yes, before_asking=reading.close),
            progress=progress,
            **options.keywords(),
        )
        if options.as_events:
            events.report(result, outputs, decisions, counts(result), is_preview=is_preview)
            raise typer.Exit(options.check and result.differs)
    show_import(result, show, is_preview=is_preview)
    if options.dry_run and result.differs:
        consent = " --yes" if result.needs_confirmation else ""
        say(f"To apply exactly this, pass --expect {result.token}{consent}")
    raise typer.Exit(options.check and result.differs)


def confirmation(yes: bool, *, before_asking: Callable[[], None] = lambda: None) -> "Confirm":
    """Consent for a run: given by --yes, or asked for if there is a terminal."""

    def ask(question: str, changes: "list[Change]") -> bool:
        before_asking()
        if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
            return False
        for change in (change for change in changes if change.action == "remove"):
            say(one_line(str(change)))
        return typer.confirm(printable(question + ("" if question.endswith("\n") else " ") + "Go ahead?"))

    return yes or ask


def show_import(result: Done, show_new: Callable[[Done], None], *, is_preview: bool, name: str = "") -> None:
    from uml_bridge.cli.showing import close_with

    for note in result.notes:
        (say if result.piped is None else complain)(one_line(note))
    if is_preview and result.question:
        say(result.question.rstrip())
    if result.is_merge or is_preview:
        close_with(result, change_lines(result.changes, is_preview=is_preview), name=name)
    else:
        show_new(result)


def change_lines(changes: "Sequence[Change]", *, is_preview: bool) -> list[str]:
    additions = [change for change in changes if change.action == "add"]
    unlisted = set() if is_preview else set(additions[_MOST_LISTED:])
    lines = []
    for change in (change for change in changes if change not in unlisted):
        lines.append(one_line(str(change)) + (f"  [{change.id}]" if is_preview and change.id else ""))
        if change.file and (is_preview or change.action in ("conflict", "skip")):
            sentence = one_line(change.sentence)
            quote = sentence if len(sentence) <= _LONGEST_QUOTE else f"{sentence[:_LONGEST_QUOTE]}..."
            lines.append(f"    {change.place}: {quote}" if quote else f"    {change.place}")
    if unlisted:
        lines.append(f"... and {len(unlisted)} more additions")
    return [*lines, _totals(changes, is_preview)]


def _totals(changes: "Sequence[Change]", is_preview: bool) -> str:
    numbers: Counter[str] = Counter(change.action for change in changes)
    totals = ", ".join(f"{numbers[action]} {word}" for action, word in _TOTALS.items() if numbers[action])
    return f"{'Dry run: ' if is_preview else ''}{totals}." if totals else "No changes."
