"""What comes with an accepted class. The near miss's card and the decision `accept` both follow one plan."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.edits.create import classifier_named
from uml_bridge.decisions.edits.grafting import Counterparts, Grafter
from uml_bridge.decisions.edits.move import make_association_class
from uml_bridge.decisions.edits.remove import StatedOwners
from uml_bridge.decisions.edits.rename import rename
from uml_bridge.decisions.finder import Finder, NotApplied
from uml_bridge.decisions.references import key_of, kind_of
from uml_bridge.english.names import name_key
from uml_bridge.matching.facts import Phrase
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.modelling.extraction import Extraction, extract_tagged
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.uml.hierarchy import parent_links, supertype_of
from uml_bridge.uml.names import association_label, generalization_label, model_name_key
from uml_bridge.uml.queries import elements, is_link, label, packaged
from uml_bridge.uml.traces import copied
from uml_bridge.uml.verbs import bare_verb


@dataclass(frozen=True)
class Arrival:
    """A card's content, in the names that the model has now."""

    name: str
    attributes: list[str]
    operations: list[str]
    links: list[str]  # "Guest holds GiftCard"
    parents: list[str]  # "Van is a kind of Vehicle", to its parents and from its subclasses
    takes_over: list[str]  # the elements that go, since they were read from the same words


class TextClasses:
    """Finds a class of the text in a model that has it, with all that the text gives it."""

    def __init__(self, plain: Extraction, rulebook: Rulebook, most_classes: int, *, has_facts: bool) -> None:
        self._plain, self._rulebook, self._most_classes, self._has_facts = plain, rulebook, most_classes, has_facts
        self._by_noun: dict[str, uml.Element] = {}
        self.owners = StatedOwners(plain)

    def find(self, name: str) -> uml.Element | None:
        if found := self._class_in(self._plain.model, name):
            return found
        if not self._has_facts:
            return None
        concept = self.concept(name) or name_key(name, self._rulebook.lexicon)
        if concept in self._near_concepts:
            return self._class_in(self._with_near_misses, name, concept)
        if concept not in self._by_noun:
            self._by_noun[concept] = self._model_with([concept])
        return self._class_in(self._by_noun[concept], name, concept)

    def prepare(self) -> None:
        """Builds the model that the near misses come from, which takes as long as modelling the text."""
        if self._has_facts and self._plain.near_misses:
            self.find(self._plain.near_misses[0].name)

    def concept(self, name: str) -> str:
        """The concept of this name that the text proposes as a class, if there is one."""
        return self._concepts.get(key_of(name), "")

    def is_candidate(self, classifier: uml.Element) -> bool:
        """Whether the reviewer has been offered this class, in the model or as a near miss."""
        return key_of(classifier.name) in self._offered

    @cached_property
    def _offered(self) -> set[str]:
        return {key_of(found.name) for found in (*self._plain.near_misses, *packaged(self._plain.model, uml.Class))}

    @cached_property
    def _phrases(self) -> list[Phrase]:
        return [fact.slots["name"] for fact in self._plain.facts if fact.kind == "class" and fact.concept("name")]

    @cached_property
    def _concepts(self) -> dict[str, str]:
        missed = {key_of(miss.name): miss.facts[0].concept("name") for miss in self._plain.near_misses}
        return {key_of(phrase.concept): phrase.concept for phrase in self._phrases} | missed

    @cached_property
    def _near_concepts(self) -> set[str]:
        return {miss.facts[0].concept("name") for miss in self._plain.near_misses}

    @cached_property
    def _with_near_misses(self) -> uml.Element:
        """One model serves all their cards. A class that is insisted on could get another name than its card has."""
        model = self._model_with(self._near_concepts)
        named = ((self._class_in(model, miss.facts[0].concept("name")), miss.name) for miss in self._plain.near_misses)
        rename(model, {found: name for found, name in named if found is not None and found.name != name})
        return model

    def _model_with(self, concepts: Iterable[str]) -> uml.Element:
        lexicon, wanted = self._rulebook.lexicon, set(concepts)
        # A class on the list always_classes is no longer joined with its short forms, so they are spelt out.
        forms = {name_key(phrase.text, lexicon): phrase.concept for phrase in self._phrases if phrase.concept in wanted}
        synonyms: dict[str, str | int] = {
            form: concept for form, concept in forms.items() if form not in wanted and form not in lexicon["pronouns"]
        }
        rules = replace(
            self._rulebook, lexicon=lexicon.extended({"always_classes": sorted(wanted)}, {"synonyms": synonyms})
        )
        return extract_tagged(self._plain.document, self._plain.tagged, rules, most_classes=self._most_classes).model

    def _class_in(self, model: uml.Element, *names: str) -> uml.Element | None:
        classes = {key_of(found.name): found for found in packaged(model, uml.ClassOrInterface)}
        keys = (key_of(form) for name in names for form in (name, name_key(name, self._rulebook.lexicon)))
        return next((classes[key] for key in keys if key in classes), None)


class ArrivalPlan:
    """Chooses what `original` brings from its own model into the finder's. Nothing changes before `carry_out`.

    `settled` are the ids of the elements that decisions are about. The new class takes none of them away.
    """

    def __init__(self, original: uml.Element, finder: Finder, text: TextClasses, settled: set[str]) -> None:
        self._original, self._model, self._text, self._source = original, finder.model, text, original.eRoot()
        if isinstance(other := classifier_named(self._model, original.name), uml.ClassOrInterface | uml.Enumeration):
            raise NotApplied(f"there is already the {kind_of(other)} {other.name}; rename that first")
        self._counterparts = _counterparts(self._source, finder)
        self._parents = self._nearest_present(original)
        self._children = self._present_children()
        self._attributes = self._own_attributes()
        self._links = [link for link in packaged(self._source, uml.Association) if self._comes_too(link)]
        moved = (one for one in self._from_the_same_words() if settled.isdisjoint(part.id for part in elements(one)))
        self._taken_over = list(dict.fromkeys([*moved, *self._now_inherited()]))

    def card(self) -> Arrival:
        name = self._original.name
        family = [(name, parent.name) for parent in self._parents] + [(child.name, name) for child in self._children]
        return Arrival(
            name,
            [attribute.name for attribute in self._attributes],
            [operation.name for operation in self._original.ownedOperation],
            [self._link_label(link) for link in self._links],
            [generalization_label(*pair) for pair in family],
            [label(element) for element in self._taken_over],
        )

    def carry_out(self) -> uml.Element:
        grafter = Grafter(self._model, dict(self._counterparts), lambda element: copied(element.traces))
        for element in self._taken_over:
            basic.detach(element)
        made = self._graft_class(grafter, self._original, self._attributes)
        for parent, traces in self._parents.items():
            basic.add_parent(made, parent, traces)
        for child, traces in self._children.items():
            basic.add_parent(child, made, traces)
        if not self._children and basic.links_to_children(self._source, self._original):
            made.isAbstract = False  # its subclasses have not come along
        for link in self._links:
            self._graft_link(grafter, link)
        return grafter.counterparts[self._original]

    def _graft_class(self, grafter: Grafter, original: uml.Element, attributes: list[uml.Element]) -> uml.Element:
        made = grafter.classifier(original)
        made.ownedAttribute.extend([grafter.member(attribute) for attribute in attributes])
        made.ownedOperation.extend([grafter.member(operation) for operation in original.ownedOperation])
        return made

    def _graft_link(self, grafter: Grafter, link: uml.Element) -> None:
        if link in self._counterparts:  # an association class that our model has as a plain class
            ends = (end for end in link.memberEnd if end.type is self._original)
            middle, traces = self._counterparts[link], link.traces[:1]
            basic.link_to_end(self._model, middle, next(ends), grafter.counterparts[self._original], traces)
            return
        made = grafter.link(link)
        if link is self._original or self._is_named_by_verb(link):
            named = grafter.counterparts.get(link) or self._graft_class(grafter, link, list(link.ownedAttribute))
            grafter.counterparts[link] = make_association_class(self._model, made, named)

    def _is_named_by_verb(self, link: uml.Element) -> bool:
        """Whether it is an association class that nobody was offered, since it had no link to stand for."""
        return not (is_link(link) or self._text.is_candidate(link) or classifier_named(self._model, link.name))

    def _comes_too(self, link: uml.Element) -> bool:
        classes = [end.type for end in link.memberEnd]
        if link in self._counterparts:
            return self._original in classes and isinstance(self._counterparts[link], uml.Class)
        are_there = all(found is self._original or found in self._counterparts for found in classes)
        return are_there and self._original in (link, *classes)

    def _link_label(self, link: uml.Element) -> str:
        if link in self._counterparts:
            return association_label(None, (self._counterparts[link].name, self._original.name))
        names = [self._counterparts.get(end.type, end.type).name for end in reversed(link.memberEnd)]
        is_class = link is self._original or self._is_named_by_verb(link)
        return association_label(bare_verb(link) if is_link(link) else link.name if is_class else None, names)

    def _nearest_present(self, child: uml.Element) -> dict[uml.Element, list[uml.Element]]:
        """Our classes that are the nearest ancestors of `child`, each with the traces that lead there."""
        found: dict[uml.Element, list[uml.Element]] = {}
        for link in parent_links(child):
            parent = supertype_of(link)
            above = [self._counterparts[parent]] if parent in self._counterparts else self._nearest_present(parent)
            found |= {ours: list(link.traces) for ours in above}
        implied = {ancestor for parent in found for ancestor in ancestors(parent)}
        return {parent: traces for parent, traces in found.items() if parent not in implied}

    def _present_children(self) -> dict[uml.Element, list[uml.Element]]:
        above = {found for parent in self._parents for found in (parent, *ancestors(parent))}
        links = basic.links_to_children(self._source, self._original)
        found = {self._counterparts.get(link.eContainer()): list(link.traces) for link in links}
        return {child: traces for child, traces in found.items() if child is not None and child not in above}

    def _own_attributes(self) -> list[uml.Element]:
        """With those that the other model has moved up to a parent, but none that it inherits in ours."""
        lifted = (attribute for holder in ancestors(self._original) for attribute in holder.ownedAttribute)
        stated = [attribute for attribute in lifted if self._text.owners.traces_about(self._original, attribute)]
        holders = (holder for parent in self._parents for holder in (parent, *ancestors(parent)))
        inherited = {model_name_key(attribute.name) for holder in holders for attribute in holder.ownedAttribute}
        return [one for one in (*self._original.ownedAttribute, *stated) if model_name_key(one.name) not in inherited]

    def _from_the_same_words(self) -> list[uml.Element]:
        """What the text gave to other classes only for want of this one."""
        arriving = (*self._attributes, *self._original.ownedOperation, *self._links)
        places = {trace.start for element in arriving for trace in element.traces}
        staying = {
            (self._counterparts.get(owner), trace.start)
            for owner, element in _features(self._source)
            if element not in arriving
            for trace in element.traces
        }
        return [
            element
            for owner, element in _features(self._model)
            if element.traces and all(at in places and (owner, at) not in staying for at in _places(element))
            if not is_link(element) or self._is_dropped(element)
        ]

    def _is_dropped(self, link: uml.Element) -> bool:
        """Whether the other model has both classes of our link, and nothing between them."""
        theirs = {ours: one for one, ours in self._counterparts.items()}
        classes = [theirs.get(end.type) for end in link.memberEnd]
        return None not in classes and not basic.links_between(self._source, *classes)

    def _now_inherited(self) -> Iterable[uml.Element]:
        """The attributes and parents that subclasses get through the new class."""
        names = {model_name_key(attribute.name) for attribute in self._attributes}
        above = {found for parent in self._parents for found in (parent, *ancestors(parent))}
        names |= {model_name_key(attribute.name) for holder in above for attribute in holder.ownedAttribute}
        for child in self._children:
            yield from (link for link in parent_links(child) if supertype_of(link) in above)
            for heir in basic.with_descendants(self._model, child):
                yield from (one for one in heir.ownedAttribute if model_name_key(one.name) in names)


def _counterparts(source: uml.Element, finder: Finder) -> Counterparts:
    """Two enumerations of one name are the same only if they have a value from the same words."""
    ours, found = finder.by_first_name(), {}
    for theirs in packaged(source, uml.ClassOrInterface | uml.Enumeration):
        own = ours.get(key_of(theirs.name))
        if isinstance(theirs, uml.Enumeration):
            if isinstance(own, uml.Enumeration) and _places(own) & _places(theirs):
                found[theirs] = own
        elif isinstance(own, uml.ClassOrInterface):
            found[theirs] = own
    return found


def _places(element: uml.Element) -> set[int]:
    return {trace.start for trace in element.traces}


def _features(model: uml.Element) -> Iterable[tuple[uml.Element, uml.Element]]:
    """Each attribute and operation after its class, and each association after its source."""
    for found in model.packagedElement:
        if is_link(found):
            yield found.memberEnd[1].type, found
        elif isinstance(found, uml.ClassOrInterface):
            yield from ((found, member) for member in (*found.ownedAttribute, *found.ownedOperation))
