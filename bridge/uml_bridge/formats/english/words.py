"""A model's names, numbers and types as English words, by `rules/wording/describing.yaml`."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

import msgspec

from uml_bridge import uml
from uml_bridge.english.inflection import infinitive, is_plural, participle, parts_of_speech, plural, singular
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.names import words_of
from uml_bridge.errors import RuleError
from uml_bridge.files.shipped import shipped
from uml_bridge.files.yaml import YamlFile
from uml_bridge.uml.bounds import MANY, Bounds
from uml_bridge.uml.queries import has_attributes, packaged

_LARGEST_IN_WORDS = 12
_AFTER_DIGIT = re.compile(r"(?<=\d)(?=[A-Z][a-z])")
_PLAIN_NAME = re.compile(r"[\w\s'’-]*")


class _Articles(msgspec.Struct, forbid_unknown_fields=True):
    consonant: str
    vowel: str
    vowel_start: str
    uncountable: list[str]


class EnglishWording(msgspec.Struct, forbid_unknown_fields=True):
    version: int
    sentences: dict[str, str]
    phrases: dict[str, str]
    questions: dict[str, str]
    examples: dict[str, str]
    amounts: dict[str, str]
    optional: str
    types: dict[str, str]
    articles: _Articles
    converses: dict[str, str]
    particles: list[str]
    state_endings: list[str]
    generated_names: str


@cache
def wording() -> EnglishWording:
    return YamlFile(shipped("rules") / "wording" / "describing.yaml", RuleError).load(EnglishWording)


def sentence(shape: str, /, **parts: str) -> str:
    text = wording().sentences[shape].format(**parts)
    return text[:1].upper() + text[1:]


def phrase(shape: str, /, **parts: str) -> str:
    return wording().phrases[shape].format(**parts)


def listed(items: Sequence[str], joint: str = "and") -> str:
    *first, last = items
    return phrase(joint, first=", ".join(first), last=last) if first else last


@cache
def spoken(name: str | None) -> str:
    """ "RFIDTag" is "RFID tag" and "IN_PROGRESS" "in progress". A name with other signs, such as "C++", is kept."""
    name = " ".join((name or "").split())
    words = words_of(_AFTER_DIGIT.sub(" ", name)) if _PLAIN_NAME.fullmatch(name) else []
    return " ".join(_in_lower_case(word, name.isupper()) for word in words) or name or phrase("unnamed")


def _in_lower_case(word: str, is_shouted: bool) -> str:
    """Lowers a word, unless it is a single letter or an abbreviation."""
    lower = word.lower()
    if len(word) > 1 and word[1:] == lower[1:]:
        return lower
    is_closed = any(lower in shipped_lexicon()[name] for name in ("prepositions", "negations", "function_words"))
    return lower if is_shouted and (is_closed or (len(word) > 2 and parts_of_speech(word))) else word


def with_article(noun: str, *, adjective: str = "") -> str:
    """Puts "a" or "an" before a noun, unless it is a plural or cannot be counted."""
    articles, (words, head) = wording().articles, _head(noun)
    text = adjective or noun
    if is_plural(words[head], shipped_lexicon()) or words[head] in articles.uncountable:
        return text
    return f"{articles.vowel if re.match(articles.vowel_start, text) else articles.consonant} {text}"


@cache
def in_plural(noun: str) -> str:
    words, head = _head(noun)
    word, lexicon = words[head], shipped_lexicon()
    unchanging = (*lexicon["not_plural"], *wording().articles.uncountable)
    if not is_plural(word, lexicon) and word not in unchanging and word.isalpha():
        irregular = [many for many, one in lexicon.tables["singulars"].items() if one == word]
        candidates = [*irregular, plural(word) if word.islower() else f"{word}s"]
        # The dictionary lists a rare plural first for some nouns, so take one that leads back.
        words[head] = next(
            (many for many in (*candidates, f"{word}s") if many != word and singular(many, lexicon) == word),
            candidates[-1],
        )
    return " ".join(words)


def is_participle(word: str) -> bool:
    return word == participle(word) != infinitive(word)


def in_singular(noun: str) -> str:
    words, head = _head(noun)
    words[head] = singular(words[head], shipped_lexicon())
    return " ".join(words)


def _head(noun: str) -> tuple[list[str], int]:
    words = noun.split()
    return words, next((at - 1 for at, word in enumerate(words) if at and word in shipped_lexicon()["after_head"]), -1)


def amount(counted: uml.Element, noun: str) -> str:
    """Such as "exactly one order", or "presumably up to five copies" where the bounds are a guess."""
    said = _amount(Bounds(counted.lower, counted.upper), noun)
    return phrase("guessed", amount=said) if counted.isAssumed else said


def _amount(bounds: Bounds, noun: str) -> str:
    upper = "*" if bounds.upper == MANY else "b"
    general = ["a"] if bounds.lower == bounds.upper else [f"{bounds.lower}..{upper}", f"a..{upper}"]
    shape = next(wording().amounts[key] for key in (str(bounds), *general) if key in wording().amounts)
    number = _in_words if max(bounds.lower, bounds.upper) <= _LARGEST_IN_WORDS else str
    return shape.format(thing=noun, things=in_plural(noun), a=number(bounds.lower), b=number(bounds.upper))


def _in_words(value: int) -> str:
    words = (word for word, number in shipped_lexicon().tables["numbers"].items() if number == str(value))
    return next(words, str(value))


class Nouns:
    """What to call each classifier. Two of one name are told apart by their packages."""

    def __init__(self, model: uml.Element) -> None:
        kinds = (found for found in packaged(model, uml.Classifier) if has_attributes(found))
        self._uses = Counter(spoken(kind.name) for kind in kinds if not isinstance(kind, uml.PrimitiveType))

    def __getitem__(self, classifier: uml.Element) -> str:
        noun, package = spoken(classifier.name), classifier.eContainer()
        if self._uses[noun] > 1 and package is not None and package.eContainer() is not None:
            return phrase("in package", name=noun, package=spoken(package.name))
        return noun
