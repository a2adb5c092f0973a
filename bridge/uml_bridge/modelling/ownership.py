"""Chooses the owner of each attribute, operation or literal among the candidates that the rules found."""

from collections.abc import Iterable, Iterator

from uml_bridge import uml
from uml_bridge.concepts.nodes import ConceptNode
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, surest

ALSO_OWNS = 0.6  # a second owner ("cooks and waiters have a name") must be this likely, next to the first


def likely_owners(rivals: list[Fact]) -> list[Fact]:
    """Of the facts about one mention, that with the likeliest owner, and any other that is nearly as likely."""
    best = surest(rivals)
    least = max(best.confidence * ALSO_OWNS, best.anchor.confidence / 2)
    return [fact for fact in rivals if fact is best or fact.confidence >= least]


class Owners:
    """The classes, and the association classes by the mention of the verb that stands for them."""

    def __init__(self, classes: Classes, by_verb: dict[int, uml.Element], evidence: Evidence) -> None:
        self._classes, self._by_verb, self._evidence = classes, by_verb, evidence

    def owned(self, kind: str) -> Iterator[tuple[uml.Element, Fact]]:
        for facts in self._by_mention(kind):
            yield from ((self._owner(fact), fact) for fact in likely_owners(facts))

    def of_attributes(self) -> Iterator[tuple[uml.Element, Fact]]:
        """The concept network judges an attribute's name, not its single mentions.

        So of several owners that have a name, a mention goes to those that its own link scores favour.
        """
        for facts in self._by_mention("attribute"):
            likely = [fact for fact in facts if self.attribute_chance(fact) >= thresholds.ATTRIBUTE]
            least = max((fact.confidence for fact in likely), default=0) * ALSO_OWNS
            yield from ((self._owner(fact), fact) for fact in likely if fact.confidence >= least)

    def attribute_chance(self, fact: Fact) -> float:
        anchor, owner, evidence = fact.anchor, fact.slots["owner"], self._evidence
        node = ConceptNode("attribute", "" if anchor.mention is None else evidence.tagged.mentions[anchor.mention].key)
        if owner.kind == "association" and not fact.declared:
            return evidence.verdicts.of_node("kept", node) * fact.confidence / anchor.confidence
        return evidence.chance("owner", node, owner.concept, [fact])

    def _by_mention(self, kind: str) -> Iterable[list[Fact]]:
        possible = (fact for fact in self._evidence.facts(kind) if self._owner(fact) is not None)
        return grouped(possible, lambda fact: (fact.anchor.first, fact.anchor.text)).values()

    def _owner(self, fact: Fact) -> uml.Element | None:
        owner = fact.slots["owner"]
        if owner.kind == "association" and owner.mention is not None:
            return self._by_verb.get(owner.mention)
        return self._classes.get(owner.concept)
