"""Recognises an attribute that the text has moved to another class, and a member that it now calls otherwise."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping

from uml_bridge.merging.identity.inherited import Hierarchy
from uml_bridge.merging.items import LIBRARY, Item
from uml_bridge.merging.protection import edited_features, foreign_parts
from uml_bridge.merging.sentences.unquoted import framed, stems
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.uml.names import model_name_key
from uml_bridge.xmi.traces import Citation

_Clues = Callable[[Item, list[Citation]], Iterable[Hashable]]


class Members:
    """Pairs moved and renamed members. `new` has extracted ids, but the model's ids for owners and links."""

    def __init__(self, sides: Sides, new: Mapping[str, Item], found: Mapping[str, str]) -> None:
        self.sides, self.new, self.found = sides, new, found

    def pairs(self) -> Iterator[tuple[Item, str]]:
        """Yields each extracted member with its id in the model. The caller adds each to `found`."""
        if not (self._going() and self._coming()):
            return
        yield from self._moved_in_family()
        renames: list[_Clues] = [_same_words, self._among_the_same_members, _word_in_common]
        for clues in renames:
            yield from self._by(clues, is_rename=True)
        yield from self._by(_same_sentence, is_rename=False)
        yield from self._by(_same_name, is_rename=False)

    def _going(self) -> list[Item]:
        """The members that leave the text, and that neither the user nor another source has made."""
        sides, taken = self.sides, set(self.found.values())
        unpaired = (item for item in sides.source.stated() if _is_named_member(item) and item.id not in taken)
        return [item for item in unpaired if sides.is_ours_alone(item.id) and not sides.is_unread(item.id)]

    def _coming(self) -> list[Item]:
        return [item for key, item in self.new.items() if _is_named_member(item) and key not in self.found]

    def _moved_in_family(self) -> Iterator[tuple[Item, str]]:
        """Pairs attributes that moved up or down a hierarchy. An edited one is preferred, a deleted one last."""
        going = sorted(self._going(), key=lambda item: (self.sides.is_deleted(item.id), not self._has_edit(item)))
        links = [item for item in (*self.sides.source.stated(), *self.new.values()) if item.kind == "Generalization"]
        coming = self._coming()
        above_old, above_new = Hierarchy([*links, *coming]), Hierarchy([*links, *going])
        up = ((heir, old) for old in going for heir in above_old.inherited(old))
        down = ((new, old) for new in coming for old in above_new.inherited(new))
        taken = set()
        for new, old in (*up, *down):
            if new.id not in self.found and old.id not in taken:
                taken.add(old.id)
                yield self.sides.text.items[new.id], old.id

    def _has_edit(self, item: Item) -> bool:
        model = self.sides.model
        present = model.items.get(item.id)
        return present is not None and bool(edited_features(present, [item]) or list(foreign_parts(model, present)))

    def _by(self, clues: _Clues, *, is_rename: bool) -> Iterator[tuple[Item, str]]:
        """Pairs two that have a clue which no third has. A rename stays in its class, and a move keeps its name."""
        holders: dict[Hashable, tuple[dict[str, Item], dict[str, Item]]] = defaultdict(lambda: ({}, {}))
        sides, classes = self.sides, set(self.found.values())
        old = ((0, item, sides.old_traces(item.id)) for item in self._going())
        new = ((1, item, sides.new_traces[item.id]) for item in self._coming())
        for side, item, traces in (*old, *new):
            if is_rename or (item.kind == "Property" and item.owner in classes):
                changed = [trace for trace in traces if self._is_changed(trace)]
                for clue in clues(item, traces if clues is _same_sentence else changed):
                    holders[item.kind, item.owner if is_rename else model_name_key(item.name), clue][side][item.id] = (
                        item
                    )
        taken = set()
        for before, after in (pair for pair in holders.values() if len(pair[0]) == len(pair[1]) == 1):
            (was,), (now,) = before.values(), after.values()
            if was.id not in taken and now.id not in self.found and _could_be(was, now):
                taken.add(was.id)
                yield sides.text.items[now.id], was.id

    def _is_changed(self, trace: Citation) -> bool:
        return trace.digest in self.sides.coverage.fresh or trace.digest in self.sides.coverage.withdrawn

    def _among_the_same_members(self, item: Item, traces: list[Citation]) -> Iterable[Hashable]:
        """Clues for a member whose sentence was reworded too: the other members in that sentence."""
        sides, own = self.sides, digests(traces)
        if self.new.get(item.id) is item:
            others = (other.id for other in sides.text.members(sides.text.items[item.id].owner))
            return [self.found[key] for key in others if key in self.found and own & digests(sides.new_traces[key])]
        return [other.id for other in sides.model.members(item.owner) if own & digests(sides.old_traces(other.id))]


def _is_named_member(item: Item) -> bool:
    return item.is_member and not item.is_end and not item.aim


def _could_be(old: Item, new: Item) -> bool:
    """Whether two members can be one. Not if both name and type differ, unless a type is the default String."""
    is_retyped = len({old["type"], new["type"]} - {f"{LIBRARY}String"}) > 1
    return not is_retyped or bool(stems(old.name) & stems(new.name))


def _same_words(item: Item, traces: list[Citation]) -> Iterable[Hashable]:
    return [(framed(trace, item.name).frame, trace.place.requirement) for trace in traces]


def _word_in_common(item: Item, traces: list[Citation]) -> Iterable[Hashable]:
    return stems(item.name) if traces else ()


def _same_sentence(_: Item, traces: list[Citation]) -> Iterable[Hashable]:
    return digests(traces)


def _same_name(item: Item, traces: list[Citation]) -> Iterable[Hashable]:
    return [item["type"]] if traces else ()
