"""Splits a sentence into clauses at its operators. Each clause has its opening operators and a tree of steps."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from uml_bridge.steps.coordination import Enumeration
from uml_bridge.steps.operators import CONDITIONS
from uml_bridge.steps.tree import Node, Operator, Parallel, Step

Token = Step | Operator

_SUBORDINATORS = ("after", "before", "while")
_LINKS = ("otherwise", "meanwhile", "earlier", "first_case", "last_case")
_JOINTS = ("and", "or", "then", "break", *_LINKS)


@dataclass
class Clause:
    link: Operator | None = None  # how it stands to what came before
    conditions: list[Operator] = field(default_factory=list)
    body: list[Node] = field(default_factory=list)
    opening: str = "sentence"  # or "break" after a semicolon, or "joint"
    listing: str = ""  # "one_of" or "all_of", for the list that it introduces


def clauses_of(steps: list[Step], operators: list[Operator], words: list[str]) -> Iterator[Clause]:
    tokens: list[Token] = [*steps, *operators]
    tokens.sort(key=lambda token: token.first)
    opening = "sentence"
    for part in _parts(tokens):
        is_broken = any(_kind(token) == "break" for token in part[:1])
        yield _clause(part, "break" if is_broken else opening, words)
        opening = "joint"


def _kind(token: Token) -> str:
    return "step" if isinstance(token, Step) or token.kind == "stop" else token.kind


def _parts(tokens: list[Token]) -> Iterator[list[Token]]:
    last_step = max((at for at, token in enumerate(tokens) if _kind(token) == "step"), default=-1)
    start, has_step = 0, False
    for at, token in enumerate(tokens[: last_step + 1]):
        if has_step and (cut := _cut(tokens, at)) is not None:
            yield tokens[start:cut]
            start, has_step = cut, False
        has_step = has_step or _kind(token) == "step"
    yield tokens[start:]


def _cut(tokens: list[Token], at: int) -> int | None:
    """Where a new clause starts, if the operator at `at` opens one rather than closing the one before."""
    kind = _kind(tokens[at])
    if kind == "break" or kind in _LINKS or (kind == "while" and _kind(tokens[at + 1]) == "step"):
        return at
    if kind not in (*CONDITIONS, *_SUBORDINATORS):
        return None
    start = at
    while _kind(tokens[start - 1]) in ("comma", *_JOINTS) and tokens[start - 1].last + 1 == tokens[start].first:
        start -= 1
    before = {_kind(token) for token in tokens[start:at]}
    after = next(_kind(token) for token in tokens[at + 1 : at + 3] + tokens[-1:] if _kind(token) != "comma")
    return start if before - {"comma"} or (before and kind in CONDITIONS and after == "step") else None


def _clause(tokens: list[Token], opening: str, words: list[str]) -> Clause:
    clause = Clause(opening=opening)
    first = next((at for at, token in enumerate(tokens) if _kind(token) == "step"), len(tokens))
    openers = [token for token in tokens[:first] if isinstance(token, Operator)]
    clause.conditions = [operator for operator in openers if operator.kind in CONDITIONS]
    clause.listing = next((kind for kind in map(_kind, tokens) if kind in ("one_of", "all_of")), "")
    links = [operator for operator in openers if operator.kind in (*_LINKS, "while")]
    is_alternative = openers and openers[0].kind == "or" and (opening != "sentence" or _opens(openers[0], words))
    clause.link = next(iter(links), openers[0] if is_alternative else None)
    start = first - (bool(openers) and openers[-1].kind == "either")
    kind = openers[-1].kind if openers else ""
    if kind in _SUBORDINATORS and (end := _subordinate_end(tokens, first)):
        inner, main = (Enumeration(part, words).nodes for part in (tokens[first:end], tokens[end:]))
        clause.body = (
            inner + main if kind == "after" else main + inner if kind == "before" else [Parallel([inner, main])]
        )
        if kind != "while" or opening == "sentence":
            clause.link = next((link for link in links if link.kind != "while"), None)
            return clause
    enumeration = Enumeration(tokens[start:], words)
    clause.body, clause.link = enumeration.nodes, clause.link or enumeration.link
    return clause


def _opens(operator: Operator, words: list[str]) -> bool:
    """Whether an operator starts a clause, unlike the "or" of "The owner or the tenant signs"."""
    return operator.first == 0 or not words[operator.first - 1][0].isalnum() or operator.text[0].isupper()


def _subordinate_end(tokens: list[Token], first: int) -> int | None:
    """Where the main clause starts in "before cutting and folding, measure ...", if there is one."""
    steps = [at for at in range(first, len(tokens)) if _kind(tokens[at]) == "step"]
    for before, after in pairwise(steps):
        if _kind(tokens[after - 1]) not in ("and", "or") or _kind(tokens[after - 2]) == "comma":
            commas = (at for at in range(before, after) if _kind(tokens[at]) == "comma")
            return next(commas, after)
    return None
