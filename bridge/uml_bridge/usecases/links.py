"""The four kinds of line in a use-case model, each from a source to a target."""

from collections.abc import Iterator
from typing import NamedTuple

from uml_bridge import uml
from uml_bridge.uml.queries import packaged


class UseCaseLink(NamedTuple):
    element: uml.Element
    source: uml.Element
    target: uml.Element


def associations(package: uml.Element) -> Iterator[UseCaseLink]:
    """From an actor to a use case."""
    for association in packaged(package, uml.Association):
        use_case, actor = (end.type for end in association.memberEnd)
        yield UseCaseLink(association, actor, use_case)


def generalizations(package: uml.Element) -> Iterator[UseCaseLink]:
    for actor in packaged(package, uml.Actor):
        yield from (UseCaseLink(link, actor, link.general) for link in actor.generalization)


def dependencies(package: uml.Element) -> Iterator[UseCaseLink]:
    """Includes and extends."""
    for use_case in packaged(package, uml.UseCase):
        yield from (UseCaseLink(link, use_case, link.addition) for link in use_case.include)
        yield from (UseCaseLink(link, use_case, link.extendedCase) for link in use_case.extend)


def keyword(link: uml.Element) -> str:
    """Its kind in lower case, as UML writes it on an include or an extend."""
    return str(link.eClass.name).lower()
