"""Use cases as a kind of model that a merge can take."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Point
from uml_bridge.diagrams.papyrus.placing import DiagramManner, Padding
from uml_bridge.merging.changes import Change
from uml_bridge.merging.identity.elements import pair
from uml_bridge.merging.identity.likeness import likest_pairs, share
from uml_bridge.merging.items import Inventory, Item
from uml_bridge.merging.kinds import ModelKind
from uml_bridge.merging.plan import DraftPlan
from uml_bridge.merging.removals import reasons_to_keep
from uml_bridge.merging.restate import statement_of
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sentences.unquoted import stems
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.stated import Stated
from uml_bridge.usecases.output.layout import use_case_diagrams
from uml_bridge.usecases.output.views import use_case_notation
from uml_bridge.usecases.output.xmi import use_case_file
from uml_bridge.xmi.traces import Citation

_PADDINGS = {"Classifier_SubjectShape": Padding(inset=Point(6, 25), margin=Point(28, 45))}
_MANNER = DiagramManner(_PADDINGS, has_square_lines=False)
_ALIKE = 0.5  # the share of its words, or of its use cases, that an element keeps when it is only renamed

_Traits = set[tuple[str, str]]


class UseCaseKind(ModelKind):
    name = "usecases"

    def file(self, model: uml.Element) -> bytes:
        return use_case_file(model)

    def diagrams(self, model: uml.Element, uml_name: str) -> tuple[bytes, DiagramManner]:
        return use_case_notation(model, use_case_diagrams(model) if model.packagedElement else [], uml_name), _MANNER

    def statement(self, revision: Revision, sides: Sides) -> Stated:
        return statement_of(revision, sides, pair(sides, _renamed))

    def amend(self, draft: DraftPlan) -> None:
        """A use case that stays though no text states it any more keeps its lines to the actors that stay."""
        found, items = draft.comparison, draft.comparison.sides.model.items
        kept = reasons_to_keep(draft.leaving, found.sides, found.protection, found.wording)
        for key in (key for key in draft.leaving if key not in kept):
            types = [items[end]["type"] for end in items[key].ends if end in items]
            use_cases = [items[one] for one in types if one in kept and items[one].kind == "UseCase"]
            is_orphan = any(found.sides.is_ours_alone(one.id) for one in use_cases)
            if is_orphan and all(one in kept or one not in draft.leaving for one in types):
                draft.leaving[key] = f"{use_cases[0].name} stays"

    def listed(self, changes: list[Change], model: Inventory) -> list[Change]:
        """Leaves out the association ends that only follow the text's new name for their actor or use case."""
        return [change for change in changes if (change.action, change.kind) != ("rename", "end")]


def _renamed(sides: Sides, found: Mapping[str, str]) -> Iterator[tuple[Item, str]]:
    """Yields what the text now calls otherwise, with its id. The caller adds each to `found`."""
    for kind, may_pair in (("Component", _is_same_system), ("Actor", _is_same_actor), ("UseCase", _is_same_use_case)):
        settled = set(found.values())
        old = [item for item in sides.source.stated() if item.kind == kind and item.id not in settled]
        new = [item for item in sides.text.items.values() if item.kind == kind and item.id not in found]
        recorded = sides.source.stated_by_id()
        old_partners, new_partners = (
            _partners(recorded, {key: key for key in settled}),
            _partners(sides.text.items, found),
        )
        old_sole = _sole_requirements(sides.old_traces(key) for key, item in recorded.items() if item.kind == kind)
        new_sole = _sole_requirements(
            sides.new_traces[key] for key, item in sides.text.items.items() if item.kind == kind
        )
        before = {
            item.id: _traits(item, old_partners, sides.old_traces(item.id), old_sole)
            for item in old
            if not sides.is_unread(item.id)
        }
        after = {item.id: _traits(item, new_partners, sides.new_traces[item.id], new_sole) for item in new}
        for key, target in list(likest_pairs(after, before, lambda one, other: may_pair(after[one], before[other]))):  # noqa: B023
            yield sides.text.items[key], target


def _partners(items: Mapping[str, Item], settled: Mapping[str, str]) -> dict[str, set[str]]:
    """Each actor's use cases and each use case's actors, as far as these are paired already."""
    partners = defaultdict(set)
    for item in items.values():
        if len(types := [items[end]["type"] for end in item.ends if end in items]) == 2:
            for one, other in (types, types[::-1]):
                if other in settled:
                    partners[one].add(settled[other])
    return partners


def _sole_requirements(traces_of_each: Iterable[list[Citation]]) -> set[str]:
    """The ids, such as US-4, that give one element. A bare number is only a place in a list."""
    counts = Counter(label for traces in traces_of_each for label in {trace.place.requirement for trace in traces})
    return {label for label, count in counts.items() if count == 1 and any(map(str.isalpha, label))}


def _traits(item: Item, partners: Mapping[str, set[str]], traces: list[Citation], sole: set[str]) -> _Traits:
    return {
        *([("kind", item.kind)] if item.kind == "Component" else []),
        *(("word", word) for word in stems(item.name)),
        *(("partner", key) for key in partners.get(item.id, ())),
        *(("sentence", digest) for digest in digests(traces)),
        *(("requirement", trace.place.requirement) for trace in traces if trace.place.requirement),
        *(("id", trace.place.requirement) for trace in traces if trace.place.requirement in sole),
    }


def _share(name: str, new: _Traits, old: _Traits) -> float:
    return share(*({trait for trait in traits if trait[0] == name} for traits in (new, old)))


def _is_same_system(new: _Traits, old: _Traits) -> bool:
    return True  # a text has one


def _is_same_actor(new: _Traits, old: _Traits) -> bool:
    return _share("partner", new, old) > _ALIKE or _share("sentence", new, old) > _ALIKE


def _is_same_use_case(new: _Traits, old: _Traits) -> bool:
    """Stories are all worded alike, so one in place of another is a new use case unless it keeps an id or a name."""
    words = _share("word", new, old)
    is_same_place = _share("sentence", new, old) > 0 or (_share("requirement", new, old) > 0 and words > 0)
    return is_same_place or ((words > _ALIKE or _share("id", new, old) > 0) and _share("partner", new, old) > 0)
