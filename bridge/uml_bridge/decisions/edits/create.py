"""Makes new classifiers, members and links under exactly the names given."""

from typing import Any

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.edits.rename import free_name, is_taken
from uml_bridge.decisions.finder import NotApplied, Overtaken
from uml_bridge.decisions.references import kind_of
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.modelling.attributes import usual_type
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.names import model_name_key
from uml_bridge.uml.queries import is_link, label, role
from uml_bridge.uml.traces import copied
from uml_bridge.uml.verbs import bare_verb

_FEATURES = {uml.Property: "ownedAttribute", uml.Operation: "ownedOperation", uml.EnumerationLiteral: "ownedLiteral"}


def new_classifier(model: uml.Element, metaclass: Any, name: str, trace: uml.Element) -> uml.Element:
    if (other := classifier_named(model, name)) is not None and not isinstance(other, uml.PrimitiveType):
        refusal = Overtaken if isinstance(other, metaclass) else NotApplied
        raise refusal(f"there is already the {kind_of(other)} {other.name}")
    return add_classifier(model, metaclass(name=name, traces=copied([trace])))


def add_classifier(model: uml.Element, made: uml.Element) -> uml.Element:
    """A declared type of the same name, such as Date, gives way as it does in an extraction."""
    if isinstance(other := classifier_named(model, made.name), uml.PrimitiveType):
        other.name = type_name(model, other.name + shipped_lexicon().tables["defaults"]["type suffix"])
    model.packagedElement.append(made)
    return made


def classifier_named(model: uml.Element, name: str) -> uml.Element | None:
    named = (found for found in model.packagedElement if not is_link(found))
    return next((found for found in named if model_name_key(found.name) == model_name_key(name)), None)


def type_name(model: uml.Element, name: str) -> str:
    """`name`, lengthened while a class or an enumeration has it."""
    while (other := classifier_named(model, name)) is not None and not isinstance(other, uml.PrimitiveType):
        name += shipped_lexicon().tables["defaults"]["type suffix"]
    return name


def primitive_type(model: uml.Element, name: str) -> uml.Element:
    """A type of UML's library, or else one that the model declares."""
    if name in uml.LIBRARY_TYPES:
        return uml.library_type(name)
    if (declared := classifier_named(model, name := type_name(model, name))) is None:
        model.packagedElement.append(declared := uml.PrimitiveType(name=name))
    return declared


def new_members(owner: uml.Element, metaclass: Any, names: tuple[str, ...], trace: uml.Element) -> list[uml.Element]:
    """Makes those of `names` that `owner` lacks."""
    made = []
    for name in names:
        member = metaclass(name=name.removesuffix("()") or name, traces=copied([trace]))
        if (other := namesake(owner, member)) is None:
            if isinstance(member, uml.Property):
                member.type = primitive_type(owner.eRoot(), usual_type(name, shipped_lexicon()))
            members_like(owner, member).append(member)
            made.append(member)
    if not made:
        raise Overtaken(f"there is already {label(other)}")
    return made


def members_like(owner: uml.Element, member: uml.Element) -> Any:
    """The list in which `owner` keeps members of this kind."""
    is_value = isinstance(member, uml.EnumerationLiteral)
    if not isinstance(owner, uml.Enumeration if is_value else uml.ClassOrInterface):
        raise NotApplied(f"{label(owner)} is no {'enumeration' if is_value else 'class'}")
    return getattr(owner, _FEATURES[type(member)])


def namesake(owner: uml.Element, member: uml.Element) -> uml.Element | None:
    """Another member of the same kind and name that `owner` has, or an attribute that it inherits."""
    others = list(members_like(owner, member))
    if isinstance(member, uml.Property):
        others += [attribute for holder in ancestors(owner) for attribute in holder.ownedAttribute]
    key = model_name_key(member.name)
    return next((other for other in others if other is not member and model_name_key(other.name) == key), None)


def new_link(
    model: uml.Element, source: uml.Element, name: str, target: uml.Element, trace: uml.Element
) -> uml.Element:
    """An association whose bounds are still open questions."""
    require_classes(*(one for one in (source, target) if not isinstance(one, uml.Enumeration)))
    for link in basic.links_between(model, source, target):
        is_same_way = not name or link.memberEnd[0].type is target
        is_plain = source is target or not any(map(role, link.memberEnd))
        if is_same_way and is_plain and model_name_key(bare_verb(link)) == model_name_key(name):
            raise Overtaken(f"there is already '{label(link)}'")
    ends = basic.new_end(target, basic.ANY_NUMBER, assumed=True), basic.new_end(source, Bounds(1, 1), assumed=True)
    return add_association(model, uml.Association(name=name or None, traces=copied([trace])), *ends)


def add_association(model: uml.Element, link: uml.Element, target: uml.Element, source: uml.Element) -> uml.Element:
    """Adds `link` with these ends. A verb that another association has is lengthened; that other keeps its name."""
    if model_name_key(target.name) == model_name_key(source.name):
        target.name = basic.second_end_name(target.name)
    link.ownedEnd.extend([target, source])
    link.memberEnd.extend([target, source])
    model.packagedElement.append(link)
    if link.name and is_taken(model, link):
        free_name(model, link, link.name)
    return link


def require_classes(*found: uml.Element) -> None:
    for element in found:
        if not isinstance(element, uml.ClassOrInterface):
            raise NotApplied(f"{label(element)} is no class")
