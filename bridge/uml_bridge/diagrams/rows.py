"""A class's members as the rows of its box, in UML's notation."""

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Row
from uml_bridge.diagrams.measuring import one_line
from uml_bridge.uml.queries import attributes, bounds

_VISIBILITY = {"private": "- ", "protected": "# ", "package": "~ "}  # a "+" on every row would say nothing


def compartments_of(classifier: uml.Element) -> list[list[Row]]:
    if isinstance(classifier, uml.Enumeration):
        return [[Row(literal, one_line(literal.name)) for literal in classifier.ownedLiteral]]
    return [
        [_row(attribute, _attribute(attribute)) for attribute in attributes(classifier)],
        [_row(operation, _operation(operation)) for operation in classifier.ownedOperation],
    ]


def _row(member: uml.Element, text: str) -> Row:
    return Row(member, one_line(_VISIBILITY.get(str(member.visibility), "") + text))


def _attribute(attribute: uml.Element) -> str:
    default = f" = {attribute.default}" if attribute.default else ""
    return f"{'/' * attribute.isDerived}{attribute.name or ''}{_type(attribute)}{default}"


def _operation(operation: uml.Element) -> str:
    given = [_parameter(found) for found in operation.ownedParameter if str(found.direction) != "return"]
    returned = [_type(found) for found in operation.ownedParameter if str(found.direction) == "return"]
    return f"{operation.name or ''}({', '.join(given)}){''.join(returned[:1])}"


def _parameter(parameter: uml.Element) -> str:
    direction = "" if str(parameter.direction) == "in" else f"{parameter.direction} "
    return f"{direction}{parameter.name or ''}{_type(parameter)}"


def _type(typed: uml.Element) -> str:
    name = getattr(typed.type, "name", None)
    count = "" if (typed.lower, typed.upper) == (1, 1) else f" [{bounds(typed)}]"
    return f": {name}{count}" if name else count
