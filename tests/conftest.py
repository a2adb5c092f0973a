import subprocess
import sys
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The third-party material beside the checkout, which is no part of the project."""
    if not SHARED.is_dir():
        pytest.skip("needs the folder ../shared, which is absent")
    return SHARED


@pytest.fixture
def run(tmp_path):
    """Runs the command line as a process in `tmp_path`."""

    def run_command(*arguments, stdin=None):
        command = [sys.executable, "-m", "uml_bridge", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, encoding="utf-8", check=False)

    return run_command
