"""A fault in a model file, and the faults that UML and Ecore share: cycles, and two members of one name."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from uml_bridge.uml.constraints import namesakes
from uml_bridge.xmi.files import ModelFile, local_name
from uml_bridge.xmi.parsing import Xml


@dataclass(frozen=True, slots=True)
class Fault:
    """A fault in a model file. Its line does not count for equality, so faults compare across a change."""

    id: str  # of the element, or of its nearest owner that has one
    problem: str
    subject: str = field(compare=False)
    line: int = field(compare=False)

    def __str__(self) -> str:
        return f"{self.subject} {self.problem}."


def fault_at(file: ModelFile, node: Xml, problem: str) -> Fault:
    identifier = next(filter(None, map(file.id, (node, *node.iterancestors()))), "")
    return Fault(identifier, problem, _subject(file, node), node.sourceline or 0)


def _subject(file: ModelFile, node: Xml) -> str:
    """Such as "Property 'total' of Class 'Order'"."""
    name, owner = node.get("name"), node.getparent()
    subject = (file.kind(node) or local_name(node)) + (f" '{name}'" if name else "")
    if owner is None or local_name(owner) == "XMI" or local_name(node) in ("packagedElement", "eClassifiers"):
        return subject
    return f"{subject} of {_subject(file, owner)}"


def hierarchy_faults(
    file: ModelFile, parents: Mapping[Xml, list[Xml]], members: Mapping[Xml, list[Xml]]
) -> Iterator[Fault]:
    """Cycles and name clashes. A clash is reported where it arises, and not again in each descendant."""
    acyclic = dict(parents)
    while True:
        try:
            order = list(TopologicalSorter(acyclic).static_order())
            break
        except CycleError as error:
            cycle = error.args[1]
            yield fault_at(file, min(cycle, key=lambda node: node.sourceline), "inherits from itself")
            acyclic.update(dict.fromkeys(cycle, []))  # noqa: RUF024
    uses = Counter(member.get("name") for owned in members.values() for member in owned)
    visible: dict[Xml, list[Xml]] = {}  # the first member of each name that is used more than once
    for owner in order:
        held = [member for parent in acyclic.get(owner, ()) for member in visible[parent]]
        held += [member for member in members.get(owner, ()) if member.get("name") and uses[member.get("name")] > 1]
        clashing = [later for _, later in namesakes(held, lambda member: member.get("name"))]
        for member in clashing:
            yield fault_at(file, owner, f"has two attributes named '{member.get('name')}', inherited ones included")
        hidden = set(clashing)
        visible[owner] = [member for member in dict.fromkeys(held) if member not in hidden]


def namesake_faults(file: ModelFile, members: list[Xml], *, by_kind: bool) -> Iterator[Fault]:
    def name(member: Xml) -> object:
        return member.get("name") and (member.get("name"), file.kind(member) if by_kind else "")

    for _, member in namesakes(members, name):
        yield fault_at(file, member, "has the name of an earlier one beside it")
