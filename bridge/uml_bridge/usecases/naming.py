"""A use case's name from the words that a statement captured, and the key that its other wordings share."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from uml_bridge.english.inflection import infinitive, participle, parts_of_speech, singular
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import words_of
from uml_bridge.matching.facts import Fact

MOST_WORDS = 6  # in a name, unless verb and object alone have more; one more after an object of one word

_QUOTES = re.compile(r"""["“”«»]|(?<![\w'’])['‘]|(?<![s\s])['’](?!\w)""")
_LONGEST_VERB = 4  # words
_LONGEST_ACRONYM = 3


class GoalName(NamedTuple):
    short: str
    long: str  # with what tells it from a namesake


def goal_name(fact: Fact, lexicon: Lexicon, *, subject: str = "") -> GoalName:
    """`subject` is the thing in "I want my list to update", and serves where there is no object."""
    thing = kept_words(fact.text("object") or _noun_for(fact, lexicon) or subject, lexicon)
    verb = verb_name(fact.text("verb") or _verb_for(thing, lexicon), lexicon)
    last = max((at + 1 for at, word in enumerate(thing) if word in lexicon["head_first"]), default=0)
    # It is said of the last noun, as in "tally of sealed crates", which in a series is not the object's.
    state = [] if fact.text("more") else _as_state(fact.text("state"))
    words = [*verb.split(), *thing[:last], *state, *thing[last:], *_as_state(fact.text("outcome"))]
    extras = [kept_words(fact.text(slot), lexicon) for slot in ("more", "complement", "detail")]
    short = words + extras[0] if len(sentence_case(words + extras[0]).split()) <= MOST_WORDS + 2 else words
    gist = kept_words(fact.text("gist"), lexicon)
    endings = [extras[1], [lexicon.tables["default_names"]["before gist"], *gist] if gist else []]
    short = next((short + one for one in endings if len(short + one) <= MOST_WORDS + (len(thing) == 1)), short)
    long = [*words, *(word for extra in extras for word in extra)]
    is_shouted = fact.text("verb")[:1].isupper() or (
        fact.text("object").isupper() and len(thing[-1]) > _LONGEST_ACRONYM
    )
    return GoalName(*(sentence_case(list(map(lowered, name)) if is_shouted else name) for name in (short, long)))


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
    words = _QUOTES.sub("", phrase).split()
    head = next((at for at, word in enumerate(words) if word.lower() in lexicon["unnamed"]), len(words))
    kept, is_dropping = words[:head], False
    for at, word in enumerate(words[head:], head):
        lower = word.lower().rstrip(",")
        is_dropping = lower in lexicon["unnamed"] or (is_dropping and lower in lexicon["after_unnamed"])
        kept += [word] if not is_dropping or at == len(words) - 1 else []
    return kept


def sentence_case(words: list[str]) -> str:
    name = " ".join(words).replace(" ,", ",").replace(" /", "/")
    return name[:1].upper() + name[1:]


def goal_key(name: str, lexicon: Lexicon) -> str:
    """The same for "Edit the details of a product" and "Update product information"."""
    words, verbs = [word.lower() for word in words_of(name)], lexicon.tables["same_verbs"]
    known = (length for length in range(_LONGEST_VERB, 1, -1) if _is_verb(" ".join(words[:length]), lexicon))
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
