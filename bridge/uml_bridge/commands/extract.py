"""The one way from documents to a class model that follows the decisions file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, cast

from uml_bridge import __version__
from uml_bridge.commands.settings import Settings
from uml_bridge.commands.source_documents import SourceDocuments, SourceReader
from uml_bridge.concepts.verdicts import NETWORK_FILE
from uml_bridge.decisions.references import decidable, spellings
from uml_bridge.files.shipped import shipped
from uml_bridge.files.text import read_text
from uml_bridge.merging.record.contents import digest
from uml_bridge.merging.revision import Revision
from uml_bridge.modelling.extraction import MOST_CLASSES, Extraction, english_text, extract_tagged, prepare_extraction
from uml_bridge.tagging.tagged import Tagged
from uml_bridge.tagging.tagger import Progress, Tagger, Task

if TYPE_CHECKING:
    from uml_bridge import uml
    from uml_bridge.corpus.markup import LabelledText
    from uml_bridge.decisions.applying import Decided, Decider
    from uml_bridge.decisions.file import Decisions
    from uml_bridge.diagrams.drawing import Diagram
    from uml_bridge.labelling.file import LabelsFile


@dataclass(frozen=True)
class Tags:
    """What a text's words were found to be: by the tagger, by a labels file, or by both."""

    tagged: Tagged | None
    labels: "LabelsFile | None" = None


@dataclass(frozen=True)
class Extracted:
    text: SourceDocuments
    tags: Tags
    extraction: Extraction
    decisions: "Decisions | None"
    labels: "LabelledText | None"  # if the model is the one that they state
    deciding: "Callable[[], Decider]"  # always gives the same one. A run without decisions never loads their code
    rejected: Sequence[str] = ()  # in this run

    @property
    def decider(self) -> "Decider":
        return self.deciding()

    def with_decisions(self, decisions: "Decisions", decided: Extraction | None = None) -> "Extracted":
        """The same text under other decisions, without tagging it again. Pass `decided` if `decider` has made it."""
        text = replace(self.text, settings=replace(self.text.settings, decisions=decisions.path))
        if self.tags.labels is not None:  # accepted words become labels
            return _modelled(text, self.tags, decisions)
        return replace(self, text=text, extraction=decided or self.decider.apply(decisions), decisions=decisions)

    def report(self, diagrams: "list[Diagram]", *, has_model_file: bool = False) -> str:
        from uml_bridge.report.page import report_page

        return report_page(self.extraction, diagrams, self.decisions, has_model_file=has_model_file)

    def revision(self, quotes: bool | None) -> Revision:
        text, model = self.text, self.extraction.model
        revision = revision_of(text, model, quotes)
        references = getattr(self.extraction, "references", None)
        return replace(
            revision,
            setup=revision.setup.union(self._setup()),
            just_rejected=frozenset(digest("reject", name, size=4) for name in self.rejected),
            references=references or {element.id: spellings(element)[0] for element in decidable(model)},
            decided=frozenset(name.rpartition(".")[2] for name in self._decided_names()),
        )

    def _decided_names(self) -> Iterator[str]:
        if self.decisions:
            yield from (name for entry in self.decisions.entries for name in (entry.subject, *entry.values))
            yield from self.decider.changed_names(cast("Decided", self.extraction))

    def _setup(self) -> Iterator[str]:
        settings = self.text.settings
        for entry in self.decisions.entries if self.decisions else ():
            yield digest(entry.kind, entry.subject, *entry.values, size=4)
        if settings.most_classes != MOST_CLASSES:
            yield digest(str(settings.detail), size=4)


def revision_of(text: SourceDocuments, model: "uml.Element", quotes: bool | None) -> Revision:
    """A text and its model of any kind, as a merge takes them."""
    settings = text.settings
    options = settings.stored(text.folder, () if quotes is False else text.remembered)
    if text.package:
        options["package"] = [text.package]
    setup = [read_text(path) for path in text.setting_files() if path != settings.decisions]
    return Revision(
        text.source,
        model,
        text.parts(),
        extractor_version(settings.model),
        options,
        text.left_out,
        setup=frozenset(digest(one, size=4) for one in (*setup, *options["system"])),
        is_whole=any(path.is_dir() for path in text.paths),
        passed_over=text.passed_over(),
        quotes=quotes,
    )


def extract_documents(paths: Sequence[Path], settings: Settings) -> Extracted:
    """Reads and extracts `paths` as one text, for a command that writes no model."""
    text = SourceReader(paths, settings, Path()).new_text(None)
    return Extractor(is_single=True).extract(text)


class Extractor:
    """Loads each tagger once, for all the texts that use it. For a single text, it is let go before the modelling."""

    def __init__(self, progress: Progress | None = None, *, is_single: bool = False) -> None:
        self.tagger: Callable[[Path | None], Tagger] = Tagger if is_single else cache(Tagger)
        self._progress = progress

    def tagging(self, text: SourceDocuments, meanwhile: Task | None = None) -> Callable[[], Tags]:
        """The call that tags `text`, unless its labels cover all of it. It may run on another thread.

        With `meanwhile`, it does that and the first steps of the modelling while it waits for the encoder.
        """
        lexicon = text.rulebook.lexicon
        words = english_text(text.document, lexicon, text.rulebook.grammar)
        labels = None
        if path := text.labels_path:
            from uml_bridge.labelling.file import read_labels
            from uml_bridge.labelling.sheet import Sheet

            labels = read_labels(path, Sheet(text.document.name, words), lexicon)
            if not labels.fit.sheet.unlabelled:
                return partial(Tags, None, labels)
        tagger = self.tagger(text.settings.model)

        def prepare() -> None:
            if meanwhile:
                prepare_extraction(words, text.rulebook)
                extractor_version(text.settings.model)
                meanwhile()

        return lambda: Tags(tagger.tag(words, lexicon, self._progress, prepare, cache=text.window_cache), labels)

    def extract(self, text: SourceDocuments, tags: Tags | None = None, meanwhile: Task = lambda: None) -> Extracted:
        """Builds the model of `text` and applies its decisions. Pass `tags` if `tagging` has run already."""
        decisions = None
        if text.settings.decisions is not None:  # read first, so that a fault in it is reported without waiting
            from uml_bridge.decisions.file import read_decisions

            decisions = read_decisions(text.settings.decisions)
        return _modelled(text, tags or self.tagging(text, meanwhile)(), decisions)


def rejecting(done: Extracted, references: Sequence[str], default_file: Path) -> Extracted:
    """The text's model as if its decisions file rejected `references`. A text without one gets `default_file`."""
    from uml_bridge.decisions.recording import read_or_start, with_rejected

    decisions = with_rejected(done.decisions or read_or_start(default_file), references)
    return replace(done.with_decisions(decisions), rejected=references)


def _modelled(text: SourceDocuments, tags: Tags, decisions: "Decisions | None") -> Extracted:
    extraction, labels = None, None
    most_classes = text.settings.most_classes
    if tags.tagged is not None:
        extraction = extract_tagged(text.document, tags.tagged, text.rulebook, most_classes=most_classes)
    if tags.labels is not None:
        from uml_bridge.commands.labelled_model import labelled_model

        extraction, labels = labelled_model(text, tags.labels, extraction, decisions)
    assert extraction is not None

    @cache
    def decider() -> "Decider":
        from uml_bridge.decisions.applying import Decider

        return Decider(extraction, text.rulebook, most_classes=most_classes, has_facts=labels is None)

    decided = extraction if decisions is None else decider().apply(decisions)
    return Extracted(text, tags, decided, decisions, labels, decider)


@cache
def extractor_version(model: Path | None) -> str:
    """The release, with a digest of the shipped rules, the tagger and the concept network."""
    trained = model or shipped("trained")
    hasher = blake2b(digest_size=4)
    for path in (*sorted(shipped("rules").glob("*.yaml")), *sorted(trained.glob("*.json"))):
        if path.name != "tokenizer.json":
            hasher.update(path.read_bytes().replace(b"\r", b""))  # line ends differ between checkouts
    hasher.update((trained / "links.onnx").read_bytes())  # the small network, which every training changes
    hasher.update((shipped("trained") / NETWORK_FILE).read_bytes())
    return f"{__version__}+{hasher.hexdigest()}"
