"""Classes, use cases and activities in one model, through the commands."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import uml_bridge
from merging.running import convert, edits, empty_folder, replace_in, snapshot, tagger, written  # noqa: F401
from uml_bridge import BridgeError, Outputs
from uml_bridge.cli import app
from uml_bridge.commands import steps as steps_command
from uml_bridge.commands.project_files import read_project

SPEC = """A member borrows many tools. Each tool has a name. Each member has an address.

Use case: Return a tool
Primary actor: Member
Preconditions: The member has a tool on loan.
Main success scenario:
1. Member hands in the tool.
2. System closes the loan.
Extensions:
1a. The tool is damaged:
    1a1. Member pays a fee.
"""
SECOND = """
Use case: Renew a loan
Primary actor: Member
Main success scenario:
1. Member chooses the loan.
2. System extends the loan.
"""
REVISED = SPEC.replace("closes the loan.\n", "closes the loan.\n3. System prints a receipt.\n") + SECOND


@pytest.fixture(autouse=True)
def one_tagger(monkeypatch):
    monkeypatch.setattr(steps_command, "Tagger", tagger)


def steps(spec, outputs=None, **options):
    return uml_bridge.find_steps(spec, outputs=Outputs(xmi="m.uml", **(outputs or {})), **options)


def usecases(spec, outputs=None, **options):
    return uml_bridge.find_use_cases(spec, outputs=Outputs(xmi="m.uml", **(outputs or {})), **options)


COMMANDS = {"spec": convert, "spec-usecases": usecases, "spec-steps": steps}
each_behaviour = pytest.mark.parametrize("command", [steps, usecases])


def stated_by(source):
    """Its record, its elements with their traces, and its views."""
    project = read_project(Path("m.uml"))
    known, model = project.record.named(source), project.inventory
    return known, [(model.items[key], model.traces(key), project.notation.fingerprint(key)) for key in known.entries]


def names(kind):
    return sorted(item.name for item in read_project(Path("m.uml")).inventory.items.values() if item.kind == kind)


def model_files():
    return {path: content for path, content in snapshot().items() if path.stem == "m"}


@pytest.mark.parametrize("order", [list(COMMANDS), list(COMMANDS)[::-1]])
def test_each_kind_leaves_the_others_alone_though_they_share_a_document(order):
    for at, source in enumerate(order):
        others = [stated_by(other) for other in order[:at]]
        COMMANDS[source](written("spec.txt", SPEC))
        assert [stated_by(other) for other in order[:at]] == others
    before = model_files()
    assert [command("spec.txt").changes for command in COMMANDS.values()] == [[], [], []]
    assert model_files() == before
    for source in order:
        others = [stated_by(other) for other in order if other != source]
        assert COMMANDS[source](written("spec.txt", f"Each tool has a weight.\n{REVISED}")).differs
        assert [stated_by(other) for other in order if other != source] == others
    assert (names("Activity"), names("Actor")) == (["Renew a loan", "Return a tool"], ["Member"])
    assert "Member" in names("Class")
    assert (uml_bridge.validate("m.uml"), sorted(one.name for one in uml_bridge.sources("m.uml"))) == (
        [],
        sorted(order),
    )


@each_behaviour
def test_a_preview_writes_nothing_and_restore_undoes_a_merge(command):
    convert(written("spec.txt", SPEC))
    before = snapshot(), model_files()
    preview = command("spec.txt", dry_run=True)
    assert (preview.differs, snapshot()) == (True, before[0])
    assert command("spec.txt", expect=preview.token).changes == preview.changes
    with pytest.raises(BridgeError, match="changed since the preview"):
        command("spec.txt", expect=preview.token)
    uml_bridge.restore("m.uml")
    assert model_files() == before[1]


@each_behaviour
def test_retiring_a_source_gives_back_the_classes_as_they_were(command):
    convert(written("spec.txt", SPEC))
    before = read_project(Path("m.uml"))
    (source,) = command("spec.txt").sources
    uml_bridge.retire("m.uml", source, confirm=True)
    after = read_project(Path("m.uml"))
    assert (after.inventory.items, len(after.notation.diagrams())) == (before.inventory.items, 1)
    assert b"uml-bridge/record/1" in after.data


@each_behaviour
def test_overwrite_asks_before_one_kind_replaces_another(command):
    convert(written("spec.txt", SPEC))
    with pytest.raises(BridgeError, match="what came from the source spec\n"):
        command("spec.txt", overwrite=True)


@each_behaviour
def test_a_source_of_another_kind_cannot_be_named(command):
    convert(written("spec.txt", SPEC))
    with pytest.raises(BridgeError, match="came from 'uml-bridge convert'"):
        command("spec.txt", source="spec")


@each_behaviour
def test_a_picture_is_renewed_but_an_edited_text_is_not(command):
    outputs = {"svg": "m.svg", "json": "m.json", "plantuml": "m.puml"}
    command(written("spec.txt", SPEC), outputs)
    command(written("spec.txt", REVISED), outputs)
    assert all("Renew" in Path(name).read_text() for name in outputs.values())
    replace_in("m.puml", "Renew", "Prolong")
    with pytest.raises(BridgeError, match="may hold edits"):
        command("spec.txt", outputs)


@each_behaviour
def test_a_section_that_was_not_read_removes_nothing(command):
    command(written("spec.md", f"# Returns\n\n{SPEC}\n# Renewals\n{SECOND}"))
    assert edits(command("spec.md", sections=["Renewals"])) == []


def test_a_changed_precondition_changes_the_activitys_own():
    steps(written("spec.txt", SPEC))
    changes = steps(written("spec.txt", SPEC.replace("a tool on loan", "a power tool on loan"))).changes
    assert [(change.action, change.kind) for change in changes] == [
        ("rename", "precondition"),
        ("change", "precondition"),
    ]
    assert "<body>The member has a power tool on loan" in Path("m.uml").read_text()


@pytest.mark.parametrize(("command", "addition"), [("steps", "action Print receipt"), ("usecases", "use case Renew")])
def test_check_and_events_on_the_command_line(command, addition):
    def run(*options):
        return CliRunner().invoke(app, [command, "spec.txt", "--xmi", "m.uml", *options], catch_exceptions=False)

    convert(written("spec.txt", SPEC))
    assert [run(*options).exit_code for options in (["--check"], [], ["--check"])] == [1, 0, 0]
    written("spec.txt", REVISED)
    *_, result = events = list(map(json.loads, run("--events").stdout.splitlines()))
    assert any(event.get("text", "").startswith(addition) for event in events)
    notation = read_project(Path("m.uml")).notation
    assert notation.diagram(result["diagram"]) not in notation.class_diagrams()
