"""The class model that a text's labels yield, as the same kind of model that a conversion makes."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

from uml_bridge import uml
from uml_bridge.corpus.markup import GuessedBounds, Label, LabelledText, Link
from uml_bridge.corpus.reference import LinkKey, StatedModel, link_key, reference_of
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.names import lower_camel, member_name, name_key, upper_camel, words_of
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.uml.bounds import MANY, Bounds
from uml_bridge.uml.ids import assign_ids

_AGGREGATIONS = {"#": "composite", "o": "shared", "-": "none"}

Classes = dict[str, uml.Element]
Tracer = Callable[[Label], uml.Element]


class _Traces:
    """Makes the traces of an element from the labels that state it."""

    def __init__(self, text: LabelledText, tracer: Tracer | None) -> None:
        self._tracer = tracer
        self._labels: dict[Hashable, list[Label]] = defaultdict(list)
        for label in text.labels if tracer else ():
            for key in dict.fromkeys(_stated(label, text.text[label.start : label.end])):
                self._labels[key].append(label)

    def of(self, *key: Hashable) -> list[uml.Element]:
        return [self._tracer(label) for label in self._labels[key]] if self._tracer else []


def _stated(label: Label, words: str) -> Iterator[tuple[Hashable, ...]]:
    yield from (("reference", name) for name in label.classes)
    for concept in label.concepts:
        if label.kind in CLASS_KINDS:
            yield "class", concept
            yield from (("parent", concept, parent) for parent in label.parents)
        else:
            yield label.kind, concept, label.name
        if label.kind == "literal":
            yield "value", concept, label.name, words.lower()
    for link in label.links:
        yield "link", link_key(link)
        if link.via:
            yield "class", link.via


def modelled(text: LabelledText, tracer: Tracer | None = None) -> uml.Element:
    """Builds the class model that a text's labels state.

    Labels give no names to associations or enumerations. An association is named by the words that first state it,
    and an enumeration after its attribute.
    """
    reference, traces = reference_of(text), _Traces(text, tracer)
    classes = _classes(reference)
    for name, found in classes.items():
        found.traces.extend(traces.of("class", name) or traces.of("reference", name))
    for child, parent in reference.parents:
        link = uml.Generalization(general=classes[parent], traces=traces.of("parent", child, parent))
        classes[child].generalization.append(link)
    types = _add_attributes(reference, classes, traces)
    for owner, name in reference.operations:
        classes[owner].ownedOperation.append(uml.Operation(name=name, traces=traces.of("operation", owner, name)))
    model = uml.Model(name=Path(text.name).stem)
    model.packagedElement.extend([*classes.values(), *types, *_associations(text, reference, classes, traces)])
    assign_ids(model)
    return model


def _classes(reference: StatedModel) -> Classes:
    """Makes the classes, including those that a label only refers to, which `corpus check` reports."""
    links = reference.links.values()
    names = [
        *reference.classes,
        *(parent for _, parent in reference.parents),
        *(owner for owner, _ in (*reference.attributes, *reference.operations)),
        *(end for link in links for end in (link.source, link.target)),
    ]
    reified = {link.via for link in links}
    return {
        name: (uml.AssociationClass if name in reified else uml.Class)(name=name, isAbstract=name in reference.abstract)
        for name in dict.fromkeys(names)
    }


def _add_attributes(reference: StatedModel, classes: Classes, traces: _Traces) -> list[uml.Element]:
    """Adds the attributes, and returns the types to declare. Attributes with equal values share an enumeration."""
    declared: dict[frozenset[str] | str, uml.Element] = {}
    for (owner, name), type_name in reference.attributes.items():
        values = {words: member_name(words) or words for words in reference.literals.get((owner, name), ())}
        if values:
            if (kind := declared.get(frozenset(values.values()))) is None:
                taken = {*classes, *(found.name for found in declared.values())}
                kind = declared[frozenset(values.values())] = _enumeration(owner, name, [*values.values()], taken)
            kind.traces.extend(traces.of("literal", owner, name))
            literals = {literal.name: literal for literal in kind.ownedLiteral}
            for words, value in values.items():
                literals[value].traces.extend(traces.of("value", owner, name, words))
        elif type_name in uml.LIBRARY_TYPES:
            kind = uml.library_type(type_name)
        else:
            kind = declared.setdefault(type_name, uml.PrimitiveType(name=type_name))
        stated = traces.of("attribute", owner, name) or traces.of("literal", owner, name)
        classes[owner].ownedAttribute.append(uml.Property(name=name, type=kind, traces=stated))
    return list(declared.values())


def _enumeration(owner: str, attribute: str, values: list[str], taken: set[str]) -> uml.Element:
    name = upper_camel([attribute])
    is_vague = name in taken or attribute in shipped_lexicon()["vague_attributes"]
    literals = [uml.EnumerationLiteral(name=value) for value in dict.fromkeys(values)]
    return uml.Enumeration(name=owner + name if is_vague else name, ownedLiteral=literals)


def _associations(text: LabelledText, reference: StatedModel, classes: Classes, traces: _Traces) -> list[uml.Element]:
    """Makes the associations, and returns those without a class. An association class serves only its first link."""
    verbs: dict[LinkKey, str] = {}
    players: dict[str, set[str]] = defaultdict(set)
    for label in text.labels:
        words = text.text[label.start : label.end]
        for link in label.links:
            verbs.setdefault(link_key(link), words)
        if label.kind == "role":
            players[_role_key(words)].update(label.concepts)
    plain = []
    for key, link in reference.links.items():
        association = classes[link.via] if link.via else None
        if association is None or association.memberEnd:
            plain.append(association := uml.Association(name=member_name(verbs[key]) or None))
            association.traces.extend(traces.of("link", key))
        ends = _ends(link, players[_role_key(link.role or "")], classes)
        association.ownedEnd.extend(ends)
        association.memberEnd.extend(ends)
    return plain


def _role_key(words: str) -> str:
    return name_key(words, shipped_lexicon())


def _ends(link: Link, players: set[str], classes: Classes) -> list[uml.Element]:
    """Makes a link's ends. The role goes to the target, unless the text labels only the source with that role."""
    source = _end(classes[link.source], link.source_bounds, _AGGREGATIONS[link.arrow[-1]])
    target = _end(classes[link.target], link.target_bounds, _AGGREGATIONS[link.arrow[0]])
    if link.role:
        (source if link.source in players and link.target not in players else target).name = link.role
    if source.name == target.name:
        target.name = lower_camel([shipped_lexicon().tables["defaults"]["second end"], *words_of(target.name)])
    return [target, source]


def _end(kind: uml.Element, stated: str | None, aggregation: str) -> uml.Element:
    bounds = Bounds.parse(stated or "") or Bounds(0, MANY)
    return uml.Property(
        name=member_name(kind.name),
        type=kind,
        lower=bounds.lower,
        upper=bounds.upper,
        isAssumed=stated is None or isinstance(stated, GuessedBounds),
        aggregation=aggregation,
    )
