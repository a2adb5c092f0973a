"""Decides which concept each class mention stands for: pronouns, roles, short forms and synonyms."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from uml_bridge.english.inflection import parts_of_speech
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import listed_keys, name_key
from uml_bridge.matching.synonyms import Names, class_names, is_role, passing_compounds, summed_odds, synonym_candidates
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.tagging.selector import shipped_selectors
from uml_bridge.tagging.tagged import Tagged

SURELY_KIN = 0.9  # a subclass is no synonym of its parent
RARE = 4  # an adjective is no part of a name that goes this many times as often without it


def concepts_of(tagged: Tagged, lexicon: Lexicon) -> list[str]:
    """For each mention the key of its concept; empty for other kinds and for a pronoun that points nowhere."""
    concept_of = _concepts_by_name(class_names(tagged, lexicon), tagged, lexicon)
    concepts = [concept_of.get(m.key, "") if m.kind in CLASS_KINDS else "" for m in tagged.mentions]
    for at, mention in enumerate(tagged.mentions):
        if mention.kind in CLASS_KINDS and not concepts[at]:
            odds = summed_odds(tagged, at, "referent", concepts)
            concepts[at] = max(odds, key=odds.__getitem__, default="")
    return concepts


def _concepts_by_name(names: Names, tagged: Tagged, lexicon: Lexicon) -> dict[str, str]:
    groups = {name: [name] for name in names}

    def join(name: str, other: str) -> None:
        ours, theirs = (groups.setdefault(key, [key]) for key in (name, other))
        if ours is not theirs:
            theirs += ours
            groups.update(dict.fromkeys(ours, theirs))

    synonyms = {name_key(name, lexicon): name_key(other, lexicon) for name, other in lexicon.tables["synonyms"].items()}
    stated = [*synonyms.items(), *_spellings(names, tagged), *_carried(names, lexicon), *_defined(tagged, lexicon)]
    # One guess a name, or it would unite two classes; a role's own head is the better one.
    guessed = dict([*_learned(names, tagged, lexicon), *_roles_by_head(names, tagged)])
    for name, other in (*stated, *guessed.items()):
        if name in names:
            join(name, other)
    preferred = set(synonyms.values()) - synonyms.keys()
    chosen = {
        id(group): _best_name(group, names, tagged, preferred, lexicon)
        for name, group in groups.items()
        if group[0] == name
    }
    return {name: chosen[id(group)] for name, group in groups.items()}


def _spellings(names: Names, tagged: Tagged) -> list[tuple[str, str]]:
    """Pairs such as "time slot" and "timeslot", "purchase order" and "PO", or "seasonal" and "seasonal pass"."""
    joined = {name.replace(" ", ""): name for name in names}
    initials = {"".join(word[0] for word in name.split()): name for name in names if " " in name}
    capitals = [name for name, at in names.items() if tagged.mentions[at[0]].text.removesuffix("s").isupper()]
    by_first_word = Counter(name.partition(" ")[0] for name in names if " " in name)
    adjectives = {name for name in names if by_first_word[name] == 1 and parts_of_speech(name) - {"ADV"} == {"ADJ"}}
    return [
        *((name.partition(" ")[0], name) for name in names if " " in name and name.partition(" ")[0] in adjectives),
        *((name, joined[name.replace(" ", "")]) for name in names),
        *((name, initials[name]) for name in capitals if name in initials),
    ]


def _carried(names: Names, lexicon: Lexicon) -> list[tuple[str, str]]:
    """A "driver profile" is what is kept of a driver."""
    parts = ((name, *name.rpartition(" ")[::2]) for name in names if name not in listed_keys("always_classes", lexicon))
    return [(name, core) for name, core, last in parts if last in lexicon["carriers"] and core in names]


def _defined(tagged: Tagged, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Names that the text itself calls the same: "a bay, also called a slot"."""

    def said(first: int, stop: int) -> str:
        words = (word.text.lower() for word in tagged.text.words[first:stop] if word.text.isalpha())
        return " ".join(word for word in words if word not in lexicon["articles"])

    nouns = (found for found in tagged.mentions if found.kind in CLASS_KINDS and found.key not in lexicon["pronouns"])
    for left, right in pairwise(nouns):
        if left.sentence == right.sentence and right.first - left.last < 8:
            ending = said(right.last + 1, right.last + 5)
            if said(left.last + 1, right.first) in lexicon["also_called"] or ending.startswith(
                tuple(lexicon["interchangeable"])
            ):
                yield right.key, left.key


def _roles_by_head(names: Names, tagged: Tagged) -> list[tuple[str, str]]:
    """A "return depot" is a depot, if the text names that or another role of it."""
    heads = {name: name.rpartition(" ")[2] for name in names if " " in name and is_role(names[name], tagged)}
    roles = Counter(heads.values())
    return [(name, head) for name, head in heads.items() if head in names or roles[head] > 1]


def _learned(names: Names, tagged: Tagged, lexicon: Lexicon) -> list[tuple[str, str]]:
    selector = shipped_selectors()["synonym"]
    kept_apart = listed_keys("always_classes", lexicon)
    selected = (
        (name, other)
        for name, other, features in synonym_candidates(names, tagged)
        if features["kin"] < SURELY_KIN and selector.probability(features) >= selector.threshold
    )
    return [pair for pair in (*passing_compounds(names, tagged), *selected) if pair[0] not in kept_apart]


def _is_no_noun(word: str, lexicon: Lexicon) -> bool:
    known = parts_of_speech(word)
    return "NOUN" not in known if known else word.endswith(tuple(lexicon["adjective_endings"]))


def _best_name(group: list[str], names: Names, tagged: Tagged, preferred: set[str], lexicon: Lexicon) -> str:
    """The name that a user's table asks for; else the commonest, in the full form that introduced it."""
    if asked := preferred.intersection(group):
        return min(asked)
    in_order = sorted((name for name in group if name in names), key=names.__getitem__)
    proper = [name for name in in_order if not is_role(names[name], tagged)]
    if not proper:
        return next((head for head in group if head not in names), in_order[0])
    uses = Counter({name: sum(tagged.mentions[at].confidence for at in names[name]) for name in proper})
    commonest = uses.most_common(1)[0][0]

    def is_full_form(name: str) -> bool:
        words = name.split()
        if "".join(word[0] for word in words) == commonest:
            return True
        is_passing = _is_no_noun(words[0], lexicon) and uses[name] * RARE < uses[commonest]
        return set(commonest.split()) <= set(words) and commonest.endswith(words[-1]) and not is_passing

    return next(name for name in proper if is_full_form(name))
