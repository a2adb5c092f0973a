"""Finds the words that say where an extension starts: "At step 3 of the basic flow", "(steps 2-4)", "At any time"."""

import re

from uml_bridge.documents.use_cases.description import Extension
from uml_bridge.documents.use_cases.labels import LETTERED, NUMBER, step_pattern
from uml_bridge.documents.vocabulary import Vocabulary

_LONGEST_RANGE = 100  # steps


class Anchors:
    def __init__(self, vocabulary: Vocabulary) -> None:
        one_of = vocabulary.one_of
        self._vocabulary = vocabulary
        self._ordinals = vocabulary.lexicon.tables["step_ordinals"]
        the, step, label = rf"(?:{one_of('articles')}\s+)?", step_pattern(vocabulary), rf"(?:{LETTERED}|{NUMBER})(?!\w)"
        flow = rf"{the}(?:{one_of('main_flow_words')}\s+){{1,2}}{one_of('flow_nouns')}"
        kinds = one_of("alternative_flow_words", "exception_flow_words", "flow_nouns")
        this_flow = rf"{one_of('articles', 'flow_determiners')}\s+(?:[A-Z]+\d+\s+)?{kinds}(?:\s+{kinds})?"
        joint = one_of("anchor_words", "before_anchor_words", "replacing_words")
        numbers = rf"{step}\s*#?(?P<steps>{label}(?:\s*(?:[-,/]|{one_of('range_words', 'series_joints')})\s*{label})*)"
        ordinal = rf"{the}(?P<ordinal>(?i:{'|'.join(self._ordinals)}))\s+{step}"
        self._anchor = re.compile(
            rf"(?P<open>\()?(?:(?:{this_flow}\s+)?{one_of('anchor_verbs')}\s+)?(?:{one_of('any_step_words')}\s+)?"
            rf"(?:(?P<joint>{joint})\s+|^|(?<=\())(?:{flow},?\s+)?(?:{numbers}|{ordinal})(?:\s+\w+\s+{flow})?(?(open)\))[,:]?"
        )
        within = rf"(?:\s+{joint}\s+(?:{flow}|{the}(?:{one_of('flow_determiners')}\s+)?{one_of('flow_subjects')}))?"
        occurs = rf"(?:{this_flow}|{one_of('flow_pronouns')})\s+(?:{one_of('modals')}\s+)?{one_of('anchor_verbs')}\s+"
        self._any = re.compile(rf"\(?(?:{occurs})?{one_of('any_step_words')}{within}\)?[,:]?")
        self._somewhere = re.compile(rf"{one_of('anchor_words')}\s+{flow},")

    def taken_from(self, text: str, extension: Extension) -> str:
        """The text without its anchor, which is given to the extension."""
        if found := self._anchor.search(text):
            is_range = self._vocabulary.lists(found["joint"] or "", "range_openers")
            ordinal = self._ordinals.get((found["ordinal"] or "").lower())
            extension.at = [ordinal] if ordinal else steps_of(found["steps"], self._vocabulary, is_range=is_range)
            extension.is_before = self._vocabulary.lists(found["joint"] or "", "before_anchor_words", "replacing_words")
            extension.replaces = self._vocabulary.lists(found["joint"] or "", "replacing_words")
            extension.at_any_step = extension.is_loosely_placed = False
        elif found := self._any.search(text):
            extension.at_any_step = not extension.at
        elif not (found := self._somewhere.search(text)):
            return text
        before = text[: found.start()].rstrip()
        mark = found[0][-1] if before and found[0][-1] in ",:" else ""
        if mark and self._vocabulary.lists(before, "condition_openers"):  # "If, in step 2, the ..."
            before, mark = before.rstrip(","), ""
        return f"{before.rstrip(mark)}{mark}{text[found.end() :]}".strip(" ,-")

    def occurs_in(self, text: str) -> bool:
        return bool(self._anchor.search(text) or self._any.search(text))

    def opens(self, text: str) -> bool:
        return bool(self._anchor.match(text) or self._any.match(text))


def steps_of(words: str, vocabulary: Vocabulary, *, is_range: bool = False) -> list[str]:
    """The labels that "2-4", "2 to 4" or "2, 5" stand for."""
    labels = re.findall(r"\d[\w.]*", words)
    is_range = is_range or "-" in words or vocabulary.finds(words, "range_words")
    if is_range and len(labels) == 2 and all(map(str.isdecimal, labels)):
        return list(map(str, range(int(labels[0]), int(labels[1]) + 1)[:_LONGEST_RANGE])) or labels
    return labels
