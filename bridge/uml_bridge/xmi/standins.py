"""Elements that stand in for types which the model refers to but does not hold.

A stand-in keeps its type's name and kind, and lies in a package named after the type's file, so the model is complete
in itself. Both have an `href`, which no element of the file has. A file that we write keeps it in an annotation.
"""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from uml_bridge import uml
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.files import ModelFile, Reference, annotations, children, local_name, text_of
from uml_bridge.xmi.omissions import SkippedElements
from uml_bridge.xmi.parsing import Xml

STAND_IN_ANNOTATION = "uml-bridge/stand-in/1"

_LIBRARY = re.compile(r".*/(UMLPrimitiveTypes\.library\.uml|PrimitiveTypes\.xmi|UML\.(xmi|xml|metamodel\.uml))", re.I)
_KINDS = ("DataType", "Enumeration", "Interface", "PrimitiveType")


def is_type_library(location: str) -> bool:
    """Whether `location` is UML's library of primitive types, under any address that tools give it."""
    return bool(_LIBRARY.fullmatch(location))


def restore_href(node: Xml, element: uml.Element) -> None:
    """Marks an element as a stand-in again, unless someone has given it members or parents since."""
    is_empty = all(local_name(child) in ("eAnnotations", "ownedComment") for child in children(node))
    if isinstance(element, uml.Package) or (isinstance(element, uml.Classifier) and is_empty):
        element.href = annotations(node)[STAND_IN_ANNOTATION].get("href")


class StandIns:
    def __init__(self, file: ModelFile, omissions: SkippedElements) -> None:
        self._file = file
        self._omissions = omissions
        self._types: dict[tuple[str, str], uml.Element] = {}
        self._packages: dict[str, uml.Element] = {}

    def type_at(self, reference: Reference) -> uml.Element:
        if is_type_library(reference.location) and reference.id in uml.LIBRARY_TYPES:
            return uml.library_type(reference.id)
        if reference.name in uml.LIBRARY_TYPES and reference.kind == "PrimitiveType":
            return uml.library_type(reference.name)
        if reference.name:
            return self.named(reference, reference.name, reference.kind)
        home = self._file.sibling(reference.location)
        node = home.by_id.get(reference.id) if home else None
        if home is None or node is None:
            is_library_name = ":" in reference.location and not reference.id.startswith("_")
            return self.named(reference, reference.id, reference.kind, found=is_library_name)
        return self.named(reference, text_of(node, "name") or reference.id, home.kind(node))

    def named(self, reference: Reference, name: str, kind: str, *, found: bool = True) -> uml.Element:
        file_name = PurePosixPath(unquote(reference.location)).name or self._file.path.name
        package = self._package(file_name)
        key = package.id, reference.id  # a file can have several addresses
        if key not in self._types:
            href = f"{reference.location}#{reference.id}"
            made = getattr(uml, kind if kind in _KINDS else "Class")(id=derived_id(*key), name=name, href=href)
            package.packagedElement.append(made)
            self._types[key] = made
            lost = "All but the name of a type in" if found else "The name of a type that cannot be found in"
            self._omissions.add(f"{lost} {file_name}", name)
        return self._types[key]

    def add_to(self, model: uml.Element) -> None:
        taken = {element.name for element in model.packagedElement if isinstance(element, uml.Package)}
        for package in self._packages.values():
            package.name = package.href if package.name in taken else package.name
            model.packagedElement.append(package)

    def _package(self, file_name: str) -> uml.Element:
        name = file_name.partition(".")[0]
        if name not in self._packages:
            self._packages[name] = uml.Package(id=derived_id("stand-ins", name), name=name, href=file_name)
        return self._packages[name]
