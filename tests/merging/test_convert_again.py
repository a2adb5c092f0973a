"""`convert` into a model that exists, through the real tagger."""

import io
import json
import shutil
import sys
from functools import cache, partial
from pathlib import Path

import pytest

import uml_bridge
from uml_bridge import BridgeError, Outputs
from uml_bridge.commands import extract
from uml_bridge.tagging.tagger import Tagger

SPEC = "Each customer has a name and an email address.\nA customer places one or more orders.\nAn order has a date.\n"
PRODUCTS = "Each product has a title and a price.\nAn order contains one or more products.\n"
SCHOOL = "Each student has a name and a number.\nA student attends one or more courses.\nA course has a title.\n"
MORE = "A customer has a phone number.\n"

tagger = cache(Tagger)
convert = partial(uml_bridge.convert, outputs=Outputs(xmi="m.uml"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(extract, "Tagger", tagger)
    convert(written("spec.txt", SPEC))
    return tmp_path


def written(name, text):
    Path(name).write_text(text)
    return name


def snapshot():
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in Path().rglob("*") if path.is_file()}


def edits(result):
    return [str(change) for change in result.changes]


def model_has(name):
    return f'name="{name}"' in Path("m.uml").read_text()


def rename_by_hand(old, new):
    Path("m.uml").write_text(Path("m.uml").read_text().replace(f'name="{old}"', f'name="{new}"'))


def test_a_run_that_changes_nothing_writes_nothing():
    outputs = Outputs(xmi="all.uml", svg="a.svg", ecore="a.ecore", json="a.json", plantuml="a.puml", report="a.html")
    convert("spec.txt", outputs=outputs)
    before = snapshot()
    assert convert("spec.txt", outputs=outputs).written == []
    assert snapshot() == before


def test_preview_check_merge_and_restore_from_the_command_line(run):
    rename_by_hand("Customer", "Buyer")
    written("spec-b.txt", SPEC + MORE)
    before, command = snapshot(), ["convert", "spec-b.txt", "--xmi", "m.uml"]
    checked = run(*command, "--check")
    assert (checked.returncode, snapshot()) == (1, before)
    assert "add attribute Buyer.phoneNumber" in checked.stdout
    assert "spec-b.txt:4: A customer has a phone number." in checked.stdout
    assert run(*command).stdout.splitlines()[-3:] == ["1 added.", "Wrote m.uml", "Wrote m.notation"]
    assert run(*command, "--check").returncode == 0
    assert run("sources", "m.uml").stdout.count(" elements from 4 sentences\n    read from spec-b.txt") == 1
    assert run("restore", "m.uml").stdout == "Restored m.uml\nRestored m.notation\n"
    assert all(path.read_bytes() == content for path, (content, _) in before.items())
    refused = run("retire", "m.uml", "spec")
    assert (refused.returncode, "--yes" in refused.stderr, model_has("Order")) == (2, True, True)
    assert (run("retire", "m.uml", "spec", "--yes").returncode, model_has("Buyer")) == (0, True)


def test_a_moved_trace_alone_is_no_difference():
    result = convert(written("spec.txt", "\n\n" + SPEC.replace("An order has", "Every order has")), dry_run=True)
    assert (result.differs, result.sources) == (False, ["spec"])


def test_pasted_text_is_recognised(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO((SPEC + MORE).encode())))
    result = convert("-")
    assert (result.sources, edits(result)) == (["spec"], ["add attribute Customer.phoneNumber"])


def test_an_unrecognised_text_only_adds_and_says_so():
    result = convert(written("spec.txt", SCHOOL))
    assert ({change.action for change in result.changes}, result.sources) == ({"add"}, ["spec-2"])
    assert "only adds" in result.notes[0]


def test_a_large_removal_needs_confirming():
    written("other.txt", SCHOOL)
    before = snapshot()
    assert convert("other.txt", source="spec", dry_run=True).needs_confirmation
    for confirm in (False, lambda question, changes: False):
        with pytest.raises(BridgeError, match=r"would remove (\d+) of the \1 elements"):
            convert("other.txt", source="spec", confirm=confirm)
    assert snapshot() == before
    convert("other.txt", source="spec", confirm=True)
    assert not model_has("Customer")


def test_documents_of_two_sources_are_merged_apart():
    convert(written("school.txt", SCHOOL))
    result = convert(["school.txt", written("spec.txt", SPEC + MORE)])
    assert (result.sources, edits(result)) == (["school", "spec"], ["add attribute Customer.phoneNumber"])


def test_a_colleague_gets_the_remembered_options(folder, monkeypatch):
    Path("ours").mkdir()
    monkeypatch.chdir("ours")
    written("spec.md", f"# Sales\n\n{SPEC}\n# School\n\n{SCHOOL}")
    convert("spec.md", decisions=written("d.yaml", "rename: {Order: Purchase}\n"), sections=["Sales"], into="Domain")
    shutil.move(folder / "ours", folder / "theirs")
    monkeypatch.chdir(folder)
    again = partial(convert, "theirs/spec.md", outputs=Outputs(xmi="theirs/m.uml"))
    assert (again().changes, again().written) == ([], [])
    assert uml_bridge.sources("theirs/m.uml")[0].options == {
        "decisions": ["d.yaml"],
        "section": ["Sales"],
        "into": ["spec::Domain"],
    }
    assert {change.action for change in again(sections=["School"], dry_run=True).changes} == {"add"}
    Path("theirs/d.yaml").unlink()
    with pytest.raises(BridgeError, match="--forget decisions"):
        again()
    assert "rename class Purchase to Order" in edits(again(forget=["decisions"]))


def test_a_remembered_column_is_used_to_recognise_a_list():
    rows = "".join(
        f"R-{at},{line},{other}\n"
        for at, (line, other) in enumerate(zip(SCHOOL.splitlines(), SPEC.splitlines(), strict=True))
    )
    convert(written("list.csv", f"id,wish,text\n{rows}"), outputs=Outputs(xmi="l.uml"), text_column="wish")
    longer = written("list-b.csv", f"id,wish,text\n{rows}R-9,A course has a price.,None.\n")
    (change,) = convert(longer, outputs=Outputs(xmi="l.uml")).changes
    assert (change.label, change.requirement) == ("Course.price", "R-9")


@pytest.mark.parametrize("changed", ["spec.txt", "m.uml", "m.notation"])
def test_a_token_refuses_once_a_file_has_changed(changed):
    token = convert(written("spec.txt", SPEC + MORE), dry_run=True).token
    content = Path(changed).read_bytes()
    Path(changed).write_bytes(content + b"\n")
    with pytest.raises(BridgeError, match="changed since the preview"):
        convert("spec.txt", expect=token)
    Path(changed).write_bytes(content)
    assert convert("spec.txt", expect=token).written == [Path("m.uml"), Path("m.notation")]


@pytest.mark.parametrize("model", ["m.uml", "new.uml"])
def test_a_declined_addition_goes_into_the_decisions_file(model):
    again = partial(convert, written("spec.txt", SPEC + MORE + PRODUCTS), outputs=Outputs(xmi=model))
    preview = again(dry_run=True)
    (product,) = (change for change in preview.changes if change.label == "Product")
    result = again(expect=preview.token, decline=[product.id])
    assert "add attribute Customer.phoneNumber" in edits(result)
    assert 'name="Product"' not in Path(model).read_text()
    assert "- Product" in Path(model).with_suffix(".decisions.yaml").read_text()
    assert again().written == []


def test_a_model_that_is_saved_during_the_run_is_not_written_over():
    with pytest.raises(BridgeError, match="changed since it was read"):
        convert(written("spec.txt", SPEC + MORE), progress=lambda *_: rename_by_hand("Customer", "Buyer"))
    assert (model_has("Buyer"), model_has("phoneNumber")) == (True, False)


def test_the_other_outputs_show_the_merged_model():
    rename_by_hand("Customer", "Buyer")
    convert(written("spec.txt", SPEC + MORE), outputs=Outputs(xmi="m.uml", plantuml="m.puml", json="m.json"))
    assert all(word in Path("m.puml").read_text() for word in ("Buyer", "phoneNumber"))
    assert '"line": 4' in json.dumps(json.loads(Path("m.json").read_text()))


def test_an_edited_ecore_is_not_replaced():
    outputs = Outputs(xmi="m.uml", ecore="m.ecore")
    convert("spec.txt", outputs=outputs)
    rename_by_hand("Order", "Purchase")
    assert Path("m.ecore") in convert(written("spec.txt", SPEC + MORE), outputs=outputs).written
    written("m.ecore", Path("m.ecore").read_text().replace("Customer", "Buyer"))
    written("spec.txt", SPEC)
    before = snapshot()
    with pytest.raises(BridgeError, match="may hold edits"):
        convert("spec.txt", outputs=outputs)
    assert snapshot() == before


def test_a_colleagues_unedited_ecore_is_replaced():
    uml_bridge.export("m.uml", outputs=Outputs(ecore="m.ecore"))
    convert(written("spec.txt", SPEC + MORE), outputs=Outputs(xmi="m.uml", ecore="m.ecore"))
    assert "phoneNumber" in Path("m.ecore").read_text()


def test_overwrite_replaces_the_model_and_keeps_a_backup():
    rename_by_hand("Customer", "Buyer")
    convert("spec.txt", overwrite=True, confirm=True)
    assert not model_has("Buyer")
    uml_bridge.restore("m.uml")
    assert model_has("Buyer")


@pytest.mark.parametrize("name", ["m.uml", "m.notation"])
@pytest.mark.parametrize(("damage", "cause"), [("<<<<<<< HEAD\n", "conflict marker"), ("<", "not valid XML")])
def test_a_damaged_file_is_refused_untouched(name, damage, cause):
    written(name, Path(name).read_text() + damage)
    written("spec.txt", SPEC + MORE)
    before = snapshot()
    with pytest.raises(BridgeError, match=cause):
        convert("spec.txt")
    assert snapshot() == before


@pytest.mark.parametrize("output", ["json", "report", "svg", "png"])
def test_a_merge_does_not_replace_someone_elses_file(output):
    written("mine", "My own work.")
    written("spec.txt", SPEC + MORE)
    before = snapshot()
    with pytest.raises(BridgeError, match=r"mine (already exists|is not as)"):
        convert("spec.txt", outputs=Outputs(xmi="m.uml", **{output: "mine"}))
    assert snapshot() == before


@pytest.mark.parametrize("output", ["json", "report", "svg", "png"])
def test_a_merge_replaces_its_own_outputs_in_a_fresh_checkout(output):
    outputs = Outputs(xmi="m.uml", **{output: "ours"})
    convert("spec.txt", outputs=outputs)
    before = Path("ours").read_bytes()
    shutil.rmtree(".uml-bridge", ignore_errors=True)
    convert(written("spec.txt", SPEC + MORE), outputs=outputs)
    assert Path("ours").read_bytes() != before


def test_the_report_of_a_merge_says_that_it_does_not_show_the_model():
    convert("spec.txt", outputs=Outputs(xmi="m.uml", report="merged.html"))
    convert("spec.txt", outputs=Outputs(report="new.html"))
    pages = [Path(name).read_text(encoding="utf-8") for name in ("merged.html", "new.html")]
    assert ["Edits made in the model file" in page for page in pages] == [True, False]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf_8_can_be_a_document_but_not_a_drawn_model():
    convert(written("sp\udce9c.txt", SPEC), outputs=Outputs(xmi="new.uml", json="new.json", report="new.html"))
    assert '"sp?c.txt"' in Path("new.json").read_text(encoding="utf-8")
    with pytest.raises(BridgeError, match="not valid UTF-8"):
        convert("spec.txt", outputs=Outputs(xmi="mod\udce8le.uml"))


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_merge_through_a_link_draws_on_the_real_diagram():
    Path("link.uml").symlink_to("m.uml")
    rows = Path("m.notation").read_text().count("uml:Property")
    convert(written("spec.txt", SPEC + MORE), outputs=Outputs(xmi="link.uml"))
    assert Path("m.notation").read_text().count("uml:Property") == rows + 1
