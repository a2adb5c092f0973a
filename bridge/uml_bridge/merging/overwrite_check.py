"""Asks before a model is replaced, by --overwrite or by a backup, if someone's work would go with it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from uml_bridge.errors import BridgeError, InputError
from uml_bridge.files.saving.disk import content_of
from uml_bridge.files.saving.receipts import has_receipt, is_as_written

if TYPE_CHECKING:
    from uml_bridge.merging.changes import Change
    from uml_bridge.merging.project import Project

Confirm = bool | Callable[[str, "list[Change]"], bool]
Files = Mapping[Path, bytes | None]

_MOST_LISTED = 20
_UNKNOWN = "{} is not as uml-bridge wrote it here, so it may hold edits"


class NotConfirmed(BridgeError):
    """A run would discard something, and nobody has agreed to that."""


def ask(question: str, confirm: Confirm, *, hint: str, changes: "Sequence[Change]" = ()) -> None:
    """Raises unless `confirm` agrees. An empty question needs no answer."""
    if question and not (confirm(question, list(changes)) if callable(confirm) else confirm):
        raise NotConfirmed(question + ("" if question.endswith("\n") else " ") + "Nothing was written.", hint=hint)


def overwriting(model: Path, new: Files, source: str = "", kind: str = "") -> str:
    """The question to ask before `new` replaces `model` and its diagrams. `source` is its text, read as a `kind`."""
    files = [path for path in (model, model.with_suffix(".notation")) if path in new and _would_lose(path, new)]
    if not any(map(_is_xmi, files)):
        return ""
    project = _project(model, {})
    if project is None or not project.record.active():
        unknown = (path for path in files if not is_as_written(path, content_of(path) or b""))
        return _question(model, [_UNKNOWN.format(path) for path in unknown])
    from uml_bridge.merging.hand_edits import edits_of

    sources = project.record.active()
    others = (known for known in sources if kind not in ("", known.kind) or (len(sources) > 1 and known.name != source))
    return _question(model, [*edits_of(project), *(f"what came from the source {known.name}" for known in others)])


def overwriting_drawing(path: Path, new: Files) -> str:
    """The question to ask before `new` replaces a diagram that is made to be edited, and that has no record."""
    is_edited = _would_lose(path, new) and not is_as_written(path, content_of(path) or b"")
    return _question(path, [_UNKNOWN.format(path)] if is_edited else [])


def restoring(backup: Files, *, is_latest: bool) -> str:
    """The question to ask before `backup` replaces the files that it holds, of which a model is the first."""
    files = [path for path in backup if _would_lose(path, backup)]
    edited = [path for path in files if not is_as_written(path, content_of(path) or b"", "saved")]
    if not files or (is_latest and not edited):
        return ""
    from uml_bridge.merging.hand_edits import edits_of

    model = next(iter(backup))
    present, earlier = _project(model, {}), _project(model, backup)
    kept = set(edits_of(earlier)) if earlier else set()
    lines = [line for line in edits_of(present) if line not in kept] if present else []
    # Release 0.1.0 kept no receipt, so its record alone tells.
    unknown = (path for path in edited if has_receipt(path, "saved") or present is None)
    return _question(model, lines or [f"{path} has changed since uml-bridge last wrote it" for path in unknown])


def _is_xmi(path: Path) -> bool:
    """Whether a file looks like XMI, even if it is damaged or in UTF-16."""
    return b"xmi" in (content_of(path) or b"").replace(b"\0", b"")


def _would_lose(path: Path, new: Files) -> bool:
    return content_of(path) not in (None, b"", new[path])


def _project(model: Path, files: Files) -> "Project | None":
    """The project as `files` or else the disk have it; None if it cannot be merged into."""
    from uml_bridge.merging.project import Project

    data, diagrams = (
        files[path] if path in files else content_of(path) for path in (model, model.with_suffix(".notation"))
    )
    project = Project(model, data or b"", diagrams if model.suffix == ".uml" else None)
    try:
        _ = project.record, project.notation
    except InputError:
        return None
    return project


def _question(model: Path, losses: list[str]) -> str:
    more = [f"and {len(losses) - _MOST_LISTED} more"] if len(losses) > _MOST_LISTED else []
    listing = "".join(f"  {' '.join(line.split())}\n" for line in (*losses[:_MOST_LISTED], *more))
    return f"Replacing {model} would discard this:\n{listing}" if losses else ""
