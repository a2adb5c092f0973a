"""Through the trained tagger, with very plain texts."""

import json
import sys

import pytest
import typer
from typer.testing import CliRunner

from uml_bridge.cli.steps import steps
from uml_bridge.errors import BridgeError, InputError, OutputError

TEA = "Tea is a very old drink.\n\n1. Boil the water.\n2. If the pot is cold, warm the pot.\n3. Add the leaves.\n"


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tea.txt").write_text(TEA)
    app = typer.Typer()
    app.command()(steps)
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_with_no_output_the_tree_is_printed(command):
    assert command("tea.txt").stdout.splitlines() == [
        "tea.txt",
        "├── 1. Boil water  tea.txt:3 (1)",
        "├── one of",
        "│   ├── [the pot is cold]",
        "│   │   └── 2. Warm pot  tea.txt:4 (2)",
        "│   └── [else]",
        "└── 3. Add leaves  tea.txt:5 (3)",
        "3 steps from 3 of 4 sentences.",
    ]


def test_next_prints_what_can_follow(command):
    assert command("tea.txt", "--next", "boil").stdout.splitlines() == [
        "After 1. Boil water:",
        "  2. Warm pot  [the pot is cold]",
        "  3. Add leaves  [else]",
    ]


def test_a_piped_output_is_alone_on_standard_output(command):
    data = json.loads(command("tea.txt", "--json", "-").stdout)
    assert [step["name"] for step in data["steps"]] == ["Boil water", "Warm pot", "Add leaves"]


@pytest.mark.parametrize("name", ["tea.uml", "tea.notation", "tea.di", "tea.svg"])
def test_a_file_that_exists_is_replaced_only_with_overwrite(command, tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(BridgeError, match="not valid XML" if name == "tea.uml" else "already exists"):
        command("tea.txt", "--xmi", "tea.uml", "--svg", "tea.svg")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"tea.txt": TEA, name: "mine"}
    command("tea.txt", "--xmi", "tea.uml", "--svg", "tea.svg", "--overwrite")
    assert (tmp_path / name).read_text().startswith("<")


@pytest.mark.parametrize("text", ["tea.txt", "."])
def test_the_input_is_never_replaced(command, tmp_path, text):
    with pytest.raises(OutputError, match="is an input"):
        command(text, "--json", "tea.txt", "--overwrite")
    assert (tmp_path / "tea.txt").read_text() == TEA


@pytest.mark.parametrize(("text", "message"), [("", "is empty"), ("The sky is blue. Tea is old.", "has no steps")])
def test_a_text_without_steps_writes_nothing(command, tmp_path, text, message):
    (tmp_path / "tea.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        command("tea.txt", "--xmi", "tea.uml")
    assert not (tmp_path / "tea.uml").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes in a name")
def test_the_name_of_a_document_need_not_be_utf_8(command, tmp_path):
    (tmp_path / "th\udce9.txt").write_text(TEA)
    command("th\udce9.txt", "--json", "tea.json", "--svg", "tea.svg", "--xmi", "tea.uml")
    assert len(json.loads((tmp_path / "tea.json").read_bytes())["steps"]) == 3
