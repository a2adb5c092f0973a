"""The three sides of a merge, and the questions that every step asks of them."""

from collections import ChainMap
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cached_property

from uml_bridge.merging.items import Inventory, Item
from uml_bridge.merging.record.contents import Entry, Record, Source
from uml_bridge.merging.sentences.coverage import SentenceCoverage
from uml_bridge.xmi.traces import Citation


@dataclass
class Sides:
    text: Inventory  # the new extraction, under its own ids
    new_traces: dict[str, list[Citation]]  # of `text`
    source: Source  # the last extraction
    model: Inventory  # the user's file
    record: Record  # the other sources of its kind
    coverage: SentenceCoverage
    package: str  # where new elements go
    moved: Set[str] = frozenset()  # the elements that this source has just taken over from another

    @cached_property
    def others(self) -> dict[str, Entry]:
        """For each element that another source knows, an entry; one that still states it, if there is any."""
        entries = (entry for _, source in sorted(self.record.sources.items()) for entry in source.entries.values())
        return {entry.item.id: entry for entry in sorted(entries, key=lambda entry: not entry.has_left)}

    @cached_property
    def entries(self) -> ChainMap[str, Entry]:
        return ChainMap(self.source.entries, self.others)

    def is_deleted(self, identifier: str) -> bool:
        return identifier in self.entries and identifier not in self.model.original

    def is_ours_alone(self, identifier: str) -> bool:
        """Whether this source made the element, and no other states it."""
        other = self.others.get(identifier)
        return not self.source.entries[identifier].is_borrowed and (other is None or other.has_left)

    def recorded(self, identifier: str) -> Item | None:
        return self.entries[identifier].item if identifier in self.entries else None

    def old_traces(self, identifier: str) -> list[Citation]:
        """An element's traces to this source's earlier text."""
        traces = self.model.traces(identifier)
        return [trace for trace in traces if trace.digest in self.source.sentences]

    def is_unread(self, identifier: str) -> bool:
        """Whether text that this run has not read states the element."""
        return bool(self.coverage.unread) and not self.coverage.unread.isdisjoint(digests(self.old_traces(identifier)))

    def is_still_stated(self, identifier: str) -> bool:
        """Whether all of an element's sentences are still there."""
        sentences = digests(self.old_traces(identifier))
        is_whole = self.coverage.is_held and bool(sentences) and self.coverage.withdrawn.isdisjoint(sentences)
        return is_whole or self.is_unread(identifier)


def digests(traces: Iterable[Citation]) -> set[str]:
    return {trace.digest for trace in traces}
