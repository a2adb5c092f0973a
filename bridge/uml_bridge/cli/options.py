"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Rules = Annotated[
    list[Path] | None,
    typer.Option(
        "--rules", metavar="PATH", help="A rule file or folder that adds, overrides or disables rules. Repeatable."
    ),
]
ModelDir = Annotated[
    Path | None,
    typer.Option("--model", metavar="DIR", help="A folder that 'train' wrote, in place of the shipped tagger."),
]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace files that exist.")]
