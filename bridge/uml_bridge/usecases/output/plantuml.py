"""Use cases as PlantUML: a block for each diagram."""

from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.formats.identifiers import Identifiers
from uml_bridge.formats.plantuml import escaped
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.links import UseCaseLink, keyword
from uml_bridge.usecases.output.splitting import Excerpt, excerpts


def use_case_plantuml(package: uml.Element) -> str:
    system, found = next(packaged(package, uml.Component)), excerpts(package)
    return "\n".join(line for excerpt in found for line in _block(excerpt, system, has_title=len(found) > 1))


def _block(excerpt: Excerpt, system: uml.Element, *, has_title: bool) -> Iterator[str]:
    names = Identifiers(lambda name: True)  # each gets a number, so that none can be read as a command

    def declared(kind: str, element: uml.Element) -> str:
        return f'{kind} "{escaped(element.name)}" as {names[element]}'

    def line(link: UseCaseLink) -> str:
        source, target = names[link.source], names[link.target]
        if isinstance(link.element, uml.Association):
            return f"{source} -- {target}"
        if isinstance(link.element, uml.Generalization):
            return f"{target} <|- {source}"
        ends = f"{source} ..> {target}" if isinstance(link.element, uml.Include) else f"{target} <.. {source}"
        return f"{ends} : <<{keyword(link.element)}>>"

    yield from ("@startuml", *([f"title {escaped(excerpt.name)}"] if has_title else []), "left to right direction")
    yield from (declared("actor", actor) for actor in excerpt.actors)
    yield declared("rectangle", system) + " {"
    yield from (f"  {declared('usecase', use_case)}" for use_case in excerpt.use_cases)
    yield from ("}", *map(line, excerpt.links), "@enduml", "")
