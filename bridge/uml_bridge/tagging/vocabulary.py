"""The shipped tokenizer, cut down to what a short text can use. Loading all of it takes a tenth of a short run.

Byte-pair encoding only ever joins neighbouring parts of a word, so a piece or a merge that is part of no word is idle.
"""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import msgspec
from tokenizers import Tokenizer
from tokenizers.pre_tokenizers import ByteLevel

_MOST_PARTS = 100_000  # beyond these, the whole tokenizer is the quicker


class _Pieces(msgspec.Struct):
    vocab: dict[str, int]
    merges: list[tuple[str, str]]


def cut_down(file: Path, spellings: Collection[str]) -> Tokenizer | None:
    """Encodes `spellings` as the byte-level tokenizer in `file` does. None if they are too many for it to pay."""
    if sum(len(spelling.encode(errors="replace")) ** 2 for spelling in spellings) > 2 * _MOST_PARTS:
        return None
    content = msgspec.json.decode(file.read_bytes(), type=dict[str, msgspec.Raw])
    parts = _parts(spellings) | {token["content"] for token in msgspec.json.decode(content["added_tokens"])}
    pieces = msgspec.json.decode(content["model"], type=_Pieces)
    model: dict[str, Any] = msgspec.json.decode(content["model"], type=dict[str, msgspec.Raw])
    model["vocab"] = used = {part: pieces.vocab[part] for part in parts & pieces.vocab.keys()}
    model["merges"] = [(left, right) for left, right in pieces.merges if left in used and left + right in used]
    return Tokenizer.from_buffer(msgspec.json.encode({**content, "model": model}))


def _parts(spellings: Collection[str]) -> set[str]:
    as_bytes = ByteLevel(add_prefix_space=False, use_regex=False).pre_tokenize_str
    words = [word for spelling in spellings for word, _ in as_bytes(spelling)]
    return {word[start:end] for word in words for end in range(len(word) + 1) for start in range(end)}
