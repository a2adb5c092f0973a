"""Seals a picture with a digest of itself, which tells on any machine whether someone has worked on it.

Drawing it again cannot tell that: other fonts, another release and an edit of the model all give other bytes.
"""

import re
import zlib
from hashlib import sha256

_MARK = b"uml-bridge seal 1 "
_PNG_END = 12  # bytes of the last chunk
_SVG_SEAL = re.compile(rb"<!-- " + _MARK + rb"\w+ -->\n\Z")
_PNG_SEAL = re.compile(rb".{4}tEXtComment\0" + _MARK + rb"\w{16}.{4}", re.DOTALL)


def sealed_svg(picture: bytes) -> bytes:
    return picture + b"<!-- " + _seal(picture) + b" -->\n"


def sealed_png(picture: bytes) -> bytes:
    text = b"Comment\0" + _seal(picture)
    chunk = len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
    return picture[:-_PNG_END] + chunk + picture[-_PNG_END:]


def is_sealed(picture: bytes) -> bool:
    if picture.startswith(b"\x89PNG"):
        return sealed_png(_PNG_SEAL.sub(b"", picture)) == picture
    picture = picture.replace(b"\r\n", b"\n")  # git may change line ends
    return sealed_svg(_SVG_SEAL.sub(b"", picture)) == picture


def _seal(picture: bytes) -> bytes:
    return _MARK + sha256(picture).hexdigest()[:16].encode()
