"""The three-way comparison: for each element that a source states, the step that brings the model up to date."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from uml_bridge.merging.changes import Change, ChangeWording
from uml_bridge.merging.identity.inherited import Hierarchy
from uml_bridge.merging.interfaces import obstacle_to_recasting
from uml_bridge.merging.items import LIBRARY, Item
from uml_bridge.merging.protection import Protection
from uml_bridge.merging.sides import Sides
from uml_bridge.merging.signatures import SignatureMerge, retyped
from uml_bridge.merging.stated import Stated
from uml_bridge.merging.target_package import package_apart
from uml_bridge.merging.validity import has_namesake_of_related_kind
from uml_bridge.xmi.traces import Citation

_UNCOMPARED = {"association", "memberEnd", "assumed", "source", "target"}
_OPTIONAL_LINKS = ("type", "inPartition", "subject")


@dataclass
class MergeStep:
    """The edits to one element and its ends, which happen together or not at all."""

    unit: list[Item]
    edits: dict[str, Item | None] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    is_borrowed: bool = False
    obstacle: str = ""  # why it cannot be carried out
    is_stated: bool = True  # else it only adjusts an element of the user's to the others


@dataclass
class Comparison:
    sides: Sides
    statement: Stated
    protection: Protection
    wording: ChangeWording
    declined: Collection[str]
    unwanted: set[str] = field(default_factory=set)  # new, but declined or part of something deleted
    refused: set[str] = field(default_factory=set)  # new, but declined or part of something declined

    def steps(self) -> Iterator[MergeStep]:
        """The steps of the merge, each after those that it needs, where that is possible."""
        heads = self.statement.heads()
        for item in sorted(heads, key=lambda item: (item.is_member or item.kind == "Association", bool(item.ends))):
            unit = self.statement.unit(item)
            if item.id in self.sides.model.items:
                yield self._update(unit)
            else:
                yield MergeStep(unit) if self.sides.is_deleted(item.id) else self._addition(unit)

    def _is_absent(self, identifier: str) -> bool:
        return identifier in self.unwanted or self.sides.is_deleted(identifier)

    def _traces(self, item: Item) -> list[Citation]:
        """An item's traces, the new sentences first. A type has none, and takes those of its first user."""
        traces = self.statement.traces[item["association"] or item.id]
        if not traces and item.kind == "PrimitiveType":
            users = (user for user in self.statement.items.values() if item.id in user.links)
            traces = next((self.statement.traces[user.id] for user in users), [])
        return sorted(traces, key=lambda trace: trace.digest not in self.sides.coverage.fresh)

    def _addition(self, unit: list[Item]) -> MergeStep:
        head = unit[0]
        change = self.wording.change("add", head, self._traces(head))
        if change.id in self.declined or not self.refused.isdisjoint(change.needs):
            self.refused.add(head.id)
        elif absent := next(filter(self._is_absent, change.needs), None):
            self.unwanted.add(head.id)
            reason = f"you deleted {self.wording.name(absent)}"
            return MergeStep(unit, changes=[change.withheld("skip", reason)])
        if head.id in self.refused or self._was_deleted_above(head):
            self.unwanted.add(head.id)
            return MergeStep(unit)
        packages = []
        if has_namesake_of_related_kind(self.sides.model, head):
            packages = [package_apart(self.sides.source.name, head.owner, self.sides.model)]
            unit = [replace(head, owner=packages[0].id), *unit[1:]]
        edits = [*packages, *map(self._without_absent_types, unit)]
        change = replace(change, reject=self.statement.references.get(head.id, ""))
        return MergeStep(unit, {item.id: item for item in edits}, [change])

    def _without_absent_types(self, item: Item) -> Item:
        def present(target: str) -> str:
            return "" if self._is_absent(target) else target

        links = {feature: present(item[feature]) for feature in _OPTIONAL_LINKS}
        return item.with_values({**links, "signature": retyped(item["signature"], present)})

    def _was_deleted_above(self, new: Item) -> bool:
        """Whether it is an attribute that the user deleted from a parent and the text now moves down."""
        deleted = self._deleted.inherited(new)
        return any(self.statement.items.get(old.id, new).owner != old.owner for old in deleted)

    @cached_property
    def _deleted(self) -> Hierarchy:
        stated = self.sides.source.stated()
        return Hierarchy(item for item in stated if item.kind == "Generalization" or self.sides.is_deleted(item.id))

    def _update(self, unit: list[Item]) -> MergeStep:
        head, model = unit[0], self.sides.model
        known = self.sides.entries.get(head.id)
        step = MergeStep(unit, is_borrowed=known.is_borrowed if known else True)
        for new in (new for new in unit if new.id in model.items):
            step.edits[new.id] = self._merged(model.items[new.id], new, step)
        present, entry = model.items[head.id], self.sides.source.entries.get(head.id)
        if head.is_member and entry and entry.item.owner != head.owner != present.owner:
            self._move(step, present, entry.item.owner)
        elif head.ends and present.ends:
            self._turn(step, present)
            if entry and entry.item.kind == present.kind != head.kind:
                self._promote(step, present)
        elif bool(present.ends) != bool(head.ends) != bool(entry and entry.item.ends):
            self._reshape(step, present)
        elif entry and entry.item.kind == present.kind and {present.kind, head.kind} == {"Class", "Interface"}:
            self._recast(step, present)
        step.edits = {key: item for key, item in step.edits.items() if item != model.items.get(key)}
        return step

    def _merged(self, present: Item, new: Item, step: MergeStep) -> Item:
        entry = self.sides.source.entries.get(new.id)
        old = entry.item if entry else self._common_ground(present, new)
        values: dict[str, str] = {}
        for feature in sorted({*old.values, *new.values} - _UNCOMPARED):
            if new[feature] in (old[feature], present[feature]):
                continue
            if feature == "signature" and entry:
                values[feature] = self._merged_signature(old, present, new, step)
                continue
            if feature == "bounds" and new["assumed"] and present[feature] != old[feature]:
                continue  # the text states nothing that could conflict
            is_free = present[feature] == old[feature] and not self._is_absent(new[feature])
            is_free = is_free and not self.protection.holds_more(present, feature)
            change = self.wording.difference(
                "change" if is_free else "conflict", present, new, feature, self._traces(new)
            )
            if change.id not in self.declined:
                step.changes.append(change)
                values |= {feature: self._without_absent_types(new)[feature]} if is_free else {}
        if "bounds" in values:
            values["assumed"] = new["assumed"]
        elif entry and present["bounds"] != old["bounds"] and not self._is_another_guess(present):
            values["assumed"] = ""  # a person has set them
        elif present["assumed"] and present["bounds"] == new["bounds"]:
            values["assumed"] = new["assumed"]
        return present.with_values(values)

    def _merged_signature(self, old: Item, present: Item, new: Item, step: MergeStep) -> str:
        """Merges parameter by parameter, so that a hand edit of one does not keep out the text's change to another."""
        before, after = (self._without_absent_types(side)["signature"] for side in (old, new))
        merge = SignatureMerge(before, present["signature"], after, self.protection.guarded_parameters(present))
        merged, traces = present.with_values({"signature": merge.signature}), self._traces(new)
        change = self.wording.difference("change", present, merged, "signature", traces)
        if merged == present or change.id in self.declined:
            merged = present
        else:
            step.changes.append(change)
        if merge.has_conflict:
            step.changes.append(self.wording.difference("conflict", merged, new, "signature", traces))
        return merged["signature"]

    def _is_another_guess(self, present: Item) -> bool:
        guesses = (entry.item for _, entry in self.sides.record.entries(present.id) if entry.item["assumed"])
        return any(guess["bounds"] == present["bounds"] for guess in guesses)

    def _common_ground(self, present: Item, new: Item) -> Item:
        """The base of the three-way comparison for an element that this source has not stated before.

        The model's values stay. The text fills in only what another text left open, and differs only by what it states.
        """
        other = self.sides.others.get(new.id)
        values = {}
        for feature in new.values.keys() | {"bounds"} if new.is_end else new.values.keys():
            is_guess = (feature == "bounds" and new["assumed"]) or new[feature] == f"{LIBRARY}String"
            if feature in ("name", "subject") or is_guess:
                continue
            is_texts = other is not None and not other.is_borrowed and other.item[feature] == present[feature]
            was_open = is_texts and (present["assumed"] if feature == "bounds" else not present[feature])
            values[feature] = present[feature] if was_open else "?"
        return new.with_values(values)

    def _turn(self, step: MergeStep, present: Item) -> None:
        """Sets an association's direction to go with the name that stays, since a name reads in one direction."""
        head, entry = step.unit[0], self.sides.source.entries.get(step.unit[0].id)
        merged = step.edits[head.id] or present
        if entry is None or not entry.item.ends == present.ends == head.ends[::-1]:
            return
        change = self.wording.difference("change", present, head, "memberEnd", self._traces(head))
        if head.kind != "Association" or not head.name:
            step.unit[0] = head.with_values({"memberEnd": present["memberEnd"]})
        elif merged.name == head.name and (merged.name != present.name or change.id not in self.declined):
            step.edits[head.id] = merged.with_values({"memberEnd": head["memberEnd"]})
            if merged.name == present.name:
                step.changes.append(change)

    def _move(self, step: MergeStep, present: Item, last_owner: str) -> None:
        head = step.unit[0]
        if not self.sides.is_ours_alone(head.id):
            return
        is_free = present.owner == last_owner and not self._is_absent(head.owner)
        change = self.wording.difference(
            "change" if is_free else "conflict", present, head, "owner", self._traces(head)
        )
        if change.id not in self.declined:
            step.changes.append(change)
            if is_free:
                step.edits[head.id] = replace(step.edits[head.id] or present, owner=head.owner)

    def _promote(self, step: MergeStep, present: Item) -> None:
        """Turns an association into an association class."""
        head = step.unit[0]
        change = self.wording.difference("change", present, head, "kind", self._traces(head))
        if change.id not in self.declined:
            step.changes.insert(0, change)
            step.edits[head.id] = replace(step.edits[head.id] or present, kind=head.kind)

    def _recast(self, step: MergeStep, present: Item) -> None:
        """Turns a class into an interface, or the other way round. An obstacle is reported until it is gone."""
        head = step.unit[0]
        change = self.wording.difference("change", present, head, "kind", self._traces(head))
        if change.id in self.declined:
            return
        step.changes.insert(0, change)
        step.edits[head.id] = replace(step.edits[head.id] or present, kind=head.kind)
        step.obstacle = obstacle_to_recasting(head, self.sides, self.statement, self.protection, self.wording)

    def _reshape(self, step: MergeStep, present: Item) -> None:
        """Turns a class into an association class, or the other way round."""
        head = step.unit[0]
        if head.ends:
            is_free = present.kind == "Class" and not any(self._is_absent(end["type"]) for end in step.unit[1:])
        else:
            is_free = not any(map(self._is_kept, present.ends))
        is_free = is_free and not step.is_borrowed and not any(end in self.sides.others for end in present.ends)
        change = self.wording.difference("change" if is_free else "conflict", present, head, "kind", self._traces(head))
        if change.id in self.declined:
            return
        step.changes.append(change)
        if is_free:
            merged = (step.edits[head.id] or present).with_values({"memberEnd": head["memberEnd"]})
            step.edits |= {**dict.fromkeys(present.ends), **{end.id: end for end in step.unit[1:]}}
            step.edits[head.id] = replace(merged, kind=head.kind)

    def _is_kept(self, end: str) -> bool:
        item = self.sides.model.items.get(end)
        if item is None or end not in self.sides.source.entries or self.protection.reason(item):
            return True
        return any(self.protection.holder(node) != end for node in self.protection.referrers(end))
