"""Arguments and options that several commands share."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated, Any

import typer

from uml_bridge.cli.help import reading_option
from uml_bridge.errors import InputError

if TYPE_CHECKING:
    from uml_bridge.commands.settings import Settings

_FILE_SUFFIX = re.compile(r"\.\w+")
_FEWEST_WORDS = 3


class Detail(StrEnum):
    BRIEF = "brief"
    NORMAL = "normal"
    FULL = "full"


Rules = Annotated[
    list[Path] | None,
    reading_option(
        "--rules", metavar="PATH", help="A rule file or folder that adds, overrides or disables rules. Repeatable."
    ),
]
ModelDir = Annotated[
    Path | None,
    reading_option("--model", metavar="DIR", help="A folder that 'train' wrote, in place of the shipped tagger."),
]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace files that exist.")]
ModelArgument = Annotated[
    Path,
    typer.Argument(metavar="MODEL", help="A .uml or .ecore file, or a tool's XMI, PlantUML, Mermaid, draw.io or .mdj."),
]


@dataclass(frozen=True)
class ReadingOptions:
    """The options that decide what a text yields. See `output_options.with_options`."""

    decisions: Annotated[
        Path | None, reading_option("--decisions", metavar="FILE", help="Apply the decisions that a review has made.")
    ] = None
    sections: Annotated[
        list[str] | None,
        reading_option("--section", metavar="NAME", help="Read only this section, by its number or title. Repeatable."),
    ] = None
    id_column: Annotated[
        str | None,
        reading_option("--id-column", metavar="NAME", help="The column with the ids, in a list of requirements."),
    ] = None
    text_column: Annotated[
        list[str] | None,
        reading_option(
            "--text-column", metavar="NAME", help="Read only this column of a list of requirements. Repeatable."
        ),
    ] = None
    detail: Annotated[
        Detail | None,
        reading_option("--detail", help="Keep the 20 most central classes, 60 of them (the default), or all."),
    ] = None
    rules: Rules = None
    model: ModelDir = None
    labels: Annotated[
        Path | None,
        reading_option(
            "--labels",
            metavar="PATH",
            help="Take the model from these labels, in place of the tagger. "
            "A folder has NAME.labels for each document.",
        ),
    ] = None

    def keywords(self) -> dict[str, Any]:
        """The options that were given, as keywords for the command's function."""
        given = vars(self) | {"detail": self.detail and self.detail.value}
        return {name: value for name, value in given.items() if value is not None}

    def settings(self, **fixed: Any) -> "Settings":
        from uml_bridge.commands.settings import given_settings

        return given_settings(**self.keywords(), **fixed)


def refuse_sentence(specs: Sequence[Path]) -> None:
    """Raises if the user has typed the text itself, with or without quotes, in place of a file's name."""
    if any(os.path.lexists(spec) or str(spec) == "-" or _FILE_SUFFIX.fullmatch(spec.suffix) for spec in specs):
        return
    text = " ".join(map(str, specs))
    if len(text.split()) >= _FEWEST_WORDS:
        raise InputError(
            f'There is no file "{shorten(text, 60, placeholder="...")}".',
            hint='If that is the text itself, pipe it in and name - as the file: echo "..." | uml-bridge convert -',
        )
