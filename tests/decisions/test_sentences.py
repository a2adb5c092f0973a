"""The decision `add`."""

import json

import pytest

from decided_texts import FLEET, SHOP
from labelled import extraction_of, shipped_rulebook
from uml_bridge.decisions.rewording import rewordings
from uml_bridge.english.segmentation import segmented
from uml_bridge.matching.readings import readings_of
from uml_bridge.xmi.writing import uml_file

BOTH = SHOP + FLEET
PLACES, LINES = "Customer -places-> Order", "Order *-consistsOf-> [1..*] Line"
TRAINS = "Driver -trains-> otherDriver:Driver"


def adding(*sentences):
    return json.dumps({"add": sentences})


@pytest.mark.parametrize(
    ("sentence", "gained"),
    [
        ("Each invoice belongs to exactly one customer.", {"class Invoice", "Invoice -belongsTo-> [1] Customer"}),
        ("A customer cancels orders.", {"Customer -cancels-> Order"}),
        ("Each customer has an email address.", {"Customer.emailAddress: String"}),
        ("A customer has a nickname.", {"Customer.nickname: String"}),
        ("A customer has a voucher.", {"Customer -has-> Voucher"}),
        ("A customer has one wallet.", {"class Wallet", "Customer -has-> [1] Wallet"}),
        ("A trip has one driver as its pilot.", {"Trip -has-> [1] pilot:Driver"}),
        ("A bicycle is a kind of vehicle.", {"class Bicycle", "Bicycle --|> Vehicle"}),
        ("Order implements Payable.", {"interface Payable", "Order ..|> Payable"}),
        ("An order has the operation refund(amount: int): bool.", {"Order.refund(amount: Integer): Boolean"}),
        ("Shipment is an association class between Depot and Town.", {"Depot -Shipment-> Town"}),
        ("A driver drives one van. A van has a code.", {"Driver -drives-> [1] Van", "Van.code: String"}),
        ("An order has a total.", set()),
        ("A van has a plate.", set()),
        ("An order has many lines.", set()),
    ],
)
def test_a_sentence_adds_what_the_model_lacks_and_takes_nothing_away(changes, sentence, gained):
    assert changes(BOTH, adding(sentence)) == (set(), gained)


@pytest.mark.parametrize(
    ("sentence", "before", "after"),
    [
        ("Each order is placed by exactly one customer.", PLACES, "Customer [1] -places-> Order"),
        ("A customer places at least one order.", PLACES, "Customer -places-> [1..*] Order"),
        ("A line belongs to exactly one order.", LINES, "Order [1] *-consistsOf-> [1..*] Line"),
        ("An order has at most ten lines.", LINES, "Order *-consistsOf-> [1..10] Line"),
        ("An order has between zero and ten lines.", LINES, "Order *-consistsOf-> [0..10] Line"),
        ("An order has at most one line.", LINES, "Order *-consistsOf-> [0..1] Line"),
        ("An order has any number of lines.", LINES, "Order *-consistsOf-> [0..*] Line"),
        ("A depot consists of vans.", "Depot -hasVan-> Van", "Depot *-hasVan-> Van"),
        ("A driver trains at most three drivers.", TRAINS, "Driver -trains-> [0..3] otherDriver:Driver"),
        ("A driver is trained by exactly one driver.", TRAINS, "Driver [1] -trains-> otherDriver:Driver"),
        ("A trip has at most one goal.", "Trip -hasGoal-> goal:Town", "Trip -hasGoal-> [0..1] goal:Town"),
        ("A customer rates up to five dishes.", "Customer -Rating-> Dish", "Customer -Rating-> [0..5] Dish"),
        ("A customer has up to three addresses.", "Customer.address: String", "Customer.address: String [0..3]"),
        ("An order has an optional total.", "Order.total: Real", "Order.total: Real [0..1]"),
        ("The total of an order is an integer.", "Order.total: Real", "Order.total: Integer"),
        ("A vehicle has a colour.", "Van.colour: String", "Vehicle.colour: String"),
        ("Vehicle is abstract.", "class Vehicle", "abstract Vehicle"),
        (
            "An order has a status, which is open or lost.",
            "OrderStatus {open, paid, sent}",
            "OrderStatus {open, paid, sent, lost}",
        ),
    ],
)
def test_a_sentence_about_an_element_changes_only_what_it_states(changes, sentence, before, after):
    assert changes(BOTH, adding(sentence)) == ({before}, {after})


@pytest.mark.parametrize(("least", "expected"), [("three", "3..10"), ("thirty", "30..*")])
def test_the_other_bound_stays_unless_it_is_contradicted(changes, least, expected):
    text = adding("An order has at most ten lines.", f"An order has at least {least} lines.")
    assert changes(SHOP, text)[1] == {f"Order *-consistsOf-> [{expected}] Line"}


@pytest.mark.parametrize("name", ["buyer", "customer"])
def test_a_sentence_may_use_a_new_name_or_the_old_one(changes, name):
    text = f"then: [{{rename: {{Customer: Buyer}}}}, {{add: A {name} has a code.}}]"
    assert "Buyer.code: String" in changes(SHOP, text)[1]


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("A vehicle is a kind of van.", "Vehicle would be its own ancestor"),
        ("A trip has exactly two towns.", "'Trip hasOrigin Town' or 'Trip hasGoal Town'"),
        ("An order does not have a total.", "use 'reject'"),
        ("Remove the voucher.", "use 'reject'"),
        ("Each town has between 5 and 2 depots.", "its numbers cannot hold"),
        ("The birth date is optional.", "name the class, such as Customer"),
        ("An order status is a kind of voucher.", "OrderStatus is an enumeration"),
    ],
)
def test_a_sentence_that_cannot_hold_is_refused_and_changes_nothing(decide, sentence, reason):
    decided = decide(BOTH, adding(sentence))
    [why] = decided.unapplied.values()
    assert reason in why
    assert uml_file(decided.model) == uml_file(extraction_of(BOTH).model)


@pytest.mark.parametrize(
    ("sentence", "gained"),
    [
        ("Whenever it rains, the customer might well want to get several vouchers from us.", "Customer -gets-> "),
        ("A driver, bless him, drives at most one van, come what may.", "Driver -drives-> [0..1] Van"),
        ("MotorVehicles, by and large, tow some Vans, or so I heard.", "MotorVehicle -tows-> "),
        ("A driver drives a van. Well well well!", "Driver -drives-> "),
        ("An order can be overdue.", "Order.overdue: Boolean"),
        ("Order.itemCount: Real", "Order.itemCount: Real"),
    ],
)
def test_a_sentence_that_is_not_understood_is_refused_with_one_that_is(decide, changes, sentence, gained):
    decided = decide(BOTH, adding(sentence))
    [why] = decided.unapplied.values()
    assert uml_file(decided.model) == uml_file(extraction_of(BOTH).model)
    cause, rewording = why.removesuffix('"').split(' Try: "')
    assert cause == "this wording is not understood."
    assert any(line.startswith(gained) for line in changes(BOTH, adding(rewording))[1])


@pytest.mark.parametrize(
    "text", ["Order status, what of it, eh?", "Wer hat das Auto?!", "A trip lasts 30 minutes", "42"]
)
def test_an_example_is_not_passed_off_as_a_rewording(decide, changes, text):
    [why] = decide(BOTH, adding(text)).unapplied.values()
    assert why == 'this wording is not understood. Say what a class has or does, as in "Each order has a name."'
    assert changes(BOTH, adding(why.split('"')[1]))[1] == {"Order.name: String"}


@pytest.mark.parametrize("text", ["Vans need love, really", "Really, vans need love,"])
def test_no_rewording_keeps_a_comma_at_its_edge(text):
    proposed = list(rewordings(text, ["Van"], shipped_rulebook().lexicon))
    assert any(one.endswith("need love.") for one in proposed)
    assert not [one for one in proposed if one.startswith(",") or one.endswith(",.")]


@pytest.mark.parametrize(
    "decision",
    ["add: [A trip has an amount and a due date and a remark.]", "attribute: {Trip: [amount, dueDate, remark]}"],
)
def test_a_new_attribute_gets_the_type_that_its_name_suggests(changes, decision):
    assert changes(BOTH, decision) == (set(), {"Trip.amount: Real", "Trip.dueDate: Date", "Trip.remark: String"})


def test_a_verb_is_shortened_again_once_no_other_link_shares_it(changes):
    text = "then: [{add: A driver places orders.}, {reject: Customer places Order}]"
    assert changes(BOTH, text) == ({PLACES}, {"Driver -places-> Order"})


def test_a_sentence_does_not_make_the_grammar_forget_the_text():
    rulebook = shipped_rulebook()
    text, sentence = (segmented(one, rulebook.lexicon) for one in ("A van has a plate.", "A bay has a code."))
    first = readings_of(text, rulebook.grammar)
    assert readings_of(sentence, rulebook.grammar) != first
    assert readings_of(text, rulebook.grammar) is first
