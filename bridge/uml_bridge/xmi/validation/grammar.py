"""UML's metaclasses and their features, from `metamodel/grammar.yaml`."""

import re
from dataclasses import dataclass
from functools import cache

from uml_bridge.files.shipped import shipped
from uml_bridge.files.yaml import read_shipped
from uml_bridge.uml.hierarchy import reachable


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
