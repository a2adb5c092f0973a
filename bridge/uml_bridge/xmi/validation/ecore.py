"""What stops EMF from loading an `.ecore` file or generating code from it."""

from collections.abc import Iterator

from uml_bridge.xmi.ecore_files import Paths, is_java_letter, typed_references
from uml_bridge.xmi.files import ModelFile, local_name
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.validation.fault import Fault, fault_at, hierarchy_faults, namesake_faults

_NAMED = ("eSubpackages", "eClassifiers", "eStructuralFeatures", "eOperations", "eParameters", "eLiterals")
_TYPE_KINDS = {"EAttribute": ("EDataType", "EEnum"), "EReference": ("EClass",)}


def ecore_faults(file: ModelFile) -> Iterator[Fault]:
    paths = Paths(file)
    nodes = [node for root in file.roots for node in (root, *root.iter(*_NAMED))]
    parents = {
        node: _found(file, paths, node, "eSuperTypes", "eGenericSuperTypes")
        for node in nodes
        if local_name(node) == "eClassifiers"
    }
    yield from hierarchy_faults(file, parents, {node: node.findall("eStructuralFeatures") for node in parents})
    for node in nodes:
        for feature in ("eSubpackages", "eClassifiers", "eParameters", "eLiterals"):
            yield from namesake_faults(file, node.findall(feature), by_kind=False)
        problems = (*_own(file, node), *_references(file, paths, node), *_opposite(file, paths, node))
        yield from (fault_at(file, node, problem) for problem in problems)


def _found(file: ModelFile, paths: Paths, node: Xml, plain: str, generic: str) -> list[Xml]:
    targets = map(paths.find, typed_references(file, node, plain, generic))
    return [target for target in targets if target is not None]


def _own(file: ModelFile, node: Xml) -> Iterator[str]:
    name = node.get("name", "")
    if not name or name[0].isdigit() or not all(map(is_java_letter, name.replace("$", "_"))):
        yield "needs a name that is a Java identifier"
    if local_name(node) in ("EPackage", "eSubpackages") and not (node.get("nsURI") and node.get("nsPrefix")):
        yield "needs an nsURI and an nsPrefix"
    if node.tag == "eClassifiers" and file.kind(node) not in ("EClass", "EEnum", "EDataType"):
        yield "is no EClass, EEnum or EDataType"
    if node.get("interface") == "true" and node.get("abstract") != "true":
        yield "is an interface and must be abstract"
    try:
        lower, upper = int(node.get("lowerBound", "0")), int(node.get("upperBound", "1"))
    except ValueError:
        yield "has a bound that is no number"
    else:
        if lower < 0 or (upper not in (-1, -2) and max(lower, 1) > upper):
            yield f"has the bounds {lower}..{upper}, which nothing can meet"


def _references(file: ModelFile, paths: Paths, node: Xml) -> Iterator[str]:
    for feature in ("eType", "eSuperTypes", "eOpposite"):
        for reference in file.references(node, feature):
            if not file.is_out_of_sight(reference.location) and paths.find(reference) is None:
                yield f"has {feature} {reference}, which does not exist"
    if node.tag in ("eStructuralFeatures", "eParameters") and not node.get("eType") and len(node) == 0:
        yield "needs a type"
    for target in _found(file, paths, node, "eType", "eGenericType"):
        if file.kind(target) not in _TYPE_KINDS.get(file.kind(node), (file.kind(target),)):
            yield f"cannot have the {file.kind(target)} '{target.get('name')}' as its type"


def _opposite(file: ModelFile, paths: Paths, node: Xml) -> Iterator[str]:
    for reference in file.references(node, "eOpposite"):
        if reference.location or (opposite := paths.find(reference)) is None:
            continue
        if node not in map(paths.find, file.references(opposite, "eOpposite")):
            yield "has an opposite that does not name it in return"
        if opposite.get("containment") == "true" and node.get("containment") == "true":
            yield "is a containment, and so is its opposite"
        elif opposite.get("containment") == "true" and node.get("upperBound", "1") != "1":
            yield "gives a part more than one container"
