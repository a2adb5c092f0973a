"""What a revised procedure does to an activity that someone has edited."""

import random
from dataclasses import replace

import pytest

from merging.behaviours import box, does, imported, only_if, procedure, together
from merging.modeller import ID
from merging.test_behaviour_properties import instruction
from uml_bridge.merging.hand_edits import edits_of
from uml_bridge.merging.merge import retire
from uml_bridge.steps.merging.kind import ActivityKind

CHECK, SIGN, STAMP, WEIGH = map(
    does, ("clerk check form", "clerk sign letter", "judge stamp ticket", "clerk weigh crate")
)
TEXT = [CHECK, SIGN, STAMP]


@pytest.fixture
def user(tmp_path):
    return imported(TEXT, tmp_path / "office.uml", procedure)


def test_an_unchanged_text_changes_no_byte_of_an_edited_activity(user):
    user.set("Check form", name="Read form")
    user.insert("Make tea", "Read form>Sign letter")
    user.cut_out("Stamp ticket")
    before = user.saved()
    assert (user.merge(TEXT), user.project) == ([], before)
    assert {"you renamed action Check form in claim to Read form", "you added action Make tea in claim"} <= set(
        edits_of(before)
    )


def test_a_new_step_goes_between_its_neighbours_though_they_are_renamed(user):
    user.set("Check form", name="Read form")
    assert "add action Weigh crate in claim" in user.merge([CHECK, WEIGH, SIGN, STAMP])
    assert user.chain() == ["Read form", "Weigh crate", "Sign letter", "Stamp ticket"]
    assert (user.undrawn(), user.overlaps()) == ([], [])


@pytest.mark.parametrize("redraws", [False, True])
def test_a_new_step_follows_the_one_that_the_user_put_there(user, redraws):
    user.insert("Make tea", "Check form>Sign letter", redraws=redraws)
    user.merge([CHECK, WEIGH, SIGN, STAMP])
    assert user.chain() == ["Check form", "Make tea", "Weigh crate", "Sign letter", "Stamp ticket"]


@pytest.mark.parametrize("redraws", [False, True])
def test_a_deleted_step_stays_deleted_and_a_new_one_takes_its_place(user, redraws):
    user.cut_out("Sign letter", redraws=redraws)
    user.merge([CHECK, SIGN, WEIGH, STAMP])
    assert user.chain() == ["Check form", "Weigh crate", "Stamp ticket"]


def test_a_dropped_step_goes_and_the_flow_closes(user):
    assert "remove action Sign letter in claim" in user.merge([CHECK, STAMP])
    assert user.chain() == ["Check form", "Stamp ticket"]


@pytest.mark.parametrize(
    "edit", [lambda user: user.nudge("Sign letter"), lambda user: user.comment("Sign letter", "Ask Legal.")]
)
def test_a_dropped_step_that_the_user_worked_on_keeps_its_place(user, edit):
    edit(user)
    assert any(line.startswith("keep action Sign letter") for line in user.merge([CHECK, STAMP]))
    assert user.chain() == ["Check form", "Sign letter", "Stamp ticket"]


@pytest.mark.parametrize("flow", ["Check form>Sign letter", "Sign letter>Stamp ticket"])
def test_a_dropped_step_goes_though_the_user_put_one_beside_it(user, flow):
    user.insert("Make tea", flow)
    user.merge([CHECK, STAMP])
    assert (user.chain(), user.undrawn()) == (["Check form", "Make tea", "Stamp ticket"], [])


def test_a_reworded_step_keeps_its_id_and_its_comment(user):
    key, note = user.id("Sign letter"), user.comment("Sign letter", "Ask Legal.").get(ID)
    user.merge([CHECK, does("clerk seal letter"), STAMP])
    assert (user.id("Seal letter"), user.by_id(note).get("annotatedElement")) == (key, key)


def test_steps_that_are_written_anew_in_their_places_keep_their_ids(tmp_path):
    user = imported([CHECK, SIGN, WEIGH, STAMP], tmp_path / "office.uml", procedure)
    ids = [user.id("Sign letter"), user.id("Weigh crate")]
    user.nudge("Sign letter")
    user.merge([CHECK, does("clerk seal parcel"), does("clerk print label"), STAMP])
    assert user.chain() == ["Check form", "Seal parcel", "Print label", "Stamp ticket"]
    assert [user.id("Seal parcel"), user.id("Print label")] == ids


def test_another_actors_step_in_the_place_of_one_is_another_step(user):
    assert "remove action Sign letter in claim" in user.merge([CHECK, does("porter seal parcel"), STAMP])


def test_a_step_in_the_place_of_a_deleted_one_is_added(user):
    user.cut_out("Sign letter")
    user.merge([CHECK, does("clerk seal parcel"), STAMP])
    assert user.chain() == ["Check form", "Seal parcel", "Stamp ticket"]


def test_a_branch_that_stays_is_one_line_and_a_dropped_flow_names_what_keeps_it(tmp_path):
    text = [CHECK, only_if("wet", "clerk seal parcel"), SIGN]
    user, other = (imported(text, tmp_path / "office.uml", procedure) for _ in range(2))
    user.comment("Seal parcel", "Ask Legal.")
    assert user.merge([CHECK, SIGN]) == ["keep action Seal parcel in claim: a comment refers to it"]
    other.comment(*other.of_kind("DecisionNode"), "Ask Legal.")
    assert "keep merge node in claim: the decision node in claim stays" in other.merge([CHECK, SIGN])


def test_steps_that_change_places_keep_their_ids(user):
    ids = {name: user.id(name) for name in user.chain()}
    user.merge([SIGN, CHECK, STAMP])
    assert user.chain() == ["Sign letter", "Check form", "Stamp ticket"]
    assert {name: user.id(name) for name in ids} == ids


def test_no_shape_moves_on_a_diagram_that_the_user_arranged(user):
    user.nudge("Stamp ticket")
    places = {name: box(user.views_of(user.id(name))[0]) for name in user.chain()}
    user.merge([CHECK, only_if("wet", "porter seal parcel"), SIGN, STAMP])
    assert {name: box(user.views_of(user.id(name))[0]) for name in places} == places
    assert (user.undrawn(), user.overlaps()) == ([], [])


def test_new_steps_go_downwards_and_a_new_lane_is_as_long_as_the_others(user):
    user.nudge("Check form")
    user.merge([*TEXT, does("porter seal parcel"), WEIGH])
    tops = [box(user.views_of(user.id(name))[0])[1] for name in user.chain()]
    assert tops == sorted(set(tops))
    assert len({box(user.views_of(user.id(lane))[0])[3] for lane in ("Clerk", "Judge", "Porter")}) == 1


def test_an_arranged_step_has_the_same_place_in_another_lane_and_back_in_its_own(user):
    user.nudge("Sign letter")
    place = box(user.views_of(user.id("Sign letter"))[0])
    for actor in ("judge", "clerk"):
        user.merge([CHECK, does(f"{actor} sign letter"), STAMP])
        assert user.find("Sign letter").get("inPartition") == user.id(actor.title())
        assert box(user.views_of(user.id("Sign letter"))[0]) == place


def test_a_guard_that_both_change_is_a_conflict(tmp_path):
    user = imported([CHECK, only_if("wet", "clerk seal parcel"), SIGN], tmp_path / "office.uml", procedure)
    user.guard("[it is wet]", "damp")
    (line,) = user.merge([CHECK, only_if("torn", "clerk seal parcel"), SIGN])
    assert line.startswith("conflict flow")
    assert "Decision>Seal parcel [damp]" in user.flows()


def test_a_declined_step_is_not_offered_again(user):
    trial = imported(TEXT, user.path, procedure)
    trial.merge([CHECK, WEIGH, SIGN, STAMP])
    user.merge([CHECK, WEIGH, SIGN, STAMP], declined=[one.id for one in trial.result.changes if one.kind == "action"])
    assert user.merge([CHECK, WEIGH, SIGN, STAMP], refresh=True) == []
    assert user.chain() == ["Check form", "Sign letter", "Stamp ticket"]


@pytest.mark.parametrize(("text", "extractor"), [(TEXT, "2"), ([*TEXT, WEIGH], "1")])
def test_a_new_reading_of_an_unchanged_sentence_waits_for_a_refresh(user, text, extractor):
    def misread(lines, **more):
        revision = procedure(lines, **more)
        next(node for node in revision.model.packagedElement[0].ownedNode if node.name).name = "Form check"
        return revision

    user.read = misread
    user.merge(text, extractor=extractor)
    assert (user.chain()[0], len(user.chain())) == ("Check form", len(text))
    assert "--refresh" in user.result.notes[0]
    user.merge(text, extractor=extractor, refresh=True)
    assert user.chain()[0] == "Form check"


def read_as(other):
    """Another release, which finds in some sentences what today's finds in `other`'s value for them."""

    def read(lines, **more):
        revision, meant = procedure([other.get(line, line) for line in lines], **more), procedure(lines, **more)
        sentences = dict(zip(revision.parts[0].sentences, meant.parts[0].sentences, strict=True))
        for trace in (trace for node in revision.model.packagedElement[0].ownedNode for trace in node.traces):
            trace.sentence = sentences[trace.sentence]
        return replace(revision, parts=meant.parts)

    return read


IF_WET, IDLE = only_if("wet", "porter seal parcel").replace("it is", "the box is"), "The office is closed on Sundays."
BOTH = together("clerk sign letter", "porter seal parcel")


@pytest.mark.parametrize(
    ("old", "new"), [(SIGN, IDLE), (IDLE, SIGN), (IF_WET, IDLE), (IDLE, IF_WET), (SIGN, BOTH), (BOTH, SIGN)]
)
@pytest.mark.parametrize("at", [1, 2])
def test_another_release_adds_and_removes_no_step_of_an_unchanged_sentence(tmp_path, old, new, at):
    text, path = [CHECK, old, STAMP], tmp_path / "office.uml"
    user, revised = imported(text, path, procedure), [*text[:at], WEIGH, *text[at:]]
    user.read = read_as({old: new})
    user.merge(revised, extractor="2")
    assert (user.flows(), user.undrawn()) == (imported(revised, path, procedure).flows(), [])
    assert "--refresh" in user.result.notes[0]
    user.merge(revised, extractor="2", refresh=True)
    assert user.flows() == imported(revised, path, user.read).flows()


@pytest.mark.parametrize("seed", [3, 75])
def test_steps_that_cannot_be_held_between_two_decisions_follow_the_text_whole(tmp_path, seed):
    rng, path = random.Random(seed), tmp_path / "office.uml"
    lines = [*dict.fromkeys(instruction(rng).replace("it is", "the box is") for _ in range(rng.randint(4, 8))), IDLE]
    rng.shuffle(lines)
    old = rng.choice(lines)
    new = instruction(rng).replace("it is", "the box is") if old == IDLE else "The shop is small."
    user = imported(lines, path, procedure)
    user.read = read_as({old: new})
    lines.insert(rng.randrange(len(lines) + 1), does("notary file deed"))
    user.merge(lines, extractor="2")
    assert user.flows() in [imported(lines, path, read).flows() for read in (procedure, user.read)]


def test_a_retired_activity_goes_with_its_diagram(user):
    user.load(retire(user.project, "claim-steps", ActivityKind()).project)
    assert (user.names(), list(user.views.iter("children"))) == ([], [])


def test_a_revision_closes_the_gap_that_a_deleted_step_left(user):
    user.delete("Sign letter")
    user.merge([*TEXT, WEIGH])
    assert user.chain() == ["Check form", "Stamp ticket", "Weigh crate"]


def test_a_deleted_activity_stays_deleted(user):
    user.delete(*user.of_kind(":Activity"))
    user.views.clear()
    user.merge([*TEXT, WEIGH])
    assert (user.names(), user.of_kind("OpaqueAction")) == ([], [])


def test_a_new_step_of_a_deleted_lane_comes_without_it(user):
    user.delete("Judge")
    user.merge([*TEXT, does("judge seal parcel")])
    assert (user.chain()[-1], user.find("Judge")) == ("Seal parcel", None)


def test_an_activity_that_the_user_gave_to_a_class_is_revised_there(user):
    (activity,) = user.of_kind(":Activity")
    user.move(activity, user.add(None, "packagedElement", "Class", name="Office"))
    activity.tag = "ownedBehavior"
    user.merge([*TEXT, WEIGH])
    assert (user.chain()[-1], user.of_kind(":Activity")[0].getparent().get("name")) == ("Weigh crate", "Office")
