"""Association names. UML wants them distinct in a package, so a verb that is used twice is lengthened."""

import re
from collections import Counter, defaultdict
from itertools import count

from uml_bridge import uml
from uml_bridge.uml.constraints import namesakes
from uml_bridge.uml.queries import is_link, packaged

_NUMBERING = re.compile(r"_\d+$")


def lengthened(verb: str, target: str, source: str) -> list[str]:
    """The names that an association takes while another has its name: hasLine, then orderHasLine.

    `target` and `source` are the names of its ends.
    """
    longer = verb + _capitalised(target)
    return [longer, source + _capitalised(longer)]


def verb_forms(association: uml.Element, verb: str) -> list[str]:
    """All the names that an extraction may give it: has, hasLine, orderHasLine."""
    target, source = association.memberEnd
    return [verb, *lengthened(verb, target.name, source.name)]


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def bare_verb(association: uml.Element) -> str:
    """Its name without what was added to make it unique in the model: orderHasLine is has."""
    target, source = (end.name or "" for end in association.memberEnd)
    name = _NUMBERING.sub("", association.name or "")
    verb = name.removesuffix(_capitalised(target)) or name
    rest = verb.removeprefix(source)
    return rest[0].lower() + rest[1:] if verb != name and rest[:1].isupper() else verb


def make_names_distinct(associations: list[uml.Element]) -> None:
    """Lengthens each name that is used twice: by its target (hasLine), then by its source (orderHasLine)."""
    named = [association for association in associations if association.name]
    longer = {link: lengthened(link.name, *(end.name or "" for end in link.memberEnd)) for link in named}
    for step in range(2):
        uses = Counter(association.name for association in named)
        for association in named:
            if uses[association.name] > 1:
                association.name = longer[association][step]
    taken = {association.name for association in named}
    numbers: dict[str, count[int]] = defaultdict(lambda: count(2))
    for first, later in list(namesakes(named, lambda association: association.name)):
        numbered = (f"{first.name}_{number}" for number in numbers[first.name])
        later.name = next(name for name in numbered if name not in taken)


def shown_names(model: uml.Element) -> dict[uml.Element, str]:
    """What a diagram calls each association that has a name: the verb alone, where several share it.

    A name that no other would clash with was never lengthened, so it stays whole: billingAddress, takesPlace.
    """
    verbs = {link: bare_verb(link) for link in packaged(model, uml.Association) if is_link(link) and link.name}
    uses = Counter(verbs.values())
    return {link: verb if uses[verb] > 1 else link.name for link, verb in verbs.items()}
