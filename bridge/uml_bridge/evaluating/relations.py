"""Scores relations: those between two mentions (`corpus.relations`), and those between a model's classes."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from uml_bridge import uml
from uml_bridge.comparing.matching import Pair
from uml_bridge.comparing.scores import Score
from uml_bridge.corpus.markup import LabelledText, Relation
from uml_bridge.corpus.relations import HALVES, TYPES
from uml_bridge.english.inflection import is_plural
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.evaluating.tables import Item, ScoreTable, tally
from uml_bridge.evaluating.tags import LIKELY
from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.tagging.ellipsis import completed
from uml_bridge.tagging.mentions import Mention
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.tagging.tagged import Tagged

LEAST_CONFIDENCE = 0.2  # some rules also propose what only the rest of the text could confirm

_ENDS = {
    "attribute": ("ATTRIBUTE", "name", "owner"),
    "operation": ("OPERATION", "owner", "name"),
    "generalization": ("SUBTYPE", "child", "parent"),
    "composite": ("COMPOSITION", "from", "to"),
    "shared": ("AGGREGATION", "from", "to"),
}

_Related = tuple[str, Phrase | Mention, Phrase | Mention]
_RELATION_OF_END = {"composite": "composition", "shared": "aggregation"}
_LINK_TYPES = ("association", "aggregation", "composition", "association class", "generalization")


def relation_table(labelled: LabelledText, found: Iterable[Relation], *, by_place: bool = False) -> ScoreTable:
    """Scores relations. As in the thesis, one is right if its text has one of that type between the same words."""
    types = labelled.coverage.relations
    any_bounds = "ASSOCIATION" in types

    def item(relation: Relation) -> Item:
        name = "ASSOCIATION" if any_bounds and relation.type in HALVES else relation.type
        ends = relation.head, relation.child
        return name, *(ends if by_place else ("".join(labelled.text[slice(*end)].lower().split()) for end in ends))

    return tally(map(item, labelled.relations), map(item, found), (name for name in TYPES if name in types))


def relations_of(tagged: Tagged, facts: Iterable[Fact], lexicon: Lexicon) -> list[Relation]:
    """Restates the rules' facts as relations between two mentions."""
    likely = (fact for fact in facts if fact.confidence >= LEAST_CONFIDENCE)
    pairs = [pair for fact in likely for pair in _stated(fact, tagged, lexicon)]
    pairs += [*_referents(tagged, lexicon), *_split_names(tagged, lexicon)]
    return list(dict.fromkeys(Relation(name, place(head, tagged), place(child, tagged)) for name, head, child in pairs))


def place(phrase: Phrase | Mention, tagged: Tagged) -> tuple[int, int]:
    """The start and end of a phrase, or of its whole mention if a rule captured only some of the words."""
    if isinstance(phrase, Phrase) and phrase.mention is not None:
        phrase = tagged.mentions[phrase.mention]
    return tagged.text.words[phrase.first].start, tagged.text.words[phrase.last].end


def _stated(fact: Fact, tagged: Tagged, lexicon: Lexicon) -> Iterator[_Related]:
    verb = fact.slots.get("name")
    if ends := _ENDS.get(fact.text("kind") or fact.kind):
        yield ends[0], fact.slots[ends[1]], fact.slots[ends[2]]
    elif fact.kind == "association" and verb and verb.mention is not None:
        source, target = fact.slots["from"], fact.slots["to"]
        if source.mention != verb.mention:
            yield _half(source, fact.slots.get("from_count", source), tagged, lexicon), source, verb
        if target.mention != verb.mention:
            yield _half(target, fact.slots.get("to_count", target), tagged, lexicon), verb, target


def _half(end: Phrase, counted: Phrase, tagged: Tagged, lexicon: Lexicon) -> str:
    """The relation's type, judged by the words alone: without a quantity, a plural is 1..* and a singular is 1."""
    if count := counted.count:
        return "ASSOCIATION1" if count.upper == 1 else "ASSOCIATION1..*" if count.lower else "ASSOCIATION*"
    last = tagged.text.words[end.last].text.lower()
    return "ASSOCIATION1..*" if is_plural(last, lexicon) or last in lexicon["plural_pronouns"] else "ASSOCIATION1"


def _referents(tagged: Tagged, lexicon: Lexicon) -> Iterator[_Related]:
    for at, mention in enumerate(tagged.mentions):
        is_pronoun = mention.kind in CLASS_KINDS and mention.key in lexicon["pronouns"]
        if is_pronoun and mention.confidence >= LIKELY and (odds := tagged.odds(at, "referent")):
            yield "COREF", mention, tagged.mentions[max(odds, key=lambda item: item[1])[0]]


def _split_names(tagged: Tagged, lexicon: Lexicon) -> Iterator[_Related]:
    """Yields the names that share their last word, as "start" and "end date" do in "start and end date"."""
    for left, right in pairwise(completed(tagged.mentions, tagged.text, lexicon)):
        if left.text.startswith(tagged.text.span(left.first, left.last) + " "):
            yield "SPAN", left, right


def link_table(pairs: list[Pair]) -> ScoreTable:
    """Scores the relations between classes. One that joins the right classes but has another type is wrong."""
    counts = dict.fromkeys(_LINK_TYPES, Score())
    for pair in pairs:
        if pair.kind in ("association", "generalization"):
            wanted, made = (_link_type(pair.kind, element) for element in (pair.ours, pair.theirs))
            for name in filter(None, {wanted, made}):
                counts[name] += Score(name == wanted, name == made, wanted == made)
    return ScoreTable(counts)


def _link_type(kind: str, element: uml.Element | None) -> str | None:
    if element is None:
        return None
    if isinstance(element, uml.AssociationClass):
        return "association class"
    wholes = (_RELATION_OF_END.get(str(end.aggregation)) for end in getattr(element, "memberEnd", ()))
    return next(filter(None, wholes), kind)
