import subprocess
import sys
from pathlib import Path

import pytest

TEXT = "Each customer has a name and an email address. A customer places one or more orders. An order has a date.\n"


@pytest.fixture
def spec(tmp_path):
    (tmp_path / "spec.txt").write_text(TEXT)
    return tmp_path / "spec.txt"


def test_the_same_text_gives_the_same_bytes_whatever_the_hash_seed(run, spec, tmp_path, monkeypatch):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        (tmp_path / seed).mkdir()
        assert run("convert", spec, "--xmi", f"{seed}/out.uml").returncode == 0
    first, second = ({file.name: file.read_bytes() for file in (tmp_path / seed).glob("out.*")} for seed in "12")
    assert first == second
    assert all(
        f'name="{name}"'.encode() in first["out.uml"] for name in ("Customer", "Order", "emailAddress", "places")
    )


def test_a_conversion_imports_no_training_library_and_opens_no_socket(spec, tmp_path):
    program = """
import sys
sockets = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and sockets.append(event))
import uml_bridge
uml_bridge.convert(["spec.txt"], outputs=uml_bridge.Outputs(xmi="out.uml"))
print(sockets, {"torch", "transformers", "sklearn"} & sys.modules.keys())
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == "[] set()\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "is empty"),
        (b" \n\n", "is empty"),
        (b"\x7fELF\x02\x01\x01\x00" + bytes(range(256)) * 8, "not a text file"),
        (b"Jeder Kunde hat einen Namen und kann mehrere Zimmer buchen.", "English"),
        (b"Thank you very much, and see you soon.", "nothing to model"),
    ],
)
def test_bad_input_gives_one_message_and_writes_nothing(run, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "spec.txt").write_bytes(content)
    done = run("convert", "spec.txt", "--xmi", "out.uml")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert {file.name for file in tmp_path.iterdir()} <= {"spec.txt"}


def test_one_short_sentence_is_enough(run):
    assert "2 classes" in run("convert", "-", stdin="A customer places many orders.").stdout


def test_an_unwritable_output_is_named(run, spec):
    done = run("convert", spec, "--xmi", "missing/out.uml")
    assert done.returncode == 2
    assert "Cannot write" in done.stderr


def test_explain_gives_the_sentence_mentions_and_rule(run, spec):
    said = run("explain", spec, "Order.date").stdout
    assert "spec.txt:1: An order has a date." in said
    assert "date (attribute" in said
    assert "rule: feature" in said


def test_explain_says_why_there_is_no_element(run, spec):
    assert "the text does not use these words" in run("explain", spec, "Invoice").stdout


def test_rules_are_listed_and_tested_with_a_users_own(run, tmp_path):
    (tmp_path / "ours.yaml").write_text(
        "disable: [part-of]\n"
        "rules:\n"
        "  - id: borrowing\n"
        "    match: $owner:class $verb:association $count:quantity? $target:class\n"
        "    emit: {association: {from: $owner, to: $target, name: $verb, to_count: $count}}\n"
        "    examples:\n"
        "      - text: A member may borrow up to five copies.\n"
        "        gives: Member -borrow-> [0..5] Copy\n"
        "      - text: A member cannot reserve a magazine.\n"
        "        gives: nothing\n"
    )
    listed = run("rules", "list", "--rules", "ours.yaml").stdout
    assert listed.startswith("borrowing")
    assert "part-of" not in listed
    tested = run("rules", "test", "--rules", "ours.yaml")
    assert (tested.returncode, tested.stdout.endswith("and 0 fail.\n")) == (0, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["--version", "restore --list m.uml"])
def test_a_full_standard_output_gives_one_message(monkeypatch, tmp_path, command):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    arguments = [sys.executable, "-m", "uml_bridge", *command.split()]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(arguments, cwd=tmp_path, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (2, "Error: [Errno 28] No space left on device\n")


def test_importing_the_conversion_leaves_the_metamodel_to_load_beside_the_encoder():
    code = "import sys, uml_bridge.commands.convert; print({'pyecore', 'ruamel.yaml'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
