"""`--events`: a run as lines of JSON, for the plugins. `docs/python.md` describes them."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from uml_bridge import __version__
from uml_bridge.cli.console import one_line
from uml_bridge.cli.help import program_option
from uml_bridge.errors import BridgeError, OutputError

if TYPE_CHECKING:
    from uml_bridge.commands.convert import Imported
    from uml_bridge.commands.outputs import Outputs

PROTOCOL = 1

Events = Annotated[bool, program_option("--events", help="Print progress, changes and the result as lines of JSON.")]


def emit(event: str, **fields: object) -> None:
    """Prints one event as JSON. It is ASCII, so that no console's encoding can harm it."""
    print(json.dumps({"event": event, **fields}), flush=True)


@contextmanager
def event_stream() -> Iterator[Callable[[int, int], None]]:
    """Opens the stream and ends it on an error. Gives the callback for progress."""
    emit("start", protocol=PROTOCOL, version=__version__)
    try:
        yield lambda done, total: emit("progress", done=done, total=total)
    except BridgeError as error:
        emit("error", cause=error.cause, remedy=error.hint)
        raise


def refuse_piping(outputs: "Outputs") -> None:
    if Path("-") in outputs.files().values():
        raise OutputError("--events takes standard output, so no file can go there.", hint="Name a file in place of -.")


def report(result: "Imported", outputs: "Outputs", decisions: Path | None, counts: str, *, is_preview: bool) -> None:
    from uml_bridge import uml
    from uml_bridge.cli.merging import change_lines
    from uml_bridge.commands import preview

    for change, needs in zip(result.changes, preview.prerequisites(result), strict=True):
        emit(
            "change",
            id=change.id,
            action=change.action,
            text=one_line(str(change).removeprefix(change.action)),
            sentence=one_line(change.sentence),
            place=change.place if change.file else "",
            needs=needs,
        )
    for note in result.notes:
        emit("note", message=note)
    for warning in _warnings(result, is_preview=is_preview):
        emit("warning", message=warning)
    files = preview.files_at_stake(result, outputs, decisions) if is_preview else result.written
    totals = change_lines(result.changes, is_preview=False)[-1]
    emit(
        "result",
        summary=totals if result.is_merge else counts,
        files=[str(path.absolute()) for path in files],
        token=result.token,
        quotes=result.has_quotes,
        classes=[top.name for top in result.model.packagedElement if isinstance(top, uml.Class)],
        diagram="" if is_preview else preview.diagram_to_open(result, outputs),
    )


def _warnings(result: "Imported", *, is_preview: bool) -> Iterator[str]:
    if is_preview and result.question:
        yield one_line(result.question)
    elif is_preview and result.needs_confirmation:
        yield "This removes more than a fifth of what its source gave. Check that the text is complete."
    yield from result.warnings
    yield from (f"Left out: {one_line(line)}" for line in result.left_out)
