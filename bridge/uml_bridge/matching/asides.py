"""The ways to read a sentence: as it stands, then without its idle words, then without one or two asides."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from msgspec.structs import replace

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Word
from uml_bridge.matching.chart import Chart, Found, Named, PatternBranch

IDLE, ASIDE = "idle", "aside"  # patterns
SAYS_NOTHING = "empty"  # the capture of an aside that the tagger need not read either
MOST_ATTEMPTS = 24
FEW_WORDS = 4  # may all be abbreviations


class Wording(NamedTuple):
    words: list[Word]
    places: list[int]  # of each word in the text
    unread: frozenset[int] = frozenset()  # places that are left to the tagger


class _Stretch(NamedTuple):
    positions: range
    is_empty: bool


def respelt(words: list[Word], span: range, lexicon: Lexicon) -> Wording:
    """The words of `span`, with slips such as "dont" and "more then" put right by the table `respellings`."""
    table, found = lexicon.tables["respellings"], Wording([], [])
    typed = _unmarked(words, span)
    if len(span) > FEW_WORDS and "".join(word.text for word in typed.words).isupper():
        typed.words[:] = [replace(word, text=word.text.lower()) for word in typed.words]
    texts, at = [*(word.text.lower() for word in typed.words), ""], 0
    while at < len(typed.words):
        word, pair = typed.words[at], " ".join(texts[at : at + 2])
        right = table.get(pair) or table.get(texts[at])
        spelt = [replace(word, text=text, gap=" ") for text in right.split()] if right else [word]
        last = at + (pair in table)
        found.words.extend(spelt)
        found.places.extend([typed.places[at], *[typed.places[last]] * (len(spelt) - 1)])
        at = last + 1
    return found


def _unmarked(words: list[Word], span: range) -> Wording:
    """Without the marks of `code` and **bold**, which people type in plain text too. Quoted words keep them."""
    stars = {at for at in span[1:] if words[at - 1].text == words[at].text == "*" and not words[at].gap}
    marks = {*stars, *(at - 1 for at in stars), *(at for at in span if words[at].text == "`")}
    kept, gap, is_quoted = Wording([], []), "", False
    for at in span:
        gap = gap or words[at].gap
        is_quoted ^= words[at].text in '"“”'
        if at - 1 in marks and words[at].text == "s" and not gap and kept.words:  # `Stage`s
            kept.words[-1] = replace(kept.words[-1], text=kept.words[-1].text + "s")
        elif is_quoted or at not in marks:
            kept.words.append(replace(words[at], gap=gap) if at - 1 in marks else words[at])
            kept.places.append(at)
            gap = ""
    return kept


def shortened(wording: Wording, chart: Chart) -> Iterator[Wording]:
    """Those that leave out least come first."""
    idle = {at for stretch in _stretches(IDLE, chart) for at in stretch.positions}
    asides = list(_stretches(ASIDE, chart))
    pairs = [pair for pair in combinations(asides, 2) if pair[0].positions.stop <= pair[1].positions.start]
    choices = sorted([*((one,) for one in asides), *pairs], key=_cost)
    for choice in islice([(), *choices] if idle else choices, MOST_ATTEMPTS):
        left_out = idle.union(*(stretch.positions for stretch in choice))
        if kept := [at for at in range(chart.length) if at not in left_out]:
            unread = (wording.places[at] for stretch in choice if not stretch.is_empty for at in stretch.positions)
            words = [replace(wording.words[at], gap=" ") if at - 1 in left_out else wording.words[at] for at in kept]
            yield Wording(words, [wording.places[at] for at in kept], frozenset(unread))


def _cost(choice: tuple[_Stretch, ...]) -> tuple[int, int]:
    unread = sum(len(stretch.positions) for stretch in choice if not stretch.is_empty)
    return unread, sum(len(stretch.positions) for stretch in choice)


def _stretches(pattern: str, chart: Chart) -> Iterator[_Stretch]:
    for at in range(chart.length) if pattern in chart.named else ():
        for stop, found in Named(pattern).ends(chart, at).items():
            if stop > at:
                yield _Stretch(range(at, stop), _is_empty(found))


def _is_empty(found: Found) -> bool:
    return any(_is_empty(one.found) if isinstance(one, PatternBranch) else one.name == SAYS_NOTHING for one in found)
