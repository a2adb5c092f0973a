import json

import pytest

from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.errors import InputError
from uml_bridge.evaluating.references import with_references

LABELLED = "Each [customer|C] has a [name|A Customer] and an [address|A Customer].\n"
MODEL = """<ecore:EPackage xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" name="m"
  xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore">{}</ecore:EPackage>"""


def write_model(path, *classes):
    path.parent.mkdir(exist_ok=True)
    path.write_text(MODEL.format("".join(f'<eClassifiers xsi:type="ecore:EClass" name="{name}"/>' for name in classes)))


def test_a_corpus_is_scored_on_its_validation_texts(run, tmp_path):
    (tmp_path / "seen.txt").write_text(LABELLED * 3)
    (tmp_path / "unseen.txt").write_text(LABELLED)
    (tmp_path / "validation.txt").write_text("unseen.txt\n")
    lines = [line.split() for line in run("evaluate", ".").stdout.splitlines()]
    assert lines[0] == ["1", "text"]
    assert ["B-attribute", "100.0", "100.0", "100.0", "2"] in lines
    assert ["class", "100.0", "100.0", "100.0", "1"] in lines


def test_specifications_and_models_are_scored_against_the_references_of_their_name(run, tmp_path):
    (tmp_path / "shop.txt").write_text(parse_labelled(LABELLED, "").text)
    write_model(tmp_path / "port.ecore", "Ferries", "Gull")
    write_model(tmp_path / "right" / "shop.ecore", "Customer")
    write_model(tmp_path / "right" / "port.ecore", "Ferry", "Quay", "Tug")
    result = json.loads(run("evaluate", "shop.txt", "port.ecore", "--reference", "right", "--json").stdout)
    assert result["models"]["rows"]["class"] == pytest.approx(
        {"precision": 2 / 3, "recall": 2 / 4, "f1": 4 / 7, "support": 4}
    )


def test_a_specification_without_its_reference_is_not_passed_over(tmp_path):
    write_model(tmp_path / "right" / "shops.ecore", "Customer")
    with pytest.raises(InputError, match=r"has no model named 'shop'.*Did you mean 'shops'"):
        with_references([tmp_path / "shop.txt"], tmp_path / "right")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["plain.txt"], "plain.txt has no labels."), (["plain.txt", "--epochs", "2"], "Add --folds.")],
)
def test_what_cannot_be_scored_is_refused(run, tmp_path, arguments, message):
    (tmp_path / "plain.txt").write_text("A ferry has a name.")
    result = run("evaluate", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
