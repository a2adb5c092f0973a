"""Learns what modellers call an element whose words are not its name: "identifiable" is id, "assigned" Assignment."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.modelling.learned_names import FORMAT_VERSION, wording_key
from uml_bridge.modelling.verbs import is_verb_form, verb_key

LEAST_TEXTS = {"attribute": 2, "verb": 3}  # that must agree on a name


def write_names(texts: Iterable[LabelledText], path: Path, lexicon: Lexicon) -> None:
    """Writes the name that most texts give to some words, unless as many texts keep the words."""
    votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for text in texts:
        for kind, words, name in dict.fromkeys(_namings(text, lexicon)):
            votes[kind, words][name] += 1
    tables: dict[str, dict[str, str]] = {kind: {} for kind in LEAST_TEXTS}
    for (kind, words), names in sorted(votes.items()):
        name, count = names.most_common(1)[0]
        if name and words and count >= LEAST_TEXTS[kind] and count > names[""] and 3 * count >= names.total():
            tables[kind][words] = name
    path.write_text(json.dumps({"version": FORMAT_VERSION, **tables}, indent=0) + "\n", encoding="utf-8")


def _namings(text: LabelledText, lexicon: Lexicon) -> Iterator[tuple[str, str, str]]:
    """For each attribute, and each class that a verb names: the words and the name, or "" if the words are the name."""
    wordings = defaultdict(list)
    for label in text.labels:
        words = text.text[label.start : label.end]
        if label.kind == "attribute":
            wordings[label.concepts, wording_key(label.name)].append(wording_key(words))
        by_verb = (
            label.concepts if label.kind == "class" and is_verb_form(words) else [link.via for link in label.links]
        )
        yield from (("verb", verb_key(words, lexicon), name_key(name, lexicon)) for name in by_verb if name)
    for (_, name), found in wordings.items():
        own = [words for words in found if name_key(words, lexicon) == name_key(name, lexicon)]
        yield ("attribute", own[0], "") if own else ("attribute", found[0], name)
