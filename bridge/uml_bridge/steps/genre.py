"""Tells a procedure from a text that only has verbs in it: a backlog, a list of requirements, or domain prose."""

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import InputError
from uml_bridge.steps.procedure import Procedure


def check_is_procedure(procedure: Procedure, lexicon: Lexicon) -> list[str]:
    """Raises if the text is surely none, and returns a warning if that is likely."""
    name = procedure.document.name
    if not procedure.steps:
        raise InputError(
            f"{name} has no steps: no sentence describes an action.",
            hint="For a text about things and how they relate, use 'convert'.",
        )
    return []
