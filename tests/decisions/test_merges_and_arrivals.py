"""Two classes become one without losing a link, and an accepted class brings what its card lists."""

from itertools import permutations

import pytest

from decided_texts import FLEET, SHOP
from labelled import extraction_of, shipped_rulebook
from uml_bridge import uml
from uml_bridge.commands.rule_examples import model_lines
from uml_bridge.decisions.applying import Decider
from uml_bridge.decisions.file import Decision, parse_decisions
from uml_bridge.modelling.extraction import extract_tagged
from uml_bridge.uml.queries import is_link, packaged
from uml_bridge.uml.verbs import bare_verb

CLUB = """\
A [member|C] has a [name|A Member]. A [member|C] [attends|R Member * - * Workshop] [workshops|C].
A [workshop|C] [is led by|R Workshop * - 1..2 Volunteer] [one or two|M] [volunteers|C].
A [volunteer|C] has a [skill|A Volunteer].
"""
ATTENDS = "Member -attends-> Workshop"


def verbs(model):
    return {bare_verb(link) for link in packaged(model, uml.Association) if is_link(link)}


def test_both_links_to_a_common_neighbour_stay_with_their_own_bounds(decide):
    lines = model_lines(decide(CLUB, "merge: {Volunteer: Member}").model)
    assert [line for line in lines if "->" in line] == [ATTENDS, "Workshop -isLedBy-> [1..2] Member"]


def test_no_merge_of_two_classes_loses_a_verb(path):
    plain = extraction_of(SHOP + CLUB)
    decider = Decider(plain, shipped_rulebook())
    for first, second in permutations(["Customer", "Client", "Order", "Line", "Member", "Volunteer", "Workshop"], 2):
        decided = decider.apply(parse_decisions(f"merge: {{{first}: {second}}}", path))
        assert (verbs(decided.model), decided.unapplied) == (verbs(plain.model), {})


@pytest.mark.parametrize(
    "text",
    [
        "merge: {Volunteer: Member}\nmultiplicity: {Volunteer per Workshop (isLedBy): 3}\nattribute: {Volunteer: age}",
        "then:\n- merge: {Volunteer: Member}\n- multiplicity: {Volunteer per Workshop (isLedBy): 3}\n"
        "- add: A volunteer has an age (integer).",
    ],
)
def test_a_merged_class_answers_to_its_old_name(changes, text):
    lost, gained = changes(CLUB, text)
    assert {"Workshop -isLedBy-> [3] Member", "Member.age: Integer"} < gained
    assert ATTENDS not in lost


def test_a_decision_about_a_link_that_has_gone_is_no_longer_in_force(decide):
    decided = decide(CLUB, "then: [{multiplicity: {Volunteer per Workshop: 3}}, {reject: Volunteer}]")
    assert [entry.kind for entry in decided.overtaken] == ["multiplicity"]
    assert [entry.kind for entry in decided.outcomes] == ["reject"]


@pytest.mark.parametrize("most_classes", [2, 5, 9])
def test_each_near_miss_arrives_as_its_card_says(path, most_classes):
    whole, rules = extraction_of(SHOP + FLEET), shipped_rulebook()
    plain = extract_tagged(whole.document, whole.tagged, rules, most_classes=most_classes)
    decider, decisions = Decider(plain, rules, most_classes=most_classes), parse_decisions("", path)
    decided, brought = decider.apply(decisions), 0
    for miss in plain.near_misses:
        card, before = decider.arrival(decided, miss.name), decided.present_references
        decisions, decided = decider.decide(decisions, Decision("accept", miss.name))
        [made] = decided.outcomes[decisions.entries[-1]]
        links = [link for link in packaged(decided.model, uml.Association) if link.id not in before]
        assert (made.name, [one.name for one in made.ownedAttribute]) == (card.name, card.attributes)
        assert len(links) == len(card.links)
        assert all(line.replace(" is a kind of ", " --|> ") in model_lines(decided.model) for line in card.parents)
        brought += len(card.links) + len(card.attributes)
    assert brought


def test_a_rejected_class_can_be_accepted_again(decide, changes):
    assert [miss.name for miss in decide(CLUB, "reject: Volunteer").rejected_classes] == ["Volunteer"]
    assert changes(CLUB, "then: [{reject: Volunteer}, {accept: Volunteer}]") == (set(), set())


def test_an_accepted_class_leaves_the_links_that_the_text_has_with_it_too(changes):
    lost, gained = changes(FLEET, "accept: [origin]")
    assert "class Origin" in gained
    assert lost == set()
