"""What a revised backlog does to use cases that someone has edited."""

import pytest

from merging.behaviours import backlog, box, imported
from merging.modeller import ID

TEXT = "Guest: Book double room. Guest: Pay bill. Guest: Order meal. Porter: Carry bag."
ROLES = {"Guest": "Borrow", "Cook": "Wash", "Porter": "Fetch"}
THINGS = [
    f"{kind} {thing}" for kind in ("red", "old", "big", "wet", "new", "hot") for thing in ("pan", "cup", "jug", "pot")
]


@pytest.fixture
def user(tmp_path):
    return imported(TEXT, tmp_path / "hotel.uml", backlog)


def links(user):
    ends = ([user.by_id(end.get("type")).get("name") for end in link.iter("ownedEnd")] for link in user.of_kind("tion"))
    return sorted(" - ".join(sorted(names)) for names in ends if names)


def test_an_unchanged_text_changes_no_byte_of_an_edited_model(user):
    user.set("Guest", name="Visitor")
    user.delete("Pay bill")
    user.add(None, "packagedElement", "Actor", name="Cook")
    user.nudge("Carry bag")
    before = user.saved()
    assert (user.merge(TEXT), user.project) == ([], before)


def test_a_new_story_joins_the_renamed_actor(user):
    user.set("Guest", name="Visitor")
    assert user.merge(f"{TEXT} Guest: Ring bell.") == ["add use case Ring bell", "add association Visitor - Ring bell"]
    assert (user.undrawn(), user.overlaps()) == ([], [])


def test_what_the_user_deleted_stays_deleted(user):
    user.delete("Porter")
    user.delete(user.of_kind("Association")[0])
    before = links(user)
    assert user.merge(f"{TEXT} Porter: Open door.")[0] == "add use case Open door"
    assert (user.find("Porter"), links(user)) == (None, before)


def test_an_actor_of_the_users_is_reused(user):
    key = user.add(None, "packagedElement", "Actor", name="Cook").get(ID)
    user.merge(f"{TEXT} Cook: Plan menu.")
    assert (user.names().count("Cook"), user.id("Cook"), user.undrawn()) == (1, key, [])
    user.merge(TEXT)
    assert (user.id("Cook"), user.find("Plan menu")) == (key, None)


@pytest.mark.parametrize(("old", "new"), [("Guest", "Lodger"), ("Book double room", "Reserve double room")])
def test_what_the_text_renames_keeps_its_id(user, old, new):
    key = user.id(old)
    (line,) = user.merge(TEXT.replace(old, new))
    assert (line.split()[0], user.id(new)) == ("rename", key)


def test_another_story_in_the_same_place_is_no_rename(user):
    key = user.id("Pay bill")
    user.merge(TEXT.replace("Pay bill", "Ring bell"))
    assert (user.by_id(key), user.find("Pay bill")) == (None, None)
    assert "Guest - Ring bell" in links(user)


def test_a_dropped_use_case_that_stays_keeps_its_actor(user):
    user.nudge("Pay bill")
    assert user.merge(TEXT.replace("Guest: Pay bill. ", "")) == [
        "keep use case Pay bill: you arranged it on a diagram",
        "keep association Guest - Pay bill: Pay bill stays",
    ]
    assert "Guest - Pay bill" in links(user)


def test_a_use_case_that_another_text_states_loses_the_actor_that_this_one_drops(user):
    user.merge("Porter: Pay bill.", source="staff")
    user.merge(TEXT.replace("Guest: Pay bill. ", ""))
    assert [link for link in links(user) if "Pay bill" in link] == ["Pay bill - Porter"]


def test_a_dropped_use_case_stays_if_the_user_linked_it(user):
    user.add("Order meal", "include", "Include", addition=user.id("Pay bill"))
    lines = user.merge(TEXT.replace("Guest: Pay bill. ", ""))
    assert any(line.startswith("keep use case Pay bill") for line in lines)
    assert user.find("Order meal").find("include").get("addition") == user.id("Pay bill")


def test_no_shape_moves_on_a_diagram_that_the_user_arranged(user):
    user.nudge("Pay bill")
    places = {name: box(user.views_of(user.id(name))[0]) for name in ("Guest", "Porter", "Pay bill", "Carry bag")}
    user.merge(f"{TEXT} Member is a Guest. Member: Earn point. Add wine extends Order meal.")
    assert {name: box(user.views_of(user.id(name))[0]) for name in places} == places
    assert (user.undrawn(), user.overlaps()) == ([], [])


def test_a_use_case_stays_while_another_backlog_states_it(user):
    user.merge("Guest: Pay bill. Cook: Plan menu.", source="kitchen")
    assert user.names().count("Pay bill") == user.names().count("System") == 1
    user.merge(TEXT.replace("Guest: Pay bill. ", ""))
    assert "Guest - Pay bill" in links(user)


def test_a_backlog_that_grows_gets_more_diagrams_and_one_that_shrinks_loses_them(user):
    def diagrams():
        return [view for view in user.views.iter() if view.get("type") == "UseCase"]

    more = " ".join(f"{role}: {verb} {thing}." for role, verb in ROLES.items() for thing in THINGS)
    user.merge(f"{TEXT} {more}")
    assert (len(diagrams()) > 2, user.undrawn()) == (True, [])
    user.merge(TEXT)
    assert all(diagram.find("edges") is not None for diagram in diagrams())
    assert user.undrawn() == []


def test_a_use_case_that_the_user_moved_into_the_system_is_revised_there(user):
    use_case = user.find("Pay bill")
    user.move(use_case, "System")
    use_case.tag = "ownedUseCase"
    assert user.merge(f"{TEXT} Porter: Pay bill.") == ["add association Porter - Pay bill"]
    assert (user.find("Pay bill").getparent().get("name"), user.undrawn()) == ("System", [])


def test_new_use_cases_are_drawn_though_the_user_deleted_the_boundary(user):
    user.delete("System")
    user.merge(f"{TEXT} Porter: Open door.")
    assert (user.find("System"), user.find("Open door").get("subject")) == (None, None)
    assert user.views_of(user.id("Open door"))
