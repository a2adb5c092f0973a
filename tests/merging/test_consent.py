"""Neither --overwrite nor restore discards an edit unasked, and a picture is renewed without either."""

import shutil
from pathlib import Path

import pytest

import uml_bridge
from merging.modeller import Modeller
from merging.running import convert, empty_folder, replace_in, snapshot, written  # noqa: F401
from merging.texts import SHOP
from uml_bridge import BridgeError, Outputs
from uml_bridge.commands.project_files import read_project
from uml_bridge.diagrams.pictures import png
from uml_bridge.merging.hand_edits import edits_of

SPEC = "Each customer has a name and an email address.\nA customer places one or more orders.\nAn order has a date.\n"
MORE = "A customer has a phone number.\n"


def by_hand(edit):
    user = Modeller(read_project(Path("m.uml")))
    edit(user)
    Path("m.uml").write_bytes(user.saved().data)
    Path("m.notation").write_bytes(user.saved().diagrams)


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (lambda user: user.set("Customer", name="Buyer"), "you renamed class Customer to Buyer"),
        (lambda user: user.retype("Order.total", "Integer"), "you set the type of attribute Order.total to Integer"),
        (lambda user: user.bound("Order.total", "0", "2"), "you set the multiplicity of attribute Order.total to 0..2"),
        (lambda user: user.set("Order", isLeaf="true"), "you gave class Order isLeaf=true"),
        (lambda user: user.add("Order", "ownedAttribute", "Property", name="vat"), "you added attribute Order.vat"),
        (lambda user: user.add(None, "packagedElement", "Actor", name="Clerk"), "you added actor Clerk"),
        (lambda user: user.add(None, "ownedComment", "Comment", body="Hi"), "you added ownedComment 'Hi' to spec"),
        (lambda user: user.delete("Order.total"), "you deleted attribute Order.total"),
        (lambda user: user.move("Order.total", "Line"), "you moved attribute Line.total into Line"),
        (lambda user: user.stereotype("Order"), "you added Entity beside the model"),
        (lambda user: user.drag("Order"), "you arranged class Order on a diagram"),
        (lambda user: user.hide(user.views_of(user.id("places"))[0]), "you arranged association Customer places"),
    ],
)
def test_each_kind_of_edit_is_listed(user, edit, line):
    user.merge(SHOP.replace("Supplier has city.", "Supplier runs 0..* Depot. Depot has size. Order has note."))
    assert edits_of(user.project) == []
    edit(user)
    (found,) = edits_of(user.saved())
    assert found.startswith(line)


def test_overwrite_says_what_would_go_and_refuses_without_yes(run):
    convert(written("spec.txt", SPEC), {"svg": "m.svg"})
    replace_in("m.uml", 'name="Customer"', 'name="Buyer"')
    before, command = snapshot(), ["convert", "spec.txt", "--xmi", "m.uml", "--svg", "m.svg", "--overwrite"]
    refused = run(*command)
    assert (refused.returncode, snapshot()) == (2, before)
    assert all(words in refused.stderr for words in ("you renamed class Customer to Buyer", "--yes", "Without --over"))
    preview = convert("spec.txt", overwrite=True, dry_run=True)
    assert (preview.needs_confirmation, "Buyer" in preview.question) == (True, True)
    assert run(*command, "--yes").returncode == 0
    assert "Buyer" not in Path("m.uml").read_text()


@pytest.mark.parametrize("into", [None, "Outer::Inner"])
def test_overwrite_asks_nothing_of_a_model_that_nobody_edited(into):
    convert(written("spec.txt", SPEC), into=into)
    convert(written("spec.txt", SPEC + MORE))
    shutil.rmtree(".uml-bridge")
    assert Path("m.uml") in convert(written("spec.txt", SPEC), overwrite=True).written


def test_overwrite_asks_before_another_source_goes():
    convert(written("spec.txt", SPEC))
    convert(written("annex.txt", "Each invoice has a number and an amount.\n"))
    with pytest.raises(BridgeError, match="what came from the source annex"):
        convert("spec.txt", overwrite=True)


def test_an_edit_that_is_saved_while_the_question_is_open_is_not_written_over():
    convert(written("spec.txt", SPEC))
    replace_in("m.uml", 'name="Customer"', 'name="Buyer"')
    with pytest.raises(BridgeError, match="changed since it was read"):
        convert("spec.txt", overwrite=True, confirm=lambda *_: replace_in("m.uml", "Buyer", "Guest") is None)


WRITERS = {
    "export": lambda **more: uml_bridge.export("other.uml", outputs=Outputs(xmi="m.uml"), **more),
    "steps": lambda **more: uml_bridge.find_steps("steps.txt", outputs=Outputs(xmi="m.uml"), **more),
    "modelio": lambda **more: convert("spec.txt", {"flavour": "modelio"}, **more),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_every_command_asks_before_it_replaces_an_edited_model_and_only_then(writer):
    convert(written("spec.txt", SPEC), {"xmi": "other.uml"})
    written("steps.txt", "The clerk checks the claim.\nThen the manager approves the claim.\n")
    WRITERS[writer]()
    convert(written("spec.txt", SPEC + MORE), {"xmi": "other.uml"})
    written("steps.txt", "The clerk checks the claim.\nThen the manager pays the claim.\n")
    WRITERS[writer](overwrite=True)
    replace_in("m.uml", ' name="', ' name="My')
    with pytest.raises(BridgeError, match="you renamed" if writer == "steps" else "may hold edits"):
        WRITERS[writer](overwrite=True)
    WRITERS[writer](overwrite=True, confirm=True)
    assert 'name="My' not in Path("m.uml").read_text()


@pytest.fixture
def merged():
    convert(written("spec.txt", SPEC))
    by_hand(lambda user: (user.set("Customer", name="Buyer"), user.drag("Buyer")))
    convert(written("spec.txt", SPEC + MORE))


def test_restore_undoes_and_redoes_a_merge_unasked(merged):
    for has_phone in (False, True):
        uml_bridge.restore("m.uml")
        assert ("phoneNumber" in Path("m.uml").read_text()) == has_phone


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (lambda user: user.set("Order", name="Sale"), "  you renamed class Order to Sale\nNothing"),
        (lambda user: user.drag("Buyer"), "m.notation has changed since"),
    ],
)
def test_restore_says_what_was_edited_since_and_refuses_without_yes(merged, edit, line, run):
    by_hand(edit)
    before, refused = snapshot(), run("restore", "m.uml")
    assert (refused.returncode, line in refused.stderr, "Buyer" in refused.stderr) == (2, True, False)
    assert snapshot() == before
    assert run("restore", "m.uml", "--yes").stdout == "Restored m.uml\nRestored m.notation\n"


def test_an_earlier_backup_asks_about_the_edits_made_between_two_merges(merged):
    by_hand(lambda user: user.set("Order", name="Sale"))
    convert(written("spec.txt", SPEC + MORE + "An order has a total.\n"))
    with pytest.raises(BridgeError, match="you renamed class Order to Sale"):
        uml_bridge.restore("m.uml", backup=1)


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_a_colleague_with_other_fonts_renews_a_committed_picture_and_keeps_the_model(kind, monkeypatch):
    picture, draw = Path(f"m.{kind}"), png.png
    convert(written("spec.txt", SPEC), {kind: picture})
    before = picture.read_bytes()
    shutil.rmtree(".uml-bridge")
    replace_in("m.uml", 'name="Customer"', 'name="Buyer"')
    monkeypatch.setattr(png, "png", lambda svg: draw(svg.replace('font-family="', 'font-family="DejaVu Serif, ')))
    convert(written("spec.txt", SPEC + MORE), {kind: picture})
    assert (picture.read_bytes() != before, "Buyer" in Path("m.uml").read_text()) == (True, True)


@pytest.mark.parametrize(("kind", "old", "new"), [("svg", b">Order<", b">Sale<"), ("png", b"IDAT", b"IDAT!")])
def test_an_edited_picture_needs_consent_which_does_not_cost_the_model(kind, old, new):
    picture = Path(f"m.{kind}")
    convert(written("spec.txt", SPEC), {kind: picture})
    picture.write_bytes(picture.read_bytes().replace(old, new))
    replace_in("m.uml", 'name="Customer"', 'name="Buyer"')
    with pytest.raises(BridgeError, match=r"may discard edits.*--yes"):
        convert("spec.txt", {kind: picture})
    assert convert("spec.txt", {kind: picture}, confirm=True).written == [picture]


@pytest.mark.parametrize(("kind", "name"), [("svg", "x.png"), ("png", "x.SVG"), ("xmi", "x.ecore"), ("json", "x.uml")])
def test_an_output_that_is_named_as_another_format_is_refused(kind, name):
    with pytest.raises(BridgeError, match=f"{name} is named as another format than --{kind}"):
        convert(written("spec.txt", SPEC), {kind: name})
    assert list(snapshot()) == [Path("spec.txt")]


def test_a_model_with_the_stem_of_its_text_is_warned_of_once_and_never_chosen():
    assert "deletes it with the model" in convert(written("m.txt", SPEC)).warnings[-1]
    assert convert("m.txt").warnings == []
    batch = uml_bridge.convert_each(["m.txt", written("n.txt", SPEC + MORE)], outputs=Outputs(xmi="."))
    assert [files[:1] for files in batch.written.values()] == [[], [Path("n-model.uml")]]


@pytest.mark.parametrize("command", [uml_bridge.convert, uml_bridge.export])
def test_overwrite_asks_before_it_replaces_an_edited_drawio_diagram(command):
    source = Path("spec.txt" if command is uml_bridge.convert else "spec.puml")
    line = "Each customer has a {}.\n" if command is uml_bridge.convert else "@startuml\nCustomer : {}\n@enduml\n"
    drawing = Path("m.drawio")

    def run(attribute, **options):
        source.write_text(line.format(attribute))
        command(source, outputs=Outputs(drawio=drawing), overwrite=True, **options)

    run("name")
    run("surname")
    drawing.write_text(drawing.read_text().replace("surname", "alias"))
    with pytest.raises(BridgeError, match="may hold edits"):
        run("title")
    assert "alias" in drawing.read_text()
    run("title", confirm=True)
    assert "alias" not in drawing.read_text()
