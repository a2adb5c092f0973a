"""Edits an XML file in place: every byte outside the edits stays, line ends and wrapping included."""

import codecs
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from uml_bridge.errors import InputError
from uml_bridge.xmi.nodes import Node, quoted
from uml_bridge.xmi.parsing import Xml

_MARKUP = re.compile(
    r"""<(?:!--.*?--|!\[CDATA\[.*?]]|\?.*?\?|(/)[^>]*|([^\s/>]+)[^"'>]*(?:(?:"[^"]*"|'[^']*')[^"'>]*)*)>""", re.DOTALL
)
_ATTRIBUTE = re.compile(r"""\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")
_TAG_NAME = re.compile(r"<([^\s/>]+)")
_WIDE = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_STEP = "  "


class _ByteSpan(NamedTuple):
    start: int
    inside: int  # where the start tag ends, which is `end` where there is no end tag
    end: int


class Splicer:
    """Collects edits to the elements of `root`, which is `data` parsed and which itself never changes."""

    def __init__(self, path: Path, data: bytes, root: Xml) -> None:
        self._path, self._data, self.root = path, data, root
        self._settings: dict[Xml, dict[str, str | None]] = {}
        self._insertions: dict[Xml, dict[Xml | None, list[Node]]] = {}
        self._removals: set[Xml] = set()
        self._cuts: dict[Xml, Node] = {}
        self._wrapper: Node | None = None

    def set(self, node: Xml, name: str, value: str | None) -> None:
        """Sets an attribute, or removes it with None. `name` is spelt as in the file, with its prefix."""
        self._settings.setdefault(node, {})[name] = value

    def declare(self, namespaces: dict[str, str]) -> None:
        for prefix, uri in namespaces.items():
            if prefix not in self.root.nsmap:
                self.set(self.root, f"xmlns:{prefix}", uri)

    def insert(self, parent: Xml, new: Node, *, after: Xml | None) -> None:
        """Inserts a child after `after`, or else first. Insertions at one place keep their order."""
        self._insertions.setdefault(parent, {}).setdefault(after, []).append(new)

    def insert_in_order(self, parent: Xml, new: Node, order: Sequence[str]) -> None:
        """Inserts a child after the last one whose tag comes no later in `order`."""
        earlier = order[: order.index(new.tag) + 1]
        self.insert(parent, new, after=last_child(parent, *earlier))

    def remove(self, node: Xml) -> None:
        self._removals.add(node)

    def replace(self, node: Xml, new: Node) -> None:
        self.insert(parent_of(node), new, after=node)
        self.remove(node)

    def cut(self, node: Xml) -> Node:
        """Removes an element. Inserting what this returns moves it, with its own bytes and edits."""
        self.remove(node)
        self._cuts[node] = Node(str(node.tag), {"cut": str(len(self._cuts))})
        return self._cuts[node]

    def wrap(self, wrapper: Node) -> None:
        """Puts a new root around the present one, ahead of its own children. No line is indented anew."""
        self._wrapper = wrapper

    @property
    def is_changed(self) -> bool:
        return bool(self._settings or self._insertions or self._removals or self._wrapper)

    def result(self) -> bytes:
        if not self.is_changed:
            return self._data
        edits = sorted(self._edits(), key=lambda edit: edit[:2])
        for node, stand_in in self._cuts.items():
            start, _, end = self._spans[node]
            text = self._edited(start, end, [edit for edit in edits if start < edit[0] < end])
            outside = (edit for edit in edits if not start < edit[0] < end)
            line = next(stand_in.lines())
            edits = [(first, last, new.replace(line, text)) for first, last, new in outside]
        return self._edited(0, len(self._text), edits).encode(self._encoding, "xmlcharrefreplace")

    def _edited(self, at: int, until: int, edits: list[tuple[int, int, str]]) -> str:
        pieces = []
        for start, end, text in edits:
            pieces += [self._text[at:start], text]
            at = end
        return "".join([*pieces, self._text[at:until]])

    def _edits(self) -> Iterable[tuple[int, int, str]]:
        for node, settings in self._settings.items():
            if not self._is_gone(node):
                yield from self._setting_edits(node, settings)
        for parent, places in self._insertions.items():
            if not self._is_gone(parent):
                yield from self._insertion_edits(parent, places)
        for parent in {parent_of(node) for node in self._removals}:
            if not self._is_gone(parent):
                yield from self._removal_edits(parent)
        if self._wrapper:
            span, (opening, *rest) = self._spans[self.root], self._wrapper.lines()
            yield span.start, span.start, opening + self._newline
            yield span.end, span.end, self._joined(rest)

    def _is_gone(self, node: Xml) -> bool:
        removed = next((found for found in (node, *node.iterancestors()) if found in self._removals), None)
        return removed is not None and removed not in self._cuts

    def _setting_edits(self, node: Xml, settings: dict[str, str | None]) -> Iterable[tuple[int, int, str]]:
        span, missing = self._spans[node], dict(settings)
        last = span.start + 1 + len(self._tag(node))
        for found in _ATTRIBUTE.finditer(self._text, last, span.inside):
            last = found.end()
            if found[1] in missing:
                value = missing.pop(found[1])
                yield (*found.span(), "") if value is None else (*found.span(2), f'"{quoted(value)}"')
        yield last, last, "".join(f' {name}="{quoted(value)}"' for name, value in missing.items() if value is not None)

    def _insertion_edits(self, parent: Xml, places: dict[Xml | None, list[Node]]) -> Iterable[tuple[int, int, str]]:
        span, first = self._spans[parent], next(parent.iterchildren("*"), None)
        indent = self._indent(parent) + _STEP if first is None else self._indent(first)
        for after, nodes in places.items():
            text = self._joined(line for node in nodes for line in node.lines(indent))
            if span.inside == span.end:
                closing = self._joined([f"{self._indent(parent)}</{self._tag(parent)}>"])
                yield span.end - len("/>"), span.end, f">{text}{closing}"
            else:
                at = span.inside if after is None else self._spans[after].end
                yield at, at, text

    def _removal_edits(self, parent: Xml) -> Iterable[tuple[int, int, str]]:
        span, gone = self._spans[parent], [child for child in parent if child in self._removals]
        has_text = any(text and text.strip() for text in (parent.text, *(child.tail for child in parent)))
        if len(gone) == len(parent) and parent not in self._insertions and not has_text:
            yield span.inside - len(">"), span.end, "/>"
            return
        for child in gone:
            start = self._spans[child].start
            while self._text[start - 1] in " \t":
                start -= 1
            start -= self._text.endswith("\n", 0, start) + self._text.endswith("\r\n", 0, start)
            yield start, self._spans[child].end, ""

    def _tag(self, node: Xml) -> str:
        return next(_TAG_NAME.finditer(self._text, self._spans[node].start))[1]

    def _indent(self, node: Xml) -> str:
        start = end = self._spans[node].start
        while start and self._text[start - 1] in " \t":
            start -= 1
        return self._text[start:end]

    def _joined(self, lines: Iterable[str]) -> str:
        return "".join(f"\n{line}" for line in lines).replace("\n", self._newline)

    @cached_property
    def _newline(self) -> str:
        return "\r\n" if self._text.partition("\n")[0].endswith("\r") else "\n"

    @cached_property
    def _encoding(self) -> str:
        return _WIDE.get(self._data[:2]) or self.root.getroottree().docinfo.encoding or "utf-8"

    @cached_property
    def _text(self) -> str:
        try:
            if (text := self._data.decode(self._encoding)).encode(self._encoding) == self._data:
                return text
        except (UnicodeError, LookupError):
            pass
        raise InputError(f"{self._path} cannot be edited in its encoding, {self._encoding}.", hint="Save it as UTF-8.")

    @cached_property
    def _spans(self) -> dict[Xml, _ByteSpan]:
        """Where each element lies in the bytes. The text has parsed, so its start tags are the elements, in order."""
        spans, nodes, opened = {}, self.root.iter("*"), []
        for found in _MARKUP.finditer(self._text):
            start, end = found.span()
            if found.lastindex == 2 and self._text[end - 2] == "/":
                spans[next(nodes)] = _ByteSpan(start, end, end)
            elif found.lastindex == 2:
                opened.append((next(nodes), start, end))
            elif found.lastindex == 1:
                node, first, inside = opened.pop()
                spans[node] = _ByteSpan(first, inside, end)
        return spans


def parent_of(node: Xml) -> Xml:
    return next(node.iterancestors())


def last_child(parent: Xml, *tags: str) -> Xml | None:
    return next(parent.iterchildren(*tags, reversed=True), None)
