"""What holds for every name, however the story is worded."""

import re
from itertools import product

import pytest

from uml_bridge import uml
from uml_bridge.documents.blocks import Block, Document, Place
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.model import use_case_model
from uml_bridge.usecases.reading import read_backlog
from uml_bridge.usecases.rules import load_use_case_rules

GOALS = [
    "print the labels",
    "send the signed delivery notes to the suppliers",
    "enter the total amount of fuel of the boats",
    "be notified about the permits",
    "have an overview of the berths",
    "log in",
]
TAILS = [
    "I placed",
    "that we have been asked to look at",
    "for them",
    "which they think I should get rid of",
    "if I am not there",
    "before they are handed over to us",
    "that the harbour master of the northern quay has signed for",
    "and what I did with them",
    "of my crew and of our guests on behalf of me",
    "whose owners we cannot get hold of",
]
QUESTIONS = [
    "see who I am sailing against",
    "know whether they have been told what I am waiting for",
    "decide how we want the fees of our members to be collected",
    "tell the crew that I am on my way",
    "find out which of the boats that we own they are interested in",
    "be warned when something I rely on is about to be taken away from me",
]
PERSON = re.compile(r"\b(I|me|my|we|us|our|they|them)\b")
CLAUSE = re.compile(r"\b(that|which|whose|if|when|is|are|am|has|have)\b")
LOOSE_END = re.compile(r"(?<!Log) (of|for|to|at|in|on|with|about|from|against|before|and|or|be|been|should)$")


@pytest.fixture(scope="module")
def names():
    """The names that some wishes give in one backlog."""
    rulebook = load_use_case_rules()

    def find(*wishes):
        blocks = [Block(f"As a skipper, I want to {wish}.", Place("backlog")) for wish in wishes]
        found = use_case_model(read_backlog(Document("backlog", blocks), rulebook))
        return [one.name for one in packaged(found.model, uml.UseCase)]

    return find


@pytest.mark.parametrize("wish", [*map(" ".join, product(GOALS, TAILS)), *QUESTIONS])
def test_a_name_is_short_and_has_no_person_no_clause_and_no_loose_end(names, wish):
    (name,) = names(wish)
    assert 2 <= len(name.split()) <= 6
    assert [fault.pattern for fault in (PERSON, CLAUSE, LOOSE_END) if fault.search(name)] == []


def test_a_name_that_must_grow_to_differ_has_no_person_and_no_loose_end(names):
    found = names(*(f"{GOALS[1]} {tail}" for tail in TAILS))
    assert max(len(name.split()) for name in found) > 6
    assert [name for name in found if PERSON.search(name) or LOOSE_END.search(name)] == []


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        ("withdraw the holds I placed", "Withdraw holds"),
        ("enter the total amount of fuel loaded on the aircraft", "Enter fuel loaded on aircraft"),
        ("update my child's/children's medical record", "Update children's medical record"),
        ("see my son's teacher's weekly homework assignment list", "View weekly homework assignment list"),
        ("share the costs of a ride with my friends", "Share ride costs with friends"),
        ("be alerted when a berth rental is overdue", "Receive overdue berth rental alert"),
        ("be the sole person able to publish my drafts", "Publish drafts"),
        ("split the bill between me and my guests", "Split bill between guests"),
        ("see who has signed in", "Check who has signed in"),
        ("turn the alerts on", "Turn alerts on"),
        ("read the feedback that my mentor gave me", "Read feedback"),
        ("print the US forms", "Print US forms"),
        ("close Phase I", "Close Phase I"),
    ],
)
def test_a_short_name_keeps_its_point(names, wish, name):
    assert names(wish) == [name]
