"""A user's model file as XML. No entity is expanded and no address is opened."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from uml_bridge.errors import InputError

Xml: TypeAlias = etree._Element

DEEPEST = 100  # levels of elements; the model's readers and writers are recursive

_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: |\r?$)", re.MULTILINE)


def parse_xml(data: bytes, path: Path) -> Xml:
    if not data.strip():
        raise InputError(f"{path} is empty.")
    try:
        with suppress(_Started):
            etree.fromstring(data, etree.XMLParser(target=_Prolog(path), resolve_entities=False))  # type: ignore[call-overload]
        root = etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False))
    except etree.XMLSyntaxError as error:
        _refuse_conflict(data, path)
        if "Excessive depth" in error.msg:
            raise _too_deep(path) from None
        raise InputError(
            f"{path} is not valid XML: {' '.join(error.msg.split())}.",
            hint="Name a .uml, .xmi or .ecore model, or restore this one from a backup.",
        ) from None
    # A closing marker that someone forgot is still valid XML, as text between two elements.
    if b">>>>>>>" in data and any(_CONFLICT.search(node.tail or "") for node in root.iter()):
        _refuse_conflict(data, path)
    if root.xpath("boolean(." + "/*" * DEEPEST + ")"):
        raise _too_deep(path)
    return root


def _too_deep(path: Path) -> InputError:
    return InputError(f"{path} is nested more than {DEEPEST} deep.", hint="Move its innermost packages further out.")


class _Started(Exception):
    """The root element has begun, so no DOCTYPE can follow."""


class _Prolog:
    """Stops the parser at a DOCTYPE, before it has read any entity."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def doctype(self, *_: str) -> None:
        raise InputError(
            f"{self._path} has a DOCTYPE, which no model needs and which can pull in other files.",
            hint="Remove it, or name the model itself.",
        )

    def start(self, *_: object) -> None:
        raise _Started

    def close(self) -> None:
        pass


def _refuse_conflict(data: bytes, path: Path) -> None:
    text = data.decode("latin-1")
    if marker := _CONFLICT.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        raise InputError(f"{path}:{line} has a git conflict marker.", hint="Resolve the merge conflict first.")
