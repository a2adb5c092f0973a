"""How much is read at most. The checks stream, so that a refusal is quick and small."""

import re
from typing import IO

from uml_bridge.errors import InputError

MOST_BYTES = 128 * 2**20  # of one file, and of what it unpacks to
MOST_WORDS = 1_200_000  # of all files together
MOST_CELLS = 10_000_000  # of one sheet, empty ones between the others included

_CHUNK = 2**20
_PARAGRAPH_END = re.compile(rb"</(?:w:p|p|li|td|si|is)>")
_TAG = re.compile(rb"<[^<>]*>")
_VALUE = re.compile(rb'THE-VALUE="([^"]*)"')  # ReqIF keeps plain text in attributes


def check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise InputError(
            f"{name} is larger than the limit of {MOST_BYTES >> 20} MB.",
            hint="Save the chapters that describe the domain as a file of their own, without pictures.",
        )


def check_words(count: int, name: str) -> None:
    if count > MOST_WORDS:
        raise InputError(
            f"{name} has more than the limit of {MOST_WORDS:,} words.", hint="Convert a part of it at a time."
        )


def check_words_in(stream: IO[bytes], name: str, *, markup: bool) -> None:
    count, rest = 0, b""
    while chunk := stream.read(_CHUNK):
        chunk = rest + chunk.replace(b"\0", b"")
        if markup:
            cut = chunk.rfind(b"<")
            chunk, rest = (chunk[:cut], chunk[cut:]) if cut > 0 else (chunk, b"")
            chunk = b" ".join([_TAG.sub(b"", _PARAGRAPH_END.sub(b" ", chunk)), *_VALUE.findall(chunk)])
        count += len(chunk.split())
        check_words(count, name)
