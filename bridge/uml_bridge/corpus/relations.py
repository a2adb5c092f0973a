"""Relations between two mentions, in the scheme of den Boef's thesis, and what they say in our labels' terms.

An association is two halves: from a class to its verb, and from the verb to a class. Each has the bounds at its class.
"""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace
from itertools import product

from uml_bridge.corpus.markup import Label, LabelledText, Link, Relation
from uml_bridge.tagging.scheme import CLASS_KINDS

HALVES = {"ASSOCIATION1": "1", "ASSOCIATION1..*": "1..*", "ASSOCIATION*": "*", "ASSOCIATION": None}
_ARROWS = {"COMPOSITION": "#-", "AGGREGATION": "o-"}

# Each type of relation, and the tagger's links that it teaches.
TYPES = {
    **dict.fromkeys(HALVES, ("subject", "object", "associate")),
    "ATTRIBUTE": ("owner",),
    "SUBTYPE": ("parent",),
    "OPERATION": ("owner",),
    **dict.fromkeys(_ARROWS, ("associate",)),
    "COREF": ("referent",),
    "SPAN": (),
}

_Pair = tuple[str, Label, Label]


def with_relations(text: LabelledText, relations: list[Relation]) -> LabelledText:
    """Fills in the labels' concepts, owners and links. A relation between the wrong kinds of mention is ignored."""
    pairs = [
        (relation.type, head, child)
        for relation in relations
        if (head := label_at(text, relation.head)) and (child := label_at(text, relation.child)) and head is not child
    ]
    _follow_coreferences(pairs)
    for pair in pairs:
        _state(*pair)
    _join_halves(pairs)
    types = frozenset(relation.type for relation in relations)
    links = frozenset(link for name in types for link in TYPES[name])
    coverage = replace(text.coverage, links=links, wholes=not types.isdisjoint(_ARROWS), relations=types)
    return replace(text, relations=relations, coverage=coverage)


def label_at(text: LabelledText, place: tuple[int, int]) -> Label | None:
    at = bisect_right(text.labels, place[1] - 1, key=lambda label: label.start) - 1
    return text.labels[at] if at >= 0 and text.labels[at].end > place[0] else None


def _follow_coreferences(pairs: list[_Pair]) -> None:
    for name, head, child in sorted(pairs, key=lambda pair: pair[1].start):
        if name == "COREF" and head.kind in CLASS_KINDS and child.kind in CLASS_KINDS:
            head.concepts = child.concepts


def _state(name: str, head: Label, child: Label) -> None:
    if name == "ATTRIBUTE" and head.kind == "attribute" and child.kind in CLASS_KINDS:
        head.concepts += child.concepts
    elif name == "OPERATION" and head.kind in CLASS_KINDS and child.kind == "operation":
        child.concepts += head.concepts
    elif head.kind in CLASS_KINDS and child.kind in CLASS_KINDS:
        if name == "SUBTYPE" and head.concepts != child.concepts:
            head.parents += child.concepts
        elif name in _ARROWS:
            head.links += (Link(head.concepts[0], None, _ARROWS[name], None, child.concepts[0], None, None),)


def _join_halves(pairs: list[_Pair]) -> None:
    subjects: dict[int, list[tuple[str, str | None]]] = defaultdict(list)
    for name, head, verb in pairs:
        if name in HALVES and head.kind in CLASS_KINDS and verb.kind == "association":
            subjects[verb.start].append((head.concepts[0], HALVES[name]))
    for name, verb, child in pairs:
        if name in HALVES and child.kind in CLASS_KINDS:
            for (source, bounds), target in product(subjects[verb.start], child.concepts):
                verb.links += (Link(source, bounds, "-", HALVES[name], target, None, None),)
