"""Reads the text of a cell in a list of requirements. Issue trackers export it as HTML, Jira markup or Markdown."""

import re
from dataclasses import replace

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.parts import Cell, Paragraph, Part, Table, Unread, lines_of

# Each matches only what ordinary text does not hold.
_HTML = re.compile(r"(?i)</(?:p|div|span|li|b|i|strong|em|a|td|s|del|strike|sup|font)>|<br ?/?>")
_JIRA = re.compile(
    r"(?m)^h[1-6]\. |^\|\||\{(?:code|noformat|color|panel|quote)[:}]|\.(?:png|jpe?g|gif)[|!]|\|https?://|\w\.-(?!\S)"
)
_MARKDOWN = re.compile(r"(?m)^```|\w[.:]?(?:\*\*|~~)(?!\w)|\]\((?:https?://|[^()\s]{1,300}\.\w{2,4}\))")
_MARKDOWN_HEADING = re.compile(r"(?m)^#{2,6} \S.*\n(?!#)")  # in Jira, "##" starts an item of an inner list


def cell_of(text: str, place: Place, unread: list[Unread], *, is_html: bool = False, is_jira: bool = False) -> Cell:
    """Reads a cell's text, with any markup. What is not read, such as a picture, is added to `unread`."""
    parts = _marked_up(text, place, is_html=is_html, is_jira=is_jira)
    if parts is None:
        return lines_of(text, place)
    unread += [replace(part, place=place) for part in parts if isinstance(part, Unread)]
    return [
        Paragraph("", place, table=part) if isinstance(part, Table) else part
        for part in parts
        if not isinstance(part, Unread)
    ]


def _marked_up(text: str, place: Place, *, is_html: bool, is_jira: bool) -> list[Part] | None:
    """The parts of a text with markup, or None for plain text."""
    has_jira = not is_html and bool(_JIRA.search(text))
    if is_html or (_HTML.search(text) and not (is_jira and has_jira)):
        from uml_bridge.documents.readers.html import parts_of_html

        return parts_of_html(text, place, lines="fixed")
    has_markdown = _MARKDOWN.search(text) or (not is_jira and _MARKDOWN_HEADING.search(text))
    if has_markdown and not (is_jira and has_jira):
        from uml_bridge.documents.readers.markdown import parts_of_markdown

        return parts_of_markdown(text, place, lines="fixed")
    if is_jira or has_jira:
        from uml_bridge.documents.readers.jira import parts_of_jira

        return parts_of_jira(text, place)
    return None
