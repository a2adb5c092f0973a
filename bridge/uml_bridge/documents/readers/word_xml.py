"""Looks up elements and values in Word's XML."""

from lxml import etree


def value_of(element: etree._Element | None, path: str = ".") -> str:
    """The `val` at a path such as "pPr/pStyle", in the transitional and the strict namespace alike."""
    found = None if element is None else child_of(element, path)
    return "" if found is None else attribute_of(found, "val")


def child_of(element: etree._Element, path: str) -> etree._Element | None:
    return element if path == "." else element.find("{*}" + path.replace("/", "/{*}"))


def attribute_of(element: etree._Element, name: str) -> str:
    return element.get(f"{{{etree.QName(element).namespace}}}{name}", "")


def integer(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 6 else default
