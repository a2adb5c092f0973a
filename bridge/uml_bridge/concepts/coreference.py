"""Decides which concept each class mention stands for: pronouns, roles, short forms and synonyms."""

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import product
from typing import Any

from uml_bridge.concepts.nodes import ConceptNode
from uml_bridge.concepts.stated_synonyms import Names, class_names, in_capitals, stated_synonyms, user_synonyms
from uml_bridge.concepts.verdicts import Verdicts, verdicts_on
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import listed_keys
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.tagging.tagged import Tagged

PLAUSIBLE = 0.15  # a name's chance of being its class's name, as a share of the likeliest one's
SAME = 0.5  # the mean chance, over the pairs of their names, at which two concepts are one


def concepts_of(tagged: Tagged, lexicon: Lexicon, network: Any = None) -> list[str]:
    """For each mention the key of its concept; empty for other kinds and for a pronoun that points nowhere."""
    stated = stated_concepts(tagged, lexicon)
    verdicts = Verdicts(tagged, stated, lexicon, network) if network else verdicts_on(tagged, stated, lexicon)
    joined = _learned_synonyms(verdicts, lexicon)
    return [joined.get(concept, concept) for concept in stated]


def stated_concepts(tagged: Tagged, lexicon: Lexicon) -> list[str]:
    """As `concepts_of`, but two names are one concept only where the text or the user says so."""
    names = class_names(tagged, lexicon)
    groups = {name: [name] for name in names}
    for name, other in stated_synonyms(names, tagged, lexicon):
        _join(groups, name, other)
    preferred, short_forms = _preferred(lexicon), set(in_capitals(names, tagged))
    concept_of = _named(
        groups, lambda name: (name in preferred, name not in names, name not in short_forms, _uses(name, names))
    )
    concepts = [concept_of.get(one.key, "") if one.kind in CLASS_KINDS else "" for one in tagged.mentions]
    for at, mention in enumerate(tagged.mentions):
        if mention.kind in CLASS_KINDS and not concepts[at]:
            concepts[at] = _referent(tagged, at, concepts)
    return concepts


def _uses(name: str, names: Names) -> int:
    return len(names.get(name, ()))


def _preferred(lexicon: Lexicon) -> set[str]:
    """The names that the user's table of synonyms maps other names to."""
    synonyms = user_synonyms(lexicon)
    return set(synonyms.values()) - synonyms.keys()


def _referent(tagged: Tagged, pronoun: int, concepts: list[str]) -> str:
    total: dict[str, float] = defaultdict(float)
    for target, odds in tagged.odds(pronoun, "referent"):
        if concepts[target]:
            total[concepts[target]] += odds
    return max(total, key=total.__getitem__, default="")


def _learned_synonyms(verdicts: Verdicts, lexicon: Lexicon) -> dict[str, str]:
    """Groups the names that fit on average, so that one ambiguous word cannot unite two classes."""
    chances: Counter[tuple[str, str]] = Counter()
    for (first, second), chance in verdicts.pairs("same", 0.05).items():
        if first.kind == second.kind == "class" and first != second:
            chances.update({(first.key, second.key): chance / 2, (second.key, first.key): chance / 2})
    weights = {
        node.key: len(own)
        for node, own in zip(verdicts.nodes.all, verdicts.nodes.mentions, strict=True)
        if node.kind == "class"
    }
    groups = {name: [name] for name in weights}
    fixed = listed_keys("always_classes", lexicon) | _preferred(lexicon)
    for (name, other), _ in chances.most_common():
        pairs = {pair: weights[pair[0]] * weights[pair[1]] for pair in product(groups[name], groups[other])}
        is_same = sum(chances[pair] * weight for pair, weight in pairs.items()) > SAME * sum(pairs.values())
        if is_same and (fixed.isdisjoint(groups[name]) or fixed.isdisjoint(groups[other])):
            _join(groups, name, other)
    chosen = {name: _best_name(group, weights, verdicts) for name, group in groups.items() if group[0] == name}
    return _named(groups, lambda name: (name in fixed, name == chosen[groups[name][0]]))


def _best_name(group: list[str], mentions: dict[str, int], verdicts: Verdicts) -> str:
    """The commonest of the plausible names, in the full form that introduced it: "XML registry", then "registry"."""
    nodes = sorted((ConceptNode("class", name) for name in group), key=verdicts.position)
    chances = {node.key: verdicts.of_node("name", node) for node in nodes}
    plausible = [name for name, chance in chances.items() if chance >= PLAUSIBLE * max(chances.values())]
    commonest = max(plausible, key=mentions.__getitem__)
    # More than one further word is a description, not a name.
    return next(name for name in plausible if commonest in (name, name.partition(" ")[2]))


def _join(groups: dict[str, list[str]], name: str, other: str) -> None:
    ours, theirs = (groups.setdefault(key, [key]) for key in (name, other))
    if ours is not theirs:
        theirs += ours
        groups.update(dict.fromkeys(ours, theirs))


def _named(groups: dict[str, list[str]], rank: Callable[[str], tuple[float, ...]]) -> dict[str, str]:
    """Maps each name to the highest-ranking name in its group."""
    best = {name: max(group, key=rank) for name, group in groups.items() if group[0] == name}
    return {name: best[group[0]] for name, group in groups.items()}
