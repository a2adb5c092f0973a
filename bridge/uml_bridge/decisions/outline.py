"""Where things stand in the text of a valid decisions file: its sections, their items and the user's comments."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.tokens import ScalarToken

_COMMENT = re.compile(r"#.*")


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        self.root = YAML(typ="safe", pure=True).compose(text)
        pairs = self.root.value if isinstance(self.root, MappingNode) else []
        self.keys: dict[str, Node] = {key.value: key for key, _ in pairs}
        self.sections: dict[str, Node] = {key.value: value for key, value in pairs}

    def comments(self, items: list[Node]) -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
        """The comments of the file as a whole, and for each of `items` those above it and on its line."""
        line_ends = [self.line_end(item.end_mark.index) for item in items]
        first_key = min((key.start_mark.index for key in self.keys.values()), default=len(self.text))
        owned: list[list[str]] = [[] for _ in range(len(items) + 1)]
        for comment in self._comments():
            owner = -1 if comment.start() < first_key else bisect_left(line_ends, comment.start())
            owned[owner].append(comment[0].rstrip())
        return tuple(owned[-1]), [tuple(own) for own in owned[:-1]]

    def line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end

    def _comments(self) -> Iterator[re.Match[str]]:
        start = 0
        for token in YAML(typ="safe", pure=True).scan(self.text):
            if isinstance(token, ScalarToken):
                yield from _COMMENT.finditer(self.text, start, token.start_mark.index)
                start = token.end_mark.index
        yield from _COMMENT.finditer(self.text, start)


def children(section: Node) -> list[Node]:
    """A list's items, or a mapping's keys."""
    if isinstance(section, MappingNode):
        return [key for key, _ in section.value]
    return list(section.value) if isinstance(section, SequenceNode) else []
