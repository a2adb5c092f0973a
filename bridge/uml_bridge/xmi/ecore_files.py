"""What reading, checking and writing `.ecore` files share: their references, annotations and built-in types."""

import re
from collections import Counter
from unicodedata import category

from uml_bridge.xmi.files import ECORE, ModelFile, Reference, children
from uml_bridge.xmi.parsing import Xml

GENMODEL_ANNOTATION = "http://www.eclipse.org/emf/2002/GenModel"
# What Ecore cannot say: the keys are "name" (before it was made legal), "association" and "aggregation".
UML_ANNOTATION = "uml-bridge/uml/1"
BUILT_IN = {"String": "EString", "Integer": "EInt", "Real": "EDouble", "Boolean": "EBoolean", "Date": "EDate"}
UNTYPED = "EJavaObject"

_PRIMITIVES = ("Boolean", "Byte", "Double", "Float", "Long", "Short")
DATA_TYPES = {
    *(f"E{name}{boxed}" for name in _PRIMITIVES for boxed in ("", "Object")),
    *("EBigDecimal", "EBigInteger", "EByteArray", "EChar", "ECharacterObject", "EDate", "EInt", "EIntegerObject"),
    *("EJavaObject", "EString"),
}


def is_built_in(reference: Reference) -> bool:
    return reference.location == ECORE or reference.location.endswith("org.eclipse.emf.ecore/model/Ecore.ecore")


def is_java_letter(character: str) -> bool:
    return character == "_" or category(character) in ("Lu", "Ll", "Lt", "Lm", "Lo", "Nd")


def typed_references(file: ModelFile, node: Xml, plain: str, generic: str) -> list[Reference]:
    """The references of a feature that names types. Of a type with arguments, only the raw type is read."""
    raw = (file.references(child, "eClassifier") for child in node.iterchildren(generic))
    return [*file.references(node, plain), *(reference for found in raw for reference in found)]


class Paths:
    """Resolves references such as "#//sales/Order/lines", in the file and its siblings."""

    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self._named: dict[Xml, dict[str | None, Xml]] = {}

    def find(self, reference: Reference) -> Xml | None:
        home = self._file.sibling(reference.location)
        if home is None:
            return None
        if not (path := re.fullmatch(r"/([0-9]{0,9})((?:/[^/]+)*)", reference.id)):
            return home.by_id.get(reference.id)
        at = int(path[1] or 0)
        node = home.tops[at] if at < len(home.tops) else None
        for name in path[2].split("/")[1:]:
            node = None if node is None else self._members(node).get(name)
        return node

    def _members(self, node: Xml) -> dict[str | None, Xml]:
        if node not in self._named:
            named = self._named[node] = {}
            uses: Counter[str | None] = Counter()
            for child in children(node):
                name = child.get("name")
                named[f"{name}.{uses[name]}" if uses[name] else name] = child  # the second "size" is "size.1"
                uses[name] += 1
        return self._named[node]
