"""Decides which of the elements that have left the text can be removed together."""

from collections.abc import Iterator, Mapping

from uml_bridge.merging.changes import ChangeWording
from uml_bridge.merging.items import Item
from uml_bridge.merging.protection import Protection
from uml_bridge.merging.sides import Sides
from uml_bridge.xmi.files import local_name, namespace
from uml_bridge.xmi.parsing import Xml


def reasons_to_keep(
    leaving: Mapping[str, str], sides: Sides, protection: Protection, wording: ChangeWording
) -> dict[str, str]:
    """Why each of `leaving` stays: for its own reason, or because an element that stays needs it."""
    model, reasons = sides.model, {key: reason for key, reason in leaving.items() if reason}

    def stays(identifier: str) -> bool:
        return identifier in reasons or (identifier not in leaving and (not identifier or identifier in model.items))

    def dependences(item: Item) -> Iterator[str]:
        for member in (member for member in model.members(item.id) if stays(member.id)):
            is_kept_end = member.is_end and member.id in reasons
            yield reasons[member.id] if is_kept_end else f"it holds {wording.described(member)}"
        for user in (user for user in model.users(item.id) if stays(user.id) and user.owner != item.id):
            yield f"{wording.described(model.items.get(user['association'], user))} refers to it"
        for node in protection.referrers(item.id):
            if (holder := protection.holder(node)) != item.id and stays(holder):
                yield f"{_described(node, sides)} refers to it"
        if item.owner in reasons and sides.is_ours_alone(item.owner):  # it would be left an empty shell
            yield f"{wording.name(item.owner) or 'its owner'} stays"

    waiting = list(leaving)
    for identifier in waiting:
        item = model.items[identifier]
        if identifier not in reasons and (reason := next(dependences(item), "")):
            reasons[identifier] = reason
            neighbours = (item.owner, *item.links, *(member.id for member in model.members(identifier)))
            waiting += [other for other in neighbours if other in leaving]
    # Rare ties, such as a default value's to its literal, are not among the neighbours.
    is_settled = not any(next(dependences(model.items[key]), "") for key in leaving if key not in reasons)
    return reasons if is_settled else reasons_to_keep({**leaving, **reasons}, sides, protection, wording)


def _described(node: Xml, sides: Sides) -> str:
    file = sides.model.file
    if namespace(node) and node in file.tops and node not in file.roots:
        return f"the stereotype {local_name(node)}"
    kind = file.kind(node) or local_name(node)
    if kind == "Comment":
        return "a comment"
    return f"the {kind} {node.get('name')}" if node.get("name") else f"an element of the kind {kind}"
