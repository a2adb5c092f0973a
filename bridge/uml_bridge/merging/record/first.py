"""Gives a model that was just converted its record, without the work of a merge."""

from dataclasses import replace

from uml_bridge import uml
from uml_bridge.errors import InputError
from uml_bridge.merging.changes import ChangeWording
from uml_bridge.merging.items import PACKAGES
from uml_bridge.merging.project import Merged, Project
from uml_bridge.merging.record.annotation import write_record
from uml_bridge.merging.record.contents import CLASS_MODEL, Entry, Record, Source
from uml_bridge.merging.record.shelves import shelves
from uml_bridge.merging.record.updated import successor
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sentences.coverage import coverage_of
from uml_bridge.merging.sentences.unquoted import cited
from uml_bridge.merging.stated import Stated
from uml_bridge.merging.target_package import SEPARATOR
from uml_bridge.merging.traces import write_traces
from uml_bridge.uml.ids import assign_ids
from uml_bridge.xmi.splicing import Splicer


def put_into(model: uml.Element, qualified_name: str) -> None:
    """Moves all that a new model holds into a package."""
    names = [name.strip() for name in qualified_name.split(SEPARATOR)]
    if not all(names):
        raise InputError(f"'{qualified_name}' is no name for a package.", hint="Write it as Outer::Inner.")
    for name in reversed(names[names[0] == model.name :]):
        package = uml.Package(name=name)
        package.packagedElement.extend(list(model.packagedElement))
        model.packagedElement.append(package)
    assign_ids(model)


def found(project: Project, revision: Revision) -> Merged:
    """Adds the first record. `project` is `revision.model` as it was written and drawn."""
    model, notation, source = project.inventory, project.notation, Source(revision.source)
    statement = Stated({key: item for key, item in model.items.items() if item.kind not in PACKAGES})
    statement.traces |= cited(revision.model)
    entries = {
        key: Entry(
            statement.items[key],
            shelf,
            drawn=notation.fingerprint(key) if notation else "",
            reading=revision.readings.get(key, ""),
        )
        for key, shelf in shelves(statement.items, {}).items()
    }
    package = next((item.owner for item in statement.items.values() if item.owner != model.root), model.root)
    package = package if model.items[package].kind == "Package" else ""
    source = successor(
        source, revision, coverage_of(revision, source, model, refresh=False), statement, entries, package
    )
    splicer = Splicer(project.path, project.data, project.file.root)
    for key in () if revision.quotes else statement.items:
        traces = [replace(trace, sentence="") for trace in statement.traces[key]]
        write_traces(splicer, model, key, traces, quotes=False)
    write_record(splicer, project.file, Record({source.name: source}))
    wording = ChangeWording(model.items.get)
    changes = [
        replace(wording.change("add", item, statement.traces[item.id]), reject=revision.references.get(item.id, ""))
        for item in statement.heads()
    ]
    if revision.kind.name == CLASS_MODEL:  # only a decisions file can decline a part of it
        changes = [change if change.reject else replace(change, id="") for change in changes]
    changes = revision.kind.listed(changes, model)
    return Merged(Project(project.path, splicer.result(), project.diagrams), source.name, changes, [], 0)
