import pytest

from handmade import association, class_of, enumeration, model_of, named, shop, typed
from uml_bridge import uml
from uml_bridge.comparing.lines import difference_lines
from uml_bridge.comparing.matching import match
from uml_bridge.comparing.scores import Score, multiplicity_score, scores, total
from uml_bridge.comparing.tolerance import Tolerance

SYNONYMS = [["customer", "client"], ["client", "paying guest"]]


def lines(ours, theirs):
    return list(difference_lines(match(ours, theirs, Tolerance(SYNONYMS))))


def are_alike(first, second):
    return not lines(model_of(class_of(first)), model_of(class_of(second)))


@pytest.mark.parametrize(
    "names",
    [
        ("OrderLine", "order_lines"),
        ("TimeSlot", "Timeslot"),
        ("Person", "People"),
        ("DateOfBirth", "BirthDate"),
        ("Address", "Adress"),
        ("Receipt", "Reciept"),
        ("Accommodation", "Acomodation"),
        ("DrivingLicence", "DrivingLicense"),
        ("Colour", "Color"),
        ("Organisation", "Organization"),
        ("Centre", "Center"),
        ("Enrolment", "Enrollment"),
        ("Customer", "Clients"),
        ("Customer", "PayingGuest"),
        ("CustomerCard", "ClientCard"),
        ("Client", "Custmer"),
    ],
)
def test_spellings_and_listed_synonyms_are_one_name(names):
    assert are_alike(*names)
    assert are_alike(*reversed(names))


@pytest.mark.parametrize(
    "names",
    [
        ("Employee", "Employer"),
        ("Car", "Cat"),
        ("Car", "Card"),
        ("Contract", "Contact"),
        ("Order", "OrderLine"),
        ("Level1", "Level2"),
        ("TypeA", "TypeB"),
        ("Customer", "Guest"),
        ("Tour", "Tor"),
        ("注文", "顧客"),
    ],
)
def test_different_words_stay_different(names):
    assert not are_alike(*names)


def test_the_right_spelling_takes_the_pair_before_a_near_one():
    assert lines(model_of(class_of("Invoice")), model_of(class_of("Invoyce"), class_of("Invoice"))) == [
        "+ class Invoyce"
    ]


def test_a_modellers_free_choices_are_no_faults():
    other = shop()
    named(other, "Customer").name = "Client"
    named(other, "places").name = None
    named(other, "Status").name = "Phase"
    named(other, "Order").ownedOperation[0].ownedParameter.clear()
    total_price = named(other, "total", uml.Property)
    total_price.name, total_price.visibility, total_price.type = (
        "order_total",
        "private",
        uml.PrimitiveType(name="double"),
    )
    other.packagedElement.append(named(other, "Product"))
    assert lines(shop(), other) == []


def test_an_enumeration_of_another_name_needs_most_of_the_same_values():
    sizes, moods = enumeration("Size", "low", "mid", "high"), enumeration("Mood", "low", "glad", "cross")
    assert "- enumeration Size" in lines(model_of(sizes), model_of(moods))


def test_a_member_in_a_subclass_is_misplaced_but_in_another_class_is_missing():
    below, elsewhere = shop(), shop()
    named(below, "Customer").ownedAttribute.append(named(below, "name", uml.Property))
    named(elsewhere, "Order").ownedAttribute.append(named(elsewhere, "name", uml.Property))
    assert lines(shop(), below) == ["~ attribute Person.name: owner: Person -> Customer"]
    assert lines(shop(), elsewhere) == ["- attribute Person.name: String", "+ attribute Order.name: String"]


def test_a_member_is_misplaced_at_any_depth_but_not_in_a_cousin():
    def family(*holders):
        classes = [class_of("Top")]
        for name, parent in [*((f"Level{at}", at) for at in range(1200)), ("Cousin", 0)]:
            members = [typed("code", "String")] if name in holders else []
            classes.append(class_of(name, *members, parent=classes[parent]))
        return model_of(*classes)

    assert lines(family("Level0"), family("Cousin", "Level1199")) == [
        "~ attribute Level0.code: owner: Level0 -> Level1199",
        "+ attribute Cousin.code: String",
    ]


def test_a_cycle_of_parents_can_be_marked():
    def cycle(holder):
        hen, egg = (
            class_of(name, typed("age", "Integer")) if name == holder else class_of(name) for name in ("Hen", "Egg")
        )
        hen.generalization.append(uml.Generalization(general=egg))
        egg.generalization.append(uml.Generalization(general=hen))
        return model_of(hen, egg)

    assert lines(cycle("Hen"), cycle("Egg")) == ["~ attribute Hen.age: owner: Hen -> Egg"]


def test_scores_count_each_kind_and_add_up():
    def library(bounds, *extra):
        member, book = class_of("Member", typed("name", "String")), class_of("Book", *extra)
        return model_of(member, book, association("borrows", typed("member", member), typed("book", book, bounds)))

    pairs = match(library("0..5"), library("*", typed("title", "String")), Tolerance())
    by_kind = scores(pairs)
    assert by_kind["class"] == Score(2, 2, 2, 2)
    assert (by_kind["attribute"].precision, by_kind["attribute"].recall) == (0.5, 1)
    assert (by_kind["association"].f1, by_kind["association"].strict.f1, by_kind["association"].mark) == (1, 0, 0.5)
    assert multiplicity_score(pairs).recall == 0.5
    assert total(by_kind) == Score(expected=4, found=5, matched=4, exact=3)
    assert total(scores(pairs * 2)) == Score(8, 10, 8, 6)
