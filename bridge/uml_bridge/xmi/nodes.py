"""XML written as Eclipse writes it, so that a save in Papyrus changes as few lines as can be."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_IN_TEXT = {"&": "&amp;", "<": "&lt;", '"': "&quot;", "\r": "&#xD;"}
_SPECIAL = re.compile('[&<"\x00-\x1f\ud800-\udfff\ufffe\uffff]')
_TEXT = str.maketrans(_IN_TEXT)
_ATTRIBUTE = str.maketrans({**_IN_TEXT, "\n": "&#xA;", "\t": "&#x9;"})


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str | None] = field(default_factory=dict)  # None leaves an attribute out
    children: list["Node"] = field(default_factory=list)
    text: str | None = None

    def lines(self, indent: str = "") -> Iterator[str]:
        given = "".join(f' {key}="{quoted(value)}"' for key, value in self.attributes.items() if value is not None)
        if self.text is not None:
            text = _FORBIDDEN.sub(" ", self.text).translate(_TEXT).replace("]]>", "]]&gt;")
            yield f"{indent}<{self.tag}{given}>{text}</{self.tag}>"
        elif self.children:
            yield f"{indent}<{self.tag}{given}>"
            for child in self.children:
                yield from child.lines(indent + "  ")
            yield f"{indent}</{self.tag}>"
        else:
            yield f"{indent}<{self.tag}{given}/>"

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def document(self) -> str:
        return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *self.lines(), ""])


def quoted(value: str) -> str:
    return _FORBIDDEN.sub(" ", value).translate(_ATTRIBUTE) if _SPECIAL.search(value) else value
