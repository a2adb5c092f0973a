"""What a plugin's wizard needs to show a conversion: what each change needs, and which files it touches."""

from pathlib import Path

from uml_bridge import uml
from uml_bridge.commands.convert import Conversion, Imported
from uml_bridge.commands.outputs import Outputs, sidecars
from uml_bridge.decisions.applying import references_of
from uml_bridge.diagrams.papyrus.existing import Notation
from uml_bridge.files.text import read_bytes
from uml_bridge.uml.queries import elements
from uml_bridge.xmi.parsing import Xml


def prerequisites(result: Imported) -> list[list[str]]:
    """For each change, the ids of the additions that it cannot do without."""
    if not isinstance(result, Conversion):
        added = {change.element: change.id for change in result.changes if change.action == "add" and change.id}
        return [sorted({added[key] for key in change.needs if key in added}) for change in result.changes]
    # A merge can give an element another id than the extraction did, but not another reference.
    references = references_of(result.extraction)
    additions = {change.reject: change.id for change in result.changes if change.reject}
    needed = {
        references[element.id]: [references.get(other.id, "") for other in _supports(element)]
        for element in elements(result.model)
        if element.id in references
    }
    return [
        sorted({additions[other] for other in needed.get(change.reject, ()) if other in additions} - {change.id})
        for change in result.changes
    ]


def _supports(element: uml.Element) -> list[uml.Element]:
    parents = (getattr(element, feature, None) for feature in ("general", "contract"))
    # An association class whose end is rejected lives on as a class.
    ends = () if isinstance(element, uml.Class) else getattr(element, "memberEnd", ())
    return [other for other in (element.eContainer(), *parents, *(end.type for end in ends)) if other is not None]


def files_at_stake(result: Imported, outputs: Outputs, decisions: Path | None) -> list[Path]:
    """The files that applying a dry run may write, whichever changes are declined."""
    named = outputs.files()
    files = [path for name, path in named.items() if not (name == "di" and result.is_merge and path.exists())]
    if not isinstance(result, Conversion):
        return files
    if decisions is not None:
        return [*files, decisions]
    return list(dict.fromkeys([*files, *result.decisions_files, outputs.default_decisions]))


def diagram_to_open(result: Imported, outputs: Outputs) -> str:
    """The id of the diagram that shows the most of what has changed, or else the first of the result's kind."""
    model = outputs.files().get("xmi")
    if model is None or model.suffix != ".uml" or not (path := sidecars(model)["notation"]).is_file():
        return ""
    notation, changed = Notation(path, read_bytes(path), model.name), {change.element for change in result.changes}
    stated = {element.id for element in result.model.packagedElement}

    def worth(diagram: Xml) -> tuple[int, bool]:
        shown = [notation.shown(view) for view in diagram.iter("children", "edges")]
        return sum(key in changed for key in shown), not stated.isdisjoint(shown)

    classes = notation.class_diagrams()
    diagrams = classes if isinstance(result, Conversion) else [one for one in notation.diagrams() if one not in classes]
    return notation.id(max(diagrams, key=worth)) if diagrams else ""
