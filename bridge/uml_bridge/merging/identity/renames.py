"""Recognises a concept that the text now calls otherwise, by its members, its links and its sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from uml_bridge.merging.items import PARENT_LINKS, Item
from uml_bridge.merging.sentences.unquoted import framed
from uml_bridge.merging.sides import Sides
from uml_bridge.uml.names import model_name_key
from uml_bridge.xmi.traces import Citation

ALIKE = 0.6  # the share of traits that two concepts must have in common
ALIKE_IN_ONE_SENTENCE = 0.4  # where a sentence changed in nothing but the name
_MOST_HOLDERS = 50  # of a trait that suggests a pair, so that the cost stays linear

_Traits = set[tuple[str, ...]]


def pair_renamed(sides: Sides, found: Mapping[str, str]) -> Iterator[tuple[Item, str]]:
    """Yields renamed concepts with their ids. Add each to `found`, which helps to recognise its neighbours."""
    while True:
        settled = set(found.values())
        old = [item for item in sides.source.stated() if item.is_concept and item.id not in settled]
        old = [item for item in old if not sides.is_unread(item.id)]
        new = [item for item in sides.text.items.values() if item.is_concept and item.id not in found]
        if not (old and new and (pairs := _surest_pairs(sides, old, new, found))):
            return
        yield from pairs


def _surest_pairs(sides: Sides, old: list[Item], new: list[Item], found: Mapping[str, str]) -> list[tuple[Item, str]]:
    """The pairs in which each is the other's best match, without a tie."""
    scores = _scores(sides, old, new, found)
    rankings: dict[tuple[int, str], list[float]] = defaultdict(list)
    for ids, score in sorted(scores.items(), key=lambda entry: -entry[1]):
        for side in enumerate(ids):
            rankings[side].append(score)
    return [
        (sides.text.items[ids[0]], ids[1])
        for ids, score in sorted(scores.items())
        if score and all(rankings[side][0] == score not in rankings[side][1:2] for side in enumerate(ids))
    ]


def _scores(sides: Sides, old: list[Item], new: list[Item], found: Mapping[str, str]) -> dict[tuple[str, str], float]:
    recorded = sides.source.stated_by_id()
    before, after = _traits(recorded, {key: key for key in found.values()}), _traits(sides.text.items, found)
    holders: dict[tuple[str, ...], list[Item]] = defaultdict(list)
    for item in old:
        for trait in before[item.id] | _wordings(item, sides.old_traces(item.id)):
            holders[trait].append(item)
    scores: dict[tuple[str, str], float] = {}
    for item in new:
        wordings = _wordings(item, sides.new_traces[item.id])
        reworded = Counter(holder.id for wording in wordings for holder in holders[wording])
        telling = {trait for trait in after[item.id] if len(holders[trait]) <= _MOST_HOLDERS}
        for other in {holder.id for trait in telling | wordings for holder in holders[trait]}:
            is_same_kind = (recorded[other].kind == "Enumeration") == (item.kind == "Enumeration")
            if is_same_kind and (reworded[other] or not sides.is_still_stated(other)):
                scores[item.id, other] = _score(before[other], after[item.id], reworded[other] / max(len(wordings), 1))
    return scores


def _score(before: _Traits, after: _Traits, reworded: float) -> float:
    """How alike two concepts are. A single shared trait, such as a name attribute, does not count."""
    shared = len(before & after)
    share = 2 * shared / (len(before) + len(after)) if before or after else 1
    is_alike = (shared > 1 and share >= ALIKE) or (reworded and share >= ALIKE_IN_ONE_SENTENCE)
    return share + reworded if is_alike else 0


def _traits(items: Mapping[str, Item], settled: Mapping[str, str]) -> dict[str, _Traits]:
    """Each concept's members and links. A link counts only if the class at its other end is paired already."""
    traits: dict[str, _Traits] = defaultdict(set)

    def add(holder: str, relation: str, other: str) -> None:
        if other in settled:
            traits[holder].add((relation, settled[other]))

    for item in items.values():
        if item.kind in PARENT_LINKS:
            add(item.owner, "parent", item["general"])
            add(item["general"], "heir", item.owner)
        elif item.is_member and not item.is_end:
            traits[item.owner].add((item.kind, model_name_key(item.name)))
            add(item["type"], f"type of {model_name_key(item.name)}", item.owner)
        elif len(types := [items[end]["type"] for end in item.ends if end in items]) == 2:
            for one, other in (types, types[::-1]):
                add(one, "linked", other)
                add(item.id, "end", one)
    return traits


def _wordings(item: Item, traces: Iterable[Citation]) -> _Traits:
    """Digests of a concept's sentences, both whole and without its name."""
    return {trait for trace in traces for trait in (("whole", trace.digest), ("frame", framed(trace, item.name).frame))}
