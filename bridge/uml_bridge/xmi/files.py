"""A model file, parsed and indexed by id, with the sibling files that it refers to."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from uml_bridge.errors import InputError
from uml_bridge.files.text import read_bytes
from uml_bridge.xmi.parsing import Xml, parse_xml

ECORE = "http://www.eclipse.org/emf/2002/Ecore"
XSI = "{http://www.w3.org/2001/XMLSchema-instance}"
_XMI = re.compile(r"https?://(www|schema)\.omg\.org/(spec/)?XMI\b.*")
_UML = re.compile(
    r"https?://(www\.eclipse\.org/uml2/[\d.]+/UML|(www|schema)\.omg\.org/spec/UML/[\d.]+(/uml\.xml)?"
    r"|www\.nomagic\.com/magicdraw/UML/[\d.]+)/?"
)
_PLUG_IN = re.compile(r"(\.\./)+\w+(\.\w+)+/")  # Eclipse finds "../../org.example.core/..." among its plug-ins

# The metaclass that a feature's element has where the file does not name one.
_IMPLIED = {
    "eAnnotations": "EAnnotation",
    "generalization": "Generalization",
    "interfaceRealization": "InterfaceRealization",
    "nestedPackage": "Package",
    "ownedAttribute": "Property",
    "ownedComment": "Comment",
    "ownedEnd": "Property",
    "ownedLiteral": "EnumerationLiteral",
    "ownedOperation": "Operation",
    "ownedParameter": "Parameter",
    "ownedRule": "Constraint",
    "packageImport": "PackageImport",
    "profileApplication": "ProfileApplication",
}


@dataclass(frozen=True, slots=True)
class Reference:
    location: str  # as the file spells it; empty for the file itself
    id: str
    kind: str = ""  # the metaclass that the referring file expects
    name: str = field(default="", compare=False)  # of the target, which MagicDraw notes

    def __str__(self) -> str:
        return f"{self.location}#{self.id}" if self.location else self.id


class ModelFile:
    """A parsed model file. It need not be saved: `path` is used only for messages and to find other files."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.data = data
        self.root = parse_xml(data, path)
        self.xmi = "{" + next(filter(_XMI.fullmatch, self.root.nsmap.values()), "") + "}"
        self.tops = children(self.root) if local_name(self.root) == "XMI" else [self.root]
        self.roots = [top for top in self.tops if _UML.fullmatch(namespace(top))]
        self.is_ecore = not self.roots
        if self.is_ecore:
            self.roots = [top for top in self.tops if top.tag == f"{{{ECORE}}}EPackage"]
        if not self.roots:
            raise InputError(
                f"{path} holds no UML 2 or Ecore model: its root element is {local_name(self.root)}.",
                hint="Name the .uml file of a Papyrus project, another tool's XMI export, or an .ecore file.",
            )
        self.by_id: dict[str, Xml] = {}
        self.duplicates: list[Xml] = []  # each element whose id an earlier one has
        for node in self.root.iter("*"):
            identifier = self.id(node)
            if identifier and self.by_id.setdefault(identifier, node) is not node and not in_extension(node):
                self.duplicates.append(node)
        self._siblings: dict[str, ModelFile | None] = {"": self}

    @classmethod
    def read(cls, path: Path) -> "ModelFile":
        return cls(path, read_bytes(path))

    def id(self, node: Xml) -> str:
        return node.get(f"{self.xmi}id", "")

    def duplicate_error(self, node: Xml, consequence: str) -> InputError:
        """The error for an element whose id an earlier one has."""
        lines = f"lines {self.by_id[self.id(node)].sourceline} and {node.sourceline}"
        return InputError(
            f"{self.path}: {lines} both use the id {self.id(node)}, so {consequence}.",
            hint="Delete the copy, or give it another xmi:id.",
        )

    def stated_kind(self, node: Xml) -> str:
        return (node.get(f"{self.xmi}type") or node.get(f"{XSI}type") or "").rpartition(":")[2]

    def kind(self, node: Xml) -> str:
        """The name of an element's metaclass; empty where neither the element nor its place tells."""
        return self.stated_kind(node) or (local_name(node) if namespace(node) else _IMPLIED.get(local_name(node), ""))

    def reference(self, node: Xml) -> Reference | None:
        """What `node` points at, if it is a pointer and not an element of its own."""
        target = node.get("href") or node.get(f"{self.xmi}idref")
        if not target:
            return None
        reference = self._reference(target, self.stated_kind(node))
        if len(node) and (note := node.find("{*}Extension/referenceExtension")) is not None:
            path, kind = note.get("referentPath", "").split("::"), note.get("referentType", reference.kind)
            return replace(reference, name=path[-1], kind="PrimitiveType" if "datatypes" in path else kind)
        return reference

    def references(self, node: Xml, feature: str) -> list[Reference]:
        """The references of a feature, which XMI writes as an attribute or as child elements."""
        pointers = filter(None, map(self.reference, node.iterchildren(feature)))
        return [*self._listed(node.get(feature, "")), *pointers]

    def local(self, node: Xml, feature: str) -> list[Xml]:
        """The targets of a feature that are in this file."""
        found = (self.by_id.get(ref.id) for ref in self.references(node, feature) if not ref.location)
        return [target for target in found if target is not None]

    def sibling_path(self, location: str) -> Path | None:
        """The path of another file, if `location` is relative. Others are a tool's library, or on a network."""
        name = unquote(location)
        if ":" in name or "\0" in name or PureWindowsPath(name).anchor:
            return None
        return self.path.parent / name

    def is_out_of_sight(self, location: str) -> bool:
        """Whether another file belongs to the user's tool or lies on a network, so that we cannot check it."""
        return self.sibling(location) is None and (not self.sibling_path(location) or bool(_PLUG_IN.match(location)))

    def sibling(self, location: str) -> "ModelFile | None":
        """Another model file that this one refers to. None if it is not followed, is missing or holds no model."""
        if location not in self._siblings:
            path = self.sibling_path(location)
            try:
                self._siblings[location] = ModelFile.read(path) if path and os.path.isfile(path) else None  # noqa: PTH113
            except InputError:
                self._siblings[location] = None
        return self._siblings[location]

    def siblings_read(self) -> list[Path]:
        return [file.path for file in self._siblings.values() if file and file is not self]

    def _listed(self, text: str) -> Iterator[Reference]:
        kind = ""
        for token in text.split():
            if ":" in token and "#" not in token:  # "ecore:EClass other.ecore#//Thing"
                kind = token.rpartition(":")[2]
            else:
                yield self._reference(token, kind)
                kind = ""

    def _reference(self, target: str, kind: str) -> Reference:
        location, _, fragment = target.rpartition("#")
        location = "" if unquote(location) == self.path.name else location
        if location.endswith(".library.uml"):
            fragment = fragment.removeprefix("//")  # GenMyModel gives a type's path, not its id
        return Reference(location, fragment.partition("?")[0], kind)  # UML2 can add "?Model/Class?" after an id


def children(node: Xml) -> list[Xml]:
    """The child elements, without XML's comments."""
    return list(node.iterchildren("*"))


def in_extension(node: Xml) -> bool:
    """Whether it is a tool's own data, where Enterprise Architect repeats the model's ids."""
    return next(node.iterancestors("{*}Extension"), None) is not None


def local_name(node: Xml) -> str:
    return str(node.tag).rpartition("}")[2]


def namespace(node: Xml) -> str:
    return str(node.tag).rpartition("}")[0][1:]


def text_of(node: Xml, feature: str) -> str | None:
    """The value of a feature, which XMI writes as an attribute or as a child element."""
    if (value := node.get(feature)) is not None:
        return value
    child = node.find(feature)
    return None if child is None or child.get(f"{XSI}nil") == "true" else child.text or ""


def annotations(node: Xml) -> dict[str, dict[str, str]]:
    """The details of each EAnnotation, by its source."""
    return {
        annotation.get("source", ""): {
            entry.get("key", ""): entry.get("value", "") for entry in annotation.iterchildren("details")
        }
        for annotation in node.iterchildren("eAnnotations")
    }
