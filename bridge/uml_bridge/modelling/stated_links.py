"""Tells which of the statements about one pair of classes speak of the same association."""

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling.verbs import verb_key


def same_links(facts: list[Fact], lexicon: Lexicon, *, is_plain: bool) -> list[list[Fact]]:
    """Another role or another verb is another association, but a link may be said again from its other end."""
    links: list[list[Fact]] = []
    for fact in facts:
        fits = [_fit(fact, link, lexicon, is_plain=is_plain) for link in links]
        if any(fits):
            links[fits.index(max(fits))].append(fact)
        else:
            links.append([fact])
    return links


def is_reversed(fact: Fact, first: Fact, lexicon: Lexicon) -> bool:
    """Whether `fact` reads from the end that `first` reads to."""
    if first.concept("from") != first.concept("to"):
        return fact.concept("from") != first.concept("from")
    return _reads_back(fact, lexicon) != _reads_back(first, lexicon)


def _reads_back(fact: Fact, lexicon: Lexicon) -> bool:
    verb = fact.text("name").lower()
    is_passive = verb.rpartition(" ")[2] in lexicon["agent_markers"]
    return is_passive or verb in lexicon["belonging"] or "from_kind" in fact.slots


def _fit(fact: Fact, link: list[Fact], lexicon: Lexicon, *, is_plain: bool) -> int:
    """0 where they are two links; higher for better evidence that they are one."""
    if _has_both_ends(fact) and any(map(_has_both_ends, link)):
        return 0
    ours, theirs = _roles(fact, lexicon), {role for other in link for role in _roles(other, lexicon)}
    is_answer = all(is_reversed(fact, other, lexicon) for other in link)
    if link[-1].sentence == fact.sentence and is_reversed(fact, link[-1], lexicon):
        return 4
    if ours & theirs:
        return 4
    if ours or (theirs and not is_answer):
        return 0
    verb, verbs = verb_key(fact.text("name"), lexicon), {verb_key(other.text("name"), lexicon) for other in link}
    if verb.rstrip("l") in {other.rstrip("l") for other in verbs}:  # "enrols" and "enrolled"
        is_other_preposition = not is_answer and link[-1].sentence == fact.sentence and link[-1].anchor != fact.anchor
        return 0 if is_other_preposition and link[-1].text("name") != fact.text("name") else 3 - bool(theirs)
    vague = lexicon["vague_verbs"] | {""}
    if is_answer and (verb in vague or verbs <= vague or _gives_other_end(fact, link[-1], lexicon)):
        return 1 if theirs else 2
    if ("from_kind" in fact.slots and verbs <= vague) or (verb in vague and verbs == {""}) or verb in lexicon["have"]:
        return 1
    if not verb and "kind" in fact.slots:  # "deleting the novel deletes its chapters"
        return 1
    is_restated = "" in (verb, *verbs) or "from_kind" in fact.slots or not is_plain
    return int(is_restated and link[-1].sentence != fact.sentence)


def _gives_other_end(fact: Fact, earlier: Fact, lexicon: Lexicon) -> bool:
    """As in "A van parks at one depot. A depot hosts many vans.", but not "A depot is run by one driver."."""
    counts = (one.slots["to_count"].count for one in (fact, earlier) if "to_count" in one.slots)
    is_counted = [count.is_many for count in counts if count]
    is_next = fact.sentence == earlier.sentence + 1 and not _reads_back(fact, lexicon)
    return is_next and len(is_counted) == 2 and any(is_counted)


def _has_both_ends(fact: Fact) -> bool:
    return fact.text("mood") == "complete"


def _roles(fact: Fact, lexicon: Lexicon) -> set[str]:
    roles = {name_key(fact.text(slot), lexicon) for slot in ("role", "from_role")}
    roles.update(name_key(fact.text(end), lexicon) for end in ("from", "to") if fact.slots[end].kind == "role")
    return roles - {"", fact.concept("to"), fact.concept("from")}
