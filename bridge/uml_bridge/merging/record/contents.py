"""What a model remembers of the texts that it came from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import blake2b

from uml_bridge.errors import InputError, nearest
from uml_bridge.merging.items import Item

Options = dict[str, list[str]]

CLASS_MODEL = "convert"  # a source's kind is the name of the command that reads it
FOUND_SO = "?"  # before the fingerprint of views that we did not see drawn, and that the user may have arranged


@dataclass(frozen=True, slots=True)
class Entry:
    """An element as a source last stated it. If the file has no element of that id, the user has deleted it."""

    item: Item
    shelf: str = ""  # see `shelves.py`
    aliases: tuple[str, ...] = ()  # other names that the text has for it
    is_borrowed: bool = False  # the user made it, so it is never ours to remove
    has_left: bool = False  # the text no longer states it
    drawn: str = ""  # the fingerprint of its views as we drew them
    reading: str = ""  # see `Revision.readings`


@dataclass(frozen=True, slots=True)
class Seen:
    """A sentence, of which the record holds only a digest."""

    shelf: str
    file: str  # a key of `Source.files`
    is_open: bool = False  # a change that it asks for was blocked, so it counts as new again
    contexts: frozenset[str] | None = None  # of its occurrences; release 0.1.0 recorded none
    taggings: tuple[str, ...] = ()  # of its occurrences; see `SteadyTagger`


@dataclass
class Source:
    name: str
    extractor: str = ""
    options: Options = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)  # where each was last read, relative to the model
    left_out: set[str] = field(default_factory=set)  # digests of the kinds of thing that could not be read
    setup: set[str] = field(default_factory=set)  # see `Revision`
    sentences: dict[str, Seen] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    quotes: bool = True  # the model holds its sentences, as every model of release 0.1.0 does
    kind: str = CLASS_MODEL

    @property
    def is_retired(self) -> bool:
        return not self.extractor

    def stated_by_id(self) -> dict[str, Item]:
        """All the items that the source states."""
        return {key: entry.item for key, entry in self.entries.items() if not entry.has_left}

    def stated(self) -> list[Item]:
        """The items that the source states, without association ends."""
        return [item for item in self.stated_by_id().values() if not item.is_end]


@dataclass
class Record:
    sources: dict[str, Source] = field(default_factory=dict)

    def active(self) -> list[Source]:
        return [source for _, source in sorted(self.sources.items()) if not source.is_retired]

    def of_kind(self, kind: str) -> "Record":
        return Record({name: source for name, source in self.sources.items() if source.kind == kind})

    def named(self, name: str) -> Source:
        names = [source.name for source in self.active()]
        if name not in names:
            raise InputError(f"The model has no source '{name}'.", hint=nearest(name, names))
        return self.sources[name]

    def entries(self, identifier: str) -> Iterator[tuple[Source, Entry]]:
        for _, source in sorted(self.sources.items()):
            if identifier in source.entries:
                yield source, source.entries[identifier]

    def unused_name(self, wanted: str) -> str:
        numbered = (f"{wanted}-{number}" for number in range(2, len(self.sources) + 3))
        return next(name for name in (wanted, *numbered) if name not in self.sources or self.sources[name].is_retired)


def digest(*texts: str, size: int = 6) -> str:
    return blake2b("\0".join(texts).encode(errors="replace"), digest_size=size).hexdigest()
