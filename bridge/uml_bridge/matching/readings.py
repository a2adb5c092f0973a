"""Remembers what a grammar made of its latest text, which is read beside the encoder and modelled for each decision."""

from weakref import WeakKeyDictionary

from uml_bridge.english.segmentation import Text
from uml_bridge.matching.grammar import Grammar
from uml_bridge.matching.statements import Reading, read_statements

_latest: WeakKeyDictionary[Grammar, tuple[Text, dict[int, Reading]]] = WeakKeyDictionary()


def readings_of(text: Text, grammar: Grammar) -> dict[int, Reading]:
    """As `read_statements` gives them. They are shared, so a caller must not change them."""
    latest = _latest.get(grammar)
    if latest is None or latest[0] is not text:
        latest = _latest[grammar] = text, read_statements(text, grammar, grammar.lexicon)
    return latest[1]
