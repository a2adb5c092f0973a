import re

import pytest
import typer
from typer.testing import CliRunner

from handmade import association, class_of, enumeration, hostile, model_of, shop, typed, uml_text
from uml_bridge import uml
from uml_bridge.cli import export as command
from uml_bridge.commands.export import describe
from uml_bridge.errors import InputError
from uml_bridge.formats.english.paragraphs import english
from uml_bridge.formats.english.words import amount, spoken, with_article
from uml_bridge.formats.reading import read_model
from uml_bridge.uml.queries import attributes, packaged
from uml_bridge.xmi.writing import uml_file

BACK = "; in the other direction, "


def sentences(model):
    return re.split(r"(?<=[.:])\s+(?=[A-Z])", english(model).strip())


def test_everything_in_a_model_is_said():
    assert sentences(shop()) == [
        "The concept of a person is abstract.",
        "Each person has a name (text).",
        "A customer is a kind of person.",
        "Each customer acts as a payer.",
        "Each customer has any number of phones (text).",
        "Each customer is associated with up to five products, with a rating for each link"
        f"{BACK}each product is associated with any number of customers.",
        "Each customer places any number of orders"
        f"{BACK}each order is placed by presumably exactly one customer as its buyer.",
        "Each order has a total (a decimal number) and a due (a date).",
        "The status of each order is one of these: open or paid.",
        "The total of each order is “0.5” by default.",
        "The status of each order is “open” by default.",
        f"Each order has one or more lines{BACK}each line is part of exactly one order.",
        "Each order offers the operation “cancel”, which takes a reason (text) and returns yes or no.",
        "Payer is an interface.",
        "Each rating has stars (a whole number).",
        "Stock:",
        "Each product bundles any number of products as its parts"
        f"{BACK}each product is a shared part of any number of products as its kits.",
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("RFIDTag", "an RFID tag"),
        ("UMLModel", "a UML model"),
        ("IN_PROGRESS_FLAG", "an in progress flag"),
        ("_hourlyRate", "an hourly rate"),
        ("User", "a user"),
        ("Umbrella", "an umbrella"),
        ("co2Level", "a co2 level"),
        ("openingHours", "opening hours"),
        ("Equipment", "equipment"),
        ("C++", "a C++"),
        (None, "an unnamed element"),
    ],
)
def test_names_become_words(name, expected):
    assert with_article(spoken(name)) == expected


@pytest.mark.parametrize(
    ("bounds", "noun", "expected"),
    [
        ("0..1", "copy", "at most one copy"),
        ("2", "person", "exactly two people"),
        ("3..*", "line of credit", "at least three lines of credit"),
        ("5..20", "bus", "between 5 and 20 buses"),
        ("1..4", "species", "between one and four species"),
    ],
)
def test_bounds_become_words(bounds, noun, expected):
    assert amount(typed("some", "String", bounds), noun) == expected


@pytest.mark.parametrize(
    ("name", "forward", "backward"),
    [
        ("drive", "drives exactly one van", "each van is driven by any number of couriers"),
        ("courierHasVan", "has exactly one van", "each van belongs to any number of couriers"),
        ("CarriedBy", "is carried by exactly one van", "each van carries any number of couriers"),
        ("sleeps in", "sleeps in exactly one van", "for each van there are any number of such couriers"),
        ("for", "is “for” exactly one van", "for each van there are any number of such couriers"),
        ("A_van_courier", "is associated with exactly one van", "each van is associated with any number of couriers"),
        (
            "Custody",
            "is associated with exactly one van",
            "each van is associated with any number of couriers (the link is called “custody”)",
        ),
        (
            "StaffUsesLCV",
            "uses exactly one van",
            "each van is used by any number of couriers (the link is called “staff uses LCV”)",
        ),
    ],
)
def test_any_name_of_an_association_makes_a_sentence(name, forward, backward):
    courier, van = class_of("Courier"), class_of("Van")
    link = association(name, typed("couriers", courier, "*"), typed("van", van))
    assert sentences(model_of(courier, van, link)) == [f"Each courier {forward}{BACK}{backward}."]


@pytest.mark.parametrize("name", [None, "VanHasDoor"])
def test_a_link_that_was_drawn_backwards_reads_forwards(name):
    van, door = class_of("Van"), class_of("Door")
    link = association(name, typed("door", door, "2..5", aggregation="composite"), typed("van", van))
    assert f" between two and five doors{BACK}each door is part of exactly one van." in english(
        model_of(van, door, link)
    )


def test_what_is_true_or_false_is_said_as_english_says_it():
    flags = [typed(name, "Boolean") for name in ("balcony", "roofed", "isLet", "outOfOrder", "needsRepair")]
    assert sentences(model_of(class_of("Flat", *flags))) == [
        "Each flat has a balcony (yes or no).",
        "Each flat may be roofed (yes or no).",
        "Each flat may be let (yes or no).",
        "Each flat may be out of order (yes or no).",
        "For each flat it is known whether it needs repair (yes or no).",
    ]


def test_an_enumeration_keeps_its_name_and_an_attribute_its_bounds():
    tone, topping = enumeration("Tone", "pale", "dark"), enumeration("Topping", "nuts", "cream")
    cake = class_of("Cake", typed("crust", tone), typed("extra", topping, "0..2"), typed("note", None, "0..1"))
    assert sentences(model_of(cake, tone, topping)) == [
        "Each cake has up to two extras (toppings) and an optional note.",
        "The crust of each cake is a tone, which is one of these: pale or dark.",
        "A topping is one of these: nuts or cream.",
    ]


def test_operations_that_are_verbs_are_done_to_their_class():
    guest = class_of("Guest")
    guest.ownedOperation.extend([uml.Operation(name=name) for name in ("ban", "computeBill", "checkIn")])
    assert sentences(model_of(guest, class_of("Lobby"))) == [
        "Each guest can be banned and checked in.",
        "Each guest offers the operation “compute bill”.",
        "Lobby is a concept of the model.",
    ]


def test_odd_names_stay_text_and_break_no_line():
    text = english(hostile(["{name} <b>", "two\nlines"]))
    assert "offers the operation “{name} <b>”." in text
    assert "offers the operation “two lines”." in text


def test_the_command_prints_the_description_and_names_what_it_leaves_out(tmp_path):
    elements = '<packagedElement xmi:type="uml:{0}" xmi:id="{0}" name="{1}"/>'
    (tmp_path / "m.uml").write_text(uml_text(elements.format("Class", "Van") + elements.format("Actor", "Clerk")))
    app = typer.Typer()
    app.command()(command.describe)
    result = CliRunner().invoke(app, [str(tmp_path / "m.uml")])
    assert (result.stdout, result.stderr) == ("Van is a concept of the model.\n", "Left out: Actor (1): Clerk\n")


def test_a_model_without_classes_is_refused(tmp_path):
    (tmp_path / "m.uml").write_bytes(uml_file(model_of()))
    with pytest.raises(InputError, match="has no classes to describe"):
        describe(tmp_path / "m.uml")


def test_every_class_attribute_and_association_of_a_real_model_is_said(shared):
    model, _ = read_model(shared / "eclipse/samples/papyrus/tapi/TapiConnectivity.uml")
    text = english(model).lower()
    classes = [found for found in packaged(model, uml.Class) if not found.href]
    names = [found.name for owner in classes for found in (owner, *attributes(owner))]
    assert len(names) > 50
    assert [name for name in names if spoken(name).lower()[:-1] not in text] == []
    assert text.count(BACK) == len(list(packaged(model, uml.Association)))
