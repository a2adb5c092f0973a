import json

from handmade import HOSTILE_NAMES, hostile, shop
from uml_bridge.formats.json_model import json_model


def by_name(entries):
    return {entry["name"]: entry for entry in entries}


def test_it_has_a_version_and_each_element_its_traces():
    content = json.loads(json_model(shop()))
    customer = by_name(content["classifiers"])["Customer"]
    assert (content["format"], content["version"], customer["confidence"]) == ("uml-bridge/model", 1, 0.75)
    assert customer["traces"][0] == {
        "sentence": "A customer places orders.",
        "rule": "owned-list",
        "confidence": 0.75,
        "source": "spec.txt",
        "requirement": "R|1",
        "line": 3,
        "page": None,
    }
    assert [(link["kind"], link["type"]["name"]) for link in customer["parents"]] == [
        ("Generalization", "Person"),
        ("InterfaceRealization", "Payer"),
    ]


def test_an_association_reads_from_source_to_target():
    content = json.loads(json_model(shop()))
    places = by_name(content["associations"])["places"]
    source, target = places["source"], places["target"]
    assert (source["name"], source["lower"], source["upper"], "isAssumed" in source["flags"]) == ("buyer", 1, 1, True)
    assert (target["lower"], target["upper"], "isAssumed" in target["flags"]) == (0, "*", False)
    assert target["type"]["id"] == by_name(content["classifiers"])["Order"]["id"]


def test_hostile_names_come_back_and_cannot_end_a_script():
    text = json_model(hostile())
    assert [package["name"] for package in json.loads(text)["packages"]] == HOSTILE_NAMES
    assert "</script" not in text
