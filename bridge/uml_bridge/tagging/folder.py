"""A trained model's folder: its files and the version of their format."""

import json
from pathlib import Path
from typing import Any

from uml_bridge.errors import InputError

FORMAT_VERSION = 2  # which smooths the encoder's channels. Both versions run alike.


class ModelFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.words = path / "words.onnx"
        self.weights = path / "words.bin"  # of `words`, apart so that they are mapped into memory, not parsed
        self.links = path / "links.onnx"
        self.tokenizer = path / "tokenizer.json"
        self.encoder = path / "encoder.json"  # the encoder's shape, which only training reads
        self.manifest = path / "model.json"

    def read_manifest(self) -> dict[str, Any]:
        for file in (self.manifest, self.words, self.weights, self.links, self.tokenizer):
            if not file.is_file():
                raise InputError(
                    f"{self.path} is not a trained model: it has no {file.name}.",
                    hint="Name a folder that 'uml-bridge train' wrote.",
                )
        try:
            manifest: dict[str, Any] = json.loads(self.manifest.read_bytes())
            version = manifest["version"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(f"{self.manifest} is damaged: {error}.") from None
        if version not in range(1, FORMAT_VERSION + 1):
            raise InputError(
                f"{self.path} has model format {version}, and this release reads up to {FORMAT_VERSION}.",
                hint="Upgrade uml-bridge.",
            )
        return manifest

    def write_manifest(self, content: dict[str, Any]) -> None:
        self.manifest.write_text(json.dumps({**content, "version": FORMAT_VERSION}, indent=1) + "\n", encoding="utf-8")
