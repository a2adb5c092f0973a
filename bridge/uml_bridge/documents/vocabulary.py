"""Tests pieces of text against the word lists of `rules/documents.yaml`."""

import re
import unicodedata
from functools import cache, lru_cache

from uml_bridge.english.inflection import parts_of_speech
from uml_bridge.english.lexicon import Lexicon, WordFile, shipped_lexicon
from uml_bridge.errors import RuleError
from uml_bridge.files.shipped import shipped
from uml_bridge.files.yaml import YamlFile

STOP = re.compile(r"""[.!?]["')\]]*$""")
LONGEST_TITLE = 12  # words

_WORD = re.compile(r"[^\W_]+|#")
_VERBS = ("modals", "be", "have")
_SMALL_WORDS = ("articles", "prepositions", "function_words", "list_joints")


def key_of(text: str) -> str:
    return " ".join(_WORD.findall(unicodedata.normalize("NFKC", text).lower()))


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._keys = cache(lambda name: {key_of(entry) for entry in lexicon[name]})
        self.pattern = cache(self._pattern)

    def lists(self, text: str, *names: str) -> bool:
        """Whether `text` as a whole is an entry of one of the lists."""
        key = key_of(text)
        return any(key in self._keys(name) for name in names)

    def finds(self, text: str, *names: str) -> bool:
        """Whether an entry of one of the lists occurs in `text`."""
        return bool(self.pattern("{}", names).search(text))

    def one_of(self, *names: str) -> str:
        """A regular expression for any entry of the lists."""
        return self.pattern("{}", names).pattern

    def has_verb(self, text: str) -> bool:
        return self.finds(text, *_VERBS)

    def is_small(self, word: str) -> bool:
        return any(word.lower() in self.lexicon[name] for name in _SMALL_WORDS)

    def is_prose(self, text: str) -> bool:
        words = text.split()
        ordinary = sum(word.islower() for word in words)
        return (len(words) > 2 and bool(STOP.search(text) or self.has_verb(text))) or ordinary > 5

    def is_statement(self, text: str) -> bool:
        """Whether it is a sentence, even a short one without a full stop."""
        return self.is_prose(text) or self.may_state(text)

    def is_title(self, text: str) -> bool:
        """Whether `text` looks like a title: short, capitalised, and without a full stop or an auxiliary verb."""
        shaped = len(text.split()) <= LONGEST_TITLE and text[:1].isupper() and text[-1] not in ".,;:!"
        return shaped and not self.has_verb(text)

    def may_state(self, title: str) -> bool:
        """Whether a text that looks like a title may be a sentence, as "Members borrow tools" is."""
        inner = [word for word in title.split()[1:-1] if word.islower() and not word.endswith(("ing", "ed"))]
        return any(not self.is_small(word) and "VERB" in parts_of_speech(word) for word in inner)

    def _pattern(self, template: str, *groups: str | tuple[str, ...]) -> re.Pattern[str]:
        """Compiles `template`, in which each {} matches any entry of a list, or of several lists, in any case."""
        for group in groups:
            names = (group,) if isinstance(group, str) else group
            entries = sorted({entry for name in names for entry in self.lexicon[name]}, key=lambda e: (-len(e), e))
            choices = "|".join(r"\s+".join(map(re.escape, entry.split())) for entry in entries)
            template = template.replace("{}", rf"(?<!\w)(?i:{choices})(?![^\W\d])", 1)
        return re.compile(template)


@lru_cache(maxsize=8)
def vocabulary_of(lexicon: Lexicon | None) -> Vocabulary:
    """The vocabulary for a lexicon. The document word lists are loaded unless the lexicon has them already."""
    lexicon = lexicon or shipped_lexicon()
    if "excluded_sections" not in lexicon.words:
        content = YamlFile(shipped("rules") / "documents.yaml", RuleError).load(WordFile)
        lexicon = lexicon.extended(content.words, content.tables)
    return Vocabulary(lexicon)
