"""What a whole backlog gives. Single sentences are the examples of `rules/usecases`."""

import pytest

from uml_bridge import find_use_cases, uml
from uml_bridge.errors import InputError, RuleError
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.examples import use_case_lines
from uml_bridge.usecases.links import associations, dependencies, generalizations

DESCRIPTION = """Use case: UC-1 Rent bike
Primary actor: Rider
Secondary actor: Payment Service
Includes: UC-2
Main flow:
1. The rider picks a bike.
2. The system unlocks it.

Use case: UC-2 Pay deposit
Actor: Rider, who may be in a hurry
Main flow:
1. The rider shows a card.
2. The system holds the amount.

Use case: UC-3 Add helmet
Extends: Rent bike
Main flow:
1. Mechanic confirms, or refuses with a reason.
2. The system opens the locker."""


def names(found, kind):
    return [element.name for element in packaged(found.model, kind)]


def pairs(links):
    return {(link.source.name, link.target.name) for link in links}


@pytest.mark.parametrize(
    "wishes",
    [
        ("edit the details of a room", "update room information"),
        ("log in", "sign in", "login", "log into the system", "log on"),
        ("log out", "sign out", "log off"),
        ("reserve a room", "book rooms"),
        ("see my bills", "view a list of all bills"),
        ("remove a guest", "delete guests"),
    ],
)
def test_stories_that_ask_for_the_same_thing_share_a_use_case(found_in, wishes):
    (use_case,) = packaged(found_in(*(f"As a clerk, I want to {wish}." for wish in wishes)).model, uml.UseCase)
    assert [trace.line for trace in use_case.traces] == list(range(1, len(wishes) + 1))


@pytest.mark.parametrize(
    "wishes",
    [
        ("log in", "log out"),
        ("check in a guest", "check out a guest"),
        ("check in a guest", "view a guest"),
        ("add a dish to a menu", "create a dish menu"),
        ("add a room", "remove a room"),
        ("print labels for keys", "print labels for parcels"),
        ("text the kitchen to order a meal", "text the kitchen to stop a meal"),
        ("be notified when a room is free", "be notified when a bill is due"),
    ],
)
def test_stories_that_ask_for_different_things_do_not(found_in, wishes):
    assert len(set(names(found_in(*(f"As a clerk, I want to {wish}." for wish in wishes)), uml.UseCase))) == 2


@pytest.mark.parametrize(
    "roles",
    [
        ("an Administrator", "an admin", "admins"),
        ("a front desk clerk", "a front-desk clerk", "a clerk at the front desk"),
        ("a coordinator", "a co-ordinator"),
        ("an organizer", "an organiser"),
        ("a lab technician", "a lab tech"),
        ("a receptionist", "a receptionist", "a recepionist"),
    ],
)
def test_one_role_under_several_spellings_is_one_actor(found_in, roles):
    assert len(names(found_in(*(f"As {role}, I want to print a bill." for role in roles)), uml.Actor)) == 1


def test_an_actor_is_a_kind_of_another_by_its_name_or_by_a_statement(found_in):
    found = found_in(
        "As a user, I want to read posts.",
        "As a registered user, I want to write posts.",
        "As an anonymous user, I want to sign up.",
        "As an editor, I want to hide posts.",
        "An editor is a registered user.",
    )
    assert pairs(generalizations(found.model)) == {("Registered User", "User"), ("Editor", "Registered User")}


def test_includes_and_extends_appear_only_where_the_text_says_so(found_in):
    found = found_in(
        "As a guest, I want to book a room and pay a deposit, so that I can extend my stay.",
        "As a guest, I want to log in before I book a room.",
        "The price includes breakfast.",
        "The season extends to October.",
        "Booking a room includes choosing a date.",
    )
    assert pairs(dependencies(found.model)) == {("Book room", "Choose date")}


def test_an_include_that_would_close_a_circle_is_left_out_with_its_reason(found_in):
    found = found_in('"Book room" includes "Pay".', '"Pay" includes "Book room".')
    assert pairs(dependencies(found.model)) == {("Book room", "Pay")}
    assert [(one.place.line, one.reason) for one in found.skipped] == [(2, "would close a circle")]


def test_each_element_is_traced_to_its_requirement(found_in):
    model = found_in(
        "R1: The Hotel System shall allow a guest to book a room.",
        "R2: A member is a guest.",
        'R3: "Book room" includes "Pay".',
        'R4: "Add breakfast" extends "Book room".',
    ).model
    links = [link.element for kind in (associations, generalizations, dependencies) for link in kind(model)]
    named = [one for kind in (uml.Component, uml.Actor, uml.UseCase) for one in packaged(model, kind)]
    assert {one.name: one.traces[0].requirement for one in named} == {
        **{"Hotel System": "R1", "Guest": "R1", "Book room": "R1"},
        **{"Member": "R2", "Pay": "R3", "Add breakfast": "R4"},
    }
    assert [link.traces[0].requirement for link in links] == ["R1", "R2", "R3", "R4"]


def test_a_story_without_a_goal_keeps_its_actor_and_is_listed(found_in):
    found = found_in("As a guest, I want to pay.", "As an owner, I want the site to be fast, so that I can sell rooms.")
    assert (names(found, uml.Actor), names(found, uml.UseCase)) == (["Guest", "Owner"], ["Pay"])
    assert [one.place.line for one in found.skipped] == [2]


def test_what_merely_happens_to_a_thing_makes_no_actor(found_in):
    assert names(found_in("Guests can pay.", "A divider can be removed."), uml.Actor) == ["Guest"]


def test_descriptions_give_their_actors_includes_and_extends(found_in):
    found = found_in(DESCRIPTION)
    assert set(use_case_lines(found.model)) == {
        *("Rider: Rent bike", "Payment Service: Rent bike", "Rider: Pay deposit", "Mechanic: Add helmet"),
        *("Rent bike includes Pay deposit", "Add helmet extends Rent bike"),
        *("actor Rider", "actor Payment Service", "actor Mechanic", "system System"),
    }


def test_a_story_joins_the_use_case_that_is_described(found_in):
    found = found_in("As a tourist, I want to rent a bike.", "", DESCRIPTION)
    assert names(found, uml.UseCase) == ["Rent bike", "Pay deposit", "Add helmet"]
    assert ("Tourist", "Rent bike") in pairs(associations(found.model))


def test_the_sections_before_the_descriptions_are_no_use_case(found_in):
    front = [
        "Bike Scheme",
        "1. Context",
        "The town has many bikes.",
        "2. Actors",
        "Rider: rents bikes.",
        "3. Use cases",
    ]
    found = found_in("\n\n".join([*front, DESCRIPTION]))
    assert names(found, uml.UseCase) == ["Rent bike", "Pay deposit", "Add helmet"]


def test_a_description_without_a_title_is_named_after_its_file(found_in):
    found = found_in("Actor: Rider", "Main flow:", "1. The rider picks a bike.", "2. The system unlocks it.")
    assert pairs(associations(found.model)) == {("Rider", "Backlog")}


def test_a_text_without_goals_says_so(found_in):
    with pytest.raises(InputError, match="has no use case"):
        found_in("A hotel has many rooms. Each room has a number and a price.")


def test_prose_beside_descriptions_adds_no_use_case_but_a_requirement_does(found_in):
    prose = "The town has many bikes. They are red. A rider can keep one. Tourists can rent a bike. Most people do."
    found = found_in(
        prose, "Riders shall be able to report damage.", "The docks are new. So is the app.", "", DESCRIPTION
    )
    assert names(found, uml.UseCase) == ["Rent bike", "Pay deposit", "Add helmet", "Report damage"]
    assert ("Tourist", "Rent bike") in pairs(associations(found.model))
    assert [one.sentence for one in found.skipped if "loose" in one.reason] == ["A rider can keep one."]


def test_a_list_of_what_actors_can_do_counts_beside_descriptions(found_in):
    found = found_in("Riders can report damage.", "Mechanics can order parts.", "", DESCRIPTION)
    assert names(found, uml.UseCase)[3:] == ["Report damage", "Order parts"]


def test_a_name_grows_until_it_differs_from_what_another_actor_asks_for(found_in):
    found = found_in(
        "As a clerk, I want to print the forms that each of the new guests is asked to fill in.",
        "As a cook, I want to print the forms that the health inspector will want to see on Monday.",
        "As a guest, I want to cancel a booking when I am ill.",
        "As a host, I want to cancel a booking.",
    )
    assert [len(one.traces) for one in packaged(found.model, uml.UseCase)] == [1, 1, 2]


def test_a_sheet_with_role_and_goal_columns_is_a_backlog(tmp_path):
    sheet = tmp_path / "stories.csv"
    rows = [
        "Key;Role;Goal;Priority",
        "S-1;Guest;Book a room;high",
        "S-2;Owner;A sales report;low",
        "S-3;Guest;Search Rooms;",
    ]
    sheet.write_text("\n".join(rows), encoding="utf-8")
    links = associations(find_use_cases(sheet).model)
    assert [(actor.name, goal.name, goal.traces[0].requirement) for _, actor, goal in links] == [
        ("Guest", "Book room", "S-1"),
        ("Owner", "View sales report", "S-2"),
        ("Guest", "Search rooms", "S-3"),
    ]


def test_a_rule_file_says_how_long_a_name_may_get_with_a_phrase(found_in, tmp_path):
    def name(room):
        rules = tmp_path / "goals.yaml"
        rule = "{id: rates, as: phrase, match: '$words:(at a reduced rate)', emit: {phrase: {%s}}}"
        slots = f"verb: $verb, words: $words, room: {room}"
        rules.write_text(f"version: 2\nfor: usecases\nstatements: [{rule % slots}]", encoding="utf-8")
        return names(found_in("As a host, I want to sell spare rooms at a reduced rate.", rules=[rules]), uml.UseCase)

    assert (name(6), name(4)) == (["Sell spare rooms at reduced rate"], ["Sell spare rooms"])
    with pytest.raises(RuleError, match="has the room 'wide'"):
        name("wide")
