"""Takes bullets, numbers and requirement ids off the front of a paragraph, so that they stay out of names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from uml_bridge.documents.parts import Paragraph
from uml_bridge.documents.vocabulary import Vocabulary

_BULLET = re.compile(r"(?:[-*+·]\s+|o\t\s*|[•◦▪▫■□●○‣⁃∙►▸➢➤✓✔❖♦◆\ue000-\uf8ff]\s*)(?:\[[ xX]\]\s+)?")
_LETTER = re.compile(r"(?:\(?(?:[a-zA-Z]|[ivx]{2,4})\)|(?:[a-z]|[ivx]{2,4})\.)(?:\s+|$)")
_NUMBER = re.compile(
    r"""(?: (?P<dotted>(?:\d{1,3}|[A-Z])(?:\.\d{1,3})+) (?:[.):]\s+ | \.?\s*(?=[A-Z][A-Za-z]) | \s+(?=[A-Z\["]))
          | [(\[]?(?P<single>\d{1,4})[a-z]? (?:\.|\)|\])\s+
          | (?P<tabbed>\d{1,4})\s*\t\s*
        )""",
    re.VERBOSE,
)
_ID = r"(?P<prefix>[A-Z][A-Za-z]{0,11}(?:[-_.][A-Z]+){0,4})(?P<joint> ?[-_.#] ?| ?)\d+(?:[-._]\d+)*[A-Za-z]?"
_LEADING_ID = re.compile(rf"(?P<open>[\[(])?(?P<id>{_ID})(?:(?P<end>[\])][:.]?|\s?:|\.(?=\s)|\s-(?=\s))\s*|\s+|$)")
_BRACKETED_ID = re.compile(rf" ?[\[(](?P<id>{_ID})[\])]")
_WHOLE_ID = re.compile(rf"{_ID}|\d+(?:\.\d+)*\.?")


def starts_with_label(line: str) -> bool:
    found = _LEADING_ID.match(line)
    is_id = found and found["prefix"].isupper() and (found["end"] or line[found.end() :][:1].isupper())
    return bool(is_id or _BULLET.match(line) or _LETTER.match(line) or _NUMBER.match(line))


def without_bullet(line: str) -> str:
    return line[found.end() :] if (found := _BULLET.match(line)) else line


def is_id(text: str) -> bool:
    return bool(_WHOLE_ID.fullmatch(text))


def labelled(paragraphs: Sequence[Paragraph], vocabulary: Vocabulary) -> list[Paragraph]:
    marked = [_marked(paragraph) if paragraph.role != "code" else paragraph for paragraph in paragraphs]
    ids = _Ids(marked, vocabulary)
    return [ids.taken_from(paragraph) if paragraph.role != "code" else paragraph for paragraph in marked]


def _marked(paragraph: Paragraph) -> Paragraph:
    if paragraph.mark:
        paragraph = _with_mark(paragraph, paragraph.mark)
    if paragraph.declares:
        return paragraph
    if found := _BULLET.match(paragraph.text) or _LETTER.match(paragraph.text):
        paragraph = replace(_without(paragraph, found), item=True)
    if found := _NUMBER.match(paragraph.text):
        paragraph = replace(_without(paragraph, found), number=found["dotted"] or found["single"] or found["tabbed"])
    return paragraph


def _with_mark(paragraph: Paragraph, mark: str) -> Paragraph:
    bare = mark.strip("[]().: \t")
    if re.fullmatch(r"\d+(?:\.\d+)*", bare):
        return replace(paragraph, number=bare)
    return replace(paragraph, id=bare) if re.search(r"\d", bare) else replace(paragraph, item=True)


def _without(paragraph: Paragraph, label: re.Match[str]) -> Paragraph:
    return replace(paragraph, text=paragraph.text[label.end() :], place=paragraph.place.after(label[0]))


class _Ids:
    """Finds requirement ids. "R2" may be an id or a name, so its prefix must be listed or start several sentences."""

    def __init__(self, paragraphs: Sequence[Paragraph], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._form = vocabulary.pattern(r"{}\s*[:#]\s*([\w.-]*\d[\w.-]*)\s*", "id_labels")
        self._pointer = vocabulary.pattern(rf"(?:(?P<open> ?\()|,? ){{}} {_ID}(?(open)\))", "pointers")
        numbered = defaultdict(set)
        for paragraph in paragraphs:
            if found := self._candidate(paragraph.text):
                numbered[found["prefix"]].add(found["id"])
        self._prefixes = {prefix for prefix, ids in numbered.items() if len(ids) > 1}

    def taken_from(self, paragraph: Paragraph) -> Paragraph:
        found = self._form.match(paragraph.text)
        if found and not paragraph.item:
            return replace(_without(paragraph, found), id=found[1])
        found = _LEADING_ID.match(paragraph.text)
        if found and not paragraph.declares and self._leads(found, paragraph.text[found.end() :]):
            paragraph = replace(_without(paragraph, found), id=_tidy(found))
        text = self._pointer.sub(self._unless_known, paragraph.text)
        paragraph = replace(paragraph, text=text)
        cited = [found for found in _BRACKETED_ID.finditer(paragraph.text) if self._is_known(found)]
        if not cited:
            return paragraph
        text = _BRACKETED_ID.sub(self._unless_known, paragraph.text)
        closes = not paragraph.text[cited[-1].end() :].strip(". ")  # elsewhere it points to another requirement
        return replace(paragraph, text=text, id=paragraph.id or (_tidy(cited[-1]) if closes else ""))

    def _candidate(self, text: str) -> re.Match[str] | None:
        found = _LEADING_ID.match(text)
        if not found or self._vocabulary.lists(found["prefix"], "caption_words", "division_words"):
            return None
        rest = text[found.end() :]
        if not found["prefix"].isupper():  # "Level 1: Pupils learn to float."
            return None
        coded = found["joint"].strip() and (found["end"] or not rest[:1].islower())
        return found if coded or (rest.lstrip('"“')[:1].isupper() and self._vocabulary.is_prose(rest)) else None

    def _leads(self, found: re.Match[str], rest: str) -> bool:
        if found["open"] and not found["end"]:
            return False
        if self._is_listed(found):
            return bool(found["joint"].strip() or found["end"] or not rest[:1].islower())
        if not self._candidate(found.string):
            return False
        first = rest.partition(" ")[0]
        opens_sentence = first.istitle() and self._vocabulary.lists(first, "articles", "fillers")
        return found["prefix"] in self._prefixes or bool(opens_sentence and (found["joint"] or not found["end"]))

    def _is_listed(self, found: re.Match[str]) -> bool:
        return self._vocabulary.lists(re.split(r"[-_.]", found["prefix"])[0], "id_prefixes")

    def _unless_known(self, found: re.Match[str]) -> str:
        return "" if self._is_known(found) else found[0]

    def _is_known(self, found: re.Match[str]) -> bool:
        return self._is_listed(found) or (found["prefix"] in self._prefixes and found["joint"] != " ")


def _tidy(found: re.Match[str]) -> str:
    return re.sub(r" ?([-_.]) ?", r"\1", found["id"])
