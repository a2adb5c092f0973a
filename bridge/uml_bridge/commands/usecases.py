"""`usecases`: stories, requirements and use-case descriptions in, a use-case model's files out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from uml_bridge.commands.outputs import FileName, Outputs, Result, write_files
from uml_bridge.commands.settings import Settings
from uml_bridge.commands.writers import UseCaseWriter
from uml_bridge.documents.files import with_their_documents
from uml_bridge.documents.reading import read_documents
from uml_bridge.errors import OutputError
from uml_bridge.merging.overwrite_check import Confirm
from uml_bridge.usecases.model import Skipped, require_use_cases, use_case_model
from uml_bridge.usecases.reading import read_backlog
from uml_bridge.usecases.rules import load_use_case_rules


@dataclass(frozen=True)
class UseCases(Result):
    skipped: list[Skipped]


def find_use_cases(
    specs: FileName | Sequence[FileName],
    *,
    outputs: Outputs | None = None,
    rules: Sequence[FileName] = (),
    sections: Sequence[str] = (),
    id_column: str | None = None,
    text_column: str | Sequence[str] | None = None,
    system: str | None = None,
    overwrite: bool = False,
    confirm: Confirm = False,
) -> UseCases:
    """Reads `specs` and writes `outputs`. Raises BridgeError on bad input, leaving every file as it was."""
    outputs = outputs or Outputs()
    UseCaseWriter.require_formats(outputs)
    if outputs.flavour != "papyrus":
        raise OutputError("Use cases have no Modelio flavour.")
    paths = [Path(spec) for spec in specs] if isinstance(specs, list | tuple) else [Path(str(specs))]
    inputs = [*with_their_documents(paths), *Settings(rules=tuple(map(Path, rules))).files()]
    outputs.check(inputs=inputs, overwrite=overwrite)
    rulebook = load_use_case_rules(map(Path, rules))
    document = read_documents(
        paths,
        sections=sections,
        id_column=id_column,
        text_column=text_column,
        lexicon=rulebook.lexicon,
        with_descriptions=True,
    )
    backlog = read_backlog(document, rulebook)
    found = use_case_model(backlog, system)
    require_use_cases(found, backlog)
    outputs.check(inputs=inputs, overwrite=overwrite)  # another run may have made them meanwhile
    written, piped = write_files(UseCaseWriter(found.model, outputs, found.skipped).files(), outputs, confirm)
    warnings = [*found.warnings, *outputs.warnings(inputs)]
    return UseCases(found.model, written, piped, document.left_out, warnings, found.skipped)
