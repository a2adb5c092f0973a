"""Which of a source's sentences are new, gone, in another context or out of this run's reach."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import PurePosixPath

from uml_bridge.merging.identity.sources import file_labels
from uml_bridge.merging.items import Inventory
from uml_bridge.merging.record.contents import Source
from uml_bridge.merging.revision import Occurrence, Part, Revision
from uml_bridge.merging.sentences.unquoted import traceable
from uml_bridge.xmi.traces import citations_of, sentence_digest

_Found = dict[str, dict[str, Occurrence]]  # by sentence, then by context


@dataclass(frozen=True)
class SentenceCoverage:
    """Sorts a source's sentences, by digest. One in a new context is both fresh and withdrawn."""

    read: dict[str, str]  # in the text's order, each with its file's label
    contexts: dict[str, frozenset[str]]  # of those
    files: dict[str, str]
    fresh: dict[str, Occurrence]  # new, or in a new context
    withdrawn: set[str]  # gone, or gone from one of its contexts
    unread: set[str]  # known, and neither read nor known to be gone
    is_held: bool  # unchanged sentences are to change nothing
    is_set_up_anew: bool  # the user's rules, decisions or detail have changed
    is_stale: bool  # the record comes from another extractor
    is_doubtful: bool  # something new could not be read, and may hold any of the missing sentences


def coverage_of(revision: Revision, source: Source, model: Inventory, *, refresh: bool) -> SentenceCoverage:
    parts = list(zip(file_labels(revision.parts, source, model), revision.parts, strict=True))
    files = {label: part.path for label, part in parts}
    read, found = _read(parts, revision)
    unselected = {sentence_digest(sentence) for part in revision.parts for sentence in part.unread}
    missing = source.sentences.keys() - read.keys()
    is_doubtful = bool(missing - unselected) and not refresh and not revision.left_out <= source.left_out
    unnamed = {
        label
        for label, path in source.files.items()
        if label not in files and (not revision.is_whole or PurePosixPath(path).stem in revision.passed_over)
    }
    unread = {key for key in missing if is_doubtful or key in unselected or source.sentences[key].file in unnamed}
    absent = {source.sentences[key].file for key in unread}
    files = {label: path for label, path in source.files.items() if label in absent} | files

    # Text that was not read may hold a sentence in its other contexts.
    contexts = _contexts(found, source, kept=read.keys() if is_doubtful or unnamed else unselected)
    left = {
        key for key, seen in source.sentences.items() if key in read and not contexts[key] >= (seen.contexts or set())
    }
    fresh, withdrawn = _fresh(found, source), (missing - unread) | left
    is_stale = not refresh and source.extractor not in ("", revision.extractor)
    is_set_up_anew = source.setup not in (revision.setup, revision.setup - revision.just_rejected)
    is_held = is_stale or not (refresh or is_set_up_anew or source.is_retired)
    return SentenceCoverage(
        read, contexts, files, fresh, withdrawn, unread, is_held, is_set_up_anew, is_stale, is_doubtful
    )


def _contexts(found: _Found, source: Source, kept: Collection[str]) -> dict[str, frozenset[str]]:
    earlier = {key: seen.contexts or () for key, seen in source.sentences.items() if key in kept}
    return {key: frozenset((*present, *earlier.get(key, ()))) for key, present in found.items()}


def _fresh(found: _Found, source: Source) -> dict[str, Occurrence]:
    """The sentences that are new, or in a new context. If the record has no contexts, they count as unchanged."""
    known = {key: seen.contexts or found.get(key, ()) for key, seen in source.sentences.items() if not seen.is_open}
    return {
        key: one for key, present in found.items() for one in present.values() if one.context not in known.get(key, ())
    }


def _read(parts: list[tuple[str, Part]], revision: Revision) -> tuple[dict[str, str], _Found]:
    """The file of each sentence, and its occurrences."""
    read: dict[str, str] = {}
    found: _Found = defaultdict(dict)
    for label, part in parts:
        for occurrence in part.occurrences:
            read[key := sentence_digest(occurrence.sentence)] = label
            found[key].setdefault(occurrence.context, occurrence)
    # A trace quotes only a stretch of an endless sentence.
    for trace in (trace for element in traceable(revision.model) for trace in citations_of(element)):
        if trace.digest not in read:
            read[trace.digest] = parts[0][0]
            found[trace.digest][""] = Occurrence(trace.sentence, "", trace.place)
    return read, found
