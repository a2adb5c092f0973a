"""Applies only the differences that changed sentences cause, and holds back all others.

The tagger reads each sentence among its neighbours, and an upgrade reads everything anew. Either way an edit here would
add and drop elements there. So a difference is applied if a changed sentence speaks of it (see `causes`), or if it is
tied to one that is applied.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from uml_bridge.merging.identity.inherited import Hierarchy
from uml_bridge.merging.items import PARENT_LINKS, Item
from uml_bridge.merging.sentences.causes import Causes, concepts_of
from uml_bridge.merging.sentences.unquoted import stems
from uml_bridge.merging.sides import Sides
from uml_bridge.merging.stated import Stated

_Tie = tuple[str, ...]


def hold(statement: Stated, sides: Sides, decided: Collection[str]) -> None:
    """Takes the differences without a cause out of `statement`. Elements named in `decided` need no cause."""
    _Holder(statement, sides, decided).hold()


class _Holder:
    def __init__(self, statement: Stated, sides: Sides, decided: Collection[str]) -> None:
        self.statement, self.sides, self.coverage = statement, sides, sides.coverage
        self.decided = set(map(stems, decided))
        self.new = dict(statement.items)
        self.old = sides.source.stated_by_id()
        self.causes = Causes(self.old, self.new, statement, sides)
        self.heads = [key for key, item in (self.new | self.old).items() if not item.is_end]
        self.differing = [key for key in self.heads if _meaning(key, self.old) != _meaning(key, self.new)]

    def hold(self) -> None:
        caused = {key for key in self.differing if self._is_caused(key)}
        applied = self._with_tied(caused) | set(filter(self._leaves_no_trace, self.differing))
        items: dict[str, Item] = {}
        for key in self.heads:
            if key in applied and key in self.new:
                unit = self._revised(key, is_caused=key in caused)
            elif key in applied and not self.sides.is_unread(key):
                unit = []
            else:
                unit = _unit(key, self.old)
            items |= {item.id: item for item in unit}
        self.statement.items = self._closed(items)
        is_left_out = (_meaning(key, self.statement.items) != _meaning(key, self.new) for key in self.differing)
        self.statement.held = sum(is_left_out) if self.coverage.is_held else 0

    def _is_caused(self, key: str) -> bool:
        if key not in self.new and self.sides.is_unread(key):
            return False
        causes = self.causes.of(key)
        self.statement.causes |= causes
        return bool(causes) or self._is_decided(key) or not self.coverage.is_held

    def _is_decided(self, key: str) -> bool:
        side = self.new if key in self.new else self.old
        if (item := side[key]).kind in ("Association", *PARENT_LINKS):
            classes = frozenset().union(*(stems(side[other].name) for other in concepts_of(item, side)))
            return any(classes <= words for words in self.decided)
        return stems(item.name) in self.decided

    def _leaves_no_trace(self, key: str) -> bool:
        """Whether an element is going and its sentences are unknown, as for a type or a deleted element."""
        if key in self.new or self.causes.old_sentences(key):
            return False
        return not self.sides.is_deleted(key) or bool(self.coverage.withdrawn)

    def _with_tied(self, caused: set[str]) -> set[str]:
        ties = {key: set(self._ties(key)) for key in self.differing} if caused else {}
        for tie, items in self._inheritance():
            for item in (
                item for item in items if item.id in ties and _place(item.id, self.old) != _place(item.id, self.new)
            ):
                ties[item.id].add(tie)
        tied: dict[_Tie, list[str]] = defaultdict(list)
        for key, own in ties.items():
            for tie in own:
                tied[tie].append(key)
        applied, waiting = set(caused), sorted(caused)
        for key in waiting:
            for tie in (tie for tie in ties[key] if self._pulls(key, tie, is_caused=key in caused)):
                found = [other for other in tied.pop(tie, ()) if other not in applied]
                applied.update(found)
                waiting += found
        return {key for key in applied if key in caused or not self._lacks_a_class(key, applied)}

    def _ties(self, key: str) -> Iterator[_Tie]:
        """What a difference is tied to. Differences with a tie in common are applied together."""
        old, new = self.old.get(key), self.new.get(key)
        versions = [(item, side) for item, side in ((old, self.old), (new, self.new)) if item]
        # A class comes, goes or is renamed with its members and links.
        concepts = {key}.union(*(concepts_of(item, side) for item, side in versions))
        yield from (("with", other) for other in concepts if self._comes_goes_or_is_renamed(other))
        if _place(key, self.old) == _place(key, self.new):
            return
        if old and new and {old.kind, new.kind} == {"Class", "Interface"}:  # its links change their kind with it
            yield "kin", key
        # One takes the place of another that came from the same words, as a class does of an attribute.
        sentences = self.causes.old_sentences(key) | self.causes.new_sentences(key)
        for item, _ in versions:
            if item.kind in PARENT_LINKS:  # one can rule another out
                yield from (("kin", other) for other in (item.owner, item["general"]))
            words = ["-"] if item.ends or not item.name else stems(item.name)
            yield from (("for", sentence, word) for sentence in sentences for word in words)

    def _inheritance(self) -> Iterator[tuple[_Tie, list[Item]]]:
        """Ties attributes of one name in a hierarchy to the generalizations between them."""
        both = [*self.old.values(), *self.new.values()]
        hierarchy = Hierarchy(both)
        for item in both:
            if namesakes := hierarchy.inherited(item):
                yield ("inherits", item.id), [item, *namesakes, *hierarchy.links_above(item.owner)]

    def _comes_goes_or_is_renamed(self, key: str) -> bool:
        return key not in self.old or key not in self.new or self._is_renamed(key)

    def _is_renamed(self, key: str) -> bool:
        """Whether an element's new name has a cause. One more mention of it is none."""
        name = self.new[key].name
        return name != self.old[key].name and bool(
            not self.coverage.is_held or self.causes.lost(key) or self.causes.with_words(name) or self._is_decided(key)
        )

    def _pulls(self, key: str, tie: _Tie, *, is_caused: bool) -> bool:
        """Whether a difference brings a tied one along. After an upgrade few do, or all would follow."""
        concept = self.new.get(tie[1]) or self.old.get(tie[1])
        if not self.coverage.is_stale or tie[1] == key or tie[0] != "with" or concept is None:
            return True
        return is_caused and concept.id not in self.old

    def _lacks_a_class(self, key: str, applied: set[str]) -> bool:
        needed = concepts_of(self.new[key], self.new) if key in self.new else ()
        classes = (other for other in needed if self.new[other].kind in ("Class", "Interface"))
        return any(other not in self.old and other not in applied for other in classes)

    def _revised(self, key: str, *, is_caused: bool) -> list[Item]:
        unit, old = _unit(key, self.new), self.old.get(key)
        if old is None:
            return unit
        head, is_unread, has_lost = unit[0], self.sides.is_unread(key), bool(self.causes.lost(key))
        if self.causes.is_renaming(key) and head.kind == old.kind:
            return [_renamed(self.old.get(item.id, item), item) for item in unit]
        is_asked = not self.coverage.is_held or self._is_decided(key) or not is_caused
        if is_caused and head.kind == old.kind and old.name not in ("", head.name) and not self._is_renamed(key):
            order = {"memberEnd": old["memberEnd"]} if sorted(old.ends) == sorted(head.ends) else {}
            unit[0] = head.with_values({"name": old.name, **order})
        if is_unread or (self.coverage.is_stale and not (has_lost or is_asked)):
            if old.ends and not head.ends:
                return _unit(key, self.old)
            unit = [_filled_in(item, self.old[item.id]) if item.id in self.old else item for item in unit]
        is_renamed = any(other in self.old and self._is_renamed(other) for other in concepts_of(head, self.new))
        return _with_old_guesses(unit, self.old) if is_renamed or not is_caused else unit

    def _closed(self, items: dict[str, Item]) -> dict[str, Item]:
        """Adds all that the items need, and the literals of each new enumeration among them."""
        pool, literals = self.new | self.old, defaultdict(list)
        for item in self.new.values():
            if item.kind == "EnumerationLiteral" and item.owner not in self.old:
                literals[item.owner].append(item.id)
        waiting = list(items.values())
        for item in waiting:
            for needed in (item.owner, *item.links, *literals[item.id]):
                if needed in pool and needed not in items:
                    items[needed] = pool[needed]
                    waiting.append(pool[needed])
        return items


def _unit(key: str, side: Mapping[str, Item]) -> list[Item]:
    return [side[key], *(side[end] for end in side[key].ends if end in side)] if key in side else []


def _meaning(key: str, side: Mapping[str, Item]) -> list[object]:
    """An element's values for comparing, without its package, which the text does not decide."""
    return [(item.kind, item.owner if item.is_member else "", item.values) for item in _unit(key, side)]


def _place(key: str, side: Mapping[str, Item]) -> tuple[str, ...]:
    item = side.get(key)
    return () if item is None else (item.kind, item.owner, item.name) if item.is_member else (item.kind,)


def _renamed(old: Item, new: Item) -> Item:
    """The renamed item with its old bounds and aggregation, since the tagger's guesses vary with names."""
    return new.with_values({feature: old[feature] for feature in ("bounds", "assumed", "aggregation")})


def _filled_in(new: Item, old: Item) -> Item:
    """The new item, with the old values that it does not state. More text takes nothing away."""
    values = {feature: value for feature, value in old.values.items() if feature not in ("bounds", "assumed")}
    is_guess = new["assumed"] and not old["assumed"] and new["aggregation"] == old["aggregation"]
    stated = {"bounds": old["bounds"], "assumed": ""} if is_guess else {}
    return new.with_values({**values, **new.values, **stated})


def _with_old_guesses(unit: list[Item], old: Mapping[str, Item]) -> list[Item]:
    """Keeps the old assumed bounds in place of new ones, unless the aggregation has changed."""
    if any(item["aggregation"] != old.get(item.id, item)["aggregation"] for item in unit):
        return unit
    earlier = (old.get(item.id, item) for item in unit)
    return [
        item.with_values({"bounds": was["bounds"]}) if item["assumed"] and was["assumed"] else item
        for item, was in zip(unit, earlier, strict=True)
    ]
