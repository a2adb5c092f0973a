"""Runs a trained model folder on ONNX Runtime."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from tokenizers import Tokenizer

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text, Word
from uml_bridge.errors import InputError
from uml_bridge.tagging.mentions import Floats, Mention, decode, kind_probabilities
from uml_bridge.tagging.pairs import Pairs, kind_numbers, pairs_of
from uml_bridge.tagging.repair import repaired
from uml_bridge.tagging.scheme import KINDS, LINKS, STEP_KINDS, TAGS, TYPES
from uml_bridge.tagging.sessions import THREADS, first_loading, loading, model_folder, runtime_version
from uml_bridge.tagging.tagged import NO_LINK, PAIR_OUTPUTS, Tagged, softmax
from uml_bridge.tagging.vocabulary import cut_down
from uml_bridge.tagging.window_cache import WindowCache, window_key
from uml_bridge.tagging.windows import Window, spellings_of, windows_of

Progress = Callable[[int, int], None]  # windows done, windows in all
Task = Callable[[], object]

T = TypeVar("T")
R = TypeVar("R")

_MENTIONS_PER_CALL = 128
_LONG_TEXT = 4000  # words and punctuation marks


class Tagger:
    _may_cut_down, _threads = False, 1  # for a subclass that brings its own tokenizer and networks

    def __init__(self, path: Path | None = None) -> None:
        self.folder = model_folder(path)
        self.folder.read_manifest()
        self._may_cut_down = path is None
        self._sessions, self._threads = first_loading(self.folder)
        if path is not None:  # a damaged folder is refused before any work is done
            _ = self._tokenizer, self._words

    def tag(
        self,
        text: Text,
        lexicon: Lexicon,
        progress: Progress | None = None,
        meanwhile: Task | None = None,
        cache: WindowCache | None = None,
    ) -> Tagged:
        """Finds the mentions and scores their links. `meanwhile` runs on this thread while the encoder works."""
        logits, vectors = self._read_words(text, progress, meanwhile, cache)
        tags = softmax(logits[:, : len(TAGS)])
        return self.linked(text, tags, vectors, repaired(decode(text, tags, KINDS, lexicon), text, lexicon))

    def linked(self, text: Text, tags: Floats, vectors: Floats, mentions: list[Mention]) -> Tagged:
        kinds, pairs = kind_probabilities(tags), pairs_of(mentions)
        types, scores = self._score_pairs(mentions, pairs, vectors)
        scores[:, : len(LINKS)][~pairs.allowed] = NO_LINK
        return Tagged(text, kinds, mentions, softmax(types), pairs.sources, pairs.targets, scores)

    def tag_steps(self, text: Text, lexicon: Lexicon, progress: Progress | None = None) -> list[Mention]:
        """The actions of a how-to or process text, with their objects, actors and conditions; doubtful ones too."""
        logits, _ = self._read_words(text, progress)
        return decode(text, softmax(logits[:, len(TAGS) :]), STEP_KINDS, lexicon)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        with self._unless_damaged():
            return Tokenizer.from_file(str(self.folder.tokenizer))

    @cached_property
    def _words(self) -> Any:
        with self._unless_damaged():
            return self._sessions.result()[0]

    @cached_property
    def _links(self) -> Any:
        return self._sessions.result()[1]

    @contextmanager
    def _unless_damaged(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # the libraries raise plain Exceptions
            raise InputError(f"The trained model in {self.folder.path} is damaged: {error}") from None

    def _tokenizer_for(self, words: list[Word]) -> Tokenizer:
        """A tokenizer that is cut down to `words` for the first text, and the whole one for later texts."""
        is_first, self._may_cut_down = self._may_cut_down, False
        with self._unless_damaged():
            small = cut_down(self.folder.tokenizer, spellings_of(words)) if is_first else None
        return small or self._tokenizer

    def _read_words(
        self, text: Text, progress: Progress | None, meanwhile: Task | None = None, cache: WindowCache | None = None
    ) -> tuple[Floats, Floats]:
        if len(text.words) > _LONG_TEXT and self._threads > 1:
            # Its windows keep every core busy, and then threads that share a window only wait for each other.
            self._sessions, self._threads = loading(self.folder, 1)
            vars(self).pop("_words", None)
        windows = windows_of(text.words, self._tokenizer_for(text.words))
        encoder = self._identity() if cache else b""
        by_key = [(window_key(window, encoder), window) for window in windows]
        known = cache.read([key for key, _ in by_key]) if cache else {}
        outputs: list[Any] = []
        answers, start = {}, 0
        with _in_parallel(lambda one: known.get(one[0]) or self._read_window(one[1]), by_key) as results:
            if meanwhile:
                meanwhile()
            for done, ((key, _), parts) in enumerate(zip(by_key, results, strict=True), 1):
                # Filled as they come, since joining them afterwards would hold a long text's vectors twice.
                outputs = outputs or [np.empty((len(text.words), part.shape[1]), part.dtype) for part in parts]
                own = slice(start, start := start + len(parts[0]))
                outputs[0][own], outputs[1][own] = parts
                answers[key] = outputs[0][own], outputs[1][own]
                if progress:
                    progress(done, len(windows))
        if cache and answers.keys() != known.keys():
            cache.write(answers)
        return outputs[0], outputs[1]

    def _identity(self) -> bytes:
        """A digest of the link network, which every training changes, and of ONNX Runtime's version."""
        return blake2b(self.folder.links.read_bytes() + runtime_version().encode()).digest()

    def _read_window(self, window: Window) -> tuple[Floats, Any]:
        """Runs the encoder on one window. With dynamic int8, a batch would change its output."""
        tags, vectors = self._words.run(None, {"ids": window.ids, "firsts": window.firsts})
        return tags, vectors.astype(np.float16)

    def _score_pairs(self, mentions: list[Mention], pairs: Pairs, vectors: Floats) -> tuple[Floats, Floats]:
        types = np.zeros((len(mentions), len(TYPES)), dtype=np.float32)
        scores = np.zeros((len(pairs.sources), PAIR_OUTPUTS), dtype=np.float32)
        ends, kinds = np.array([(mention.first, mention.last) for mention in mentions]), kind_numbers(mentions)

        def score(start: int) -> None:
            stop = min(start + _MENTIONS_PER_CALL, len(mentions))
            rows = slice(*np.searchsorted(pairs.sources, [start, stop]))
            low, high = pairs.targets[rows].min(initial=start), pairs.targets[rows].max(initial=stop - 1) + 1
            found, scores[rows] = self._links.run(
                None,
                {
                    "ends": vectors[ends[low:high]].reshape(high - low, -1).astype(np.float32),
                    "kinds": kinds[low:high],
                    "sources": pairs.sources[rows] - low,
                    "targets": pairs.targets[rows] - low,
                    "features": pairs.features[rows].astype(np.int64),
                },
            )
            types[start:stop] = found[start - low : stop - low]

        with _in_parallel(score, range(0, len(mentions), _MENTIONS_PER_CALL)) as results:
            list(results)
        return types, scores


@contextmanager
def _in_parallel(work: Callable[[T], R], items: Iterable[T]) -> Iterator[Iterator[R]]:
    """The results in order. Leaving early drops the work that has not begun."""
    pool = ThreadPoolExecutor(THREADS)
    try:
        yield pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)
