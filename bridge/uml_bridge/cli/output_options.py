"""The options that name output files, made from the table of formats."""

import inspect
from collections.abc import Callable, Collection, Sequence
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from uml_bridge.cli.help import writing_option
from uml_bridge.errors import OutputError
from uml_bridge.formats.table import FORMATS, MARKDOWN, Format, formats_named_like

if TYPE_CHECKING:
    from uml_bridge.commands.outputs import Outputs

Command = Callable[..., None]


class Flavour(StrEnum):
    PAPYRUS = "papyrus"
    MODELIO = "modelio"


def with_outputs(formats: Sequence[Format], *, has_flavours: bool = True) -> Callable[[Command], Command]:
    """Gives a command the output options for `formats`, and passes their values in its parameter `outputs`."""
    options = [option for option in _options(formats) if has_flavours or option.name != "flavour"]
    return _gathering("outputs", options, lambda **given: _outputs(formats, given))


def with_options(name: str, group: type, *, without: Collection[str] = ()) -> Callable[[Command], Command]:
    """Gives a command an option for each field of the dataclass `group`, and passes that in its parameter `name`."""
    fields = inspect.signature(group).parameters.values()
    return _gathering(name, [field for field in fields if field.name not in without], group)


def _gathering(
    name: str, options: list[inspect.Parameter], gather: Callable[..., object]
) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        parameters = [
            parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
            for own in inspect.signature(command).parameters.values()
            for parameter in (options if own.name == name else [own])
        ]

        @wraps(command, assigned=("__module__", "__name__", "__doc__"))
        def gathering(**given: Any) -> None:
            gathered = gather(**{option.name: given.pop(option.name) for option in options})
            command(**{name: gathered}, **given)

        # Typer reads a command's options from both of these.
        gathering.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        gathering.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return gathering

    return decorate


def _options(formats: Sequence[Format]) -> list[inspect.Parameter]:
    by_suffix = "Write the format that FILE's suffix stands for. Repeatable."
    quotes = "Put source sentences into the model, not only their places. A model that is merged into remembers it."
    return [
        _option("output", list[Path], by_suffix, "--output", "-o", metavar="FILE", readable=False),
        *(_option(row.name, Path, row.help, metavar=f"F{row.suffixes[0]}", readable=False) for row in formats),
        _option("no_diagram", bool, "With --xmi, write no .notation or .di.", "--no-diagram"),
        _option("flavour", Flavour, "The tool that --xmi is for: Papyrus, unless -o names a .xmi file."),
        _option("quotes", bool, quotes, "--quotes/--no-quotes"),
    ]


def _option(name: str, kind: Any, text: str, *flags: str, **settings: Any) -> inspect.Parameter:
    option = writing_option(*flags, help=text, show_default=False, **settings)
    annotation = Annotated[kind | None, option]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _outputs(formats: Sequence[Format], given: dict[str, Any]) -> "Outputs":
    from uml_bridge.commands.outputs import Outputs

    for path in given.pop("output") or ():
        name = _format_of(path, formats).name
        if given[name] is not None:
            raise OutputError(f"{given[name]} and {path} are both {name} outputs.", hint="Name one, and copy it.")
        given[name] = path
        if path.suffix.lower() == ".xmi" and "flavour" in given:
            given["flavour"] = given["flavour"] or Flavour.MODELIO
    given["flavour"] = str(given.get("flavour") or Flavour.PAPYRUS)
    return Outputs(diagram=not given.pop("no_diagram"), **given)


def _format_of(path: Path, formats: Sequence[Format]) -> Format:
    named = [FORMATS["mermaid"]] if path.suffix.lower() in MARKDOWN else formats_named_like(path)
    if found := next((row for row in named if row in formats), None):
        return found
    suffixes = ", ".join(row.suffixes[0] for row in formats)
    raise OutputError(
        f"The name {path} stands for no format that this command writes.",
        hint=f"End it with one of {suffixes}. For standard output or a folder, name the format, as in --plantuml -.",
    )
