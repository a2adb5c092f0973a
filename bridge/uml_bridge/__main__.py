"""The command line as a process of its own."""

import atexit
import os
import sys
from contextlib import suppress


def run() -> None:
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # first, so that it runs after what any library registers
    from uml_bridge.cli import main

    try:
        main()
    except SystemExit as end:
        statuses += [end.code] if isinstance(end.code, int) else []
        raise


def _leave(statuses: list[int]) -> None:
    """The system takes the memory back at once, where Python would free it object by object."""
    with suppress(AttributeError, OSError, ValueError):  # a stream is gone, which Python reports in its own way
        sys.stdout.flush()
        sys.stderr.flush()
        for status in statuses:
            os._exit(status)


if __name__ == "__main__":
    run()
