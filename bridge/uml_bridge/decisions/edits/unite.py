"""Merges two elements of a model."""

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.edits.properties import set_bounds
from uml_bridge.decisions.edits.remove import dissolve
from uml_bridge.decisions.edits.rename import offer_name, verbs_following_ends
from uml_bridge.decisions.finder import Finder, NotApplied
from uml_bridge.decisions.references import kind_of, opposite
from uml_bridge.english.names import upper_camel
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.hierarchy import parent_links, supertype_of
from uml_bridge.uml.names import model_name_key
from uml_bridge.uml.queries import bounds, elements, is_link, role
from uml_bridge.uml.verbs import bare_verb

EndPairs = list[tuple[uml.Element, uml.Element]]


def unite(finder: Finder, dropped: uml.Element, kept: uml.Element) -> uml.Element:
    """Merges two elements, and returns the one that stays. It answers to the other's names from then on."""
    if kind_of(dropped) != kind_of(kept) or kind_of(kept) == "end":
        raise NotApplied(f"it would merge this {kind_of(dropped)} into that {kind_of(kept)}")
    model = finder.model
    if isinstance(dropped, uml.AssociationClass):
        finder.succeed(dropped, dropped := dissolve(model, dropped))
    if isinstance(kept, uml.AssociationClass) and any(end.type is dropped for end in kept.memberEnd):
        finder.succeed(kept, kept := dissolve(model, kept))
    if isinstance(kept, uml.ClassOrInterface):
        _take_links(finder, dropped, kept)
        _take_family(model, dropped, kept)
        _take_attributes(finder, dropped, kept)
    for feature in ("ownedOperation", "ownedLiteral"):
        for twin, member in _take_members(dropped, kept, feature):
            basic.absorb(twin, member)
    for typed in elements(model):
        if getattr(typed, "type", None) is dropped:
            typed.type = kept
    finder.succeed(dropped, kept)
    basic.absorb(kept, dropped)
    return kept


def _take_links(finder: Finder, dropped: uml.Element, kept: uml.Element) -> None:
    """Every link moves with its own name and bounds. Two become one only if they say the same."""
    model = finder.model
    for link in basic.links_between(model, dropped, kept):
        if not link.name and not any(map(role, link.memberEnd)):
            basic.detach(link)
    ends = basic.ends_at(model, dropped)
    moved = list(dict.fromkeys(end.association for end in ends))
    with verbs_following_ends(model, moved):
        for end in ends:
            end.type, end.name = kept, role(end) or basic.end_name(kept.name)
        for target, source in (link.memberEnd for link in moved):
            if model_name_key(target.name) == model_name_key(source.name):
                target.name = basic.second_end_name(target.name)
            elif target.name == basic.second_end_name(dropped.name):
                target.name = basic.second_end_name(kept.name)
    for link in filter(is_link, moved):
        others = (one for one in basic.links_between(model, *(end.type for end in link.memberEnd)) if one not in moved)
        for other in sorted(others, key=lambda one: not (one.name and link.name)):
            if pairs := _same_ends(link, other):
                _join(
                    finder, *((other, link, _turned(pairs)) if link.name and not other.name else (link, other, pairs))
                )
                break


def _same_ends(link: uml.Element, other: uml.Element) -> EndPairs:
    """The ends that correspond, if the two have one verb or a nameless one, and nothing stated sets them apart."""
    are_named = bool(link.name and other.name)
    if are_named and model_name_key(bare_verb(link)) != model_name_key(bare_verb(other)):
        return []
    is_turned = link.memberEnd[0].type is not other.memberEnd[0].type
    pairs = list(zip(link.memberEnd, list(other.memberEnd)[:: -1 if is_turned else 1], strict=True))
    agree = all(
        role(one) == role(two) and (one.isAssumed or two.isAssumed or bounds(one) == bounds(two)) for one, two in pairs
    )
    return pairs if agree and not (are_named and is_turned) else []


def _turned(pairs: EndPairs) -> EndPairs:
    return [(second, first) for first, second in pairs]


def _join(finder: Finder, dropped: uml.Element, kept: uml.Element, pairs: EndPairs) -> None:
    if all(str(end.aggregation) == "none" for end in kept.memberEnd):
        for gone, end in pairs:
            is_allowed = str(gone.aggregation) != "composite" or opposite(end).upper == 1
            end.aggregation = gone.aggregation if is_allowed else "shared"
    for gone, end in pairs:
        if not gone.isAssumed:
            set_bounds(end, bounds(gone))
        finder.succeed(gone, end)
    finder.succeed(dropped, kept)
    basic.absorb(kept, dropped)
    verb = bare_verb(kept)
    if dropped.name and sum(bare_verb(link) == verb for link in filter(is_link, finder.model.packagedElement)) == 1:
        offer_name(finder.model, kept, verb)


def _take_family(model: uml.Element, dropped: uml.Element, kept: uml.Element) -> None:
    parents = parent_links(dropped)
    for link in parents:
        basic.detach(link)
    basic.repoint(model, dropped, kept)
    for link in parents:
        basic.add_parent(kept, supertype_of(link), link.traces)
    kept.isAbstract = kept.isAbstract and bool(basic.links_to_children(model, kept))


def _take_attributes(finder: Finder, dropped: uml.Element, kept: uml.Element) -> None:
    """Of two namesakes, the one that stays gains the other's type and bounds if it has only the defaults."""
    for attribute in dropped.ownedAttribute:
        ending = upper_camel([attribute.name])
        if isinstance(attribute.type, uml.Enumeration) and attribute.type.name == dropped.name + ending:
            offer_name(finder.model, attribute.type, kept.name + ending)
    for twin, attribute in _take_members(dropped, kept, "ownedAttribute"):
        if twin.type.name == basic.TEXT_TYPE:
            twin.type = attribute.type
        elif twin.type is not attribute.type and all(
            isinstance(one.type, uml.Enumeration) for one in (twin, attribute)
        ):
            unite(finder, attribute.type, twin.type)
        if bounds(twin) == Bounds(1, 1):
            twin.lower, twin.upper, twin.isAssumed = attribute.lower, attribute.upper, attribute.isAssumed
        basic.absorb(twin, attribute)


def _take_members(dropped: uml.Element, kept: uml.Element, feature: str) -> list[tuple[uml.Element, uml.Element]]:
    """Moves the members that `kept` lacks. Returns the others, each after its namesake."""
    own, twins = {model_name_key(member.name): member for member in getattr(kept, feature, ())}, []
    for member in list(getattr(dropped, feature, ())):
        if model_name_key(member.name) in own:
            twins.append((own[model_name_key(member.name)], member))
        else:
            getattr(kept, feature).append(member)
    return twins
