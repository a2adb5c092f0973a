"""A multiplicity as a question in plain English."""

from uml_bridge import uml
from uml_bridge.decisions.references import bare_verb, is_attribute, is_link, opposite
from uml_bridge.english.inflection import infinitive, is_plural, parts_of_speech, plural
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import words_of
from uml_bridge.uml.queries import role


def question_of(counted: uml.Element, lexicon: Lexicon) -> str:
    """For an association end or an attribute: "How many copies can one member borrow?"."""
    if is_attribute(counted):
        owner = " ".join(_words(counted.eContainer().name))
        return f"How many {_plural(_words(counted.name), lexicon)} can one {owner} have?"
    many = _plural(_words(role(counted) or counted.type.name), lexicon)
    one = " ".join(_without_other(opposite(counted), lexicon))
    verb = _verb(counted.association, lexicon)
    if not verb:
        through = "" if is_link(counted.association) else f" through {counted.association.name}"
        return f"How many {many} can one {one} be linked to{through}?"
    if counted is counted.association.memberEnd[0]:
        return f"How many {many} can one {one} {verb}?"
    return f"How many {many} can {verb} the same {one}?"


def _words(name: str) -> list[str]:
    return [word if word.isupper() and len(word) > 1 else word.lower() for word in words_of(name)] or [name]


def _without_other(end: uml.Element, lexicon: Lexicon) -> list[str]:
    first, *rest = _words(role(end) or end.type.name)
    return rest if rest and first == lexicon.tables["defaults"]["second end"] else [first, *rest]


def _plural(words: list[str], lexicon: Lexicon) -> str:
    head = next((at - 1 for at, word in enumerate(words) if at and word in lexicon["after_head"]), len(words) - 1)
    word = words[head]
    irregular = {one: many for many, one in lexicon.tables["singulars"].items()}
    if not is_plural(word, lexicon):
        word = irregular.get(word) or (f"{word}s" if word.isupper() else plural(word))
    return " ".join([*words[:head], word, *words[head + 1 :]])


def _verb(association: uml.Element, lexicon: Lexicon) -> str:
    """In the infinitive; empty where the association's name would not fit a sentence."""
    if not (is_link(association) and association.name):
        return ""
    first, *rest = _words(bare_verb(association))
    if first in lexicon["be"]:
        return " ".join([infinitive(first), *rest]) if rest and rest[-1] in lexicon["prepositions"] else ""
    is_verb = first not in lexicon["prepositions"] and "VERB" in parts_of_speech(first)
    return " ".join([infinitive(first), *rest]) if is_verb else ""
