"""Keeps the traces of existing elements in step with the text.

A trace whose sentence is still there stays as it is. Its confidence drifts with every edit nearby, and its file may
have a new name, but neither is worth a line in a diff.
"""

from uml_bridge import uml
from uml_bridge.merging.record import sentence_digest
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.statement import Statement
from uml_bridge.xmi.annotating import annotate
from uml_bridge.xmi.files import annotations
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.splicing import Splicer
from uml_bridge.xmi.traces import TRACE_ANNOTATION, is_quotation, quotation, quotation_id, trace_details


def retrace(splicer: Splicer, sides: Sides, statement: Statement, *, refresh: bool) -> None:
    model = sides.model
    elsewhere = {key for source in sides.record.sources.values() for key in source.sentences}
    # An orphan keeps its traces, which tell where it came from.
    shared = (key for key in sides.source.entries if not sides.is_ours_alone(key))
    for identifier in dict.fromkeys([*statement.items, *shared]):
        if identifier in model.items and identifier in model.original:
            old, stated = model.traces(identifier), statement.traces.get(identifier, [])
            entry = sides.source.entries.get(identifier)
            kept = _kept(old, stated, sides, elsewhere, was_orphan=bool(entry and entry.has_left))
            new = _joined(kept, stated, digests(old), sides, takes_all=refresh or not entry)
            if new != old or model.items[identifier]["assumed"] != model.original[identifier]["assumed"]:
                _write(splicer, sides, identifier, old, new)


def _kept(
    old: list[uml.Element], stated: list[uml.Element], sides: Sides, elsewhere: set[str], *, was_orphan: bool
) -> list[uml.Element]:
    """`elsewhere` holds the sentences of other sources, which may have one under a requirement id of their own."""
    places, restated = set(map(_place, stated)), digests(stated)

    def is_outdated(sentence: str) -> bool:
        is_gone = sentence in sides.coverage.lost or (was_orphan and sentence not in sides.source.sentences)
        return (is_gone or sentence in restated) and sentence not in elsewhere

    return [trace for trace in old if _place(trace) in places or not is_outdated(sentence_digest(trace.sentence))]


def _joined(
    kept: list[uml.Element], stated: list[uml.Element], known: set[str], sides: Sides, *, takes_all: bool
) -> list[uml.Element]:
    """Unless it `takes_all`, only a new sentence or one that the element is `known` by adds a trace."""
    takes_all = takes_all or not any(sentence_digest(trace.sentence) in sides.coverage.read for trace in kept)
    position = {_place(trace): at for at, trace in enumerate(kept)}
    ranked: list[tuple[float, uml.Element]] = list(enumerate(kept))
    last = len(kept) if position.keys().isdisjoint(map(_place, stated)) else -1
    for trace in stated:
        sentence, _ = place = _place(trace)
        if place in position:
            last = position[place]
        elif takes_all or sentence in known or sentence in sides.coverage.fresh:
            ranked.append((last + 0.5, trace))  # after the one before it in the text
    return [trace for _, trace in sorted(ranked, key=lambda pair: pair[0])]


def _place(trace: uml.Element) -> tuple[str, str]:
    return sentence_digest(trace.sentence), trace.requirement or ""


def _write(splicer: Splicer, sides: Sides, identifier: str, old: list[uml.Element], new: list[uml.Element]) -> None:
    file = sides.model.file
    node = file.by_id[identifier]
    ours = {"bounds", *trace_details(old)}
    foreign = {key: value for key, value in annotations(node).get(TRACE_ANNOTATION, {}).items() if key not in ours}
    details = trace_details(new, is_assumed=bool(sides.model.items[identifier]["assumed"]))
    annotate(splicer, node, identifier, TRACE_ANNOTATION, details | foreign)
    comment = file.by_id.get(quotation_id(identifier))
    body = None if comment is None else comment.find("body")
    if comment is not None and body is not None and is_quotation(comment, old) and not is_quotation(comment, new):
        splicer.replace(body, Node("body", text=quotation(new)))
