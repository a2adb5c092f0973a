"""Turns phrases into UML names and names back into words."""

import re
from collections.abc import Iterable
from functools import lru_cache

from uml_bridge.english.inflection import singular
from uml_bridge.english.lexicon import Lexicon

_POSSESSIVE = re.compile(r"['’]s\b|\(e?s\)")
_WORD = re.compile(r"[^\W_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def words_of(phrase: str) -> list[str]:
    """The words of a phrase or of a CamelCase or snake_case name."""
    return _WORD.findall(_HUMP.sub(" ", _POSSESSIVE.sub("", phrase)))


def noun_words(phrase: str, lexicon: Lexicon) -> list[str]:
    """A noun phrase without articles and with a singular head: "the lines of credit" gives line, of, credit."""
    words = words_of(phrase)
    words = [word for word in words[:-1] if word.lower() not in lexicon["articles"]] + words[-1:]
    if not words:
        return []
    head = next((at - 1 for at, word in enumerate(words) if at and word in lexicon["after_head"]), -1)
    words[head] = singular(words[head], lexicon)
    return words


@lru_cache(maxsize=50_000)
def name_key(phrase: str, lexicon: Lexicon) -> str:
    """What two spellings of one noun phrase share: lower case, singular, one space between words."""
    return " ".join(noun_words(phrase, lexicon)).lower()


@lru_cache(maxsize=64)
def listed_keys(word_list: str, lexicon: Lexicon) -> frozenset[str]:
    """The name keys of a word list. Users list a name in any form, such as its plural."""
    return frozenset(name_key(name, lexicon) for name in lexicon[word_list])


def class_name(phrase: str, lexicon: Lexicon) -> str:
    return upper_camel(noun_words(phrase, lexicon))


def member_name(phrase: str) -> str:
    return lower_camel(words_of(phrase))


def upper_camel(words: Iterable[str]) -> str:
    return "".join(word[:1].upper() + word[1:] for word in words)


def lower_camel(words: Iterable[str]) -> str:
    first, *rest = [*words, ""]
    return first.lower() + upper_camel(rest)
