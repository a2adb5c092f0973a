"""Seeded class models of any size: one connected package with hubs, hierarchies, enumerations and traces."""

from random import Random

from handmade import association, class_of, enumeration, model_of, trace, typed
from timing.texts import nouns
from uml_bridge import uml

_TYPES = ("String", "Integer", "Real", "Boolean")
_BOUNDS = ("1", "0..1", "0..*", "1..*")
_VERBS = ("holds", "uses", "records", "supplies", "owns", "covers", "lists")
_NEIGHBOURS = 25


def class_model(size: int) -> uml.Element:
    random = Random(size)
    names = [noun.capitalize() for noun in random.sample(nouns(), size + size // 10)]
    enumerations = [enumeration(name, *map(str.upper, random.sample(nouns(), 4))) for name in names[size:]]
    classes: list[uml.Element] = []
    links = []
    for name in names[:size]:
        new = _class(name, classes, enumerations, random)
        # Most links stay among neighbours; the rest favour the first classes, which become hubs.
        partners = [random.choice(classes[-_NEIGHBOURS:])] if classes else []
        if classes and random.random() < 0.4:
            partners.append(classes[int(len(classes) * random.random() ** 3)])
        links += [_link(new, partner, random) for partner in dict.fromkeys(partners)]
        classes.append(new)
    return model_of(*classes, *enumerations, *links, name="model")


def edited(model: uml.Element) -> uml.Element:
    """Renames, retypes or trims every fifth class, as a colleague or a student might."""
    classes = [element for element in model.packagedElement if isinstance(element, uml.Class)]
    for at, changed in enumerate(classes[::5]):
        if at % 3 == 0:
            changed.name += "Record"
        elif at % 3 == 1:
            changed.ownedAttribute[0].type = uml.library_type("UnlimitedNatural")
        else:
            changed.ownedAttribute.remove(changed.ownedAttribute[0])
    return model


def _class(name: str, earlier: list[uml.Element], enumerations: list[uml.Element], random: Random) -> uml.Element:
    attributes = [
        typed(
            name.lower() + noun.capitalize(),
            random.choice(enumerations if enumerations and random.random() < 0.05 else _TYPES),
        )
        for noun in random.sample(nouns(), random.randint(1, 6))
    ]
    parent = random.choice(earlier[-_NEIGHBOURS:]) if earlier and random.random() < 0.2 else None
    made = class_of(name, *attributes, parent=parent)
    made.ownedOperation.extend(uml.Operation(name=verb + name) for verb in random.sample(_VERBS, random.randint(0, 1)))
    made.traces.append(trace(f"Each {name.lower()} has a {attributes[0].name}."))
    return made


def _link(source: uml.Element, target: uml.Element, random: Random) -> uml.Element:
    ends = [typed(end.name.lower(), end, random.choice(_BOUNDS)) for end in (source, target)]
    return association(f"{source.name.lower()}{random.choice(_VERBS).capitalize()}{target.name}", *ends)
