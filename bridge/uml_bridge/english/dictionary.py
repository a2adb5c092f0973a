"""Looks words up in the tables that lemminflect ships, and asks its models about the words that they lack.

lemminflect's own look-up parses both tables whole, which takes a quarter of a conversion's time.
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

import lemminflect
from lemminflect import config
from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
from lemminflect.codecs.OverridesCodec import OverridesCodec
from lemminflect.core.LexicalUtils import applyCapsStyle, categoryToUPos, getCapsStyle, pennTagAlts, tagToUPos

Forms = dict[str, tuple[str, ...]]

_overrides = cache(OverridesCodec.load)


def lemmas(word: str) -> Forms:
    """The base forms of a lower-case word, by part of speech."""
    rows = (row.split(",") for row in _rows(config.lemma_lu_fn, word))
    listed = {categoryToUPos(category): tuple(forms.lower().split("/")) for _, category, forms in rows}
    return {**listed, **_overrides(config.lemma_overrides_fn).get(word, {})}


def guessed_lemma(word: str, part_of_speech: str) -> str:
    return str(lemminflect.getAllLemmasOOV(word, part_of_speech).get(part_of_speech, [""])[0])


@lru_cache(maxsize=50_000)
def inflected(lemma: str, tag: str) -> str:
    """The form with this Penn Treebank tag, in the capitals of `lemma`."""
    forms = _inflections(lemma.lower())
    listed = next((forms[known] for known in (tag, *pennTagAlts(tag)) if known in forms), None)
    found = listed or lemminflect.getAllInflectionsOOV(lemma, tagToUPos(tag)).get(tag, [lemma])
    return str(applyCapsStyle(found[0], getCapsStyle(lemma)))


def _inflections(lemma: str) -> Forms:
    rows = (InflectionLUCodec.fromString(row)[2] for row in _rows(config.inflection_lu_fn, lemma))
    listed = InflectionLUCodec.updateForAuxMod({}).get(lemma) or {tag: row[tag] for row in rows for tag in row}
    return {**listed, **_overrides(config.infl_overrides_fn).get(lemma, {})}


def load_inflections() -> None:
    """Loads the table ahead of its first use, for a caller that has time to spare."""
    _sorted_rows(config.inflection_lu_fn)


def _rows(file: str, word: str) -> list[str]:
    rows, key = _sorted_rows(file), word.encode(errors="replace")
    near = rows[bisect_left(rows, key + b",") : bisect_left(rows, key + b"-")]
    return [row.decode() for row in near if row.partition(b",")[0] == key]


@cache
def _sorted_rows(file: str) -> list[bytes]:
    return sorted(gzip.decompress(Path(file).read_bytes()).split(b"\n"))
