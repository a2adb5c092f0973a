"""Reads reStructuredText with docutils. No included file or address is opened."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from textwrap import dedent

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import check_count
from uml_bridge.documents.parts import BULLET, STRUCK, Cell, Paragraph, Part, Role, Table, Unread, continued
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.errors import InputError

MOST_LINES = 200_000
LONGEST_LINE = 10_000  # characters; docutils reads nothing of a file with a longer one
DIRECTIVE_LEVEL = 10  # of a requirement's title, below every section

_DIRECTIVE = re.compile(r"\s*\.\.\s+([\w:.+-]+?) ?::(?:\s+(.*))?$")
_OPTION = re.compile(r":([\w -]+):\s*(.*)")
_ROLE = re.compile(r":([\w:.+-]+):`(?:([^`<]+?)\s*<[^`]*>|[~!]?([^`]*))`")
_STRIKING_ROLES = ("strike", "del", "strikethrough")
# Directives of Sphinx and its extensions that hold no text of the document. Any other is read, without its options.
_UNREAD_DIRECTIVES = {
    **dict.fromkeys(("code", "code-block", "sourcecode", "doctest", "testcode", "testoutput", "raw"), "code block"),
    **dict.fromkeys(("uml", "plantuml", "needuml", "needarch", "mermaid", "graphviz", "digraph", "graph"), "diagram"),
    **dict.fromkeys(("image", "figure", "drawio-image", "drawio-figure", "needflow", "needpie", "needbar"), "image"),
    **dict.fromkeys(("include", "literalinclude", "needimport", "csv-table"), "included file"),
    **dict.fromkeys(("toctree", "index", "needtable", "needlist", "autosummary"), "generated list"),
    **dict.fromkeys(("todo", "needextend"), "comment"),
}
_UNREAD_NODES = {
    **dict.fromkeys(("literal_block", "doctest_block", "math_block"), "code block"),
    **dict.fromkeys(("footnote", "citation"), "footnote"),
    "image": "image",
    "comment": "comment",
}
_SILENT_NODES = ("substitution_definition", "footnote_reference", "citation_reference", "pending", "decoration", "meta")


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    text = file.text().replace("\xa0", " ")
    check_count(text.count("\n"), MOST_LINES, "lines", file.name)
    longest = max(len(line.expandtabs()) for line in text.split("\n"))
    check_count(longest, LONGEST_LINE, "characters in a line", file.name, hint="Break the line.")
    try:
        return list(_Tree(text, Place(file.name, 0), {}).parts())
    except RecursionError:
        raise InputError(f"{file.name} is nested too deeply to read.", hint="Convert it to HTML first.") from None


_SETTINGS = frontend.get_default_settings(Parser)
_SETTINGS.report_level = _SETTINGS.halt_level = 5  # docutils neither prints nor stops; its messages stay in the tree
_SETTINGS.file_insertion_enabled = _SETTINGS.raw_enabled = False
_SETTINGS.syntax_highlight = "none"


class _Tree:
    """A parsed text: a whole file, or the content of a directive. `before` is the line before its first."""

    def __init__(self, text: str, before: Place, substitutions: dict[str, str]) -> None:
        self._before, self._line = before, 1
        self._document = utils.new_document(before.source, _SETTINGS)
        Parser().parse(text, self._document)
        defined = self._document.substitution_defs.items()
        own = {name: "" if node.next_node(nodes.image) else node.astext() for name, node in defined}
        self._substitutions = substitutions | own if own else substitutions

    def parts(self) -> Iterator[Part]:
        return self._children(self._document, 0)

    def _children(self, node: nodes.Element, level: int) -> Iterator[Part]:
        for child in node.children:
            if isinstance(child, nodes.Element) and child.tagname not in _SILENT_NODES:
                yield from self._node(child, level)

    def _node(self, node: nodes.Element, level: int) -> Iterator[Part]:
        if node.tagname in _UNREAD_NODES:
            yield Unread(_UNREAD_NODES[node.tagname], self._place(node))
        elif isinstance(node, nodes.system_message):
            yield from self._rejected(node)
        elif isinstance(node, nodes.title) and isinstance(node.parent, nodes.section):
            underline = self._place(node)
            yield Paragraph(self._text(node), replace(underline, line=underline.line - 1), "heading", level=level)
        elif isinstance(node, nodes.title | nodes.caption | nodes.rubric):
            yield from self._lines(node, "caption")
        elif isinstance(node, nodes.tgroup):
            yield Table(list(self._rows(node)))
        elif isinstance(node, nodes.list_item):
            yield from _with_first_line(list(self._children(node, level)), mark=BULLET)
        elif isinstance(node, nodes.definition_list_item | nodes.field):
            label = self._text(node.children[0]).rstrip(":")
            yield from _with_first_line(list(self._node(node.children[-1], level)), label=label)  # type: ignore[arg-type]
        elif isinstance(node, nodes.TextElement):
            is_bold = len(node.children) == 1 and isinstance(node.children[0], nodes.strong)
            yield from self._lines(node, "stressed" if is_bold else "text")
        else:
            yield from self._children(node, level + isinstance(node, nodes.section))

    def _lines(self, node: nodes.Element, role: Role) -> Iterator[Part]:
        place = self._place(node)
        for found in node.findall(nodes.problematic):
            if (used := _ROLE.fullmatch(found.astext())) and used[1] in _STRIKING_ROLES:
                yield Unread(STRUCK, place)
        for at, line in enumerate(self._text(node).split("\n")):
            yield Paragraph(line, replace(place, line=place.line + at), role, "wrap" if at else "paragraph")

    def _text(self, node: nodes.Node) -> str:
        if isinstance(node, nodes.substitution_reference):
            return self._substitutions.get(node["refname"], node.astext())
        if isinstance(node, nodes.problematic):  # such as a role of Sphinx, which docutils does not know
            return _ROLE.sub(lambda role: "" if role[1] in _STRIKING_ROLES else role[2] or role[3], node.astext())
        if isinstance(node, nodes.Element):
            is_struck = any(name in _STRIKING_ROLES for name in node["classes"])
            return "" if is_struck or node.tagname in _SILENT_NODES else "".join(map(self._text, node.children))
        return node.astext()

    def _rows(self, group: nodes.tgroup) -> Iterator[list[Cell]]:
        merged: dict[tuple[int, int], Cell] = {}  # by row and column, the cells that reach down from above
        for number, row in enumerate(row for half in group.children for row in half.children):
            cells: list[Cell] = []
            for entry in (*row.children, None):
                while (number, len(cells)) in merged:
                    cells.append(merged.pop((number, len(cells))))
                if isinstance(entry, nodes.Element):
                    cell = [part for part in self._children(entry, 0) if isinstance(part, Paragraph)]
                    spanned = [cell, *([] for _ in range(entry.get("morecols", 0)))]
                    for below in range(number + 1, number + 1 + entry.get("morerows", 0)):
                        merged |= {(below, at): continued(part) for at, part in enumerate(spanned, len(cells))}
                    cells += spanned
            yield cells

    def _rejected(self, message: nodes.system_message) -> Iterator[Part]:
        """Reads what docutils could not: a directive that it does not know, or a malformed table or title."""
        source = message.next_node(nodes.literal_block)
        if source is None or message["level"] < 2:
            return
        self._line = message.get("line", self._line)
        first, *rest = source.astext().split("\n")
        if directive := _DIRECTIVE.match(first):
            yield from self._directive(directive[1].lower(), directive[2] or "", rest)
        elif message["level"] > 2:  # a mere warning leaves the text in the tree
            yield Unread("passage| of malformed reStructuredText", self._place(message))

    def _directive(self, name: str, title: str, lines: list[str]) -> Iterator[Part]:
        place = replace(self._before, line=self._before.line + self._line)
        if name in _UNREAD_DIRECTIVES:
            yield Unread(_UNREAD_DIRECTIVES[name], place)
            return
        lines = dedent("\n".join(lines)).split("\n")
        head = list(takewhile(str.strip, lines))
        options = {found[1]: found[2] for line in head if (found := _OPTION.match(line))}
        skipped = len(head) if options else 0
        content = _Tree("\n".join(lines[skipped:]), replace(place, line=place.line + skipped), self._substitutions)
        if requirement := options.get("id", ""):  # a requirement, as Sphinx-Needs writes it
            yield Paragraph(title or requirement, place, "heading", level=DIRECTIVE_LEVEL, id=requirement)
        yield from content.parts()

    def _place(self, node: nodes.Element) -> Place:
        """A node's place in the file. A node without a line of its own takes the last one seen."""
        self._line = node.line or self._line
        return replace(self._before, line=self._before.line + self._line)


def _with_first_line(parts: list[Part], *, mark: str = "", label: str = "") -> list[Part]:
    """Puts a bullet, or the term of a definition, before the first paragraph."""
    for at, first in enumerate(parts):
        if isinstance(first, Paragraph):
            if not label:
                parts[at] = replace(first, mark=mark)
            elif first.mark:
                parts.insert(at, Paragraph(f"{label}:", first.place))
            else:
                parts[at] = replace(first, text=f"{label}: {first.text}")
            break
    return parts
