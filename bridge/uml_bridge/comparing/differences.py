"""Lists the differences between two elements that were paired."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from uml_bridge import uml
from uml_bridge.comparing.inventory import package_path
from uml_bridge.english.names import words_of
from uml_bridge.uml.members import is_navigable
from uml_bridge.uml.queries import bounds, is_result, role

Identity = Callable[[uml.Element], Hashable]  # equal for two types that stand for the same

# What still counts where names are matched tolerantly: the rest is a modeller's free choice.
ESSENTIAL = ("metaclass", "abstract", "owner", "type", "multiplicity", "aggregation")

_FLAGS = {
    "isStatic": "static",
    "isReadOnly": "read-only",
    "isDerived": "derived",
    "isID": "identifier",
    "isOrdered": "ordered",
    "isUnique": "unique",
}


@dataclass(frozen=True, slots=True)
class Difference:
    aspect: str
    ours: str
    theirs: str
    place: str = ""  # the association end or the parameter

    @property
    def about(self) -> str:
        return f"{self.aspect} {self.place}".strip()


def differences(kind: str, ours: uml.Element, theirs: uml.Element, identity: Identity) -> list[Difference]:
    if kind == "association":
        return _of_associations(ours, theirs, identity)
    if kind == "generalization":
        return list(_unequal(ours, theirs, lambda link: {"metaclass": _metaclass(link)}))
    found = list(_unequal(ours, theirs, _values))
    if kind == "attribute":
        found += _of_types(ours, theirs, identity)
    if kind == "operation":
        found += _of_parameters(ours, theirs, identity)
    if kind in ("attribute", "operation") and identity(ours.eContainer()) != identity(theirs.eContainer()):
        found.append(Difference("owner", ours.eContainer().name or "", theirs.eContainer().name or ""))
    return found


def _unequal(
    ours: uml.Element, theirs: uml.Element, values: Callable[[uml.Element], dict[str, str]], place: str = ""
) -> Iterator[Difference]:
    first, second = values(ours), values(theirs)
    for aspect, value in first.items():
        if value != second.get(aspect, value):
            yield Difference(aspect, value, second[aspect], place)


def _values(element: uml.Element) -> dict[str, str]:
    values = {"name": element.name or "", "metaclass": _metaclass(element), "visibility": str(element.visibility)}
    if isinstance(element, uml.Classifier):
        values["package"] = "::".join(package_path(element))
    if hasattr(element, "upper"):
        values["multiplicity"] = str(bounds(element))
    for feature in ("aggregation", "direction", "default"):
        if hasattr(element, feature):
            values[feature] = str(getattr(element, feature) or "")
    for feature, aspect in {"isAbstract": "abstract", **_FLAGS}.items():
        if hasattr(element, feature):
            values[aspect] = _yes_or_no(getattr(element, feature))
    if getattr(element, "upper", None) == 1:  # one value has no order and no repeats
        del values["ordered"], values["unique"]
    return values


def _metaclass(element: uml.Element) -> str:
    return " ".join(words_of(element.eClass.name)).lower()


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def _of_types(ours: uml.Element, theirs: uml.Element, identity: Identity, place: str = "") -> Iterator[Difference]:
    types = ours.type, theirs.type
    first, second = (None if kind is None else identity(kind) for kind in types)
    if first != second:
        names = [getattr(kind, "name", None) or "" for kind in types]
        if names[0] == names[1] and None not in types:
            names = ["::".join([*package_path(kind), name]) for kind, name in zip(types, names, strict=True)]
        yield Difference("type", names[0], names[1], place)


def _of_parameters(ours: uml.Element, theirs: uml.Element, identity: Identity) -> Iterator[Difference]:
    """Compares parameters by position. A result is compared last, and without its name."""
    lists = [sorted(operation.ownedParameter, key=is_result) for operation in (ours, theirs)]
    if [*map(is_result, lists[0])] != [*map(is_result, lists[1])]:
        first, second = (", ".join(map(_parameter_name, parameters)) for parameters in lists)
        yield Difference("parameters", first, second)
        return
    for our, their in zip(*lists, strict=True):
        place = f"of {_parameter_name(our)}"
        for found in (*_unequal(our, their, _values, place), *_of_types(our, their, identity, place)):
            if found.aspect != "name" or not is_result(our):
                yield Difference(f"parameter {found.aspect}", found.ours, found.theirs, place)


def _parameter_name(parameter: uml.Element) -> str:
    return "result" if is_result(parameter) else parameter.name or "?"


def _of_associations(ours: uml.Element, theirs: uml.Element, identity: Identity) -> list[Difference]:
    """Compares two associations. The ends of a loop are paired in the way that gives fewer differences."""
    found: list[Difference] = []
    if not (isinstance(ours, uml.Class) and isinstance(theirs, uml.Class)):  # else said of the class already
        found += _unequal(ours, theirs, _values)
    if isinstance(ours, uml.Class) != isinstance(theirs, uml.Class):
        found = [difference for difference in found if difference.aspect != "abstract"]
    ways = []
    for ends in (list(theirs.memberEnd), list(theirs.memberEnd)[::-1]):
        pairs = list(zip(ours.memberEnd, ends, strict=True))
        if all(identity(our.type) == identity(their.type) for our, their in pairs):
            ways.append([one for pair in pairs for one in _unequal(*pair, _end_values, _end_place(pair[0]))])
            if ends[0] is not theirs.memberEnd[0] and _reads_one_way(ours, theirs):
                ways[-1].append(Difference("reading direction", _direction(ours), _direction(theirs)))
    return found + min(ways, key=weight)


def weight(found: list[Difference]) -> tuple[int, int]:
    return sum(difference.aspect in ESSENTIAL for difference in found), len(found)


def _reads_one_way(ours: uml.Element, theirs: uml.Element) -> bool:
    return bool(ours.name) and ours.name == theirs.name and not isinstance(ours, uml.Class)


def _direction(association: uml.Element) -> str:
    return " to ".join(role(end) or end.type.name or "?" for end in reversed(list(association.memberEnd)))


def _end_values(end: uml.Element) -> dict[str, str]:
    """The values of an end that are compared. One that is named after its class has no role."""
    values = _values(end)
    del values["name"]
    return {"role": role(end) or "", **values, "navigable": _yes_or_no(is_navigable(end))}


def _end_place(end: uml.Element) -> str:
    return f"at {end.type.name}" + (f" ({role(end)})" if role(end) else "")
