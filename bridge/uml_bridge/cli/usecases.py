"""`uml-bridge usecases`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import counted, say
from uml_bridge.cli.help import READING
from uml_bridge.cli.merging import Yes, confirmation
from uml_bridge.cli.output_options import with_outputs
from uml_bridge.commands.writers import UseCaseWriter

if TYPE_CHECKING:
    from uml_bridge import uml
    from uml_bridge.commands.outputs import Outputs


@with_outputs(UseCaseWriter.formats(), has_flavours=False)
def usecases(
    specs: Annotated[
        list[Path], typer.Argument(metavar="SPEC...", help="Documents, folders, or - for standard input.")
    ],
    outputs: "Outputs",
    section: options.Sections = None,
    id_column: options.IdColumn = None,
    text_column: options.TextColumn = None,
    rules: options.Rules = None,
    system: Annotated[
        str | None, typer.Option(metavar="NAME", help="The name on the system's boundary.", rich_help_panel=READING)
    ] = None,
    overwrite: options.Overwrite = False,
    yes: Yes = False,
) -> None:
    """Turn user stories, requirements and use-case descriptions into a use-case diagram.

    \b
    Example:
      uml-bridge usecases backlog.xlsx -o goals.uml -o goals.png

    With no output named, print each actor's use cases. An output named - goes to standard output.
    """
    options.refuse_sentence(specs)
    from uml_bridge.cli.showing import close_with
    from uml_bridge.commands.usecases import find_use_cases
    from uml_bridge.usecases.output.listing import listing, skipped_lines

    result = find_use_cases(
        specs,
        outputs=outputs,
        rules=rules or (),
        sections=section or (),
        id_column=id_column,
        text_column=text_column,
        system=system,
        overwrite=overwrite,
        confirm=confirmation(yes),
    )
    for line in listing(result.model) if result.piped is None and not result.written else ():
        say(line)
    close_with(result, [*skipped_lines(result.skipped), _counts(result.model)])


def _counts(model: "uml.Element") -> str:
    kinds = Counter(element.eClass.name for element in model.packagedElement)
    return f"{counted(kinds['Actor'], 'actor')}, {counted(kinds['UseCase'], 'use case')}."
