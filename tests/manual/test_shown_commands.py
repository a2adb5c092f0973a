"""Follows each page from top to bottom, in a scratch copy of the examples."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from manual.interface import parse
from manual.pages import PAGES, ROOT, Command, code_of, commands_in, commands_of
from uml_bridge.decisions.file import read_decisions
from uml_bridge.matching.rulebook import load_rulebook

# A command is run if it is one of these programs...
RUN = ("uml-bridge", "cp", "cd", "cat", "mkdir")
# ...unless it matches one of these. Whatever is not run is still parsed.
NOT_RUN = {
    "trains": r"^uml-bridge (train|sweep) | --folds ",
    "serves until Ctrl-C": r"^uml-bridge review ",
    "needs what training wrote": r" --model ",
    "reads a whole corpus, or data from outside the project": r" bridge/|\.\./shared",
    "has a placeholder": r" \[?[A-Z_]+\b| \[-",
}
# These name nothing of ours, so there is nothing to parse them against.
OTHER_TOOLS = r"micromamba create |python3? -m (venv|nltk\.downloader) "
# What a page calls a file of the user's own, and the example that plays it.
STAND_INS = {
    "spec.docx": "workshop/hire.docx",
    "spec.txt": "shop/spec.txt",
    "specs/shop.txt": "shop/spec.txt",
    "models/shop.uml": "shop/shop.uml",
    "ours/fixtures.txt": "chartering/01-fixtures.txt",
}


def is_run(command):
    return command.words[0] in RUN and not any(re.search(pattern, command.line) for pattern in NOT_RUN.values())


class Reader:
    """Someone at a terminal in a new clone."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "examples", folder / "examples")
        for name, example in STAND_INS.items():
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copy(ROOT / "examples" / example, folder / name)

    def follow(self, language, code):
        if language == "python":
            self.enter(Command(shlex.join(["python", "-c", code])))
        elif name := re.match(r"# (\S+\.yaml)\n", code):
            (self.folder / name[1]).write_text(code, encoding="utf-8")
        else:
            for command in filter(is_run, commands_in(code)):
                self.enter(command)

    def enter(self, command):
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        done = subprocess.run(
            command.line,
            shell=True,
            cwd=self.folder,
            env={**os.environ, "PATH": path, "COLUMNS": "120", "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
        story = f"$ {command.line}\n{done.stdout}"
        assert done.returncode == command.status, story
        assert command.shown is None or command.prints(done.stdout), story
        if command.words[0] == "cd":
            self.folder /= command.words[1]


def has_something_to_run(page):
    return any(map(is_run, commands_of(page))) or any(language == "python" for language, _ in code_of(page))


@pytest.mark.parametrize("page", list(filter(has_something_to_run, PAGES)))
def test_a_page_s_commands_do_what_it_shows(page, tmp_path):
    reader = Reader(tmp_path)
    for language, code in code_of(page):
        reader.follow(language, code)


def parsed_only():
    return {f"{page}: {one.line}": one for page in PAGES for one in commands_of(page) if not is_run(one)}


@pytest.mark.parametrize("command", parsed_only().values(), ids=parsed_only())
def test_a_command_that_is_not_run_names_only_what_exists(command):
    assert not command.shown, "output that no test checks"
    program, arguments = Path(command.words[0]).name, command.words[1:]
    if program == "uml-bridge":
        parse(filled_in(arguments))
    elif program == "make":
        assert arguments[0] in re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    elif program == "pip":
        extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
        assert {name for names in re.findall(r"\.\[(.*?)\]", command.line) for name in names.split(",")} <= set(extras)
    elif program.startswith("python") and arguments[0].endswith(".py"):
        source = (ROOT / arguments[0]).read_text(encoding="utf-8")
        assert [name for name in re.findall(r"(?<= )--[a-z-]+", command.line) if f'"{name}"' not in source] == []
    elif program == "score.py":
        parse(arguments[arguments.index("--run") + 1].split()[1:])
    else:
        assert re.match(OTHER_TOOLS, command.line), "a command that no test checks"


def filled_in(arguments):
    """With every optional part, and with 2, which fits any type, for each placeholder."""
    words = (word.strip("[]") for word in arguments if word not in ("|", "..."))
    return [re.sub(r"^[A-Z_]+\b.*", "2", word) for word in words]


@pytest.mark.parametrize("page", [page for page in PAGES if "yaml" in dict(code_of(page))])
def test_shown_yaml_loads_as_rules_or_as_decisions(page, tmp_path):
    file = tmp_path / "shown.yaml"
    for code in (code for language, code in code_of(page) if language == "yaml"):
        file.write_text(code, encoding="utf-8")
        if re.search(r"^(words|tables|rules|operators):", code, re.MULTILINE):
            load_rulebook([file])
        else:
            read_decisions(file)


@pytest.mark.parametrize(
    ("shown", "output", "is_right"),
    [
        (["a", "b"], "a\nb\n", True),
        (["a"], "a\nb\n", False),
        (["a", "...", "d"], "a\nb\nc\nd\n", True),
        (["a", "...", "d"], "a\nd\n", True),
        (["b", "...", "a"], "a\nb\n", False),
        (["a [...] c"], "a [0..*] c\n", True),
        (["a ... c"], "a \n c\n", False),
        ([], "a\n", False),
    ],
)
def test_shown_output_must_match_apart_from_its_dots(shown, output, is_right):
    assert Command("cat", shown=shown).prints(output) is is_right


@pytest.mark.parametrize(
    "line", ["trian a --out b", "train a --out b --epoch 2", "train a", "train a --out b --epochs many", "rules lint"]
)
def test_parsing_refuses_what_the_command_line_would(line):
    with pytest.raises(Exception, match=r"trian|No such option|Missing|not a valid|rules"):
        parse(line.split())
