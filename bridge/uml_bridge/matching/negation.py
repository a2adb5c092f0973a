"""Finds what a sentence denies."""

from typing import NamedTuple

from uml_bridge.english.lexicon import Lexicon

REACH = 10  # words


class Scopes(NamedTuple):
    denied: set[int]  # "a guest cannot [rate a room]"
    absent: set[int]  # "a guest has no [password]"; but "must not exceed the limit" leaves the limit standing
    capped: set[int]  # "cannot hold [more than five] books" states an upper bound and denies no link


def negation_scopes(words: list[str], in_quantities: set[int], lexicon: Lexicon) -> Scopes:
    scopes = Scopes(set(), set(), set())
    for at, word in enumerate(words):
        if word not in lexicon["negations"] or at in in_quantities or _is_idiom(words, at, lexicon):
            continue
        reach = range(at + 1, min(at + 1 + REACH, len(words)))
        scope = range(at + 1, next((end for end in reach if words[end] in lexicon["clause_ends"]), reach.stop))
        if any(place in in_quantities and words[place] in lexicon["excess"] for place in scope):
            scopes.capped.update(scope)
        elif lexicon["double_negations"].isdisjoint(words[scope.start : scope.stop + 1]):
            scopes.denied.update(scope)
            scopes.absent.update(_possession(words, scope, lexicon))
    return scopes


def _is_idiom(words: list[str], at: int, lexicon: Lexicon) -> bool:
    around = (" ".join(words[max(start, 0) : end]) for start, end in ((at - 2, at + 1), (at - 1, at + 1), (at, at + 2)))
    return not lexicon["not_negations"].isdisjoint(around)


def _possession(words: list[str], scope: range, lexicon: Lexicon) -> range:
    """The noun phrase in "has no ..." or "does not have a ..."."""
    verbs = lexicon["have"]
    if scope and (words[scope.start] in verbs or (scope.start > 1 and words[scope.start - 2] in verbs)):
        return scope[:4]
    return range(0)
