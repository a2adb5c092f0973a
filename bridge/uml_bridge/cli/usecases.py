"""`uml-bridge usecases`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import counted, say
from uml_bridge.cli.help import READING
from uml_bridge.cli.merging import MergeOptions, run_import
from uml_bridge.cli.options import ReadingOptions
from uml_bridge.cli.output_options import with_options, with_outputs
from uml_bridge.commands.writers import UseCaseWriter

if TYPE_CHECKING:
    from uml_bridge.commands.outputs import Outputs
    from uml_bridge.commands.usecases import UseCases


@with_outputs(UseCaseWriter.formats(), has_flavours=False)
@with_options("merge", MergeOptions)
@with_options("reading", ReadingOptions, without=["decisions", "detail", "model", "labels"])
def usecases(
    specs: Annotated[
        list[Path], typer.Argument(metavar="SPEC...", help="Documents, folders, or - for standard input.")
    ],
    outputs: "Outputs",
    merge: MergeOptions,
    reading: ReadingOptions,
    system: Annotated[
        str | None, typer.Option(metavar="NAME", help="The name on the system's boundary.", rich_help_panel=READING)
    ] = None,
) -> None:
    """Turn user stories, requirements and use-case descriptions into a use-case diagram.

    \b
    Example:
      uml-bridge usecases backlog.xlsx -o goals.uml -o goals.png

    If the .uml file exists, the text is merged into it and your edits are kept.
    With no output named, print each actor's use cases. An output named - goes to standard output.
    """
    if not merge.as_events:
        options.refuse_sentence(specs)
    from uml_bridge.commands.usecases import find_use_cases

    def call(progress: object, **keywords: Any) -> "UseCases":  # no tagger runs, so there is no progress to show
        return find_use_cases(specs, system=system, **reading.keywords(), **keywords)

    run_import(call, outputs, merge, counts=_counts, show=_show)


def _show(result: "UseCases") -> None:
    from uml_bridge.cli.showing import close_with
    from uml_bridge.usecases.output.listing import listing, skipped_lines

    for line in listing(result.model) if result.piped is None and not result.written else ():
        say(line)
    close_with(result, [*skipped_lines(result.skipped), _counts(result)])


def _counts(result: "UseCases") -> str:
    kinds = Counter(element.eClass.name for element in result.model.packagedElement)
    return f"{counted(kinds['Actor'], 'actor')}, {counted(kinds['UseCase'], 'use case')}."
