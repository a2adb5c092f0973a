"""lemminflect, with its tables parsed a word at a time. Parsed whole, they take a quarter of a conversion's time."""

import gzip
from bisect import bisect_left
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

Forms = dict[str, tuple[str, ...]]


class _Table:
    """Answers `get` as the dictionary that lemminflect would build from the same file."""

    def __init__(self, file: str, parse: Callable[[str], Forms], fixed: dict[str, Forms]) -> None:
        self._file, self._parse, self._fixed = Path(file), parse, fixed

    def get(self, word: str, default: Forms) -> Forms:
        start = f"{word},"
        lines = self._lines[bisect_left(self._lines, start) : bisect_left(self._lines, f"{word}-")]
        parsed = (self._parse(line) for line in lines if line.partition(",")[0] == word)
        return self._fixed.get(word) or {tag: forms for found in parsed for tag, forms in found.items()} or default

    @cached_property
    def _lines(self) -> list[str]:
        return sorted(gzip.decompress(self._file.read_bytes()).decode().splitlines())


@cache
def dictionary() -> Any:
    import lemminflect
    from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
    from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec
    from lemminflect.core.LexicalUtils import categoryToUPos

    def lemma_line(line: str) -> Forms:
        _, category, forms = LemmaLUCodec.fromString(line)
        return {categoryToUPos(category): forms}

    lemmatizer, inflections = lemminflect.Lemmatizer(), lemminflect.Inflections()
    lemmatizer.lemma_dict = _Table(lemmatizer.lemma_lu_fn, lemma_line, {})
    inflections.infl_dict = _Table(
        inflections.infl_lu_fn,
        lambda line: InflectionLUCodec.fromString(line)[2],
        InflectionLUCodec.updateForAuxMod({}),
    )
    return lemminflect
