"""Copies members and links from another model: that of an added sentence, or one that has the near misses too."""

from collections.abc import Callable, Iterable

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.edits.create import add_association, add_classifier, primitive_type, type_name
from uml_bridge.uml.copying import bare_copy
from uml_bridge.uml.queries import is_link, role
from uml_bridge.uml.verbs import bare_verb

Counterparts = dict[uml.Element, uml.Element]  # for a classifier of the other model, the one of ours
Tracing = Callable[[uml.Element], Iterable[uml.Element]]  # the traces that an element's copy gets


class Grafter:
    def __init__(self, model: uml.Element, counterparts: Counterparts, tracing: Tracing) -> None:
        self.model, self.counterparts, self._tracing = model, counterparts, tracing

    def copy(self, original: uml.Element, metaclass: object = None) -> uml.Element:
        """Without an id, which it gets from its place in our model, and without parts."""
        made = bare_copy(original, metaclass)
        made.id = None
        made.traces.extend(self._tracing(original))
        return made

    def classifier(self, original: uml.Element) -> uml.Element:
        """An association class comes as a plain class, until its ends can follow."""
        made = self.copy(original, uml.Class if isinstance(original, uml.AssociationClass) else None)
        if isinstance(original, uml.Enumeration):
            made.name = type_name(self.model, made.name)
            made.ownedLiteral.extend([self.copy(literal) for literal in original.ownedLiteral])
        self.counterparts[original] = add_classifier(self.model, made)
        return made

    def member(self, original: uml.Element) -> uml.Element:
        """A copy of an attribute, an operation or a parameter that has no owner yet."""
        made = self.copy(original)
        if isinstance(original, uml.Operation):
            made.ownedParameter.extend([self.member(parameter) for parameter in original.ownedParameter])
            for parameter in made.ownedParameter:
                parameter.traces.clear()
        elif original.type is not None:
            made.type = self.type(original.type)
        return made

    def type(self, original: uml.Element) -> uml.Element:
        if original in self.counterparts:
            return self.counterparts[original]
        if isinstance(original, uml.Enumeration):
            return self.classifier(original)
        return primitive_type(self.model, original.name if isinstance(original, uml.DataType) else basic.TEXT_TYPE)

    def link(self, original: uml.Element) -> uml.Element:
        """A plain association between the counterparts of the original's classes."""
        made = self.copy(original, uml.Association)
        made.name = (bare_verb(original) or None) if is_link(original) else None
        return add_association(self.model, made, *map(self._end, original.memberEnd))

    def _end(self, original: uml.Element) -> uml.Element:
        end = bare_copy(original)
        end.id, end.type = None, self.counterparts[original.type]
        end.name = role(original) or basic.end_name(end.type.name)
        return end
