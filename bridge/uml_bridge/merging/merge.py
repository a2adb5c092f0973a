"""Merges one revision of a source into a project, in memory. It reads the disk only to look for references."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from uml_bridge import uml
from uml_bridge.errors import OutputError
from uml_bridge.merging.apply import Patcher
from uml_bridge.merging.changes import Change, ChangeWording
from uml_bridge.merging.items import PACKAGES, Inventory
from uml_bridge.merging.kinds import CLASSES_OF_A_TEXT, ModelKind
from uml_bridge.merging.notes import notes_on
from uml_bridge.merging.plan import Plan, plan
from uml_bridge.merging.project import Merged, Project
from uml_bridge.merging.protection import Protection
from uml_bridge.merging.record.annotation import write_record
from uml_bridge.merging.record.contents import Entry, Record, Source
from uml_bridge.merging.record.updated import successor
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sentences.coverage import coverage_of
from uml_bridge.merging.sentences.unquoted import cited
from uml_bridge.merging.sides import Sides
from uml_bridge.merging.stated import Stated
from uml_bridge.merging.target_package import package_at
from uml_bridge.merging.traces import retrace
from uml_bridge.merging.validity import new_faults
from uml_bridge.merging.views import redrawn
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.splicing import Splicer

_MOST_ROUNDS = 3


def merge(
    project: Project,
    revision: Revision,
    *,
    into: str | None = None,
    refresh: bool = False,
    draw: bool = True,
    declined: Collection[str] = (),
) -> Merged:
    """Merges `revision` into `project`. `declined` holds the ids of changes to leave out."""
    revision = replace(revision, quotes=project.has_quotes if revision.quotes is None else revision.quotes)
    merged, blocked = _merge_once(project, revision, into, declined, refresh=refresh, draw=draw)
    # What was blocked may find its place in the model as it is now, such as an attribute that is now inherited.
    for _ in range(_MOST_ROUNDS):
        if not blocked or merged.project == project:
            break
        project = merged.project
        again, blocked = _merge_once(project, revision, into, declined, refresh=refresh, draw=draw)
        merged = replace(merged, project=again.project, changes=[*merged.changes, *again.changes])
    return replace(merged, changes=[*merged.changes, *blocked])


def retire(project: Project, name: str, kind: ModelKind = CLASSES_OF_A_TEXT) -> Merged:
    """Takes a source out of a project, by merging a revision that states nothing."""
    nothing = Revision(project.record.named(name).name, uml.Model(id="_"), [], "", is_whole=True, kind=kind)
    return merge(project, nothing, refresh=True, draw=False)


def _merge_once(
    project: Project, revision: Revision, into: str | None, declined: Collection[str], *, refresh: bool, draw: bool
) -> tuple[Merged, list[Change]]:
    sides, statement, planned, splicer = _valid_patch(project, revision, into, declined, refresh=refresh)
    diagrams, drawn = redrawn(project, revision, sides, statement, splicer, draw=draw)
    source = _next_source(revision, sides, statement, planned.entries)
    if splicer.is_changed or drawn or sides.moved or not _is_as_recorded(source, sides.source):
        sources = project.record.sources | sides.record.sources
        others = {name: replace(other, quotes=source.quotes) for name, other in sources.items()}
        record = _with_drawings(Record({**others, source.name: source}), drawn)
        write_record(splicer, project.file, record)
    model = sides.model
    made = [item for item in model.items.values() if item.kind in PACKAGES and item.id not in model.original]
    changes = [
        *(replace(ChangeWording(model.items.get).change("add", item, []), id="") for item in made),
        *revision.kind.listed(planned.changes, model),
    ]
    merged, notes = Project(project.path, splicer.result(), diagrams), list(notes_on(sides, statement))
    stated = sum(not item.is_wiring for item in sides.source.stated())
    return Merged(merged, source.name, changes, notes, stated, len(sides.moved)), planned.blocked


def _valid_patch(
    project: Project, revision: Revision, into: str | None, declined: Collection[str], *, refresh: bool
) -> tuple[Sides, Stated, Plan, Splicer]:
    """Plans the merge. A change that would make the model invalid is skipped, and the rest is planned again."""
    forbidden: dict[str, str] = {}
    while True:
        sides, quotes = _sides(project, revision, into, refresh=refresh), bool(revision.quotes)
        statement = revision.kind.statement(revision, sides)
        planned = plan(sides, statement, Protection(sides, project.notation), declined, forbidden, revision.kind.amend)
        splicer = Splicer(project.path, project.data, project.file.root)
        Patcher(splicer, sides.model, statement, planned.entries, quotes=quotes).patch(revision.source)
        found = (
            new_faults(project.file, ModelFile(project.path, splicer.result()), sides.model)
            if splicer.is_changed
            else {}
        )
        if not found:
            retrace(splicer, sides, statement, refresh=refresh, quotes=quotes)
            return sides, statement, planned, splicer
        if found.keys() <= forbidden.keys():
            raise OutputError(
                f"{project.path} was not changed, as {next(iter(found.values()))}.",
                hint="Repair that element, or take its sentence out of the text.",
            )
        forbidden |= found


def _next_source(revision: Revision, sides: Sides, statement: Stated, entries: dict[str, Entry]) -> Source:
    package = "" if sides.package == sides.model.root else sides.package
    source = successor(sides.source, revision, sides.coverage, statement, entries, package)
    if source.is_retired:
        source.entries = {key: entry for key, entry in entries.items() if _is_worth_keeping(key, sides)}
    return source


def _is_as_recorded(source: Source, old: Source) -> bool:
    """Whether the record need not be written. A new file name alone, or a detail that it lacked, is no reason."""
    files = {label: old.files.get(label, path) for label, path in source.files.items()}
    unknown = {key for key, seen in old.sentences.items() if seen.contexts is None}
    sentences = {
        key: replace(seen, contexts=None) if key in unknown else seen for key, seen in source.sentences.items()
    }
    return replace(source, files=files, sentences=sentences, left_out=source.left_out | old.left_out) == old


def _sides(project: Project, revision: Revision, into: str | None, *, refresh: bool) -> Sides:
    model, kind = Inventory(project.file), revision.kind
    text = Inventory(ModelFile(Path(revision.source), kind.file(revision.model)))
    others = kind.record_for(revision.source, text, project).sources
    source = others.pop(revision.source)
    moved = {
        key for name, other in others.items() for key in project.record.sources[name].entries.keys() - other.entries
    }
    (remembered,) = revision.options.get("package") or [""]
    if into is not None:
        package = package_at(into, model)
    else:
        package = remembered if remembered in model.items and model.items[remembered].kind in PACKAGES else model.root
    coverage = coverage_of(revision, source, model, refresh=refresh)
    return Sides(text, cited(revision.model), source, model, Record(others), coverage, package, moved)


def _is_worth_keeping(identifier: str, sides: Sides) -> bool:
    """Whether to keep the entry of an element that left the text, to know it again if the text restates it."""
    return sides.is_ours_alone(identifier) or (sides.is_deleted(identifier) and identifier not in sides.others)


def _with_drawings(record: Record, drawn: dict[str, str]) -> Record:
    def updated(source: Source) -> Source:
        entries = {
            key: replace(source.entries[key], drawn=mark) for key, mark in drawn.items() if key in source.entries
        }
        return replace(source, entries=source.entries | entries)

    return Record({name: updated(source) for name, source in record.sources.items()})
