"""Keeps the encoder's answers for a long text, so that its next revision pays only for the windows that changed."""

from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from uml_bridge.files.saving.disk import private_folder
from uml_bridge.tagging.windows import Window

FORMAT_VERSION = 1
LEAST_WINDOWS = 5  # a shorter text is read about as quickly as its answers would be

Answers = tuple[NDArray[Any], NDArray[Any]]  # each word's tag logits and vector


class WindowCache:
    """One file in `.uml-bridge/` beside a model, for one of its sources. It holds the latest text's windows alone."""

    def __init__(self, model_file: Path, source: str) -> None:
        self._folder = model_file.parent
        self._name = f"{model_file.name}.{blake2b(source.encode(errors='replace'), digest_size=4).hexdigest()}.windows"

    def read(self, keys: list[str]) -> dict[str, Answers]:
        """The stored answers for `keys`. A missing or damaged file gives none."""
        path = private_folder(self._folder) / self._name
        with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(path) as stored:
            return {key: (stored[f"{key}.tags"], stored[f"{key}.vectors"]) for key in keys if f"{key}.tags" in stored}
        return {}

    def write(self, answers: dict[str, Answers]) -> None:
        arrays: dict[str, Any] = {}
        for key, (tags, vectors) in answers.items():
            arrays |= {f"{key}.tags": tags, f"{key}.vectors": vectors}
        with suppress(OSError):
            if len(answers) < LEAST_WINDOWS:
                (private_folder(self._folder) / self._name).unlink(missing_ok=True)
            else:
                with (private_folder(self._folder, make=True) / self._name).open("wb") as file:
                    np.savez(file, **arrays)


def window_key(window: Window, encoder: bytes) -> str:
    """The key of a window in the cache. `encoder` is a digest of the networks that read it."""
    content = [bytes([FORMAT_VERSION]), encoder, window.ids.tobytes(), window.firsts.tobytes()]
    return blake2b(b"/".join(content), digest_size=12).hexdigest()
