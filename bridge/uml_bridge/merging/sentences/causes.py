"""Finds the changed sentences that speak of an element."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from uml_bridge.merging.items import Item
from uml_bridge.merging.sentences.unquoted import framed, stems
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.stated import Stated
from uml_bridge.modelling.declarations import RULE as DICTIONARY_RULE


class Causes:
    """Compares the elements that a source stated last time (`old`) and now (`new`). Sentences are digests."""

    def __init__(self, old: Mapping[str, Item], new: Mapping[str, Item], statement: Stated, sides: Sides) -> None:
        self._old, self._new, self._traces, self._sides = old, new, statement.traces, sides
        self._coverage = sides.coverage
        self._abouts: dict[str, set[str]] = {}

    def of(self, identifier: str) -> set[str]:
        """The changed sentences that state or name an element. A denial names it, but leaves no trace on it.

        After an upgrade any element may come or go for no reason in the text, so then only its own will do for that.
        """
        old, new = self._old.get(identifier), self._new.get(identifier)
        own = self.gained(identifier) | self.lost(identifier)
        own |= self._unrecorded_rows(identifier)
        if self._coverage.is_stale and not (old and new):
            return own if new or self.old_sentences(identifier) <= own else set()
        return own.union(*(self._naming(item, side) for item, side in ((old, self._old), (new, self._new)) if item))

    def old_sentences(self, identifier: str) -> set[str]:
        return digests(self._sides.old_traces(identifier))

    def new_sentences(self, identifier: str) -> set[str]:
        return digests(self._traces.get(identifier, ()))

    def gained(self, identifier: str) -> set[str]:
        return {key for key in self.new_sentences(identifier) if key in self._coverage.fresh}

    def lost(self, identifier: str) -> set[str]:
        return self.old_sentences(identifier) & self._coverage.withdrawn

    def with_words(self, name: str) -> set[str]:
        """The fresh sentences that have each word of `name`."""
        found = [self._by_word.get(word, set()) for word in stems(name)]
        return set.intersection(*found) if found else set()

    def is_renaming(self, identifier: str) -> bool:
        """Whether the only change in an element's sentences is the name of a class."""
        changed = self.gained(identifier) | self.lost(identifier)
        return bool(changed) and changed <= self._renamings

    def _unrecorded_rows(self, identifier: str) -> set[str]:
        """An element's rows of a data dictionary whose table release 0.1.0 did not record."""
        old, new = self._old.get(identifier), self._new.get(identifier)
        item, known = old or self._new[identifier], self._sides.source.sentences
        if item.kind != "Property" or item.owner not in self._old or item.owner not in self._new:
            return set()
        if old and new and (old.owner, old["bounds"]) == (new.owner, new["bounds"]):
            return set()
        traces = (*self._sides.old_traces(identifier), *self._traces.get(identifier, ()))
        rows = digests(trace for trace in traces if trace.rule == DICTIONARY_RULE)
        return {key for key in rows if key in known and known[key].contexts is None}

    def _naming(self, item: Item, side: Mapping[str, Item]) -> set[str]:
        if item.ends or item.aim:
            about = [self._about(side[key]) for key in concepts_of(item, side)]
            return set.intersection(*about) if about else set()
        # The words of a sentence that is gone are not known, so it may have named any member of its classes.
        may_have = self.lost(item.owner) if item.is_member and not self._coverage.is_stale else set()
        return self.with_words(item.name) | may_have

    def _about(self, concept: Item) -> set[str]:
        if concept.id not in self._abouts:
            self._abouts[concept.id] = self.gained(concept.id) | self.lost(concept.id) | self.with_words(concept.name)
        return self._abouts[concept.id]

    @cached_property
    def _by_word(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = defaultdict(set)
        for key, occurrence in self._coverage.fresh.items():
            for word in stems(occurrence.sentence):
                found[word].add(key)
        return found

    @cached_property
    def _renamings(self) -> set[str]:
        found: set[str] = set()
        for key, old in self._old.items():
            if old.is_concept and self._new.get(key, old).name != old.name:
                before, after = [framed(trace, old.name) for trace in self._sides.old_traces(key)], self._traces[key]
                frames = {trace.frame for trace in before} & {trace.frame for trace in after}
                reworded = digests(before) ^ digests(after)
                found |= {trace.digest for trace in (*before, *after) if trace.frame in frames} & reworded
        return found


def concepts_of(item: Item, side: Mapping[str, Item]) -> set[str]:
    """The classes and enumerations that it belongs to or points at."""
    ids = (item.owner, *item.links, *(side[end]["type"] for end in item.ends if end in side))
    return {key for key in ids if key in side and side[key].is_concept}
