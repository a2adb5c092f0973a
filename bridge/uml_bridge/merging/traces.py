"""Keeps the traces of existing elements in step with the text, and with whether the model is to quote it.

A trace whose sentence is still there stays as it is until a refresh. Its confidence and its line drift with every edit
nearby, and its file may have a new name, but none of that is worth a line in a diff or a conflict in git.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from uml_bridge.merging.items import Inventory
from uml_bridge.merging.sentences.unquoted import framed
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.stated import Stated
from uml_bridge.xmi.annotating import annotate, set_text
from uml_bridge.xmi.files import annotations, text_of
from uml_bridge.xmi.splicing import Splicer
from uml_bridge.xmi.traces import (
    TRACE_ANNOTATION,
    Citation,
    foreign_details,
    is_quotation,
    quotation,
    quotation_id,
    trace_details,
    without_quotes,
)


def retrace(splicer: Splicer, sides: Sides, statement: Stated, *, refresh: bool, quotes: bool) -> None:
    model, coverage = sides.model, sides.coverage
    elsewhere = {key for source in sides.record.sources.values() for key in source.sentences}
    living = {*elsewhere, *coverage.read, *coverage.unread}
    read = {trace.digest: trace for traces in statement.traces.values() for trace in reversed(traces)}
    for identifier in (key for key in model.items if key in model.original):
        new = old = model.traces(identifier)
        entry = sides.source.entries.get(identifier)
        # An orphan keeps its traces, which tell where it came from.
        if identifier in statement.items or (entry and not sides.is_ours_alone(identifier)):
            stated = statement.traces.get(identifier, [])
            kept = _kept(old, stated, sides, elsewhere, was_orphan=bool(entry and entry.has_left))
            new = _joined(kept, stated, digests(old), sides, takes_all=refresh or not entry)
            new = _renumbered(new, stated) if refresh or identifier in sides.moved else new
        drops_deleted = identifier in sides.entries and bool(coverage.fresh or coverage.withdrawn or refresh)
        quotable = (living if drops_deleted else digests(new)) if quotes else ()
        name = (sides.recorded(identifier) or model.items[identifier]).name
        new = [_as_wanted(trace, name, quotable, read) for trace in new]
        if new != old or model.items[identifier]["assumed"] != model.original[identifier]["assumed"]:
            write_traces(splicer, model, identifier, new, quotes=quotes)


def _kept(
    old: list[Citation], stated: list[Citation], sides: Sides, elsewhere: set[str], *, was_orphan: bool
) -> list[Citation]:
    """The old traces that stay. `elsewhere` holds the sentences of other sources."""
    places, restated = set(map(_place, stated)), digests(stated)

    def is_outdated(sentence: str) -> bool:
        is_gone = sentence in sides.coverage.withdrawn or (was_orphan and sentence not in sides.source.sentences)
        return (is_gone or sentence in restated) and sentence not in elsewhere

    return [trace for trace in old if _place(trace) in places or not is_outdated(trace.digest)]


def _joined(
    kept: list[Citation], stated: list[Citation], known: set[str], sides: Sides, *, takes_all: bool
) -> list[Citation]:
    """Adds stated traces to the kept ones: all with `takes_all`, or else those of new or `known` sentences."""
    takes_all = takes_all or not any(trace.digest in sides.coverage.read for trace in kept)
    position = {_place(trace): at for at, trace in enumerate(kept)}
    ranked: list[tuple[float, Citation]] = list(enumerate(kept))
    last = len(kept) if position.keys().isdisjoint(map(_place, stated)) else -1
    for trace in stated:
        if _place(trace) in position:
            last = position[_place(trace)]
        elif takes_all or trace.digest in known or trace.digest in sides.coverage.fresh:
            ranked.append((last + 0.5, trace))  # after the one before it in the text
    return [trace for _, trace in sorted(ranked, key=lambda pair: pair[0])]


def _renumbered(traces: list[Citation], stated: list[Citation]) -> list[Citation]:
    places, first = {trace.place for trace in stated}, {_place(trace): trace.place for trace in reversed(stated)}
    return [
        trace
        if trace.sentence or trace.place in places
        else replace(trace, place=first.get(_place(trace), trace.place))
        for trace in traces
    ]


def _place(trace: Citation) -> tuple[str, str]:
    return trace.digest, trace.place.requirement


def _as_wanted(trace: Citation, name: str, quotable: Collection[str], read: Mapping[str, Citation]) -> Citation:
    """A trace with its sentence if that is `quotable` and known, and else with its line or page."""
    known = read.get(trace.digest, trace)
    if trace.digest in quotable:
        return trace if trace.sentence or not known.sentence else replace(trace, sentence=known.sentence)
    if not trace.sentence:
        return trace
    place = trace.place if trace.place.line or trace.place.page else known.place
    return replace(framed(trace, name), sentence="", place=replace(place, requirement=trace.place.requirement))


def write_traces(splicer: Splicer, model: Inventory, identifier: str, new: Sequence[Citation], *, quotes: bool) -> None:
    item, node, old = model.items[identifier], model.file.by_id[identifier], model.traces(identifier)
    details = trace_details(new, guess=(item["bounds"] or "1") if item["assumed"] else "")
    foreign = foreign_details(annotations(node).get(TRACE_ANNOTATION, {}))
    annotate(splicer, node, identifier, TRACE_ANNOTATION, details | foreign)
    if (comment := model.file.by_id.get(quotation_id(identifier))) is None:
        return
    if is_quotation(comment, old):
        set_text(splicer, comment, "body", quotation(new))
    elif not quotes:
        set_text(splicer, comment, "body", without_quotes(text_of(comment, "body") or "", old))
