"""The errors that a user can cause. Each says the cause and, where there is one, the remedy."""

from collections.abc import Iterable


class BridgeError(Exception):
    """Bad input or usage; the command line prints it and exits with 2."""

    def __init__(self, cause: str, *, hint: str = "") -> None:
        super().__init__(f"{cause} {hint}".strip())
        self.cause = cause
        self.hint = hint


class InputError(BridgeError):
    """A document or model cannot be read, or holds nothing to work on."""


class OutputError(BridgeError):
    """A file cannot or must not be written."""


class RuleError(BridgeError):
    """A rule file is broken."""


class LabelError(BridgeError):
    """A labelled text is broken."""


def nearest(name: str, valid: Iterable[str]) -> str:
    """A hint that names the valid choice most like `name`, or else all of them."""
    from difflib import get_close_matches

    choices = sorted(valid)
    if close := get_close_matches(name, choices, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(choices)}." if choices else ""
