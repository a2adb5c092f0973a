"""Help with its options and commands under headings. Typer does this only with rich, which is slow to import."""

from collections import defaultdict
from functools import partial
from typing import Any

from typer import Option
from typer.core import TyperCommand, TyperGroup

READING = "Reading the text"
WRITING = "Outputs"
MERGING = "Merging into a model that exists"
PROGRAMS = "For scripts and plugins"

# As `typer.Option`, under one of those headings.
reading_option = partial(Option, rich_help_panel=READING)
writing_option = partial(Option, rich_help_panel=WRITING)
merging_option = partial(Option, rich_help_panel=MERGING)
program_option = partial(Option, rich_help_panel=PROGRAMS)


class GroupedCommand(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {
            heading: [] for heading in ("Arguments", WRITING, READING, MERGING, PROGRAMS)
        }
        for parameter in self.get_params(ctx):
            if row := parameter.get_help_record(ctx):
                default = "Arguments" if parameter.param_type_name == "argument" else "Options"
                sections.setdefault(getattr(parameter, "rich_help_panel", None) or default, []).append(row)
        _write(sections, formatter)


class GroupedCommands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        sections = defaultdict(list)
        for name, command in self.commands.items():
            heading = getattr(command, "rich_help_panel", None) or "Commands"
            sections[heading].append((name, command.get_short_help_str(limit=200)))
        _write(sections, formatter)


def _write(sections: dict[str, list[tuple[str, str]]], formatter: Any) -> None:
    for heading, rows in sections.items():
        if rows:
            with formatter.section(heading):
                formatter.write_dl(rows)
