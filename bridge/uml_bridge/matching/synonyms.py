"""The evidence that one name in a text is another name's synonym, short form or role."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log1p

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.tagging.selector import Features, log_odds
from uml_bridge.tagging.tagged import Tagged

Names = dict[str, list[int]]  # each name's key, and its mentions

LEAST_CHANCE = 0.01
LIKELY_KIND, LIKELY_LINK = 0.4, 0.7


def class_names(tagged: Tagged, lexicon: Lexicon) -> Names:
    names: Names = {}
    for at, mention in enumerate(tagged.mentions):
        if mention.kind in CLASS_KINDS and mention.key not in lexicon["pronouns"]:
            names.setdefault(mention.key, []).append(at)
    return names


def is_role(mentions: list[int], tagged: Tagged) -> bool:
    return 2 * sum(tagged.mentions[at].kind == "role" for at in mentions) > len(mentions)


def summed_odds(tagged: Tagged, source: int, link: str, keys: list[str]) -> dict[str, float]:
    total: dict[str, float] = defaultdict(float)
    for target, odds in tagged.odds(source, link):
        if keys[target]:
            total[keys[target]] += odds
    return total


def synonym_candidates(names: Names, tagged: Tagged) -> Iterator[tuple[str, str, Features]]:
    """For each name, the commoner name that the tagger most takes it for."""
    keys = [mention.key if mention.key in names else "" for mention in tagged.mentions]
    referent, parent, associate = (
        {name: _chances(tagged, at, link, keys) for name, at in names.items()}
        for link in ("referent", "parent", "associate")
    )
    sentences = {name: {tagged.mentions[at].sentence for at in found} for name, found in names.items()}
    # Only the lesser name joins the greater, so that a rare word cannot unite two classes that it is taken for.
    rank = {name: (not is_role(found, tagged), len(found), -found[0]) for name, found in names.items()}
    for name, mentions in names.items():
        means = {
            other: sum(chances) / len(mentions) for other, chances in referent[name].items() if rank[other] > rank[name]
        }
        other = max(means, key=means.__getitem__, default="")
        if other and means[other] > LEAST_CHANCE:
            ours, theirs = set(name.split()), set(other.split())
            yield (
                name,
                other,
                {
                    "referent": means[other],
                    "referent_odds": log_odds(means[other]),
                    "back": sum(referent[other].get(name, ())) / len(names[other]),
                    "kin": max([0.0, *parent[name].get(other, ()), *parent[other].get(name, ())]),
                    "has_parent": max([0.0, *(max(chances) for chances in parent[name].values())]),
                    "associate": max([0.0, *associate[name].get(other, ())]),
                    "role": float(is_role(mentions, tagged)),
                    "shorter": float(ours < theirs),
                    "longer": float(ours > theirs),
                    "later": float(mentions[0] > names[other][0]),
                    "mentions": log1p(len(mentions)),
                    "own_mentions": log1p(len(mentions)) * ours.isdisjoint(theirs),
                    "side_by_side": len(sentences[name] & sentences[other]) / len(sentences[name]),
                },
            )


def passing_compounds(names: Names, tagged: Tagged) -> Iterator[tuple[str, str]]:
    """A "planned visit" is just a visit, if the text has no other kind of visit and says nothing special of this."""
    heads = Counter(name.rpartition(" ")[2] for name in names)
    cores = {name: name.partition(" ")[2] for name in names if heads[name.rpartition(" ")[2]] == 2}
    keys = [mention.key for mention in tagged.mentions]
    attributes = (at for at, mention in enumerate(tagged.mentions) if mention.kind == "attribute")
    owners = {key for at in attributes for key, odds in summed_odds(tagged, at, "owner", keys).items() if odds > 1}
    for name, core in cores.items():
        if core in names and name not in owners:
            parents = _chances(tagged, names[name], "parent", keys).values()
            links = _chances(tagged, names[name], "associate", keys).get(core, ())
            if max([0.0, *map(max, parents)]) < LIKELY_KIND and max([0.0, *links]) < LIKELY_LINK:
                yield name, core


def _chances(tagged: Tagged, mentions: list[int], link: str, keys: list[str]) -> dict[str, list[float]]:
    chances: dict[str, list[float]] = {}
    for at in mentions:
        for key, odds in summed_odds(tagged, at, link, keys).items():
            chances.setdefault(key, []).append(odds / (1 + odds))
    return chances
