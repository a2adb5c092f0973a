"""Turns the tagged stretches of another tool's file into our labels: whole words, in order and not nested."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from uml_bridge.corpus.coverage import Coverage
from uml_bridge.corpus.markup import Label, LabelledText
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.names import class_name, member_name
from uml_bridge.english.segmentation import Word, segmented
from uml_bridge.errors import LabelError, nearest
from uml_bridge.tagging.scheme import CLASS_KINDS, KINDS

# Our own kinds, and what the published data sets call them.
KIND_OF_TAG = {
    **{kind: kind for kind in KINDS},
    "attr": "attribute",
    "method": "operation",
    "generalisation": "generalization",
    "multiplicity": "quantity",
}
NO_KIND = ("o", "other", "others")

_NOUNS = (*CLASS_KINDS, "attribute", "system")


def span_label(tag: str, start: int, end: int, name: str, line: int) -> Label:
    if (kind := KIND_OF_TAG.get(tag.strip().lower())) is None:
        raise LabelError(f"{name}:{line}: '{tag}' is not a tag.", hint=nearest(tag.lower(), KIND_OF_TAG))
    return Label(start, end, kind, line)


def labelled_text(name: str, text: str, spans: Iterable[Label]) -> LabelledText:
    """Makes a labelled text from spans. Of two spans on the same words, the earlier in `spans` is kept."""
    words = segmented(text, shipped_lexicon()).words
    labels = [_named(label, text) for label in _flattened(_on_whole_words(spans, words), text)]
    return LabelledText(name, text, labels, Coverage(kinds=frozenset(label.kind for label in labels)))


def _on_whole_words(spans: Iterable[Label], words: list[Word]) -> Iterator[Label]:
    """Moves the spans to word boundaries. A selection with the mouse often has a space more or a letter less."""
    starts, ends = [word.start for word in words], [word.end for word in words]
    for span in spans:
        first, last = bisect_right(ends, span.start), bisect_left(starts, span.end) - 1
        if first <= last and span.start < span.end:
            yield replace(span, start=starts[first], end=ends[last])


def _flattened(spans: Iterable[Label], text: str) -> list[Label]:
    """Removes nesting. A noun's span inside a noun's is dropped. Any other stays, and the outer one is cut."""
    flat: list[Label] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not flat or flat[-1].end <= span.start:
            flat.append(span)
        elif not _is_part(span, flat[-1]):
            outer = flat.pop()
            before, after = _cut(outer, outer.start, span.start, text), _cut(outer, span.end, outer.end, text)
            flat += [*before, span] if before else [span, *after]
    return flat


def _is_part(inner: Label, outer: Label) -> bool:
    covers = inner.start <= outer.start and outer.end <= inner.end
    return covers or inner.start < outer.start or inner.kind == outer.kind or {inner.kind, outer.kind} <= {*_NOUNS}


def _cut(span: Label, start: int, end: int, text: str) -> list[Label]:
    found = re.search(r"\w(.*\w)?", text[start:end], re.DOTALL)
    return [replace(span, start=start + found.start(), end=start + found.end())] if found else []


def _named(label: Label, text: str) -> Label:
    words = text[label.start : label.end]
    if label.kind in CLASS_KINDS:
        return replace(label, concepts=(class_name(words, shipped_lexicon()),))
    return replace(label, name=member_name(words)) if label.kind in ("attribute", "operation", "literal") else label
