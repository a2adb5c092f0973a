"""`uml-bridge diff`, and its marking mode."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import complain, counted, one_line, say

if TYPE_CHECKING:
    from uml_bridge.commands.diff import Marking


def diff(
    first: Annotated[Path, typer.Argument(metavar="MODEL", help="A model, as for export; to mark, the reference.")],
    second: Annotated[Path, typer.Argument(metavar="OTHER", help="Another model, or a folder of students' models.")],
    is_marking: Annotated[
        bool, typer.Option("--mark", help="Score OTHER against MODEL, tolerant of spelling. A folder implies it.")
    ] = False,
    synonyms: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Marking: names to accept, a line each: customer, client.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="F.csv", help="Marking: write the scores here.")] = None,
    feedback: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Marking: write a text for each student into this folder.")
    ] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Compare two models by meaning, or mark students' models.

    A comparison exits with 0 when the class models mean the same and with 1 when they do not.
    """
    if not (is_marking or second.is_dir()):
        if synonyms or csv or feedback:
            raise typer.BadParameter("--synonyms, --csv and --feedback are for marking. Add --mark, or name a folder.")
        raise typer.Exit(_compare(first, second))
    from uml_bridge.commands.diff import mark

    is_piped = csv == Path("-")
    csv = None if is_piped else csv
    result = mark(first, second, synonyms=synonyms, csv=csv, feedback=feedback, overwrite=overwrite)
    _show(result, as_table=is_piped or second.is_dir(), csv=csv, feedback=feedback)


def _compare(first: Path, second: Path) -> int:
    from uml_bridge.commands.diff import diff

    result = diff(first, second)
    for line in (lines := result.lines):
        say(line)
    for line in result.not_compared:
        complain(f"Not compared: {one_line(line)}")
    say(f"{counted(len(lines), 'difference')}." if lines else "The class models mean the same.")
    return int(not result.is_same)


def _show(result: "Marking", *, as_table: bool, csv: Path | None, feedback: Path | None) -> None:
    from uml_bridge.comparing import marks

    if not as_table:
        say(marks.feedback(result.marks[0]).rstrip("\n"))
    elif not csv:
        say(result.csv.rstrip("\n"))
    unread = [one for one in result.marks if one.problem]
    for one in unread:
        complain(f"Warning: {one.student} is not marked: {one.problem}")
    complain(f"Marked {counted(len(result.marks) - len(unread), 'model')}.")
    for path in filter(None, (csv, feedback)):
        complain(f"Wrote {path}")
