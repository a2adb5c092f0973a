"""How a file keeps an element's traces: as an annotation for us, and as a comment that Papyrus shows.

A trace's line, page and offsets are not kept. They shift with every edit of the text, and so would the file.
"""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import unquote

from uml_bridge import uml
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.files import text_of
from uml_bridge.xmi.parsing import Xml

RECORD_PREFIX = "uml-bridge/record/"  # merging's own annotations, followed by their version
TRACE_ANNOTATION = "uml-bridge/trace/1"
QUOTED_SENTENCES = 3

_ENTRY = re.compile(r"([^|]*) \| (\d\.\d+) \| ([^|]*) \| ([^|]*) \| (.*)", re.DOTALL)
_ESCAPES = str.maketrans({"%": "%25", "|": "%7C"})


def trace_details(traces: Iterable[uml.Element], *, is_assumed: bool = False) -> dict[str, str]:
    """A trace's key derives from its content, so that one more trace is one more line in the file."""
    details = {"bounds": "assumed"} if is_assumed else {}
    for trace in traces:
        rule, source, requirement = (
            (text or "").translate(_ESCAPES) for text in (trace.rule, trace.source, trace.requirement)
        )
        sentence = trace.sentence or ""
        key = derived_id(rule, source, requirement, sentence)[:9]
        details[key] = f"{rule} | {trace.confidence:.2f} | {source} | {requirement} | {sentence}"
    return details


def restore_traces(element: uml.Element, details: Mapping[str, str]) -> bool:
    """Tells whether every entry could be read."""
    assumed = details.get("bounds") == "assumed" and isinstance(element, uml.Property | uml.Parameter)
    if assumed:
        element.isAssumed = True
    entries = [entry for entry in map(_ENTRY.fullmatch, details.values()) if entry]
    for entry in entries:
        rule, source, requirement = map(unquote, entry.group(1, 3, 4))
        element.traces.append(
            uml.Trace(rule=rule, confidence=float(entry[2]), source=source, requirement=requirement, sentence=entry[5])
        )
    return len(entries) + assumed == len(details)


def quotation_id(owner_id: str) -> str:
    return derived_id(owner_id, "ownedComment")


def quotation(traces: Iterable[uml.Element]) -> str:
    """The first few source sentences."""
    quotes = dict.fromkeys(
        f"{trace.requirement}: {trace.sentence}" if trace.requirement else trace.sentence or "" for trace in traces
    )
    return "\n".join(list(quotes)[:QUOTED_SENTENCES])


def is_quotation(comment: Xml, traces: Iterable[uml.Element]) -> bool:
    """Our comment with an element's source sentences, as we wrote it."""
    body = (text_of(comment, "body") or "").replace("\r\n", "\n")
    is_plain = len(comment.get("annotatedElement", "").split()) <= 1 and all(part.tag == "body" for part in comment)
    return is_plain and body == quotation(traces)
