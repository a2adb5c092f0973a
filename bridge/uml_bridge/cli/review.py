"""`uml-bridge review`."""

import sys
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from uml_bridge.cli import merging, options
from uml_bridge.cli.console import progress_bar, say
from uml_bridge.cli.interrupts import catching
from uml_bridge.cli.options import ReadingOptions
from uml_bridge.cli.output_options import with_options
from uml_bridge.cli.starting import start_tagger


@with_options("reading", ReadingOptions, without=["decisions"])
def review(
    specs: Annotated[list[Path], typer.Argument(metavar="SPEC", help="Documents, or folders of them.")],
    xmi: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The model to save or merge into. Default: NAME-model.uml beside SPEC."),
    ] = None,
    decisions: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Where decisions go. Default: the file that the model remembers, or one beside it."
        ),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page, or only print its address.")] = True,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="Listen here; 0 is any free port.")] = 0,
    into: merging.Into = None,
    source: merging.SourceName = None,
    forget: merging.Forget = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Correct the draft of a class model in your browser, and save it.

    \b
    Example:
      uml-bridge review spec.docx --xmi shop.uml

    Each decision is saved at once. The model is written when you press Save model.
    """
    options.refuse_sentence(specs)
    if reading.labels is None:
        start_tagger(reading.model)
    import webbrowser

    from uml_bridge.review.files import ReviewedFiles
    from uml_bridge.review.server import ReviewServer
    from uml_bridge.review.session import ReviewSession

    settings = reading.settings(decisions=decisions)
    with progress_bar("Reading") as progress:
        files = ReviewedFiles(specs, xmi, settings, into=into, source=source, forget=forget or (), progress=progress)
    session = ReviewSession(files)
    server = ReviewServer(session, port)
    say(f"Review at {server.address}")
    say(f'Decisions are saved in {files.decisions}, and "Save model" writes {files.model}. Ctrl-C ends the review.')
    sys.stdout.flush()
    if browser:  # a browser in the terminal would not return
        Thread(target=webbrowser.open, args=[server.first_address], daemon=True).start()
    catching(server.run)()
    if session.is_model_behind:
        say(f"\n{files.model} lacks the latest changes. Review again, or convert with --decisions {files.decisions}")
