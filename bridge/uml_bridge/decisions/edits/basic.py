"""The small edits that several kinds of decision are made of."""

from collections.abc import Iterable
from typing import Any

from uml_bridge import uml
from uml_bridge.decisions.references import opposite
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.names import lower_camel, upper_camel, words_of
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.uml.bounds import MANY, Bounds
from uml_bridge.uml.copying import bare_copy
from uml_bridge.uml.hierarchy import add_supertype, parent_links, supertype_of
from uml_bridge.uml.queries import bounds, elements, is_link, packaged
from uml_bridge.uml.traces import copied

ANY_NUMBER = Bounds(0, MANY)
TEXT_TYPE = "String"


def detach(element: uml.Element) -> None:
    getattr(element.eContainer(), element.eContainmentFeature().name).remove(element)


def absorb(kept: uml.Element, dropped: uml.Element) -> None:
    """Removes `dropped`, and gives its traces to `kept`."""
    places = {trace.start for trace in kept.traces}
    kept.traces.extend(copied(trace for trace in dropped.traces if trace.start not in places))
    detach(dropped)


def new_attribute(name: str, type_: uml.Element, bounds: Bounds, traces: Iterable[uml.Element]) -> uml.Element:
    return uml.Property(name=name, type=type_, lower=bounds.lower, upper=bounds.upper, traces=copied(traces))


def new_end(end_class: uml.Element, bounds: Bounds, *, assumed: bool = False) -> uml.Element:
    end = new_attribute(end_name(end_class.name), end_class, bounds, ())
    end.isAssumed = assumed
    return end


def end_name(class_name: str) -> str:
    return lower_camel(words_of(class_name)) or class_name


def second_end_name(name: str) -> str:
    """For the second of two ends that would have one name: otherDriver."""
    return shipped_lexicon().tables["defaults"]["second end"] + upper_camel([name])


def add_link(model: uml.Element, source: uml.Element, target: uml.Element, traces: Iterable[uml.Element]) -> None:
    """Adds an association between two new ends, unless their classes are linked already."""
    if not links_between(model, source.type, target.type):
        link = uml.Association(traces=copied(traces))
        link.ownedEnd.extend([target, source])
        link.memberEnd.extend([target, source])
        model.packagedElement.append(link)


def link_to_end(
    model: uml.Element, middle: uml.Element, end: uml.Element, end_class: uml.Element, traces: Iterable[uml.Element]
) -> None:
    """Links a class that stands for an association class to the class at one of that association's ends."""
    far = opposite(end)
    add_link(model, new_end(middle, bounds(far), assumed=far.isAssumed), new_end(end_class, Bounds(1, 1)), traces)


def links_between(model: uml.Element, first: uml.Element, second: uml.Element) -> list[uml.Element]:
    links = filter(is_link, model.packagedElement)
    return [link for link in links if {end.type for end in link.memberEnd} == {first, second}]


def ends_at(model: uml.Element, end_class: uml.Element) -> list[uml.Element]:
    return [end for link in packaged(model, uml.Association) for end in link.memberEnd if end.type is end_class]


def links_to_children(model: uml.Element, parent: uml.Element) -> list[uml.Element]:
    children = packaged(model, uml.ClassOrInterface)
    return [link for child in children for link in parent_links(child) if supertype_of(link) is parent]


def add_parent(child: uml.Element, parent: uml.Element, traces: Iterable[uml.Element]) -> None:
    """Adds a generalization or a realization, unless it is implied already, or UML does not allow it."""
    if isinstance(child, uml.Interface) and not isinstance(parent, uml.Interface):
        return
    if child is not parent and parent not in ancestors(child) and child not in ancestors(parent):
        add_supertype(child, parent, copied(traces))


def with_descendants(model: uml.Element, parent: uml.Element) -> list[uml.Element]:
    return [found for found in packaged(model, uml.ClassOrInterface) if found is parent or parent in ancestors(found)]


def repoint(model: uml.Element, old: uml.Element, new: uml.Element) -> None:
    """Gives `new` the subclasses of `old`, and the ends, attributes and parameters of that type."""
    for typed in (found for found in elements(model) if getattr(found, "type", None) is old):
        typed.type = new
    for link in links_to_children(model, old):
        child = link.eContainer()
        detach(link)
        add_parent(child, new, link.traces)


def recast(model: uml.Element, old: uml.Element, metaclass: Any) -> uml.Element:
    """Replaces a class by one of another kind with the same id, members, parents and links."""
    new, parents = bare_copy(old, metaclass), parent_links(old)
    for feature in ("traces", "ownedAttribute", "ownedOperation"):
        for part in list(getattr(old, feature)):
            getattr(new, feature).append(part)
    model.packagedElement.insert(model.packagedElement.index(old), new)
    detach(old)
    for link in parents:
        _relink(link, new, supertype_of(link))
    for link in links_to_children(model, old):
        _relink(link, link.eContainer(), new)
    repoint(model, old, new)
    return new


def _relink(link: uml.Element, child: uml.Element, parent: uml.Element) -> None:
    """Replaces a link to a parent. The new one has its id, if it is of the same kind."""
    detach(link)
    add_supertype(child, parent, copied(link.traces))
    made = next(one for one in parent_links(child) if supertype_of(one) is parent)
    made.id = link.id if type(made) is type(link) else None
