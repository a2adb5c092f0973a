"""`convert --each`: every document to a model of its own.

Other threads tag the coming documents while this one models, draws and saves the present one. Only the tagger runs
there: it lets go of the interpreter, whereas pyecore, Graphviz and PDFium must not be used by two threads.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path

from uml_bridge.commands.convert import Conversion, Job, Request
from uml_bridge.commands.each_outputs import DocumentOutputs, paired
from uml_bridge.commands.extract import Extractor, Tags
from uml_bridge.commands.outputs import FileName, Outputs
from uml_bridge.commands.settings import Detail, given_settings, paths_of
from uml_bridge.decisions.file import read_decisions
from uml_bridge.errors import BridgeError
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.tagging.sessions import THREADS

_Started = tuple[Job, list[Future[Tags]]] | BridgeError


@dataclass(frozen=True)
class Turn:
    """One document's outcome."""

    document: Path
    number: int  # from 1
    total: int
    result: Conversion | BridgeError


@dataclass(frozen=True)
class Batch:
    """The outcome of `convert_each`, by document. It holds no model, so that any batch fits in memory."""

    written: dict[Path, list[Path]] = field(default_factory=dict)  # none where the model was up to date
    failed: dict[Path, BridgeError] = field(default_factory=dict)
    differing: list[Path] = field(default_factory=list)  # they have changes that their models lacked
    left_out: list[str] = field(default_factory=list)  # files that are no documents


def convert_each(
    specs: FileName | Sequence[FileName],
    *,
    outputs: Outputs | None = None,
    rules: Sequence[FileName] = (),
    decisions: FileName | None = None,
    sections: Sequence[str] = (),
    id_column: str | None = None,
    text_column: str | Sequence[str] | None = None,
    detail: Detail | None = None,
    model: FileName | None = None,
    labels: FileName | None = None,
    into: str | None = None,
    source: str | None = None,
    refresh: bool = False,
    forget: Collection[str] = (),
    dry_run: bool = False,
    confirm: bool = False,
    overwrite: bool = False,
    after_each: Callable[[Turn], None] = lambda turn: None,
) -> Batch:
    """As `convert` for each document in `specs`, where each of `outputs` names a folder.

    A document that fails stops no other. Raises BridgeError, before anything is written, if none could succeed.
    """
    given = given_settings(rules, decisions, sections, id_column, text_column, detail, model, labels)
    request = Request(given, into, source, refresh, forget, dry_run, confirm, overwrite, makes_folders=True)
    pairs, left_out = paired(paths_of(specs), outputs or Outputs())
    batch = Batch(left_out=left_out)
    with _Pipeline(request) as pipeline:
        for number, (pair, result) in enumerate(zip(pairs, pipeline.results(pairs), strict=True), 1):
            if isinstance(result, BridgeError):
                batch.failed[pair.document] = result
            else:
                batch.written[pair.document] = result.written
                if result.differs:
                    batch.differing.append(pair.document)
            after_each(Turn(pair.document, number, len(pairs), result))
    return batch


class _Pipeline:
    def __init__(self, request: Request) -> None:
        self._request, self._is_over = request, False
        self._rulebooks, self._extractor = cache(load_rulebook), Extractor(self._stop_if_over)
        self._pool = ThreadPoolExecutor(THREADS)

    def __enter__(self) -> "_Pipeline":
        """Loads what all documents share, so that a fault in it is reported once."""
        given = self._request.settings
        self._rulebooks(given.rules)
        if given.decisions:
            read_decisions(given.decisions)
        if given.model:
            self._extractor.tagger(given.model)
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over = True
        self._pool.shutdown(cancel_futures=True)

    def results(self, pairs: list[DocumentOutputs]) -> Iterator[Conversion | BridgeError]:
        coming = map(self._started, pairs)
        ahead = deque(islice(coming, THREADS))
        while ahead:
            ahead.extend(islice(coming, 1))
            yield self._finished(ahead.popleft())

    def _started(self, pair: DocumentOutputs) -> _Started:
        if pair.refusal:
            return pair.refusal
        try:
            job = Job([pair.document], pair.outputs, self._request, self._rulebooks)
            return job, [self._pool.submit(self._extractor.tagging(text)) for text in job.texts]
        except Exception as error:
            return _failure(error)

    def _stop_if_over(self, *_: int) -> None:
        if self._is_over:
            raise CancelledError

    def _finished(self, started: _Started) -> Conversion | BridgeError:
        if isinstance(started, BridgeError):
            return started
        job, taggings = started
        try:
            tagged = zip(job.texts, taggings, strict=True)
            return job.finish([self._extractor.extract(text, tagging.result()) for text, tagging in tagged])
        except Exception as error:
            return _failure(error)


def _failure(error: Exception) -> BridgeError:
    """Any error as one document's failure, without the traceback, which would keep the conversion in memory."""
    if isinstance(error, BridgeError):
        error.__context__ = None
        return error.with_traceback(None)
    return BridgeError(f"uml-bridge itself failed: {error!r}.", hint="Convert this document alone to see where.")
