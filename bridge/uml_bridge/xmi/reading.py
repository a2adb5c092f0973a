"""Reads a Papyrus `.uml`, another tool's UML 2 XMI or an `.ecore` file. The content decides which, not the name."""

import re
from pathlib import Path

from uml_bridge import uml
from uml_bridge.uml.ids import derived_id
from uml_bridge.uml.queries import elements, is_link
from uml_bridge.uml.verbs import make_names_distinct
from uml_bridge.xmi.dialects import standardise
from uml_bridge.xmi.ecore_projection import EcoreProjection
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.modelio import is_export, rename_predefined
from uml_bridge.xmi.projection import UmlProjection

_PLAIN_ID = re.compile(r"[\w.-]+")  # StarUML's hold "/" and "=", which mean something else in a reference


def read_xmi(path: Path, data: bytes) -> tuple[uml.Element, list[str]]:
    """The model, and one line for each kind of thing that it has no place for."""
    file = ModelFile(path, data)
    is_foreign = standardise(file)
    model, left_out = model_of(file)
    if is_foreign:
        _fit_for_eclipse(model)
    return model, left_out


def _fit_for_eclipse(model: uml.Element) -> None:
    """Makes ids and association names valid for Eclipse. Other tools allow any id, and repeated names."""
    for element in elements(model):
        if not _PLAIN_ID.fullmatch(element.id):
            element.id = derived_id(element.id)
        if isinstance(element, uml.Package):
            links = [link for link in element.packagedElement if is_link(link)]
            for link in links:
                _name_ends(link)
            make_names_distinct(links)


def _name_ends(association: uml.Element) -> None:
    """Names the unnamed ends after their classes. Such a name does not count as a role."""
    for end in association.memberEnd:
        name = end.type.name or ""
        name = name[:1].lower() + name[1:]
        is_free = end.eContainer() is association and all(other.name != name for other in association.memberEnd)
        end.name = end.name or (name if is_free else None)


def model_of(file: ModelFile) -> tuple[uml.Element, list[str]]:
    projection = EcoreProjection(file) if file.is_ecore else UmlProjection(file)
    model = projection.model()
    if is_export(file):
        rename_predefined(model)
    return model, projection.omissions.lines()
