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

# A command is run if it is one of these programs...
RUN = ("uml-bridge", "cp", "cd", "cat", "mkdir")
# ...unless it matches one of these. Whatever is not run is still parsed.
NOT_RUN = {
    "trains": r"^uml-bridge (train|sweep) | --folds ",
    "needs what training wrote": r" --model ",
    "reads a whole corpus, or data from outside the project": r" bridge/|\.\./shared",
    "has a placeholder": r" \[?[A-Z]+\b| \[-",
}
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
        assert [name for name in re.findall(r"--[a-z-]+", command.line) if f'"{name}"' not in source] == []
    for inner in (word for word in arguments if word.startswith("uml-bridge ")):
        parse(inner.split()[1:])


def filled_in(arguments):
    """With every optional part, and with 2, which fits any type, for each placeholder."""
    words = (word.strip("[]") for word in arguments if word not in ("|", "..."))
    return [re.sub(r"^[A-Z]+\b.*", "2", word) for word in words]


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
