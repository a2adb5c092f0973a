"""Loads a model folder's two networks on another thread. ONNX Runtime lets go of the interpreter meanwhile."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from uml_bridge.errors import BridgeError
from uml_bridge.files.shipped import shipped
from uml_bridge.tagging.folder import ModelFolder

THREADS = min(os.cpu_count() or 1, 4)

T = TypeVar("T")


class Loading(NamedTuple):
    sessions: Future[tuple[Any, Any]]  # of the words and of the links
    threads: int  # that share the work of one window


_early: dict[Path, Loading] = {}


def model_folder(path: Path | None) -> ModelFolder:
    return ModelFolder(path or shipped("trained"))


def load_early(path: Path | None, threads: int = THREADS) -> None:
    """Starts on the networks of the next `Tagger(path)`, which also reports what goes wrong with them."""
    folder = model_folder(path)
    _early[folder.path] = loading(folder, threads)


def first_loading(folder: ModelFolder) -> Loading:
    return _early.pop(folder.path, None) or loading(folder, THREADS)


def session(path: Path, threads: int) -> Any:
    onnxruntime = _onnxruntime()
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # done at export
    options.intra_op_num_threads = threads  # left to itself, it pins its threads to cores that may be busy
    options.log_severity_level = 4
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def loading(folder: ModelFolder, threads: int) -> Loading:
    _onnxruntime()  # imported here, as two threads that import only hinder each other
    return Loading(in_background(lambda: (session(folder.words, threads), session(folder.links, 1))), threads)


def in_background(work: Callable[..., T], *arguments: object) -> Future[T]:
    pool = ThreadPoolExecutor(1)
    result = pool.submit(work, *arguments)
    pool.shutdown(wait=False)
    return result


def runtime_version() -> str:
    return str(_onnxruntime().__version__)


def _onnxruntime() -> Any:
    """Imports ONNX Runtime. On Windows it needs a Visual C++ runtime, which Python does not bring."""
    if hasattr(os, "add_dll_directory") and Path(sys.prefix, "msvcp140.dll").exists():
        os.add_dll_directory(sys.prefix)  # where the package msvc-runtime puts it
    try:
        import onnxruntime
    except ImportError as error:
        if "DLL load failed" not in str(error):
            raise
        raise BridgeError(
            f"ONNX Runtime cannot start, most likely for lack of a recent Visual C++ runtime ({error}).",
            hint=f'Run "{sys.executable}" -m pip install msvc-runtime, which needs no administrator, '
            "or install the Microsoft Visual C++ Redistributable.",
        ) from None
    onnxruntime.disable_telemetry_events()
    return onnxruntime
