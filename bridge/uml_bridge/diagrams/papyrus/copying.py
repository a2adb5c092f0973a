"""Brings existing diagrams up to date with views from the diagrams that the text would get by itself.

A diagram that nobody has touched takes the new layout. On any other, shapes stay and new ones go into free space.
"""

from collections import Counter
from collections.abc import Iterator, Mapping

from uml_bridge.diagrams.papyrus.copied_edges import EdgeCopier
from uml_bridge.diagrams.papyrus.copied_shapes import ShapeCopier
from uml_bridge.diagrams.papyrus.existing import Notation, is_stereotype_holder
from uml_bridge.diagrams.papyrus.notation import notation_document
from uml_bridge.diagrams.papyrus.patterns import DiagramPair, ModelChanges, Patterns
from uml_bridge.diagrams.papyrus.placing import DiagramManner
from uml_bridge.diagrams.papyrus.view_edits import Amendment
from uml_bridge.diagrams.papyrus.views import id_of
from uml_bridge.xmi.parsing import Xml


def copy_views(notation: Notation, fresh: Notation, changes: ModelChanges, manner: DiagramManner) -> Notation:
    """Copies new views in passes. Each reads the last one's result, as a view is written before it is edited."""
    patterns = Patterns(fresh, changes)
    notation, pairs = _paired(notation, patterns, changes)
    moved: set[str] = set()
    for round_ in _rounds(pairs):
        amendment = Amendment(notation)
        for pair in round_:
            moved |= ShapeCopier(amendment, pair, patterns, changes, manner).copy()
        amendment = Amendment(amendment.result())
        for pair in round_:
            EdgeCopier(amendment, pair, patterns, changes, manner).copy(moved)
        notation = amendment.result()
    return _without_gone(notation, changes, manner)


def _rounds(pairs: list[DiagramPair]) -> Iterator[list[DiagramPair]]:
    """The pairs in groups that have each existing diagram once."""
    while pairs:
        firsts = list({pair.diagram_id: pair for pair in reversed(pairs)}.values())[::-1]
        yield firsts
        pairs = [pair for pair in pairs if pair not in firsts]


def _paired(notation: Notation, patterns: Patterns, changes: ModelChanges) -> tuple[Notation, list[DiagramPair]]:
    """Finds each fresh diagram's existing one, and adds an empty one where new elements have none."""
    amendment = Amendment(notation)
    sizes = {one: sum(bool(notation.shown(view)) for view in one.iter("children")) for one in notation.diagrams()}
    found = {fresh: _counterpart(fresh, notation, patterns, sizes) for fresh in patterns.diagrams}
    uses, pairs, shells = Counter(found.values()), [], {}
    for fresh, diagram in found.items():
        shown = patterns.views(fresh).keys()
        if diagram is not None:
            is_redrawn = uses[diagram] == 1 and _may_be_redrawn(diagram, set(shown), notation, changes)
            pairs.append(DiagramPair(notation.id(diagram), fresh, is_redrawn))
        elif shown & changes.new and not (shown - changes.new) & changes.hidden:
            shells[fresh] = patterns.shell(fresh, amendment.diagram_name(fresh.get("name", "")))
    if shells:
        amendment.add_diagrams(list(shells.values()))
    pairs += [DiagramPair(id_of(shell), fresh, is_redrawn=True) for fresh, shell in shells.items()]
    others = {_diagram_of(view) for key in changes.reconnected for view in notation.edges(key)} - uses.keys()
    pairs += [DiagramPair(key, None, is_redrawn=False) for key in sorted(map(notation.id, others))]
    return amendment.result(), pairs


def _counterpart(fresh: Xml, notation: Notation, patterns: Patterns, sizes: Mapping[Xml, int]) -> Xml | None:
    """The diagram of the same kind that shows the most of what `fresh` does, if that is half of either."""
    shapes = [key for key, view in patterns.views(fresh).items() if view.tag == "children"]
    common = Counter(_diagram_of(view) for key in shapes for view in notation.views(key))

    def is_namesake(diagram: Xml) -> bool:
        return diagram.get("name") == fresh.get("name")

    def fits(diagram: Xml) -> bool:
        size = min(len(shapes), sizes[diagram])
        is_whole = notation.shown(diagram) in shapes or len(patterns.diagrams) == 1
        return is_namesake(diagram) or is_whole or (2 * common[diagram] >= size and common[diagram] > 1)

    fitting = (diagram for diagram in common if diagram.get("type") == fresh.get("type") and fits(diagram))
    return max(fitting, key=lambda diagram: (is_namesake(diagram), common[diagram]), default=None)


def _diagram_of(view: Xml) -> Xml:
    return next(above for above in view.iterancestors() if above.tag not in ("children", "edges"))


def _contents(diagram: Xml, notation: Notation) -> Iterator[tuple[Xml, str]]:
    """The shapes, rows, edges and notes of a diagram, each with the element that it shows."""
    for view in diagram.iter("children", "edges"):
        is_own = notation.shown(view) or view.tag == "edges" or view.find("layoutConstraint[@x]") is not None
        is_label = "Label" in view.get("type", "") and not notation.shown(view)
        if is_own and not is_label and not is_stereotype_holder(view):
            yield view, notation.shown(view)


def _may_be_redrawn(diagram: Xml, fresh: set[str], notation: Notation, changes: ModelChanges) -> bool:
    """Whether a diagram has changed, and all on it is where we drew it."""
    shown = {key for _, key in _contents(diagram, notation)}
    is_ours = all(key in fresh or key in changes.gone for key in shown) and not fresh & changes.hidden
    is_untouched = all(key in changes.untouched or not notation.fingerprint(key) for key in shown - changes.gone)
    has_changed = fresh & changes.new or shown & changes.gone or shown & changes.altered
    return is_ours and is_untouched and bool(has_changed)


def _without_gone(notation: Notation, changes: ModelChanges, manner: DiagramManner) -> Notation:
    """Erases the views of what has gone, and the diagrams on which that leaves nothing worth showing."""
    amendment = Amendment(notation)
    for key in sorted(changes.gone):
        amendment.erase(key)
    touched = set(map(_diagram_of, amendment.erased))

    def is_linked(view: Xml) -> bool:
        return any(edge not in amendment.erased for edge in notation.edges_at(view))

    def is_spare(view: Xml, key: str) -> bool:
        """Whether it is an empty holder, or a loose shape of ours whose element has its links on another diagram."""
        is_elsewhere = key in changes.untouched and view.tag == "children" and any(map(is_linked, notation.views(key)))
        return not is_linked(view) and (is_elsewhere or view.get("type") in manner.paddings)

    for diagram in (diagram for diagram in notation.diagrams() if diagram in touched):
        is_empty = all(
            is_spare(view, key) for view, key in _contents(diagram, notation) if view not in amendment.erased
        )
        if is_empty and diagram is notation.root:
            return Notation(notation.path, notation_document([]), notation.uml_name)
        if is_empty:
            amendment.splicer.remove(diagram)
    return amendment.result()
