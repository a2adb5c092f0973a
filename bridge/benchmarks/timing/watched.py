"""The command line, saying each time that it loads the encoder."""

import sys
from pathlib import Path

import onnxruntime
from running import LOADED

from uml_bridge.__main__ import run
from uml_bridge.tagging.folder import ModelFolder


class WatchedSession(onnxruntime.InferenceSession):
    def __init__(self, path: Path, *arguments: object, **options: object) -> None:
        if path == ModelFolder(path.parent).words:
            print(LOADED, file=sys.stderr, flush=True)
        super().__init__(path, *arguments, **options)


onnxruntime.InferenceSession = WatchedSession
run()
