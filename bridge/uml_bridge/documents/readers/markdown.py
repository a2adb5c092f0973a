"""Markdown, by way of HTML in which each block knows its line."""

import re

from markdown_it import MarkdownIt

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.parts import Part, Unread
from uml_bridge.documents.readers.html import CODE_ATTRIBUTE, LINE_ATTRIBUTE, parts_of_html
from uml_bridge.documents.vocabulary import Vocabulary

# Any other tag that is never closed is a placeholder, as in "enter <title>", and could hide all that follows.
_UNCLOSED = ("br", "hr", "img", "p", "li", "a", "td", "tr", "input")
_TAG = re.compile(r"<([A-Za-z]\w*)")
_FRONT_MATTER = re.compile(r"---\n[\w-]+:.*\n(?:.+\n)*?(?:---|\.\.\.)\n")


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    text = file.text().replace("\xa0", " ")  # after "#" or "-" it is meant as a space
    front = _FRONT_MATTER.match(text)
    if front:
        text = "\n" * front[0].count("\n") + text[front.end() :]
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    tokens = markdown.parse(text)
    closed = {*_UNCLOSED, *(name.lower() for name in re.findall(r"</(\w+)", text))}
    for token in tokens:
        for raw in (one for one in (token, *(token.children or ())) if one.type.startswith("html_")):
            raw.content = _TAG.sub(lambda tag: tag[0] if tag[1].lower() in closed else f"&lt;{tag[1]}", raw.content)
        if token.map and token.type == "html_block":
            token.content = f'<div {LINE_ATTRIBUTE}="{token.map[0] + 1}"></div>{token.content}'
        elif token.map and token.type != "inline":
            token.attrSet(LINE_ATTRIBUTE, token.map[0] + 1)
            token.hidden = False  # so that an item's second paragraph has its own line
        if token.type == "fence":
            token.attrSet(CODE_ATTRIBUTE, "")
    html = markdown.renderer.render(tokens, markdown.options, {})
    parts = parts_of_html(html, Place(file.name, 1), lines="marked")
    return [*([Unread("block| of front matter", Place(file.name, 1))] if front else []), *parts]
