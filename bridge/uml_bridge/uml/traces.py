"""Copies traces. A trace has one owner, so a second element needs its own."""

from collections.abc import Iterable

from uml_bridge import uml

DECIDED = "decision"  # the rule in the trace of an element that a decision made. It has no place in the text


def copied(traces: Iterable[uml.Element]) -> list[uml.Element]:
    features = [feature.name for feature in uml.Trace.eClass.eStructuralFeatures]
    return [uml.Trace(**{name: getattr(trace, name) for name in features}) for trace in traces]
