"""Updates the diagrams after a merge."""

from collections.abc import Iterator, Mapping
from functools import partial

from uml_bridge import uml
from uml_bridge.diagrams.papyrus.class_views import role_mask
from uml_bridge.diagrams.papyrus.existing import Notation
from uml_bridge.diagrams.papyrus.migration import has_crossed_labels, swap_role_labels
from uml_bridge.diagrams.papyrus.notation import notation_document
from uml_bridge.diagrams.papyrus.view_edits import Amendment
from uml_bridge.merging.items import PACKAGES, PARENT_LINKS, Inventory, Item
from uml_bridge.merging.project import Project
from uml_bridge.merging.record.contents import CLASS_MODEL
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sides import Sides
from uml_bridge.merging.stated import Stated
from uml_bridge.uml.queries import elements
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.splicing import Splicer, parent_of

_DRAWN_INSIDE = ("inPartition", "subject")


def redrawn(
    project: Project, revision: Revision, sides: Sides, statement: Stated, splicer: Splicer, *, draw: bool
) -> tuple[bytes | None, dict[str, str]]:
    """The .notation, and the new fingerprint of each element whose views are still all our own work."""
    model, notation = sides.model, project.notation
    changed = {
        key for key in model.items.keys() | model.original.keys() if model.items.get(key) != model.original.get(key)
    }
    if notation is None and draw and not sides.source.entries and project.path.suffix == ".uml":
        notation = Notation(project.path.with_suffix(".notation"), notation_document([]), project.path.name)
    if notation is None:
        return project.diagrams, {}

    if revision.kind.name == CLASS_MODEL:
        notation = _upgraded(notation, sides)
        after = _class_views(notation, project, sides, statement, splicer, changed, draw=draw)
    else:
        after = _copied_views(notation, revision, sides, statement, changed, draw=draw) if changed else notation
    if after is notation:
        return project.diagrams and notation.data, {}
    ours = (key for key in statement.items if notation.fingerprint(key) in ("", _drawn(key, sides)))
    marks = {key: after.fingerprint(key) for key in ours}
    return after.data, {key: mark for key, mark in marks.items() if mark not in ("", _drawn(key, sides))}


def _class_views(
    notation: Notation,
    project: Project,
    sides: Sides,
    statement: Stated,
    splicer: Splicer,
    changed: set[str],
    *,
    draw: bool,
) -> Notation:
    model, amendment = sides.model, Amendment(notation)
    for link, edge in _association_edges(notation, model.items):
        amendment.mark_guess(edge, has_guess=any(model.items[end]["assumed"] for end in link.ends))
    new = {key for key in changed if key not in model.original}
    for old in (model.original[key] for key in sorted(changed - new)):
        new |= _follow(amendment, old, model)
    if draw and new:
        _draw(amendment, project, sides, statement, splicer, new)
    return amendment.result()


def _copied_views(
    notation: Notation, revision: Revision, sides: Sides, statement: Stated, changed: set[str], *, draw: bool
) -> Notation:
    """Updates use-case or activity diagrams from those that the text would get by itself."""
    from uml_bridge.diagrams.papyrus.copying import copy_views
    from uml_bridge.diagrams.papyrus.patterns import ModelChanges

    old, items = sides.model.original, sides.model.items
    data, manner = revision.kind.diagrams(revision.model, notation.uml_name)
    both = changed & old.keys() & items.keys()
    changes = ModelChanges(
        ids=statement.ids,
        kinds={key: item.kind for key, item in items.items()},
        ends={key: ends for key, item in items.items() if (ends := _ends(item, items))},
        guards={key: f"[{item['guard']}]" for key, item in items.items() if item["guard"]},
        new=changed - old.keys() if draw else set(),
        gone=changed - items.keys(),
        altered=both,
        reconnected={key for key in both if _ends(old[key], old) != _ends(items[key], items)},
        rehoused={key for key in both if any(old[key][name] != items[key][name] for name in _DRAWN_INSIDE)},
        hidden=_hidden(notation, sides),
        untouched=_untouched(notation, sides),
    )
    return copy_views(notation, Notation(notation.path, data, notation.uml_name), changes, manner)


def _ends(item: Item, items: Mapping[str, Item]) -> tuple[str, ...]:
    """The elements that an item's edge runs from and to; none if it is not drawn as an edge."""
    if item.is_flow:
        return item["source"], item["target"]
    if _is_binary(item, items):
        return tuple(items[end]["type"] for end in reversed(item.ends))
    return (item.owner, item.aim) if item.aim else ()


def _hidden(notation: Notation, sides: Sides) -> set[str]:
    """What we once drew and has no view now, as the user took it off."""
    return {key for key, entry in sides.entries.items() if entry.drawn and not notation.fingerprint(key)}


def _untouched(notation: Notation, sides: Sides) -> set[str]:
    return {key for key, entry in sides.entries.items() if entry.drawn and entry.drawn == notation.fingerprint(key)}


def _upgraded(notation: Notation, sides: Sides) -> Notation:
    amendment, items = Amendment(notation), sides.model.original
    for link, edge in _association_edges(notation, items):
        if has_crossed_labels(notation, edge):
            target, source = (_role(items[end], items) for end in link.ends)
            is_untouched = notation.fingerprint(link.id) == _drawn(link.id, sides)
            swap_role_labels(amendment, edge, (target, source), is_untouched=is_untouched)
    return amendment.result()


def _association_edges(notation: Notation, items: Mapping[str, Item]) -> Iterator[tuple[Item, Xml]]:
    for link in items.values():
        if _is_binary(link, items) and not any(_is_of_use_cases(items[end], items) for end in link.ends):
            yield from ((link, edge) for edge in notation.edges(link.id))


def _is_of_use_cases(end: Item, items: Mapping[str, Item]) -> bool:
    return items.get(end["type"], end).kind == "UseCase"


def _is_binary(link: Item, items: Mapping[str, Item]) -> bool:
    return len(link.ends) == 2 and all(end in items for end in link.ends)


def _role(end: Item, items: Mapping[str, Item]) -> str:
    """An end's name; empty if it only repeats its class."""
    return end.name if end.name.lower() != items.get(end["type"], end).name.lower() else ""


def _label_texts(items: Mapping[str, Item], identifier: str) -> dict[str, str]:
    """What Papyrus writes in each label of an association's edge."""
    link = items.get(identifier)
    if link is None or not _is_binary(link, items):
        return {}
    target, source = (items[end] for end in link.ends)
    texts = {"Name": link.name}
    for end, side, crossed in ((source, "Source", "Target"), (target, "Target", "Source")):
        bounds = texts[f"{side}Multiplicity"] = end["bounds"] or "1"
        texts[f"{crossed}Role"] = f"+ {end.name}" if link.kind == "Association" else f"{_role(end, items)} [{bounds}]"
    return texts


def _drawn(identifier: str, sides: Sides) -> str:
    return sides.entries[identifier].drawn if identifier in sides.entries else ""


def _follow(amendment: Amendment, old: Item, model: Inventory) -> set[str]:
    """Changes the views of an element that has changed. Returns the ids of what must be drawn anew."""
    new = model.items.get(old.id)
    if new is None:
        amendment.erase(old.id)
    elif new.kind != old.kind:
        amendment.recast(old.id, old.kind, new.kind)
        return {old.id} if new.ends else set()
    elif new.owner != old.owner and new.is_member and not new.is_end:
        amendment.erase(old.id)
        return {old.id}
    elif new.is_end and new["type"] != old["type"]:
        amendment.erase_edges(new["association"])
        return {new["association"]}
    elif new.ends != old.ends:
        amendment.turn(old.id)
    elif new.is_end and (association := model.items.get(new["association"])):
        _follow_end(amendment, model.original[association.id], old, model)
    return set()


def _follow_end(amendment: Amendment, association: Item, old: Item, model: Inventory) -> None:
    """Makes a role's label show the end's new name, and whether it is ordered."""
    new, is_target = model.items[old.id], association.ends[0] == old.id
    before, after = (
        role_mask(association.kind, has_role=bool(_role(end, items)), is_ordered=_is_ordered(end))
        for end, items in ((old, model.original), (new, model.items))
    )
    is_shown = bool(_role(new, model.items)) or _is_ordered(new)
    if before != after:
        amendment.mask_role(association.id, before, after, is_target=is_target, is_shown=is_shown)
    if before != after or new.name != old.name:
        amendment.show_role(association.id, is_target=is_target, is_shown=is_shown)


def _is_ordered(end: Item) -> bool:
    return end["isOrdered"] == "true" and end["bounds"] not in ("", "0..1")


def _draw(
    amendment: Amendment, project: Project, sides: Sides, statement: Stated, splicer: Splicer, new: set[str]
) -> None:
    from uml_bridge.diagrams.papyrus.new_elements import Additions, extend

    model, notation = sides.model, amendment.notation
    by_id = {element.id: element for element in elements(_excerpt(project, splicer, model, new))}
    additions = Additions(
        [by_id[key] for key in by_id if key in new],
        by_id.get(sides.package) or by_id[model.root],
        sides.source.name,
        kin=set(sides.source.entries) | (set(statement.items) & sides.entries.keys()),
        hidden=_hidden(notation, sides),
        untouched=_untouched(notation, sides),
        label_texts=partial(_label_texts, model.items),
    )
    extend(amendment, additions)


def _excerpt(project: Project, splicer: Splicer, model: Inventory, new: set[str]) -> uml.Element:
    """The merged model, or of a large one only the part that the drawing needs."""
    from uml_bridge.xmi.projection import UmlProjection

    file, needed = ModelFile(project.path, splicer.result()), set()
    for item in (model.items[key] for key in new):
        is_link = item.is_end or item.kind in PARENT_LINKS
        ends = [model.items[end]["type"] for end in item.ends if end in model.items]
        for key in (item.id, *ends, *(item.links if is_link else ())):
            while key in model.items:
                needed.add(key)
                key = model.items[key].owner
    for item in model.items.values():
        is_packaged = item.owner in needed and model.items[item.owner].kind in PACKAGES
        if is_packaged and item.id not in needed:
            parent_of(file.by_id[item.id]).remove(file.by_id[item.id])
    return UmlProjection(file).model()
