"""Turns English requirements into UML models.

import uml_bridge
result = uml_bridge.convert(["spec.txt"], outputs=uml_bridge.Outputs(xmi="shop.uml"))
uml_bridge.export("shop.uml", outputs=uml_bridge.Outputs(plantuml="shop.puml"))
faults = uml_bridge.validate("shop.uml")
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from uml_bridge.errors import BridgeError

if TYPE_CHECKING:
    from uml_bridge.commands.convert import Conversion, convert
    from uml_bridge.commands.diff import Diff, Marking, diff, mark
    from uml_bridge.commands.each import Batch, Turn, convert_each
    from uml_bridge.commands.export import Description, describe, export, validate
    from uml_bridge.commands.outputs import Outputs, Result
    from uml_bridge.commands.project_files import backups, restore, retire, sources
    from uml_bridge.commands.steps import find_steps
    from uml_bridge.commands.usecases import find_use_cases
    from uml_bridge.merging.changes import Change
    from uml_bridge.xmi.validation import Fault

__version__ = "0.1.0"

# Else importing ONNX Runtime stores a device id and starts to report to its makers, before any call can stop it.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__all__ = [
    "Batch",
    "BridgeError",
    "Change",
    "Conversion",
    "Description",
    "Diff",
    "Fault",
    "Marking",
    "Outputs",
    "Result",
    "Turn",
    "backups",
    "convert",
    "convert_each",
    "describe",
    "diff",
    "export",
    "find_steps",
    "find_use_cases",
    "mark",
    "restore",
    "retire",
    "sources",
    "validate",
]

# Imported on first use, so that `--help` and the light commands start at once.
_HOMES = {
    "commands.convert": ("Conversion", "convert"),
    "commands.diff": ("Diff", "Marking", "diff", "mark"),
    "commands.each": ("Batch", "Turn", "convert_each"),
    "commands.export": ("Description", "describe", "export", "validate"),
    "commands.outputs": ("Outputs", "Result"),
    "commands.project_files": ("backups", "restore", "retire", "sources"),
    "commands.steps": ("find_steps",),
    "commands.usecases": ("find_use_cases",),
    "merging.changes": ("Change",),
    "xmi.validation": ("Fault",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"uml_bridge.{module}"), name)
    raise AttributeError(f"module 'uml_bridge' has no attribute '{name}'")
