"""An activity of release 0.1.0, which has no record, takes its text again. `claim` is never made anew."""

import shutil
from pathlib import Path

import pytest

import uml_bridge
from merging.behaviours import Analyst, box
from uml_bridge import Outputs
from uml_bridge.commands.project_files import read_project
from uml_bridge.tagging.tagger import Tagger

LAST_STEP = "The clerk archives the claim.\n"


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("claim"), tmp_path / "claim"))
    return Analyst(read_project(Path("claim.uml")))


def merge(user, text):
    project = user.saved()
    for name, content in (("claim.uml", project.data), ("claim.notation", project.diagrams), ("claim.txt", text)):
        Path(name).write_bytes(content)
    result = uml_bridge.find_steps("claim.txt", outputs=Outputs(xmi="claim.uml"))
    user.load(read_project(Path("claim.uml")))
    assert user.problems() == []
    return [str(change) for change in result.changes if change.edits_model]


def actions(user):
    return {node.get("name") for node in user.of_kind("OpaqueAction")}


def test_its_unchanged_text_only_mends_the_lanes(user):
    before = user.project.diagrams, user.flows()
    assert len(uml_bridge.validate("claim.uml")) == 2
    assert merge(user, Path("claim.txt").read_bytes()) == []
    assert (user.project.diagrams, user.flows()) == before


def test_a_quoted_sentence_keeps_its_steps_though_it_is_now_read_otherwise(user, monkeypatch):
    def deaf(tagger, *given, tag=Tagger.tag_steps):
        return [mention for mention in tag(tagger, *given) if mention.text not in ("phones", "revises")]

    monkeypatch.setattr(Tagger, "tag_steps", deaf)
    before = actions(user), set(user.flows())
    merge(user, Path("claim.txt").read_bytes() + LAST_STEP.encode())
    assert actions(user) ^ before[0] == {"Archive claim"}
    assert [flow.partition(" [")[0] for flow in before[1] - set(user.flows())] == ["Decision>ActivityFinal"]
    refreshed = uml_bridge.find_steps("claim.txt", outputs=Outputs(xmi="claim.uml"), refresh=True, dry_run=True)
    assert "remove action Phone garage in claim" in map(str, refreshed.changes)


def test_a_revision_keeps_the_edits_that_were_made_before_any_record(user):
    user.set("Check policy", name="Read policy")
    user.insert("Make tea", "Read policy>Register claim")
    user.cut_out("Reject claim")
    user.nudge("Inspect car")
    before, place = actions(user), box(user.views_of(user.id("Inspect car"))[0])
    merge(user, Path("claim.txt").read_bytes() + LAST_STEP.encode())
    assert actions(user) ^ before == {"Archive claim"}
    assert (box(user.views_of(user.id("Inspect car"))[0]), user.undrawn()) == (place, [])
