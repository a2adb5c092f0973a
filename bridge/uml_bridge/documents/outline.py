"""Finds the headings, captions and contents lines that a format does not mark, and nests the sections."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from uml_bridge.documents.parts import Paragraph, Role
from uml_bridge.documents.vocabulary import STOP, Vocabulary

GUESSED, DOUBTFUL = 20, 21  # levels, below all that a format gives
SHORT_TITLE = 6  # words
DEEPEST = 30  # levels of sections, since each is judged by the titles of all that it is in

_LEADER = re.compile(r"(?:\. ?){4}\s*(?:\d+(?: ?- ?\d+)?|[ivx]+|[A-Z]-\d+)$")
_PAGE_COLUMN = re.compile(r"\t\s*\d{1,3}$")
_BARE_NUMBER = re.compile(r"(\d{1,2})\s*(?=[A-Z][A-Za-z]{2})")
_STEP_NUMBER = re.compile(r"\d+[a-z]?")
_CODE = re.compile(r"[{}<>=;_\\|]|\w\(|^\W")


@dataclass(eq=False)
class Section:
    heading: Paragraph | None
    parent: "Section | None" = None
    body: list[Paragraph] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.heading.plain if self.heading else ""

    def lineage(self) -> Iterator["Section"]:
        """Yields this section, and then each section that contains it."""
        section: Section | None = self
        while section and section.heading:
            yield section
            section = section.parent


def sections_of(paragraphs: Sequence[Paragraph], vocabulary: Vocabulary) -> list[Section]:
    root = Section(None)
    sections = [root]
    for paragraph in _Roles(paragraphs, vocabulary).assigned():
        if paragraph.role in ("heading", "title"):
            outer = list(sections[-1].lineage())[1 - DEEPEST :]
            still_open = (section for section in outer if _holds(section, paragraph))
            sections.append(Section(paragraph, next(still_open, root)))
        else:
            sections[-1].body.append(paragraph)
    return sections


def is_excluded(title: str, vocabulary: Vocabulary) -> bool:
    start = vocabulary.pattern(r"(.+?)(?:\s*\(|\s+{})", "excluded_until")
    candidates = [title, *(title[: found.end(1)] for found in start.finditer(title[:80]))]
    return any(vocabulary.lists(candidate, "excluded_sections") for candidate in candidates)


def _holds(section: Section, heading: Paragraph) -> bool:
    outer = section.heading
    assert outer is not None
    if outer.number and heading.number:
        if heading.number.startswith(outer.number.removesuffix(".0") + "."):
            return True
        if "." in heading.number or heading.level >= GUESSED:
            return False
    return outer.level < heading.level


class _Roles:
    def __init__(self, paragraphs: Sequence[Paragraph], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._caption = vocabulary.pattern(
            r"{}\s*[A-Z]?\d+(?:[.-]\d+)*(?:\s*[:.-]\s+|\s+(?=[A-Z])|\.?$)", "caption_words"
        )
        self._division = vocabulary.pattern(
            r"{}\s+([A-Z]|\d+(?:\.\d+)*)(?:\s*[:.-]\s*|\s+(?=[A-Z])|$)", "division_words"
        )
        self._form_line = vocabulary.pattern(r"{}\s*:", ("form_labels", "statement_labels", "name_columns"))
        self._paragraphs = [self._numbered(paragraph) for paragraph in paragraphs]
        self._steps = {line for run in _within_chapters(self._paragraphs) for line in self._steps_among(run)}

    def assigned(self) -> Iterator[Paragraph]:
        nothing = [replace(paragraph, text="", number="", item=False) for paragraph in self._paragraphs[:1]]
        padded = [*nothing, *self._paragraphs, *nothing]
        for before, paragraph, after in zip(padded, padded[1:], padded[2:], strict=False):
            is_fixed = paragraph.declares or paragraph.is_example
            if paragraph.role == "preformatted":
                paragraph = replace(paragraph, role="text" if self._is_prose(paragraph.plain) else "code")
            if paragraph.role == "heading" and not paragraph.is_example and self._is_no_title(paragraph.plain):
                paragraph = replace(paragraph, role="text")
            elif paragraph.role in ("text", "stressed") and paragraph.text and not is_fixed:
                paragraph = self._with_role(paragraph, self._role(before, paragraph, after))
            yield paragraph

    def _steps_among(self, run: list[Paragraph]) -> Iterator[Paragraph]:
        """From the first line that states something or is numbered like an alternative, "2a"."""
        return dropwhile(lambda line: line.number.isdigit() and not self._vocabulary.may_state(line.plain), run)

    def _numbered(self, paragraph: Paragraph) -> Paragraph:
        """Takes off a number that only a heading can have, as in "3 Loans" and "Appendix A: Glossary"."""
        found = self._division.match(paragraph.text) or _BARE_NUMBER.match(paragraph.text)
        if not found or paragraph.number or paragraph.item:
            return paragraph
        title = paragraph.text[found.end() :] or paragraph.text
        sure = paragraph.role == "heading" or (
            self._vocabulary.is_title(title) and not self._vocabulary.may_state(paragraph.plain)
        )
        return replace(paragraph, text=title, number=found[1]) if sure else paragraph

    def _is_no_title(self, text: str) -> bool:
        """Whether a heading is really a sentence. Authors format requirements as headings to have them numbered."""
        vocabulary, words = self._vocabulary, text.split()
        if text.endswith(".") and len(words) > 3 and (vocabulary.has_verb(text) or vocabulary.is_small(words[0])):
            return True
        obliges = len(words) > 4 and vocabulary.finds(" ".join(words[1:]), "obligations")
        return obliges or bool(text and not re.search(r"\w", text))

    def _is_prose(self, text: str) -> bool:
        return not _CODE.search(text) and bool(STOP.search(text)) and self._vocabulary.is_prose(text)

    def _with_role(self, paragraph: Paragraph, role: Role) -> Paragraph:
        if role == "caption":
            return replace(paragraph, role=role, text=self._caption.sub("", paragraph.text, count=1))
        if role == "heading":
            return replace(paragraph, role=role, level=paragraph.level or GUESSED)
        if role == "title":
            known = self._vocabulary.finds(paragraph.text, "glossary_words") or paragraph.number
            return replace(paragraph, role=role, level=paragraph.level or (GUESSED if known else DOUBTFUL))
        return replace(paragraph, role=role)

    def _role(self, before: Paragraph, paragraph: Paragraph, after: Paragraph) -> Role:
        text, vocabulary = paragraph.plain, self._vocabulary
        if _LEADER.search(text) or (paragraph.number and _PAGE_COLUMN.search(paragraph.text)):
            return "contents"
        if self._caption.match(text) and not paragraph.item and not vocabulary.has_verb(text):
            return "caption"
        stressed = paragraph.role == "stressed"
        bare = text.rstrip(":.") if stressed else text
        if paragraph.item or self._form_line.match(text):
            return "text"
        if is_excluded(text, vocabulary) or vocabulary.lists(text, "document_sections", "glossary_words"):
            if paragraph.number and _is_listed(before, paragraph, after):
                return "text"
            defines = vocabulary.lists(text, "glossary_words") and re.search(r": | - ", after.text)
            return "heading" if stressed or paragraph.number or defines else "title"
        if not bare or not vocabulary.is_title(bare) or (paragraph.id and not stressed):
            return "text"
        if stressed and text[-1] != ":" and not (before.text.endswith(":") and paragraph.number.isdigit()):
            return "title" if vocabulary.may_state(bare) and not paragraph.number else "heading"
        if paragraph.number:
            if paragraph in self._steps or _is_listed(before, paragraph, after):
                return "text"
            return "title" if vocabulary.may_state(text) or ": " in text else "heading"
        set_off = paragraph.after == "paragraph" or STOP.search(before.text)
        short = len(text.split()) <= SHORT_TITLE and ":" not in text
        return "title" if set_off and short and after.text and not before.text.endswith(":") else "text"


def _within_chapters(paragraphs: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
    """Each run of lines with a simple number between two subsections of one chapter, where no new chapter can begin."""
    chapter, between = "", []
    for paragraph in paragraphs:
        if _STEP_NUMBER.fullmatch(paragraph.number):
            between.append(paragraph)
        elif paragraph.number:
            if paragraph.number.startswith(f"{chapter}."):
                yield between
            chapter, between = paragraph.number.partition(".")[0], []


def _is_listed(before: Paragraph, paragraph: Paragraph, after: Paragraph) -> bool:
    """Whether a numbered line is a list item rather than a heading: it has an introduction or a neighbouring number."""
    return before.text.endswith(":") or _are_siblings(before, paragraph) or _are_siblings(paragraph, after)


def _are_siblings(first: Paragraph, second: Paragraph) -> bool:
    (stem, _, last), (other_stem, _, other_last) = (one.number.rpartition(".") for one in (first, second))
    alike = bool(STOP.search(first.text)) == bool(STOP.search(second.text))
    return alike and stem == other_stem and last.isdigit() and other_last == str(int(last) + 1)
