"""Recognises String, Integer, Real, Boolean and Date under the names that languages and tools give them."""

from functools import cache

import msgspec

from uml_bridge import uml
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.errors import RuleError
from uml_bridge.files.shipped import shipped
from uml_bridge.files.yaml import YamlFile


class _Types(msgspec.Struct, forbid_unknown_fields=True):
    version: int
    aliases: dict[str, list[str]]


def value_type(kind: uml.Element) -> str:
    """Such as "Integer" for `int` or `EInt`; empty for any other type, and for a model's own class Text or Date."""
    is_value = isinstance(kind, uml.PrimitiveType) or kind.href
    return value_type_named(kind.name or "") if is_value else ""


def value_type_named(name: str) -> str:
    return _aliases().get(name.lower(), "")


@cache
def _aliases() -> dict[str, str]:
    listed = YamlFile(shipped("rules") / "wording" / "types.yaml", RuleError).load(_Types).aliases
    return {**shipped_lexicon().tables["type_words"], **{alias: name for name in listed for alias in listed[name]}}
