import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from decided_texts import FLEET, SHOP
from labelled import extraction_of, shipped_rulebook
from uml_bridge import uml
from uml_bridge.commands.rule_examples import model_lines
from uml_bridge.decisions.applying import Decider, references_of
from uml_bridge.decisions.file import read_decisions
from uml_bridge.decisions.recording import add_rejections
from uml_bridge.modelling.extraction import extract_tagged
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.uml.queries import elements, label, packaged
from uml_bridge.xmi.writing import uml_file


def named(extraction, name):
    return next(element for element in elements(extraction.model) if element.traces and label(element) == name)


@pytest.mark.parametrize(
    ("reference", "lost"),
    [
        ("Order.total", {"Order.total: Real"}),
        ("order . Total", {"Order.total: Real"}),
        ("Order.cancel()", {"Order.cancel()"}),
        ("Order.cancel", {"Order.cancel()"}),
        ("Customer places Order", {"Customer -places-> Order"}),
        ("Order - Customer", {"Customer -places-> Order"}),
        ("rush order is a kind of order", {"RushOrder --|> Order"}),
        ("Line", {"class Line", "Line.quantity: Integer", "Order *-consistsOf-> [1..*] Line"}),
        ("Rating", {"Customer -Rating-> Dish", "Rating.stars: Integer"}),
        ("Order.status", {"Order.status: OrderStatus", "OrderStatus {open, paid, sent}"}),
    ],
)
def test_a_rejection_removes_the_element_and_adds_nothing(changes, reference, lost):
    assert changes(SHOP, f"reject: [{reference}]") == (lost, set())


def test_an_accent_matches_however_it_was_typed(changes):
    assert changes("A [guest|C] has a [résumé|A Guest].", "reject: [Guest.re\u0301sume\u0301]")[0] == {
        "Guest.résumé: String"
    }


def test_a_rejected_literal_leaves_the_others(changes):
    assert changes(SHOP, "reject: [OrderStatus.paid]")[1] == {"OrderStatus {open, sent}"}


@pytest.mark.parametrize("references", ["OrderStatus", "OrderStatus.open, OrderStatus.paid, OrderStatus.sent"])
def test_an_attribute_outlives_its_enumeration(changes, references):
    assert changes(SHOP, f"reject: [{references}]")[1] == {"Order.status: String"}


def test_date_goes_with_the_last_date(decide):
    assert not list(packaged(decide(SHOP, "reject: [Customer.birthDate]").model, uml.PrimitiveType))


def test_an_association_class_outlives_one_of_its_ends(decide):
    decided = decide(SHOP, "reject: [Dish]")
    assert {"class Rating", "Rating.stars: Integer", "Rating -> [1] Customer"} <= set(model_lines(decided.model))
    assert named(decided, "Rating").id == named(extraction_of(SHOP), "Rating").id


def test_subclasses_of_a_rejected_class_keep_their_ancestors_and_what_the_text_says_of_them(changes):
    assert changes(FLEET, "reject: [MotorVehicle]")[1] == {
        "Van --|> Vehicle",
        "Lorry --|> Vehicle",
        "Van.payload: Real",
        "Lorry.payload: Real",
    }


PEOPLE = [
    "A [cook|C] has a [surname|A Cook] and a [town|A Cook]. A [guest|C] has a [surname|A Guest] and a [town|A Guest].",
    "A [cook|C] and a [guest|C] have a [surname|A Cook, Guest] and a [town|A Cook, Guest].",
    "A [cook|C] has a [surname|A Cook]. [She|C Cook] has a [town|A Cook]. "
    "A [guest|C] pays. The [surname|A Guest] and the [town|A Guest] are noted.",
]


@pytest.mark.parametrize("markup", PEOPLE)
def test_a_rejected_parent_that_the_text_never_names_gives_every_attribute_back(changes, markup):
    assert changes(markup, "reject: [Person]")[1] == {
        f"{owner}.{name}: String" for owner in ("Cook", "Guest") for name in ("surname", "town")
    }
    assert changes(markup, "reject: [Guest is a kind of Person]") == (
        {"Guest --|> Person"},
        {"Guest.surname: String", "Guest.town: String"},
    )


def test_an_attribute_that_only_its_values_state_is_given_back_too(changes):
    values = " A [{0}|C] is [active|L {1}.status] or [retired|L {1}.status]."
    markup = PEOPLE[0] + values.format("cook", "Cook") + values.format("guest", "Guest")
    assert {"Cook.status: CookStatus", "Guest.status: CookStatus"} < changes(markup, "reject: [Person]")[1]


def test_a_parent_that_the_text_never_names_can_be_renamed(changes):
    assert changes(PEOPLE[0], "rename: {Person: Human}")[1] == {
        *("class Human", "Human.surname: String", "Human.town: String"),
        *("Cook --|> Human", "Guest --|> Human"),
    }


def test_a_rejected_attribute_is_not_handed_down(changes):
    gained = changes(FLEET, "reject: [MotorVehicle, MotorVehicle.payload]")[1]
    assert gained == {"Van --|> Vehicle", "Lorry --|> Vehicle"}


def test_a_class_without_subclasses_is_no_longer_abstract(changes):
    assert changes(FLEET, "reject: [Van, Lorry]")[1] == {"class MotorVehicle"}


def test_a_verb_is_recognised_whether_or_not_another_association_shares_it(changes):
    assert changes(FLEET, "reject: [Depot has Van]")[0] == {"Depot -hasVan-> Van"}
    assert changes(SHOP, "reject: [Client holdsVoucher Voucher]")[0] == {"Client -holds-> Voucher"}


def test_an_accepted_near_miss_brings_its_attributes_and_links(read):
    sure = extraction_of(
        "A [guest|C] has a [name|A Guest] and an [age|A Guest]. [Guests|C] pay. [Guests|C] leave.\n"
        "A [guest|C] [holds|R Guest 1 - * GiftCard] [gift cards|C]. A [card|C GiftCard] has a [code|A GiftCard]."
    )
    plain = extract_tagged(sure.document, sure.tagged, shipped_rulebook(), most_classes=1)
    assert [miss.name for miss in plain.near_misses] == ["GiftCard"]
    decided = Decider(plain, shipped_rulebook(), most_classes=1).apply(read("accept: [GiftCard]"))
    assert model_lines(decided.model) == model_lines(sure.model)
    assert {"GiftCard.code: String", "Guest -holds-> GiftCard"} <= set(model_lines(decided.model))
    assert (decided.near_misses, decided.unapplied) == ([], {})


@pytest.mark.parametrize(("text", "gained"), [("reject: [Card]", []), ("merge: {Card: Guest}", ["Guest.code: String"])])
def test_a_near_miss_can_be_dismissed_or_merged(read, text, gained):
    sure = extraction_of("A [guest|C] has a [name|A Guest]. [Guests|C] pay. A [card|C] has a [code|A Card].")
    plain = extract_tagged(sure.document, sure.tagged, shipped_rulebook(), most_classes=1)
    decided = Decider(plain, shipped_rulebook(), most_classes=1).apply(read(text))
    assert model_lines(decided.model) == ["class Guest", "Guest.name: String", *gained]
    assert (decided.near_misses, decided.unapplied) == ([], {})


def test_any_noun_of_the_text_can_be_accepted(changes):
    assert changes(SHOP, "accept: [deliveries, Order]") == (set(), {"class Delivery"})


def test_merged_classes_pool_their_attributes_and_links(changes, decide):
    assert changes(SHOP, "merge: {Client: Customer}") == (
        {"class Client", "Client.name: String", "Client.phone: String", "Client -holds-> Voucher"},
        {"Customer.phone: String", "Customer -holds-> Voucher"},
    )
    assert named(decide(SHOP, "merge: {Client: Customer}"), "Customer").id == named(extraction_of(SHOP), "Customer").id


def test_merges_chain(changes):
    assert "Customer.quantity: Integer" in changes(SHOP, "merge: {Line: Client, Client: Customer}")[1]


def test_decisions_about_a_merged_class_follow_its_members(changes):
    lost, gained = changes(
        SHOP,
        "merge: {Client: Customer}\nreject: [Client.name]\nrename: {Client.phone: mobile}\n"
        "multiplicity: {Voucher per Client (holds): 0..3}",
    )
    assert gained == {"Customer.mobile: String", "Customer -holds-> [0..3] Voucher"}
    assert "Customer.name: String" not in lost


def test_decisions_follow_an_enumeration_that_was_named_after_a_merged_class(changes):
    assert "VoucherStatus {open, sent}" in changes(SHOP, "merge: {Order: Voucher}\nreject: [OrderStatus.paid]")[1]


def test_a_decision_typed_twice_is_made_once(changes):
    assert changes(SHOP, "to_class: [Client.phone, Client.phone]")[1] == {"class Phone", "Client -> [1] Phone"}


def test_members_merge_too(changes, decide):
    text = "merge: {Client.phone: Client.name, OrderStatus.sent: OrderStatus.paid}"
    assert changes(SHOP, text) == (
        {"Client.phone: String", "OrderStatus {open, paid, sent}"},
        {"OrderStatus {open, paid}"},
    )
    assert len(named(decide(SHOP, text), "Client.name").traces) == 2


def test_a_class_that_only_a_verb_names_can_be_merged(changes):
    assert "Order.stars: Integer" in changes(SHOP, "merge: {Rating: Order}")[1]


def test_renaming_keeps_every_id(decide):
    text = """rename:
      Customer: Buyer
      Order.total: Order.amount
      Order.cancel(): abort()
      OrderStatus.sent: shipped
      Client holds Voucher: redeems
      Line per Order: item
    """
    decided = decide(SHOP, text)
    assert [e.id for e in elements(decided.model)] == [e.id for e in elements(extraction_of(SHOP).model)]
    assert set(model_lines(decided.model)) >= {
        "Buyer -places-> Order",
        "Order.amount: Real",
        "Order.abort()",
        "OrderStatus {open, paid, shipped}",
        "Client -redeems-> Voucher",
        "Order *-consistsOf-> [1..*] item:Line",
    }


def test_a_name_that_was_lengthened_follows_its_class(changes):
    assert "Depot -hasMinibus-> Minibus" in changes(FLEET, "rename: {Van: Minibus}")[1]


def test_a_reference_has_the_bare_verb_where_that_is_enough():
    references = set(references_of(extraction_of(FLEET)).values())
    assert {"Depot has Van", "Van per Depot (has)", "Trip hasOrigin Town", "origin per Trip (has)"} <= references


def test_two_classes_can_swap_names(changes):
    assert "Client -places-> Order" in changes(SHOP, "rename: {Client: Customer, Customer: Client}")[1]


def test_the_name_of_a_rejected_class_is_free(changes):
    assert "Client.address: String" in changes(SHOP, "rename: {Customer: Client}\nreject: [Client, Client.name]")[1]


@pytest.mark.parametrize("owner", ["Customer", "Buyer"])
def test_old_and_new_names_both_work(changes, owner):
    gained = changes(SHOP, f"rename: {{Customer: Buyer}}\nreject: [{owner}.address, {owner} places Order]")[1]
    assert gained == {"class Buyer", "Buyer.name: String", "Buyer.birthDate: Date", "Buyer -Rating-> Dish"}


def test_an_attribute_becomes_a_linked_class_that_further_decisions_can_name(changes):
    assert changes(SHOP, "to_class: [Customer.address]") == (
        {"Customer.address: String"},
        {"class Address", "Customer -> [1] Address"},
    )
    more = "to_class: [Customer.address]\nrename: {Address: Place}\nmultiplicity: {Customer per Address: 1..*}"
    assert changes(SHOP, more)[1] == {"class Place", "Customer [1..*] -> [1] Place"}


def test_namesakes_become_one_class_and_a_type_is_kept(changes):
    assert changes(SHOP, "to_class: [Customer.name, Client.name, Order.status]")[1] == {
        "class Name",
        "Customer -> [1] Name",
        "Client -> [1] Name",
        "class Status",
        "Status.status: OrderStatus",
        "Order -> [1] Status",
    }


def test_a_class_becomes_an_attribute_for_each_role(changes):
    assert changes(FLEET, "to_attribute: {Town: Trip}")[1] == {"Trip.origin: String", "Trip.goal: String"}


def test_a_class_that_becomes_an_attribute_keeps_its_own_attributes_and_its_multiplicity(changes):
    assert changes(SHOP, "to_attribute: {Line: Order}")[1] == {"Order.lineQuantity: Integer [1..*]"}
    answered = "to_attribute: {Voucher: [Client, Dish]}\nmultiplicity: {Voucher per Client: 0..1}"
    assert changes(SHOP, answered)[1] == {"Client.voucher: String [0..1]", "Dish.voucher: String"}


def test_an_answer_sets_the_end_that_it_counts(changes):
    text = "multiplicity: {Customer per Order (places): 1, Order per Customer: 2..5, Client.phone: 0..2}"
    assert changes(SHOP, text)[1] == {"Customer [1] -places-> [2..5] Order", "Client.phone: String [0..2]"}


def test_the_ends_of_a_reflexive_association_are_told_apart(changes):
    text = "multiplicity: {Driver per Driver: 0..1, otherDriver per Driver: 0..3}"
    assert changes(FLEET, text)[1] == {"Driver [0..1] -trains-> [0..3] otherDriver:Driver"}


def test_a_part_with_several_wholes_is_only_aggregated(changes):
    assert changes(SHOP, "multiplicity: {Order per Line: 1..*}")[1] == {"Order [1..*] o-consistsOf-> [1..*] Line"}


@pytest.mark.parametrize(
    ("markup", "text", "reason"),
    [
        (SHOP, "reject: [Vouchers]", "nothing is named 'Vouchers'. Did you mean 'Voucher'?"),
        (SHOP, "reject: [Customer cancels Order]", "nothing is named 'Customer cancels Order'."),
        (SHOP, "accept: [Invoice]", "these words were not found in the text."),
        (SHOP, "merge: {Client: Custmer}", "nothing is named 'Custmer'. Did you mean 'Customer'?"),
        (SHOP, "merge: {Client: Order.total}", "it would merge this class into that attribute."),
        (SHOP, "rename: {Client: customer}", "that name is taken"),
        (SHOP, "rename: {Order.total: surcharge}", "that name is taken"),
        (SHOP, "rename: {RushOrder is a kind of Order: X}", "a generalization has no name."),
        (SHOP, "reject: [Order per Customer]", "an association needs both its ends"),
        (SHOP, "to_class: [Order]", "it is not an attribute."),
        (SHOP, "to_attribute: {Order: Order}", "only of another class."),
        (SHOP, "multiplicity: {Customer places Order: 1}", "only an attribute or an association end"),
        (FLEET, "reject: [Trip has Town]", "could mean 'Trip hasOrigin Town' or 'Trip hasGoal Town'."),
    ],
)
def test_a_decision_that_cannot_be_applied_is_a_warning_and_changes_nothing(decide, path, markup, text, reason):
    decided = decide(markup, f"version: 1\n{text}")
    [warning] = decided.warnings
    assert warning.startswith(f"{path}:2: ")
    assert reason in warning
    assert uml_file(decided.model) == uml_file(extraction_of(markup).model)


def test_a_decision_about_what_another_has_removed_is_no_warning(decide):
    text = "reject: [Line, Line.quantity]\nmultiplicity: {Order per Line: 1}\nrename: {Line: Item}"
    assert decide(SHOP, text).warnings == []


@pytest.mark.parametrize("markup", [SHOP, FLEET])
def test_any_element_of_a_decided_model_can_be_added_to_the_rejections(decide, path, markup):
    earlier = "rename: {Customer: Client, Van: Depot, Depot: Van}\nreject: [Client]\nto_class: [Customer.address]\n"
    decided = decide(markup, earlier)
    references = references_of(decided)
    for element in (element for element in elements(decided.model) if element.traces):
        path.write_text(earlier)
        add_rejections(path, [references[element.id]])
        again = Decider(extraction_of(markup), shipped_rulebook()).apply(read_decisions(path))
        assert element.id not in references_of(again), references[element.id]
        assert len(again.unapplied) == len(decided.unapplied)


def faults(model):
    present = list(elements(model))
    if len({element.id for element in present} - {None}) != len(present):
        yield "ids"
    for element in present:
        for target in (getattr(element, feature, False) for feature in ("type", "general")):
            if target is not False and target not in present and not uml.is_library_type(target):
                yield f"{label(element)} refers to what is gone"
        namespaces = [getattr(element, feature, ()) for feature in ("ownedLiteral", "ownedEnd", "ownedOperation")]
        namespaces += [list(packaged(model, kind)) for kind in (uml.Class, uml.Association, uml.DataType)]
        if isinstance(element, uml.Class):
            namespaces.append([found for owner in (element, *ancestors(element)) for found in owner.ownedAttribute])
            if any(element is link.general or element in ancestors(link.general) for link in element.generalization):
                yield f"{element.name} is its own ancestor"
        for names in ([member.name for member in members if member.name] for members in namespaces):
            if len(set(names)) < len(names):
                yield f"namesakes in {names}"
        ends = list(getattr(element, "memberEnd", ()))
        for part, whole in zip(ends, reversed(ends), strict=True):
            if str(part.aggregation) == "composite" and whole.upper != 1:
                yield f"{part.name} has several composite owners"


def random_decisions():
    plain = extraction_of(SHOP + FLEET)
    classes = st.sampled_from([found.name for found in packaged(plain.model, uml.Class)] + ["Address", "Name", "X"])
    anything = st.sampled_from(list(references_of(plain).values())) | classes
    names = st.sampled_from(["name", "plate", "places", "order", "Date", "OrderStatus", "paid", "?"]) | classes
    sections = {
        "accept": st.lists(st.sampled_from(["delivery", "address", "origin", "Order"]), max_size=1),
        "reject": st.lists(anything, max_size=3),
        "to_class": st.lists(anything, max_size=5),
        "merge": st.dictionaries(anything, anything, max_size=3),
        "rename": st.dictionaries(anything, names, max_size=5),
        "to_attribute": st.dictionaries(classes, classes, max_size=2),
        "multiplicity": st.dictionaries(anything, st.sampled_from(["1", "0..*", "2"]), max_size=4),
    }
    return st.fixed_dictionaries(sections).filter(lambda found: not found["merge"].keys() & found["merge"].values())


@settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.deferred(random_decisions))
def test_any_decisions_leave_valid_uml(decide, content):
    decided = decide(SHOP + FLEET, json.dumps(content))
    assert list(faults(decided.model)) == []
    assert uml_file(decided.model) == uml_file(decide(SHOP + FLEET, json.dumps(content)).model)
