"""The grammar of stories and requirements: what its statements can emit, and how it is loaded."""

from collections.abc import Iterable
from pathlib import Path

from uml_bridge.matching.patterns import STATEMENTS, Dialect
from uml_bridge.matching.rulebook import Rulebook, load_grammar, load_rulebook
from uml_bridge.usecases.naming import GIST_SLOTS

USE_CASES = Dialect(
    STATEMENTS.section,
    (),
    (),
    {
        "use_case": (("verb",), ("actor", "performer", "state", "object", "noun_for")),
        "phrase": (("verb", "words"), ("room", *GIST_SLOTS)),
        "actor": (("name",), ()),
        "synonym": (("name", "other"), ()),
        "generalization": (("child", "parent"), ()),
        "include": (("from", "to"), ()),
        "extend": (("from", "to"), ("condition",)),
        "system": (("name",), ()),
        "skip": (("reason",), ()),
    },
    (),
)


def load_use_case_rules(paths: Iterable[Path] = ()) -> Rulebook:
    """Of the user's other rule files, the words and tables count too."""
    paths = list(paths)
    return load_grammar("usecases", USE_CASES, paths, load_rulebook(paths).lexicon)
