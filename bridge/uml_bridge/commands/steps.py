"""`steps`: a how-to text, a process text or use cases in, the files of their activities out."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

from uml_bridge.commands.behaviour import Behaviour, import_behaviour
from uml_bridge.commands.convert import Imported, Request
from uml_bridge.commands.outputs import FileName, Outputs
from uml_bridge.commands.settings import Settings, given_settings
from uml_bridge.commands.source_documents import SourceDocuments, TextReader
from uml_bridge.commands.writers import ActivityWriter
from uml_bridge.documents.blocks import Document
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text
from uml_bridge.errors import InputError, OutputError
from uml_bridge.matching.rulebook import Rulebook, load_rulebook
from uml_bridge.merging.overwrite_check import Confirm
from uml_bridge.modelling.extraction import english_text
from uml_bridge.steps.activity import activity_model
from uml_bridge.steps.genre import check_is_procedure
from uml_bridge.steps.merging.kind import ActivityKind, reading_of
from uml_bridge.steps.merging.moving import Describes
from uml_bridge.steps.merging.steady_tagger import SteadyTagger, count_differences
from uml_bridge.steps.procedure import Procedure, procedure_of
from uml_bridge.steps.reading import read_procedure
from uml_bridge.steps.successors import Successors
from uml_bridge.steps.use_cases.procedures import use_case_procedures
from uml_bridge.tagging.mentions import Mention
from uml_bridge.tagging.tagger import Progress, Tagger
from uml_bridge.uml.names import model_name_key


@dataclass(frozen=True)
class Steps(Imported):
    procedures: list[Procedure]  # one for each use case, or else one for the whole text

    @property
    def procedure(self) -> Procedure:
        """The first procedure."""
        return self.procedures[0]

    @cached_property
    def successors(self) -> Successors:
        """What can follow each step of the first procedure."""
        return Successors(self.procedure, self.model.packagedElement[0])


def find_steps(
    text: FileName,
    *,
    outputs: Outputs | None = None,
    rules: Sequence[FileName] = (),
    model: FileName | None = None,
    labels: FileName | None = None,
    sections: Sequence[str] = (),
    text_column: str | Sequence[str] | None = None,
    into: str | None = None,
    source: str | None = None,
    refresh: bool = False,
    forget: Collection[str] = (),
    dry_run: bool = False,
    expect: str | None = None,
    decline: Collection[str] = (),
    confirm: Confirm = False,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Steps:
    """Reads the document `text` and writes `outputs`. Raises BridgeError on bad input, leaving every file as it was.

    A model that exists is merged into, with the options from `into` to `overwrite` as for `convert`.
    """
    outputs, found = outputs or Outputs(), list[Procedure]()
    ActivityWriter.require_formats(outputs)
    if outputs.flavour != "papyrus":
        raise OutputError("An activity has no Modelio flavour.")

    def build(read: SourceDocuments) -> Behaviour:
        def read_with(tagger: SteadyTagger) -> tuple[list[Procedure], list[str]]:
            return procedures_in(read.documents[0], read.rulebook, lambda: tagger, read.labels_path, progress)

        steady = SteadyTagger(partial(Tagger, read.settings.model), {} if refresh else _recorded_taggings(read))
        procedures, remarks = read_with(steady)
        found.extend(procedures)
        built = activity_model(procedures)
        readings = {one.id: reading_of(own) for one, own in zip(built.packagedElement, procedures, strict=True)}
        held = 0
        if steady.has_held:
            with suppress(InputError):  # then a refresh will name the cause
                held = count_differences(built, activity_model(read_with(steady.released())[0]))
        kind, writer = ActivityKind(_describing(read)), ActivityWriter(built, outputs, procedures)
        return Behaviour(read, kind, writer, remarks, readings, steady.taggings, held)

    given = given_settings(rules, sections=sections, text_column=text_column, model=model, labels=labels)
    request = Request(given, into, source, refresh, forget, dry_run, confirm, overwrite, expect, decline)
    reader = TextReader(ActivityKind.name, cache(partial(load_rulebook, with_operators=True)), _documents)
    return Steps(**vars(import_behaviour([Path(text)], outputs, request, reader, build)), procedures=found)


def _documents(paths: Sequence[Path], settings: Settings, lexicon: Lexicon) -> list[Document]:
    return [read_procedure(paths[0], lexicon, settings.section, settings.text_column)]


def _recorded_taggings(read: SourceDocuments) -> dict[str, Sequence[str]]:
    known = None if read.has_another_tagger else read.record.sources.get(read.source)
    return {key: seen.taggings for key, seen in known.sentences.items()} if known else {}


def _describing(read: SourceDocuments) -> Describes:
    """Tells a use case that was moved from another source's file from one that was copied."""

    @cache
    def names_in(source: str) -> set[str] | None:
        """None where that cannot be known."""
        known, lexicon = read.record.sources[source], read.rulebook.lexicon
        if not all(known.files.values()):
            return None
        files = [file for path in known.files.values() for file in read.files_at(path, read.paths[0])]
        try:
            documents = [read_procedure(file, lexicon, (), known.options.get("text-column")) for file in files]
        except InputError:
            return None
        return {model_name_key(one.name) for document in documents for one in document.descriptions}

    return lambda source, name: (names := names_in(source.name)) is None or model_name_key(name) in names


def procedures_in(
    document: Document,
    rulebook: Rulebook,
    tagger: Callable[[], Tagger | SteadyTagger] = Tagger,
    labels: Path | None = None,
    progress: Progress | None = None,
) -> tuple[list[Procedure], list[str]]:
    """The procedures of a document from `read_procedure`, and the warnings. Raises if it has none."""
    lexicon = rulebook.lexicon
    words = english_text(document, lexicon)

    def tag() -> list[Mention]:
        return tagger().tag_steps(words, lexicon, progress)

    mentions, labelled, remarks = _labelled(labels, document, words, lexicon, tag) if labels else (tag(), (), [])
    if document.descriptions:
        procedures = use_case_procedures(document, words, mentions, rulebook, labelled)
    else:
        procedures = [procedure_of(document, words, mentions, rulebook)]
        remarks = [*remarks, *check_is_procedure(procedures[0], lexicon)]
    return procedures, [*remarks, *(warning for procedure in procedures for warning in procedure.warnings)]


def _labelled(
    path: Path, document: Document, words: Text, lexicon: Lexicon, tag: Callable[[], list[Mention]]
) -> tuple[list[Mention], Collection[int], list[str]]:
    """The mentions in a labels file and the tagger's for the rest, the sentences that it covers, and the warnings."""
    from uml_bridge.corpus.targets import labelled_mentions
    from uml_bridge.labelling.file import read_labels
    from uml_bridge.labelling.sheet import Sheet

    labels = read_labels(path, Sheet(document.name, words), lexicon, of_steps=True)
    sheet = labels.fit.sheet
    mentions = labelled_mentions(sheet.labelled, words, lexicon)
    if not sheet.unlabelled:
        return mentions, sheet.labels, labels.warnings
    mentions += [mention for mention in tag() if mention.sentence not in sheet.labels]
    return sorted(mentions, key=lambda mention: mention.first), sheet.labels, [labels.uncovered(document)]
