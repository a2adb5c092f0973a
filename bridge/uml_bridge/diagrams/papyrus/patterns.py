"""The diagrams that a text would get by itself, as patterns for the views of a model that it is merged into."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from uml_bridge.diagrams.papyrus import views
from uml_bridge.diagrams.papyrus.existing import Notation
from uml_bridge.xmi.files import local_name
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.parsing import Xml


@dataclass(frozen=True)
class ModelChanges:
    """What a merge did to a model, by the ids of its elements."""

    ids: Mapping[str, str]  # by the ids in the text's own diagrams
    kinds: Mapping[str, str]  # the metaclass of each element that the model now has
    ends: Mapping[str, tuple[str, ...]]  # the source and the target of each that is drawn as an edge
    guards: Mapping[str, str]  # as their labels show them
    new: Set[str]
    gone: Set[str]
    altered: Set[str]
    reconnected: Set[str]  # those of `altered` that have other ends
    rehoused: Set[str]  # and those that belong inside another shape
    hidden: Set[str]  # the user has taken their views off
    untouched: Set[str]  # their views are as we drew them


@dataclass(frozen=True, eq=False)
class DiagramPair:
    diagram_id: str
    fresh: Xml | None  # None for a diagram that the user has made
    is_redrawn: bool  # it takes the layout of `fresh`


class Patterns:
    def __init__(self, fresh: Notation, changes: ModelChanges) -> None:
        self._fresh, self._changes = fresh, changes
        self.diagrams = fresh.diagrams()

    def shown(self, view: Xml) -> str:
        """The model's element that a fresh view stands for; empty if the model lacks it."""
        key = self._changes.ids.get(self._fresh.shown(view), "")
        return key if key in self._changes.kinds else ""

    def views(self, diagram: Xml | None) -> dict[str, Xml]:
        """A fresh diagram's shapes, rows and edges by their elements, each shape before those inside it."""
        found: dict[str, Xml] = {}
        for view in () if diagram is None else diagram.iter("children", "edges"):
            found.setdefault(self.shown(view), view)
        found.pop("", None)
        return found

    def shapes_by_id(self, diagram: Xml) -> dict[str, Xml]:
        return {self._fresh.id(view): view for view in diagram.iter("children")}

    def copy(self, view: Xml) -> Node:
        """A fresh view that points at the model's element, without the views of other elements inside it."""
        prefixes = {uri: prefix for prefix, uri in view.nsmap.items()}

        def spelt(name: str) -> str:
            uri, _, local = name.removeprefix("{").rpartition("}")
            return f"{prefixes[uri]}:{local}" if uri else local

        parts = (part for part in view if part.tag != "edges" and not self._fresh.shown(part))
        node = Node(spelt(str(view.tag)), {spelt(str(name)): value for name, value in view.items()})
        node.children, node.text = list(map(self.copy, parts)), (view.text or "").strip() or None
        if key := self._changes.ids.get(view.get("href", "").rpartition("#")[2]):
            node.attributes["xmi:type"] = f"uml:{self._changes.kinds[key]}"
            node.attributes["href"] = views.href(self._fresh.uml_name, key)
        return node

    def shell(self, diagram: Xml, name: str) -> Node:
        """An empty copy of a fresh diagram."""
        shell = self.copy(diagram)
        shell.attributes |= {"name": name, "xmi:version": None}
        return shell


def compartment_of(view: Xml) -> str:
    """The view type of the compartment that a view lies in; empty on the diagram itself."""
    holder = next(view.iterancestors())
    return holder.get("type", "") if local_name(holder) == "children" else ""
