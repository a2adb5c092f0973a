"""Use cases as JSON, with their traces and the sentences that gave none. `docs/python.md` describes the format."""

from itertools import chain

from uml_bridge import uml
from uml_bridge.formats.json_model import Json, json_text, trace_json
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.links import associations, dependencies, generalizations, keyword
from uml_bridge.usecases.model import Skipped

FORMAT = "uml-bridge/usecases"
VERSION = 1


def json_use_cases(model: uml.Element, skipped: list[Skipped]) -> str:
    links = chain(associations(model), generalizations(model), dependencies(model))
    content = {
        "format": FORMAT,
        "version": VERSION,
        "name": model.name,
        "system": _named(next(packaged(model, uml.Component))),
        "actors": [_named(actor) for actor in packaged(model, uml.Actor)],
        "use_cases": [_named(use_case) for use_case in packaged(model, uml.UseCase)],
        "links": [
            _traced(link, kind=keyword(link), source=source.id, target=target.id) for link, source, target in links
        ],
        "skipped": [_skipped(one) for one in skipped],
    }
    return json_text(content)


def _named(element: uml.Element) -> Json:
    return _traced(element, name=element.name)


def _traced(element: uml.Element, **own: str) -> Json:
    return {"id": element.id, **own, "traces": [trace_json(trace) for trace in element.traces]}


def _skipped(one: Skipped) -> Json:
    place = {name: getattr(one.place, name) or None for name in ("source", "requirement", "line", "page")}
    return {"sentence": one.sentence, "reason": one.reason, **place}
