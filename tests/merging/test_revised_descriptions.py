"""Procedures, stories and use-case descriptions that are revised, moved and split, through the commands."""

from pathlib import Path

import pytest

from merging.behaviours import Analyst
from merging.running import edits, empty_folder, written  # noqa: F401
from merging.test_kinds_together import SECOND, SPEC, model_files, names, one_tagger, steps, usecases  # noqa: F401
from uml_bridge import BridgeError
from uml_bridge.commands.project_files import read_project
from uml_bridge.tagging.tagger import Tagger

PROCEDURE = """The clerk checks the form.
If the form is torn, the clerk copies it.
The judge does this:
- Sign the letter.
- Stamp the ticket.
"""
LAST = "The porter posts the letter.\n"


def analyst():
    return Analyst(read_project(Path("m.uml")))


def save(user):
    Path("m.uml").write_bytes(user.saved().data)
    Path("m.notation").write_bytes(user.saved().diagrams)


@pytest.mark.parametrize("missed", ["copies", "Sign"])
@pytest.mark.parametrize("is_missed_first", [False, True])
def test_an_unchanged_sentence_keeps_its_steps_though_the_tagger_sways(monkeypatch, missed, is_missed_first):
    def swaying(tagger, text, *more, tag=Tagger.tag_steps):
        is_deaf = (LAST.strip() in text.string) != is_missed_first
        return [mention for mention in tag(tagger, text, *more) if not (is_deaf and mention.text == missed)]

    monkeypatch.setattr(Tagger, "tag_steps", swaying)
    steps(written("spec.txt", PROCEDURE))
    before = analyst().flows()
    result = steps(written("spec.txt", PROCEDURE + LAST))
    assert {flow for flow in {*before} ^ {*analyst().flows()} if "Post letter" not in flow} == {
        "Stamp ticket>ActivityFinal"
    }
    assert any("--refresh" in note for note in result.notes)
    assert (steps("spec.txt").changes, steps("spec.txt", refresh=True, dry_run=True).differs) == ([], True)


@pytest.fixture
def edited():
    steps(written("spec.txt", SPEC + SECOND))
    user = analyst()
    user.set("Choose loan", name="Pick loan")
    save(user)


@pytest.mark.usefixtures("edited")
@pytest.mark.parametrize("order", [("spec.txt", "loans.txt"), ("loans.txt", "spec.txt")])
def test_a_description_that_is_moved_to_another_file_takes_its_activity_along(order):
    before = analyst().flows()
    written("spec.txt", SPEC)
    written("loans.txt", SECOND)
    notes = [note for name in order for note in steps(name, confirm=True).notes]
    assert "The activity Renew a loan has moved here from another text, and now follows loans-steps." in notes
    assert (names("Activity"), analyst().flows()) == (["Renew a loan", "Return a tool"], before)
    assert "Read from loans.txt" in Path("m.uml").read_text()
    assert "remove action Extend loan in Renew a loan" in edits(
        steps(written("loans.txt", SECOND.replace("2. System extends the loan.\n", "")), confirm=True)
    )
    files = model_files()
    assert (edits(steps("spec.txt")), model_files()) == ([], files)


@pytest.mark.usefixtures("edited")
def test_a_description_that_is_only_copied_gives_another_activity():
    steps(written("loans.txt", SECOND))
    assert names("Activity") == ["Renew a loan", "Renew a loan (2)", "Return a tool"]


@pytest.mark.usefixtures("edited")
def test_a_description_that_is_dropped_and_put_back_finds_its_edited_activity():
    before = analyst().flows()
    assert edits(steps(written("spec.txt", SPEC))) == ["keep activity Renew a loan: it holds Pick loan in Renew a loan"]
    assert (edits(steps(written("spec.txt", SPEC + SECOND))), analyst().flows()) == ([], before)
    assert edits(steps(written("spec.txt", SPEC))) == ["keep activity Renew a loan: it holds Pick loan in Renew a loan"]


def test_only_steps_count_towards_a_large_removal_and_not_their_flows():
    steps(written("spec.txt", SPEC + SECOND))
    shorter = SPEC.partition("Extensions")[0]
    assert "remove action Pay fee in Return a tool" in edits(steps(written("spec.txt", shorter + SECOND)))
    with pytest.raises(BridgeError, match="remove 5 of the 11 elements"):
        steps(written("spec.txt", shorter))


def test_a_precondition_in_other_words_is_the_same_one():
    steps(written("spec.txt", SPEC))
    result = steps(written("spec.txt", SPEC.replace("The member has a tool on loan", "Something was borrowed")))
    assert {change.action for change in result.changes} == {"rename", "change"}


@pytest.mark.parametrize(("label", "is_renamed"), [("US-{}:", True), ("{}.", False)])
def test_a_story_in_other_words_is_the_same_use_case_if_it_keeps_its_id(label, is_renamed):
    goals = ("borrow a tool", "cancel a reservation", "pay a fee")
    text = "".join(f"{label.format(at)} As a member, I want to {goal}.\n" for at, goal in enumerate(goals, 1))
    usecases(written("spec.txt", text))
    result = usecases(written("spec.txt", text.replace("cancel a reservation", "withdraw a booking")), confirm=True)
    assert ({change.action for change in result.changes} == {"rename"}) == is_renamed
