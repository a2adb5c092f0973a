"""Runs a trained model folder on ONNX Runtime."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text
from uml_bridge.errors import InputError
from uml_bridge.shipped import shipped
from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.mentions import Floats, Mention, decode, kind_probabilities
from uml_bridge.tagging.pairs import Pairs, kind_numbers, pairs_of
from uml_bridge.tagging.repair import repaired
from uml_bridge.tagging.scheme import KINDS, LINKS, STEP_KINDS, TAGS, TYPES
from uml_bridge.tagging.tagged import NO_LINK, PAIR_OUTPUTS, Tagged, softmax
from uml_bridge.tagging.windows import Window, windows_of

Progress = Callable[[int, int], None]  # windows done, windows in all

_MENTIONS_PER_CALL = 256
_THREADS = min(os.cpu_count() or 1, 4)


class Tagger:
    def __init__(self, path: Path | None = None) -> None:
        self.folder = ModelFolder(path or shipped("trained"))
        self.manifest = self.folder.read_manifest()
        try:
            self._tokenizer = Tokenizer.from_file(str(self.folder.tokenizer))
            self._words, self._links = _session(self.folder.words), _session(self.folder.links)
        except Exception as error:  # both libraries raise plain Exceptions
            raise InputError(f"The trained model in {self.folder.path} is damaged: {error}") from None

    def tag(self, text: Text, lexicon: Lexicon, progress: Progress | None = None) -> Tagged:
        logits, vectors = self._read_words(text, progress)
        tags = softmax(logits[:, : len(TAGS)])
        kinds = kind_probabilities(tags)
        mentions = repaired(decode(text, tags, KINDS, lexicon), text, lexicon)
        pairs = pairs_of(mentions)
        types, scores = self._score_pairs(mentions, pairs, vectors)
        scores[:, : len(LINKS)][~pairs.allowed] = NO_LINK
        return Tagged(text, kinds, mentions, softmax(types), pairs.sources, pairs.targets, scores)

    def tag_steps(self, text: Text, lexicon: Lexicon, progress: Progress | None = None) -> list[Mention]:
        """The actions of a how-to or process text, with their objects, actors and conditions; doubtful ones too."""
        logits, _ = self._read_words(text, progress)
        return decode(text, softmax(logits[:, len(TAGS) :]), STEP_KINDS, lexicon)

    def _read_words(self, text: Text, progress: Progress | None) -> tuple[Floats, Floats]:
        windows = windows_of(text.words, self._tokenizer)
        outputs = []
        pool = ThreadPoolExecutor(_THREADS)
        try:
            for output in pool.map(self._read_window, windows):
                outputs.append(output)
                if progress:
                    progress(len(outputs), len(windows))
        finally:
            pool.shutdown(cancel_futures=True)
        tags, vectors = (np.concatenate(parts) for parts in zip(*outputs, strict=True))
        return tags, vectors

    def _read_window(self, window: Window) -> tuple[Floats, Any]:
        """One window a call: with dynamic int8, its output would depend on what shared its batch."""
        tags, vectors = self._words.run(None, {"ids": window.ids, "firsts": window.firsts})
        return tags, vectors.astype(np.float16)

    def _score_pairs(self, mentions: list[Mention], pairs: Pairs, vectors: Floats) -> tuple[Floats, Floats]:
        types = np.zeros((len(mentions), len(TYPES)), dtype=np.float32)
        scores = np.zeros((len(pairs.sources), PAIR_OUTPUTS), dtype=np.float32)
        ends, kinds = np.array([(mention.first, mention.last) for mention in mentions]), kind_numbers(mentions)
        for start in range(0, len(mentions), _MENTIONS_PER_CALL):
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
                    "features": pairs.features[rows],
                },
            )
            types[start:stop] = found[start - low : stop - low]
        return types, scores


def _session(path: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # done at export
    options.intra_op_num_threads = _THREADS  # left to itself, it pins its threads to cores that may be busy
    options.log_severity_level = 4
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
