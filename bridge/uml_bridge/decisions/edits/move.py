"""Moves a member or the end of an association to another class, and an association into a class."""

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.edits.create import members_like, namesake, require_classes
from uml_bridge.decisions.edits.rename import verbs_following_ends
from uml_bridge.decisions.finder import NotApplied
from uml_bridge.decisions.references import is_end, opposite
from uml_bridge.uml.names import model_name_key
from uml_bridge.uml.queries import is_link, label, role


def move(model: uml.Element, element: uml.Element, target: uml.Element) -> None:
    if is_end(element):
        _move_end(model, element, target)
    elif not isinstance(element, uml.Property | uml.Operation | uml.EnumerationLiteral):
        raise NotApplied("only a member or the end of an association, such as 'Order per Customer', can be moved")
    elif (other := namesake(target, element)) is not None:
        raise NotApplied(f"there is already {label(other)}; merge the two instead")
    elif element.eContainer() is not target:
        members_like(target, element).append(element)


def _move_end(model: uml.Element, end: uml.Element, target: uml.Element) -> None:
    require_classes(target)
    link, far = end.association, opposite(end)
    if target is link:
        raise NotApplied("an association class cannot be at its own end")
    was_reflexive = far.type is end.type
    far_name = basic.end_name(far.type.name) if was_reflexive and _is_default(far) else far.name
    name = basic.end_name(target.name) if _is_default(end) else end.name
    name = basic.second_end_name(name) if model_name_key(name) == model_name_key(far_name) else name
    for other in basic.links_between(model, far.type, target) if not link.name else ():
        if other is not link and not other.name and {one.name for one in other.memberEnd} == {name, far_name}:
            raise NotApplied(f"there is already '{label(other)}'; name one of the two first")
    with verbs_following_ends(model, [link]):
        end.type, end.name, far.name = target, name, far_name


def _is_default(end: uml.Element) -> bool:
    return role(end) in (None, basic.second_end_name(end.type.name))


def make_association_class(model: uml.Element, link: uml.Element, named: uml.Element) -> uml.Element:
    """Makes the class `named` the class of `link`, and returns what replaces both."""
    if not is_link(link):
        raise NotApplied("name an association, such as 'Judge rates Pot', and then its class")
    if type(named) is not uml.Class or any(end.type is named for end in link.memberEnd):
        raise NotApplied(f"{label(named)} must be a plain class that is at neither end of the association")
    require_classes(*(end.type for end in link.memberEnd))
    made, ends = basic.recast(model, named, uml.AssociationClass), list(link.memberEnd)
    link.memberEnd.clear()
    made.ownedEnd.extend(ends)
    made.memberEnd.extend(ends)
    basic.absorb(made, link)
    return made
