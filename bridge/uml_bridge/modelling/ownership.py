"""Chooses the owner of each attribute, operation or literal among the candidates that the rules found."""

from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, grouped, surest

ALSO_OWNS = 0.6  # a second owner ("cooks and waiters have a name") must be this likely, next to the first


class Owners:
    """The classes, and the association classes by the mention of the verb that stands for them."""

    def __init__(self, classes: Classes, by_verb: dict[int, uml.Element]) -> None:
        self._classes, self._by_verb = classes, by_verb

    def owned(self, kind: str, evidence: Evidence) -> Iterator[tuple[uml.Element, Fact]]:
        possible = (fact for fact in evidence.facts(kind) if self._owner(fact) is not None)
        for facts in grouped(possible, lambda fact: (fact.anchor.first, fact.anchor.text)).values():
            best = surest(facts)
            least = max(best.confidence * ALSO_OWNS, best.anchor.confidence / 2)
            yield from ((self._owner(fact), fact) for fact in facts if fact is best or fact.confidence >= least)

    def _owner(self, fact: Fact) -> uml.Element | None:
        owner = fact.slots["owner"]
        if owner.kind == "association" and owner.mention is not None:
            return self._by_verb.get(owner.mention)
        return self._classes.get(owner.concept)
