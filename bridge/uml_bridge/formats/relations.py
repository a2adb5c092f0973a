"""What PlantUML and Mermaid spell alike: which classifiers get a box, and the lines between them."""

from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.formats.identifiers import Identifiers
from uml_bridge.groups import grouped
from uml_bridge.uml.hierarchy import parent_links, supertype_of, supertypes
from uml_bridge.uml.members import Escape, end_text, is_navigable, members
from uml_bridge.uml.queries import has_attributes, packaged

_DIAMONDS = {"composite": "*", "shared": "o"}


def boxes(model: uml.Element) -> dict[uml.Element, list[uml.Element]]:
    """The classifiers that get a box, by package. A type such as Date gets one only if a line ends at it."""
    classifiers = [found for found in packaged(model, uml.Classifier) if has_attributes(found)]
    linked = [end.type for association in packaged(model, uml.Association) for end in association.memberEnd]
    linked += [found for child in classifiers for parent in supertypes(child) for found in (child, parent)]
    telling = [found for found in classifiers if not isinstance(found, uml.PrimitiveType) or list(members(found))]
    return grouped(dict.fromkeys([*telling, *linked]), lambda classifier: classifier.eContainer() or model)


def inheritance_lines(model: uml.Element, names: Identifiers) -> Iterator[str]:
    for child in packaged(model, uml.Classifier):
        for link in parent_links(child):
            arrow = "<|--" if isinstance(link, uml.Generalization) else "<|.."
            yield f"{names[supertype_of(link)]} {arrow} {names[child]}"


def association_line(association: uml.Element, names: Identifiers, escape: Escape) -> str:
    """Such as `Order "1" *-- "item 1..*" Line`, without the name."""
    target, source = association.memberEnd
    line = f"{_mark(target, '<')}--{_mark(source, '>')}"
    return f'{names[source.type]} "{end_text(source, escape)}" {line} "{end_text(target, escape)}" {names[target.type]}'


def _mark(far_end: uml.Element, arrow: str) -> str:
    return _DIAMONDS.get(str(far_end.aggregation), "" if is_navigable(far_end) else arrow)
