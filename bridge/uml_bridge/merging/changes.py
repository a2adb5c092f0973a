"""What a merge did or would do, as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from uml_bridge.documents.blocks import Place
from uml_bridge.english.names import words_of
from uml_bridge.merging.items import DEFAULTS, LIBRARY, LINK_FEATURES, PARENT_LINKS, USE_CASE_LINKS, Item
from uml_bridge.merging.record.contents import digest
from uml_bridge.merging.signatures import spelt
from uml_bridge.uml.names import association_label, end_label, generalization_label, member_label, realization_label
from uml_bridge.xmi.traces import Citation

Action = Literal["add", "rename", "change", "remove", "conflict", "keep", "skip"]

_KINDS = {
    "ActivityFinalNode": "final node",
    "ActivityPartition": "lane",
    "ControlFlow": "flow",
    "EnumerationLiteral": "literal",
    "FlowFinalNode": "flow final node",
    "InterfaceRealization": "realization",
    "OpaqueAction": "action",
    "PrimitiveType": "type",
}
_FEATURES = {
    "bounds": "multiplicity",
    "extensionLocation": "extension point",
    "inPartition": "lane",
    "isAbstract": "abstract",
    "isOrdered": "ordered",
    "memberEnd": "direction",
    "specification": "text",
}


@dataclass(frozen=True, kw_only=True)
class Change:
    action: Action
    kind: str  # such as "class", "attribute" or "end"
    label: str
    element: str  # its xmi:id
    id: str = ""  # by which it can be declined; empty where there is nothing to decline
    feature: str = ""
    model_value: str = ""  # before the merge
    text_value: str = ""
    reason: str = ""
    sentence: str = ""  # empty if it is gone from the text, and the model does not quote it
    file: str = ""
    line: int = 0  # 0 where the format has none, and for a sentence that is no longer in the text
    page: int = 0
    requirement: str = ""
    reject: str = ""  # of an addition: how a decisions file names it under "reject"
    needs: tuple[str, ...] = ()  # of an addition: the elements that it cannot do without

    @property
    def edits_model(self) -> bool:
        return self.action in ("add", "rename", "change", "remove")

    @property
    def place(self) -> str:
        return str(Place(self.file, self.line, self.page, self.requirement))

    def withheld(self, action: Action, reason: str) -> "Change":
        return replace(self, action=action, reason=reason, id="", reject="")

    def __str__(self) -> str:
        what = f"{self.action} {self.kind} {self.label}"
        if self.action == "rename":
            return f"{what} to {self.text_value}"
        if self.action == "change":
            return f"{what}: {self.feature} {self.model_value} -> {self.text_value}"
        values = f"{self.feature} is {self.model_value} in the model and {self.text_value} in the text"
        details = "; ".join(filter(None, (values if self.feature else "", self.reason)))
        return f"{what}: {details}" if details else what


class ChangeWording:
    """Makes changes, naming each element as `look_up` has it."""

    def __init__(self, look_up: Callable[[str], Item | None]) -> None:
        self._look_up = look_up

    def change(self, action: Action, item: Item, traces: Sequence[Citation]) -> Change:
        change = Change(action=action, kind=kind_of(item), label=self.label(item), element=item.id)
        if action == "add":
            ends = (end["type"] for end in map(self._look_up, item.ends) if end)
            change = replace(change, needs=(item.owner, *ends, *(item.links if item.aim else ())))
        change = _traced(change, traces[0]) if traces else change
        return change if item.is_wiring else _identified(change)

    def difference(self, action: Action, old: Item, new: Item, feature: str, traces: Sequence[Citation]) -> Change:
        change = replace(
            self.change("rename" if (action, feature) == ("change", "name") else action, old, traces),
            feature=_FEATURES.get(feature, feature),
            model_value=self._value(old, feature),
            text_value=self._value(new, feature),
        )
        return _identified(change)

    def label(self, item: Item) -> str:
        """An item's name as a decisions file would spell it."""
        if item.kind in PARENT_LINKS:
            spell = generalization_label if item.kind == "Generalization" else realization_label
            return spell(self.name(item.owner), self.name(item["general"]))
        if item.kind == "Association":
            return association_label(item.name, self._end_types(item))
        if item.is_end and (association := self._look_up(item["association"])):
            others = [self._end_type(end) for end in association.ends if end != item.id]
            return end_label(self.name(item["type"]), ", ".join(others), association.name)
        if item.kind in USE_CASE_LINKS:
            return f"{self.name(item.owner)} -> {self.name(item.aim)}"
        if item.is_flow:
            guard = f" [{item['guard']}]" if item["guard"] else ""
            return f"{self._called(item['source'])} -> {self._called(item['target'])}{guard}"
        if (owner := self._look_up(item.owner)) and owner.kind == "Activity":
            return f"{item['specification'] or item.name} in {owner.name}".strip()
        if item.is_member:
            return member_label(self.name(item.owner), item.name, is_operation=item.kind == "Operation")
        return item.name or f"an unnamed {item.kind}"

    def described(self, item: Item) -> str:
        """An item as a reason speaks of it. A flow's or a control node's label alone does not tell what it is."""
        return f"the {kind_of(item)} {self.label(item)}" if item.is_wiring else self.label(item)

    def name(self, identifier: str) -> str:
        item = self._look_up(identifier)
        return item.name if item else identifier.rpartition(LIBRARY)[2]

    def _called(self, identifier: str) -> str:
        """An element's name, or else its kind."""
        item = self._look_up(identifier)
        return item.name or kind_of(item) if item else self.name(identifier)

    def _end_types(self, association: Item) -> list[str]:
        return [self._end_type(end) for end in reversed(association.ends)]

    def _end_type(self, end: str) -> str:
        item = self._look_up(end)
        return self.name(item["type"]) if item else "?"

    def _value(self, item: Item, feature: str) -> str:
        if feature == "kind":
            return kind_of(item)
        if feature == "owner":
            return self.name(item.owner)
        if feature == "signature":
            return spelt(item[feature], self.name)
        if feature == "memberEnd":
            return " to ".join(self._end_types(item))
        value = item[feature] or DEFAULTS.get(feature, "")
        return (", ".join(map(self._called, value.split())) if feature in LINK_FEATURES else value) or "none"


def kind_of(item: Item) -> str:
    if item.kind == "Property":
        return "end" if item.is_end else "attribute"
    return item["role"] or _KINDS.get(item.kind) or " ".join(words_of(item.kind)).lower()


def _traced(change: Change, trace: Citation) -> Change:
    place = trace.place
    return replace(
        change,
        sentence=trace.sentence,
        file=place.source,
        line=place.line,
        page=place.page,
        requirement=place.requirement,
    )


def _identified(change: Change) -> Change:
    key = digest(change.action, change.element, change.feature, change.text_value, size=5)
    return replace(change, id=key if change.edits_model else "")
