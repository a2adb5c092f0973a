"""Reads the manual: each page's code, and the commands in it with what they are shown to do."""

import re
import shlex
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
_PLACES = ("*.md", "docs/*.md", "examples/**/*.md", "bridge/*/README.md")
PAGES = sorted(path.relative_to(ROOT).as_posix() for place in _PLACES for path in ROOT.glob(place))

_PROGRAM = re.compile(r"(\S*/)?(uml-bridge|python3?|pip|pytest|make|micromamba|cp|cd|cat|mkdir|\S+\.py)( |$)")
_REMARK = re.compile(r"\s+#.*|\s{3,}.*")


@dataclass
class Command:
    line: str
    status: int = 0
    shown: list[str] | None = None  # the output, which only a command after "$" has
    words: list[str] = field(init=False)

    def __post_init__(self):
        self.words = shlex.split(self.line.partition(" > ")[0])

    def prints(self, output):
        """A line of "..." stands for any lines, and "..." in a line for any part of it."""
        parts = (
            r"(?:.*\n)*?" if line.strip() == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
            for line in self.shown
        )
        lines = "".join(f"{line.rstrip()}\n" for line in output.rstrip().splitlines())
        return re.fullmatch("".join(parts), lines) is not None


@cache
def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse((ROOT / page).read_text(encoding="utf-8"))


def inline_of(page, *types):
    return [child for token in tokens_of(page) for child in token.children or () if child.type in types]


def code_of(page):
    """Each block's language and text."""
    return [(token.info, token.content) for token in tokens_of(page) if token.type in ("fence", "code_block")]


def commands_in(code):
    commands = []
    for line in code.replace("\\\n", " ").splitlines():
        if line.startswith("$ "):
            commands.append(_command(line[2:], shown=[]))
        elif commands and commands[-1].shown is not None:
            commands[-1].shown.append(line)
        elif _PROGRAM.match(line):
            commands.append(_command(line))
    return commands


def _command(line, shown=None):
    status = re.search(r"# exits with (\d)", line)
    return Command(_REMARK.sub("", line), int(status[1]) if status else 0, shown)


def commands_of(page):
    return [command for _, code in code_of(page) for command in commands_in(code)]
