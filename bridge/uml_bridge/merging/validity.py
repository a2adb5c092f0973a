"""Checks that the text's changes and the user's edits, each valid alone, also give valid UML together."""

from collections.abc import Iterable, Iterator

from uml_bridge.merging.interfaces import link_kind
from uml_bridge.merging.items import MEMBER_TAGS, PARENT_LINKS, Inventory, Item
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.constraints import allows_composition, namesakes
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.validation import faults

# To UML an activity and a component are classes, so they cannot share a class's name. An actor or a use case can.
_RELATED_KINDS = ({"Class", "Activity"}, {"Class", "Component"})


def problems(model: Inventory, ids: Iterable[str]) -> list[str]:
    """What is wrong around these elements, each as the end of a sentence."""
    items = [model.items[identifier] for identifier in ids if identifier in model.items]
    return [problem for item in items for problem in _problems(model, item)]


def has_namesake_of_related_kind(model: Inventory, item: Item) -> bool:
    rivals = model.named(item.owner, item.name) if item.name else ()
    return any({_family(item), _family(other)} in _RELATED_KINDS for other in rivals)


def new_faults(before: ModelFile, after: ModelFile, model: Inventory) -> dict[str, str]:
    """The faults that a merge would add, each by the nearest changed element of `model`."""
    found = set(faults(after))
    blamed = {}
    for fault in sorted(found and found - set(faults(before)), key=lambda fault: fault.line):
        node = after.by_id.get(fault.id, after.root)
        near = map(after.id, (node, *node.iterancestors(), *node.iterdescendants("*")))
        changed = (key for key in near if model.items.get(key) != model.original.get(key))
        blamed[next(changed, "")] = f"the model would be invalid: {str(fault).rstrip('.')}"
    return blamed


def _problems(model: Inventory, item: Item) -> Iterator[str]:
    for target in (item.owner, *item.links):
        if target and target not in model.items and (target not in model.file.by_id or target in model.original):
            yield "it needs an element that the model lacks"
    rivals = (other for other in model.named(item.owner, item.name) if other.id != item.id)
    is_unique = item.name and MEMBER_TAGS.get(item.kind) not in ("node", "edge")
    if is_unique and (
        any(_family(other) == _family(item) for other in rivals) or has_namesake_of_related_kind(model, item)
    ):
        yield f"the name {item.name} is taken there"
    if item.kind == "Property" and item.name:
        yield from _inherited_twice(model, item.owner, item.name)
    if item.kind in PARENT_LINKS:
        yield from _inheritance(model, item)
    if item.ends:
        yield from _aggregation([model.items[end] for end in item.ends if end in model.items])


def _family(item: Item) -> str:
    return "Class" if item.kind == "AssociationClass" else item.kind


def _inheritance(model: Inventory, link: Item) -> Iterator[str]:
    child, parent = model.items.get(link.owner), model.items.get(link["general"])
    if child is None or parent is None:
        return
    if link.owner in reachable(parent.id, model.supertypes):
        yield f"{child.name} would inherit from itself"
    elif link.kind == link_kind(child.kind, parent.kind):
        yield from _inherited_twice(model, link.owner, None)
    elif link.kind == "Generalization":
        yield f"{child.name} and {parent.name} are of different kinds"
    else:
        yield f"{child.name} is no class" if parent.kind == "Interface" else f"{parent.name} is no interface"


def _inherited_twice(model: Inventory, owner: str, name: str | None) -> Iterator[str]:
    for heir in reachable(owner, model.heirs):
        holders = reachable(heir, model.parents)
        held = (found for at in holders for found in (model.members(at) if name is None else model.named(at, name)))
        clashes = namesakes((found for found in held if found.kind == "Property"), lambda found: found.name)
        for twice in dict.fromkeys(first.name for first, _ in clashes):
            yield f"{model.items[heir].name} would have two attributes named {twice}"


def _aggregation(ends: list[Item]) -> Iterator[str]:
    for part, whole in (ends, ends[::-1]) if len(ends) == 2 else ():
        if part["aggregation"] and whole["aggregation"]:
            yield "both ends would be the whole"
        elif part["aggregation"] == "composite" and not _may_own(whole):
            yield "a part would have several composite owners"


def _may_own(whole: Item) -> bool:
    bounds = Bounds.parse(whole["bounds"] or "1")
    return bounds is not None and allows_composition(bounds.upper)
