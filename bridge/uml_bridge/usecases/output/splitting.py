"""Decides what each diagram shows: everything, or for a large backlog one actor or a few minor ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from math import ceil

from uml_bridge import uml
from uml_bridge.groups import grouped
from uml_bridge.uml.hierarchy import reachable, supertypes
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.links import UseCaseLink, associations, dependencies, generalizations

MOST_USE_CASES, MOST_ACTORS = 20, 8  # on one diagram
MOST_SHARED_USE_CASES, MOST_SHARING_ACTORS = 12, 3  # where minor actors share one


@dataclass
class Excerpt:
    """The content of one diagram."""

    name: str
    actors: list[uml.Element]
    use_cases: list[uml.Element]
    links: list[UseCaseLink] = field(default_factory=list)


def excerpts(package: uml.Element) -> list[Excerpt]:
    """Every actor, use case and link is in at least one."""
    actors, use_cases = list(packaged(package, uml.Actor)), _by_topic(packaged(package, uml.UseCase))
    if len(use_cases) <= MOST_USE_CASES and len(actors) <= MOST_ACTORS:
        found = [Excerpt("Use cases", actors, use_cases)]
    else:
        found = _by_actor(package, actors, use_cases)
    outgoing = defaultdict(list)
    for link in chain(associations(package), generalizations(package), dependencies(package)):
        outgoing[link.source].append(link)
    for excerpt in found:
        shown = dict.fromkeys([*excerpt.actors, *excerpt.use_cases])
        excerpt.links = [link for source in shown for link in outgoing[source] if link.target in shown]
    return found


def _by_actor(package: uml.Element, actors: list[uml.Element], use_cases: list[uml.Element]) -> list[Excerpt]:
    own = defaultdict(list)
    for link in associations(package):
        own[link.source].append(link.target)
    companions = _companions(package, {use_case for listed in own.values() for use_case in listed})
    parents = {link.target for link in generalizations(package)}
    actors = [actor for actor in actors if own[actor] or actor not in parents]  # the others come with their children
    found = list(_packed(part for actor in actors for part in _parts(actor.name, [actor], _by_topic(own[actor]))))
    reached = set(_with(companions, (use_case for excerpt in found for use_case in excerpt.use_cases)))
    if others := [use_case for use_case in use_cases if use_case not in reached]:
        found += _parts("Without an actor", [], others)
    for excerpt in found:
        excerpt.use_cases = _with(companions, excerpt.use_cases)
        excerpt.actors = list(dict.fromkeys(one for actor in excerpt.actors for one in reachable(actor, supertypes)))
    return found


def _companions(package: uml.Element, with_actor: set[uml.Element]) -> dict[uml.Element, list[uml.Element]]:
    """For each use case, those that it includes or extends, and its extensions that have no actor."""
    companions = defaultdict(list)
    for link in dependencies(package):
        companions[link.source].append(link.target)
        if isinstance(link.element, uml.Extend) and link.source not in with_actor:
            companions[link.target].append(link.source)
    return companions


def _with(companions: dict[uml.Element, list[uml.Element]], use_cases: Iterable[uml.Element]) -> list[uml.Element]:
    return list(dict.fromkeys(one for use_case in use_cases for one in reachable(use_case, companions.__getitem__)))


def _parts(name: str, actors: list[uml.Element], use_cases: list[uml.Element]) -> list[Excerpt]:
    """Excerpts of about equal size."""
    count = ceil(len(use_cases) / MOST_USE_CASES)
    if count <= 1:
        return [Excerpt(name, actors, use_cases)]
    cuts = [len(use_cases) * number // count for number in range(count + 1)]
    return [Excerpt(f"{name} ({at + 1})", actors, use_cases[cuts[at] : cuts[at + 1]]) for at in range(count)]


def _packed(parts: Iterable[Excerpt]) -> Iterator[Excerpt]:
    shared: Excerpt | None = None
    for part in parts:
        if len(part.use_cases) > MOST_SHARED_USE_CASES // 2:
            yield part
        elif shared and _has_room(shared, part):
            shared.name += f", {part.name}"
            shared.actors = [*shared.actors, *part.actors]
            shared.use_cases = list(dict.fromkeys([*shared.use_cases, *part.use_cases]))
        else:
            yield (shared := part)


def _has_room(shared: Excerpt, part: Excerpt) -> bool:
    use_cases = {*shared.use_cases, *part.use_cases}
    return len(shared.actors) < MOST_SHARING_ACTORS and len(use_cases) <= MOST_SHARED_USE_CASES


def _by_topic(use_cases: Iterable[uml.Element]) -> list[uml.Element]:
    """Keeps the order, but puts "Delete order" next to "Place orders"."""
    topics = grouped(use_cases, lambda use_case: use_case.name.lower().split()[-1].removesuffix("s"))
    return list(chain.from_iterable(topics.values()))
