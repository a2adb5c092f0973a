"""Collects use cases and their links, each once and with all its traces, into a model."""

from collections.abc import Iterable

from uml_bridge import uml
from uml_bridge.english.names import lower_camel, words_of
from uml_bridge.uml.hierarchy import may_specialize, reachable
from uml_bridge.uml.ids import assign_ids, derived_id
from uml_bridge.uml.traces import copied


class UseCaseBuilder:
    def __init__(self) -> None:
        self.use_cases: dict[str, uml.Element] = {}  # by key
        self._links: dict[tuple[str, uml.Element, uml.Element], uml.Element] = {}
        self._traced: set[tuple[object, ...]] = set()

    def use_case(self, key: str, name: str, trace: uml.Element) -> uml.Element:
        """The first name that a key comes with stays."""
        if key not in self.use_cases:
            self.use_cases[key] = uml.UseCase(name=name)
        self.trace(self.use_cases[key], trace)
        return self.use_cases[key]

    def associate(self, actor: uml.Element, use_case: uml.Element, trace: uml.Element) -> None:
        if (key := ("association", actor, use_case)) not in self._links:
            self._links[key] = uml.Association()
        self.trace(self._links[key], trace)
        self.trace(actor, trace)

    def specialize(self, child: uml.Element, parent: uml.Element, trace: uml.Element) -> bool:
        """Returns False, as do `include` and `extend`, where the link would close a circle."""
        if (key := ("generalization", child, parent)) not in self._links:
            if not may_specialize(child, parent):
                return False
            self._links[key] = uml.Generalization(general=parent)
            child.generalization.append(self._links[key])
        for element in (self._links[key], *(actor for actor in (child, parent) if not actor.traces)):
            self.trace(element, trace)
        return True

    def include(self, base: uml.Element, addition: uml.Element, trace: uml.Element) -> bool:
        if (key := ("include", base, addition)) not in self._links:
            if base in reachable(addition, lambda use_case: (link.addition for link in use_case.include)):
                return False
            self._links[key] = uml.Include(addition=addition)
            base.include.append(self._links[key])
        self.trace(self._links[key], trace)
        return True

    def extend(self, extension: uml.Element, base: uml.Element, trace: uml.Element, condition: str = "") -> bool:
        """UML needs an extension point for each extend. It is named after the condition, or else the extension."""
        if (key := ("extend", extension, base)) not in self._links:
            if extension in reachable(base, lambda use_case: (link.extendedCase for link in use_case.extend)):
                return False
            name = condition or extension.name
            point = next((point for point in base.extensionPoint if point.name == name), uml.ExtensionPoint(name=name))
            base.extensionPoint.append(point)
            self._links[key] = uml.Extend(extendedCase=base, extensionLocation=[point])
            extension.extend.append(self._links[key])
        self.trace(self._links[key], trace)
        return True

    def trace(self, element: uml.Element, trace: uml.Element) -> None:
        if (key := (element, trace.sentence, trace.source, trace.line, trace.requirement)) not in self._traced:
            self._traced.add(key)
            element.traces.extend(copied([trace]))

    def model(self, name: str, system: uml.Element, actors: Iterable[uml.Element]) -> uml.Element:
        associations = [_joining(link, *ends) for (kind, *ends), link in self._links.items() if kind == "association"]
        model = uml.Model(name=name)
        model.packagedElement.extend([system, *actors, *self.use_cases.values(), *associations])
        assign_ids(model)
        for use_case in self.use_cases.values():
            use_case.subject.append(system)
            for link in use_case.include:
                link.id = derived_id("Include", use_case.id, link.addition.id)
            for link in use_case.extend:
                link.id = derived_id("Extend", use_case.id, link.extendedCase.id)
            for point in use_case.extensionPoint:
                point.id = derived_id("ExtensionPoint", use_case.id, point.name)
        return model


def _joining(association: uml.Element, actor: uml.Element, use_case: uml.Element) -> uml.Element:
    ends = [uml.Property(name=lower_camel(words_of(end.name)) or None, type=end) for end in (use_case, actor)]
    if ends[0].name == ends[1].name:
        ends[1].name = None
    association.ownedEnd.extend(ends)
    association.memberEnd.extend(ends)
    return association
