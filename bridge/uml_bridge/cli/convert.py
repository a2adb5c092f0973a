"""`uml-bridge convert`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import progress_bar

if TYPE_CHECKING:
    from uml_bridge.outputs import Outputs


@options.with_outputs
def convert(
    specs: Annotated[
        list[Path], typer.Argument(metavar="SPEC", help="Documents, folders of them, or - for standard input.")
    ],
    outputs: "Outputs",
    overwrite: options.Overwrite = False,
    decisions: options.DecisionsFile = None,
    sections: options.Sections = None,
    id_column: options.IdColumn = None,
    text_column: options.TextColumn = None,
    detail: options.DetailLevel = options.Detail.NORMAL,
    rules: options.Rules = None,
    model: options.ModelDir = None,
) -> None:
    """Turn requirements into a class model.

    With no output named, print it. An output named - goes to standard output.
    """
    from uml_bridge import conversion
    from uml_bridge.cli.showing import show

    with progress_bar("Reading") as progress:
        result = conversion.convert(
            specs,
            outputs=outputs,
            rules=rules or (),
            decisions=decisions,
            sections=sections or (),
            id_column=id_column,
            text_column=text_column,
            detail=detail.value,
            model=model,
            overwrite=overwrite,
            progress=progress,
        )
    show(result)
