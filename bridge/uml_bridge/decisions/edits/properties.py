"""Sets one property of an element: its bounds, type, role, parents, composition or abstractness."""

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.edits.create import primitive_type, require_classes
from uml_bridge.decisions.edits.remove import Remover
from uml_bridge.decisions.edits.rename import rename
from uml_bridge.decisions.finder import Finder, NotApplied
from uml_bridge.decisions.references import is_attribute, is_end, key_of, opposite, plain_spelling
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.modelling.attributes import stated_type
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.tagging.scheme import TYPES
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.constraints import allows_composition
from uml_bridge.uml.hierarchy import add_supertype, parent_links, supertype_of, supertypes
from uml_bridge.uml.queries import bounds
from uml_bridge.uml.traces import copied

AGGREGATIONS = {"yes": "composite", "shared": "shared", "no": "none"}


def set_bounds(element: uml.Element, answer: Bounds) -> None:
    if not isinstance(element, uml.Property):
        raise NotApplied("only an attribute or an association end, such as 'Order per Customer', has a multiplicity")
    element.lower, element.upper, element.isAssumed = answer.lower, answer.upper, False
    is_whole = is_end(element) and str(opposite(element).aggregation) == "composite"
    if is_whole and not allows_composition(answer.upper):
        opposite(element).aggregation = "shared"


def set_type(finder: Finder, element: uml.Element, name: str, lexicon: Lexicon) -> None:
    if not (is_attribute(element) or isinstance(element, uml.Operation)):
        raise NotApplied("only an attribute or an operation has a type; use move for the end of an association")
    type_ = _type_named(finder, name, lexicon)
    if isinstance(operation := element, uml.Operation):
        element = result_of(operation) or uml.Parameter(direction="return")
        operation.ownedParameter.append(element)
    element.type = type_


def result_of(operation: uml.Element) -> uml.Element | None:
    return next((found for found in operation.ownedParameter if str(found.direction) == "return"), None)


def _type_named(finder: Finder, name: str, lexicon: Lexicon) -> uml.Element:
    """A word such as "text" or "int" means the type that it does in a sentence. Any other new name declares one."""
    if any(finder.successor(found) in finder.classifiers() for found in finder.candidates(name)):
        return finder.find_merged(name)
    if plain := next((known for known in (*TYPES, *uml.LIBRARY_TYPES) if key_of(known) == key_of(name)), ""):
        return primitive_type(finder.model, plain)
    if name.islower() and (meant := stated_type(name, lexicon)):
        return primitive_type(finder.model, meant)
    return primitive_type(finder.model, name)


def set_role(model: uml.Element, end: uml.Element, name: str) -> None:
    """Without a name, the end is called after its class again."""
    _require_end(end, "a role")
    if rename(model, {end: name or basic.end_name(end.type.name)}):
        raise NotApplied("the other end has that name")


def set_parents(remover: Remover, child: uml.Element, parents: list[uml.Element], trace: uml.Element) -> None:
    for parent in parents:
        check_parent(child, parent)
    require_classes(child)
    for link in parent_links(child):
        if supertype_of(link) not in parents:
            remover.remove(link)
    for parent in parents:
        if parent not in supertypes(child):
            add_supertype(child, parent, copied([trace]))


def check_parent(child: uml.Element, parent: uml.Element) -> None:
    require_classes(child, parent)
    if child is parent or child in ancestors(parent):
        raise NotApplied(f"{child.name} would be its own ancestor")
    if isinstance(child, uml.Interface) and not isinstance(parent, uml.Interface):
        raise NotApplied(f"the interface {child.name} cannot be a kind of the class {parent.name}")


def set_aggregation(part: uml.Element, kind: str) -> None:
    """A guess that a part has several wholes gives way to a composition."""
    _require_end(part, "a composition")
    whole = opposite(part)
    if kind == "composite" and not allows_composition(whole.upper):
        if not whole.isAssumed:
            raise NotApplied(
                f"a part has at most one whole, but '{plain_spelling(whole)}' is {bounds(whole)}; "
                "change that first, or choose shared"
            )
        whole.lower = whole.upper = 1
    part.aggregation = kind
    if kind != "none":
        whole.aggregation = "none"


def set_abstract(element: uml.Element, is_abstract: bool) -> None:
    if not isinstance(element, uml.Class):
        raise NotApplied("only a class can be abstract")
    element.isAbstract = is_abstract


def _require_end(element: uml.Element, what: str) -> None:
    if not is_end(element):
        raise NotApplied(f"only the end of an association, such as 'Line per Order', can be given {what}")
