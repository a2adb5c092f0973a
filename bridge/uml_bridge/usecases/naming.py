"""A use case's name from the words that a statement captured, and the key that its other wordings share."""

import re
from collections.abc import Callable, Iterable
from itertools import chain, takewhile, zip_longest
from typing import NamedTuple

from uml_bridge.english.inflection import gerund, infinitive, participle, parts_of_speech, singular
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import words_of
from uml_bridge.errors import RuleError
from uml_bridge.matching.facts import Fact
from uml_bridge.usecases.shortening import (
    LONGEST,
    USUAL_LENGTH,
    attributive,
    before_clause,
    clipped,
    compact,
    ends_in_noun,
    finished,
    group_start,
    impersonal,
    is_gerund,
    is_question,
    squeezed,
)

GIST_SLOTS = ("gist", "denied", "state", "doing", "to_do", "topic", "event", "aspect")
WANTED = "have"  # the verb of a thing that is merely wanted

_QUOTES = re.compile(r"""["“”«»]|(?<![\w'’])['‘]|(?<![s\s])['’](?!\w)""")
_BRACKETS = re.compile(r"\s*\([^()]*\)")
_SLASHED = re.compile(r"\b(\w+)(?:['’]s)? ?/ ?(\w+)")
_BARE_LENGTH = 2  # words, of an object that its first phrase is likely to pick out
_LONGEST_PHRASE = 4  # words, in a table
_LONGEST_ACRONYM = 3


class GoalName(NamedTuple):
    choices: list[str]  # the best first, then ever longer ones, which tell it from a namesake
    point: str  # all that was asked for, without its circumstances


class _Part(NamedTuple):
    """A phrase after the object."""

    words: list[str]
    gist: list[str]  # what it says without a clause
    room: int
    is_state: bool  # one word such as "paid", which goes before its noun


def goal_name(fact: Fact, phrases: list[Fact], lexicon: Lexicon, *, subject: str = "") -> GoalName:
    """`subject` is the thing in "I want my list to update", and serves where there is no object."""
    thing = kept_words(fact.text("object") or _noun_for(fact, lexicon) or subject, lexicon)
    verb = verb_name(fact.text("verb"), lexicon)
    verb = _verb_for(thing, lexicon) if verb == WANTED else verb
    parts = [_part(phrase, lexicon) for phrase in phrases]
    stem = [*_as_state(fact.text("state"), lexicon), *thing]
    short = _short_names(verb, stem, parts, lexicon)
    whole = [_as_written(stem, parts[:count], lexicon) for count in range(len(parts) + 1)]
    point = whole[len(list(takewhile(lambda part: part.room, parts)))]
    longer = [name for name in whole[:-1] if len(name) > len(short[-1])]
    is_shouted = fact.text("object").isupper() and len("".join(thing[-1:])) > _LONGEST_ACRONYM
    is_lowered = is_shouted or fact.text("verb")[:1].isupper()

    def name(words: list[str]) -> str:
        return sentence_case([verb, *(map(lowered, words) if is_lowered else words)])

    return GoalName(list(map(name, [*short, *longer, whole[-1]])), name(point))


def _as_written(stem: list[str], parts: list[_Part], lexicon: Lexicon) -> list[str]:
    return _ended(impersonal([*stem, *chain.from_iterable(part.words for part in parts)], lexicon), stem, lexicon)


def _ended(words: list[str], stem: list[str], lexicon: Lexicon) -> list[str]:
    """A particle may end a name, as in "Turn alerts on"."""
    return words if words == stem and "".join(stem[-1:]) in lexicon["end_particles"] else finished(words, lexicon)


def _short_names(verb: str, stem: list[str], parts: list[_Part], lexicon: Lexicon) -> list[list[str]]:
    """What follows the verb in the best name, and then with each further phrase."""
    plain, taken = before_clause(stem, lexicon), len(verb.split())
    usable = list(takewhile(lambda part: part.gist, parts)) if plain == stem else []

    def name(count: int) -> list[str]:
        words = impersonal(_joined(plain, usable[:count], lexicon), lexicon)
        return compact(_ended(words, stem, lexicon), USUAL_LENGTH - taken, lexicon)

    rooms = [part.room - taken for part in usable]
    if usable and usable[0].room == USUAL_LENGTH and (len(stem) <= _BARE_LENGTH or _says_little(verb, stem, lexicon)):
        rooms[0] = LONGEST - taken
    names = list(map(name, range(len(usable) + 1)))
    if usable and len(names[1]) > rooms[0] > 0:
        usable[0] = usable[0]._replace(gist=squeezed(usable[0].gist, rooms[0] - len(names[0]), lexicon))
        names.insert(1, name(1))
        rooms = rooms[:1]
    least = count = int(bool(usable) and not stem and usable[0].room > 0)
    while count < len(rooms) and len(names[count + 1]) <= rooms[count]:
        count += 1
    if least < count < len(parts) and _is_hanging(parts[count - 1], parts[count], lexicon):
        count -= 1
    return [clipped(names[count], max(LONGEST - taken, 1), lexicon), *names[count:]]


def _is_hanging(last: _Part, following: _Part, lexicon: Lexicon) -> bool:
    """Whether a phrase only leads to the next: "at the time", "from one table", or the first of a list."""
    is_leading = len(last.gist) <= _BARE_LENGTH and last.gist[-1] in lexicon["leading_nouns"]
    return is_leading or f"{last.gist[0]} {following.words[0]}" in lexicon["paired"]


def _joined(stem: list[str], parts: list[_Part], lexicon: Lexicon) -> list[str]:
    words = [*stem, *chain.from_iterable(part.gist for part in parts)]
    if parts and parts[-1].is_state and len(words) > 1 and words[-2] not in lexicon["indefinites"]:
        state, start = words.pop(), group_start(words, lexicon)
        words.insert(start, state)
    return words


def _part(phrase: Fact, lexicon: Lexicon) -> _Part:
    words = kept_words(phrase.text("words"), lexicon)
    slots = {slot for slot in GIST_SLOTS if phrase.text(slot)}
    gist = _gist(phrase, lexicon) if slots and not _is_brief_question(phrase, words, lexicon) else words
    is_state = len(gist) == 1 and bool(slots) and slots <= {"denied", "state"}
    plain = before_clause(gist, lexicon)
    is_whole = plain == gist or is_question(gist, lexicon) or ends_in_noun(plain := finished(plain, lexicon), lexicon)
    return _Part(words, plain if is_whole else [], _room(phrase), is_state)


def _is_brief_question(phrase: Fact, words: list[str], lexicon: Lexicon) -> bool:
    """Such as "whether room is tidy", which says more than "room status"."""
    lacks_noun = bool(phrase.text("event") or phrase.text("aspect")) and not _event_noun(phrase.text("event"), lexicon)
    is_brief = len(words) < USUAL_LENGTH and impersonal(words, lexicon) == words
    return lacks_noun and is_brief and words[0] in lexicon["brief_questions"] and not phrase.text("gist")


def _gist(phrase: Fact, lexicon: Lexicon) -> list[str]:
    """The slots in their order, each in its form: "about" "unpaid" "bill", or "van" "return" "time"."""
    text = phrase.text
    state, nouns = _as_state(text("state"), lexicon), _nouns(phrase, lexicon)
    topic = kept_words(text("topic"), lexicon)
    denied = [] if text("event") else text("denied").split()
    if state and denied:
        denied, state = [], _opposite(text("denied"), state, lexicon)
    verbs = [*_inflected(text("doing"), gerund), *_inflected(text("to_do"), infinitive)]
    topic = attributive(topic, lexicon) if nouns else topic
    topic = topic[1:] if state and len(topic) > 1 and topic[0] in lexicon.tables["numbers"] else topic
    return [*kept_words(text("gist"), lexicon), *denied, *state, *verbs, *topic, *nouns]


def _nouns(phrase: Fact, lexicon: Lexicon) -> list[str]:
    """A verb without a noun is a gerund, as in "cleaning time", but a plain fact about a thing is its status."""
    event, aspect = phrase.text("event"), phrase.text("aspect").split()
    noun = _event_noun(event, lexicon)
    if phrase.text("denied") and phrase.text("gist") and not aspect:
        return lexicon.tables["denied_states"].get(noun, "").split()
    if noun or not event:
        return [*noun.split(), *aspect]
    if aspect or not phrase.text("topic") or phrase.text("words").split()[0] not in lexicon["fact_openers"]:
        return [*_inflected(event, gerund), *aspect]
    return [] if phrase.text("gist") else [lexicon.tables["default_names"]["aspect"]]


def _inflected(verb: str, form: Callable[[str], str]) -> list[str]:
    return [form(word) for word in verb.split()[:1]] + verb.split()[1:]


def _opposite(denial: str, state: list[str], lexicon: Lexicon) -> list[str]:
    """Such as "unpaid" for "not paid"."""
    opposites, words = lexicon.tables["denied_states"], " ".join(state).lower()
    regular = opposites["*"] + words
    is_regular = len(state) == 1 and (words.endswith("ed") or "ADJ" in parts_of_speech(regular))
    return (opposites.get(words) or (regular if is_regular else f"{denial} {words}")).split()


def _event_noun(verb: str, lexicon: Lexicon) -> str:
    """Such as "arrival" for "arrives", and "validity" for "valid"."""
    plain, tables = " ".join(_inflected(verb, infinitive)), lexicon.tables
    noun = tables["state_nouns"].get(verb.lower()) or tables["event_nouns"].get(plain)
    return noun or (plain if plain in lexicon["verbal_nouns"] else "")


def _room(phrase: Fact) -> int:
    if not (room := phrase.text("room") or "0").isdecimal():
        raise RuleError(f"The rule {phrase.rule} has the room '{room}'.", hint="Give a number of words, such as 6.")
    return int(room)


def _says_little(verb: str, thing: list[str], lexicon: Lexicon) -> bool:
    """Such as "Put applicant", "View status" and "Get alert"."""
    head = "".join(thing[-1:]).lower()
    is_vague = any(head in lexicon[nouns] for nouns in ("leading_nouns", "vague_nouns", "notices"))
    return not thing or is_vague or verb in lexicon["open_verbs"]


def lowered(word: str) -> str:
    """In lower case, unless it is a name or an acronym."""
    return word.lower() if parts_of_speech(word) and (word.istitle() or len(word) > _LONGEST_ACRONYM) else word


def mentioned_name(phrase: str, lexicon: Lexicon) -> str:
    """The name of a use case that a sentence refers to, as in "Booking a room"."""
    first, *rest = _QUOTES.sub("", phrase).split() or [""]
    return sentence_case([infinitive(first) if is_gerund(first) else first, *kept_words(" ".join(rest), lexicon)])


def verb_name(phrase: str, lexicon: Lexicon) -> str:
    first, *rest = phrase.lower().split()
    plain, names = " ".join([infinitive(first), *rest]), lexicon.tables["verb_names"]
    return names.get(" ".join([first, *rest])) or names.get(plain, plain)


def kept_words(phrase: str, lexicon: Lexicon) -> list[str]:
    """Without articles and other words that add nothing. The last one is the head, and stays."""
    bare = _SLASHED.sub(lambda pair: _one_number(pair, lexicon), _BRACKETS.sub("", _QUOTES.sub("", phrase)))
    words = _shortened(bare.split(), lexicon)
    kept, is_dropping = [], False
    for word, following in zip_longest(words, words[1:], fillvalue=""):
        lower = word.lower().rstrip(",")
        is_dropping = lower in lexicon["unnamed"] or (is_dropping and lower in lexicon["after_unnamed"])
        if _is_needed(lower, following, lexicon) or not (is_dropping or lower in lexicon["unnamed_adverbs"]):
            kept += word.split()
    return kept


def _one_number(pair: re.Match[str], lexicon: Lexicon) -> str:
    """Such as "children" for "child/children", and "guests" for "guest/s"."""
    one, other = pair.groups()
    if other == "s" and len(one) > _LONGEST_ACRONYM:
        return one + other
    return other if singular(one, lexicon) == singular(other, lexicon) else pair[0]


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


def _as_state(phrase: str, lexicon: Lexicon) -> list[str]:
    """A verb in any form as its participle: what "I wrote" is "written"."""
    first, *rest = phrase.split() or [""]
    kinds = parts_of_speech(first)
    is_verb = "VERB" in kinds and ("ADJ" not in kinds or is_gerund(first))
    is_state = not is_verb or first.endswith("ed") or first in lexicon["lasting"]
    return [first if is_state else participle(first), *rest] if first else []
