"""Keeps the traces of existing elements in step with the text.

A trace whose sentence is still there stays as it is. Its confidence drifts with every edit nearby, and its file may
have a new name, but neither is worth a line in a diff.
"""

from types import SimpleNamespace

from uml_bridge import uml
from uml_bridge.merging.protection import is_quotation
from uml_bridge.merging.record import sentence_digest
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.statement import Statement
from uml_bridge.xmi.annotating import annotate
from uml_bridge.xmi.files import annotations
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.splicing import Splicer
from uml_bridge.xmi.traces import TRACE_ANNOTATION, quotation, quotation_id, trace_details


def retrace(splicer: Splicer, sides: Sides, statement: Statement, *, refresh: bool) -> None:
    model = sides.model
    elsewhere = {key for source in sides.record.sources.values() for key in source.sentences}
    lost = sides.coverage.lost - elsewhere
    # An orphan keeps its traces, which tell where it came from.
    shared = (key for key in sides.source.entries if not sides.is_ours_alone(key))
    for identifier in dict.fromkeys([*statement.items, *shared]):
        if identifier in model.items and identifier in model.original:
            old = model.traces(identifier)
            entry = sides.source.entries.get(identifier)
            gone = lost | (
                digests(old) - elsewhere - sides.source.sentences.keys() if entry and entry.has_left else set()
            )
            new = _traces(old, statement.traces.get(identifier, []), gone, sides, takes_all=refresh or not entry)
            if new != old or model.items[identifier]["assumed"] != model.original[identifier]["assumed"]:
                _write(splicer, sides, identifier, old, new)


def _traces(
    old: list[uml.Element], stated: list[uml.Element], gone: set[str], sides: Sides, *, takes_all: bool
) -> list[uml.Element]:
    places = {_place(trace) for trace in stated}
    renumbered = digests(stated) - _elsewhere_too(old, sides)
    kept = [
        trace
        for trace in old
        if _place(trace) in places or (_place(trace)[0] not in gone and _place(trace)[0] not in renumbered)
    ]
    takes_all = takes_all or not any(_place(trace)[0] in sides.coverage.read for trace in kept)
    wanted = sides.coverage.fresh | digests(old)
    position = {_place(trace): at for at, trace in enumerate(kept)}
    ranked: list[tuple[float, uml.Element]] = list(enumerate(kept))
    last = len(kept) if position.keys().isdisjoint(places) else -1
    for trace in stated:
        if _place(trace) in position:
            last = position[_place(trace)]
        elif takes_all or _place(trace)[0] in wanted:
            ranked.append((last + 0.5, trace))  # after the one before it in the text
    return [trace for _, trace in sorted(ranked, key=lambda pair: pair[0])]


def _elsewhere_too(traces: list[uml.Element], sides: Sides) -> set[str]:
    """Another source may have the same sentence under a requirement id of its own."""
    return {key for key in digests(traces) if any(key in source.sentences for source in sides.record.sources.values())}


def _place(trace: uml.Element) -> tuple[str, str]:
    return sentence_digest(trace.sentence), trace.requirement or ""


def _write(splicer: Splicer, sides: Sides, identifier: str, old: list[uml.Element], new: list[uml.Element]) -> None:
    file = sides.model.file
    node = file.by_id[identifier]
    ours = {"bounds", *trace_details(SimpleNamespace(traces=old))}
    foreign = {key: value for key, value in annotations(node).get(TRACE_ANNOTATION, {}).items() if key not in ours}
    details = trace_details(SimpleNamespace(traces=new, isAssumed=bool(sides.model.items[identifier]["assumed"])))
    annotate(splicer, node, identifier, TRACE_ANNOTATION, details | foreign)
    comment = file.by_id.get(quotation_id(identifier))
    body = None if comment is None else comment.find("body")
    text = quotation(SimpleNamespace(traces=new))
    if comment is not None and body is not None and is_quotation(comment, old) and not is_quotation(comment, new):
        splicer.replace(body, Node("body", text=text))
