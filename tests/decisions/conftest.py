import pytest

from labelled import extraction_of, lines_of, shipped_rulebook
from uml_bridge.commands.rule_examples import model_lines
from uml_bridge.decisions.applying import Decider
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
    return lambda markup, text: Decider(extraction_of(markup), shipped_rulebook()).apply(read(text))


@pytest.fixture
def changes(decide):
    """The lines that the model loses and gains."""

    def compare(markup, text):
        decided = decide(markup, text)
        assert not decided.unapplied
        before, after = set(lines_of(markup)), set(model_lines(decided.model))
        return before - after, after - before

    return compare
