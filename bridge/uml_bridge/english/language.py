"""Tells English from other languages by the share of words that an English dictionary knows."""

from uml_bridge.english.inflection import parts_of_speech
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text

LEAST_SHARE = 0.55
_SAMPLE = 300
_CLOSED_CLASSES = ("articles", "modals", "fillers", "pronouns", "prepositions", "function_words", "negations")


def is_english(text: Text, lexicon: Lexicon) -> bool:
    words = [word.text.lower() for word in text.words if word.text.isalpha() and len(word.text) > 1]
    sample = words[:: len(words) // _SAMPLE + 1]
    known = sum(
        any(word in lexicon[name] for name in _CLOSED_CLASSES) or bool(parts_of_speech(word)) for word in sample
    )
    return known >= LEAST_SHARE * len(sample)
