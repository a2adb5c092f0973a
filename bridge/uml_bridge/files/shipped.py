"""Finds the data that ships with the package, in a wheel and in an editable install alike."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal


@cache
def shipped(folder: Literal["rules", "metamodel", "trained"]) -> Path:
    return Path(str(files(f"uml_bridge.{folder}")))


def is_shipped(rule_file: Path) -> bool:
    return rule_file.is_relative_to(shipped("rules"))
