"""Lets only the sentences that came or went change the model.

The tagger reads each sentence in its context, and an upgrade reads everything anew. Either way an edit here would
add and drop elements there. So each change needs a cause: a sentence of its own, or another change that explains it.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from uml_bridge.merging.items import Item, folded
from uml_bridge.merging.lifting import Hierarchy
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.statement import Statement


def hold(statement: Statement, sides: Sides, decided: Collection[str]) -> None:
    """What has a name in `decided` may change without any other cause."""
    _Holder(statement, sides, decided).hold()


class _Holder:
    def __init__(self, statement: Statement, sides: Sides, decided: Collection[str]) -> None:
        self.statement, self.sides, self.coverage, self.decided = statement, sides, sides.coverage, decided
        self.new = dict(statement.items)
        self.old = {key: entry.item for key, entry in sides.source.entries.items() if not entry.has_left}
        self.coming = [item for item in self.new.values() if item.id not in self.old and not item.is_end]
        self.going = [item for item in self.old.values() if item.id not in self.new and not item.is_end]
        self.families = _families(self.coming) | _families(self.going)
        self.admitted = {item.id for item in self.coming if not self.coverage.is_held or self._has_gained(item)}
        self.released = {item.id for item in self.going if self._may_go(item)}

    def hold(self) -> None:
        if self.coverage.is_held:
            self._follow_concepts()
            self._follow_moves()
            self._follow_inheritance()
        items: dict[str, Item] = {}
        for head in self.statement.heads():
            if head.id in self.old or head.id in self.admitted:
                items |= {item.id: item for item in self._unit(head)}
        items |= {item.id: item for item in self.going if item.id not in self.released}
        self.statement.items = self._closed(items)
        differing = (
            item for side in (self.new, items) for item in side.values() if self.new.get(item.id) != items.get(item.id)
        )
        self.statement.held = len({item["association"] or item.id for item in differing}) * self.coverage.is_held

    def _old_sentences(self, item: Item) -> set[str]:
        return digests(trace for key in self._witnesses(item) for trace in self.sides.old_traces(key))

    def _new_sentences(self, item: Item) -> set[str]:
        return digests(trace for key in self._witnesses(item) for trace in self.statement.traces.get(key, ()))

    def _witnesses(self, item: Item) -> list[str]:
        """The text may never name a parent, so one that comes or goes has the sentences of its family too."""
        return [item.id, *self.families.get(item.id, ())]

    def _has_gained(self, item: Item) -> bool:
        return folded(item.name) in self.decided or not self.coverage.fresh.isdisjoint(self._new_sentences(item))

    def _has_lost(self, item: Item) -> bool:
        """What the user has deleted has no traces left to tell."""
        if self.sides.is_deleted(item.id):
            return bool(self.coverage.lost)
        return folded(item.name) in self.decided or not self.coverage.lost.isdisjoint(self._old_sentences(item))

    def _may_go(self, item: Item) -> bool:
        if self.sides.is_unread(item.id):
            return False
        sentences = self._old_sentences(item)
        if not self.coverage.is_held or not (sentences or self.sides.is_deleted(item.id)):
            return True
        is_still_quoted = self.coverage.is_stale and not sentences <= self.coverage.lost
        return self._has_lost(item) and (not is_still_quoted or folded(item.name) in self.decided)

    def _release(self, items: Iterable[Item]) -> None:
        self.released |= {item.id for item in items if not self.sides.is_unread(item.id)}

    def _follow_concepts(self) -> None:
        """A class comes and goes with its members and links, and in exchange for a member that stood for it."""
        came = [item for item in self.coming if item.id in self.admitted and item.is_concept]
        went = [item for item in self.going if item.id in self.released and item.is_concept]
        came_ids, went_ids = {item.id for item in came}, {item.id for item in went}
        unasked = {item.id for item in self.coming if item.kind == "Class"} - came_ids
        came_in, went_in = _by_sentence(came, self._new_sentences), _by_sentence(went, self._old_sentences)
        for item in self.coming:
            concepts = _concepts(item, self.new)
            stands_for = _stands_for_any(item, self._new_sentences(item), went_in)
            if (stands_for or concepts & came_ids) and not concepts & unasked:
                self.admitted.add(item.id)
        self._release(
            item
            for item in self.going
            if _concepts(item, self.old) & went_ids or _stands_for_any(item, self._old_sentences(item), came_in)
        )

    def _follow_moves(self) -> None:
        """ "It has a code" is about another class once the sentence before it is."""
        by_sentence: dict[tuple[str, str, str], list[Item]] = defaultdict(list)
        for item in self.going:
            for key in _move_keys(item, self._old_sentences(item)):
                by_sentence[key].append(item)
        for new in self.coming:
            for old in (old for key in _move_keys(new, self._new_sentences(new)) for old in by_sentence.get(key, ())):
                before, after = _concepts(old, self.old), _concepts(new, self.new)
                is_left = any(self._has_lost(self.old[key]) for key in before - after if key in self.old)
                is_joined = any(self._has_gained(self.new[key]) for key in after - before if key in self.new)
                if is_joined and (is_left or new.id in self.admitted):
                    self.admitted.add(new.id)
                    self._release([old])

    def _follow_inheritance(self) -> None:
        """A class does not repeat an attribute that it inherits."""
        # Not along a link that is itself held back, as the class would be left without the attribute.
        arriving = (item for item in self.new.values() if item.id in self.old or item.id in self.admitted)
        self._release(_inherited(self.going, Hierarchy(arriving), self.admitted))
        self.admitted |= {item.id for item in _inherited(self.coming, Hierarchy(self.old.values()), self.released)}

    def _unit(self, head: Item) -> list[Item]:
        unit, old = self.statement.unit(head), self.old.get(head.id)
        is_unread = self.sides.is_unread(head.id)
        if old is None or not (self.coverage.is_held or is_unread):
            return unit
        is_drawn_in = _concepts(head, self.new) & self.admitted or _concepts(old, self.old) & self.released
        has_lost = self._has_lost(old) or bool(is_drawn_in)
        if has_lost and not is_unread:
            return unit
        if not (has_lost or self._has_gained(head)) or (old.ends and not head.ends):
            return [old, *(self.old[end] for end in old.ends if end in self.old)]
        # More text adds to what the earlier text said, and takes nothing away.
        if not has_lost and old.name:
            order = {"memberEnd": old["memberEnd"]} if sorted(old.ends) == sorted(head.ends) else {}
            unit[0] = head.with_values({"name": old.name, **order})
        return [_filled_in(item, self.old[item.id]) if item.id in self.old else item for item in unit]

    def _closed(self, items: dict[str, Item]) -> dict[str, Item]:
        """Whatever stays keeps all that it needs, and an enumeration that is needed has its literals."""
        pool, literals = self.new | self.old, defaultdict(list)
        for item in (item for item in self.coming if item.kind == "EnumerationLiteral" and item.owner not in self.old):
            literals[item.owner].append(item.id)
        waiting = list(items.values())
        for item in waiting:
            for needed in (item.owner, *item.links, *literals[item.id]):
                if needed in pool and needed not in items:
                    items[needed] = pool[needed]
                    waiting.append(pool[needed])
        return items


def _families(items: list[Item]) -> dict[str, list[str]]:
    """For each parent among `items`, its members and the links to it."""
    parents = {item["general"] for item in items} & {item.id for item in items}
    found: dict[str, list[str]] = defaultdict(list)
    for item in items:
        for parent in parents & {item.owner, item["general"]}:
            found[parent].append(item.id)
    return found


def _inherited(attributes: list[Item], hierarchy: Hierarchy, causes: set[str]) -> Iterator[Item]:
    """Those that a parent has, where that attribute or a link on the way to it is among `causes`."""
    for item in attributes:
        namesakes = hierarchy.inherited(item)
        if namesakes and any(found.id in causes for found in (*namesakes, *hierarchy.links_above(item.owner))):
            yield item


def _concepts(item: Item, side: Mapping[str, Item]) -> set[str]:
    """The classes and enumerations that it belongs to or points at."""
    ids = (item.owner, *item.links, *(side[end]["type"] for end in item.ends if end in side))
    return {key for key in ids if key in side and side[key].is_concept}


def _by_sentence(concepts: list[Item], sentences_of: Callable[[Item], set[str]]) -> dict[str, list[str]]:
    """The names of the concepts that each sentence states."""
    names: dict[str, list[str]] = defaultdict(list)
    for concept in concepts:
        for sentence in sentences_of(concept):
            names[sentence].append(folded(concept.name))
    return names


def _stands_for_any(member: Item, sentences: set[str], concepts: Mapping[str, list[str]]) -> bool:
    key = folded(member.name)
    names = (name for sentence in sentences for name in concepts.get(sentence, ()))
    return member.is_member and bool(key) and any(key in name for name in names)


def _move_keys(item: Item, sentences: set[str]) -> Iterator[tuple[str, str, str]]:
    if not item.is_concept:
        yield from ((item.kind, folded(item.name) * item.is_member, sentence) for sentence in sorted(sentences))


def _filled_in(new: Item, old: Item) -> Item:
    values = {feature: value for feature, value in old.values.items() if feature not in ("bounds", "assumed")}
    is_guess = new["assumed"] and new["aggregation"] == old["aggregation"]
    guess = {"bounds": old["bounds"], "assumed": old["assumed"]} if is_guess else {}
    return new.with_values({**values, **new.values, **guess})
