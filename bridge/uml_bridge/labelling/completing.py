"""Adds to given labels: the tagger's for the sentences that have changed, and the classes that a user accepts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from uml_bridge.corpus.markup import Label, LabelledText, Link
from uml_bridge.corpus.reference import link_key, reference_of
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import class_name, name_key
from uml_bridge.labelling.fitting import Fit
from uml_bridge.labelling.sheet import Sheet
from uml_bridge.tagging.scheme import CLASS_KINDS


def with_guesses(fit: Fit, guesses: LabelledText, lexicon: Lexicon) -> tuple[Sheet, set[int]]:
    """Fills the unlabelled sentences from the tagger's `guesses`. Also returns where the labels that it took start."""
    given = fit.sheet.updated(fit.kept)
    translator = _Translator(given, fit.sheet, guesses, lexicon)
    guessed, labels = given.by_sentence(guesses.labels), {}
    taken: set[int] = set()
    for at in fit.sheet.unlabelled:
        kept = fit.kept.get(at, [])
        free = (label for label in guessed.get(at, ()) if not any(_overlap(label, other) for other in kept))
        added = list(filter(None, map(translator.translated, free)))
        taken.update(label.start for label in added)
        labels[at] = sorted([*kept, *added], key=lambda label: label.start)
    return given.updated(labels), taken


def with_classes(sheet: Sheet, nouns: Iterable[str], lexicon: Lexicon) -> Sheet:
    """Labels the free mentions of each of `nouns` as a class."""
    for noun in nouns:
        key, name = name_key(noun, lexicon), class_name(noun, lexicon)
        if name and name not in reference_of(sheet.labelled).classes:
            sheet = sheet.updated({at: _with_class(sheet, at, key, name, lexicon) for at in sheet.labels})
    return sheet


def _with_class(sheet: Sheet, at: int, key: str, name: str, lexicon: Lexicon) -> list[Label]:
    labels, words, size = list(sheet.labels[at]), sheet.text.sentences[at].words, len(key.split())
    for first, last in zip(words, words[size - 1 :], strict=False):
        label = Label(sheet.text.words[first].start, sheet.text.words[last].end, "class", at + 1, (name,))
        is_free = not any(_overlap(label, other) for other in labels)
        if is_free and name_key(sheet.text.span(first, last), lexicon) == key:
            labels.append(label)
    return sorted(labels, key=lambda label: label.start)


def _overlap(one: Label, other: Label) -> bool:
    return one.start < other.end and other.start < one.end


class _Translator:
    """Renames the tagger's labels to the names in the given labels. It learns those where both mark the same words."""

    def __init__(self, given: Sheet, unchanged: Sheet, guesses: LabelledText, lexicon: Lexicon) -> None:
        self._given, self._guessed = reference_of(given.labelled), reference_of(guesses)
        self._pairs = {frozenset((link.source, link.target)) for link in self._given.links.values()}
        self._votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # "" is a vote for no label
        for at, labels in given.by_sentence(guesses.labels).items():
            for guess in (
                label for label in labels if guesses.text[label.start : label.end].lower() not in lexicon["pronouns"]
            ):
                same = [label for label in given.labels.get(at, ()) if _overlap(guess, label)]
                if guess.concepts and (same or at in unchanged.labels):
                    self._votes[guess.concepts[0], guess.name].update(_names(guess, same) or [""])

    def translated(self, guess: Label) -> Label | None:
        concepts = tuple(dict.fromkeys(filter(None, map(self._class, guess.concepts))))
        parents = tuple(name for name in map(self._class, guess.parents) if name and name not in concepts)
        links = tuple(found for link in guess.links for found in self._link(link))
        name = self._elected(guess.concepts[0], guess.name) if guess.name else ""
        if (guess.classes and not (concepts or links)) or (guess.name and not name):
            return None
        is_known = any((owner, name) in self._given.attributes for owner in concepts)
        kind = None if is_known else guess.type
        return replace(guess, concepts=concepts, parents=parents, links=links, name=name, type=kind, abstract=False)

    def _class(self, name: str) -> str:
        """The given labels' name for a class of the tagger. It is "" if they leave its mentions unlabelled."""
        return name if name in self._given.classes else self._elected(name, "")

    def _elected(self, concept: str, member: str) -> str:
        votes = self._votes.get((concept, member))
        return votes.most_common(1)[0][0] if votes else member or concept

    def _link(self, guess: Link) -> Iterator[Link]:
        """Yields a guessed link as the given labels state it, or nothing if they join its classes in another role."""
        whole = self._guessed.complete(guess)
        link = replace(whole, source=self._class(whole.source), target=self._class(whole.target))
        link = replace(link, via=self._class(link.via) or None if link.via else None)
        if link_key(link) in self._given.links:
            known = self._given.complete(link)
            bounds = known.source_bounds or link.source_bounds, known.target_bounds or link.target_bounds
            yield replace(known, source_bounds=bounds[0], target_bounds=bounds[1])
        elif link.source and link.target and link_key(link)[0] not in self._pairs:
            yield link


def _names(guess: Label, given: list[Label]) -> list[str]:
    if guess.kind in CLASS_KINDS:
        return [label.concepts[0] for label in given if label.kind in CLASS_KINDS]
    return [label.name for label in given if label.kind == guess.kind]
