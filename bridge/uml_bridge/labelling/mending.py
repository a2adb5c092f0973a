"""Takes out of a text's labels what contradicts the others, so that the rest yields a model."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from uml_bridge.corpus.markup import Label, Link
from uml_bridge.corpus.reference import link_key, reference_of
from uml_bridge.labelling.answers import Fault
from uml_bridge.labelling.sheet import Sheet
from uml_bridge.uml.hierarchy import reachable


def mended(sheet: Sheet) -> tuple[Sheet, list[Fault]]:
    """Removes the labels that contradict others, and returns those faults too. Of two that clash, the earlier stays."""
    faults: list[Fault] = []
    while True:  # a link that goes can take an association class with it
        mender = _Mender(sheet)
        sheet = sheet.updated({at: list(mender.sentence(at)) for at in sorted(sheet.labels)})
        if not mender.faults:
            return sheet, faults
        faults += mender.faults


class _Mender:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._reference = sheet, reference_of(sheet.labelled)
        self._parents: dict[str, list[str]] = defaultdict(list)
        self._number = 0
        self.faults: list[Fault] = []

    def sentence(self, at: int) -> Iterator[Label]:
        self._number = at + 1
        for label in self._sheet.labels[at]:
            concepts = tuple(name for name in label.concepts if self._is_named(label, name))
            parents = tuple(name for name in label.parents if self._may_inherit(label, name))
            links = tuple(
                self._agreeing(link) for link in label.links if self._is_named(label, link.source, link.target)
            )
            if concepts or links or not label.classes:
                yield replace(label, concepts=concepts, parents=parents, links=links)

    def _is_named(self, label: Label, *names: str) -> bool:
        for name in names:
            if name not in self._reference.classes:
                words = self._sheet.text.string[label.start : label.end]
                self.faults.append((self._number, f"'{words}' refers to the class {name}, which no mention names."))
                return False
        return True

    def _may_inherit(self, label: Label, parent: str) -> bool:
        child = label.concepts[0]
        if child in reachable(parent, self._parents.__getitem__):
            self.faults.append((self._number, f"{child} < {parent} would make {child} inherit from itself."))
            return False
        self._parents[child].append(parent)
        return self._is_named(label, parent)

    def _agreeing(self, link: Link) -> Link:
        if not self._reference.has_other_bounds(link):
            return link
        self.faults.append((self._number, f"{link} is {self._reference.links[link_key(link)]} earlier, which holds."))
        return replace(link, source_bounds=None, target_bounds=None)
