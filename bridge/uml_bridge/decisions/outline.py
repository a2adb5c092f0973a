"""Where things stand in the text of a decisions file: its sections, their items and the user's comments."""

import re
from collections.abc import Iterator
from functools import cached_property

from ruamel.yaml import YAML
from ruamel.yaml.nodes import CollectionNode, MappingNode, Node, ScalarNode, SequenceNode

from uml_bridge.files.yaml import DEEPEST
from uml_bridge.uml.hierarchy import reachable

_COMMENT = re.compile(r"#.*")


class Outline:
    def __init__(self, text: str) -> None:
        reader = YAML(typ="safe", pure=True)
        reader.max_depth = DEEPEST
        self.text, self.root = text, reader.compose(text)
        pairs = self.root.value if isinstance(self.root, MappingNode) else []
        self.keys: dict[str, Node] = {key.value: key for key, _ in pairs if isinstance(key, ScalarNode)}
        self.sections: dict[str, Node] = {key.value: value for key, value in pairs if isinstance(key, ScalarNode)}

    def line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def end_of(self, node: Node) -> int:
        """Where the last character of `node` ends. The parser's own mark runs on over blank lines and comments."""
        if isinstance(node, CollectionNode) and not node.flow_style:
            return self.end_of(_parts(node)[-1])
        if is_empty(node) and not node.value:
            return self.text.rindex(":", 0, node.end_mark.index) + 1
        return int(node.start_mark.index + len(self.text[node.start_mark.index : node.end_mark.index].rstrip()))

    @cached_property
    def comments(self) -> list[re.Match[str]]:
        return list(self._comments())

    def _comments(self) -> Iterator[re.Match[str]]:
        nodes = reachable(self.root, _parts) if self.root else []
        start = 0
        for first, last in sorted((n.start_mark.index, n.end_mark.index) for n in nodes if isinstance(n, ScalarNode)):
            yield from _COMMENT.finditer(self.text, start, first)
            start = last
        yield from _COMMENT.finditer(self.text, start)


def is_empty(node: Node) -> bool:
    return str(node.tag).endswith(":null")


def _parts(node: Node) -> list[Node]:
    if isinstance(node, MappingNode):
        return [part for pair in node.value for part in pair]
    return list(node.value) if isinstance(node, SequenceNode) else []
