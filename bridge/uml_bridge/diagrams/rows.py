"""A class's members as the rows of its box, in UML's notation."""

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Row
from uml_bridge.diagrams.measuring import one_line
from uml_bridge.uml.members import member_text
from uml_bridge.uml.queries import attributes


def compartments_of(classifier: uml.Element) -> list[list[Row]]:
    if isinstance(classifier, uml.Enumeration):
        return [[_row(literal) for literal in classifier.ownedLiteral]]
    return [[_row(member) for member in members] for members in (attributes(classifier), classifier.ownedOperation)]


def _row(member: uml.Element) -> Row:
    return Row(member, one_line(member_text(member, after_visibility=" ", unnamed="")))
