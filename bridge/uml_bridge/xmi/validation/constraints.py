"""UML's own constraints on a file that loads."""

from collections.abc import Iterator

from uml_bridge.uml.bounds import MANY
from uml_bridge.uml.constraints import allows_composition
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.xmi.files import ModelFile, children, namespace
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.validation.fault import Fault, fault_at, hierarchy_faults, namesake_faults
from uml_bridge.xmi.values import bound
from uml_bridge.xmi.writing import NAMESPACES

_NAMESPACE_MEMBERS = ("packagedElement", "nestedClassifier", "ownedLiteral", "ownedEnd", "ownedParameter")


def constraint_faults(file: ModelFile) -> Iterator[Fault]:
    nodes = [node for root in file.roots for node in reachable(root, lambda owner: _owned(file, owner))]
    parents = {
        node: [parent for link in node.iterchildren("generalization") for parent in file.local(link, "general")]
        for node in nodes
    }
    attributes = {
        node: [
            found for found in node.iterchildren("ownedAttribute") if not file.references(found, "redefinedProperty")
        ]
        for node in nodes
    }
    yield from hierarchy_faults(file, parents, attributes)
    for node in nodes:
        yield from namesake_faults(file, list(node.iterchildren(*_NAMESPACE_MEMBERS)), by_kind=True)
        problems = [*_parents(file, node, parents[node]), *_bounds(file, node), *_ends(file, node)]
        problems += [*_flow(file, node), *_lanes(file, node), *_results(file, node)]
        yield from (fault_at(file, node, problem) for problem in problems)


def _owned(file: ModelFile, node: Xml) -> list[Xml]:
    return [child for child in children(node) if file.kind(child) not in ("", "EAnnotation") and not child.get("href")]


def _parents(file: ModelFile, node: Xml, parents: list[Xml]) -> Iterator[str]:
    for parent in parents:
        if (file.kind(node) == "Enumeration") != (file.kind(parent) == "Enumeration"):
            yield f"cannot inherit from the {file.kind(parent)} '{parent.get('name', '')}'"


def _bounds(file: ModelFile, node: Xml) -> Iterator[str]:
    if len(node) == 0 or file.kind(node) == "ExtensionEnd":
        return
    lower, upper = bound(file, node, "lower"), bound(file, node, "upper")
    if lower is not None and lower < 0:
        yield "has a lower bound that is not a whole number of 0 or more"
    elif lower is not None and upper is not None and upper != MANY and lower > upper:
        yield f"has the multiplicity {lower}..{upper}, whose lower bound is above its upper one"


def _ends(file: ModelFile, node: Xml) -> Iterator[str]:
    ends = file.local(node, "memberEnd")
    if any(not file.references(end, "type") for end in ends):
        yield "has an end without a type"
    if any(end not in ends for end in node.iterchildren("ownedEnd")):
        yield "owns an end that is not among its memberEnd"
    if any(other is not node for end in ends for other in file.local(end, "association")):
        yield "has an end that belongs to another association"
    kinds = [end.get("aggregation", "none") for end in ends]
    if "composite" in kinds and len(ends) == 2:
        whole = 1 - kinds.index("composite")
        if kinds[whole] != "none":
            yield "has an aggregation at both ends"
        elif not allows_composition(bound(file, ends[whole], "upper") or 0):
            yield "gives a part more than one composite owner"


def _results(file: ModelFile, node: Xml) -> Iterator[str]:
    if file.kind(node) == "Operation" and len(node.findall("ownedParameter[@direction='return']")) > 1:
        yield "has more than one result"


def _flow(file: ModelFile, node: Xml) -> Iterator[str]:
    if node.tag == "edge":
        if any(file.kind(target) == "InitialNode" for target in file.local(node, "target")):
            yield "leads into an initial node"
        if any(file.kind(source).endswith("FinalNode") for source in file.local(node, "source")):
            yield "leaves a final node"


def _lanes(file: ModelFile, node: Xml) -> Iterator[str]:
    """Finds partitions that the attribute `group` should list. Older dialects do not need that."""
    if node.get("partition") and namespace(file.roots[0]) == NAMESPACES["uml"]:
        listed = set(file.local(node, "group"))
        for lane in file.local(node, "partition"):
            if lane.tag == "group" and lane not in listed:
                yield f"has the partition '{lane.get('name', '')}', which its attribute 'group' does not list"
