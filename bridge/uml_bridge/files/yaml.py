"""Reads a YAML file into typed structs, with errors that give the line, the column and the nearest valid name."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from yaml12 import parse_yaml

from uml_bridge.errors import BridgeError, nearest
from uml_bridge.files.shipped import shipped
from uml_bridge.files.text import read_text

DEEPEST = 30  # levels

T = TypeVar("T")
Keys = Sequence[str | int]


class YamlFile(msgspec.Struct, frozen=True):
    path: Path
    error_type: type[BridgeError]

    def load(self, schema: type[T]) -> T:
        try:
            return msgspec.convert(self._data(), schema)
        except msgspec.ValidationError as error:
            raise self._invalid(str(error), schema) from None

    def error(self, keys: Keys, cause: str, *, hint: str = "", offset: int = 0) -> BridgeError:
        """An error placed at the value that `keys` lead to, `offset` characters in."""
        from ruamel.yaml import YAML

        node = YAML(typ="safe", pure=True).compose(read_text(self.path))
        for key in keys:
            node = _child(node, key) or node
        line, column = (node.start_mark.line, node.start_mark.column) if node else (0, 0)
        column += offset + bool(offset and node.style)
        return self.error_type(f"{self.path}:{line + 1}:{column + 1}: {cause}", hint=hint)

    def _data(self) -> Any:
        return read_shipped(self.path) if self.path.is_relative_to(shipped("rules")) else self._users_data()

    def _users_data(self) -> Any:
        from ruamel.yaml import YAML
        from ruamel.yaml.composer import MaxDepthExceededError
        from ruamel.yaml.error import MarkedYAMLError

        text, reader = read_text(self.path), YAML(typ="safe", pure=True)
        reader.max_depth = DEEPEST
        try:
            return reader.load(text) or {}
        except MaxDepthExceededError:
            raise self.error_type(f"{self.path} is nested more than {DEEPEST} deep.") from None
        except MarkedYAMLError as error:
            mark = error.problem_mark
            raise self.error_type(f"{self.path}:{mark.line + 1}:{mark.column + 1}: {error.problem}.") from None
        except Exception as error:  # the library lets look-up errors and assertions through, as well as its own
            cause = str(error).partition("\n")[0]
            raise self.error_type(f"{self.path}: not readable as YAML: {cause}.") from None

    def _invalid(self, message: str, schema: type) -> BridgeError:
        cause, _, place = message.partition(" - at ")
        keys: list[str | int] = [name or int(index) for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", place)]
        if unknown := re.search(r"unknown field `(.*)`", cause):
            valid = _field_names(schema, keys)
            return self.error([*keys, unknown[1]], f"unknown key '{unknown[1]}'.", hint=nearest(unknown[1], valid))
        return self.error(keys, f"{cause.replace('`', '')}.")


def read_shipped(path: Path) -> Any:
    """Only for our own files: this parser is many times as fast, but lets duplicate keys and deep nesting through."""
    return parse_yaml(path.read_text(encoding="utf-8"))


def _child(node: Any, key: str | int) -> Any:
    if node.id == "mapping":
        return next((value for name, value in node.value if name.value == key), None)
    return node.value[key] if node.id == "sequence" and isinstance(key, int) else None


def _field_names(schema: type, keys: Keys) -> list[str]:
    """The keys that are valid in the struct that `keys` lead to."""
    fields = _fields(msgspec.inspect.type_info(schema))
    for key in keys:
        if key in fields:
            fields = _fields(fields[str(key)])
    return list(fields)


def _fields(info: Any) -> dict[str, Any]:
    if hasattr(info, "fields"):
        return {field.encode_name: field.type for field in info.fields}
    inner = [*getattr(info, "types", ()), getattr(info, "item_type", None), getattr(info, "value_type", None)]
    return next((fields for part in inner if part and (fields := _fields(part))), {})
