"""`uml-bridge convert`."""

from pathlib import Path
from typing import Annotated

import typer

from uml_bridge.cli.console import complain, progress_bar
from uml_bridge.cli.options import ModelDir, Overwrite, Rules


def convert(
    specs: Annotated[list[Path], typer.Argument(metavar="SPEC...", help="Documents, or - for standard input.")],
    xmi: Annotated[Path | None, typer.Option(metavar="F.uml", help="Write the model for Papyrus.")] = None,
    rules: Rules = None,
    model: ModelDir = None,
    overwrite: Overwrite = False,
) -> None:
    """Turn requirements into a class model. With no output named, print it."""
    from uml_bridge import conversion
    from uml_bridge.cli.showing import print_model, print_summary
    from uml_bridge.outputs import Outputs

    with progress_bar("Reading") as progress:
        result = conversion.convert(
            specs, outputs=Outputs(xmi=xmi), rules=rules or (), model=model, overwrite=overwrite, progress=progress
        )
    if not result.written:
        print_model(result.extraction.model)
    for warning in result.extraction.warnings:
        complain(f"Warning: {warning}")
    print_summary(result.extraction.model, result.written)
