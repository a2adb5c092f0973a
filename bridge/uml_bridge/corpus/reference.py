"""The class model that a text's labels yield, in the labels' own terms."""

from dataclasses import dataclass, field, replace

from uml_bridge.corpus.markup import Label, LabelledText, Link
from uml_bridge.uml.bounds import Bounds

_MIRRORED = {"-": "-", "#-": "-#", "-#": "#-", "o-": "-o", "-o": "o-"}

LinkKey = tuple[frozenset[str], str | None]


@dataclass
class StatedModel:
    classes: dict[str, Label] = field(default_factory=dict)
    abstract: set[str] = field(default_factory=set)
    attributes: dict[tuple[str, str], str] = field(default_factory=dict)
    literals: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    operations: dict[tuple[str, str], Label] = field(default_factory=dict)
    parents: dict[tuple[str, str], Label] = field(default_factory=dict)
    links: dict[LinkKey, Link] = field(default_factory=dict)

    def complete(self, link: Link) -> Link:
        """`link` with the bounds and kind that the text's other labels give the same association."""
        whole = self.links[link_key(link)]
        return whole if whole.source == link.source else mirrored(whole)

    def has_other_bounds(self, link: Link) -> bool:
        """Whether `link` states other bounds than an earlier label gave the same association."""
        first = self.complete(link)
        ends = (link.source_bounds, first.source_bounds), (link.target_bounds, first.target_bounds)
        return any(own and Bounds.parse(own) != Bounds.parse(earlier or "") for own, earlier in ends)


def link_key(link: Link) -> LinkKey:
    """A key that is equal for two labels of one association: they join the same classes in the same role."""
    return frozenset((link.source, link.target)), link.role


def mirrored(link: Link) -> Link:
    return replace(
        link,
        source=link.target,
        source_bounds=link.target_bounds,
        arrow=_MIRRORED[link.arrow],
        target=link.source,
        target_bounds=link.source_bounds,
    )


def reference_of(text: LabelledText) -> StatedModel:
    reference = StatedModel()
    for label in text.labels:
        for concept in label.concepts:
            _add_member(reference, concept, label, text.text[label.start : label.end])
        for link in label.links:
            _add_link(reference, link, label)
    return reference


def _add_member(reference: StatedModel, concept: str, label: Label, words: str) -> None:
    member = concept, label.name
    if label.kind in ("class", "role"):
        reference.classes.setdefault(concept, label)
        reference.parents.update({(concept, parent): label for parent in label.parents})
        if label.abstract:
            reference.abstract.add(concept)
    elif label.kind == "operation":
        reference.operations.setdefault(member, label)
    else:
        reference.attributes[member] = label.type or reference.attributes.get(member, "String")
    if label.kind == "literal" and words.lower() not in reference.literals.setdefault(member, []):
        reference.literals[member].append(words.lower())


def _add_link(reference: StatedModel, link: Link, label: Label) -> None:
    if link.via:
        reference.classes.setdefault(link.via, label)
    known = reference.links.setdefault(link_key(link), link)
    link = link if link.source == known.source else mirrored(link)
    reference.links[link_key(link)] = replace(
        known,
        source_bounds=known.source_bounds or link.source_bounds,
        target_bounds=known.target_bounds or link.target_bounds,
        arrow=link.arrow if known.arrow == "-" else known.arrow,
        via=known.via or link.via,
    )
