"""Tells whether an added sentence speaks of an association that the model has, or of a new one."""

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.edits.grafting import Counterparts
from uml_bridge.decisions.finder import NotApplied, present_references
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key, words_of
from uml_bridge.formats.english.words import phrase
from uml_bridge.modelling.verbs import verb_key, verb_noun
from uml_bridge.uml.queries import is_link, packaged, role
from uml_bridge.uml.verbs import bare_verb

_OTHER, _VAGUE, _BOTH_VAGUE, _VERB, _WORDING, _ROLE = range(6)  # how good the evidence is that two links are one


class LinkMatcher:
    """As in a text, another verb or role is another association, but a verb such as "has" names none in particular."""

    def __init__(self, model: uml.Element, counterparts: Counterparts, lexicon: Lexicon) -> None:
        self._model, self._ours, self._lexicon = model, counterparts, lexicon

    def ends(self, said: uml.Element) -> list[uml.Element]:
        """Our ends in the order of those of `said`; none if it is a new association."""
        classes = [self._ours.get(end.type) for end in said.memberEnd]
        links = [one for one in packaged(self._model, uml.Association) if _classes(one) == set(classes)]
        if not is_link(said):
            own = self._ours.get(said)
            links = [own] if own in links else [] if isinstance(own, uml.Association) else list(filter(is_link, links))
        fits = {link: self._fit(said, link) for link in links}
        best = [link for link, fit in fits.items() if fit == max(fits.values()) != _OTHER]
        if len(best) > 1:
            references = present_references(self._model)
            choices = " or ".join(f"'{references[link.id]}'" for link in best)
            raise NotApplied(f"it could be about {choices}; use the verb or the role of one, or 'link' for a new one")
        return self._aligned(said, best[0]) if best else []

    def is_vague(self, link: uml.Element) -> bool:
        """Whether its name says only that the classes are linked, or that one is part of the other."""
        verb, lexicon = _verb(link), self._lexicon
        keys = [verb_key(words, lexicon) for words in (phrase("unnamed link", target=""), "")]
        is_having = verb == lexicon.tables["defaults"]["possession"] or verb in lexicon["belonging"]
        is_part = any(str(end.aggregation) != "none" for end in link.memberEnd)
        return is_having or verb_key(verb, lexicon) in {*keys, *(lexicon["vague_verbs"] if is_part else ())}

    def _aligned(self, said: uml.Element, link: uml.Element) -> list[uml.Element]:
        ends, target = list(link.memberEnd), said.memberEnd[0]
        if ends[0].type is not ends[1].type:
            is_turned = ends[0].type is not self._ours[target.type]
        elif self._role(target) and self._role(target) in map(self._role, ends):
            is_turned = self._role(target) != self._role(ends[0])
        else:
            is_turned = self._reads_back(said) != self._reads_back(link)
        return ends[::-1] if is_turned else ends

    def _fit(self, said: uml.Element, link: uml.Element) -> int:
        ends = self._aligned(said, link)
        roles = [(self._role(told), self._role(end)) for told, end in zip(said.memberEnd, ends, strict=True)]
        if any(told and told == ours for told, ours in roles):
            return _ROLE
        if any(told and ours for told, ours in roles):
            return _OTHER
        fit = self._verb_fit(said, link, is_turned=ends[0] is not link.memberEnd[0])
        is_new_role = any(told for told, _ in roles) and bool(link.name)
        return _OTHER if is_new_role and (fit < _VERB or self.is_vague(said)) else fit

    def _verb_fit(self, said: uml.Element, link: uml.Element, *, is_turned: bool) -> int:
        is_said_vague, is_ours_vague = self.is_vague(said), self.is_vague(link)
        if _verb(said) == _verb(link) and not is_turned:
            return _WORDING
        if is_said_vague:
            return _BOTH_VAGUE if is_ours_vague else _VAGUE
        if verb_key(_verb(said), self._lexicon) == verb_key(_verb(link), self._lexicon):
            is_converse = is_turned and (self._has_preposition(said) or self._has_preposition(link))
            is_plain = not (self._has_preposition(said) and self._has_preposition(link))
            return _VERB if is_converse or (is_plain and not is_turned) else _OTHER
        if not is_link(link):  # "rates" speaks of the association class Rating
            return _VERB if verb_noun(_verb(said), self._lexicon) == name_key(link.name, self._lexicon) else _OTHER
        return _OTHER if link.name else _VAGUE

    def _role(self, end: uml.Element) -> str:
        is_default = role(end) in (None, basic.second_end_name(end.type.name))
        return "" if is_default else name_key(end.name, self._lexicon)

    def _has_preposition(self, link: uml.Element) -> bool:
        return _verb(link).rpartition(" ")[2] in self._lexicon["prepositions"]

    def _reads_back(self, link: uml.Element) -> bool:
        verb = _verb(link)
        return verb.rpartition(" ")[2] in self._lexicon["agent_markers"] or verb in self._lexicon["belonging"]


def _verb(link: uml.Element) -> str:
    return " ".join(words_of(bare_verb(link))).lower() if is_link(link) else ""


def _classes(link: uml.Element) -> set[uml.Element]:
    return {end.type for end in link.memberEnd}
