"""Finds the element that a decision names, while other decisions rename, merge and remove elements."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from uml_bridge import uml
from uml_bridge.decisions.references import (
    Names,
    decidable,
    is_end,
    key_of,
    loose_spellings,
    plain_spelling,
    present_name,
    spellings,
)

History = dict[str, tuple[str, ...]]  # by id, all that an element has been called, its first name first

_FIRST, _LATER, _LOOSE = range(3)


class NotApplied(Exception):
    """Why a decision has no effect, as the end of a sentence about it."""

    def __init__(self, reason: str, rewording: str = "") -> None:
        super().__init__(reason)
        self.rewording = rewording


class Overtaken(NotApplied):
    """Another decision or the text has left nothing for a decision to do. This needs no warning."""

    def __init__(self, reason: str = "another decision has removed what it is about") -> None:
        super().__init__(reason)


class Finder:
    """For the section `then`: a reference means what has that name now, or else what had it before."""

    def __init__(self, model: uml.Element, history: History) -> None:
        self.model, self.history = model, history
        self.successors: dict[uml.Element, uml.Element] = {}  # of merged and replaced elements

    def learn(self) -> None:
        """Notes the names that the model has after a change, and forgets those of removed elements."""
        self.history = {element.id: tuple(self._all_names(element)) for element in decidable(self.model)}

    def succeed(self, dropped: uml.Element, kept: uml.Element) -> None:
        """Makes `kept` answer to the names of `dropped`."""
        self.successors[dropped] = kept
        if not is_end(kept):
            self.history[kept.id] = tuple(dict.fromkeys([*self._all_names(kept), *self._all_names(dropped)]))

    def find(self, reference: str) -> uml.Element:
        found = self._only(reference)
        return self._held(self.successor(found) if is_end(found) else found)

    def find_merged(self, reference: str) -> uml.Element:
        """The element, or the one that it has been merged into."""
        return self._held(self.successor(self._only(reference)))

    def successor(self, element: uml.Element) -> uml.Element:
        while element in self.successors:
            element = self.successors[element]
        return element

    def candidates(self, reference: str) -> list[uml.Element]:
        key = key_of(reference)
        near = list(self._near(key))
        for names in (present_name, self._all_names):
            for spell in (spellings, loose_spellings):
                if found := [element for element in near if key in map(key_of, spell(element, names))]:
                    return found
        return []

    def classifiers(self) -> list[uml.Element]:
        """The classes, interfaces and enumerations."""
        kinds = uml.ClassOrInterface | uml.Enumeration
        return [found for found in self.model.packagedElement if isinstance(found, kinds)]

    def classifier_names(self) -> list[str]:
        """Their present and former names."""
        return list(dict.fromkeys(name for one in self.classifiers() for name in reversed(self._all_names(one))))

    def by_first_name(self) -> dict[str, uml.Element]:
        """The classifiers by the keys of their names, of which the first one, from the text, counts most."""
        named = [(at, key_of(name), one) for one in self.classifiers() for at, name in enumerate(self._all_names(one))]
        return {key: one for _, key, one in sorted(named, key=lambda found: -found[0])}

    def holds(self, element: uml.Element) -> bool:
        return element.eRoot() is self.model

    def suggestion(self, reference: str) -> str:
        if self.candidates(reference):
            return ""
        close = get_close_matches(reference, present_references(self.model).values(), n=1, cutoff=0.8)
        return f" Did you mean '{close[0]}'?" if close else ""

    def _only(self, reference: str) -> uml.Element:
        found = self.candidates(reference)
        if not found:
            raise NotApplied(f"nothing is named '{reference}'")
        if len(found) > 1 and self.holds(found[0]):
            references = present_references(self.model)
            choices = " or ".join(f"'{references[element.id]}'" for element in found)
            raise NotApplied(f"'{reference}' could mean {choices}")
        return found[0]

    def _held(self, element: uml.Element) -> uml.Element:
        if not self.holds(element):
            raise Overtaken
        return element

    def _near(self, key: str) -> Iterator[uml.Element]:
        """The elements of the classifiers that a reference mentions. Spelling out all others would take too long."""
        mentioned = {one for one in self.classifiers() if any(key_of(name) in key for name in self._all_names(one))}
        for element in self.model.packagedElement:
            if element in mentioned or any(end.type in mentioned for end in getattr(element, "memberEnd", ())):
                yield from decidable(element)

    def _all_names(self, element: uml.Element) -> list[str]:
        return list(dict.fromkeys([*self.history.get(element.id, ()), getattr(element, "name", None) or ""]))


class TextFinder(Finder):
    """For the other sections, which have no order: the name that the text gave wins over one that a decision gave.

    Every reference that was once valid stays so, even if its element is gone.
    """

    def __init__(self, model: uml.Element) -> None:
        super().__init__(model, {})
        self.references: dict[uml.Element, str] = {}
        self._ranks: dict[str, dict[uml.Element, int]] = defaultdict(dict)
        self.learn()

    def learn(self) -> None:
        super().learn()
        new = []
        for element in decidable(self.model):
            full = spellings(element, self._all_names)
            if element not in self.references:
                new.append(element)
                self._register(full[:1], element, _FIRST)
            self._register(full, element, _LATER)
            self._register(loose_spellings(element, self._all_names), element, _LOOSE)
        for element in new:
            choices = _choices(element, self._all_names)
            self.references[element] = next((one for one in choices if self.candidates(one) == [element]), choices[1])

    def candidates(self, reference: str) -> list[uml.Element]:
        ranks = {found: (rank, not self.holds(found)) for found, rank in self._ranks.get(key_of(reference), {}).items()}
        best = min(ranks.values(), default=None)
        return [element for element, rank in ranks.items() if rank == best]

    def _register(self, references: list[str], element: uml.Element, rank: int) -> None:
        for reference in references:
            ranks = self._ranks[key_of(reference)]
            ranks[element] = min(rank, ranks.get(element, rank))


def present_references(model: uml.Element) -> dict[str, str]:
    """By id, the plainest words that name each element, and no other, in the model as it is."""
    return {element.id: reference for element, reference in TextFinder(model).references.items()}


def _choices(element: uml.Element, names: Names) -> list[str]:
    return [plain_spelling(element), spellings(element, names)[0], *loose_spellings(element, names)[:1]]
