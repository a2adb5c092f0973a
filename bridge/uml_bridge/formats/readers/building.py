"""Turns a sketch into the model: packages, types by name, links without cycles, and distinct association names."""

import re
from collections import defaultdict

from uml_bridge import uml
from uml_bridge.english.names import lower_camel, words_of
from uml_bridge.formats.readers.sketch import Sketch, SketchBox, SketchEnd, SketchLine
from uml_bridge.uml.bounds import MANY, Bounds
from uml_bridge.uml.hierarchy import add_supertype, may_specialize, supertypes
from uml_bridge.uml.ids import assign_ids
from uml_bridge.uml.verbs import make_names_distinct

NO_RESULT = ("void", "Void", "None")
_COLLECTION = re.compile(r"(?:\w*(?:List|Set|Collection|Array|Vector|Bag|Sequence)|list|set)\s?[<\[(]([^,]+)[>\])]")
_OPTIONAL = re.compile(r"[Oo]ptional\s?[<\[]([^,]+)[>\]]")


def built(sketch: Sketch, name: str) -> tuple[uml.Element, list[str]]:
    """The model, and one line for each kind of thing that was left out."""
    return _Builder(sketch, name).model, sketch.omissions.lines()


class _Builder:
    def __init__(self, sketch: Sketch, name: str) -> None:
        self.model = uml.Model(name=name)
        self._sketch = sketch
        self._packages: dict[tuple[str, ...], uml.Element] = {(): self.model}
        self._primitives: dict[str, uml.Element] = {}
        self._namesakes: dict[str, list[SketchBox]] = defaultdict(list)
        self._described = {line.box: line for line in sketch.lines if line.box and line.box.kind == "Class"}
        self._made = {box: self._classifier(box) for box in sketch.boxes}
        for box in sketch.boxes:
            self._add_members(box)
        for child, parent in sketch.generalizations:
            self._specialize(child, parent, is_realization=False)
        for child, parent in sketch.realizations:
            self._specialize(child, parent, is_realization=True)
        associations = [self._association(line) for line in sketch.lines]
        make_names_distinct([found for found in associations if not isinstance(found, uml.Class)])
        assign_ids(self.model)

    def _package(self, path: tuple[str, ...]) -> uml.Element:
        for length in range(1, len(path) + 1):
            if path[:length] not in self._packages:
                self._packages[path[:length]] = package = uml.Package(name=path[length - 1])
                self._packages[path[: length - 1]].packagedElement.append(package)
        return self._packages[path]

    def _classifier(self, box: SketchBox) -> uml.Element:
        metaclass = uml.AssociationClass if box in self._described else getattr(uml, box.kind)
        classifier = metaclass(name=box.name, isAbstract=box.is_abstract and box.kind != "Interface")
        self._package(box.package).packagedElement.append(classifier)
        self._namesakes[box.name].append(box)
        return classifier

    def _add_members(self, box: SketchBox) -> None:
        owner = self._made[box]
        for member in box.members:
            if isinstance(member, uml.Operation):
                for parameter in list(member.ownedParameter):
                    if self._sketch.types.get(parameter) in NO_RESULT:
                        member.ownedParameter.remove(parameter)
                    else:
                        self._set_type(parameter, box)
                owner.ownedOperation.append(member)
            elif isinstance(member, uml.Property):
                self._set_type(member, box)
                owner.ownedAttribute.append(member)
            elif box.kind == "Enumeration":
                owner.ownedLiteral.append(member)

    def _set_type(self, typed: uml.Element, owner: SketchBox) -> None:
        kind = self._sketch.types.get(typed)
        if isinstance(kind, SketchBox):
            typed.type = self._made[kind]
        elif kind:
            name, bounds = (kind, None) if kind in self._namesakes else _element_type(kind)
            typed.type = self._type_named(name, owner)
            if bounds and typed.upper == 1:
                typed.lower, typed.upper = bounds.lower, bounds.upper

    def _type_named(self, name: str, user: SketchBox) -> uml.Element:
        """The type of this name. One that the file does not declare becomes a primitive type."""
        if boxes := self._namesakes.get(name):
            return self._made[next((box for box in boxes if box.package == user.package), boxes[0])]
        if name in uml.LIBRARY_TYPES:
            return uml.library_type(name)
        if name not in self._primitives:
            self._primitives[name] = uml.PrimitiveType(name=name)
            self.model.packagedElement.append(self._primitives[name])
        return self._primitives[name]

    def _specialize(self, child_box: SketchBox, parent_box: SketchBox, *, is_realization: bool) -> None:
        child, parent = self._made[child_box], self._made[parent_box]
        if not may_specialize(child, parent):
            self._sketch.omissions.add("Generalization that is circular or has no fitting target", child.name)
        elif parent not in supertypes(child):  # else it is drawn twice
            add_supertype(child, parent)
            if is_realization and not isinstance(parent, uml.Interface):
                self._sketch.omissions.add("Realization of a class, which became a generalization", child.name)

    def _association(self, line: SketchLine) -> uml.Element:
        if line.box and self._described.get(line.box) is line:
            association = self._made[line.box]
            if line.name not in ("", line.box.name):
                self._sketch.omissions.add("Name on the line of an association class", line.name)
        else:
            association = uml.Association(name=line.name or None)
            self._package(line.source.box.package).packagedElement.append(association)
            if line.box:
                self._sketch.omissions.add("Association class that describes a second line", line.box.name)
        target, source = self._end(line.target, line.source), self._end(line.source, line.target)
        if source.name == target.name:
            source.name = ""  # UML wants the ends of a loop told apart
        association.ownedEnd.extend([target, source])
        association.memberEnd.extend([target, source])
        if line.source.has_arrow != line.target.has_arrow:
            association.navigableOwnedEnd.append(target if line.target.has_arrow else source)
        return association

    def _end(self, end: SketchEnd, opposite: SketchEnd) -> uml.Element:
        bounds = end.bounds or Bounds(1, 1)
        return uml.Property(
            name=end.role or _end_name(end.box.name),
            type=self._made[end.box],
            lower=bounds.lower,
            upper=bounds.upper,
            aggregation=opposite.diamond,
            **{"isAssumed": end.bounds is None, **end.settings},
        )


def _end_name(class_name: str) -> str:
    """The name of an end without a role: its class's name, starting in lower case."""
    name = lower_camel(words_of(class_name))
    return name if name.lower() == class_name.lower() else class_name[:1].lower() + class_name[1:]


def _element_type(name: str) -> tuple[str, Bounds | None]:
    """Splits a written type into a name and bounds: `List<Jar>` and `Jar[]` are 0..* of Jar, and `Jar?` 0..1."""
    if found := _COLLECTION.fullmatch(name):
        return found[1].strip(), Bounds(0, MANY)
    if found := _OPTIONAL.fullmatch(name):
        return found[1].strip(), Bounds(0, 1)
    for suffix, bounds in (("[]", Bounds(0, MANY)), ("?", Bounds(0, 1))):
        if name.endswith(suffix) and name != suffix:
            return name.removesuffix(suffix).strip(), bounds
    return name, None
