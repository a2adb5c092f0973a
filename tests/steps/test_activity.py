from itertools import combinations, pairwise, product

import pytest

from diagrams.checks import _overlap as meet
from diagrams.checks import _run_together
from uml_bridge import uml
from uml_bridge.diagrams.drawing import Box
from uml_bridge.errors import InputError
from uml_bridge.steps.activity import actions_of, activity_model
from uml_bridge.steps.output.layout import activity_layout
from uml_bridge.steps.successors import END, START, Successor, Successors

CLAIM = (
    "The [clerk|W] [checks|V] the [claim|T]. If [it is late|K], the process ends.\n"
    "The [assessor|W] [visits|V] the [site|T] while the [clerk|W] [phones|V] the [garage|T].\n"
    "The [assessor|W] [revises|V] the [offer|T] until [it is accepted|K]. The [claim|T] is [paid|V]."
)


def activity_of(procedure):
    return activity_model([procedure]).packagedElement[0]


def flows(activity):
    def named(node):
        return node.name or node.eClass.name.removesuffix("Node")

    return [(named(flow.source), flow.guardText, named(flow.target)) for flow in activity.edge]


def reached(starts, onward):
    found = list(starts)
    for node in found:
        found += [other for other in dict.fromkeys(onward(node)) if other not in found]
    return set(found)


def contains(outer, inner):
    return outer.x <= inner.x and inner.right <= outer.right and outer.y <= inner.y and inner.bottom <= outer.bottom


def test_a_tree_becomes_decisions_forks_and_loops(procedure_of):
    assert flows(activity_of(procedure_of(CLAIM))) == [
        ("Initial", None, "Check claim"),
        ("Check claim", None, "Decision"),
        ("Decision", "it is late", "ActivityFinal"),
        ("Decision", "else", "Fork"),
        ("Fork", None, "Visit site"),
        ("Fork", None, "Phone garage"),
        ("Visit site", None, "Join"),
        ("Phone garage", None, "Join"),
        ("Join", None, "Merge"),
        ("Merge", None, "Revise offer"),
        ("Revise offer", None, "Decision"),
        ("Decision", "else", "Merge"),
        ("Decision", "it is accepted", "Pay claim"),
        ("Pay claim", None, "ActivityFinal"),
    ]


def test_named_actors_get_partitions_and_an_unnamed_one_is_not_guessed(procedure_of):
    actions = actions_of(activity_of(procedure_of(CLAIM)))
    lanes = [[partition.name for partition in action.inPartition] for action in actions]
    assert lanes == [["Clerk"], ["Assessor"], ["Clerk"], ["Assessor"], []]


def test_an_action_is_traced_to_its_sentence_and_verb(procedure_of):
    procedure = procedure_of(CLAIM)
    (trace,) = actions_of(activity_of(procedure))[-1].traces
    assert (trace.sentence, trace.source, trace.line) == ("The claim is paid.", "howto.txt", 3)
    assert procedure.document.text[trace.start : trace.end] == "paid"


def test_an_action_keeps_its_id_when_a_step_is_added_before_it(procedure_of):
    before, after = (actions_of(activity_of(procedure_of(text))) for text in (CLAIM, f"[Sit|V] down. {CLAIM}"))
    assert [action.id for action in before] == [action.id for action in after[1:]]


def test_the_next_steps_come_with_their_guards(procedure_of):
    procedure = procedure_of(CLAIM)
    successors = Successors(procedure, activity_of(procedure))
    assert successors.after(START) == [Successor(1, (), False)]
    assert successors.after(1) == [
        Successor(2, ("else",), False),
        Successor(3, ("else",), False),
        Successor(END, ("it is late",), False),
    ]
    assert (successors.after(2), successors.alongside(2)) == ([Successor(4, (), True)], [3])
    assert successors.after(4) == [Successor(4, ("else",), False), Successor(5, ("it is accepted",), False)]


def test_a_step_is_found_by_number_or_name_and_doubt_is_an_error(procedure_of):
    procedure = procedure_of(CLAIM)
    successors = Successors(procedure, activity_of(procedure))
    assert [successors.number_of(name) for name in ("4", "pay  CLAIM", "garage")] == [4, 5, 3]
    for name, message in (("claim", "1 .Check claim., 5"), ("Vist site", "mean 'Visit site'"), ("6", "1 to 5")):
        with pytest.raises(InputError, match=message):
            successors.number_of(name)


def test_any_jumble_gives_a_sound_activity(procedure_of, jumbles):
    for text in jumbles:
        procedure = procedure_of(text)
        activity = activity_of(procedure)
        nodes = set(activity.ownedNode)
        finals = [node for node in nodes if isinstance(node, uml.ActivityFinalNode)]
        assert reached(activity.ownedNode[:1], lambda node: (flow.target for flow in node.outgoing)) == nodes, text
        assert reached(finals, lambda node: (flow.source for flow in node.incoming)) == nodes, text
        for node in nodes:
            assert len(node.incoming) < 2 or isinstance(node, uml.MergeNode | uml.JoinNode), text
            assert (len(node.outgoing) > 1) == isinstance(node, uml.DecisionNode | uml.ForkNode), text
            assert [flow.guardText for flow in node.outgoing].count("else") < 2, text
        assert len([step for step in procedure.steps if not step.jump]) == text.count("|V]"), text


def test_in_any_layout_nothing_meets_a_shape_and_nodes_stay_in_their_lanes(procedure_of, jumbles):
    for text in (CLAIM, *jumbles):
        activity = activity_of(procedure_of(text))
        diagram = activity_layout(activity)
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
