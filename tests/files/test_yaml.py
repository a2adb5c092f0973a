import pytest
from ruamel.yaml import YAML

from uml_bridge.files.shipped import shipped
from uml_bridge.files.yaml import read_shipped

OURS = [*sorted(shipped("rules").rglob("*.yaml")), shipped("metamodel") / "grammar.yaml"]


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.name)
def test_a_shipped_file_reads_as_a_users_copy_of_it_would(path):
    """The strict parser also refuses a duplicate key."""
    assert read_shipped(path) == YAML(typ="safe", pure=True).load(path.read_text(encoding="utf-8"))
