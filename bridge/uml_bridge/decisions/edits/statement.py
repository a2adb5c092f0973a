"""Makes the model say what an added sentence says, and changes nothing else."""

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.edits.create import members_like, namesake
from uml_bridge.decisions.edits.grafting import Counterparts, Grafter
from uml_bridge.decisions.edits.move import make_association_class
from uml_bridge.decisions.edits.properties import check_parent, result_of, set_aggregation, set_bounds
from uml_bridge.decisions.edits.rename import free_name, rename
from uml_bridge.decisions.finder import Finder, NotApplied
from uml_bridge.decisions.references import is_end, key_of, kind_of, opposite
from uml_bridge.decisions.said_links import LinkMatcher
from uml_bridge.decisions.sentences import SentenceModel
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.uml.constraints import allows_composition
from uml_bridge.uml.hierarchy import parent_links, supertype_of
from uml_bridge.uml.queries import bounds, is_link, packaged, role
from uml_bridge.uml.traces import copied
from uml_bridge.uml.verbs import bare_verb


class StatementEdit:
    """All that can be refused is refused on construction, before anything has changed."""

    def __init__(self, said: SentenceModel, finder: Finder, lexicon: Lexicon, trace: uml.Element) -> None:
        self._said, self._finder, self._model, self._lexicon, self._trace = said, finder, finder.model, lexicon, trace
        self._ours = self._counterparts()
        self._grafter = Grafter(self._model, self._ours, lambda _: copied([trace]))
        self._classes = list(packaged(said.model, uml.ClassOrInterface))
        links = list(packaged(said.model, uml.Association))
        self._attribute_links = {link: found for link in links if (found := self._attribute_meant(link))}
        self._value_links = [link for link in links if self._is_enumeration(link.memberEnd[0].type)]
        self._matcher = LinkMatcher(self._model, self._ours, lexicon)
        self._links = {
            link: self._matcher.ends(link)
            for link in links
            if link not in self._attribute_links and link not in self._value_links
        }
        self._touched: list[uml.Element] = []
        self._check()

    def carry_out(self) -> list[uml.Element]:
        """Returns the elements that the sentence speaks of."""
        mere_names = {link.memberEnd[0].type for link in self._attribute_links} - self._spoken_of()
        for said in packaged(self._said.model, uml.ClassOrInterface):
            if said not in mere_names:
                self._class(said)
        for said in (one for one in self._classes if one in self._ours):
            self._parents(said)
            for member in (*said.ownedAttribute, *said.ownedOperation):
                self._member(self._ours[said], member)
        for said in packaged(self._said.model, uml.Enumeration):
            self._values(said)
        for link, attribute in self._attribute_links.items():
            self._count(link.memberEnd[0], attribute)
        for link in (one for one in self._value_links if one not in self._attribute_links):
            self._value_attribute(link)
        for link, ends in self._links.items():
            self._link(link, ends)
        named = [self._ours[said] for said in self._classes if said in self._ours]
        return list(dict.fromkeys(filter(self._finder.holds, self._touched))) or named

    def _counterparts(self) -> Counterparts:
        """By name, in the singular too. A present name wins over a former one."""
        known = [(name, one) for one in self._finder.classifiers() for name in self._finder.history.get(one.id, ())]
        known += [(one.name, one) for one in self._finder.classifiers()]
        ours = {self._key(name): one for name, one in known}
        named = packaged(self._said.model, uml.ClassOrInterface | uml.Enumeration)
        found = {said: ours[self._key(said.name)] for said in named if self._key(said.name) in ours}
        for said in packaged(self._said.model, uml.Enumeration):
            if not (self._said.names(said) and isinstance(found.get(said), uml.Enumeration)):
                found.pop(said, None)  # its name is made up, so a namesake has nothing to do with it
        return found

    def _key(self, name: str) -> str:
        return name_key(name, self._lexicon).replace(" ", "") if name.isalnum() or " " in name else name

    def _is_enumeration(self, said: uml.Element) -> bool:
        return isinstance(self._ours.get(said), uml.Enumeration)

    def _spoken_of(self) -> set[uml.Element]:
        """The classes of the sentence that are more than the object of a "has" that means an attribute."""
        linked = {end.type for link in self._links for end in link.memberEnd}
        related = {found for said in self._classes for found in (said, *ancestors(said)) if parent_links(said)}
        return linked | related | {said for said in self._classes if said.ownedAttribute or said.ownedOperation}

    def _attribute_meant(self, link: uml.Element) -> uml.Element | None:
        """In "has up to three badges", the badges may be an attribute that the class has, or the role of a link."""
        target, source = link.memberEnd
        is_possession = is_link(link) and bare_verb(link) == self._lexicon.tables["defaults"]["possession"]
        if not is_possession or source.type not in self._ours or role(target):
            return None
        is_class = isinstance(self._ours.get(target.type), uml.ClassOrInterface)
        return None if is_class else self._feature(self._ours[source.type], target.name)

    def _feature(self, owner: uml.Element, name: str) -> uml.Element | None:
        """The attribute or role of that name, which may repeat its owner's: an order's number is its order number."""
        holders = [owner, *ancestors(owner)]
        far_ends = (opposite(end) for holder in holders for end in basic.ends_at(self._model, holder))
        features = [*(one for holder in holders for one in holder.ownedAttribute), *filter(role, far_ends)]
        own = self._key(owner.name)
        for key in (self._key(name), own + self._key(name), self._key(name).removeprefix(own)):
            if found := next((one for one in features if self._key(one.name) == key), None):
                return found
        return None

    def _check(self) -> None:
        self._check_owners()
        for said in self._spoken_of() | {link.memberEnd[1].type for link in self._value_links}:
            if self._is_enumeration(said):
                name = self._ours[said].name
                raise NotApplied(f"{name} is an enumeration; to give it a value, write 'value: {{{name}: ...}}'")
        for said in (one for one in self._classes if one in self._ours):
            self._check_kind(said, self._ours[said])
            for parent in (one for one in ancestors(said) if one in self._ours):
                check_parent(self._ours[said], self._ours[parent])

    def _check_owners(self) -> None:
        """Read alone, "The birth date is optional" would make a class Birth out of one of our attributes."""
        new = (said for said in self._classes if said not in self._ours)
        compounds = {key_of(said.name + member.name) for said in new for member in said.ownedAttribute}
        for owner in packaged(self._model, uml.ClassOrInterface):
            for attribute in owner.ownedAttribute:
                if (key := key_of(attribute.name)) in compounds and key in key_of(self._trace.sentence):
                    raise NotApplied(f"it does not say whose {attribute.name}; name the class, such as {owner.name}")

    def _check_kind(self, said: uml.Element, ours: uml.Element) -> None:
        has_class_parent = not all(isinstance(parent, uml.Interface) for parent in ancestors(ours))
        if type(said) is not uml.Class and type(ours) not in (uml.Class, type(said)):
            raise NotApplied(f"the {kind_of(ours)} {ours.name} cannot become what this sentence makes it")
        if isinstance(said, uml.Interface) and has_class_parent:
            raise NotApplied(f"{ours.name} is a kind of a class, so it cannot be an interface")
        if isinstance(ours, uml.Interface) and any(
            not isinstance(self._ours.get(parent, parent), uml.Interface) for parent in ancestors(said)
        ):
            raise NotApplied(f"the interface {ours.name} cannot be a kind of a class")
        if isinstance(said, uml.AssociationClass) and type(ours) is type(said) and not self._links.get(said):
            raise NotApplied(f"{ours.name} is the class of another association")

    def _class(self, said: uml.Element) -> None:
        if (ours := self._ours.get(said)) is None:
            self._touched.append(self._grafter.classifier(said))
        elif isinstance(said, uml.Interface) and not isinstance(ours, uml.Interface):
            self._replace(said, basic.recast(self._model, ours, uml.Interface))
        elif said.isAbstract and isinstance(ours, uml.Class):
            ours.isAbstract = True
            self._touched.append(ours)

    def _replace(self, said: uml.Element, new: uml.Element) -> None:
        self._finder.succeed(self._ours[said], new)
        self._ours[said] = new
        self._touched.append(new)

    def _parents(self, said: uml.Element) -> None:
        child = self._ours[said]
        for parent in (self._ours[supertype_of(link)] for link in parent_links(said)):
            basic.add_parent(child, parent, [self._trace])
            for link in parent_links(child):
                if supertype_of(link) is parent:
                    self._touched.append(link)
                elif supertype_of(link) in ancestors(parent):  # it holds still, through the new parent
                    basic.detach(link)

    def _member(self, owner: uml.Element, said: uml.Element) -> None:
        is_operation = isinstance(said, uml.Operation)
        ours = namesake(owner, said) if is_operation else self._feature(owner, said.name)
        if ours is None or (is_end(ours) and self._said.types(said)):
            members_like(owner, said).append(made := self._grafter.member(said))
            self._touched.append(made)
        elif is_operation:
            self._signature(said, ours)
        else:
            if isinstance(said.type, uml.Enumeration) and isinstance(ours.type, uml.Enumeration):
                self._ours.setdefault(said.type, ours.type)
            if self._said.types(said):
                ours.type = self._grafter.type(said.type)
            self._count(said, ours)

    def _signature(self, said: uml.Element, ours: uml.Element) -> None:
        """Replaces the parameters if the sentence gives any, and the result if it gives one."""
        new = list(self._grafter.member(said).ownedParameter)
        results = [one for one in new if str(one.direction) == "return"] or list(filter(None, [result_of(ours)]))
        given, old = ([one for one in found if str(one.direction) != "return"] for found in (new, ours.ownedParameter))
        ours.ownedParameter.clear()
        ours.ownedParameter.extend([*(given or old), *results])
        self._touched.append(ours)

    def _values(self, said: uml.Element) -> None:
        ours = self._grafter.type(said)
        for literal in said.ownedLiteral:
            if namesake(ours, literal) is None:
                ours.ownedLiteral.append(self._grafter.copy(literal))
        self._touched.append(ours)

    def _count(self, said: uml.Element, ours: uml.Element) -> None:
        if stated := self._said.bounds(said, ours):
            set_bounds(ours, stated)
        ours.isOrdered = ours.isOrdered or said.isOrdered
        self._touched.append(ours.association if is_end(ours) else ours)

    def _value_attribute(self, link: uml.Element) -> None:
        """What a class "has" is an attribute if it is an enumeration of the model."""
        target, source = link.memberEnd
        owner, type_ = self._ours[source.type], self._ours[target.type]
        typed = (one for one in owner.ownedAttribute if one.type is type_ and not role(target))
        if (ours := next(typed, None) or namesake(owner, target)) is None:
            owner.ownedAttribute.append(ours := basic.new_attribute(target.name, type_, bounds(target), [self._trace]))
        ours.type = type_
        self._count(target, ours)

    def _link(self, said: uml.Element, ends: list[uml.Element]) -> None:
        link = ends[0].association if ends else self._grafter.link(said)
        if ends:
            self._restate(said, ends)
        if is_link(link) and not is_link(said):
            self._replace(said, make_association_class(self._model, link, self._ours[said]))
        else:
            self._touched.append(link)

    def _restate(self, said: uml.Element, ends: list[uml.Element]) -> None:
        link, pairs = ends[0].association, list(zip(said.memberEnd, ends, strict=True))
        for told, end in pairs:
            self._count(told, end)
            if role(told) not in (None, basic.second_end_name(told.type.name)) and not role(end):
                rename(self._model, {end: told.name})
        for told, end in pairs:
            if (kind := str(told.aggregation)) != "none":
                is_allowed = opposite(end).isAssumed or allows_composition(opposite(end).upper)
                set_aggregation(end, kind if is_allowed else "shared")
        if not link.name and is_link(said) and not self._matcher.is_vague(said):
            link.memberEnd.clear()
            link.memberEnd.extend(ends)
            free_name(self._model, link, bare_verb(said))
