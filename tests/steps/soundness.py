"""What must hold of any activity and of its layout."""

from itertools import combinations, pairwise, product

from diagrams.checks import _overlap as meet
from diagrams.checks import _run_together
from uml_bridge import uml
from uml_bridge.diagrams.drawing import Box
from uml_bridge.steps.output.layout import activity_layout


def reached(starts, onward):
    found = list(starts)
    for node in found:
        found += [other for other in dict.fromkeys(onward(node)) if other not in found]
    return set(found)


def contains(outer, inner):
    return outer.x <= inner.x and inner.right <= outer.right and outer.y <= inner.y and inner.bottom <= outer.bottom


def assert_is_sound(activity, text):
    nodes = set(activity.ownedNode)
    finals = [node for node in nodes if isinstance(node, uml.ActivityFinalNode | uml.FlowFinalNode)]
    starts = [node for node in nodes if isinstance(node, uml.InitialNode)]
    assert reached(starts, lambda node: (flow.target for flow in node.outgoing)) == nodes, text
    assert reached(finals, lambda node: (flow.source for flow in node.incoming)) == nodes, text
    for node in nodes:
        assert len(node.incoming) < 2 or isinstance(node, uml.MergeNode | uml.JoinNode), text
        assert (len(node.outgoing) > 1) == isinstance(node, uml.DecisionNode | uml.ForkNode), text
        assert [flow.guardText for flow in node.outgoing].count("else") < 2, text


def assert_is_laid_out_clearly(activity, text):
    for wraps in (False, True):
        assert_is_clear(activity_layout(activity, wraps=wraps), activity, text)


def assert_is_clear(diagram, activity, text):
    boxes = {shape.element: shape.box for shape in diagram.shapes}
    nodes = [boxes[node] for node in activity.ownedNode]
    labels = [edge.name.box for edge in diagram.edges if edge.name]
    assert not any(meet(a, b) for a, b in combinations(nodes + labels, 2)), text
    assert all(contains(Box(0, 0, diagram.width, diagram.height), box) for box in nodes + labels), text
    assert all(contains(boxes[lane], boxes[node]) for lane in activity.ownedGroup for node in lane.node), text
    for edge in diagram.edges:
        assert contains(edge.source.shape.box, Box(*edge.points[0])), text
        assert contains(edge.target.shape.box, Box(*edge.points[-1])), text
        solid = [boxes[node] for node in activity.ownedNode if not isinstance(node, uml.ForkNode | uml.JoinNode)]
        lines = [Box.around(list(segment)) for segment in pairwise(edge.points)]
        assert not any(meet(line, box) for line in lines for box in solid + labels), text
    for a, b in combinations(diagram.edges, 2):
        if a.source.shape is not b.source.shape and a.target.shape is not b.target.shape:
            assert not any(_run_together(*pair) for pair in product(pairwise(a.points), pairwise(b.points))), text
