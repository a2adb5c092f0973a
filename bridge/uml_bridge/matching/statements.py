"""Reads a text by the grammar alone, sentence by sentence, with each list's items under their introduction."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product

from uml_bridge.english.inflection import is_plural
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.english.segmentation import Text
from uml_bridge.matching.asides import Wording, respelt, shortened
from uml_bridge.matching.chart import EARLIER, UNREAD, Capture, Chart, Found, Named, PatternBranch
from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.matching.grammar import SENTENCE, Grammar
from uml_bridge.uml.bounds import Bounds

MOST_WORDS = 120  # in a sentence
BULLET = "-"
PLAIN = 0.65  # the share of understood sentences, and one more, from which all of them are taken at their word
FEW_SENTENCES = 6  # a shorter text has no room for remarks in passing

Scope = Mapping[str, list[Phrase]]


@dataclass
class Reading:
    """What the grammar makes of one sentence."""

    sentence: int
    pattern: str = SENTENCE  # or that of a list's items
    facts: list[Fact] = field(default_factory=list)
    captured: dict[str, list[Phrase]] = field(default_factory=dict)  # by all its rules; the last clause's prevail
    rules: set[str] = field(default_factory=set)
    wordings: set[str] = field(default_factory=set)
    is_whole: bool = True
    unread: frozenset[int] = frozenset()  # the words of its asides, which are left to the tagger
    items: list[int] = field(default_factory=list)  # the sentences of the list that it introduces
    impossible: list[Phrase] = field(default_factory=list)  # quantities

    def is_explicit(self, fact: Fact) -> bool:
        """Whether the fact's own wording leaves no doubt that it is about the model."""
        return "wording" in fact.slots and "loose" not in self.wordings

    @property
    def item_pattern(self) -> str:
        return self.captured["items"][-1].text if "items" in self.captured else ""


def read_statements(text: Text, grammar: Grammar, lexicon: Lexicon) -> dict[int, Reading]:
    """By sentence. Those that the grammar does not understand are missing.

    In a short or mostly plain text, such a sentence is tried again without its asides. Loose prose would be misread.
    """
    sentences = len(text.sentences)
    readings = _readings(_Reader(text, grammar, lexicon, shortens=False), {})
    whole = sum(reading.is_whole for reading in readings.values())
    if len(readings) < sentences and (sentences < FEW_SENTENCES or is_mostly_plain(whole, sentences)):
        readings = _readings(_Reader(text, grammar, lexicon, shortens=True), readings)
    return {
        number: replace(one, facts=[]) if _heads_statements(one, readings) else one
        for number, one in readings.items()
        if one.items or "heading" not in one.wordings
    }


def is_mostly_plain(understood: int, sentences: int) -> bool:
    return understood + 1 >= PLAIN * sentences


def _heads_statements(heading: Reading, readings: dict[int, Reading]) -> bool:
    """Whether all its items are sentences of their own, so that it names no class: "Key facts:"."""
    is_heading = heading.wordings == {"heading"}
    return is_heading and all(item in readings and readings[item].pattern == SENTENCE for item in heading.items)


def _readings(reader: "_Reader", known: dict[int, Reading]) -> dict[int, Reading]:
    """A `known` reading stands if it has nothing to do with a list, and the sentence before it reads as it did."""
    readings: dict[int, Reading] = {}
    introduction: Reading | None = None
    for number in range(len(reader.text.sentences)):
        same = known.get(number) if not introduction and readings.get(number - 1) == known.get(number - 1) else None
        if same and same.pattern == SENTENCE and not same.item_pattern:
            readings[number] = same
            continue
        reading, is_item = reader.read(number, readings.get(number - 1), introduction)
        if reading:
            readings[number] = reading
        if introduction and is_item and not (reading and reading.item_pattern):
            introduction.items.append(number)
        else:
            introduction = reading if reading and reading.item_pattern else None
    return readings


def _antecedents(captured: Scope, lexicon: Lexicon) -> Scope:
    """The captures, and what each pronoun stands for: `they` rather for the subjects, `these` for the objects."""
    subjects, objects, parents = (captured.get(name, []) for name in ("from", "to", "parent"))
    many_subjects = subjects if len(subjects) > 1 else _plurals(subjects, lexicon)
    many_objects = _plurals(objects, lexicon)[-1:]
    pair = next((two for two in (subjects, objects, [*subjects, *objects, *parents]) if len(two) == 2), [])
    pronouns = {
        "it": parents if len(subjects) > 1 and len(parents) == 1 else subjects,
        "they": many_subjects or many_objects or subjects,
        "these": many_objects or many_subjects,
        "both": pair or many_subjects or subjects,
        "roles": objects if len(objects) > 1 and not many_subjects else [],
        "other": subjects,
        "others": subjects,
    }
    return {**captured, **{name: found for name, found in pronouns.items() if found}}


def _plurals(names: list[Phrase], lexicon: Lexicon) -> list[Phrase]:
    return [one for one in names if _is_plural(one, lexicon)]


def _is_plural(name: Phrase, lexicon: Lexicon) -> bool:
    return is_plural(name.text.split()[-1], lexicon)


@dataclass(frozen=True)
class _Reader:
    text: Text
    grammar: Grammar
    lexicon: Lexicon
    shortens: bool

    def read(self, number: int, previous: Reading | None, introduction: Reading | None) -> tuple[Reading | None, bool]:
        """Also says whether the sentence is an item of the introduction's list."""
        span = self.text.sentences[number].words
        first = self.text.words[span.start]
        has_bullet = first.text == BULLET
        goes_on = bool(introduction and introduction.items and first.gap != "\n")
        if not has_bullet < len(span) <= MOST_WORDS:
            return None, has_bullet
        outer = introduction.captured if introduction else {}
        earlier = {**outer, **(_antecedents(previous.captured, self.lexicon) if previous else {})}
        whole, patterns = respelt(self.text.words, span[has_bullet:], self.lexicon), self._patterns(span, introduction)
        reading = self._reading(whole, patterns, earlier, outer) if whole.words else None
        return reading, has_bullet or goes_on or bool(reading and reading.pattern != SENTENCE)

    def _reading(self, whole: Wording, patterns: list[str], earlier: Scope, outer: Scope) -> Reading | None:
        for wording, chart in self._charts(whole, earlier):
            for pattern in patterns:
                if (found := Named(pattern).ends(chart, 0).get(chart.length)) is not None:
                    builder = _FactBuilder(self.text, wording, chart, earlier, self.grammar, self.lexicon)
                    builder.enter(PatternBranch("", 0, chart.length, found), {} if pattern == SENTENCE else outer)
                    return replace(builder.reading, pattern=pattern)
        return None

    def _charts(self, whole: Wording, earlier: Scope) -> Iterator[tuple[Wording, Chart]]:
        chart = Chart(whole.words, self.grammar.named, earlier, self.lexicon)
        yield whole, chart
        for wording in shortened(whole, chart) if self.shortens else ():
            yield wording, Chart(wording.words, self.grammar.named, earlier, self.lexicon)

    def _patterns(self, span: range, introduction: Reading | None) -> list[str]:
        """A line below an introduction may be an item of its list, or a sentence of its own."""
        first, last = self.text.words[span.start], self.text.words[span[-1]]
        if not introduction or first.gap != "\n" or introduction.item_pattern not in self.grammar.named:
            return [SENTENCE]
        looks_like_item = not first.text[0].isupper() and last.text not in ":{"
        return [introduction.item_pattern, SENTENCE] if looks_like_item else [SENTENCE, introduction.item_pattern]


class _FactBuilder:
    """Turns what the rules matched into facts. A rule sees its own captures, then those of the rules around it."""

    def __init__(
        self, text: Text, wording: Wording, chart: Chart, earlier: Scope, grammar: Grammar, lexicon: Lexicon
    ) -> None:
        self._text, self._chart, self._earlier, self._grammar, self._lexicon = text, chart, earlier, grammar, lexicon
        self._span = wording.places
        self.reading = Reading(wording.words[0].sentence, is_whole=not wording.unread, unread=wording.unread)
        self._earlier_clauses: dict[str, list[Phrase]] = {}
        self._objects: list[Phrase] = []

    def enter(self, branch: PatternBranch, outer: Scope) -> None:
        own = self._captures(branch.found, outer)
        hidden: dict[str, list[Phrase]] = {name: [] for name in self._grammar.own_captures.get(branch.rule, ())}
        scope = {**outer, **hidden, **own, "wording": [*outer.get("wording", ()), *own.get("wording", ())]}
        self._earlier_clauses = dict(self.reading.captured) if "from" in own else self._earlier_clauses
        self._remember(own, branch)
        self.reading.rules.add(branch.rule)
        self.reading.wordings.update(phrase.text for phrase in own.get("wording", ()))
        self.reading.is_whole &= UNREAD not in own
        for kind, slots in self._grammar.emits.get(branch.rule, {}).items():
            self.reading.facts += self._facts(kind, slots, branch, scope)
        for inner in branch.found:
            if isinstance(inner, PatternBranch):
                self.enter(inner, scope)

    def _remember(self, own: Scope, branch: PatternBranch) -> None:
        """Keeps the captures for later pronouns: the last clause's own subject, and all of its objects."""
        captured = self.reading.captured
        is_borrowed = any(isinstance(one, Capture) and one.name == "from" and "$" in one.value for one in branch.found)
        self._objects = [*(self._objects if is_borrowed or "from" not in own else ()), *own.get("to", ())]
        captured |= {name: found for name, found in own.items() if not (is_borrowed and name == "from")}
        if self._objects:
            captured["to"] = self._objects

    def _captures(self, found: Found, outer: Scope) -> dict[str, list[Phrase]]:
        own: dict[str, list[Phrase]] = {}
        for capture in found:
            if isinstance(capture, Capture) and (phrases := self._phrases(capture, ChainMap(own, dict(outer)))):
                own[capture.name] = [*own.get(capture.name, ()), *phrases]
        return own

    def _phrases(self, capture: Capture, scope: Scope) -> list[Phrase]:
        first = self._span[min(capture.first, len(self._span) - 1)]
        if capture.value.startswith("$"):
            return scope.get(capture.value[1:], [])
        if capture.value.startswith(EARLIER):
            recalled = self._recalled(capture.value[1:], scope)
            self.reading.is_whole &= bool(recalled)
            return [replace(phrase, first=first, last=first) for phrase in recalled]
        if capture.value:
            return [self._constant(capture.value, first)]
        last = self._span[capture.stop - 1]
        words = self._spelling(capture)
        length, count = self._chart.quantity(capture.first)
        is_quantity = length == capture.stop - capture.first
        phrase = Phrase(first, last, words, count=count if is_quantity else Bounds.parse(words))
        if is_quantity and length > 1 and count is None:
            self.reading.impossible.append(phrase)
        return [phrase]

    def _spelling(self, capture: Capture) -> str:
        first, *rest = self._chart.spelt[capture.first : capture.stop]
        return first.text + "".join(word.gap + word.text for word in rest)

    def _recalled(self, name: str, scope: Scope) -> list[Phrase]:
        """From an earlier clause or the sentence before. "These trains" are the `$short` form of "freight trains"."""
        if name in ("other", "others"):
            return self._others(scope, plural=name == "others")
        is_own_subject = name == "from" and scope.get("from")  # in "X extends it", "it" is not X
        finished = self._earlier_clauses if is_own_subject else self.reading.captured
        earlier = {**self._earlier, **_antecedents(finished, self._lexicon)}
        if not (short := scope.get("short")):
            return earlier.get(name, [])
        ending = f" {name_key(short[0].text, self._lexicon)}"
        named = (*earlier.get("from", ()), *earlier.get("to", ()))
        return [one for one in named if name_key(one.text, self._lexicon).endswith(ending)] or short

    def _others(self, scope: Scope, *, plural: bool) -> list[Phrase]:
        """What "it" or "them" stands for as an object: the nearest class of that number, but never the subject."""
        subjects = {name_key(one.text, self._lexicon) for one in scope.get("from", ())}
        slots = ("to", "from") if plural else ("from", "to")
        for captured, name in product((self.reading.captured, self._earlier_clauses, self._earlier), slots):
            named = [one for one in captured.get(name, ()) if name_key(one.text, self._lexicon) not in subjects]
            if found := [one for one in named if _is_plural(one, self._lexicon) == plural]:
                return found
        return []

    def _constant(self, value: str, at: int) -> Phrase:
        return Phrase(at, at, value.replace("_", " "), count=Bounds.parse(value))

    def _facts(self, kind: str, wanted: Mapping[str, str], branch: PatternBranch, scope: Scope) -> Iterator[Fact]:
        filled = {slot: found for slot, value in wanted.items() if (found := self._filling(value, branch, scope))}
        if explicit := [phrase for phrase in scope.get("wording", ()) if phrase.text == "explicit"]:
            filled["wording"] = explicit[:1]
        if filled.keys() >= set(self._grammar.slots[kind][0]):
            for phrases in product(*filled.values()):
                keyed = (replace(phrase, concept=name_key(phrase.text, self._lexicon)) for phrase in phrases)
                slots = dict(zip(filled, keyed, strict=True))
                yield Fact(kind, slots, branch.rule, 1.0, self.reading.sentence, declared=True, stated=True)

    def _filling(self, value: str, branch: PatternBranch, scope: Scope) -> list[Phrase]:
        """A capture gives each of its phrases. Further captures after it add their words to each."""
        if not value.startswith("$"):
            return [self._constant(value, self._span[min(branch.first, len(self._span) - 1)])]
        first, *rest = [found for name in value.split() if (found := scope.get(name[1:]))] or [[]]
        ending = [phrase.text for found in rest for phrase in found]
        return [replace(phrase, text=" ".join([phrase.text, *ending])) for phrase in first] if ending else first
