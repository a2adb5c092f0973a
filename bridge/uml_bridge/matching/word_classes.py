"""What the dictionary and the closed word lists allow each word to be, for the grammar's patterns."""

from functools import lru_cache

from uml_bridge.english.inflection import infinitive, is_plural, participle, parts_of_speech, singular
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import words_of

WORD_CLASSES = (
    "NOUN",  # singular, or unknown to the dictionary
    "NOUNS",
    "VALUE",  # a noun of `value_nouns`, in either number
    "VERB",  # infinitive
    "VERBS",  # third person
    "PARTICIPLE",
    "GERUND",
    "ADJECTIVE",
    "ABILITY",  # an adjective such as "payable", which may name an interface
    "ADVERB",  # and nothing else
    "CAPITAL",  # starts with a capital
    "PROPER",  # spelt as a name: in CamelCase or snake_case, or with a capital inside its sentence
    "FIRST",  # of its sentence
    "OPEN",  # in no closed word list
    "NUMBER",
    "WORD",  # anything but a sign; the only class that takes one half of a hyphenated word
    "ANY",
    "JOINED",  # no word, but the lack of a space before the next
    "QUANTITY",  # a phrase of the table `quantities`
)

_DETERMINERS = ("articles", "universal")
_CLOSED = ("articles", "modals", "negations", "pronouns", "be", "have", "prepositions", "function_words", "no_names")


@lru_cache(maxsize=50_000)
def classes_of(word: str, lexicon: Lexicon) -> frozenset[str]:
    """`word` may be hyphenated, CamelCase or snake_case."""
    lower = word.lower()
    if word[0].isdigit() or (lower in lexicon.tables["numbers"]):
        return frozenset(["NUMBER"])
    if word.istitle() and lower in lexicon["modals"]:  # "Can" and "Will"
        return frozenset(["CAPITAL"])
    if not words_of(word) or any(lower in lexicon[name] for name in _CLOSED):
        return frozenset()
    last = words_of(word)[-1]
    found = {"OPEN", *_noun_classes(word, last, lexicon), *(_verb_classes(lower) if last == word else ())}
    if "ADJ" in parts_of_speech(last) or "-" in word or _looks_like_adjective(last, lexicon):
        found.add("ADJECTIVE")
    if singular(lower, lexicon).endswith(tuple(lexicon["ability_endings"])):
        found.add("ABILITY")
    if parts_of_speech(lower) == {"ADV"} or (lower.endswith(tuple(lexicon["adverb_endings"])) and "NOUN" not in found):
        found.add("ADVERB")
    if last != word and "-" not in word and not word.isupper():
        found.add("PROPER")
    return frozenset(found | {"CAPITAL"} if word[0].isupper() else found)


def classes_in_sentence(words: list[str], lexicon: Lexicon) -> list[frozenset[str]]:
    """The classes of each word, with those that its neighbours add."""
    padded, own = [*words, ""], [*(classes_of(word, lexicon) for word in words), frozenset[str]()]
    found = [own[0] | {"FIRST"}]
    for at, classes in enumerate(own[1:-1], 1):
        if "CAPITAL" in classes and not words[at].isupper():
            classes |= {"PROPER"}
        if "OPEN" in classes:
            classes |= _added_by_neighbours(padded[at - 1 : at + 2], own[at - 1 : at + 2], lexicon)
        found.append(classes)
    return found


def _added_by_neighbours(words: list[str], around: list[frozenset[str]], lexicon: Lexicon) -> set[str]:
    """The dictionary lacks the nouns in "the vet examines" and "inspects dams", and the verb in "we enqueue jobs"."""
    (previous, word, following), (before, classes, after) = words, around
    if classes.isdisjoint(("NOUN", "NOUNS", "ADVERB")):
        is_determined = "NUMBER" in before or any(previous.lower() in lexicon[name] for name in _DETERMINERS)
        is_determined &= "VERBS" in after or "OPEN" not in after
        is_last = "VERBS" in classes and following in ("", ".", ",") and "NOUN" not in before
        return {"NOUNS" if "VERBS" in classes else "NOUN"} if is_determined or is_last else set()
    is_unknown = "NOUN" in classes and word.islower() and not parts_of_speech(word)
    return {"VERB"} if is_unknown and "NOUNS" in before else set()


def is_value_noun(word: str, lexicon: Lexicon) -> bool:
    forms = {word.lower(), singular(word, lexicon).lower()}
    is_compound = any(form.endswith(tuple(lexicon["value_endings"])) for form in forms)
    is_compound &= forms.isdisjoint(lexicon["thing_nouns"])
    return is_compound or not (forms.isdisjoint(lexicon["value_nouns"]) and forms.isdisjoint(lexicon.tables["types"]))


def _noun_classes(word: str, last: str, lexicon: Lexicon) -> list[str]:
    kinds, is_value = parts_of_speech(last), is_value_noun(last, lexicon)
    is_name = last != word or (word[0].isupper() and kinds != {"ADV"})
    is_unlisted_plural = "NOUN" in parts_of_speech(singular(last, lexicon))
    if kinds and "NOUN" not in kinds and not (is_name or is_value or is_unlisted_plural):
        return []
    numbers = ["NOUNS"] if is_plural(last, lexicon) else ["NOUN"]
    if last.lower() in lexicon["either_number"]:
        numbers = ["NOUN", "NOUNS"]
    return [*numbers, "VALUE"] if is_value else numbers


def _verb_classes(word: str) -> list[str]:
    kinds = parts_of_speech(word)
    if kinds and "VERB" not in kinds:
        return []
    if infinitive(word) != word:
        return ["VERBS" if word.endswith("s") else "GERUND" if word.endswith("ing") else "PARTICIPLE"]
    if not kinds:
        return []
    return ["VERB", "PARTICIPLE"] if participle(word) == word else ["VERB"]  # "is run by"


def _looks_like_adjective(word: str, lexicon: Lexicon) -> bool:
    return not parts_of_speech(word) and word.endswith(tuple(lexicon["adjective_endings"]))
