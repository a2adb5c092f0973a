import csv
import io

import pytest
import typer
from typer.testing import CliRunner

from handmade import class_of, model_of, named, shop, uml_text
from uml_bridge.cli.diff import diff
from uml_bridge.errors import InputError, OutputError
from uml_bridge.xmi.modelio import modelio_file, real_id
from uml_bridge.xmi.writing import uml_file

app = typer.Typer()
app.command()(diff)


def command(*arguments):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False)


def rows(text):
    return {row["student"]: row for row in csv.DictReader(io.StringIO(text))}


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    """A reference, and a folder with a faultless model, a flawed one and a broken file."""
    monkeypatch.chdir(tmp_path)
    flawed = shop()
    named(flawed, "Customer").name = "Client"
    named(flawed, "Order").name = "Odrer"
    named(flawed, "places").memberEnd[0].lower = 1
    named(flawed, "Person").ownedAttribute.clear()
    flawed.packagedElement.append(class_of("Shop", id="shop"))
    (tmp_path / "class/Zoë Berg").mkdir(parents=True)
    (tmp_path / "reference.uml").write_bytes(uml_file(shop()))
    (tmp_path / "class/ada.uml").write_bytes(uml_file(shop()))
    (tmp_path / "class/ada.notation").write_text("<notation/>")
    (tmp_path / "class/Zoë Berg/model.uml").write_bytes(uml_file(flawed))
    (tmp_path / "class/bo.uml").write_text("<uml:Model")
    (tmp_path / "synonyms.txt").write_text("# accepted\ncustomer, client\n")
    return tmp_path


def test_the_same_model_exits_with_0_and_a_changed_one_with_1():
    same, changed = command("reference.uml", "class/ada.uml"), command("reference.uml", "class/Zoë Berg/model.uml")
    assert (same.exit_code, same.stdout) == (0, "The class models mean the same.\n")
    assert changed.exit_code == 1
    assert {"- class Order", "+ class Odrer"} <= set(changed.stdout.splitlines())


def test_a_model_means_the_same_in_the_files_of_papyrus_and_modelio(course):
    (course / "shop.xmi").write_bytes(modelio_file(shop()))
    assert command("reference.uml", "shop.xmi").stdout == "The class models mean the same.\n"


@pytest.mark.parametrize(("signature", "status"), [("Objing", 0), ("another tool", 1)])
def test_modelios_export_of_a_model_means_the_same_though_it_has_its_own_types(course, signature, status):
    model = shop()
    exported = modelio_file(model).decode().replace(real_id(model.id), "_new").replace('name="Date"', 'name="date"')
    signed = exported.replace("<packagedElement", f'<eAnnotations source="{signature}"/><packagedElement', 1)
    (course / "export.xmi").write_text(signed)
    assert command("reference.uml", "export.xmi").exit_code == status


def test_what_is_not_compared_is_said(course):
    (course / "empty.uml").write_text(uml_text(""))
    (course / "flow.uml").write_text(uml_text('<packagedElement xmi:type="uml:Actor" xmi:id="a" name="Clerk"/>'))
    assert command("empty.uml", "flow.uml").stderr == "Not compared: Actor (1): Clerk (in flow.uml)\n"


def test_a_folder_is_marked_as_csv_and_a_broken_file_stops_nobody():
    result = command("reference.uml", "class", "--synonyms", "synonyms.txt")
    table = rows(result.stdout)
    assert (result.exit_code, list(table)) == (0, ["Zoë Berg", "ada", "bo"])
    assert table["ada"]["score"] == "100"
    expected = {"score": "93", "class": "93", "attribute": "91", "association": "88", "multiplicity": "88"}
    assert {column: table["Zoë Berg"][column] for column in expected} == expected
    assert (table["bo"]["score"], table["bo"]["problem"][:6]) == ("", "bo.uml")
    assert "bo is not marked" in result.stderr


def test_each_student_gets_feedback(course):
    command("reference.uml", "class", "--synonyms", "synonyms.txt", "--csv", "marks.csv", "--feedback", "out/texts")
    assert rows((course / "marks.csv").read_text("utf-8-sig"))["Zoë Berg"]["attribute_missing"] == "1"
    assert (course / "out/texts/bo.txt").read_text().startswith("bo: not marked")
    assert (course / "out/texts/Zoë Berg.txt").read_text("utf-8").split("\n\n")[1:] == [
        "Missing from your model\n  attribute Person.name: String",
        "Different from the reference\n  association Client places Odrer: multiplicity at Order: 1..*, expected 0..*",
        "Not in the reference (this may be a valid choice of yours)\n  class Shop",
        "Accepted under another name\n  class Client for Customer\n  class Odrer for Order\n",
    ]


def test_one_model_is_marked_on_the_terminal():
    assert command("reference.uml", "class/ada.uml", "--mark").stdout.startswith("ada: 100%\n  class: 100% (7 right)\n")


def test_nobody_goes_missing_and_no_name_is_a_formula(course):
    folder = course / "class"
    for name in ("cy", "__MACOSX", ".git"):
        (folder / name).mkdir()
    (folder / "di.zip").write_bytes(b"PK")
    for name in ("=1+1.uml", "ADA.xmi", "._ada.uml", "solution.uml"):
        (folder / name).write_bytes(uml_file(shop()))
    table = rows(command("class/solution.uml", "class").stdout)
    assert list(table) == ["'=1+1", "ADA.xmi", "Zoë Berg", "ada.uml", "bo", "cy", "di"]
    assert "no model" in table["cy"]["problem"]
    assert "Unpack" in table["di"]["problem"]


def test_an_empty_model_scores_nothing(course):
    (course / "class/ada.uml").write_bytes(uml_file(model_of()))
    assert rows(command("reference.uml", "class").stdout)["ada"]["score"] == "0"


@pytest.mark.parametrize(
    "content", [b'\xef\xbb\xbfsep=;\r\n"Customer";"Client";\r\n;;\r\n', "customer\tclient".encode("utf-16")]
)
def test_synonyms_may_come_from_a_spreadsheet(course, content):
    (course / "synonyms.txt").write_bytes(content)
    assert rows(command("reference.uml", "class", "--synonyms", "synonyms.txt").stdout)["Zoë Berg"]["score"] == "93"


@pytest.mark.parametrize(
    ("content", "cause"), [("customer client\n", "txt:1: 'customer client' stands alone"), ("", "lists no synonyms")]
)
def test_a_list_that_would_pair_nothing_is_refused(course, content, cause):
    (course / "synonyms.txt").write_text(content)
    with pytest.raises(InputError, match=cause):
        command("reference.uml", "class", "--synonyms", "synonyms.txt")


def test_results_replace_files_only_when_asked_and_inputs_never(course):
    (course / "marks.csv").write_text("mine")
    with pytest.raises(OutputError, match="already exists"):
        command("reference.uml", "class", "--csv", "marks.csv", "--feedback", "texts")
    assert (course / "marks.csv").read_text() == "mine"
    assert not (course / "texts").exists()
    with pytest.raises(OutputError, match="is an input"):
        command("reference.uml", "class", "--csv", "class/ada.uml", "--overwrite")
    command("reference.uml", "class", "--csv", "marks.csv", "--overwrite")
    assert "ada" in rows((course / "marks.csv").read_text("utf-8-sig"))


def test_options_of_marking_are_not_ignored_in_a_comparison():
    result = command("reference.uml", "class/ada.uml", "--csv", "marks.csv")
    assert result.exit_code == 2
    assert "are for marking" in result.stderr


def test_a_folder_without_models_is_refused(course):
    (course / "empty").mkdir()
    with pytest.raises(InputError, match="holds no model to mark"):
        command("reference.uml", "empty")


def test_one_model_s_scores_can_go_to_standard_output():
    assert list(rows(command("reference.uml", "class/ada.uml", "--mark", "--csv", "-").stdout)) == ["ada"]
