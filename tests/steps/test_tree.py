from dataclasses import replace

import pytest

from uml_bridge.commands.rule_examples import example_procedure, run_examples
from uml_bridge.errors import InputError, RuleError
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.steps.tree import formula
from uml_bridge.tagging.tagger import Tagger

TREES = {
    "The [lot|T] is [insured|V], [catalogued|V] and [shown|V] by the [porter|W].": (
        "Porter: Insure lot; Porter: Catalogue lot; Porter: Show lot"
    ),
    "The [clerk|W] [signs|V] the [form|T] and the [copy|T] is [filed|V].": "Clerk: Sign form; File copy",
    "After being [washed|V] and [refuelled|V], the [car|T] is [parked|V].": "Wash car; Refuel car; Park car",
    "Before [leaving|V], [douse|V] the [embers|T].": "Douse embers; Leave",
    "[Serve|V] the [loaf|T] after [cooling|V] and [slicing|V] [it|T].": "Cool loaf; Slice loaf; Serve loaf",
    "[Turn|V] the [fish|T] after five minutes and [salt|V] the [skin|T].": "Turn fish; Salt skin",
    "[Cut|V] the [hem|T], but not before [comparing|V] the [legs|T].": "Compare legs; Cut hem",
    "[Rinse|V] the [brush|T] out. [Let|V] the [glue|T] dry.": "Rinse out brush; Let glue dry",
    "[Wait|V] for the [reply|T]. [Roast|V] for an hour, or so.": "Wait for reply; Roast for an hour",
    "[Tow|V] the [remaining|T] [cars and|T] [vans|T] off the [street|T].": "Tow remaining cars and vans",
    "[Lay|V] the [tiles|T].": "Lay tiles",
    "[Add|V] [salt|T] or [sugar|T] and [stir|V] the [pot|T].": "Add salt or sugar; Stir pot",
    "The [owner|W] or the [tenant|W] [signs|V] the [lease|T].": "Owner or tenant: Sign lease",
    "[Fetch|V] a [rag|T]. If [the valve is stiff|K], [oil|V] [it|T].": (
        "Fetch rag; choice([the valve is stiff] Oil valve | [else])"
    ),
    "The [guard|W] [alerts|V] the [leader|T], who [rings|V] the [base|T].": "Guard: Alert leader; Leader: Ring base",
    "The [system|W] [pages|V] the [nurse|T]. [She|W] [opens|V] a [file|T].": "System: Page nurse; Nurse: Open file",
    "A [fraud analyst|W] [opens|V] a [case|T]. The [analyst|W] [closes|V] [it|T].": (
        "Fraud analyst: Open case; Fraud analyst: Close case"
    ),
    "While the [crew|W] [loads|V] the [van|T], [read|V] the [meter|T].": "parallel(Crew: Load van | Read meter)",
    "[Add|V] [salt|T] and [pepper|T] if [it is bland|K], then [serve|V] the [soup|T].": (
        "choice([it is bland] Add salt and pepper | [else]); Serve soup"
    ),
    "[Scan|V] the [code|T], or [type|V] the [key|T] if [there is no camera|K].": (
        "choice([else] Scan code | [there is no camera] Type key)"
    ),
    "If [it is flat|K], [post|V] the [box|T]. Otherwise, if [it is light|K], [carry|V] [it|T]. Else [ship|V] [it|T].": (
        "choice([it is flat] Post box | [it is light] Carry box | [else] Ship box)"
    ),
    "If [the fee is paid|K], [admit|V] the [guest|T]. If [it is not paid|K], [send|V] a [bill|T].": (
        "choice([the fee is paid] Admit guest | [it is not paid] Send bill)"
    ),
    "If [the tyre is flat|K], [pump|V] [air|T]. If [the chain squeaks|K], [add|V] [oil|T].": (
        "choice([the tyre is flat] Pump air | [else]); choice([the chain squeaks] Add oil | [else])"
    ),
    "If [it rains|K], [close|V] the [vent|T] and, if [it hails|K], [cover|V] the [glass|T].": (
        "choice([it rains] Close vent; choice([it hails] Cover glass | [else]) | [else])"
    ),
    "If [it leaks|K]:\n- [Shut|V] the [valve|T].\n- [Mop|V] the [floor|T].\n[Lock|V] the [door|T].": (
        "choice([it leaks] Shut valve; Mop floor | [else]); Lock door"
    ),
    "If [it is late|K], [reject|V] the [claim|T]. The process ends. [Pay|V] the [sum|T].": (
        "choice([it is late] Reject claim; stop | [else]); Pay sum"
    ),
    "[Sign|V] the [form|T]. The process ends. [File|V] the [copy|T].": "Sign form; File copy",
    "[Stop|V] the [engine|T]. If it is cold, the oil is thick.": "Stop engine",
    "[Wax|V] the [left ski|T]. [Repeat|V] with the other ski.": (
        "loop(Wax left ski | again [repeat with the other ski] | leave [else])"
    ),
}


@pytest.mark.parametrize(("markup", "tree"), TREES.items())
def test_a_text_gives_its_tree(procedure_of, markup, tree):
    assert formula(procedure_of(markup).tree) == tree


def test_every_shipped_operator_has_examples_that_hold(rulebook):
    outcomes = list(run_examples(replace(rulebook, rules=[], statements=[]), Tagger))
    assert {outcome.rule for outcome in outcomes} == set(rulebook.operators)
    assert [(outcome.rule.id, outcome.problems) for outcome in outcomes if outcome.problems] == []


def test_a_jump_that_leads_nowhere_stays_a_step_with_a_warning(procedure_of):
    procedure = procedure_of("1. [Dial|V] the [number|T].\n2. If [it is busy|K], go back to step 9.")
    assert formula(procedure.tree) == "Dial number; choice([it is busy] Go back to step 9 | [else])"
    assert procedure.warnings == [
        "howto.txt:2 (2): 'Go back to step 9' is kept as a step, as it was not clear where it leads."
    ]


def test_endless_nesting_is_an_error_and_no_crash(procedure_of):
    with pytest.raises(InputError, match="more than 40 deep"):
        procedure_of("[Stir|V] the [pot|T]. " + "Repeat until [it boils|K]. " * 1500)


def rulebook_with(tmp_path, text):
    (tmp_path / "ours.yaml").write_text(text)
    return load_rulebook([tmp_path / "ours.yaml"])


def test_users_add_words_and_operators_and_disable_ours(tmp_path):
    book = rulebook_with(
        tmp_path,
        "words: {meanwhile_words: [in tandem]}\ndisable: [optionally]\n"
        "operators:\n  - {id: pending, match: $cue:(pending) $guard:word, emit: {until: {at: $cue, guard: $guard}}}",
    )
    text = "[Mix|V] [sand|T]. In tandem, [heat|V] [tar|T]. Optionally [hold|V] the [load|T] pending approval."
    assert formula(example_procedure(text, "t", book).tree) == (
        "parallel(Mix sand | Heat tar); loop(Hold load | again [else] | leave [approval])"
    )


def test_a_wrong_example_of_an_operator_fails(tmp_path):
    book = rulebook_with(
        tmp_path,
        "operators:\n  - id: after\n    match: $cue:(after)\n    emit: {then: {at: $cue}}\n"
        "    examples: [{text: '[Eat|V] [cake|T] after [baking|V] [bread|T].', gives: Bake bread; Eat cake}]",
    )
    (outcome,) = (one for one in run_examples(replace(book, rules=[]), Tagger) if one.rule.id == "after")
    assert outcome.problems == ["does not give Bake bread; Eat cake, but Eat cake; Bake bread"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{id: a, match: $c:(x), emit: {untill: {at: $c}}}", r"ours.yaml:2:\d+: .* Did you mean 'until'"),
        ("{id: a, match: $c:class, emit: {if: {at: $c}}}", "'class' is not a kind of mention"),
        ("{id: a, match: $c:(x), emit: {skip: {at: $c}}}", "skip needs 'to'"),
        ("{id: a, match: $c:(x), links: [$c owner $d], emit: nothing}", "operators have no links"),
        ("{id: aggregation, match: x, emit: nothing}", "is taken under 'rules'"),
    ],
)
def test_a_broken_operator_is_named_with_its_cause(tmp_path, entry, message):
    with pytest.raises(RuleError, match=message):
        rulebook_with(tmp_path, f"operators:\n  - {entry}")


def test_a_conversion_does_not_pay_for_reading_the_operators():
    assert load_rulebook().operators == []


def test_a_condition_that_the_tagger_cut_off_at_its_article_is_read_whole(procedure_of):
    procedure = procedure_of("[Revise|V] the [offer|T] until [the|K] customer accepts it.")
    assert formula(procedure.tree) == "loop(Revise offer | again [else] | leave [the customer accepts it])"
