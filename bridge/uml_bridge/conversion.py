"""`convert`: documents in, files out."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from uml_bridge.documents.files import FORMATS, files_of
from uml_bridge.documents.reading import read_documents
from uml_bridge.errors import InputError, nearest
from uml_bridge.extraction import MOST_CLASSES, Extraction, extract, require_classes
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.outputs import FileName, Outputs, Result, write
from uml_bridge.tagging.tagger import Progress, Tagger

if TYPE_CHECKING:
    from uml_bridge.decisions.file import Decisions
    from uml_bridge.diagrams.layout import Diagram

Detail = Literal["brief", "normal", "full"]
CLASSES_BY_DETAIL = {"brief": 20, "normal": MOST_CLASSES, "full": sys.maxsize}


@dataclass(frozen=True)
class Conversion(Result):
    extraction: Extraction


def convert(
    specs: FileName | Sequence[FileName],
    *,
    outputs: Outputs | None = None,
    rules: Sequence[FileName] = (),
    decisions: FileName | None = None,
    sections: Sequence[str] = (),
    id_column: str | None = None,
    text_column: str | None = None,
    detail: Detail = "normal",
    model: FileName | None = None,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Conversion:
    """Reads `specs` as one text and writes `outputs`. Raises BridgeError on bad input, leaving every file as it was."""
    if detail not in CLASSES_BY_DETAIL:
        raise InputError(f"There is no detail '{detail}'.", hint=nearest(detail, CLASSES_BY_DETAIL))
    outputs, paths = outputs or Outputs(), _paths(specs)
    outputs.check(inputs=[*_documents(paths), *_paths(rules), *_paths(decisions or ())], overwrite=overwrite)
    rulebook = load_rulebook(_paths(rules))
    decided, extract_from = _decided(decisions)
    document = read_documents(
        paths, sections=sections, id_column=id_column, text_column=text_column, lexicon=rulebook.lexicon
    )
    tagger = Tagger(Path(model) if model else None)
    extraction = extract_from(document, rulebook, tagger, most_classes=CLASSES_BY_DETAIL[detail], progress=progress)
    require_classes(extraction)
    written, piped = write(extraction.model, outputs, partial(_report, extraction, decided))
    warnings = [*extraction.warnings, *outputs.warnings()]
    return Conversion(extraction.model, written, piped, document.left_out, warnings, extraction)


def _paths(names: FileName | Sequence[FileName]) -> list[Path]:
    return [Path(name) for name in ([names] if isinstance(names, str | PathLike) else names)]


def _documents(paths: list[Path]) -> list[Path]:
    """With those that the folders among them hold."""
    inside = (found.file for found in files_of([path for path in paths if path.is_dir() and str(path) != "-"]))
    return [*paths, *(file.path for file in inside if file.path and file.suffix in FORMATS)]


def _decided(path: FileName | None) -> "tuple[Decisions | None, Callable[..., Extraction]]":
    """The decisions, and the way to extract that follows them."""
    if path is None:
        return None, extract
    from uml_bridge.decisions.applying import extract_with_decisions
    from uml_bridge.decisions.file import read_decisions

    decisions = read_decisions(Path(path))
    return decisions, partial(extract_with_decisions, decisions=decisions)


def _report(extraction: Extraction, decisions: "Decisions | None", diagrams: "list[Diagram]") -> str:
    from uml_bridge.report.page import report_page

    return report_page(extraction, diagrams, decisions)
