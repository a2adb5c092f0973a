"""Parses the XML files in a Word or Excel archive, within the limits, and looks up their elements and values."""

import zipfile

from lxml import etree

from uml_bridge.documents.files import File
from uml_bridge.documents.limits import Tally, check_text_in


def unpacked(archive: zipfile.ZipFile, name: str, file: File) -> bytes:
    with archive.open(name) as stream:
        check_text_in(stream, file.name, markup=True)
    return archive.read(name)


def parsed(markup: bytes, name: str, file: File, tally: Tally) -> etree._Element:
    tally.add_markup(markup)
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(markup, parser)
    except etree.XMLSyntaxError as error:
        raise file.damaged(f"{name} is not well-formed ({error.msg})") from None


def local_name(element: etree._Element) -> str:
    """An element's name without its namespace, which differs between transitional and strict files."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def integer(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 8 else default


def is_true(value: str) -> bool:
    return value not in ("0", "false", "off")


def value_of(element: etree._Element | None, path: str = "") -> str:
    """Word's `val` at a path such as "pPr/pStyle", in the transitional and the strict namespace alike."""
    found = child_of(element, path) if path else element
    return "" if found is None else attribute_of(found, "val")


def child_of(element: etree._Element | None, path: str) -> etree._Element | None:
    for name in path.split("/"):
        if element is None:
            break
        element = next(element.iterchildren("{*}" + name), None)
    return element


def attribute_of(element: etree._Element, name: str) -> str:
    namespace, brace, _ = str(element.tag).rpartition("}")
    return element.get(namespace + brace + name, "")
