import json
import os
from pathlib import Path

import pytest
from lxml import etree

from awkward.tiny import TEXT, members, written
from uml_bridge import BridgeError, Outputs, convert, validate

FORBIDDEN = ["\x00", "\x01", "\x0b", "\x0c", "\x1b", "\ufffe", "\uffff"]  # in XML
OUTPUTS = Outputs(xmi="m.uml", ecore="m.ecore", svg="m.svg", json="m.json")


def converted_well(spec, **options):
    """Every file can be parsed, and a second run finds the model up to date."""
    model = convert(spec, outputs=OUTPUTS, **options).model
    for name in ("m.notation", "m.ecore", "m.svg"):
        etree.fromstring(Path(name).read_bytes())
    assert json.loads(Path("m.json").read_bytes())["format"] == "uml-bridge/model"
    assert validate("m.uml") == []
    assert convert(spec, outputs=OUTPUTS, **options).changes == []
    return members(model)


@pytest.mark.parametrize("character", FORBIDDEN, ids=ascii)
@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.txt", lambda character: TEXT.replace("a name", f"a{character} name")),
        ("a.html", lambda character: "<html><p>" + TEXT.replace("a name", f"a &#{ord(character)}; name")),
        ("a.csv", lambda character: f"ID,Text\nR{character}1,{TEXT}"),
    ],
)
def test_a_character_that_xml_forbids_changes_nothing(name, write, character):
    assert converted_well(written(name, write(character))) == {"Customer": ["name"], "Order": ["date"]}


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids them in names too")
def test_it_may_be_in_the_name_of_a_document_a_source_or_a_rule():
    rule = r'{id: "a\x01b", match: "$owner:class places", emit: {attribute: {owner: $owner, name: "next\x01step"}}}'
    found = converted_well(written("a\x01b.txt"), source="c\x02d", rules=[written("ours.yaml", f"rules: [{rule}]")])
    assert found["Customer"] == ["name", "nextStep"]


def test_it_is_refused_in_the_name_of_a_package():
    with pytest.raises(BridgeError, match="--into holds a character"):
        convert(written("spec.txt"), outputs=OUTPUTS, into="a\x01b")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
@pytest.mark.parametrize("name", ["loop", "x" * 300], ids=["a link to itself", "too long"])
def test_a_path_that_cannot_be_followed_is_named(name):
    Path("loop").symlink_to("loop")
    for specs, options in ((name, {}), ("spec.txt", {"rules": [name]}), ("spec.txt", {"outputs": Outputs(json=name)})):
        written("spec.txt")
        with pytest.raises(BridgeError, match=f"Cannot (read|write) {name}"):
            convert(specs, **options)


def test_a_preview_names_a_tagger_that_is_missing():
    with pytest.raises(BridgeError, match="nowhere is not a trained model"):
        convert(written("spec.txt"), outputs=OUTPUTS, model="nowhere", dry_run=True)
