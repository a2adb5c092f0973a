"""Decides which sections, lines and sentences are about the domain rather than about the document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from uml_bridge.documents.omissions import Omissions, amount
from uml_bridge.documents.outline import Section, is_excluded
from uml_bridge.documents.parts import Paragraph, word_count
from uml_bridge.documents.vocabulary import STOP, Vocabulary
from uml_bridge.english.segmentation import segmented

# A specification is long if it has this many words and headings. All of a shorter text is read.
LONG_WORDS, LONG_HEADINGS = 1500, 5

_PARTS = ("division_words", "caption_words", "cited_parts")
_REFERENCE = r"{}\s+(?:[A-Z]\b|[A-Z]?\d+)(?:[.-]\d+)*"
_NOT_BREAKS = re.compile(r"[^\n\f]+")
_OMITTED = {"code": "code block", "contents": "line| of contents or links"}


class Relevance:
    def __init__(self, sections: Sequence[Section], vocabulary: Vocabulary, omissions: Omissions) -> None:
        self._vocabulary, self._omissions = vocabulary, omissions
        headed = [section for section in sections if section.heading and section.heading.role == "heading"]
        words = sum(word_count(section.body) for section in sections)
        self.is_long = words >= LONG_WORDS and len(headed) >= LONG_HEADINGS
        self.skipped: set[Section] = set()
        self._cover = set(sections[: sections.index(headed[0]) + 1]) if len(headed) > 1 else set()
        self._form_line = vocabulary.pattern(r"{}\s*[:\t]", "form_labels")

    def body(self, section: Section, asked: set[Section]) -> list[Paragraph]:
        """Returns the paragraphs of `section` that are to be read. A section in `asked` is read whatever its title."""
        body = self._in_scope(section, asked)
        for paragraph in body:
            if paragraph.role in _OMITTED:
                self._omissions.count(_OMITTED[paragraph.role], paragraph.place)
        body = list(self._without_exclusions([paragraph for paragraph in body if paragraph.role not in _OMITTED]))
        if self.is_long or section in self._cover:
            body = list(self._without_forms(body))
        return list(self._statements(body)) if self.is_long else body

    def _in_scope(self, section: Section, asked: set[Section]) -> list[Paragraph]:
        heading = section.heading
        if heading is None or section in asked:
            return section.body
        inherited = self._inherited_reason(section, asked)
        reason = inherited or self._reason(section)
        if not reason:
            return section.body
        # The end of a section under a doubtful heading is unknown, so only its first list or paragraph is dropped.
        end = _first_run(section.body) if heading.role == "title" and not inherited else len(section.body)
        if words := word_count(section.body[:end]):
            title = f"{heading.number} {section.title}".strip()
            self._omissions.name(f"the section '{title}', {reason}, {amount('word', words)}", heading.place)
        self._omissions.explain(f"section {reason}", (line.place for line in section.body[:end]))
        self.skipped.add(section)
        return section.body[end:]

    def _reason(self, section: Section) -> str:
        if is_excluded(section.title, self._vocabulary):
            return "out of scope"
        if self.is_long and self._vocabulary.lists(section.title, "background_sections"):
            return "not about the domain"
        return self._document_reason(section, section)

    def _inherited_reason(self, section: Section, asked: set[Section]) -> str:
        assert section.heading is not None
        for outer in takewhile(lambda outer: outer not in asked, list(section.lineage())[1:]):
            assert outer.heading is not None
            if outer.heading.role == "heading" and is_excluded(outer.title, self._vocabulary):
                return "out of scope"
            # The numbers must show that it is a subsection, since "Contents" may seem to head all the rest.
            numbered = section.heading.number.startswith(outer.heading.number + ".")
            if numbered and (reason := self._document_reason(outer, section)):
                return reason
        return ""

    def _document_reason(self, titled: Section, section: Section) -> str:
        listed = self._vocabulary.lists(titled.title, "document_sections")
        return "about the document" if listed and not any(map(self._states, section.body)) else ""

    def _states(self, paragraph: Paragraph) -> bool:
        text, vocabulary = paragraph.plain, self._vocabulary
        if paragraph.role == "contents" or vocabulary.finds(text, "document_names", "self_references"):
            return False
        if self.is_long:
            return vocabulary.finds(text, "obligations")
        dated = paragraph.number or re.search(r"\d", text)
        return vocabulary.finds(text, "obligations") or (not dated and vocabulary.is_prose(text)) or bool(paragraph.id)

    def _without_exclusions(self, body: list[Paragraph]) -> Iterator[Paragraph]:
        """Drops a paragraph such as "Out of scope: billing.", and any list that it introduces."""
        dropping = False
        for paragraph in body:
            label, colon, rest = paragraph.plain.partition(":")
            if colon and is_excluded(label, self._vocabulary):
                self._omissions.count("passage| marked as out of scope", paragraph.place)
                dropping = not rest and not paragraph.item
            elif not (dropping and paragraph.in_list):
                dropping = False
                yield paragraph
            else:
                self._omissions.explain("passage marked as out of scope", [paragraph.place])

    def _without_forms(self, body: list[Paragraph]) -> Iterator[Paragraph]:
        statement = self._vocabulary.pattern(r"^{}\s*[:\t][ \t]*(?=[A-Z])", "statement_labels")
        for paragraph in body:
            listed = paragraph.item or paragraph.role == "term"
            if not listed and self._form_line.match(paragraph.text) and not self._vocabulary.has_verb(paragraph.text):
                self._omissions.count("line| of a form, such as a version or a priority", paragraph.place)
                yield replace(paragraph, text="")
            else:
                yield paragraph if listed else replace(paragraph, text=statement.sub("", paragraph.text))

    def _statements(self, body: list[Paragraph]) -> Iterator[Paragraph]:
        introduced = True
        for paragraph, following in zip(body, [*body[1:], None], strict=False):
            if paragraph.declares or paragraph.role == "caption" or not paragraph.text:
                yield paragraph
                continue
            in_list = paragraph.in_list
            leads = following is not None and following.in_list
            text = self._about_domain(paragraph) if introduced or not in_list else ""
            if not in_list:
                introduced = bool(text.strip()) or not paragraph.text.endswith(":")
            if text.strip() and (in_list or leads or paragraph.role == "term" or self._says_something(text)):
                yield replace(paragraph, text=text)
            elif text.strip() or (in_list and not introduced):
                self._omissions.count("fragment|, such as a label in a figure", paragraph.place)

    def _says_something(self, text: str) -> bool:
        return self._vocabulary.is_prose(" ".join(text.split())) or bool(re.search(r"\w:\s+\w+,", text))

    def _about_domain(self, paragraph: Paragraph) -> str:
        """Returns the text without sentences about the document, and without pointers such as "see section 3"."""
        vocabulary, text = self._vocabulary, paragraph.text
        if not vocabulary.finds(text, "document_names", "self_references", "placeholders", *_PARTS):
            return text
        pieces, end, dropped = [], 0, False
        for sentence in segmented(re.sub(r"\s", " ", text), vocabulary.lexicon).sentences:
            goes_on = dropped and vocabulary.lists(sentence.text.split()[0], "document_pronouns")
            if dropped := goes_on or self._is_about_document(sentence.text):
                self._omissions.count("sentence| about the document", paragraph.place)
                pieces.append(text[end : sentence.start])
                end = sentence.start + len(sentence.text)
                pieces.append(_NOT_BREAKS.sub("", text[sentence.start : end]))
        pointer = vocabulary.pattern(
            rf" ?\(\s*(?:{{}}\s+)?{_REFERENCE}\.?\)|,?\s{{}}\s+{_REFERENCE}", *("pointers", _PARTS) * 2
        )
        return pointer.sub(lambda found: _NOT_BREAKS.sub("", found[0]), "".join(pieces) + text[end:])

    def _is_about_document(self, sentence: str) -> bool:
        vocabulary = self._vocabulary
        points = vocabulary.pattern(rf"\W*(?:{{}}\s+)?{_REFERENCE}", "pointers", _PARTS).match(sentence)
        tells = vocabulary.finds(sentence, "self_references") and vocabulary.finds(sentence, "telling_words")
        about = points or tells or vocabulary.finds(sentence, "document_names")
        return bool(about and not self._obliges(sentence)) or vocabulary.lists(sentence, "placeholders")

    def _obliges(self, sentence: str) -> bool:
        """Whether a sentence has "shall" or "must" with a subject other than the document."""
        found = self._vocabulary.pattern("{}", "obligations").search(sentence)
        subject = sentence[: found.start()] if found else ""
        return bool(subject) and not self._vocabulary.finds(subject, "document_names", "self_references", *_PARTS)


def _first_run(body: list[Paragraph]) -> int:
    """The length of the opening paragraph with its list, or of the opening list."""
    for at, paragraph in enumerate(body[1:], 1):
        listed = paragraph.in_list or paragraph.role == "contents"
        if not listed and (paragraph.after == "paragraph" or STOP.search(paragraph.text)):
            return at
    return len(body)
