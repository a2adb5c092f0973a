"""What a source states, under the model's ids."""

from collections import defaultdict
from dataclasses import dataclass, field

from uml_bridge.merging.items import Item
from uml_bridge.xmi.traces import Citation


@dataclass
class Stated:
    items: dict[str, Item] = field(default_factory=dict)
    traces: dict[str, list[Citation]] = field(default_factory=lambda: defaultdict(list))
    aliases: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    references: dict[str, str] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)  # in the model, by the extraction's
    readings: dict[str, str] = field(default_factory=dict)  # see `Revision`
    open: set[str] = field(default_factory=set)  # digests of the sentences whose change was blocked
    causes: set[str] = field(default_factory=set)  # digests of the sentences that have changed something
    held: int = 0  # elements whose change waits for a refresh

    def unit(self, item: Item) -> list[Item]:
        """An item with its association ends, which change together with it."""
        return [item, *(self.items[end] for end in item.ends if end in self.items)]

    def heads(self) -> list[Item]:
        return [item for item in self.items.values() if not item.is_end]
