"""The files that a run is asked for, and their contents."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from uml_bridge import uml

FileName = str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Outputs:
    xmi: FileName | None = None

    def paths(self) -> list[Path]:
        return [Path(self.xmi)] if self.xmi else []


def rendered(model: uml.Element, outputs: Outputs) -> dict[Path, bytes]:
    from uml_bridge.xmi.writing import uml_file

    return {Path(outputs.xmi): uml_file(model)} if outputs.xmi else {}
