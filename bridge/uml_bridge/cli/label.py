"""`uml-bridge label`."""

import sys
from collections.abc import Callable
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli.console import complain, counted, say, say_as_file
from uml_bridge.cli.events import Events, emit, event_stream
from uml_bridge.cli.options import ReadingOptions
from uml_bridge.cli.output_options import with_options
from uml_bridge.errors import InputError

if TYPE_CHECKING:
    from uml_bridge.commands.label import Labelling
    from uml_bridge.labelling.server import ChatServer

_server_option = partial(typer.Option, rich_help_panel="Asking a server")
_window_option = partial(typer.Option, rich_help_panel="Asking in a chat window")


@with_options("reading", ReadingOptions, without=["decisions", "detail", "model", "labels"])
def label(
    specs: Annotated[list[Path], typer.Argument(metavar="SPEC...", help="Documents, or - for standard input.")],
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FILE", help="The labels file, such as spec.labels. What it covers stays."),
    ] = None,
    url: Annotated[
        str | None,
        _server_option(
            "--url",
            metavar="URL",
            help="The OpenAI-compatible server to send the text to. A key goes in UML_BRIDGE_API_KEY.",
        ),
    ] = None,
    chat_model: Annotated[str | None, _server_option(metavar="NAME", help="The model's name on that server.")] = None,
    timeout: Annotated[float, _server_option(metavar="SECONDS", min=0.1, max=86400, help="For one answer.")] = 600,
    max_tokens: Annotated[int | None, _server_option(metavar="N", min=1, help="The limit for one answer.")] = None,
    prompt: Annotated[bool, _window_option("--prompt", help="Print what to paste into the window.")] = False,
    answer: Annotated[Path | None, _window_option(metavar="FILE", help="Take in the answer that you saved.")] = None,
    part_words: Annotated[int, typer.Option(metavar="N", min=1, help="The most words to ask for at once.")] = 3000,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Start anew, in place of the labels in --out.")
    ] = False,
    *,
    reading: ReadingOptions,
    events: Events = False,
) -> None:
    """Have a chat model label a text, for 'convert --labels'."""
    from uml_bridge.commands.label import Labelling
    from uml_bridge.labelling.server import ChatServer

    with event_stream() if events else nullcontext(_show_progress) as progress:
        _check_way(out, url, chat_model, answer, prompt=prompt, events=events)
        labelling = Labelling(specs, reading.settings(), out, overwrite=overwrite)
        if prompt:
            return _print_prompt(labelling, out, part_words)
        if answer:
            labelling.take_answer(answer, part_words)
        elif url and chat_model:
            _ask(labelling, ChatServer(url, chat_model, timeout=timeout, most_tokens=max_tokens), part_words, progress)
        return _report(labelling, out, events=events)


def _check_way(
    out: Path | None, url: str | None, chat_model: str | None, answer: Path | None, *, prompt: bool, events: bool
) -> None:
    if sum(map(bool, (url, prompt, answer))) != 1:
        raise InputError(
            "Choose one way to get the labels.",
            hint="--url with --chat-model asks a server, --prompt is for a chat window, and --answer takes its reply.",
        )
    if bool(url) != bool(chat_model):
        raise InputError("--url and --chat-model go together.")
    if prompt and events:
        raise InputError("--prompt and --events both take standard output.")
    if not (prompt or out) or str(out) == "-":
        raise InputError("The labels need a file.", hint="Name it as in --out spec.labels.")


def _print_prompt(labelling: "Labelling", out: Path | None, part_words: int) -> None:
    """Prints the prompt for the next part. Without `out` no part can be saved, so it has the whole text."""
    text, parts = labelling.prompt(part_words)
    if not parts:
        complain(f"{out} covers every sentence, so there is nothing to ask.")
        return
    say_as_file((text if out else labelling.prompt(sys.maxsize)[0]).rstrip("\n"))
    if parts > 1:
        complain(
            f"This is the next of {parts} parts." if out else f"This is long. With --out it goes in {parts} parts."
        )
    complain("Paste it into the chat, and save the answer. Then run this with --answer FILE in place of --prompt.")


def _ask(labelling: "Labelling", server: "ChatServer", part_words: int, progress: Callable[[int, int], None]) -> None:
    with closing(server):
        if count := len(labelling.sheet.unlabelled):
            complain(
                f"Sending {counted(count, 'sentence')} of {labelling.sheet.name} to {server.url} ({server.model})."
            )
        labelling.ask(server, part_words, progress)


def _show_progress(done: int, total: int) -> None:
    complain(f"Labelled {done} of {counted(total, 'sentence')}.")


def _report(labelling: "Labelling", out: Path | None, *, events: bool) -> None:
    sheet = labelling.sheet
    counts = f"{counted(len(sheet.labelled.labels), 'label')} on {counted(len(sheet.labels), 'sentence')}"
    summary = f"Wrote {out}: {counts}." if labelling.written else f"{out} is up to date: {counts}."
    if sheet.unlabelled:
        summary += f" {len(sheet.unlabelled)} to go: --prompt with this --out asks for those."
    if events:
        for warning in labelling.warnings:
            emit("warning", message=warning)
        emit("result", summary=summary, files=[str(path.absolute()) for path in labelling.written])
    else:
        for warning in labelling.warnings:
            complain(f"Warning: {warning}")
        say(summary)
