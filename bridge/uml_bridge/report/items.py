"""What the page knows of each element, near miss and unused mention. Its script only shows these."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator

import msgspec

from uml_bridge import uml
from uml_bridge.decisions.references import decidable, is_attribute, is_end, kind_of
from uml_bridge.formats.english.words import in_plural, spoken
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import CLASS_SLOTS, Fact, Phrase
from uml_bridge.modelling.evidence import NearMiss
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.report.bands import band_of, chance_of, classes_of, rate_of
from uml_bridge.report.marks import MarkedSpans
from uml_bridge.report.questions import question_of
from uml_bridge.report.written_text import Span
from uml_bridge.tagging.mentions import Mention
from uml_bridge.uml.members import member_text
from uml_bridge.uml.names import association_label
from uml_bridge.uml.queries import bounds, label, role
from uml_bridge.uml.verbs import shown_names

NEAR_MISS, REMOVED, WORDS = "near miss", "removed class", "words"


class PageItem(msgspec.Struct, omit_defaults=True):
    id: str
    kind: str
    name: str
    title: str
    marks: list[int] = []  # where the text gives or names it
    cues: list[int] = []  # words such as "at most five" that lead to it
    terms: list[str] = []  # to search by
    chance: float = 1.0
    rate: int | None = None  # of elements like it, in per cent
    band: str = ""  # "settled" once a decision has made or confirmed it
    classes: list[str] = []  # its owner, or those that it joins
    ends: list[str] = []
    note: str = ""
    row: str = ""  # a member in UML's notation
    rules: list[str] = []
    type: str = ""
    type_id: str = ""
    role: str = ""
    bounds: str = ""
    question: str = ""  # that the bounds answer
    is_open: bool = False  # the bounds are a guess
    is_abstract: bool = False
    is_part: bool = False


class PageItems:
    """`named` gives the places where the text has each of some names."""

    def __init__(
        self,
        extraction: Extraction,
        settled: Collection[uml.Element],
        removed: list[NearMiss],
        named: Callable[[list[str]], list[list[Span]]],
    ) -> None:
        self._extraction, self._settled = extraction, settled
        self._elements, self._verbs = list(decidable(extraction.model)), shown_names(extraction.model)
        self._misses = [*((NEAR_MISS, miss) for miss in extraction.near_misses), *((REMOVED, miss) for miss in removed)]
        self._traced = {
            element: [(trace.start, trace.end) for trace in element.traces if trace.end > trace.start]
            for element in self._elements
        }
        sought = [found for found in self._elements if self._is_sought_by_name(found)]
        self._named = dict(zip(sought, named([found.name for found in sought]), strict=True))
        self.marks = MarkedSpans(
            map(self._span, extraction.tagged.mentions),
            (span for spans in self._traced.values() for span in spans),
            (self._span(fact.anchor) for _, miss in self._misses for fact in miss.facts),
            (span for spans in self._named.values() for span in spans),
        )

    def all(self) -> list[PageItem]:
        items = [*map(self._element, self._elements), *(self._miss(*miss) for miss in self._misses)]
        self._add_cues(items)
        _tell_links_apart(items)
        return [*items, *self._unused(items)]

    def _is_sought_by_name(self, element: uml.Element) -> bool:
        """A class is named in sentences that gave it no trace, and an attribute that a decision made has none."""
        return isinstance(element, uml.ClassOrInterface) or (is_attribute(element) and not self._traced[element])

    def _span(self, words: Mention | Phrase) -> Span:
        return self._extraction.tagged.text.words[words.first].start, self._extraction.tagged.text.words[words.last].end

    def _element(self, element: uml.Element) -> PageItem:
        name = getattr(element, "name", None) or ""
        item = PageItem(element.id, kind_of(element), name, label(element), self.marks.of(self._traced[element]))
        if is_end(element):
            item.classes, item.role = [element.association.id, element.type.id], role(element) or ""
            item.title, item.is_part = element.type.name, str(element.aggregation) == "composite"
        else:
            self._add_chance(item, element)
            item.classes, item.terms = [found.id for found in classes_of(element)], _terms(name)
            item.ends = [end.id for end in getattr(element, "memberEnd", ())]
            item.rules = list(dict.fromkeys(trace.rule for trace in element.traces))
            item.is_abstract = bool(getattr(element, "isAbstract", False))
            item.note = "" if item.marks else "A decision made this." if element in self._settled else ""
        if verb := self._verbs.get(element):  # as the diagram words it
            item.name, item.title = verb, association_label(verb, (one.name for one in classes_of(element)))
        if element in self._named:  # but not within longer words, which name something else
            whole = (span for span in self._named[element] if self.marks.spans[self.marks.at(span) or 0] == span)
            item.marks = sorted({*item.marks, *self.marks.of(whole)})
        if item.kind in ("attribute", "operation", "literal"):
            item.row = member_text(element)
        if isinstance(element, uml.Property):
            item.bounds, item.question, item.is_open = str(bounds(element)), question_of(element), element.isAssumed
        if is_attribute(element) and element.type is not None:
            item.type, item.type_id = element.type.name, element.type.id or ""
        return item

    def _add_chance(self, item: PageItem, element: uml.Element) -> None:
        if element in self._settled:
            item.band = "settled"
            return
        item.chance = round(chance_of(element, self._settled), 3)
        item.rate = rate_of(element, self._settled, is_long=self._extraction.document.is_long)
        item.band = band_of(item.rate) if item.rate else ""

    def _miss(self, kind: str, miss: NearMiss) -> PageItem:
        if kind == REMOVED:
            note = "A decision has ruled this out as a class."
        elif miss.is_beyond_limit:
            note = "Left out because the model keeps only the most central classes. --detail full keeps all."
        else:
            note = "Left out because, over the whole text, it is more likely no class."
        marks = self.marks.of(self._span(fact.anchor) for fact in miss.facts)
        chance = round(miss.confidence, 3)
        return PageItem(
            f"{kind} {miss.name}", kind, miss.name, miss.name, marks, terms=_terms(miss.name), chance=chance, note=note
        )

    def _add_cues(self, items: list[PageItem]) -> None:
        """Ties a number to what it counts, and words such as "either" to the generalizations of their sentence."""
        tagged, by_id = self._extraction.tagged, {item.id: item for item in items}
        at_mark = defaultdict(list)
        for item in items:
            for mark in item.marks:
                at_mark[mark].append(item)
        in_sentence = grouped(tagged.mentions, lambda mention: mention.sentence)
        for cue in (found for found in tagged.mentions if found.kind in ("quantity", "generalization")):
            own = self.marks.at(self._span(cue)) or 0
            others = self.marks.of(map(self._span, in_sentence[cue.sentence]))
            if not at_mark[own] and (led := _led_to(cue.kind, own, others, at_mark, by_id)):
                led.cues = [*led.cues, own]

    def _unused(self, items: list[PageItem]) -> Iterator[PageItem]:
        """An item for each phrase that was tagged and gave nothing, which says why."""
        used = {mark for item in items for mark in (*item.marks, *item.cues)}
        left = (found for found in self._extraction.tagged.mentions if self.marks.at(self._span(found)) not in used)
        facts = grouped(self._extraction.facts, lambda fact: fact.anchor.first)
        of_classes = {mark for item in items if item.kind in ("class", "interface") for mark in item.marks}
        named = (fact.anchor for fact in self._extraction.facts if fact.kind == "class")
        present = {phrase.concept for phrase in named if self.marks.at(self._span(phrase)) in of_classes}
        reasons = grouped(left, lambda found: (found.key, _why_unused(found, facts.get(found.first, []), present)))
        for (key, note), mentions in reasons.items():
            name, marks = mentions[0].text, self.marks.of(map(self._span, mentions))
            yield PageItem(f"{WORDS} {mentions[0].first}", WORDS, name, name, marks, terms=_terms(key), note=note)


def _tell_links_apart(items: list[PageItem]) -> None:
    """Adds their roles to the titles of associations that have the same classes and verb."""
    roles = {item.id: item.role for item in items}
    for alike in grouped((item for item in items if item.ends), lambda item: item.title).values():
        for link in alike if len(alike) > 1 else ():
            if own := [roles[end] for end in link.ends if roles[end]]:
                link.title += f" ({', '.join(own)})"


def _terms(name: str) -> list[str]:
    return list(dict.fromkeys([spoken(name).lower(), in_plural(spoken(name)).lower()])) if name.strip() else []


def _led_to(
    kind: str, cue: int, marks: list[int], at_mark: dict[int, list[PageItem]], by_id: dict[str, PageItem]
) -> PageItem | None:
    nearest = [item for mark in sorted(marks, key=lambda mark: abs(mark - cue)) for item in at_mark[mark]]
    if kind == "generalization":
        return next((item for item in nearest if item.kind == kind), None)
    counted = next((at_mark[mark] for mark in marks if mark > cue), [])
    if attributes := [item for item in counted if item.kind == "attribute"]:
        return attributes[0]
    classes = {item.id for item in counted}
    links = [by_id[item.classes[0]] if item.kind == "end" else item for item in nearest]
    return next((link for link in links if classes & {by_id[end].classes[1] for end in link.ends}), None)


def _why_unused(mention: Mention, facts: list[Fact], classes: set[str]) -> str:
    if mention.kind == "system":
        return "These words name the system itself, which is no class of its own model."
    if any(fact.negated for fact in facts):
        return "The sentence denies this, so it is not in the model."
    likeliest = max(facts, key=lambda fact: fact.confidence, default=None)
    if likeliest is None or mention.kind in ("quantity", "generalization"):
        return "Nothing in the model was found that these words belong to."
    needed = (likeliest.slots[slot] for slot in CLASS_SLOTS.get(likeliest.kind, ()) if slot in likeliest.slots)
    missing = next((phrase.concept for phrase in needed if phrase.concept and phrase.concept not in classes), "")
    if missing and likeliest.kind != "class":
        return f"This {likeliest.kind} needs the class “{missing}”, which is not in the model."
    return f"Read as a possible {likeliest.kind}. The rest of the text, a word list or a decision ruled it out."
