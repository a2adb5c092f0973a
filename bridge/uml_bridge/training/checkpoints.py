"""Saves a stage of training every few minutes, so that an interrupted run goes on to the same result."""

import time
from pathlib import Path
from typing import Any

import torch

from uml_bridge.errors import InputError, OutputError

FORMAT_VERSION = 1
EVERY_SECONDS = 120.0


class Checkpoint:
    def __init__(self, path: Path, run: str) -> None:
        """`run` is a digest of all that decides the result."""
        self.path, self._run = path, run
        self._saved_at = time.monotonic()

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._saved_at >= EVERY_SECONDS

    def save(self, step: int, parts: dict[str, Any]) -> None:
        content = {
            "run": (FORMAT_VERSION, self._run),
            "step": step,
            "parts": {name: part.state_dict() for name, part in parts.items()},
            "chance": torch.get_rng_state(),
            "gpu_chance": torch.cuda.get_rng_state_all(),
        }
        partial = self.path.with_suffix(".partial")
        try:
            torch.save(content, partial)
            partial.replace(self.path)
        except (OSError, RuntimeError) as error:  # torch reports a full disk as the latter
            raise OutputError(f"Cannot write {self.path}: {error}") from None
        self._saved_at = time.monotonic()

    def resume(self, parts: dict[str, Any]) -> int:
        """Returns the number of steps already done."""
        if not self.path.exists():
            return 0
        remedy = f"Delete {self.path.parent} to start anew."
        try:
            saved = torch.load(self.path, map_location="cpu", weights_only=True)
        except Exception:  # a damaged file raises errors of many kinds
            raise InputError(f"{self.path} is damaged.", hint=remedy) from None
        if saved.get("run") != (FORMAT_VERSION, self._run):
            raise InputError(f"{self.path} is from a run with other texts or settings.", hint=remedy)
        for name, state in saved["parts"].items():
            parts[name].load_state_dict(state)
        torch.set_rng_state(saved["chance"])
        torch.cuda.set_rng_state_all(saved["gpu_chance"][: torch.cuda.device_count()])
        return int(saved["step"])
