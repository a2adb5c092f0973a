"""Finds the data that ships with the package, in a wheel and in an editable install alike."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal


@cache
def shipped(folder: Literal["rules", "metamodel", "trained"]) -> Path:
    return Path(str(files(f"uml_bridge.{folder}")))
