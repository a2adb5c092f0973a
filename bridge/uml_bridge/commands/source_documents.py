"""Reads the documents of a run, and sorts them into the sources of the model that they are to go into."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path, PureWindowsPath

from uml_bridge.commands.settings import Settings, is_in_project, relative
from uml_bridge.documents.blocks import Block, Document, joined
from uml_bridge.documents.files import SAVE_AS, files_of, is_folder, is_stream
from uml_bridge.documents.reading import name_of, read_each
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import sentence_texts
from uml_bridge.errors import InputError
from uml_bridge.files.saving.interrupts import uninterrupted
from uml_bridge.matching.rulebook import Rulebook, load_rulebook
from uml_bridge.merging.identity.sources import are_versions, recognise
from uml_bridge.merging.project import Project
from uml_bridge.merging.record.contents import CLASS_MODEL, Record, Source, digest
from uml_bridge.merging.revision import Part
from uml_bridge.merging.sentences.contexts import occurrences
from uml_bridge.tagging.window_cache import WindowCache

Rulebooks = Callable[[tuple[Path, ...]], Rulebook]

_COUNTS = re.compile(r"\([^()]*\)$|\d+|s\b")
_UNREADABLE = re.compile(r"without text, scanned|no column of sentences|hidden by a filter")  # in a line of `left_out`


@dataclass(frozen=True)
class TextReader:
    """How one of the commands that write a model reads its rules and its documents."""

    kind: str  # the command's name
    rulebooks: Rulebooks
    documents: Callable[[Sequence[Path], Settings, Lexicon], list[Document]]


def each_document(
    paths: Sequence[Path], settings: Settings, lexicon: Lexicon, *, with_descriptions: bool = False
) -> list[Document]:
    return read_each(
        paths,
        sections=settings.section,
        id_column=settings.id_column,
        text_column=settings.text_column,
        lexicon=lexicon,
        with_descriptions=with_descriptions,
    )


@dataclass
class SourceDocuments:
    """The documents of one source."""

    paths: Sequence[Path]
    settings: Settings
    rulebook: Rulebook
    documents: list[Document]
    places: dict[str, Path]  # of the documents that are files, by name
    folder: Path  # of the model
    kind: str = CLASS_MODEL
    source: str = ""
    is_known: bool = False
    package: str = ""  # the id of the one that it went into last time
    remembered: Collection[str] = ()  # the values of the options that the model holds for it
    window_cache: WindowCache | None = None
    record: Record = field(default_factory=Record)  # of the model that it goes into
    _parts: list[Part] = field(default_factory=list)

    @property
    def document(self) -> Document:
        return joined(name_of(self.paths), self.documents)

    @property
    def left_out(self) -> frozenset[str]:
        """A digest for each kind of text that could not be read, such as scanned pages."""
        lines = (line.removeprefix(f"{one.name}: ") for one in self.documents for line in one.left_out)
        return frozenset(digest(_COUNTS.sub("", line).strip(), size=3) for line in lines if _UNREADABLE.search(line))

    @property
    def labels_path(self) -> Path | None:
        """The file that --labels names, or this text's own in the folder that it names."""
        if self.settings.labels is None:
            return None
        from uml_bridge.labelling.file import labels_path

        return labels_path(self.settings.labels, name_of(self.paths))

    @property
    def has_another_tagger(self) -> bool:
        """Whether the user has named one since the last import. Then unchanged sentences may change the model too."""
        known = self.record.sources.get(self.source)
        tagger = self.settings.stored(self.folder, self.remembered)["model"]
        return known is not None and known.options.get("model", []) != tagger

    def setting_files(self) -> list[Path]:
        return [*self.settings.files(), *filter(None, [self.labels_path])]

    def passed_over(self) -> frozenset[str]:
        found = files_of([path for path in self.paths if is_folder(path)])
        return frozenset(Path(one.file.name).stem for one in found if one.file.suffix in SAVE_AS)

    def parts(self) -> list[Part]:
        lexicon = self.rulebook.lexicon
        self._parts = self._parts or [
            Part(self._path(one), occurrences(_with_descriptions(one), lexicon), _sentences(one.unselected, lexicon))
            for one in self.documents
        ]
        return self._parts

    def _path(self, document: Document) -> str:
        """The path to store. Of a file outside the project it is only the name, as models are shared."""
        if document.name not in self.places:
            return ""
        path = self.places[document.name]
        return relative(path, self.folder) if is_in_project(path, self.folder) else path.name

    def files_at(self, stored: str, text: Path) -> list[Path]:
        """The files that a stored path may stand for: seen from the model, or beside the file `text`."""
        return [path for path in (self.folder / stored, text.parent / stored) if os.path.isfile(path)]  # noqa: PTH113

    def is_another_text(self, document: Document, earlier: str) -> bool:
        """Whether the file that was read `earlier` still exists, and `document` is not named as its version."""
        path = self.places.get(document.name)
        if path is None or not earlier or PureWindowsPath(earlier).anchor:
            return False
        found = self.files_at(earlier, path)
        is_there = bool(found) and not any(map(path.samefile, found))
        return is_there and not are_versions(self._path(document), earlier, self.rulebook.lexicon["version_words"])


class SourceReader:
    def __init__(
        self,
        paths: Sequence[Path],
        given: Settings,
        folder: Path,
        rulebooks: Rulebooks | None = None,
        reader: TextReader | None = None,
    ) -> None:
        """Without a `reader`, it reads for a class model."""
        self._paths, self._given, self._folder = paths, given, folder
        self._pasted: set[Path] = set()
        self._reader = reader or TextReader(CLASS_MODEL, rulebooks or cache(load_rulebook), each_document)

    def new_text(self, name: str | None) -> SourceDocuments:
        text = self._read(self._paths, self._given)
        text.source = name or self._default_name(self._paths)
        return text

    def texts(self, project: Project, name: str | None, forget: Collection[str]) -> list[SourceDocuments]:
        """The documents grouped by source: one group, unless they revise several sources."""
        with self._rereadable():
            if name is not None:
                return [self._text_of(self._named(project, name), name, self._paths, forget, None)]
            first, owners = self._recognised(project)
            sources = list({source.name: source for source in owners if source}.values())
            if len(sources) > 1:
                return list(self._apart(project, first, owners, forget))
            name = sources[0].name if sources else project.record.unused_name(self._default_name(self._paths))
            return [self._text_of(next(iter(sources), None), name, self._paths, forget, first)]

    def _default_name(self, paths: Sequence[Path]) -> str:
        """One document may give a source of each kind."""
        name, kind = Path(name_of(paths)).stem or "text", self._reader.kind
        return name if kind == CLASS_MODEL else f"{name}-{kind}"

    def _named(self, project: Project, name: str) -> Source | None:
        known = project.record.sources.get(name)
        if known and known.kind != self._reader.kind:
            raise InputError(
                f"The source {name} came from 'uml-bridge {known.kind}'.", hint="Choose another name for --source."
            )
        return known

    def _recognised(self, project: Project) -> tuple[SourceDocuments, list[Source | None]]:
        """Finds each document's source, trying the columns and sections that each source remembers."""
        first: SourceDocuments | None = None
        tried, errors, record = set(), [], project.record.of_kind(self._reader.kind)
        for source in (None, *record.active()):
            try:
                settings = self._given.completed(
                    source.options if source else {}, self._folder, self._paths, forget=("decisions", "model", "labels")
                )
                if settings.reading in tried:
                    continue
                tried.add(settings.reading)
                text = self._read(self._paths, settings)
            except InputError as error:
                errors.append(error)
                continue
            found = [
                recognise(part, record, project.inventory, partial(text.is_another_text, document))
                for document, part in zip(text.documents, text.parts(), strict=True)
            ]
            if any(found):
                return text, [match and match[0] for match in found]
            first = first if source else text
        if first is None:
            raise errors[0]
        return first, []

    def _apart(
        self, project: Project, first: SourceDocuments, owners: list[Source | None], forget: Collection[str]
    ) -> Iterator[SourceDocuments]:
        groups: dict[str, list[Path]] = {}
        for document, owner in zip(first.documents, owners, strict=True):
            path = first.places.get(document.name) or next(path for path in self._pasted if path.name == document.name)
            if document.blocks or document.unselected:
                groups.setdefault(owner.name if owner else "", []).append(path)
        for name, paths in groups.items():
            known = project.record.sources.get(name)
            yield self._text_of(
                known, name or project.record.unused_name(self._default_name(paths)), paths, forget, None
            )

    def _text_of(
        self,
        known: Source | None,
        name: str,
        paths: Sequence[Path],
        forget: Collection[str],
        read: SourceDocuments | None,
    ) -> SourceDocuments:
        settings = self._given.completed(known.options if known else {}, self._folder, paths, forget=forget)
        text = read if read and read.settings.reading == settings.reading else self._read(paths, settings)
        text.settings, text.source, text.is_known = settings, name, known is not None and not known.is_retired
        text.package = "".join(known.options.get("package", ())) if known and "into" not in forget else ""
        text.remembered = [value for values in known.options.values() for value in values] if known else ()
        return text

    def _read(self, paths: Sequence[Path], settings: Settings) -> SourceDocuments:
        rulebook = self._reader.rulebooks(settings.rules)
        documents = self._reader.documents(paths, settings, rulebook.lexicon)
        if settings.section and self._reader.kind != CLASS_MODEL and not any(map(is_stream, paths)):
            with suppress(InputError):  # the whole may be too long, and then it was never imported
                wholes = self._reader.documents(paths, replace(settings, section=()), rulebook.lexicon)
                documents = [_with_the_rest(one, wholes) for one in documents]
        files = (found.file for found in files_of([path for path in paths if not is_stream(path)]))
        places = {file.name: file.path for file in files if file.path and file.path not in self._pasted}
        return SourceDocuments(paths, settings, rulebook, documents, places, self._folder, self._reader.kind)

    @contextmanager
    def _rereadable(self) -> Iterator[None]:
        """Copies standard input and pipes to temporary files, since they can be read only once."""
        if not any(map(is_stream, self._paths)):
            yield
            return
        from tempfile import TemporaryDirectory

        streams = {path: files_of([path])[0].file for path in dict.fromkeys(filter(is_stream, self._paths))}
        with uninterrupted(), TemporaryDirectory() as folder:  # no copy of the text may stay behind
            copies = {}
            for path, file in streams.items():
                copies[path] = Path(folder, file.name)
                copies[path].write_bytes(file.data)
            self._paths, self._pasted = [copies.get(path, path) for path in self._paths], set(copies.values())
            yield


def _with_descriptions(document: Document) -> Document:
    """The document with a block for each name and line of its use-case descriptions."""
    if not document.descriptions:
        return document
    known = {block.text for block in document.blocks}
    texts = (
        pair
        for one in document.descriptions
        for pair in ((one.name, one.place), *((line.text, line.place) for line in one.lines))
    )
    more = {text: Block(text, place) for text, place in texts if text and text not in known}
    return replace(document, blocks=[*document.blocks, *more.values()])


def _with_the_rest(document: Document, wholes: list[Document]) -> Document:
    """The chosen sections of a document, with all that its reader leaves out because of that choice."""
    read = {block.text for block in _with_descriptions(document).blocks}
    blocks = (block for whole in wholes if whole.name == document.name for block in _with_descriptions(whole).blocks)
    return replace(document, unselected=[block for block in blocks if block.text not in read])


def _sentences(blocks: list[Block], lexicon: Lexicon) -> list[str]:
    return sentence_texts("\n".join(block.text for block in blocks), lexicon)
