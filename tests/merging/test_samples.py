"""Imports into real Papyrus projects."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import filterfalse, product
from pathlib import Path

import pytest
from lxml import etree

from merging.behaviours import backlog, does, only_if, procedure
from merging.modeller import changed_lines
from merging.texts import SHOP, revision
from uml_bridge.commands.project_files import changed_files, read_project
from uml_bridge.files.saving import save
from uml_bridge.merging.merge import merge, retire

PROJECTS = [
    *("abstract-factory", "activity", "customization", "duplicate-stereotype", "element-types", "filters", "j2ee"),
    *("plugin-checkers", "sirius-class", "tapi/TapiEth.uml", "tapi/TapiCommon.uml", "types-doc", "types-model"),
]


def copied(shared, name, folder):
    top = name.partition("/")[0]
    shutil.copytree(shared / "eclipse/samples/papyrus" / top, folder / top, copy_function=shutil.copyfile)
    (folder / top).chmod(0o755)
    return folder / name if "/" in name else next(p for p in (folder / top).glob("*.uml") if ".profile" not in p.name)


def text_for(project):
    """SHOP, tied to a class that the model has, if it has any."""
    names = [item.name for item in project.inventory.items.values() if item.kind == "Class" and item.name.isalnum()]
    return SHOP + "".join(f" {name} has shelfMark. Depot stocks 0..* {name}." for name in names[:1])


def classes_for(project):
    return revision(text_for(project))


def use_cases_for(project):
    return backlog("Guest: Book room. Member is a Guest. Book room includes Pay bill. Add meal extends Book room.")


def activity_for(project):
    return procedure([does("clerk check form"), only_if("wet", "porter seal parcel"), does("clerk sign letter")])


KINDS = [classes_for, use_cases_for, activity_for]
DRAWN = ("Class", "Association", "Actor", "UseCase", "Include", "Extend", "OpaqueAction", "ControlFlow")


def imported(path, read=classes_for):
    before = read_project(path)
    merged = merge(before, read(before))
    save(changed_files(before, merged.project))
    return before, merged.project


def facts(data):
    """Each element with its owner, attributes and text."""

    def identity(node):
        return None if node is None else next((value for name, value in node.items() if name.endswith("}id")), None)

    return {
        (
            node.tag,
            identity(node.getparent()),
            (node.text or "").strip(),
            *(pair for pair in node.items() if "version" not in pair[0]),
        )
        for node in etree.fromstring(data).iter("*")
    }


@pytest.mark.parametrize("read", KINDS)
@pytest.mark.parametrize("name", PROJECTS)
def test_an_import_keeps_every_element_view_and_line(shared, tmp_path, name, read):
    path = copied(shared, name, tmp_path)
    others = {file: file.read_bytes() for file in path.parent.iterdir() if file.is_file()}
    before, after = imported(path, read)
    for old, new in ((before.data, after.data), (before.diagrams, after.diagrams)):
        assert facts(old) < facts(new)
        lines = set(new.splitlines(keepends=True))
        lost = [line for line in old.splitlines(keepends=True) if line not in lines]
        assert all(b"xmlns:" in line or line.rstrip().endswith(b"/>") or not line.endswith(b"\n") for line in lost)
        assert (b"\r\n" in old) == (new.count(b"\r\n") == new.count(b"\n"))
    changed = [file for file, content in others.items() if file.read_bytes() != content]
    assert sorted(changed) == [path.with_suffix(".notation"), path]
    text = read(before)
    drawn = [item for item in after.record.named(text.source).stated() if item.kind in DRAWN]
    assert [item.name for item in drawn if not after.notation.views(item.id)] == []
    assert merge(after, text).project == after
    retired = retire(after, text.source, text.kind).project
    assert (facts(retired.data), retired.inventory.items) == (facts(before.data), before.inventory.items)


def test_an_import_adds_no_fault_that_eclipse_would_report(shared, tmp_path):
    if not (shutil.which("java") and Path("/usr/share/java/eclipse-emf-ecore-xmi.jar").exists()):
        pytest.skip("needs Java and Eclipse EMF")
    paths = [copied(shared, name, tmp_path / str(at)) for at, name in enumerate(PROJECTS)]

    def reported():
        command = [sys.executable, shared / "yardstick/check.py", *paths]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert "Traceback" not in done.stderr
        # The yardstick lists the view types of class and activity diagrams only.
        unlisted = re.compile(r"unknown view type (Actor|Classifier|Extend|ExtensionPoint|Include|UseCase)_")
        lines = filterfalse(unlisted.search, (done.stdout + done.stderr).splitlines())
        return Counter(re.sub(r"@\w+|\b\d+\b", "", line) for line in lines)

    before = reported()
    for path, read in product(paths, KINDS):
        imported(path, read)
    assert before
    assert list(reported() - before) == []


def test_one_new_attribute_changes_only_the_lines_that_it_needs(shared, tmp_path):
    before, first = imported(copied(shared, "abstract-factory", tmp_path))
    second = merge(first, revision(f"{text_for(before)} Order has note.")).project
    lines = changed_lines(first.data, second.data)
    # The attribute with its trace, comment and type; its sentence on the class; and two lines of the record.
    # One more line of each file changes, as the box grows for the row.
    assert Counter(line[0] for line in lines) == {"+": 9 + 1 + 2 + 1, "-": 1}
    assert Counter(line[0] for line in changed_lines(first.diagrams, second.diagrams)) == {"+": 4 + 1, "-": 1}
