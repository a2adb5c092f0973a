"""Finds the certain synonyms: those in a user's table, other spellings, and those that the text defines."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.tagging.tagged import Tagged

Names = dict[str, list[int]]  # each name's key, and its mentions


def class_names(tagged: Tagged, lexicon: Lexicon) -> Names:
    names: Names = {}
    for at, mention in enumerate(tagged.mentions):
        if mention.kind in CLASS_KINDS and mention.key not in lexicon["pronouns"]:
            names.setdefault(mention.key, []).append(at)
    return names


def stated_synonyms(names: Names, tagged: Tagged, lexicon: Lexicon) -> list[tuple[str, str]]:
    """The pairs of names that mean the same. Each starts with a name that the text uses."""
    pairs = [*user_synonyms(lexicon).items(), *_spellings(names, tagged), *_defined(tagged, lexicon)]
    return [pair for pair in (*pairs, *_roles_of_unnamed_class(names, tagged)) if pair[0] in names]


def user_synonyms(lexicon: Lexicon) -> dict[str, str]:
    return {name_key(name, lexicon): name_key(other, lexicon) for name, other in lexicon.tables["synonyms"].items()}


def in_capitals(names: Names, tagged: Tagged) -> list[str]:
    return [name for name, at in names.items() if tagged.mentions[at[0]].text.removesuffix("s").isupper()]


def _spellings(names: Names, tagged: Tagged) -> list[tuple[str, str]]:
    """Pairs such as "time slot" and "timeslot", or "purchase order" and "PO"."""
    joined = {name.replace(" ", ""): name for name in names}
    initials = {"".join(word[0] for word in name.split()): name for name in names if " " in name}
    return [
        *((name, joined[name.replace(" ", "")]) for name in names),
        *((name, initials[name]) for name in in_capitals(names, tagged) if name in initials),
    ]


def _defined(tagged: Tagged, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Names that the text itself calls the same: "a bay, also called a slot"."""

    def said(first: int, stop: int) -> str:
        words = (word.text.lower() for word in tagged.text.words[first:stop] if word.text.isalpha())
        return " ".join(word for word in words if word not in lexicon["articles"])

    nouns = (found for found in tagged.mentions if found.kind in CLASS_KINDS and found.key not in lexicon["pronouns"])
    for left, right in pairwise(nouns):
        if left.sentence == right.sentence and right.first - left.last < 8:
            is_closed = said(right.last + 1, right.last + 5).startswith(tuple(lexicon["interchangeable"]))
            if is_closed or said(left.last + 1, right.first) in lexicon["also_called"]:
                yield right.key, left.key


def _roles_of_unnamed_class(names: Names, tagged: Tagged) -> list[tuple[str, str]]:
    """Pairs "pickup depot" and "return depot" as one class, even if the text never says "depot" alone."""
    roles = (name for name, at in names.items() if all(tagged.mentions[one].kind == "role" for one in at))
    heads = {name: name.rpartition(" ")[2] for name in roles if " " in name}
    counts = Counter(heads.values())
    return [(name, head) for name, head in heads.items() if head not in names and counts[head] > 1]
