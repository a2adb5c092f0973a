"""Takes a file's parts through the steps that all formats share, and writes the blocks that the tagger reads."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from uml_bridge.documents.blocks import Block, Document, Place
from uml_bridge.documents.columns import ColumnChoice
from uml_bridge.documents.dictionary import owner_in
from uml_bridge.documents.field_lists import with_fields
from uml_bridge.documents.glossary import read_glossary
from uml_bridge.documents.labels import labelled
from uml_bridge.documents.omissions import UNCHOSEN, Omissions
from uml_bridge.documents.outline import Section, sections_of
from uml_bridge.documents.parts import Paragraph, Part, Table, Unread
from uml_bridge.documents.passages import Passages
from uml_bridge.documents.relationships import with_links
from uml_bridge.documents.relevance import Relevance
from uml_bridge.documents.selection import Selection
from uml_bridge.documents.tables import TableReader
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.documents.wrapping import unwrapped

MOST_DATA, LONGEST_MEAN_WORD = 5000, 100  # characters

_NO_SIGNS = re.compile(r"[\w\s]+")
_TABBED_TERM = re.compile(r"\A([A-Z][\w-]*(?: [\w-]+){0,3})\t+(?=[A-Z])")  # a row of a table without a header
_TYPED_MEMBER = re.compile(r"[+#]? ?[a-z]\w*(\(.{0,200}\))? ?: ?\S+")  # as in a UML class's box
_STRETCH = re.compile(r"([\n\f]*)([^\n\f]+)")


class Draft:
    """A file cut into sections, before any is chosen."""

    def __init__(self, name: str, parts: Sequence[Part], vocabulary: Vocabulary, choice: ColumnChoice) -> None:
        self.name, self._vocabulary, self._omissions = name, vocabulary, Omissions(name)
        self.parts = parts
        self._tables = TableReader(vocabulary, choice, self._omissions)
        self._passages = Passages(unwrapped(parts, vocabulary))
        self.sections = sections_of(labelled(list(self._paragraphs(self._passages.parts)), vocabulary), vocabulary)

    def document(self, selection: Selection) -> Document:
        for section in self.sections:
            section.body = with_links(with_fields(section, self._vocabulary), self._vocabulary)
        relevance = Relevance(self.sections, self._vocabulary, self._omissions)
        for section in self.sections:
            section.body = relevance.body(section, selection.sections)
        glossary = read_glossary(self.sections, self._vocabulary)
        blocks: list[Block] = []
        unselected: list[Block] = []
        for section in self.sections:
            for block in self._blocks(section, relevance):
                (blocks if selection.has(section, block.place.requirement) else unselected).append(block)
        blocks = self._without_data(blocks)
        self._omissions.explain(UNCHOSEN, self._passages.outside(selection, self.sections, blocks))
        if unselected:
            self._omissions.name(f"{len(unselected)} paragraphs {UNCHOSEN}", Place(self.name))
        passages = self._passages.finished(self.sections, self._omissions.reasons)
        return Document(self.name, blocks, self._omissions.lines(), unselected, glossary, relevance.is_long, passages)

    def _paragraphs(self, parts: Sequence[Part]) -> Iterator[Paragraph]:
        title = ""
        for part in parts:
            if isinstance(part, Unread):
                self._omissions.count(part.what, part.place)
            elif isinstance(part, Table):
                for paragraph in self._tables.paragraphs(part, title):
                    if paragraph.table:
                        yield from self._paragraphs(unwrapped([paragraph.table], self._vocabulary))
                    else:
                        yield paragraph
            else:
                title = part.plain
                yield part

    def _without_data(self, blocks: list[Block]) -> list[Block]:
        """Drops blocks of symbols or encoded data if there are many, because they are very slow to tag."""
        data = [block for block in blocks if _is_data(block.text)]
        if sum(len(block.text) for block in data) < MOST_DATA:
            return blocks
        for block in data:
            self._omissions.count("passage| of signs or data rather than words", block.place)
        return [block for block in blocks if not _is_data(block.text)]

    def _blocks(self, section: Section, relevance: Relevance) -> Iterator[Block]:
        headings = [outer.heading for outer in section.lineage() if outer.heading]
        inherited = next((h.id for h in headings if h.id), "") or next((h.number for h in headings if h.number), "")
        lines = [*self._opening(section, relevance), *self._with_owners(section)]
        label, standing, in_list = inherited, inherited, False
        for paragraph in lines:
            item = self._is_item(paragraph, in_list)
            if paragraph.id or (paragraph.number and not item):
                local = paragraph.number.isdigit() and inherited and inherited != paragraph.number
                label = paragraph.id or (f"{inherited} ({paragraph.number})" if local else paragraph.number)
                standing = inherited if paragraph.text else label  # a label on a line of its own heads what follows
            elif not item:
                label = standing
            if re.search(r"\w", paragraph.text):
                yield _block(paragraph, label, item=item)
            in_list = item or paragraph.text.rstrip().endswith(":")

    def _opening(self, section: Section, relevance: Relevance) -> Iterator[Paragraph]:
        """Yields the section's heading if it must be read: as the introduction of a list, or as possible text."""
        heading, first = section.heading, next(iter(section.body), None)
        if heading is None:
            return
        introduces = (
            first
            and not (first.declares or first.id)
            and (self._is_item(first, True) or _TYPED_MEMBER.fullmatch(first.plain))
            and not self._stands_alone(first)
        )
        if introduces and section not in relevance.skipped:
            yield replace(heading, text=heading.text.rstrip(":") + ":", item=False)
        elif heading.role == "title" and not relevance.is_long and section not in relevance.skipped:
            yield heading
        else:
            self._omissions.count("heading", heading.place)

    def _with_owners(self, section: Section) -> Iterator[Paragraph]:
        """Gives each field its class, and puts a line with the class's name above the fields. Drops captions."""
        titles, owner = [section.title], ""
        for paragraph in section.body:
            field = paragraph.field
            if field is None:
                names = paragraph.role == "caption" or paragraph.text.endswith(":")
                titles, owner = [section.title, paragraph.plain] if names else [section.title], ""
            else:
                named = (owner_in(title, self._vocabulary) for title in reversed(titles))
                field = replace(field, owner=field.owner or owner or next(filter(None, named), ""))
                if not field.owner:
                    self._omissions.count(
                        "field type|, as no heading or Entity column names the class", paragraph.place
                    )
                if field.owner != owner:
                    yield Paragraph(f"{field.owner.capitalize()}:", paragraph.place)
                owner = field.owner
            if paragraph.role == "caption":
                self._omissions.count("caption", paragraph.place)
            else:
                yield replace(paragraph, field=field) if field else paragraph

    def _is_item(self, paragraph: Paragraph, in_list: bool) -> bool:
        """Whether a paragraph is an item of a list. A numbered sentence is not one, and a numbered fragment is."""
        if not (paragraph.number or paragraph.id):
            return paragraph.item
        return not self._stands_alone(paragraph) and (paragraph.item or (in_list and not paragraph.text.endswith(":")))

    def _stands_alone(self, paragraph: Paragraph) -> bool:
        text = paragraph.plain
        return text[:1].isupper() and ": " not in text[:30] and self._vocabulary.is_prose(text)


def _is_data(text: str) -> bool:
    words = text.split()
    length = sum(map(len, words))
    return 2 * len(_NO_SIGNS.sub("", text)) > length or length > LONGEST_MEAN_WORD * len(words)


def _block(paragraph: Paragraph, label: str, *, item: bool) -> Block:
    place = replace(paragraph.place, requirement=label)
    pieces, length = (["-"], 2) if item else ([], 0)
    turns = []
    for breaks, stretch in _STRETCH.findall(_TABBED_TERM.sub(r"\1: ", paragraph.text)):
        place = place.after(breaks) if breaks else place
        if words := " ".join(stretch.split()):
            pieces.append(words)
            turns.append((length, place))
            length += len(words) + 1
    return Block(" ".join(pieces), turns[0][1], tuple(turns[1:]), paragraph.field, paragraph.link, paragraph.is_example)
