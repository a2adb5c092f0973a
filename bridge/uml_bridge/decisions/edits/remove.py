"""Removes an element from the model, with the elements that depend on it."""

from collections import defaultdict
from functools import cached_property

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.finder import NotApplied
from uml_bridge.decisions.references import is_end
from uml_bridge.groups import grouped
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.modelling.ownership import likely_owners
from uml_bridge.uml.hierarchy import is_parent_link, parent_links, supertype_of, supertypes
from uml_bridge.uml.queries import bounds


class Remover:
    def __init__(self, model: uml.Element, owners: "StatedOwners") -> None:
        self._model, self._owners = model, owners

    def remove(self, element: uml.Element) -> None:
        if is_end(element):
            raise NotApplied("an association needs both its ends; name the association")
        if is_parent_link(element):
            self._disown(element)
        elif isinstance(element, uml.ClassOrInterface):
            self._remove_class(element)
        else:
            basic.detach(element)

    def _remove_class(self, removed: uml.Element) -> None:
        for link in basic.links_to_children(self._model, removed):
            child = link.eContainer()
            self._disown(link)
            for above in supertypes(removed):
                basic.add_parent(child, above, link.traces)
        for link in parent_links(removed):
            self._disown(link)
        basic.detach(removed)
        while ends := basic.ends_at(self._model, removed):
            if isinstance(ends[0].association, uml.AssociationClass):
                dissolve(self._model, ends[0].association)
            else:
                basic.detach(ends[0].association)

    def _disown(self, link: uml.Element) -> None:
        """Removes a link to a parent. Subclasses get back the inherited attributes that the text states of them."""
        heirs = basic.with_descendants(self._model, link.eContainer())
        parent = supertype_of(link)
        inherited = [attribute for holder in (parent, *ancestors(parent)) for attribute in holder.ownedAttribute]
        basic.detach(link)
        parent.isAbstract = parent.isAbstract and bool(basic.links_to_children(self._model, parent))
        for heir in heirs:
            still = ancestors(heir)
            for attribute in inherited:
                own = self._owners.traces_about(heir, attribute)
                if own and attribute.eContainer() not in still:
                    again = basic.new_attribute(attribute.name, attribute.type, bounds(attribute), own)
                    heir.ownedAttribute.append(again)


class StatedOwners:
    """Tells of which class the text states an attribute that the model has moved up to a parent."""

    def __init__(self, extraction: Extraction) -> None:
        self._extraction = extraction

    def traces_about(self, heir: uml.Element, attribute: uml.Element) -> list[uml.Element]:
        mentions = {trace.start for trace in heir.traces}
        return [trace for trace in attribute.traces if mentions & self._by_mention[trace.start]]

    @cached_property
    def _by_mention(self) -> dict[int, set[int]]:
        """Maps the offset of an attribute's or a value's mention to the offsets of its owners' mentions."""
        words, facts = self._extraction.tagged.text.words, self._extraction.facts
        mentions = {fact.concept("name"): fact.anchor for fact in facts if fact.kind == "class" and not fact.negated}
        stated = (fact for fact in facts if fact.kind in ("attribute", "literal") and not fact.negated)
        owners: dict[int, set[int]] = defaultdict(set)
        for first, rivals in grouped(stated, lambda fact: fact.anchor.first).items():
            for owner in (fact.slots["owner"] for fact in likely_owners(rivals)):
                # A rule can name the owner in words that the tagger took for no class.
                owners[words[first].start] |= {
                    words[at.first].start for at in (owner, mentions.get(owner.concept, owner))
                }
        return owners


def dissolve(model: uml.Element, middle: uml.Element) -> uml.Element:
    """Replaces an association class by a plain class of the same id, linked to the classes at its ends."""
    plain = basic.recast(model, middle, uml.Class)
    for end in middle.memberEnd:
        basic.link_to_end(model, plain, end, end.type, plain.traces[:1])
    return plain
