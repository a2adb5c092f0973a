"""Decides which concept each class mention stands for: pronouns, roles, short forms and synonyms."""

from collections import Counter, defaultdict

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.tagging.tagged import Tagged

SAME_NAME = 0.5  # the mean probability, over a name's mentions, at which it is taken for another name
SAME_ROLE = 0.15


def concepts_of(tagged: Tagged, lexicon: Lexicon) -> list[str]:
    """For each mention the key of its concept; empty for other kinds and for a pronoun that points nowhere."""
    names: dict[str, list[int]] = defaultdict(list)
    for at, mention in enumerate(tagged.mentions):
        if mention.kind in CLASS_KINDS and mention.key not in lexicon["pronouns"]:
            names[mention.key].append(at)
    concept_of = _concepts_by_name(names, tagged, lexicon)
    concepts = [concept_of.get(m.key, "") if m.kind in CLASS_KINDS else "" for m in tagged.mentions]
    for at, mention in enumerate(tagged.mentions):
        if mention.kind in CLASS_KINDS and not concepts[at]:
            odds = _summed(tagged, at, "referent", concepts)
            concepts[at] = max(odds, key=odds.__getitem__, default="")
    return concepts


def _concepts_by_name(names: dict[str, list[int]], tagged: Tagged, lexicon: Lexicon) -> dict[str, str]:
    groups = {name: [name] for name in names}

    def join(name: str, other: str) -> None:
        ours, theirs = (groups.setdefault(key, [key]) for key in (name, other))
        if ours is not theirs:
            theirs += ours
            groups.update(dict.fromkeys(ours, theirs))

    synonyms = {name_key(name, lexicon): name_key(other, lexicon) for name, other in lexicon.tables["synonyms"].items()}
    for name, other in (*synonyms.items(), *_spellings(names, tagged), *_learned(names, tagged, lexicon)):
        if name in names:
            join(name, other)
    preferred = set(synonyms.values()) - synonyms.keys()
    chosen = {
        id(group): _best_name(group, names, tagged, preferred) for name, group in groups.items() if group[0] == name
    }
    return {name: chosen[id(group)] for name, group in groups.items()}


def _spellings(names: dict[str, list[int]], tagged: Tagged) -> list[tuple[str, str]]:
    """Pairs such as "time slot" and "timeslot", or "purchase order" and "PO"."""
    joined = {name.replace(" ", ""): name for name in names}
    initials = {"".join(word[0] for word in name.split()): name for name in names if " " in name}
    capitals = [name for name, at in names.items() if tagged.mentions[at[0]].text.removesuffix("s").isupper()]
    return [
        *((name, joined[name.replace(" ", "")]) for name in names),
        *((name, initials[name]) for name in capitals if name in initials),
    ]


def _learned(names: dict[str, list[int]], tagged: Tagged, lexicon: Lexicon) -> list[tuple[str, str]]:
    keys = [mention.key if mention.key in names else "" for mention in tagged.mentions]
    referents = {name: _mean_probabilities(tagged, at, "referent", keys) for name, at in names.items()}
    kept_apart = {name_key(name, lexicon) for name in lexicon["always_classes"]}
    pairs = []
    for name, found in referents.items():
        if found and name not in kept_apart:
            other = max(found, key=found.__getitem__)
            if found[other] > (SAME_ROLE if _is_role(names[name], tagged) else SAME_NAME):
                pairs.append((name, other))
    return pairs


def _mean_probabilities(tagged: Tagged, mentions: list[int], link: str, keys: list[str]) -> dict[str, float]:
    total: dict[str, float] = defaultdict(float)
    for at in mentions:
        for key, odds in _summed(tagged, at, link, keys).items():
            total[key] += odds / (1 + odds) / len(mentions)
    total.pop(keys[mentions[0]], None)
    return total


def _summed(tagged: Tagged, source: int, link: str, keys: list[str]) -> dict[str, float]:
    total: dict[str, float] = defaultdict(float)
    for target, odds in tagged.odds(source, link):
        if keys[target]:
            total[keys[target]] += odds
    return total


def _is_role(mentions: list[int], tagged: Tagged) -> bool:
    return 2 * sum(tagged.mentions[at].kind == "role" for at in mentions) > len(mentions)


def _best_name(group: list[str], names: dict[str, list[int]], tagged: Tagged, preferred: set[str]) -> str:
    """The name that a user's table asks for; else the commonest, in the full form that introduced it."""
    if asked := preferred.intersection(group):
        return min(asked)
    in_order = sorted((name for name in group if name in names), key=names.__getitem__)
    proper = [name for name in in_order if not _is_role(names[name], tagged)] or in_order
    uses = Counter({name: sum(tagged.mentions[at].confidence for at in names[name]) for name in proper})
    commonest = uses.most_common(1)[0][0]

    def is_full_form(name: str) -> bool:
        words = name.split()
        return set(commonest.split()) <= set(words) or "".join(word[0] for word in words) == commonest

    return next(name for name in proper if is_full_form(name))
