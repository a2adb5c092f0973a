"""What keeps a name short and plain, whichever statement read its words."""

import re
from itertools import takewhile, zip_longest

from uml_bridge.english.inflection import infinitive, parts_of_speech, singular
from uml_bridge.english.lexicon import Lexicon

USUAL_LENGTH = 5  # words
LONGEST = 6

_LONGEST_MODIFIER = 3  # words before the last one of a compound
_POSSESSOR = re.compile(r"\w+(['’]s|s['’])")


def impersonal(words: list[str], lexicon: Lexicon) -> list[str]:
    """Without "I", "them" and the like, and without their prepositions and auxiliaries."""
    kept: list[str] = []
    is_after_pronoun = False
    for word, following in zip_longest(words, words[1:]):
        if _is_personal(word, kept, lexicon):
            is_after_pronoun = True
            kept = kept[:-1] if kept and kept[-1] in lexicon["name_links"] and following != "and" else kept
        elif not (is_after_pronoun and (word == "and" or word in lexicon["unfinished"])):
            is_after_pronoun = False
            kept.append(word)
    return kept


def before_clause(words: list[str], lexicon: Lexicon) -> list[str]:
    """Up to the first clause. A question that comes first stays, and so does "how to pay"."""
    openers = lexicon["conditional" if is_question(words, lexicon) else "subordinators"]
    for at, word in enumerate(words):
        is_opener = at > 0 and word in openers and words[at + 1 : at + 2] != ["to"]
        if is_opener or (_is_personal(word, words[:at], lexicon) and _bare(word) in lexicon["subjects"]):
            return words[:at]
    return words


def finished(words: list[str], lexicon: Lexicon) -> list[str]:
    """Without the words at its end that lead to nothing."""
    kept = list(words)
    while kept and any(kept[-1] in lexicon[name] for name in ("name_links", "unfinished")):
        if len(kept) > 1 and f"{infinitive(kept[-2])} {kept[-1]}" in lexicon["phrasal"]:
            break
        kept.pop()
    return [*kept[:-1], *(word.rstrip(",") for word in kept[-1:])]


def compact(words: list[str], room: int, lexicon: Lexicon) -> list[str]:
    """In fewer words that say the same, as far as it takes to fit the room."""
    for shorten in (_without_measures, _with_compound, _with_topic_first, _without_possessor):
        while len(words) > room and (shorter := shorten(words, lexicon)) != words:
            words = shorter
    return words


def clipped(words: list[str], room: int, lexicon: Lexicon) -> list[str]:
    """Without its last phrases, and then without its first modifiers, until it fits the room."""
    while len(words) > room and (start := group_start(words, lexicon)) > 1:
        words = finished(words[: start if words[start - 1][-1] == "," else start - 1], lexicon)[: len(words) - 1]
    if is_question(words, lexicon):
        return finished(words[:room], lexicon) if len(words) > room else words
    start = group_start(words, lexicon) if len(words) > room > 1 else 0
    return words[:start] + words[start + max(len(words) - room, 0) :]


def squeezed(phrase: list[str], room: int, lexicon: Lexicon) -> list[str]:
    """A phrase such as "for new guests of hotel" that fits the room, if it can be cut after a noun."""
    is_nominal = len(phrase) > 1 and (phrase[0] in lexicon["name_links"] or is_gerund(phrase[0]))
    if not is_nominal or room < 2 or is_gerund(phrase[1]) or _is_plain_verb(phrase[1]) or phrase[0] == "between":
        return phrase
    if is_gerund(phrase[0]) and not group_start(phrase, lexicon):
        return phrase
    shorter = clipped(phrase, room, lexicon)
    return shorter if ends_in_noun(shorter, lexicon) and shorter[-1] not in lexicon["partitives"] else phrase


def ends_in_noun(words: list[str], lexicon: Lexicon) -> bool:
    """One that can end a name, unlike "time" in "at the time that ..."."""
    return len(words) > 1 and _is_noun(words[-1]) and not {words[-1]} & (lexicon["leading_nouns"] | lexicon["knowing"])


def group_start(words: list[str], lexicon: Lexicon) -> int:
    """Where the last noun and its modifiers begin."""
    return max((at + 1 for at, word in enumerate(words) if word in lexicon["name_links"] or word[-1] == ","), default=0)


def attributive(words: list[str], lexicon: Lexicon) -> list[str]:
    """As they stand before another noun: "guest" for "guests"."""
    return [*words[:-1], *(singular(word, lexicon) for word in words[-1:])]


def is_question(words: list[str], lexicon: Lexicon) -> bool:
    return bool(words) and words[0] in lexicon["subordinators"]


def _is_plain_verb(word: str) -> bool:
    return parts_of_speech(word) == {"VERB"} and not word.endswith("ed")


def is_gerund(word: str) -> bool:
    return word.lower().endswith("ing") and infinitive(word) != word.lower()


def _bare(word: str) -> str:
    return re.split("['’,]", word.lower())[0]


def _is_personal(word: str, before: list[str], lexicon: Lexicon) -> bool:
    """Neither "US" nor the numeral in "Phase I" is."""
    is_name = word == "US" or (word == "I" and "".join(before[-1:]).istitle())
    return _bare(word) in lexicon["personal"] and not is_name


def _without_measures(words: list[str], lexicon: Lexicon) -> list[str]:
    """Such as "total amount of"."""
    for at in range(len(words) - 2):
        if " ".join(words[at : at + 2]) in lexicon["measures"]:
            return words[: group_start(words[:at], lexicon)] + words[at + 2 :]
    return words


def _with_compound(words: list[str], lexicon: Lexicon) -> list[str]:
    """Such as "teacher salaries" for "salaries of teachers"."""
    for at in range(1, len(words) - 1):
        if words[at] != "of" or group_start(words[:at], lexicon) != at - 1:
            continue
        owner = list(takewhile(lambda word: word not in lexicon["name_links"], words[at + 1 :]))
        before, head, after = words[: at - 1], words[at - 1], words[at + 1 + len(owner) :]
        is_whole = {"of", "and", "or"}.isdisjoint([*before[-1:], *after[:1]])
        is_plain = not any(word.endswith(("ing", "ed", "s")) for word in owner[:-1])
        if is_whole and is_plain and _is_modifier(owner) and _takes_modifier(singular(head, lexicon), lexicon):
            return [*before, *attributive(owner, lexicon), head, *after]
    return words


def _with_topic_first(words: list[str], lexicon: Lexicon) -> list[str]:
    """Such as "overdue loan alert" for "alert about overdue loans"."""
    topic = words[2:]
    is_notice = words[1:2] in (["about"], ["of"]) and words[0] in lexicon["notices"]
    is_plain = _is_modifier(topic) and not group_start(topic, lexicon) and not topic[0].endswith("ing")
    return [*attributive(topic, lexicon), words[0]] if is_notice and is_plain else words


def _is_modifier(words: list[str]) -> bool:
    return 0 < len(words) <= _LONGEST_MODIFIER and _is_noun(words[-1])


def _takes_modifier(noun: str, lexicon: Lexicon) -> bool:
    """A person does not, since "notify authors of decision" has no "decision authors"."""
    is_person = noun.endswith(tuple(lexicon["person_endings"])) and noun not in lexicon["not_people"]
    return not (is_person or noun in lexicon["people"] or noun in lexicon["partitives"])


def _is_noun(word: str) -> bool:
    return word[-1].isalpha() and "NOUN" in (parts_of_speech(word) or {"NOUN"}) and not word.endswith("ing")


def _without_possessor(words: list[str], lexicon: Lexicon) -> list[str]:
    at = next((at for at, word in enumerate(words[:-1]) if _POSSESSOR.fullmatch(word)), None)
    return words if at is None else words[: group_start(words[:at], lexicon)] + words[at + 1 :]
