"""`uml-bridge describe`."""

import io
import sys

from uml_bridge.cli import options
from uml_bridge.cli.console import complain, one_line, say


def describe(model: options.ModelArgument) -> None:
    """Write a model as plain English, which people can proofread and 'convert' can read back."""
    from uml_bridge import describing

    description = describing.describe(model)
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # into a file, Windows would write "?" for what its code page lacks
    say(description.text.rstrip("\n"))
    for line in description.left_out:
        complain(f"Left out: {one_line(line)}")
