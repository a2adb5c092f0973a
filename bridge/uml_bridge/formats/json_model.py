"""A model as JSON, with its traces. `docs/python.md` describes the format."""

import json
from typing import Any

from uml_bridge import uml
from uml_bridge.uml.bounds import MANY
from uml_bridge.uml.hierarchy import parent_links, supertype_of
from uml_bridge.uml.members import is_navigable
from uml_bridge.uml.queries import attributes, confidence, has_attributes, packaged
from uml_bridge.xmi.writing import CHOICES, FLAGS

FORMAT = "uml-bridge/model"
VERSION = 1

Json = dict[str, Any]


def json_model(model: uml.Element) -> str:
    content = {
        "format": FORMAT,
        "version": VERSION,
        **_element(model),
        "packages": [_packaged(found) for found in packaged(model, uml.Package)],
        "classifiers": [_classifier(found) for found in packaged(model, uml.Classifier) if has_attributes(found)],
        "associations": [_association(found) for found in packaged(model, uml.Association)],
    }
    return json_text(content)


def json_text(content: Json) -> str:
    """JSON with "<" escaped, so that a page can hold it in a script element."""
    return json.dumps(content, indent=2, ensure_ascii=False).replace("<", "\\u003c") + "\n"


def _element(element: uml.Element, **own: Any) -> Json:
    sureness = confidence(element)
    return {
        "id": element.id,
        "kind": element.eClass.name,
        "name": getattr(element, "name", None),
        **own,
        **{name: str(getattr(element, name)) for name in CHOICES if hasattr(element, name)},
        "flags": [name for name in (*FLAGS, "isAssumed") if getattr(element, name, False)],
        "comments": [comment.body or "" for comment in element.ownedComment],
        "confidence": None if sureness is None else round(sureness, 2),
        "traces": [trace_json(trace) for trace in element.traces],
    }


def trace_json(trace: uml.Element) -> Json:
    return {
        "sentence": trace.sentence,
        "rule": trace.rule,
        "confidence": round(trace.confidence, 2),
        **{name: getattr(trace, name) or None for name in ("source", "requirement", "line", "page")},
    }


def _packaged(element: uml.Element, **own: Any) -> Json:
    return _element(element, package=element.eContainer().id, href=element.href, **own)


def _classifier(classifier: uml.Element) -> Json:
    return _packaged(
        classifier,
        parents=[_element(link, type=_reference(supertype_of(link))) for link in parent_links(classifier)],
        literals=[_element(literal) for literal in getattr(classifier, "ownedLiteral", ())],
        attributes=[_typed(found, default=found.default) for found in attributes(classifier)],
        operations=[
            _element(operation, parameters=[_typed(parameter) for parameter in operation.ownedParameter])
            for operation in classifier.ownedOperation
        ],
    )


def _association(association: uml.Element) -> Json:
    target, source = (_typed(end, navigable=is_navigable(end)) for end in association.memberEnd)
    return _packaged(association, source=source, target=target)


def _typed(element: uml.Element, **own: Any) -> Json:
    upper = "*" if element.upper == MANY else element.upper
    return _element(element, type=_reference(element.type), lower=element.lower, upper=upper, **own)


def _reference(target: uml.Element | None) -> Json | None:
    return None if target is None else {"id": target.id, "name": target.name}
