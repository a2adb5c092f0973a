"""A source's record after a run."""

from uml_bridge.merging.record.contents import Entry, Seen, Source
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sentences.coverage import SentenceCoverage
from uml_bridge.merging.stated import Stated


def successor(
    old: Source,
    revision: Revision,
    coverage: SentenceCoverage,
    statement: Stated,
    entries: dict[str, Entry],
    package: str,
) -> Source:
    """The source's record after a merge. `package` is empty for the model's root."""
    options = {**revision.options, "package": [package] if package else []}
    return Source(
        old.name,
        old.extractor if coverage.is_stale else revision.extractor,
        {name: values for name, values in options.items() if values},
        coverage.files,
        set(old.left_out if coverage.is_doubtful else revision.left_out),
        set(revision.setup),
        _sentences(old, revision, coverage, statement, entries),
        entries,
        bool(revision.quotes),
        revision.kind.name,
    )


def _sentences(
    old: Source, revision: Revision, coverage: SentenceCoverage, statement: Stated, entries: dict[str, Entry]
) -> dict[str, Seen]:
    """The sentences to record. A new one goes on the shelf of what it adds or mentions, or of the one before."""
    shelves: dict[str, str] = {}
    for identifier in sorted(statement.items, key=lambda identifier: identifier in old.entries):
        for trace in statement.traces.get(identifier, ()) if identifier in entries else ():
            shelves.setdefault(trace.digest, entries[identifier].shelf)
    sentences, shelf = {key: old.sentences[key] for key in coverage.unread}, "0"
    for key, label in coverage.read.items():
        shelf = old.sentences[key].shelf if key in old.sentences else shelves.get(key, shelf)
        taggings = tuple(revision.taggings.get(key, ()))
        sentences[key] = Seen(shelf, label, key in statement.open, coverage.contexts[key], taggings)
    return sentences
