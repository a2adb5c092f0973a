"""Finds the element of the model that each element of the new extraction is."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import replace

from uml_bridge.merging.identity.associations import pair_associations, pair_ends, pair_promoted
from uml_bridge.merging.identity.members import Members
from uml_bridge.merging.items import CLASSES, LINK_FEATURES, PARENT_LINKS, Item
from uml_bridge.merging.record.contents import Entry
from uml_bridge.merging.sides import Sides
from uml_bridge.merging.signatures import retyped
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.uml.ids import derived_id
from uml_bridge.uml.names import model_name_key

Renames = Callable[[Sides, Mapping[str, str]], Iterable[tuple[Item, str]]]  # as `renames.pair_renamed`

_Key = tuple[str, str, str]  # owner, family and name
_FAMILIES = {**dict.fromkeys(CLASSES, "Class"), **dict.fromkeys(PARENT_LINKS, "Generalization")}


def pair(sides: Sides, renames: Renames) -> dict[str, str]:
    """The id in the model of each extracted element. Of several with one id, the first gives the values."""
    return _Pairing(sides).ids(renames)


def unused_id(wanted: str, sides: Sides, claimed: Container[str]) -> str:
    while wanted in sides.model.file.by_id or wanted in sides.entries or wanted in claimed:
        wanted = derived_id(wanted)
    return wanted


def translated(item: Item, ids: Mapping[str, str]) -> Item:
    features = (feature for feature in LINK_FEATURES if feature in item.values)
    links = {feature: " ".join(ids.get(old, old) for old in item[feature].split()) for feature in features}
    links["signature"] = retyped(item["signature"], lambda old: ids.get(old, old))
    return replace(item.with_values(links), id=ids.get(item.id, item.id), owner=ids.get(item.owner, item.owner))


class _Pairing:
    def __init__(self, sides: Sides) -> None:
        self.sides = sides
        self.found = {sides.text.root: sides.package}
        self.claims: dict[str, Item] = {}
        self.remade: dict[str, str] = {}  # what the user deleted and then made again under the same name

    def ids(self, renames: Renames) -> dict[str, str]:
        sides = self.sides
        items = [item for item in sides.text.items.values() if item.id != sides.text.root]
        types = [item for item in items if not item.is_member and item.kind != "Association"]
        members = [item for item in items if item.is_member and not item.is_end]
        associations = [item for item in items if item.kind == "Association"]
        self._by_name(types)
        self._note_remade(types)
        self._claim_all(renames(sides, self.found))
        self._as_new(item for item in types if not item.ends)
        self._claim_all(pair_promoted(sides, self.found))
        self._as_new(types)
        self._by_name(members)
        self._by_inheritance(members)
        placed = {item.id: replace(translated(item, self.found), id=item.id) for item in members}
        self._claim_all(Members(sides, placed, self.found).pairs())
        self._as_new(members)
        self._claim_all(pair_associations(sides, self.found, self.remade))
        self._as_new(associations)
        self._claim_all(pair_ends(sides, self.found))
        self._as_new(item for item in items if item.is_end)
        return self.found

    def _by_name(self, items: list[Item]) -> None:
        for known in self._candidates():
            for spelling in (str, model_name_key):
                if waiting := [item for item in items if item.id not in self.found]:
                    self._look_up(waiting, known, spelling)

    def _candidates(self) -> Iterator[list[Item]]:
        """The possible matches, the surest first. Deleted elements come last, as the user may have replaced one."""
        sides = self.sides

        def recorded(entries: Mapping[str, Entry], *, deleted: bool) -> list[Item]:
            chosen = [entry for entry in entries.values() if sides.is_deleted(entry.item.id) == deleted]
            chosen.sort(key=lambda entry: (entry.has_left, entry.item.id))
            aliases = [entry.item.with_values({"name": alias}) for entry in chosen for alias in entry.aliases]
            items = (*(entry.item for entry in chosen), *aliases)
            return [replace(translated(item, self.remade), id=item.id) for item in items]

        yield recorded(sides.source.entries, deleted=False)
        inside = {item.id for item in sides.model.members(sides.package)}
        yield sorted(sides.model.items.values(), key=lambda item: item.id not in inside)
        yield recorded(sides.others, deleted=False)
        yield recorded(sides.source.entries, deleted=True)
        yield recorded(sides.others, deleted=True)

    def _look_up(self, items: list[Item], known: list[Item], spelling: Callable[[str], str]) -> None:
        ranked: dict[_Key, list[str]] = {}
        is_member = items[0].is_member
        for candidate in known:
            if candidate.is_member == is_member and not candidate.is_end:
                ranked.setdefault(_key(candidate, spelling), []).append(candidate.id)
        matches = []
        for item in items:
            owner, family, name = _key(translated(item, self.found), spelling)
            fallback = ranked.get((owner, "Class", name), []) if family == "PrimitiveType" else []
            fitting = [target for target in ranked.get((owner, family, name), ()) if not self._replaces(item, target)]
            matches += [(item, target) for target in (fitting or fallback)[:1]]
        # One that has the recorded name and owner leads those that only join it.
        for item, target in sorted(matches, key=lambda match: not self._is_as_recorded(*match)):
            rival = self.claims.get(target)
            if rival is None or rival.owner != item.owner or model_name_key(rival.name) != model_name_key(item.name):
                self._claim(item, target)

    def _replaces(self, link: Item, target: str) -> bool:
        """Whether the text has turned its generalization into a realization, or back. That is another element."""
        entry = self.sides.source.entries.get(target)
        if link.kind not in PARENT_LINKS or entry is None or entry.is_borrowed:
            return False
        return entry.item.kind == self.sides.model.items.get(target, entry.item).kind != link.kind

    def _is_as_recorded(self, item: Item, target: str) -> bool:
        recorded = self.sides.recorded(target)
        return recorded is not None and recorded.name == item.name

    def _note_remade(self, types: list[Item]) -> None:
        taken = {_key(item, model_name_key): self.found[item.id] for item in types if item.id in self.found}
        for identifier, entry in self.sides.entries.items():
            successor = taken.get(_key(entry.item, model_name_key), identifier)
            if self.sides.is_deleted(identifier) and not entry.item.is_member and successor != identifier:
                self.remade[identifier] = successor

    def _by_inheritance(self, members: list[Item]) -> None:
        """Pairs an attribute with one that its class inherits, unless the text is moving that one down."""
        model, entries = self.sides.model, self.sides.source.entries
        for item in (item for item in members if item.kind == "Property" and item.id not in self.found):
            for ancestor in reachable(self.found[item.owner], self._lasting_parents)[1:]:
                for inherited in model.named(ancestor, item.name):
                    entry = entries.get(inherited.id)
                    is_ours = entry and not entry.is_borrowed and entry.item.owner == ancestor
                    is_staying = not is_ours or inherited.id in self.claims
                    if inherited.kind == item.kind and not inherited.is_end and is_staying:
                        self._claim(item, self.found.get(item.id, inherited.id))

    def _lasting_parents(self, classifier: str) -> list[str]:
        entries = self.sides.source.entries
        links = (link for link in self.sides.model.members(classifier) if link.kind == "Generalization")
        return [link["general"] for link in links if link.id in self.claims or not _is_live(entries.get(link.id))]

    def _as_new(self, items: Iterable[Item]) -> None:
        for item in (item for item in items if item.id not in self.found):
            self._claim(item, unused_id(item.id, self.sides, self.claims))

    def _claim_all(self, pairs: Iterable[tuple[Item, str]]) -> None:
        for item, target in pairs:
            self._claim(item, target)

    def _claim(self, item: Item, target: str) -> None:
        self.found[item.id] = target
        self.claims.setdefault(target, item)


def _is_live(entry: Entry | None) -> bool:
    """Whether the element is this source's own, and is removed when the text no longer states it."""
    return entry is not None and not entry.is_borrowed and not entry.has_left


def _key(item: Item, spelling: Callable[[str], str]) -> _Key:
    """A key for matching by name. A class has the same key in any package."""
    name = item.aim or spelling(item.name)
    return item.owner if item.is_member else "", _FAMILIES.get(item.kind, item.kind), name
