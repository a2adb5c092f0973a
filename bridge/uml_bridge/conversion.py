"""`convert`: documents in, files out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from uml_bridge.documents.reading import read_documents
from uml_bridge.extraction import Extraction, extract, require_classes
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.outputs import FileName, Outputs, rendered
from uml_bridge.saving import refuse_to_replace, save
from uml_bridge.tagging.tagger import Progress, Tagger


@dataclass(frozen=True)
class Conversion:
    extraction: Extraction
    written: list[Path]


def convert(
    specs: Sequence[FileName],
    *,
    outputs: Outputs | None = None,
    rules: Sequence[FileName] = (),
    model: FileName | None = None,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Conversion:
    """Reads `specs` as one text and writes `outputs`. Raises BridgeError on bad input, leaving every file as it was."""
    outputs = outputs or Outputs()
    inputs = [Path(spec) for spec in specs]
    if not overwrite:
        refuse_to_replace(outputs.paths(), inputs=inputs)
    rulebook = load_rulebook(map(Path, rules))
    document = read_documents(inputs)
    extraction = extract(document, rulebook, Tagger(Path(model) if model else None), progress=progress)
    require_classes(extraction)
    files = rendered(extraction.model, outputs)
    save(files)
    return Conversion(extraction, list(files))
