"""A model's history: `uml-bridge sources`, `retire` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from uml_bridge.cli.console import counted, say
from uml_bridge.cli.merging import DryRun, Yes, change_lines, confirmation

Model = Annotated[Path, typer.Argument(metavar="MODEL", help="A .uml file that 'convert' wrote or merged into.")]


def sources(model: Model) -> None:
    """List the texts that a model came from, with the options that it remembers for each."""
    from uml_bridge.commands import project_files

    found = project_files.sources(model)
    for source in found:
        say(f"{source.name}: {counted(source.elements, 'element')} from {counted(source.sentences, 'sentence')}")
        say(f"    read from {', '.join(source.files) or 'pasted text'} by uml-bridge {source.extractor}")
        for option, values in source.options.items():
            say("    " + " ".join(f"--{option} {value}" for value in values))
    if any(source.quotes for source in found):
        say("The model quotes its texts. To take the sentences out, convert one of them with --no-quotes.")
    if not found:
        say(f"No text has been imported into {model}.")


def retire(
    model: Model,
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="Its name, as 'sources' lists it.")],
    dry_run: DryRun = False,
    yes: Yes = False,
) -> None:
    """Take a text out of a model, with those of its elements that nothing else keeps."""
    from uml_bridge.commands import project_files

    changes = project_files.retire(model, source, dry_run=dry_run, confirm=confirmation(yes))
    for line in change_lines(changes, is_preview=dry_run):
        say(line)
    if not dry_run:
        say(f"Retired {source}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A model, or another file that uml-bridge replaced.")],
    backup: Annotated[int | None, typer.Option(metavar="N", help="An earlier backup, in place of the last.")] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the backups, and restore nothing.")] = False,
    yes: Yes = False,
) -> None:
    """Undo the last change to a model and its diagrams. What is there now becomes a backup too."""
    from uml_bridge.commands import project_files

    if listing:
        lines = [
            f"{found.number}: as it was before {found.made:%Y-%m-%d %H:%M:%S}" for found in project_files.backups(file)
        ]
        say("\n".join(lines) or f"There is no backup of {file}.")
        return
    restored = project_files.restore(file, backup=backup, confirm=confirmation(yes))
    lines = [f"{'Restored' if path.exists() else 'Removed'} {path}" for path in restored]
    say("\n".join(lines) or f"{file} is already as that backup has it.")
