"""Pairs associations, which have no name to rely on: by their classes, then their verbs, roles and sentences."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from uml_bridge.english.inflection import infinitive
from uml_bridge.english.names import words_of
from uml_bridge.groups import grouped
from uml_bridge.merging.items import Item
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.uml.names import model_name_key

_SHORTEST_VERB = 3  # leaves out "be" and most prepositions


@dataclass
class _Link:
    item: Item
    ends: list[Item]
    types: list[str]  # ids in the model
    type_names: list[str]

    @cached_property
    def roles(self) -> set[str]:
        return {model_name_key(end.name) for end in self.ends} - {"", *map(model_name_key, self.type_names)}

    @cached_property
    def verbs(self) -> set[str]:
        nouns = {
            word.lower() for name in (*self.type_names, *(end.name for end in self.ends)) for word in words_of(name)
        }
        words = (word.lower() for word in words_of(self.item.name))
        return {
            verb for verb in (infinitive(word) for word in words if word not in nouns) if len(verb) >= _SHORTEST_VERB
        }


_Test = Callable[[_Link, _Link], float]


def pair_associations(sides: Sides, found: Mapping[str, str], remade: Mapping[str, str]) -> Iterator[tuple[Item, str]]:
    """Yields each extracted association with its id in the model. The caller adds each to `found`."""
    entries = {key: entry.item for key, entry in sides.entries.items()}
    new = _by_classes(_links(sides.text.items, sides.text.items, found))
    own = _by_classes(_links(sorted(sides.source.entries), entries, remade))
    present = _by_classes(_links(sides.model.items, sides.model.items, {}))
    others = _by_classes(_links(sorted(sides.others), entries, remade))

    def as_before(link: _Link, old: _Link) -> float:
        same_sentence = not digests(sides.new_traces[link.item.id]).isdisjoint(digests(sides.old_traces(old.item.id)))
        score = _likeness(link, old) + same_sentence + (link.item.id == old.item.id)
        return score and score + (not sides.source.entries[old.item.id].has_left)

    def reworded(link: _Link, old: _Link) -> float:
        return not sides.source.entries[old.item.id].has_left and not sides.is_still_stated(old.item.id)

    stages: list[tuple[dict[frozenset[str], list[_Link]], _Test]] = [
        *((own, as_before), (present, _likeness), (others, _likeness)),
        *((own, reworded), (present, _unnamed), (others, _unnamed)),
    ]
    for classes, links in new.items():
        claims: dict[str, _Link] = {}
        for known, test in stages:
            waiting = [link for link in links if link.item.id not in found]
            scored = [(test(link, old), link, old) for link in waiting for old in known.get(classes, ())]
            for score, link, old in sorted(scored, key=lambda match: -match[0]):
                rival = claims.get(old.item.id)
                # Two of the text's links are one where the user has made two of its classes one.
                is_free = rival is None or (test is _likeness and set(rival.type_names) != set(link.type_names))
                if score > 0 and is_free and link.item.id not in found:
                    claims.setdefault(old.item.id, link)
                    yield link.item, old.item.id
    # A decision that moves an end, or merges its class, leaves the association its id.
    unpaired = {old.item.id for links in own.values() for old in links} - set(found.values())
    yield from ((item, item.id) for item in sides.text.items.values() if item.id in unpaired and item.id not in found)


def pair_promoted(sides: Sides, found: Mapping[str, str]) -> Iterator[tuple[Item, str]]:
    """Pairs a new association class with the only association between its classes, if the text drops that."""
    text = sides.text.items
    promoted = [item for item in text.values() if item.kind == "AssociationClass" and item.id not in found]
    if not promoted:
        return
    recorded = sides.source.stated_by_id()
    old, new = _by_classes(_links(recorded, recorded, {})), _by_classes(_links(text, text, found))
    for item in promoted:
        classes = frozenset(found.get(text[end]["type"], "") for end in item.ends)
        links = [link.item.id for link in old.pop(classes, ())]
        if len(links) == 1 and classes not in new and sides.is_ours_alone(links[0]) and not sides.is_unread(links[0]):
            yield item, links[0]


def pair_ends(sides: Sides, found: Mapping[str, str]) -> Iterator[tuple[Item, str]]:
    for association in (item for item in sides.text.items.values() if item.ends):
        target, new = found[association.id], [sides.text.items[end] for end in association.ends]
        for look_up in (sides.recorded, sides.model.items.get):
            known = look_up(target)
            old = [end for end in map(look_up, known.ends if known else ()) if end]
            if len(old) == len(new):
                order = max(old, old[::-1], key=lambda ends: _fit(new, ends, found))
                yield from zip(new, (end.id for end in order), strict=True)
                break


def _fit(new: list[Item], old: list[Item], found: Mapping[str, str]) -> tuple[int, int]:
    pairs = list(zip(new, old, strict=True))
    return sum(found.get(a["type"]) == b["type"] for a, b in pairs), sum(a.name == b.name for a, b in pairs)


def _likeness(link: _Link, old: _Link) -> float:
    if link.roles and old.roles and link.roles.isdisjoint(old.roles) and link.item.name != old.item.name:
        return 0
    same_name = bool(link.item.name) and link.item.name == old.item.name
    return (
        (4 if same_name else 0)
        + (3 if link.roles & old.roles else 0)
        + (2 if same_name or link.verbs & old.verbs else 0)
    )


def _unnamed(link: _Link, old: _Link) -> float:
    """Scores a pair that has neither names nor roles on both sides to tell it apart."""
    return not (link.item.name and old.item.name) and not (link.roles and old.roles)


def _links(ids: Iterable[str], items: Mapping[str, Item], to: Mapping[str, str]) -> Iterator[_Link]:
    for item in (items[identifier] for identifier in ids):
        ends = [items[end] for end in item.ends if end in items]
        if item.kind == "Association" and len(ends) == 2:
            types = [end["type"] for end in ends]
            names = [items[found].name if found in items else "" for found in types]
            yield _Link(item, ends, [to.get(found, found) for found in types], names)


def _by_classes(links: Iterable[_Link]) -> dict[frozenset[str], list[_Link]]:
    return grouped(links, lambda link: frozenset(link.types))
