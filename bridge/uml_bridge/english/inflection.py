"""Singulars, plurals and verb forms: lemminflect, after the exceptions in the lexicon."""

from functools import lru_cache

from uml_bridge.english.dictionary import guessed_lemma, inflected, lemmas
from uml_bridge.english.lexicon import Lexicon


@lru_cache(maxsize=50_000)
def singular(word: str, lexicon: Lexicon) -> str:
    lower = word.lower()
    if exception := lexicon.tables["singulars"].get(lower):
        return exception
    if len(word) > 2 and word[:-1].isupper():
        return word.removesuffix("s")  # an abbreviation: "ATMs", but "GPS"
    if len(word) < 3 or not lower.endswith(("s", "men")) or lower.endswith("ss") or lower in lexicon["not_plural"]:
        return word
    if _only_adds_s(lower, lexicon):
        return word[:-1]
    lemma = _lemma(lower, "NOUN", guess=not lower.endswith(("us", "is", "men")))
    return word[: len(lemma)] if lower.startswith(lemma) else lemma


def is_plural(word: str, lexicon: Lexicon) -> bool:
    return singular(word, lexicon).lower() != word.lower()


def plural(word: str) -> str:
    return inflected(word, "NNS")


@lru_cache(maxsize=50_000)
def infinitive(verb: str) -> str:
    return _lemma(verb.lower(), "VERB", guess=verb.endswith(("ed", "ing", "s")))


def third_person(verb: str) -> str:
    return inflected(infinitive(verb), "VBZ")


def gerund(verb: str) -> str:
    return inflected(infinitive(verb), "VBG")


def participle(verb: str) -> str:
    return inflected(infinitive(verb), "VBN")


@lru_cache(maxsize=50_000)
def parts_of_speech(word: str) -> frozenset[str]:
    """What the dictionary allows `word` to be: NOUN, VERB, ADJ, ADV, AUX."""
    return frozenset(lemmas(word.lower()))


def _only_adds_s(word: str, lexicon: Lexicon) -> bool:
    """Whether a plural is its singular with an s. The dictionary would guess "tranch" and "smoothy"."""
    stem = word.removesuffix("s")
    if stem == word:
        return False
    is_known_stem = "NOUN" not in parts_of_speech(word) and "NOUN" in parts_of_speech(stem)
    return is_known_stem or stem.endswith(tuple(lexicon["plural_adds_s"]))


def _lemma(word: str, part_of_speech: str, *, guess: bool) -> str:
    listed = lemmas(word).get(part_of_speech)
    return (listed[0] if listed else guessed_lemma(word, part_of_speech) if guess else "") or word
