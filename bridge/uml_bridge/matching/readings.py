"""Remembers what a grammar made of a text, which is read beside the encoder and modelled again for a decision."""

from weakref import WeakKeyDictionary, finalize

from uml_bridge.english.segmentation import Text
from uml_bridge.matching.grammar import Grammar
from uml_bridge.matching.statements import Reading, read_statements

_known: WeakKeyDictionary[Grammar, dict[int, dict[int, Reading]]] = WeakKeyDictionary()  # by the id of a living text


def readings_of(text: Text, grammar: Grammar) -> dict[int, Reading]:
    """As `read_statements` gives them. They are shared, so a caller must not change them."""
    known = _known.setdefault(grammar, {})
    if id(text) not in known:
        known[id(text)] = read_statements(text, grammar, grammar.lexicon)
        finalize(text, known.pop, id(text), None)
    return known[id(text)]
