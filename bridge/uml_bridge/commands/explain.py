"""Says why an element is in the model, or why there is none of that name."""

from collections.abc import Iterator
from dataclasses import dataclass

from uml_bridge import uml
from uml_bridge.decisions.applying import Decided
from uml_bridge.decisions.file import Decision, Decisions
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import listed_keys, name_key
from uml_bridge.formats.lines import line_of
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling.evidence import NearMiss
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.tagging.mentions import Mention
from uml_bridge.uml.hierarchy import is_parent_link
from uml_bridge.uml.queries import confidence, elements, label
from uml_bridge.uml.traces import DECIDED

_QUOTES = 3


@dataclass(frozen=True)
class Quote:
    place: str
    sentence: str
    mentions: list[Mention]
    rule: str = ""


@dataclass(frozen=True)
class Explanation:
    heading: str
    quotes: list[Quote]


def explain(
    extraction: Extraction,
    name: str | None,
    lexicon: Lexicon,
    decisions: Decisions | None = None,
    *,
    is_labelled: bool = False,
) -> list[Explanation]:
    """`name` may be a class, "Class.member", or any words of the text. Without it, every element is explained."""
    explainer = _Explainer(extraction, lexicon, decisions, is_labelled)
    traced = [element for element in elements(extraction.model) if element.traces]
    if name is None:
        return [explainer.element(element, 1) for element in traced]
    key = name_key(name, lexicon)
    named = [element for element in traced if key in (name_key(known, lexicon) for known in _names(element))]
    return [explainer.element(element, _QUOTES) for element in named] or [explainer.absence(name)]


def _names(element: uml.Element) -> Iterator[str]:
    yield label(element)
    yield getattr(element, "name", None) or ""
    yield from (end.type.name for end in getattr(element, "memberEnd", ()))
    if is_parent_link(element):
        yield element.eContainer().name


def _why_missed(miss: NearMiss, subject: str) -> str:
    if miss.is_beyond_limit:
        return f"{subject} is among the least central classes, which only --detail full keeps"
    return f"{subject} is too unlikely to be a class, judged over the whole text (confidence {miss.confidence:.2f})"


class _Explainer:
    def __init__(
        self, extraction: Extraction, lexicon: Lexicon, decisions: Decisions | None, is_labelled: bool
    ) -> None:
        self.decisions, self.is_labelled = decisions, is_labelled
        self.extraction, self.lexicon, self.text = extraction, lexicon, extraction.tagged.text
        self.sentence_at = {word.start: word.sentence for word in self.text.words}
        self.mentions = grouped(extraction.tagged.mentions, lambda mention: mention.sentence)
        self.decided: dict[uml.Element, list[Decision]] = {}
        for entry, changed in extraction.outcomes.items() if isinstance(extraction, Decided) else ():
            for element in changed:
                self.decided.setdefault(element, []).append(entry)

    def element(self, element: uml.Element, quotes: int) -> Explanation:
        rules = {self.sentence_at[trace.start]: trace.rule for trace in element.traces if trace.rule != DECIDED}
        heading = f"{line_of(element)}  (confidence {confidence(element):.2f})"
        heading += "".join(f"; {self._cited(entry)}" for entry in self.decided.get(element, ()))
        return Explanation(heading, [self._quote(sentence, rule) for sentence, rule in list(rules.items())[:quotes]])

    def absence(self, name: str) -> Explanation:
        key = name_key(name.rpartition(".")[2], self.lexicon)
        wanted = f" {key} "
        places = [at for at, sentence in enumerate(self.text.sentences) if wanted in self._keys(sentence.words)]
        reason = self._decision_on(name) or (self._reason(key) if places else "the text does not use these words")
        return Explanation(f"No element is named {name}: {reason}.", [self._quote(at) for at in places[:_QUOTES]])

    def _decision_on(self, name: str) -> str:
        """Cites the decision that removed this name or the class that had it; empty if there is none."""
        owner, _, member = name.rpartition(".")
        wanted = {name_key(words, self.lexicon) for words in (name, owner)}
        unapplied = self.extraction.unapplied if isinstance(self.extraction, Decided) else {}
        removing = ("reject", "merge", "rename", "to_class", "to_attribute", "move")
        for entry in self.decisions.entries if self.decisions else ():
            own = name_key(entry.subject.rpartition(".")[2], self.lexicon)
            is_named = name_key(entry.subject, self.lexicon) in wanted or (
                not owner and own == name_key(member, self.lexicon)
            )
            if is_named and entry.kind in removing and entry not in unapplied:
                return self._cited(entry)
        return ""

    def _cited(self, entry: Decision) -> str:
        return f"{self.decisions.path if self.decisions else ''}:{entry.line} says {entry}"

    def _keys(self, words: range) -> str:
        return f" {' '.join(name_key(self.text.words[at].text, self.lexicon) for at in words)} "

    def _reason(self, key: str) -> str:
        facts = [fact for fact in self.extraction.facts if name_key(fact.anchor.text, self.lexicon) == key]
        kinds = {mention.kind for mention in self.extraction.tagged.mentions if mention.key == key}
        if self.is_labelled and "system" not in kinds:
            return f"it is labelled as {min(kinds)}, under another name" if kinds else "the labels leave it out"
        concepts = {key, *(fact.concept("name") for fact in facts if fact.kind == "class")}
        for miss in self.extraction.near_misses:
            if name_key(miss.name, self.lexicon) == key or miss.facts[0].concept("name") in concepts:
                return _why_missed(
                    miss, "it" if name_key(miss.name, self.lexicon) == key else f"it means {miss.name}, which"
                )
        if facts:
            return self._fate(max(facts, key=lambda fact: fact.confidence), key)
        if "system" in kinds:
            return "it names the system itself"
        return f"it is tagged as {min(kinds)}, and no rule relates it" if kinds else "the tagger marks no mention of it"

    def _fate(self, fact: Fact, key: str) -> str:
        if fact.negated:
            return f"the text denies it (rule {fact.rule})"
        if fact.kind == "class" and fact.concept("name") != key:
            return f"it is taken for another name or a role of '{fact.concept('name')}'"
        if key in listed_keys("never_classes", self.lexicon):
            return "it is on the word list never_classes, or is a word that long documents use of themselves"
        owners = {fact.concept(slot) for slot in ("owner", "from", "to")}
        for miss in self.extraction.near_misses:
            if miss.facts[0].concept("name") in owners:
                return _why_missed(miss, f"it needs the class {miss.name}, which")
        return (
            f"rule {fact.rule} proposes it as {fact.kind} with confidence {fact.confidence:.2f}, "
            "but it is too doubtful, repeats another element or has no class to belong to"
        )

    def _quote(self, number: int, rule: str = "") -> Quote:
        sentence = self.text.sentences[number]
        return Quote(
            str(self.extraction.document.place_at(sentence.start)), sentence.text, self.mentions.get(number, []), rule
        )
