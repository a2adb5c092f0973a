"""`usecases`: stories, requirements and use-case descriptions in, a use-case model's files out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, partial

from uml_bridge.commands.behaviour import Behaviour, import_behaviour
from uml_bridge.commands.convert import Imported, Request
from uml_bridge.commands.outputs import FileName, Outputs
from uml_bridge.commands.settings import given_settings, paths_of
from uml_bridge.commands.source_documents import SourceDocuments, TextReader, each_document
from uml_bridge.commands.writers import UseCaseWriter
from uml_bridge.errors import OutputError
from uml_bridge.merging.overwrite_check import Confirm
from uml_bridge.usecases.merging import UseCaseKind
from uml_bridge.usecases.model import Skipped, require_use_cases, use_case_model
from uml_bridge.usecases.reading import read_backlog
from uml_bridge.usecases.rules import load_use_case_rules


@dataclass(frozen=True)
class UseCases(Imported):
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
    into: str | None = None,
    source: str | None = None,
    refresh: bool = False,
    forget: Collection[str] = (),
    dry_run: bool = False,
    expect: str | None = None,
    decline: Collection[str] = (),
    confirm: Confirm = False,
    overwrite: bool = False,
) -> UseCases:
    """Reads `specs` and writes `outputs`. Raises BridgeError on bad input, leaving every file as it was.

    A model that exists is merged into, with the options from `into` on as for `convert`.
    """
    outputs, kind, skipped = outputs or Outputs(), UseCaseKind(), list[Skipped]()
    UseCaseWriter.require_formats(outputs)
    if outputs.flavour != "papyrus":
        raise OutputError("Use cases have no Modelio flavour.")

    def build(text: SourceDocuments) -> Behaviour:
        backlog = read_backlog(text.document, text.rulebook)
        found = use_case_model(backlog, text.settings.system)
        require_use_cases(found, backlog)
        skipped.extend(found.skipped)
        return Behaviour(text, kind, UseCaseWriter(found.model, outputs, found.skipped), found.warnings)

    given = given_settings(rules, sections=sections, id_column=id_column, text_column=text_column, system=system)
    request = Request(given, into, source, refresh, forget, dry_run, confirm, overwrite, expect, decline)
    reader = TextReader(kind.name, cache(load_use_case_rules), partial(each_document, with_descriptions=True))
    return UseCases(**vars(import_behaviour(paths_of(specs), outputs, request, reader, build)), skipped=skipped)
