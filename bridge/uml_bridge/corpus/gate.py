"""Reads GATE's inline XML, in which an element around some words is their label: `a <class>guest</class>`."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from unicodedata import normalize
from xml.parsers import expat

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.spans import KIND_OF_TAG, NO_KIND, labelled_text, span_label
from uml_bridge.errors import LabelError

_PROLOG = re.compile(r"\A\s*<\?xml[^>]*>|<!DOCTYPE[^\[>]*>")
# What GATE's own tools and the usual source formats add to a document.
_INLINE = (*NO_KIND, "token", "spacetoken", "lookup", "split", "a", "b", "i", "u", "em", "strong", "span")
_BLOCKS = ("paragraph", "sentence", "p", "br", "li", "title", "heading", "h1", "h2", "h3", "h4")


@dataclass
class _Element:
    tag: str
    line: int
    start: int
    end: int = 0
    holds_labels: bool = False

    @property
    def name(self) -> str:
        return self.tag.rpartition(":")[2].lower()


class _GateReader:
    """Parses with Expat, which gives line numbers and accepts the `gate:` prefix without a declaration."""

    def __init__(self, content: str, name: str) -> None:
        self.parts: list[str] = []
        self.elements: list[_Element] = []
        self._open: list[_Element] = []
        self._length, self._ended = 0, False
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._add
        body = _PROLOG.sub(lambda found: "\n" * found[0].count("\n"), content)
        try:
            # GATE writes no root unless asked to. Inside one, no entity can be declared either.
            parser.Parse(f"<p>{body}</p>", True)
        except expat.ExpatError as error:
            unclosed = f" <{self._open[-1].tag}> from line {self._open[-1].line} is open." if self._open[1:] else ""
            raise LabelError(
                f"{name}:{error.lineno}: not valid XML: {expat.ErrorString(error.code)}.{unclosed}",
                hint="Close each tag, innermost first, and write & as &amp; and < as &lt;.",
            ) from None

    def _start(self, tag: str, _: dict[str, str]) -> None:
        element = _Element(tag, self._parser.CurrentLineNumber, self._length)
        self._open.append(element)
        self.elements.append(element)

    def _end(self, _: str) -> None:
        element = self._open.pop()
        element.end = self._length
        if self._open:
            self._open[-1].holds_labels |= element.holds_labels or element.name in KIND_OF_TAG
        self._ended |= element.name not in (*KIND_OF_TAG, *_INLINE)

    def _add(self, text: str) -> None:
        """Adds text, with a line break before it if an element such as a paragraph has just ended."""
        if self._ended and self.parts and not (text[0].isspace() or self.parts[-1][-1].isspace()):
            text = "\n" + text
        self._ended = False
        self.parts.append(text)
        self._length += len(text)


def parse_gate(content: str, name: str) -> list[LabelledText]:
    reader = _GateReader(normalize("NFC", content), name)
    if any(element.name == "textwithnodes" for element in reader.elements):
        raise LabelError(f"{name} is GATE's stand-off XML.", hint="In GATE, save the document as 'Inline XML'.")
    containers = {element.name for element in reader.elements if element.holds_labels}
    structure = {*_INLINE, *_BLOCKS, *(tag for tag in containers if not get_close_matches(tag, KIND_OF_TAG, 1, 0.85))}
    structure |= {root.name for root in reader.elements[1:2] if root.name not in KIND_OF_TAG and not containers}
    spans = [
        span_label(element.name, element.start, element.end, name, element.line)
        for element in reader.elements
        if element.name not in structure and element.start < element.end
    ]
    text = "".join(reader.parts)
    return [labelled_text(name, text, spans)] if text.strip() else []
