"""A UML file's class model, as the pyecore model. Elements keep their ids.

Whatever the file holds, in the result every association has two typed ends and no classifier inherits from itself.
"""

from typing import Any

from uml_bridge import uml
from uml_bridge.errors import InputError
from uml_bridge.uml.bounds import MANY, Bounds
from uml_bridge.uml.hierarchy import may_specialize
from uml_bridge.uml.ids import assign_ids, derived_id
from uml_bridge.xmi.files import ModelFile, Reference, annotations, children, local_name, text_of
from uml_bridge.xmi.modelio import real_id
from uml_bridge.xmi.omissions import SkippedElements
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.standins import STAND_IN_ANNOTATION, StandIns, is_type_library, restore_href
from uml_bridge.xmi.traces import (
    RECORD_PREFIX,
    TRACE_ANNOTATION,
    Guesses,
    citations_of,
    quotation,
    quotation_id,
    restore_traces,
)
from uml_bridge.xmi.values import bound, value_text
from uml_bridge.xmi.writing import CHOICES, FLAGS

_PACKAGES = ("Model", "Package", "Profile")
_CLASSIFIERS = ("Association", "AssociationClass", "Class", "DataType", "Enumeration", "Interface", "PrimitiveType")
_PACKAGED = {"packagedElement", "nestedPackage", "ownedType", "ownedMember", "nestedClassifier"}
_MEMBERS: dict[str, Any] = {
    "ownedAttribute": uml.Property,
    "ownedEnd": uml.Property,
    "ownedLiteral": uml.EnumerationLiteral,
    "ownedOperation": uml.Operation,
    "ownedParameter": uml.Parameter,
}
_LINKS = {"generalization": "general", "interfaceRealization": "contract"}
# Read by name where they are needed, or implied by what is.
_READ = {
    *("name", "body", "annotatedElement", "type", "association", "owningAssociation", "memberEnd", "navigableOwnedEnd"),
    *("lower", "lowerValue", "upper", "upperValue", "general", "specific", "contract", "client", "supplier"),
    *("clientDependency", "eAnnotations"),
}


class UmlProjection:
    """Reads a UML file's class model: first the elements and then their links, as a file refers forwards."""

    def __init__(self, file: ModelFile) -> None:
        self.file = file
        self.omissions = SkippedElements()
        self.stand_ins = StandIns(file, self.omissions)
        self.guesses = Guesses(file)
        self.made: dict[Xml, uml.Element] = {}
        self.links: list[tuple[Xml, uml.Element]] = []
        self.nests: dict[uml.Element, uml.Element] = {}
        self.real = real_id(file.id(file.roots[0]))

    def model(self) -> uml.Element:
        model = self._root()
        for node, owner in self.links:
            self._link(node, owner)
        for node, element in self.made.items():
            self._resolve(node, element)
        for node, element in self.made.items():
            if isinstance(element, uml.Association):
                self._join(node, element)
        for top in self.file.tops:
            if top not in self.file.roots:
                is_applied = any(name.startswith("base_") for name in [*top.keys(), *map(local_name, children(top))])
                self.omissions.add("Applied stereotype" if is_applied else "Data beside the model", local_name(top))
        self.stand_ins.add_to(model)
        self._refuse_duplicates()
        assign_ids(model)
        return model

    def _root(self) -> uml.Element:
        roots = self.file.roots
        if len(roots) == 1 and self.file.kind(roots[0]) in _PACKAGES:
            return self._fill(roots[0], uml.Model())
        model = uml.Model(name=self.file.path.stem)
        for root in roots:
            self._packaged(root, model)
        return model

    def _fill(self, node: Xml, element: uml.Element) -> uml.Element:
        self.made[node] = element
        element.id = self.file.id(node) or None
        if hasattr(element, "name"):
            element.name = text_of(node, "name")
        for feature, value in node.items():
            if not feature.startswith("{") and feature not in _READ:
                self._set(element, feature, value)
        for source, details in annotations(node).items():
            is_trace = source == TRACE_ANNOTATION and restore_traces(element, details)
            if source == STAND_IN_ANNOTATION:
                restore_href(node, element)
            elif not is_trace and not source.startswith(RECORD_PREFIX):
                self.omissions.add("Annotation", source)
        for child in children(node):
            self._child(child, element)
        return element

    def _set(self, element: uml.Element, feature: str, value: str) -> None:
        if hasattr(element, feature) and feature in FLAGS:
            setattr(element, feature, value.lower() == "true")
        elif hasattr(element, feature) and value in CHOICES.get(feature, ()):
            setattr(element, feature, value)
        elif value != "false":
            self.omissions.add("Setting", feature)

    def _child(self, node: Xml, owner: uml.Element) -> None:
        feature = local_name(node)
        pointer = self.file.reference(node)
        if feature in _READ or self._is_implied(node, owner):
            return
        if pointer:
            self.omissions.add(f"Reference to another file's {feature}", pointer.location)
        elif feature in _PACKAGED and isinstance(owner, uml.Package | uml.Classifier):
            self._packaged(node, owner)
        elif feature in _LINKS and hasattr(owner, feature):
            self.links.append((node, owner))
        elif feature in _MEMBERS and hasattr(owner, feature) and self.file.kind(node) == _MEMBERS[feature].eClass.name:
            getattr(owner, feature).append(self._fill(node, _MEMBERS[feature]()))
        elif feature == "ownedComment":
            owner.ownedComment.append(self._fill(node, uml.Comment(body=text_of(node, "body"))))
        else:
            self._leave_out(node)

    def _is_implied(self, node: Xml, owner: uml.Element) -> bool:
        """Whether `node` need not be read, because our writer makes it again from the model."""
        match local_name(node):
            case "defaultValue":
                return isinstance(owner, uml.Property)
            case "packageImport":
                return any(is_type_library(ref.location) for ref in self.file.references(node, "importedPackage"))
            case "ownedComment":
                is_ours = self.file.id(node) == quotation_id(owner.id or "")
                return is_ours and text_of(node, "body") == quotation(citations_of(owner))
        return self.file.id(node) == self.real

    def _packaged(self, node: Xml, owner: uml.Element) -> None:
        kind = self.file.kind(node)
        if kind == "Association" and self._is_of_a_use_case(node):
            self.omissions.add("Association with a use case", text_of(node, "name"))
            return
        if kind in ("Association", "AssociationClass") and not self._is_binary(node):
            self.omissions.add("Association without exactly two typed ends in this model", text_of(node, "name"))
            kind = "Class" if kind == "AssociationClass" else ""
        elif kind not in _PACKAGES and kind not in _CLASSIFIERS:
            self._leave_out(node)
        if kind in _PACKAGES or kind in _CLASSIFIERS:
            element = uml.Package() if kind == "Profile" else getattr(uml, kind)()
            (owner if isinstance(owner, uml.Package) else self._nest(owner)).packagedElement.append(element)
            self._fill(node, element)

    def _nest(self, owner: uml.Element) -> uml.Element:
        """The package for the classifiers nested in `owner`. It has the owner's name, so qualified names stay."""
        if owner not in self.nests:
            place = owner.id or owner.name or ""
            self.nests[owner] = uml.Package(id=derived_id(place, "nested"), name=owner.name, href=f"#{place}")
            owner.eContainer().packagedElement.append(self.nests[owner])
            self.omissions.add("Nesting in a class, which became a package", owner.name)
        return self.nests[owner]

    def _is_of_a_use_case(self, node: Xml) -> bool:
        types = (found for end in self.file.local(node, "memberEnd") for found in self.file.local(end, "type"))
        return any(self.file.kind(found) == "UseCase" for found in types)

    def _is_binary(self, node: Xml) -> bool:
        ends = self.file.local(node, "memberEnd")
        return len(set(ends)) == len(self.file.references(node, "memberEnd")) == 2 and all(
            self._will_be_end(end, node) for end in ends
        )

    def _will_be_end(self, end: Xml, association: Xml) -> bool:
        """Whether `end` is a typed property of no other association, inside elements that we read."""
        owners = [owner for owner in end.iterancestors() if local_name(owner) != "XMI"]
        claimed = self.file.local(end, "association") or [association]
        return (
            self.file.kind(end) == "Property"
            and bool(self.file.references(end, "type"))
            and claimed[0] is association
            and (owners[0] is association or local_name(end) == "ownedAttribute")
            and all(self.file.kind(owner) in _CLASSIFIERS or self.file.kind(owner) in _PACKAGES for owner in owners)
        )

    def _leave_out(self, node: Xml) -> None:
        kind = self.file.kind(node) or local_name(node)
        self.omissions.add(kind[:1].upper() + kind[1:], text_of(node, "name"))

    def _type(self, node: Xml, feature: str) -> uml.Element | None:
        for reference in self.file.references(node, feature):
            if reference == Reference("", self.real):
                return uml.library_type("Real")
            found = None if reference.location else self.made.get(self.file.by_id.get(reference.id))  # type: ignore[arg-type]
            is_type = isinstance(found, uml.Class | uml.Interface | uml.DataType)
            return found if is_type else self.stand_ins.type_at(reference)
        return None

    def _link(self, node: Xml, owner: uml.Element) -> None:
        feature = local_name(node)
        target = self._type(node, _LINKS[feature])
        is_sound = target is not None and may_specialize(owner, target)
        if is_sound and feature == "generalization":
            owner.generalization.append(self._fill(node, uml.Generalization(general=target)))
        elif is_sound and isinstance(target, uml.Interface):
            owner.interfaceRealization.append(self._fill(node, uml.InterfaceRealization(contract=target)))
        else:
            self.omissions.add(f"{self.file.kind(node)} that is circular or has no fitting target", owner.name)

    def _resolve(self, node: Xml, element: uml.Element) -> None:
        if isinstance(element, uml.Comment):
            about = self.file.local(node, "annotatedElement")
            element.annotatedElement.extend([self.made[target] for target in about if target in self.made])
        if isinstance(element, uml.Property):
            element.default = value_text(self.file, node, "defaultValue")
        if isinstance(element, uml.Property | uml.Parameter):
            element.type = self._type(node, "type")
            lower, upper = (bound(self.file, node, side) for side in ("lower", "upper"))
            element.lower, element.upper = max(lower or 0, 0), MANY if upper is None else upper
            element.isAssumed = self.guesses.is_guess(node, Bounds(element.lower, element.upper))
            if lower is None or upper is None:
                self.omissions.add("Bound that is no number, which became 0 or *", element.name)

    def _join(self, node: Xml, association: uml.Element) -> None:
        ends = [self.made.get(end) for end in self.file.local(node, "memberEnd")]
        if any(end is None or end.association is not None for end in ends):
            raise InputError(
                f"{self.file.path}:{node.sourceline}: an end of this association belongs to something else.",
                hint="Repair or delete the association in your modelling tool.",
            )
        association.memberEnd.extend(ends)
        navigable = map(self.made.get, self.file.local(node, "navigableOwnedEnd"))
        association.navigableOwnedEnd.extend([end for end in navigable if end in ends])

    def _refuse_duplicates(self) -> None:
        for node in self.file.duplicates:
            if node in self.made or self.file.by_id[self.file.id(node)] in self.made:
                raise self.file.duplicate_error(node, "references to it are ambiguous")
