import pytest

from steps.soundness import assert_is_laid_out_clearly, assert_is_sound
from uml_bridge.errors import InputError
from uml_bridge.steps.activity import actions_of, activity_model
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
        assert_is_sound(activity_of(procedure), text)
        assert len([step for step in procedure.steps if not step.jump]) == text.count("|V]"), text


def test_in_any_layout_nothing_meets_a_shape_and_nodes_stay_in_their_lanes(procedure_of, jumbles):
    for text in (CLAIM, *jumbles):
        activity = activity_of(procedure_of(text))
        assert_is_laid_out_clearly(activity, text)
