"""A merge on the terminal: its changes, and the question before anything is discarded."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli.console import complain, one_line, printable, say
from uml_bridge.cli.help import merging_option

if TYPE_CHECKING:
    from uml_bridge.commands.convert import Conversion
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


def show_conversion(result: "Conversion", *, is_preview: bool, name: str = "") -> None:
    from uml_bridge.cli.showing import show

    for note in result.notes:
        (say if result.piped is None else complain)(one_line(note))
    if is_preview and result.question:
        say(result.question.rstrip())
    is_listed = result.is_merge or is_preview
    show(result, change_lines(result.changes, is_preview=is_preview) if is_listed else None, name=name)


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
