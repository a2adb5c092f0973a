"""How a file keeps an element's traces: as an annotation for us, and as a comment that Papyrus shows.

A trace either quotes its sentence or gives only its place. In the second form its key holds the rest:

    _ajVvxtYr                          rule | 0.97 | spec.txt | R-4 | An order has a date.
    _ajVvxtYr DIGEST:FRAME LINE:PAGE   rule | 0.97 | spec.txt | R-4 |
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from urllib.parse import unquote

from uml_bridge import uml
from uml_bridge.documents.blocks import Place
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.files import ModelFile, annotations, text_of
from uml_bridge.xmi.parsing import Xml

RECORD_PREFIX = "uml-bridge/record/"  # merging's own annotations, followed by their version
TRACE_ANNOTATION = "uml-bridge/trace/1"
QUOTED_SENTENCES = 3

_ENTRY = re.compile(r"([^|]*) \| (\d\.\d+) \| ([^|]*) \| ([^|]*) \| (.*)", re.DOTALL)
_PLACE_KEY = re.compile(r"\S+ (\w*):(\w*) (\d{1,9}):(\d{1,9})")
_ESCAPES = str.maketrans({"%": "%25", "|": "%7C"})
_GUESS_KEYS = ("bounds", "guess")
_RECORDED_BOUNDS = re.compile(r" bounds=(\S+)")


@dataclass(frozen=True, slots=True)
class Citation:
    """A trace as a file holds it."""

    rule: str
    confidence: float
    place: Place
    sentence: str  # empty where it is not quoted
    digest: str  # of the sentence
    frame: str = ""  # a digest of the sentence without the element's name, which stays when only that changes


def sentence_digest(sentence: str) -> str:
    return blake2b(" ".join(sentence.split()).encode(errors="replace"), digest_size=6).hexdigest()


def trace_of(sentence: str, place: Place, rule: str, confidence: float = 1.0, **span: int) -> uml.Element:
    """A trace to the sentence at `place`. `span` may give its `start` and `end` in the text."""
    where = {"source": place.source, "line": place.line, "page": place.page, "requirement": place.requirement}
    return uml.Trace(sentence=sentence, rule=rule, confidence=float(confidence), **where, **span)


def citations_of(element: uml.Element) -> list[Citation]:
    return [
        Citation(
            trace.rule or "",
            trace.confidence,
            Place(trace.source or "", trace.line, trace.page, trace.requirement or ""),
            trace.sentence or "",
            sentence_digest(trace.sentence) if trace.sentence else "",
        )
        for trace in element.traces
    ]


def trace_details(citations: Iterable[Citation], *, guess: str = "") -> dict[str, str]:
    """Traces as an annotation's details, one line each. `guess` holds the bounds that are assumed."""
    details = {"bounds": "assumed", "guess": guess} if guess else {}
    for found in citations:
        place = found.place
        rule, source, requirement = (text.translate(_ESCAPES) for text in (found.rule, place.source, place.requirement))
        key = derived_id(rule, source, requirement, found.sentence)[:9]
        if not found.sentence:
            key += f" {found.digest}:{found.frame} {place.line}:{place.page}"
        details[key] = f"{rule} | {found.confidence:.2f} | {source} | {requirement} | {found.sentence}"
    return details


def read_citations(details: Mapping[str, str]) -> list[Citation]:
    return [_citation(key, entry) for key, value in details.items() if (entry := _ENTRY.fullmatch(value))]


def foreign_details(details: Mapping[str, str]) -> dict[str, str]:
    """The details that someone else has added to our annotation."""
    return {key: value for key, value in details.items() if key not in _GUESS_KEYS and not _ENTRY.fullmatch(value)}


def _citation(key: str, entry: re.Match[str]) -> Citation:
    rule, source, requirement = map(unquote, entry.group(1, 3, 4))
    rest = _PLACE_KEY.fullmatch(key)
    digest, frame, line, page = rest.groups() if rest else (sentence_digest(entry[5]), "", "0", "0")
    return Citation(rule, float(entry[2]), Place(source, int(line), int(page), requirement), entry[5], digest, frame)


def restore_traces(element: uml.Element, details: Mapping[str, str]) -> bool:
    """Reads an element's traces back. Returns whether every entry could be read."""
    for found in read_citations(details):
        element.traces.append(trace_of(found.sentence, found.place, found.rule, found.confidence))
    return not foreign_details(details)


def quotation_id(owner_id: str) -> str:
    return derived_id(owner_id, "ownedComment")


def quotation(citations: Iterable[Citation]) -> str:
    """The first few source sentences, or their places."""
    return "\n".join(list(dict.fromkeys(filter(None, map(_quoted, citations))))[:QUOTED_SENTENCES])


def _quoted(found: Citation) -> str:
    if not found.sentence:
        return f"Read from {found.place}" if found.place.source else ""
    return f"{found.place.requirement}: {found.sentence}" if found.place.requirement else found.sentence


def is_quotation(comment: Xml, citations: Iterable[Citation]) -> bool:
    """Whether a comment is our unedited note on where an element comes from."""
    body = (text_of(comment, "body") or "").replace("\r\n", "\n")
    is_plain = len(comment.get("annotatedElement", "").split()) <= 1 and all(part.tag == "body" for part in comment)
    return is_plain and body == quotation(citations)


def without_quotes(body: str, citations: Iterable[Citation]) -> str:
    """A comment that someone has edited, with a place for each sentence that it still quotes."""
    for found in (found for found in citations if found.sentence):
        body = body.replace(found.sentence, f"[{found.place}]")
    return body


@contextmanager
def unquoted(model: uml.Element) -> Iterator[None]:
    """Takes the sentences out of `model` for a while, so that no writer can come upon one."""
    traced = [element for element in (model, *model.eAllContents()) if getattr(element, "traces", None)]
    sentences = {trace: trace.sentence for element in traced for trace in element.traces}
    bodies = {comment: comment.body for element in traced for comment in element.ownedComment}
    for comment, body in bodies.items():
        comment.body = without_quotes(body or "", citations_of(comment.eContainer()))
    for trace in sentences:
        trace.sentence = ""
    try:
        yield
    finally:
        for comment, body in bodies.items():
            comment.body = body
        for trace, sentence in sentences.items():
            trace.sentence = sentence


class Guesses:
    """Tells bounds that are still our guess from those that a person has set since."""

    def __init__(self, file: ModelFile) -> None:
        self._file = file

    def is_guess(self, node: Xml, bounds: Bounds) -> bool:
        details = annotations(node).get(TRACE_ANNOTATION, {})
        if details.get("bounds") != "assumed":
            return False
        guess = details.get("guess") or self._recorded.get(self._file.id(node))
        return guess in (None, str(bounds))

    @cached_property
    def _recorded(self) -> dict[str, str]:
        """The guessed bounds in the merge record, by id. Release 0.1.0 kept them only there."""
        found = annotations(self._file.roots[0]).items()
        lines = next((details for source, details in found if source.startswith(RECORD_PREFIX)), {})
        return {
            key.rpartition(" ")[2]: bounds[1] if (bounds := _RECORDED_BOUNDS.search(value)) else "1"
            for key, value in lines.items()
            if " assumed=true " in value
        }
