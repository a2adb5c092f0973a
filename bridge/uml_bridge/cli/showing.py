"""How a run ends on the terminal: the model if no file took it, then warnings, counts and the files written."""

import sys
from collections import Counter

from uml_bridge import uml
from uml_bridge.cli.console import complain, counted, one_line, say
from uml_bridge.commands.outputs import Result
from uml_bridge.uml.queries import elements

_NOUNS = {
    "Class": "class",
    "AssociationClass": "class",
    "Interface": "interface",
    "Enumeration": "enumeration",
    "DataType": "data type",
    "Property": "attribute",
    "Operation": "operation",
    "Association": "association",
    "Generalization": "generalization",
    "InterfaceRealization": "realization",
}


def show(result: Result, *, name: str = "") -> None:
    """Prints a result. `name` goes before each warning."""
    if result.piped is None and not result.written:
        from uml_bridge.cli.model_view import print_model  # rich is slow to import

        print_model(result.model)
    close_with(result, [counts(result.model)], name=name)


def close_with(result: Result, summary: list[str], *, name: str = "") -> None:
    """Writes what was piped, then the warnings, what was left out, `summary` and the files written."""
    if result.piped is not None:
        sys.stdout.buffer.write(result.piped)
    sys.stdout.flush()
    for warning in result.warnings:
        complain(f"Warning: {name}{warning}")
    tell = say if result.piped is None else complain
    for line in result.left_out:
        tell(f"Left out: {one_line(line)}")
    for line in (*summary, *(f"Wrote {path}" for path in result.written)):
        tell(line)


def counts(model: uml.Element) -> str:
    """Such as "3 classes, 5 attributes, 2 associations; 1 multiplicity assumed."."""
    own = [element for element in elements(model) if not getattr(element, "href", None)]
    ends = [element for element in own if getattr(element, "association", None) is not None]
    numbers = Counter(_NOUNS.get(element.eClass.name) for element in own)
    numbers["attribute"] -= len(ends)
    numbers["association"] += sum(isinstance(element, uml.AssociationClass) for element in own)
    parts = [
        counted(numbers[noun], noun) for noun in dict.fromkeys(_NOUNS.values()) if numbers[noun] or noun == "class"
    ]
    assumed = sum(end.isAssumed for end in ends)
    return (
        ", ".join(parts) + (f"; {counted(assumed, 'multiplicity', 'multiplicities')} assumed" if assumed else "") + "."
    )
