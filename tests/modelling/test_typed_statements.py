"""Plain statements as people really type them: with slips and asides, in lists, and without full stops."""

from functools import cache

import pytest

from labelled import shipped_rulebook
from uml_bridge.commands.rule_examples import model_lines, says
from uml_bridge.documents.reading import read_documents
from uml_bridge.modelling.extraction import extract
from uml_bridge.modelling.understanding import understand
from uml_bridge.tagging.tagger import Tagger

tagger = cache(Tagger)
CLEAN = ["Barge extends Vessel", "Each vessel has a name", "A quay holds up to six vessels"]


@pytest.fixture
def converted(tmp_path):
    def convert(text):
        (tmp_path / "spec.txt").write_text(text, encoding="utf-8")
        return extract(read_documents([tmp_path / "spec.txt"]), shipped_rulebook(), tagger())

    return convert


@pytest.mark.parametrize(
    "typed",
    [
        "\n".join(CLEAN),
        "Key facts:\n" + "\n".join(f"- {line}." for line in CLEAN),
        "\n".join(f"- {line}" for line in CLEAN),
        "Requirements:\n" + "\n".join(f"{number}. {line}." for number, line in enumerate(CLEAN, 1)),
        "`Barge` extends `Vessel`. Each **vessel** has a name. A quay holds upto six vessels.",
        "Note: Barge extends Vessel. Each vessel, of course, has a name. So basically a quay holds up to six vessels.",
        "Barge extends Vessel. EACH VESSEL HAS A NAME. A quay holds up to six vessels, because it is so short.",
    ],
)
def test_the_way_of_typing_does_not_change_the_model(converted, typed):
    assert sorted(model_lines(converted(typed).model)) == sorted(model_lines(converted(". ".join(CLEAN) + ".").model))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A crew can't have more than nine sailors.", ["Crew -has-> [0..9] Sailor"]),
        ("A crew cannot have fewer than 2 or more than 5 sailors.", ["Crew -has-> [2..5] Sailor"]),
        ("A crew shall have zero or more cadets.", ["Crew -has-> [0..*] Cadet"]),
        ("Neither a barge nor a raft can belong to more than one fleet.", ["Raft -raftBelongsToFleet-> [0..1] Fleet"]),
        ("A hearing has exactly two witnesses.", ["Hearing -has-> [2] Witness"]),
        ("Quay 1:N Berth, Berth N:M Ship", ["Quay [1] -> [0..*] Berth", "Berth [0..*] -> [0..*] Ship"]),
        ("Lamp has a level (enum: dim, bright).", ["Lamp.level: LampLevel"]),
        ("Make an abstract class Vessel with a method sail().", ["abstract Vessel", "Vessel.sail()"]),
        ("Vessel is the abstract base class of Barge and Raft.", ["abstract Vessel", "Raft --|> Vessel"]),
        ("A loan needs no guarantor but may have up to two.", ["Loan -needs-> [0..2] Guarantor"]),
        ("Quay 1:1 Office. Office has area: double.", ["Quay [1] -> [1] Office", "Office.area: Real"]),
        ("Vessel is abstract. Barge and Raft extend it. It has a method sail().", ["Vessel.sail()"]),
        ("Role and Right are many-to-many. Both have a name.", ["Role.name", "Right.name"]),
        ("A pen has a colour and a price, and so does a pencil.", ["Pencil.colour", "Pencil.price"]),
        ("Swords are weapons, and weapons and potions are items.", ["Weapon --|> Item"]),
        ("| Class | Extends |\n|---|---|\n| Barge | Vessel |\n| Raft | Vessel |", ["Raft --|> Vessel"]),
        ("A farmer has many fields, and each field has one farmer.", ["Farmer [1] -has-> [0..*] Field"]),
        ("A van parks at one depot. A depot hosts many vans.", ["Van [0..*] -parksAt-> [1] Depot"]),
        ("A `Quay` has two or more `Berth`s. Each `Berth` has a `depth`.", ["Quay -has-> [2..*] Berth", "Berth.depth"]),
        ("A Folder has at most one parent Folder.", ["Folder -has-> [0..1] parent:Folder"]),
        ("Some vessels are barges, which have a length.", ["Barge --|> Vessel", "Barge.length"]),
        ("A ship doesn't need a pilot but can have up to two.", ["Ship -needs-> [0..2] Pilot"]),
        ("Each pet is picked up by exactly one owner.", ["Pet -isPickedUpBy-> [1] Owner"]),
        ("Engineers inspect dams.", ["Engineer -inspects-> Dam"]),
        ("Probe has a verdict: PASS, FAIL or SKIP.", ["Probe.verdict: Verdict"]),
        ("Barge implements Towable, an interface with the method tow().", ["Barge ..|> Towable", "Towable.tow()"]),
        ("Towable is an interface, which has the method tow().", ["Towable.tow()"]),
        ("Buoy\n  depth  int\n  lit  bool", ["Buoy.depth: Integer", "Buoy.lit: Boolean"]),
        (
            "A school enrols many pupils. A pupil is enrolled in exactly one school.",
            ["School [1] -enrols-> [0..*] Pupil"],
        ),
    ],
)
def test_a_statement_gives_what_it_says(converted, text, expected):
    lines = model_lines(converted(text).model)
    assert [line for line in expected if not any(says(found, line) for found in lines)] == []


def test_a_passive_of_another_verb_is_another_link(converted):
    lines = model_lines(converted("A driver visits many depots. A depot is run by one driver.").model)
    assert sum("->" in line for line in lines) == 2


@pytest.mark.parametrize("aside", ["unless it is closed", "but never more than 3 in winter"])
def test_a_sentence_with_an_aside_is_not_understood_whole(aside):
    text = f"A quay has six berths, {aside}."
    assert understand(text, shipped_rulebook()).not_understood == [text]


def test_asides_are_not_cut_from_loose_prose(converted):
    prose = "Nobody at the front desk knows why, although it has been discussed at length. " * 6
    plain = "Each quay has a number. " * 6
    sentence = "A quay has many berths, because ships come and go all day."

    def rules(text):
        return {fact.rule for fact in converted(text + sentence).facts if fact.sentence == 6}

    assert "feature" in rules(plain)
    assert "feature" not in rules(prose)


def test_a_class_that_explicit_wording_names_is_not_taken_for_a_longer_name(converted):
    prose = "Nobody at the front desk knows why, although it has been discussed at length. " * 6
    text = f"A member books many sessions. A coach is a kind of staff member. {prose}"
    assert {"class Member", "class StaffMember"} <= set(model_lines(converted(text).model))
