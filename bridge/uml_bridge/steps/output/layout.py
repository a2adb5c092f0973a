"""An activity as a laid-out diagram: the one layout behind the Papyrus diagram and the pictures."""

from textwrap import wrap

from uml_bridge import uml
from uml_bridge.diagrams.drawing import LINE_HEIGHT, Box, Diagram, Edge, EdgeLabel, End, Shape
from uml_bridge.diagrams.measuring import fitting_box, label, one_line, text_width
from uml_bridge.steps.activity import is_use_case
from uml_bridge.steps.output.grid import ActivityGrid
from uml_bridge.steps.output.routing import PORT_GAP, draw, is_bar, is_diamond
from uml_bridge.steps.tree import ELSE

_CIRCLE, _DIAMOND, _BAR = 20, 30, 6
_GUARD_LINE = 32  # characters


def activity_layout(activity: uml.Element, *, wraps: bool = False) -> Diagram:
    """Lays out an activity. The partitions are the diagram's first shapes, and lie under the others.

    Only a picture `wraps` its guards, since Papyrus shows each on one line.
    """
    shapes = {node: _shape(node) for node in activity.ownedNode}
    edges = [
        Edge(flow, End(shapes[flow.source]), End(shapes[flow.target], mark="arrow"), _guard(flow, wraps=wraps))
        for flow in activity.edge
    ]
    lanes = {group: _titled(group) for group in activity.ownedGroup}
    diagram = Diagram(one_line(activity.name) or "Activity", [*lanes.values(), *shapes.values()], edges)
    spine = _main_flow(activity, edges) if is_use_case(activity) else []
    diagram.width, diagram.height = draw(ActivityGrid(list(shapes.values()), edges, spine), lanes)
    return diagram


def _main_flow(activity: uml.Element, edges: list[Edge]) -> list[Edge]:
    """The path from the start that takes no extension: "else" at each decision, unless that goes back."""
    order = {node: at for at, node in enumerate(activity.ownedNode)}
    by_flow = {edge.element: edge for edge in edges}
    path, node = [], activity.ownedNode[0]
    while onward := [flow for flow in node.outgoing if order[flow.target] > order[node]]:
        flow = next((flow for flow in onward if flow.guardText == ELSE), onward[0])
        path.append(by_flow[flow])
        node = flow.target
    return path


def guard_lines(guard: str) -> list[str]:
    return wrap(guard, _GUARD_LINE, break_long_words=False, break_on_hyphens=False)


def _guard(flow: uml.Element, *, wraps: bool) -> EdgeLabel | None:
    text = f"[{flow.guardText}]" if flow.guardText else ""
    if not (wraps and text):
        return label(text)
    lines = list(map(one_line, guard_lines(text)))
    return EdgeLabel("\n".join(lines), Box(width=max(map(text_width, lines)), height=LINE_HEIGHT * len(lines)))


def _titled(element: uml.Element) -> Shape:
    name = one_line(element.name)
    return Shape(element, name, fitting_box(name, [], []))


def _shape(node: uml.Element) -> Shape:
    if isinstance(node, uml.OpaqueAction):
        return _titled(node)
    shape = Shape(node, "", Box(width=_CIRCLE, height=_CIRCLE))
    if is_diamond(shape):
        shape.box = Box(width=_DIAMOND, height=_DIAMOND)
    elif is_bar(shape):
        shape.box = Box(width=2 * PORT_GAP * (max(len(node.incoming), len(node.outgoing)) + 1), height=_BAR)
    return shape
