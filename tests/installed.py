"""For the tests that need a real tool."""

import os

import pytest


def require(is_present, tool, installer):
    """Skips the test without it, but fails in CI, which must have run `.ci/install-<installer>`."""
    if not is_present:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"needs {tool}; run .ci/install-{installer}")
