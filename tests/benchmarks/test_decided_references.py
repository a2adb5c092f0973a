"""Decisions derived from a reference lead to it, and the benchmark sees what still differs."""

import json
from importlib import import_module
from pathlib import Path


def end(name, multiplicity, role=None):
    return {"class": name, "role": role, "multiplicity": multiplicity}


def link(*ends, kind="association"):
    return {"kind": kind, "name": None, "association_class": None, "ends": ends}


REFERENCE = {
    "classes": [
        {"name": "Ware", "abstract": True, "attributes": [{"name": "title", "type": "Motto"}]},
        {"name": "Pot", "abstract": False, "attributes": []},
        {"name": "Batch", "abstract": False, "attributes": [{"name": "size", "type": "int"}]},
    ],
    "generalizations": [{"child": "Pot", "parent": "Ware"}],
    "enumerations": [{"name": "Motto", "literals": ["plain", "bold"]}],
    "associations": [
        link(end("Batch", "1"), end("Pot", "2..9", "item"), kind="composition"),
        link(end("Batch", "1"), end("Pot", "1"), end("Ware", "1")),
    ],
}


def test_all_is_reached_but_a_link_of_three_classes(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "bridge/benchmarks")
    benchmark, spec, reference = import_module("decided_references"), tmp_path / "spec.txt", tmp_path / "reference.json"
    spec.write_text("A pot has a title and a weight. Each potter makes one or more pots.")
    reference.write_text(json.dumps(REFERENCE))
    _, left = benchmark.reach(spec, benchmark.read_reference(reference), tmp_path)
    assert left == {"links of more than two ends": 1}
