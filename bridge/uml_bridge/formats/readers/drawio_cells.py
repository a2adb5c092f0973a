"""The pages of a draw.io file as cells: their text, style and place."""

import base64
import binascii
import html
import math
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from uml_bridge.documents.limits import MOST_BYTES, Tally, check_size
from uml_bridge.errors import InputError
from uml_bridge.xmi.parsing import DEEPEST, Xml, parse_xml

Point = tuple[float, float]

DIVIDER = "\v"  # the line of a label that stands for a rule between compartments
ITALIC, UNDERLINED = 2, 4  # the bits of the style fontStyle

_NAMED_STYLES = ("swimlane", "text", "edgeLabel", "line", "group", "ellipse", "rhombus", "triangle", "image")
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*)([^<>]*)>")
_BREAKS = ("br", "p", "div", "li", "tr")
_EMPHASES = {"i": ITALIC, "em": ITALIC, "u": UNDERLINED}
_IN_PICTURE = re.compile(rb'tEXtmxfile\0(%3Cmxfile[!-~]*%3C%2Fmxfile%3E)|\scontent="(&lt;mxfile[^"]*)"')


@dataclass(eq=False)
class Cell:
    id: str
    label: str
    style: dict[str, str]
    node: Xml
    parent: "Cell | None" = None
    children: "list[Cell]" = field(default_factory=list)

    @property
    def is_edge(self) -> bool:
        return self.node.get("edge") == "1"

    @property
    def shape(self) -> str:
        """Such as "swimlane" or "text"; empty for a rectangle."""
        named = next((key for key, value in self.style.items() if not value and key in _NAMED_STYLES), "")
        return self.style.get("shape", named)

    def measure(self, name: str) -> float:
        geometry = self.node.find("mxGeometry")
        return 0 if geometry is None else number(geometry.get(name))

    def owners(self) -> "Iterator[Cell]":
        """Its parent, then the parent's parent, and so on."""
        cell = self
        for _ in range(DEEPEST):
            if cell.parent is None:
                return
            yield (cell := cell.parent)

    def area(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom on the page."""
        left, top = self.on_page((self.measure("x"), self.measure("y")))
        return left, top, left + self.measure("width"), top + self.measure("height")

    def on_page(self, point: Point) -> Point:
        owners = list(self.owners())
        x, y = (sum(owner.measure(axis) for owner in owners) for axis in "xy")
        return point[0] + x, point[1] + y

    def points(self, path: str) -> list[Point]:
        found = self.node.iterfind(f"mxGeometry/{path}")
        return [self.on_page((number(point.get("x")), number(point.get("y")))) for point in found]

    def lines(self) -> list[tuple[str, int]]:
        """Its label's lines, each with the bits of its emphasis."""
        emphasis = int(number(self.style.get("fontStyle")))
        found = (
            _html_lines(self.label) if self.style.get("html") == "1" else ((line, 0) for line in self.label.split("\n"))
        )
        return [
            (text, bits | emphasis)
            for line, bits in found
            if (text := line if line == DIVIDER else " ".join(line.split()))
        ]

    def text(self) -> str:
        return " ".join(line for line, _ in self.lines() if line != DIVIDER)


def number(text: str | None) -> float:
    try:
        value = float(text or 0)
    except ValueError:
        return 0
    return value if math.isfinite(value) else 0


def in_picture(data: bytes) -> bytes | None:
    """The diagram that draw.io has put into a PNG or an SVG."""
    if found := _IN_PICTURE.search(data):
        return unquote_to_bytes(found[1]) if found[1] else html.unescape(found[2].decode(errors="replace")).encode()
    return None


def pages(root: Xml, path: Path) -> Iterator[tuple[str, dict[str, Cell]]]:
    """Each page's name, and its cells by id."""
    tally, unpacked = Tally(str(path)), 0
    for page in root.iterfind("diagram") if root.tag == "mxfile" else [root]:
        if len(page) == 0 and (packed := (page.text or "").strip()):
            markup = _inflated(packed, MOST_BYTES - unpacked + 1, path)
            unpacked += len(markup)
            check_size(unpacked, f"{path}, unpacked,")
            markup = unquote(markup).encode()
            tally.add_markup(markup)
            yield page.get("name", ""), _cells(parse_xml(markup, path))
        else:
            yield page.get("name", ""), _cells(page)


def _inflated(packed: str, most: int, path: Path) -> bytes:
    try:
        return zlib.decompressobj(-zlib.MAX_WBITS).decompress(base64.b64decode(packed), most)
    except (binascii.Error, ValueError, zlib.error):
        raise InputError(f"A page of {path} cannot be unpacked.", hint="Save it again in draw.io.") from None


def _cells(page: Xml) -> dict[str, Cell]:
    cells = {}
    for node in page.iter("mxCell"):
        holder = node.getparent()  # a cell with data of its own is wrapped in an element that has its id and label
        named = holder if holder is not None and holder.tag in ("object", "UserObject") else node
        style = {key: value for key, _, value in (part.partition("=") for part in node.get("style", "").split(";"))}
        cell = Cell(named.get("id", ""), named.get("label") or node.get("value", ""), style, node)
        cells[cell.id] = cell
    for cell in cells.values():
        cell.parent = cells.get(cell.node.get("parent") or "\0")
        if cell.parent:
            cell.parent.children.append(cell)
    return cells


def _html_lines(label: str) -> Iterator[tuple[str, int]]:
    line, bits, open_bits, at = "", 0, 0, 0
    label = label.replace("\n", "<br>") + "<br>"
    for tag in _TAG.finditer(label):
        text, name, at = html.unescape(label[at : tag.start()]), tag[2].lower(), tag.end()
        line, bits = line + text, bits | (open_bits if text.strip() and "<" not in text else 0)
        if name in _EMPHASES:
            open_bits = open_bits & ~_EMPHASES[name] if tag[1] else open_bits | _EMPHASES[name]
        elif name in (*_BREAKS, "hr"):
            yield line, bits
            line, bits = "", 0
            if name == "hr":
                yield DIVIDER, 0
