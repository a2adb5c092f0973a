"""What a reader finds in a file, before it is a model: boxes and lines that may still change their kind."""

import re
from dataclasses import dataclass, field

from uml_bridge import uml
from uml_bridge.uml.bounds import Bounds
from uml_bridge.xmi.omissions import SkippedElements

# The metaclass that a keyword or a stereotype stands for.
KINDS = {
    **dict.fromkeys(("enum", "enumeration"), "Enumeration"),
    **dict.fromkeys(("interface", "protocol"), "Interface"),
    **dict.fromkeys(("primitive", "primitivetype"), "PrimitiveType"),
    "datatype": "DataType",
}
_RANGE = re.compile(r"(?<=\d) ?(?:\.+|…|[-\u2013,]) ?(?=[\d*nm])")


@dataclass(eq=False)
class SketchBox:
    """A classifier."""

    name: str
    package: tuple[str, ...] = ()
    kind: str = "Class"
    is_abstract: bool = False
    members: list[uml.Element] = field(default_factory=list)  # their types are in `Sketch.types`


@dataclass(eq=False)
class SketchEnd:
    """One end of a line, with the marks that are drawn at it. A diamond is at the whole."""

    box: SketchBox
    role: str = ""
    bounds: Bounds | None = None
    diamond: str = "none"  # or "shared", "composite"
    has_arrow: bool = False
    settings: dict[str, object] = field(default_factory=dict)  # further features of the Property


@dataclass(eq=False)
class SketchLine:
    """An association, whose name reads from source to target."""

    source: SketchEnd
    target: SketchEnd
    name: str = ""
    box: SketchBox | None = None  # of an association class


@dataclass
class Sketch:
    boxes: list[SketchBox] = field(default_factory=list)
    lines: list[SketchLine] = field(default_factory=list)
    generalizations: list[tuple[SketchBox, SketchBox]] = field(default_factory=list)  # child and parent
    realizations: list[tuple[SketchBox, SketchBox]] = field(default_factory=list)  # class and interface
    types: dict[uml.Element, SketchBox | str] = field(default_factory=dict)  # of attributes and parameters
    omissions: SkippedElements = field(default_factory=SkippedElements)

    def add_box(self, name: str, package: tuple[str, ...] = (), kind: str = "Class") -> SketchBox:
        self.boxes.append(SketchBox(name, package, kind))
        return self.boxes[-1]

    def add_line(self, line: SketchLine, marks: tuple[str, str], *, is_dashed: bool) -> bool:
        """Adds what a drawn line means with these marks at its source and target. Returns whether it is an association.

        A mark is "triangle", "arrow", "shared", "composite", "" or the bounds that a crow's foot stands for.
        """
        ends = line.source, line.target
        if "triangle" in marks:
            child, parent = ends if marks[1] == "triangle" else ends[::-1]
            (self.realizations if is_dashed else self.generalizations).append((child.box, parent.box))
            return False
        if is_dashed and set(marks) <= {"", "arrow"}:
            client, supplier = ends[::-1] if marks == ("arrow", "") else ends
            self.omissions.add("Dependency", f"{client.box.name} on {supplier.box.name}")
            return False
        for end, mark in zip(ends, marks, strict=True):
            end.has_arrow = mark == "arrow"
            end.diamond = mark if mark in ("shared", "composite") else "none"
            end.bounds = end.bounds or bounds_in(mark)
        self.lines.append(line)
        return True

    def apply_stereotype(self, box: SketchBox, stereotype: str) -> None:
        word = stereotype.replace(" ", "").lower()
        if word in ("abstract", "abstractclass"):
            box.is_abstract = True
        elif word in KINDS:
            box.kind = KINDS[word]
        elif word:
            self.omissions.add("Stereotype", stereotype.strip())

    def bounds(self, text: str) -> Bounds | None:
        """Parses a typed multiplicity. One that is not understood is listed as left out."""
        found = bounds_in(text)
        if found is None and text.strip():
            self.omissions.add("Multiplicity that was not understood", text.strip())
        return found


def bounds_in(text: str) -> Bounds | None:
    """Parses bounds, also as people type them: "0...*", "1 - n", "0,1", "[*]", "many"."""
    return Bounds.parse(_RANGE.sub("..", text.strip(" []()").lower().replace("many", "*")))
