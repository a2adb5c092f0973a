"""What stops a UML file from loading: unknown metaclasses and features, bad values, and broken references."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from uml_bridge import uml
from uml_bridge.files.shipped import shipped
from uml_bridge.files.yaml import read_shipped
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.xmi.files import ModelFile, Reference, children, namespace
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.standins import is_type_library
from uml_bridge.xmi.validation.fault import Fault, fault_at
from uml_bridge.xmi.writing import NAMESPACES


@dataclass(frozen=True, slots=True)
class Feature:
    type: str
    least: int
    pattern: re.Pattern[str] | None  # of a feature that holds values and not elements


@dataclass(frozen=True, slots=True)
class Metaclass:
    kinds: frozenset[str]  # itself and all that it specializes
    features: dict[str, Feature]
    is_abstract: bool
    is_complete: bool  # `features` are all that it has


@cache
def metaclasses() -> dict[str, Metaclass]:
    """UML's metaclasses and their features, from `metamodel/grammar.yaml`."""
    grammar = read_shipped(shipped("metamodel") / "grammar.yaml")
    patterns = {name: re.compile(pattern, re.DOTALL) for name, pattern in grammar["values"].items()}
    others = {name: {"is": parents} for parents, names in grammar["others"].items() for name in names.split()}
    entries = {**grammar["abstract"], **grammar["concrete"], **others}

    def metaclass(name: str) -> Metaclass:
        kinds = reachable(name, lambda kind: entries[kind].get("is", "").split())
        features = {}
        for text in (text for kind in kinds for text in entries[kind].get("has", "").split()):
            feature, _, type_name = text.rstrip("!").partition("=")
            features[feature] = Feature(type_name or "Element", text.count("!"), patterns.get(type_name))
        return Metaclass(frozenset(kinds), features, name in grammar["abstract"], name not in others)

    return {name: metaclass(name) for name in entries}


def structure_faults(file: ModelFile) -> Iterator[Fault]:
    for root in file.roots:
        # Older dialects, Modelio's among them, have metaclasses and features that UML 2.5 has dropped.
        yield from _Checker(file, is_current=namespace(root) == NAMESPACES["uml"]).element(root, "Element")


class _Checker:
    def __init__(self, file: ModelFile, *, is_current: bool) -> None:
        self.file = file
        self.is_current = is_current

    def element(self, node: Xml, expected: str) -> Iterator[Fault]:
        kind = self.file.kind(node) or expected
        if (metaclass := metaclasses().get(kind)) is None:
            problems = [f"is of no UML metaclass{_guess(kind, metaclasses())}"] if self.is_current else []
        elif metaclass.is_abstract and self.file.kind(node):
            problems = ["is of an abstract metaclass"]
        elif metaclass.is_abstract:
            problems = ["needs an xmi:type"] if expected != "Element" else []
        else:
            problems = [f"lies where only a {expected} may"] if expected not in metaclass.kinds else []
            problems += self._features(node, metaclass)
            yield from self._contents(node, metaclass)
        yield from (fault_at(self.file, node, problem) for problem in problems)

    def _contents(self, node: Xml, metaclass: Metaclass) -> Iterator[Fault]:
        for child in children(node):
            feature = metaclass.features.get(str(child.tag))
            if feature and not feature.pattern and not self.file.reference(child):
                yield from self.element(child, feature.type)

    def _features(self, node: Xml, metaclass: Metaclass) -> Iterator[str]:
        used = dict.fromkeys([*node.keys(), *(str(child.tag) for child in children(node))])
        for name in used:
            if feature := metaclass.features.get(name):
                yield from (self._values if feature.pattern else self._references)(node, name, feature)
            elif metaclass.is_complete and self.is_current and name != "eAnnotations" and not name.startswith("{"):
                yield f"has the unknown feature '{name}'{_guess(name, metaclass.features)}"
        for name, feature in metaclass.features.items():
            if feature.least and len(node.get(name, "").split()) + len(node.findall(name)) < feature.least:
                yield f"needs a {name}" if feature.least == 1 else f"needs at least {feature.least} of {name}"

    def _values(self, node: Xml, name: str, feature: Feature) -> Iterator[str]:
        for value in (node.get(name), *(child.text for child in node.iterchildren(name))):
            if value is not None and feature.pattern and not feature.pattern.fullmatch(value):
                yield f"has {name} '{value}', which is no {feature.type}"

    def _references(self, node: Xml, name: str, feature: Feature) -> Iterator[str]:
        for reference in self.file.references(node, name):
            if problem := self._broken(reference, feature.type):
                yield f"has {name} {reference}, {problem}"

    def _broken(self, reference: Reference, expected: str) -> str:
        is_library = is_type_library(reference.location) and "PrimitiveTypes" in reference.location
        if self.is_current and reference.location and not reference.kind and metaclasses()[expected].is_abstract:
            return "which needs an xmi:type as it is in another file" if expected != "Element" else ""
        if is_library and expected == "Type" and reference.id not in uml.LIBRARY_TYPES:
            return f"which UML's library lacks{_guess(reference.id, uml.LIBRARY_TYPES)}"
        if self.file.is_out_of_sight(reference.location):
            return ""
        if (home := self.file.sibling(reference.location)) is None:
            return "whose file is missing or damaged"
        if (target := home.by_id.get(reference.id)) is None:
            return "which does not exist" if not reference.id.startswith("/") else ""  # a path in place of an id
        actual = metaclasses().get(home.kind(target))
        return f"which is a {home.kind(target)} and no {expected}" if actual and expected not in actual.kinds else ""


def _guess(name: str, valid: Iterable[str]) -> str:
    return "".join(f" (did you mean '{close}'?)" for close in get_close_matches(name, list(valid), n=1, cutoff=0.8))
