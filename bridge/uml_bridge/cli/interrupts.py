"""Importing this makes Ctrl-C end the process at once, which is why the command line imports it first.

A KeyboardInterrupt cannot do that: it waits for Graphviz, becomes an ImportError inside NumPy, and is printed and
dropped inside a finaliser. Nothing is lost by ending abruptly, since `saving` holds Ctrl-C back while it writes.
"""

import signal
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any


def catching(command: Callable[..., None]) -> Callable[..., None]:
    """For a command that has something to tidy or to say, and so wants its KeyboardInterrupt."""

    @wraps(command)
    def run(**options: Any) -> None:
        _replace(signal.SIG_DFL, signal.default_int_handler)
        command(**options)

    return run


def _replace(present: object, handler: Any) -> None:
    """A job that was started with Ctrl-C ignored goes on ignoring it."""
    if signal.getsignal(signal.SIGINT) is present:
        with suppress(ValueError):  # not the main thread
            signal.signal(signal.SIGINT, handler)


_replace(signal.default_int_handler, signal.SIG_DFL)
