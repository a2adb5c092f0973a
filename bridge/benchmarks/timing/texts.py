"""Texts of any length, from validation texts that the tagger was not trained on.

When those run out they come again with other nouns, drawn anew for each text, so the vocabulary and the number of
classes keep growing as they do in a long document.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random

import lemminflect

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.splits import read_split
from uml_bridge.english.inflection import plural, singular
from uml_bridge.english.lexicon import shipped_lexicon

PAGE, PARAGRAPH = 400, 50  # words
_NOUN_KINDS = ("class", "role", "attribute", "object", "actor")
_HEAD = re.compile(r"\b[A-Za-z]+$")


def requirements(words: int) -> list[str]:
    return cut(_endless("corpus"), words)


def procedures(words: int) -> list[str]:
    return cut(_endless("procedures"), words)


def stories(words: int) -> list[str]:
    """User stories of sixteen words, with a role for each forty."""
    random, number = Random(1), max(1, words // 16)
    roles = [f"{random.choice(nouns())} clerk" for _ in range(1 + number // 40)]
    verbs = ("add", "view", "delete", "print", "approve", "archive", "share")
    goals = (f"{random.choice(verbs)} the {random.choice(nouns())}" for _ in range(number))
    return [f"As the {random.choice(roles)}, I want to {goal}, so that I can finish early." for goal in goals]


def short_texts(number: int) -> list[str]:
    return list(islice(_endless("corpus"), number))


def revised(texts: list[str]) -> list[str]:
    """One sentence in twenty is gone, and a twentieth as many words are new."""
    numbers = count(1)
    kept = [re.sub(r"[A-Z][^.\n]*\. ?", lambda found: found[0] if next(numbers) % 20 else "", text) for text in texts]
    added = (renamed(text, Random(text.text)) for _ in count() for text in reversed(_validation("corpus")))
    return [*kept, *cut(added, sum(len(text.split()) for text in texts) // 20)]


def with_new_paragraph(texts: list[str]) -> list[str]:
    """In the middle."""
    other = _validation("corpus")[0]
    middle = len(texts) // 2
    return [*texts[:middle], *cut([renamed(other, Random(other.text))], PARAGRAPH), *texts[middle:]]


def cut(texts: Iterable[str], words: int) -> list[str]:
    taken = []
    for text in texts:
        ends = [word.end() for word in re.finditer(r"\S+", text)][:words]
        taken.append(text[: ends[-1]])
        if not (words := words - len(ends)):
            break
    return taken


def renamed(labelled: LabelledText, random: Random) -> str:
    """With another noun in place of the last word of each mention, the same one throughout."""
    others: dict[str, str] = defaultdict(lambda: random.choice(nouns()))
    text = labelled.text
    for label in reversed(labelled.labels):
        if label.kind in _NOUN_KINDS and (head := _HEAD.search(text, label.start, label.end)):
            lemma = singular(head[0].lower(), shipped_lexicon())
            other = others[lemma] if lemma == head[0].lower() else plural(others[lemma])
            text = text[: head.start()] + (other.capitalize() if head[0][0].isupper() else other) + text[head.end() :]
    return text


@cache
def nouns() -> list[str]:
    table = gzip.decompress(Path(lemminflect.Lemmatizer().lemma_lu_fn).read_bytes()).decode()
    return sorted(set(re.findall(r"^([a-z]{4,9}),noun,\1$", table, re.MULTILINE)))


def _endless(folder: str) -> Iterator[str]:
    random = Random(folder)
    yield from (labelled.text for labelled in _validation(folder))
    yield from (renamed(labelled, random) for _ in count() for labelled in _validation(folder))


@cache
def _validation(folder: str) -> list[LabelledText]:
    return read_split([Path(__file__).parents[2] / folder]).validation
