"""A model on the terminal."""

from pathlib import Path

from uml_bridge import uml
from uml_bridge.cli.console import say
from uml_bridge.formats.lines import line_of
from uml_bridge.uml.queries import elements, packaged


def print_model(model: uml.Element) -> None:
    for element in elements(model):
        if element.traces:
            say(line_of(element))


def print_summary(model: uml.Element, written: list[Path]) -> None:
    say(f"{len(list(packaged(model, uml.Class)))} classes.")
    for path in written:
        say(f"Wrote {path}")
