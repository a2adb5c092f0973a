import pytest

from labelled import extraction_of, shipped_rulebook
from uml_bridge.decisions.applying import apply_decisions
from uml_bridge.decisions.file import read_decisions


@pytest.fixture
def path(tmp_path):
    return tmp_path / "decisions.yaml"


@pytest.fixture
def read(path):
    def read_text(text):
        path.write_text(text, encoding="utf-8")
        return read_decisions(path)

    return read_text


@pytest.fixture
def decide(read):
    """The extraction of a text in the corpus markup, under the decisions in a YAML text."""
    return lambda markup, text: apply_decisions(extraction_of(markup), shipped_rulebook(), read(text))
