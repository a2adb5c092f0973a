"""What a merge must know of a sentence whose words the model does not hold."""

from collections.abc import Iterator
from dataclasses import replace

from uml_bridge import uml
from uml_bridge.english.names import words_of
from uml_bridge.merging.record.contents import digest
from uml_bridge.uml.queries import elements
from uml_bridge.xmi.traces import Citation, citations_of

_PARTS = {
    "Activity": ("ownedRule", "edge", "ownedGroup", "ownedNode"),
    "UseCase": ("extend", "extensionPoint", "include"),
}


def traceable(model: uml.Element) -> Iterator[uml.Element]:
    """A model's elements, with the parts of its activities and use cases."""
    for element in elements(model):
        yield element
        yield from (part for feature in _PARTS.get(element.eClass.name, ()) for part in getattr(element, feature))


def cited(model: uml.Element) -> dict[str, list[Citation]]:
    """The traces of each element of an extraction, by its id."""
    return {
        element.id: [framed(found, getattr(element, "name", None) or "") for found in citations_of(element)]
        for element in traceable(model)
    }


def framed(citation: Citation, name: str) -> Citation:
    """Adds a digest of the sentence without the name, and without short words such as "a", which depend on it."""
    if citation.frame or not citation.sentence:
        return citation
    own = stems(name)
    words = (stem(word) for word in words_of(citation.sentence) if len(word) > 2)
    return replace(citation, frame=digest(*(word for word in words if word not in own), size=4))


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words_of(text)))


def stem(word: str) -> str:
    """A crude stem that is the same for a singular and its plural."""
    return word.casefold().rstrip("seiy")
