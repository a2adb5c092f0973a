"""Files each new element under a class that it has to do with: its shelf.

Git merges changes that lie apart. So whatever an edit of the text adds, to the model or to the record, goes beside
the class that the edit was about, and two branches about different classes never write at one place.
"""

from collections import defaultdict
from collections.abc import Mapping

from uml_bridge.merging.items import Item
from uml_bridge.merging.record import digest


def own_shelf(identifier: str) -> str:
    return digest(identifier, size=3)


def shelves(items: Mapping[str, Item], known: Mapping[str, str]) -> dict[str, str]:
    """The shelf of each of `items`. Those in `known` keep theirs."""
    found = dict(known)
    neighbours: dict[str, list[str]] = defaultdict(list)
    for item in items.values():
        for other in (item.owner, *item.links):
            if other in items and items[other].kind != "PrimitiveType":  # Date would tie everything together
                neighbours[other].append(item.id)
            if other in items:
                neighbours[item.id].append(other)
    # From members to owners as well, so that a new class joins the old one that it is linked to.
    waiting = [identifier for identifier in items if identifier in known]
    for identifier in items:
        if identifier not in found and items[identifier].owner in known:
            found[identifier] = known[items[identifier].owner]
            waiting.append(identifier)
    for identifier in waiting:
        for other in neighbours[identifier]:
            if other not in found:
                found[other] = found[identifier]
                waiting.append(other)
    for item in items.values():
        if not item.is_member and item.kind != "Association":
            found.setdefault(item.id, own_shelf(item.id))
    for item in items.values():
        if item.kind == "Association":
            source = items[item.ends[-1]]["type"] if item.ends and item.ends[-1] in items else ""
            found.setdefault(item.id, found.get(source, own_shelf(item.id)))
    return {item.id: found.get(item.id) or found.get(item.owner) or own_shelf(item.id) for item in items.values()}
