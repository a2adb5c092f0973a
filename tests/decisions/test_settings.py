"""The decisions that create, set and move, and the section `then`."""

import pytest

from decided_texts import FLEET, SHOP
from labelled import extraction_of, shipped_rulebook
from uml_bridge.commands.rule_examples import model_lines
from uml_bridge.decisions.applying import Decider, Refusal
from uml_bridge.decisions.file import Decision, parse_decisions
from uml_bridge.xmi.writing import uml_file

BOTH = SHOP + FLEET
PLACES, LINES = "Customer -places-> Order", "Order *-consistsOf-> [1..*] Line"


@pytest.mark.parametrize(
    ("text", "lost", "gained"),
    [
        ("class: [C++]", [], ["class C++"]),
        ("attribute: {Dish: [name, price]}", [], ["Dish.name: String", "Dish.price: Real"]),
        ("link: {Driver: Van}", [], ["Driver -> Van"]),
        ("type: {Order.total: int}", ["Order.total: Real"], ["Order.total: Integer"]),
        ("type: {Order.total: Money}", ["Order.total: Real"], ["Order.total: Money"]),
        ("type: {Order.cancel(): Boolean}", ["Order.cancel()"], ["Order.cancel(): Boolean"]),
        ("type: {Van.colour: OrderStatus}", ["Van.colour: String"], ["Van.colour: OrderStatus"]),
        ("role: {Customer per Order: buyer}", [PLACES], ["buyer:Customer -places-> Order"]),
        ("parent: {Lorry: Vehicle}", ["Lorry --|> MotorVehicle"], ["Lorry --|> Vehicle", "Lorry.payload: Real"]),
        ("parent: {RushOrder: []}", ["RushOrder --|> Order"], []),
        ("parent: {Dish: [Voucher, Line]}", [], ["Dish --|> Voucher", "Dish --|> Line"]),
        ("composition: {Line per Order: no}", [LINES], ["Order -consistsOf-> [1..*] Line"]),
        ("composition: {Line per Order: shared}", [LINES], ["Order o-consistsOf-> [1..*] Line"]),
        ("abstract: {MotorVehicle: no}", ["abstract MotorVehicle"], ["class MotorVehicle"]),
        ("move: {RushOrder.surcharge: Line}", ["RushOrder.surcharge: Real"], ["Line.surcharge: Real"]),
        ("move: {Order.cancel(): Trip}", ["Order.cancel()"], ["Trip.cancel()"]),
        ("move: {Order per Line: Trip}", [LINES], ["Trip *-consistsOf-> [1..*] Line"]),
        ("confirm: [Order.total]", [], []),
    ],
)
def test_a_decision_changes_one_thing(changes, text, lost, gained):
    assert changes(BOTH, text) == (set(lost), set(gained))


def test_sections_build_on_each_other_in_any_order(changes):
    text = "type: {Van.fuel: Fuel}\nvalue: {Fuel: [diesel, petrol]}\nattribute: {Van: fuel}\nenumeration: Fuel"
    assert changes(FLEET, text) == (set(), {"Van.fuel: Fuel", "Fuel {diesel, petrol}"})


def test_under_then_a_name_means_what_has_it_by_then(changes):
    text = "then:\n- rename: {Dish: Meal}\n- class: Dish\n- attribute: {Dish: diameter}\n- attribute: {Meal: price}"
    assert {"Dish.diameter: String", "Meal.price: Real", "Customer -Rating-> Meal"} < changes(SHOP, text)[1]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("type: {Order: Integer}", "only an attribute or an operation has a type"),
        ("composition: [Customer places Order]", "Its ends are 'Order per Customer (places)' and 'Customer per"),
        ("role: {Order per Customer: customer}", "the other end has that name"),
        ("parent: {Vehicle: Van}", "Vehicle would be its own ancestor"),
        ("parent: {Van: OrderStatus}", "OrderStatus is no class"),
        ("abstract: [Order.total]", "only a class can be abstract"),
        ("move: {Client.name: Customer}", "there is already Customer.name; merge the two instead"),
        ("move: {Order: Customer}", "only a member or the end of an association"),
        ("value: {Order: lost}", "Order is no enumeration"),
        ("class: [OrderStatus]", "there is already the enumeration OrderStatus"),
        ("association_class: {Customer places Order: Order}", "at neither end"),
    ],
)
def test_a_decision_that_cannot_hold_says_why_and_changes_nothing(decide, text, reason):
    decided = decide(BOTH, text)
    [why] = decided.unapplied.values()
    assert reason in why
    assert uml_file(decided.model) == uml_file(extraction_of(BOTH).model)


@pytest.mark.parametrize(("name", "warnings"), [("Intger", 1), ("integer", 0), ("Money", 0)])
def test_a_new_type_that_looks_like_a_slip_is_pointed_out(decide, name, warnings):
    found = decide(SHOP, f"type: {{Order.total: {name}}}").warnings
    assert ["declares a new type. Did you mean 'Integer'?" in warning for warning in found] == [True] * warnings


def test_a_part_with_several_stated_wholes_is_not_composed(decide):
    decided = decide(FLEET, "then: [{multiplicity: {Depot per Van: 1..2}}, {composition: Van per Depot}]")
    [why] = decided.unapplied.values()
    assert "a part has at most one whole" in why


def test_deciding_step_by_step_gives_what_the_file_gives_and_leaves_earlier_results_alone(decide, path):
    decider, decisions = Decider(extraction_of(SHOP), shipped_rulebook()), parse_decisions("", path)
    steps = [("merge", "Client", ("Customer",)), ("add", "A client has a code."), ("rename", "Customer", ("Buyer",))]
    earlier = []
    for step in steps:
        decisions, decided = decider.decide(decisions, Decision(*step))
        earlier.append((decisions.text, decided.model))
    with pytest.raises(Refusal, match="Nothing is named 'Seller'"):
        decider.decide(decisions, Decision("reject", "Seller"))
    assert "Buyer.code: String" in model_lines(decided.model)
    for text, model in earlier:
        assert uml_file(model) == uml_file(decide(SHOP, text).model)
