"""A use case's name from the words that a statement captured, and the key that its other wordings share."""

import re
from collections.abc import Iterable
from itertools import accumulate, zip_longest
from typing import NamedTuple

from uml_bridge.english.inflection import infinitive, participle, parts_of_speech, singular
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import words_of
from uml_bridge.errors import RuleError
from uml_bridge.matching.facts import Fact

BARE_ROOM = 8  # words, for a name whose object is one noun, which its first phrase is likely to pick out
WANTED = "have"  # the verb of a thing that is merely wanted

_QUOTES = re.compile(r"""["“”«»]|(?<![\w'’])['‘]|(?<![s\s])['’](?!\w)""")
_BRACKETS = re.compile(r"\s*\([^()]*\)")
_LONGEST_PHRASE = 4  # words, in a table
_LONGEST_ACRONYM = 3


class GoalName(NamedTuple):
    choices: list[str]  # the best first, then ever longer ones, which tell it from a namesake
    point: str  # all that was asked for, without its circumstances


def goal_name(fact: Fact, phrases: list[Fact], lexicon: Lexicon, *, subject: str = "") -> GoalName:
    """`subject` is the thing in "I want my list to update", and serves where there is no object."""
    thing = kept_words(fact.text("object") or _noun_for(fact, lexicon) or subject, lexicon)
    verb = verb_name(fact.text("verb"), lexicon)
    verb = _verb_for(thing, lexicon) if verb == WANTED else verb
    stem = [*verb.split(), *_as_state(fact.text("state")), *thing]
    names = list(accumulate((kept_words(phrase.text("words"), lexicon) for phrase in phrases), initial=stem))
    rooms = [_room(phrase) for phrase in phrases]
    point = names[[*rooms, 0].index(0)]
    if len(thing) == 1 and any(rooms[:1]):
        rooms[0] = max(rooms[0], BARE_ROOM)
    needs_phrase = bool(phrases) and not phrases[0].text("gist") and _says_little(verb, thing, rooms[0], lexicon)
    count = _fitting(names, rooms, int(needs_phrase), lexicon)
    if count < len(phrases) and (gist := phrases[count].text("gist")):
        names[count] = names[count] + kept_words(gist, lexicon)
    if fact.text("verb")[:1].isupper() or (
        fact.text("object").isupper() and len("".join(thing[-1:])) > _LONGEST_ACRONYM
    ):
        names = [list(map(lowered, name)) for name in names]
    return GoalName(list(map(sentence_case, names[count:])), sentence_case(point))


def _room(phrase: Fact) -> int:
    if not (room := phrase.text("room") or "0").isdecimal():
        raise RuleError(f"The rule {phrase.rule} has the room '{room}'.", hint="Give a number of words, such as 7.")
    return int(room)


def _says_little(verb: str, thing: list[str], room: int, lexicon: Lexicon) -> bool:
    """Such as "Put applicant", "View status" and "Get alert". Only the last needs even a circumstance."""
    head = "".join(thing[-1:]).lower()
    is_vague = not thing or head in lexicon["leading_nouns"] or (len(thing) == 1 and head in lexicon["vague_nouns"])
    return head in lexicon["notices"] or (room > 0 and (is_vague or verb in lexicon["open_verbs"]))


def _fitting(names: list[list[str]], rooms: list[int], least: int, lexicon: Lexicon) -> int:
    """How many phrases a name takes. It does not break off after a word such as "time", which leads to the next."""
    count = least
    while count < len(rooms) and len(sentence_case(names[count + 1]).split()) <= rooms[count]:
        count += 1
    is_hanging = least < count < len(rooms) and rooms[count] and names[count][-1].lower() in lexicon["leading_nouns"]
    return count - 1 if is_hanging else count


def lowered(word: str) -> str:
    """In lower case, unless it is a name or an acronym."""
    return word.lower() if parts_of_speech(word) and (word.istitle() or len(word) > _LONGEST_ACRONYM) else word


def mentioned_name(phrase: str, lexicon: Lexicon) -> str:
    """The name of a use case that a sentence refers to, as in "Booking a room"."""
    first, *rest = _QUOTES.sub("", phrase).split() or [""]
    return sentence_case([infinitive(first) if is_gerund(first) else first, *kept_words(" ".join(rest), lexicon)])


def is_gerund(word: str) -> bool:
    return word.lower().endswith("ing") and infinitive(word) != word.lower()


def verb_name(phrase: str, lexicon: Lexicon) -> str:
    first, *rest = phrase.lower().split()
    plain, names = " ".join([infinitive(first), *rest]), lexicon.tables["verb_names"]
    return names.get(" ".join([first, *rest])) or names.get(plain, plain)


def kept_words(phrase: str, lexicon: Lexicon) -> list[str]:
    """Without articles and other words that add nothing. The last one is the head, and stays."""
    words = _shortened(_BRACKETS.sub("", _QUOTES.sub("", phrase)).split(), lexicon)
    kept, is_dropping = [], False
    for word, following in zip_longest(words, words[1:], fillvalue=""):
        lower = word.lower().rstrip(",")
        is_dropping = lower in lexicon["unnamed"] or (is_dropping and lower in lexicon["after_unnamed"])
        if _is_needed(lower, following, lexicon) or not (is_dropping or lower in lexicon["unnamed_adverbs"]):
            kept += word.split()
    return kept


def _is_needed(word: str, following: str, lexicon: Lexicon) -> bool:
    """Such as "this" in "this week", and "clear" in "make it clear who pays"."""
    is_time = following in lexicon["periods"] or following.isdigit()
    return not following or following in lexicon["phrase_starts"] or (is_time and word in lexicon["before_periods"])


def _shortened(words: list[str], lexicon: Lexicon) -> list[str]:
    """With one item for each phrase of the table `shorter`."""
    shorter, found, at = lexicon.tables["shorter"], [], 0
    while at < len(words):
        phrases = (" ".join(words[at : at + length]).lower() for length in range(_LONGEST_PHRASE, 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in shorter), "")
        found.append(shorter.get(phrase, words[at]))
        at += len(phrase.split()) or 1
    return found


def sentence_case(words: list[str]) -> str:
    name = " ".join(words).replace(" ,", ",").replace(" /", "/")
    return name[:1].upper() + name[1:]


def goal_key(name: str, lexicon: Lexicon) -> str:
    """The same for "Edit the details of a product" and "Update product information"."""
    words, verbs = [word.lower() for word in words_of(name)], lexicon.tables["same_verbs"]
    known = (length for length in range(_LONGEST_PHRASE, 1, -1) if _is_verb(" ".join(words[:length]), lexicon))
    length = next(known, 1)
    verb = verb_name(" ".join(words[:length]), lexicon) if words else name
    nouns = [word for word in words[length:] if word not in lexicon["unnamed"] and word not in lexicon["unkeyed"]]
    return "".join([*verbs.get(verb, verb).split(), *plain_nouns(nouns, lexicon)])


def plain_nouns(words: Iterable[str], lexicon: Lexicon) -> list[str]:
    """Lower case, singular, with one word for synonyms, and with "head of sales" as "sales head"."""
    groups: list[list[str]] = [[]]
    for word in words:
        if word.lower() in lexicon["head_first"]:
            groups.insert(0, [])
        else:
            groups[0].append(singular(word.lower(), lexicon))
    plain: list[str] = []
    for word in (word for group in groups for word in group):
        if plain and (same := _synonym(f"{plain[-1]} {word}", lexicon)):
            plain[-1:] = same
        else:
            plain += _synonym(word, lexicon) or [word]
    return plain


def _synonym(phrase: str, lexicon: Lexicon) -> list[str]:
    return (lexicon.tables["synonyms"].get(phrase) or lexicon.tables["same_nouns"].get(phrase, "")).lower().split()


def _is_verb(phrase: str, lexicon: Lexicon) -> bool:
    same = lexicon.tables["same_verbs"]
    return any(phrase in verbs for verbs in (same, same.values(), lexicon.tables["verb_names"], lexicon["phrasal"]))


def _noun_for(fact: Fact, lexicon: Lexicon) -> str:
    """Such as "warning" for "warned", and "absence" for "absent"."""
    words = fact.text("noun_for").lower()
    return lexicon.tables["notice_names"].get(words) or lexicon.tables["state_nouns"].get(words, words)


def _verb_for(thing: list[str], lexicon: Lexicon) -> str:
    verbs = lexicon.tables["thing_verbs"]
    return verbs.get("".join(plain_nouns(thing, lexicon)[-1:]), verbs["*"])


def _as_state(phrase: str) -> list[str]:
    """A verb in any form as its participle: what "I wrote" is "written"."""
    first, *rest = phrase.split() or [""]
    kinds = parts_of_speech(first)
    is_verb = "VERB" in kinds and "ADJ" not in kinds and not is_gerund(first)
    return [participle(first) if is_verb else first, *rest] if first else []
