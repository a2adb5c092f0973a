"""Reads class diagrams from draw.io. Boxes of one name are one class, whichever page they are on."""

import re
from collections import defaultdict
from pathlib import Path

from uml_bridge.errors import InputError
from uml_bridge.formats.readers.drawio_cells import DIVIDER, ITALIC, UNDERLINED, Cell, Point, in_picture, pages
from uml_bridge.formats.readers.drawio_places import Places, centre, joint, loose_point
from uml_bridge.formats.readers.notation import LONGEST_LINE, MemberNotation, is_multiplicity
from uml_bridge.formats.readers.sketch import Sketch, SketchBox, SketchEnd, SketchLine
from uml_bridge.xmi.parsing import parse_xml

_SIDES = ("source", "target")
_TOUCHING = 20  # pixels from a line's loose end to its box
_BESIDE = 60  # pixels from the middle of a floating label to the end of its line
_AT_END = 0.6  # a label's place along its line runs from -1 to 1
_TEXTS = ("text", "edgeLabel")
_RECTANGLES = ("", "rect", "rectangle", "label")
_CROWS_FEET = {
    **dict.fromkeys(("ERone", "ERmandOne"), "1"),
    **dict.fromkeys(("ERmany", "ERzeroToMany"), "0..*"),
    "ERoneToMany": "1..*",
    "ERzeroToOne": "0..1",
}
_STEREOTYPE = re.compile(r"<<([^<>]*)>>|«([^«»]*)»|\{([^{}]*)\}")
_REMARK = re.compile(r"\((?:from (.+)|.+)\)")
_RULE = re.compile(r"[-_=\u2014]{3,}")

_OPERATION = 256  # a bit beside those of emphasis: the row lies in the compartment of operations

Row = tuple[str, int]  # a line of text, and its bits


def read(path: Path, data: bytes) -> Sketch:
    root = parse_xml(in_picture(data) or data, path)
    sketch, named = Sketch(), _Boxes()
    class_pages = []
    for name, cells in pages(root, path):
        if any(_has_compartments(cell) or (cell.is_edge and _is_uml_edge(cell)) for cell in cells.values()):
            class_pages.append(_ReadPage(cells, sketch, named))
        elif any(cell.label for cell in cells.values()):
            sketch.omissions.add("Page that is no class diagram", name)
    if not sketch.boxes:
        hint = "Draw the classes with the shapes of its UML library."
        raise InputError(f"{path} is a draw.io drawing without a class diagram.", hint=hint)
    notation = MemberNotation(sketch, is_code=False)
    for box, rows in named.rows.items():
        for text, bits in rows.items():
            is_operation, is_static, is_abstract = (bool(bits & bit) for bit in (_OPERATION, UNDERLINED, ITALIC))
            notation.add_member(box, text, is_operation=is_operation, isStatic=is_static, isAbstract=is_abstract)
    earlier: set[object] = set()
    for page in class_pages:
        first = len(sketch.lines)
        page.read_edges(notation)
        sketch.lines[first:] = [line for line in sketch.lines[first:] if _drawn_as(line) not in earlier]
        earlier.update(map(_drawn_as, sketch.lines[first:]))
    return sketch


def _drawn_as(line: SketchLine) -> object:
    """A key that is equal for two lines if one only repeats the other on another page."""
    return line.name, line.box, *((end.box, end.role, end.bounds, end.diamond) for end in (line.source, line.target))


class _Boxes:
    def __init__(self) -> None:
        self.rows: dict[SketchBox, dict[str, int]] = defaultdict(dict)
        self._named: dict[str, list[SketchBox]] = defaultdict(list)

    def called(self, name: str, package: tuple[str, ...], sketch: Sketch) -> SketchBox:
        """Finds or makes the box of this name. A box without a package matches any box of its name."""
        namesakes = self._named[name]
        box = next((box for box in namesakes if box.package == package or not (box.package and package)), None)
        if box is None:
            namesakes.append(box := sketch.add_box(name))
        box.package = box.package or package
        return box


class _ReadPage:
    def __init__(self, cells: dict[str, Cell], sketch: Sketch, named: _Boxes) -> None:
        self._cells, self._sketch, self._named = cells, sketch, named
        self._boxes: dict[Cell, SketchBox] = {}
        self._areas: Places[Cell] = Places(_TOUCHING)
        self._folders: Places[Cell] = Places(0)
        self._floating: list[Cell] = []
        vertices = [cell for cell in cells.values() if cell.node.get("vertex") == "1"]
        for cell in vertices:
            if cell.shape == "folder":
                self._folders.add(cell.area(), cell)
        for cell in vertices:
            if _is_class(cell) and not any(_has_compartments(owner) or owner.is_edge for owner in cell.owners()):
                self._add_box(cell)
        for cell in vertices:
            if cell.text() and not self._class_at(cell) and not (cell.parent and cell.parent.is_edge):
                self._add_other(cell)

    def _add_other(self, cell: Cell) -> None:
        """Sorts a cell that is no class. A text on top of a box counts as its row, even if it is not its child."""
        if cell.shape in _TEXTS and not is_multiplicity(cell.text()) and (below := self._below(cell)):
            self._named.rows[self._boxes[below]].update(cell.lines())
        elif cell.shape in _TEXTS:
            self._floating.append(cell)
        elif cell.shape != "folder":
            self._sketch.omissions.add("Note" if "note" in cell.shape else "Shape that is no class", _short(cell))

    def _below(self, text: Cell) -> Cell | None:
        x, y = centre(text)
        areas = ((cell, cell.area()) for cell in self._areas.near((x, y)))
        return next((cell for cell, area in areas if area[0] < x < area[2] and area[1] < y < area[3]), None)

    def _add_box(self, cell: Cell) -> None:
        heading, rows = _heading_and_rows(cell)
        stereotypes = ["".join(found) for text, _ in heading for found in _STEREOTYPE.findall(text)]
        lines = [(bare, bits) for text, bits in heading if (bare := _STEREOTYPE.sub("", text).strip())]
        remarks = [remark for text, _ in lines[1:] if (remark := _REMARK.fullmatch(text))]
        if not lines:
            self._sketch.omissions.add("Class without a name")
            return
        *qualifiers, name = " ".join(text for text, _ in lines[: len(lines) - len(remarks)]).split("::")
        folders = [folder.text() for folder in self._folders.near(centre(cell))]
        package = qualifiers or [remark[1] for remark in remarks if remark[1]] or folders[::-1]
        box = self._boxes[cell] = self._named.called(name, tuple(package[:20]), self._sketch)
        box.is_abstract |= bool(lines[0][1] & ITALIC)
        for stereotype in stereotypes:
            self._sketch.apply_stereotype(box, stereotype)
        self._named.rows[box].update(rows)
        self._areas.add(cell.area(), cell)

    def _class_at(self, cell: Cell) -> Cell | None:
        """The class that a cell is, or is a row of."""
        return next((found for found in (cell, *cell.owners()) if found in self._boxes), None)

    def _terminal(self, edge: Cell, side: str) -> Cell | None:
        if joined := self._cells.get(edge.node.get(side) or "\0"):
            return joined
        point = loose_point(edge, side)
        return next(self._areas.near(point), None) if point else None

    def read_edges(self, notation: MemberNotation) -> None:
        lines: dict[Cell, SketchLine] = {}
        ends: Places[SketchEnd] = Places(_BESIDE)
        others = []
        for edge in (cell for cell in self._cells.values() if cell.is_edge):
            terminals = [self._terminal(edge, side) for side in _SIDES]
            source, target = (terminal and self._class_at(terminal) for terminal in terminals)
            if not (source and target):
                others.append((edge, terminals))
                continue
            if source is target and _is_rule(edge):
                continue
            line = lines[edge] = SketchLine(SketchEnd(self._boxes[source]), SketchEnd(self._boxes[target]))
            if self._sketch.add_line(line, _marks(edge), is_dashed=_is_dashed(edge)):
                for side, end, far in (("source", line.source, target), ("target", line.target, source)):
                    point = self._end_point(edge, side, centre(far))
                    ends.add((*point, *point), end)
                self._label(edge, line, notation)
        for edge, terminals in others:
            if not self._join_to_line(edge, terminals, lines):
                self._sketch.omissions.add("Line that does not join two classes", _short(edge))
        for cell in self._floating:
            free = (end for end in ends.near(centre(cell)) if end.bounds is None)
            if is_multiplicity(cell.text()) and (nearest := next(free, None)):
                notation.label_end(nearest, cell.text())
            else:
                self._sketch.omissions.add("Text that belongs to no shape", _short(cell))

    def _end_point(self, edge: Cell, side: str, far: Point) -> Point:
        joined = self._cells.get(edge.node.get(side) or "\0")
        return joint(edge, side, joined, far) if joined else loose_point(edge, side) or far

    def _label(self, edge: Cell, line: SketchLine, notation: MemberNotation) -> None:
        names = []
        for cell in (edge, *edge.children):
            text, place = cell.text()[:LONGEST_LINE], cell.measure("x")
            is_of_end = place != 0 if is_multiplicity(text) else cell is not edge and abs(place) > _AT_END
            if is_of_end:
                notation.label_end(line.source if place < 0 else line.target, text)
            elif is_multiplicity(text) and not re.search(r"[^\W\d]{2}", text):
                self._sketch.omissions.add("Multiplicity in the middle of a line", text)
            elif text:
                names.append(_STEREOTYPE.sub("", text))
        line.name = " ".join(names).strip(" <>▶►▸◀◄◂")
        if _marks(edge) == ("arrow", ""):
            line.source, line.target = line.target, line.source

    def _join_to_line(self, edge: Cell, terminals: list[Cell | None], lines: dict[Cell, SketchLine]) -> bool:
        """Reads a line that ends on another line: an association class, or a branch of a generalization."""
        other = next((terminal for terminal in terminals if terminal in lines), None)
        cell = next((found for terminal in terminals if terminal and (found := self._class_at(terminal))), None)
        if other is None or cell is None:
            return False
        line, marks = lines[other], _marks(other)
        if "triangle" in marks:
            parent = line.target if marks[1] == "triangle" else line.source
            branch = SketchLine(SketchEnd(self._boxes[cell]), parent)
            self._sketch.add_line(branch, ("", "triangle"), is_dashed=_is_dashed(other))
            return True
        if _is_dashed(edge) and not _is_dashed(other):
            line.box = self._boxes[cell]
        return line.box is not None


def _has_compartments(cell: Cell) -> bool:
    if cell.shape == "swimlane":
        rows = (child.is_edge or child.shape in (*_TEXTS, "line") for child in cell.children)
        return all(rows) if cell.children else cell.style.get("childLayout") == "stackLayout"
    return cell.shape in _RECTANGLES and not cell.is_edge and any(_is_divider(text) for text, _ in cell.lines())


def _is_class(cell: Cell) -> bool:
    """Whether a cell is a class. In draw.io's UML library, a class without members is a plain rectangle."""
    is_stack = cell.shape == "swimlane" and cell.style.get("childLayout") == "stackLayout"
    is_plain = cell.shape in _RECTANGLES and not cell.children and cell.style.get("strokeColor") != "none"
    is_named = is_plain and bool(cell.text()) and not is_multiplicity(cell.text())
    return _has_compartments(cell) or is_named or (is_stack and not any(map(_has_compartments, cell.children)))


def _is_divider(text: str) -> bool:
    return text == DIVIDER or bool(_RULE.fullmatch(text))


def _heading_and_rows(cell: Cell) -> tuple[list[Row], list[Row]]:
    lines = cell.lines()
    is_row = [_is_divider(text) or (at > 0 and text[0] in "+-#~") for at, (text, _) in enumerate(lines)]
    end = is_row.index(True) if any(is_row) else len(lines)
    children = sorted(cell.children, key=lambda child: child.measure("y"))
    rows = lines[end + 1 :] if end < len(lines) and _is_divider(lines[end][0]) else lines[end:]
    for child in children:
        rows += [(DIVIDER, 0)] if child.shape == "line" else [] if child.is_edge else child.lines()
    return [(text[:LONGEST_LINE], bits) for text, bits in lines[:end]], _placed(rows)


def _placed(rows: list[Row]) -> list[Row]:
    """Removes the dividers. Rows below a single divider are marked as operations, unless one stands above it."""
    dividers = [at for at, (text, _) in enumerate(rows) if _is_divider(text)]
    first = dividers[0] if len(dividers) == 1 else 0
    has_operations = first > 0 and not any("()" in text for text, _ in rows[:first])
    return [
        (text, bits | _OPERATION if has_operations and at > first else bits)
        for at, (text, bits) in enumerate(rows)
        if not _is_divider(text)
    ]


def _marks(edge: Cell) -> tuple[str, str]:
    return _mark(edge, "start", "none"), _mark(edge, "end", "classic")


def _mark(edge: Cell, side: str, default: str) -> str:
    arrow, is_filled = edge.style.get(f"{side}Arrow", default), edge.style.get(f"{side}Fill") != "0"
    if arrow.startswith("diamond"):
        return "composite" if is_filled else "shared"
    if arrow.startswith("block") and not is_filled:
        return "triangle"
    return "arrow" if arrow.startswith(("open", "classic", "block")) else _CROWS_FEET.get(arrow, "")


def _is_rule(edge: Cell) -> bool:
    """Whether a line within one box only separates two compartments: it is loose, straight and unlabelled."""
    is_loose = not all(map(edge.node.get, _SIDES))
    return is_loose and _marks(edge) == ("", "") and not (edge.label or edge.children or edge.points("Array/mxPoint"))


def _is_dashed(edge: Cell) -> bool:
    return edge.style.get("dashed") == "1"


def _is_uml_edge(edge: Cell) -> bool:
    """Whether a line has UML's marks or bounds. That tells a class diagram of plain rectangles from a flowchart."""
    has_bounds = any(re.fullmatch(r"(\d+\.\.)?\*|\d+\.\.\d+", cell.text()) for cell in (edge, *edge.children))
    return has_bounds or not {"shared", "composite", "triangle"}.isdisjoint(_marks(edge))


def _short(cell: Cell) -> str:
    return cell.text()[:40]
