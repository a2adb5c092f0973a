"""The built jar in a real Eclipse, worked through its menus and dialogs, against the installed uml-bridge."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from lxml import etree

from chat_mock import chat_server
from plugins.remote import eventually

WIZARD = "Import from Text"
MESSAGE = "UML Bridge"
IMPORT, DESCRIBE = "Import from Text…", "Describe as Text…"
PROJECT_EXPLORER, MODEL_EXPLORER = "org.eclipse.ui.navigator.ProjectExplorer", "umlbridge.standin.explorer"
PAPYRUS_EDITOR, TEXT_EDITOR = "org.eclipse.papyrus.infra.core.papyrusEditor", "org.eclipse.ui.DefaultTextEditor"
XMI = "{http://www.omg.org/spec/XMI/20131001}"

DOCUMENT = "cahier des charges é.txt"
TEXT = "A customer places many orders.\nEach customer has a name.\nEach order has a date.\n"
SHOP = f"""<?xml version="1.0" encoding="UTF-8"?>
<uml:Model xmlns:xmi="{XMI[1:-1]}" xmlns:uml="http://www.eclipse.org/uml2/5.0.0/UML" xmi:id="_shop" name="Shop">
  <packagedElement xmi:type="uml:Package" xmi:id="_sales" name="Sales">
    <packagedElement xmi:type="uml:Package" xmi:id="_billing" name="Billing">
      <packagedElement xmi:type="uml:Class" xmi:id="_ledger" name="Ledger"/>
    </packagedElement>
  </packagedElement>
</uml:Model>
"""  # what the stand-in Model Explorer shows
LONG_TEXT = "".join(f"Clerk {number} signs many orders.\n" for number in range(3000))


@pytest.fixture
def document(ide, project):
    (project / DOCUMENT).write_text(TEXT)
    ide.refresh()
    return project / DOCUMENT


@pytest.fixture
def model(ide, project, document, run):
    """Made from `document` on the command line."""
    assert run("convert", document, "--xmi", project / "shop.uml").returncode == 0
    ide.refresh()
    return project / "shop.uml"


def in_workspace(file):
    return f"/{file.parent.name}/{file.name}"


def context_menu(ide, file):
    ide.select(PROJECT_EXPLORER, in_workspace(file)[1:])
    return ide.contextMenu()


def open_wizard(ide, document, model):
    ide.menu("File", IMPORT)
    ide.type(WIZARD, "Document:", document)
    ide.type(WIZARD, "Model file:", in_workspace(model))


def rows(ide):
    """Ticked or not, change, element, sentence, place."""
    return [row.split("\t") for row in ide.rows(WIZARD)]


def preview(ide):
    ide.click(WIZARD, "Next >")
    return rows(ide)


def toggle(ide, element):
    ide.toggle(WIZARD, [row[2] for row in rows(ide)].index(element))


def unticked(ide):
    return [row[2] for row in rows(ide) if row[0] == "false"]


def finish(ide):
    ide.click(WIZARD, "Finish")
    ide.wait_until_closed(WIZARD)
    ide.wait_for_jobs()


def classes(model):
    """Each with its attributes."""
    found = etree.parse(model).iterfind(f".//packagedElement[@{XMI}type='uml:Class']")
    return {one.get("name"): one.xpath("ownedAttribute[not(@association)]/@name") for one in found}


def diagram_of(model, kind="PapyrusUMLClassDiagram"):
    notation = etree.parse(model.with_suffix(".notation"))
    (diagram,) = notation.xpath(f"//*[@type='{kind}']/@*[name()='xmi:id']")
    return diagram


def contents(project):
    return {path.name: path.read_bytes() for path in project.iterdir() if path.is_file()}


@contextmanager
def frozen_child(ide):
    """The running uml-bridge, stopped so that only a kill can end it."""
    search = ["pgrep", "--parent", str(ide.process.pid), "--full", "uml-bridge convert"]
    child = int(eventually(lambda: subprocess.run(search, capture_output=True, check=False).stdout, "uml-bridge"))
    os.kill(child, signal.SIGSTOP)
    try:
        yield Path(f"/proc/{child}")
    finally:
        with suppress(ProcessLookupError):
            os.kill(child, signal.SIGCONT)


def test_a_first_import_from_a_document_makes_a_model_and_opens_its_diagram(ide, project, document):
    context_menu(ide, document)
    ide.chooseInContextMenu(IMPORT)
    ide.wait_for(WIZARD, "A new model is made.")
    assert "Finish" not in ide.enabledButtons(WIZARD)
    before = contents(project)

    assert ["true", "add", "attribute Order.date", "Each order has a date.", f"{DOCUMENT}:3"] in preview(ide)
    assert contents(project) == before
    finish(ide)

    model = project / f"{document.stem}-model.uml"
    assert classes(model) == {"Customer": ["name"], "Order": ["date"]}
    assert ide.broadcasts() == [" ".join(model.stem + suffix for suffix in (".di", ".notation", ".uml"))]
    editor, opened = ide.activeEditor()
    diagram = diagram_of(model)
    assert editor == PAPYRUS_EDITOR
    assert re.fullmatch(f"{model.stem}.di .platform:/resource/.*.notation#{diagram}.", opened)


def test_a_second_import_keeps_the_users_edit_and_the_previous_file(ide, document, model):
    model.write_text(edited := model.read_text().replace('name="Customer"', 'name="Client"'))
    document.write_text(TEXT + "Each customer has an address.\n")
    ide.refresh()
    open_wizard(ide, document, model)
    ide.wait_for(WIZARD, "merged into this model")

    assert [row[1:4] for row in preview(ide)] == [["add", "attribute Client.address", "Each customer has an address."]]
    finish(ide)

    assert classes(model) == {"Client": ["name", "address"], "Order": ["date"]}
    assert ide.history(in_workspace(model)) == [edited]
    assert ide.isInSync(in_workspace(model)) == ["true"]
    (changed,) = ide.broadcasts()
    assert {"shop.uml", "shop.notation"} <= set(changed.split())


def test_an_open_model_is_opened_anew_with_the_changed_diagram_in_front(ide, document, model):
    ide.openEditor(in_workspace(model.with_suffix(".di")), PAPYRUS_EDITOR)
    document.write_text(TEXT + "Each order has a total.")
    open_wizard(ide, document, model)
    preview(ide)
    finish(ide)
    assert ide.activeEditor()[1].endswith(f"#{diagram_of(model)}]")
    assert ide.selectedDiagram() == [diagram_of(model)]


def test_no_new_model_gets_a_name_with_which_papyrus_would_delete_another_file(ide, project, document, model):
    open_wizard(ide, document, document.with_suffix(".uml"))
    ide.wait_for(WIZARD, f"Deleting this model would delete {DOCUMENT} too. Choose another name.")
    assert "Next >" not in ide.enabledButtons(WIZARD)
    ide.close_dialogs()

    namesake = document.rename(model.with_suffix(".txt"))
    ide.refresh()
    context_menu(ide, namesake)
    ide.chooseInContextMenu(IMPORT)
    ide.wait_for(WIZARD, "your edits stay. Deleting this model would delete shop.txt too. Rename that file.")
    assert "Next >" in ide.enabledButtons(WIZARD)


def test_a_library_is_not_offered_as_the_place_to_import_into(ide, model):
    ide.openEditor(in_workspace(model.with_suffix(".di")), PAPYRUS_EDITOR)
    ide.select(MODEL_EXPLORER, "PrimitiveTypes")
    ide.chooseInContextMenu(IMPORT)
    assert ide.value(WIZARD, "Model file:") == [in_workspace(model)]
    assert ide.value(WIZARD, "Package:") == [""]


def test_advice_names_the_wizards_fields_and_not_the_commands_options(ide, project, model):
    (project / "zoo.txt").write_text("Each animal has a name. A keeper feeds many animals.")
    open_wizard(ide, project / "zoo.txt", model)
    preview(ide)
    assert "--" not in ide.wait_for(WIZARD, '"Revision of"')


def test_an_unticked_change_goes_to_the_decisions_file_and_is_not_offered_again(ide, project, document):
    model = project / "shop.uml"
    open_wizard(ide, document, model)
    preview(ide)
    toggle(ide, "class Order")
    assert {"class Order", "attribute Order.date"} < set(unticked(ide))
    toggle(ide, "attribute Order.date")
    assert [row.split()[0] for row in unticked(ide)] == ["association"]
    ide.click(WIZARD, "Tick All")
    eventually(lambda: not unticked(ide), "every tick")
    toggle(ide, "attribute Order.date")
    ide.click(WIZARD, "< Back")
    preview(ide)
    assert unticked(ide) == ["attribute Order.date"]
    finish(ide)

    assert classes(model) == {"Customer": ["name"], "Order": []}
    decisions = project / "shop.decisions.yaml"
    assert decisions.read_text().endswith("reject:\n  - Order.date\n")
    assert ide.isInSync(in_workspace(decisions)) == ["true"]
    before = contents(project)
    open_wizard(ide, document, model)
    assert preview(ide) == []
    finish(ide)
    assert contents(project) == before


def test_pasted_text_is_imported_through_the_import_dialog(ide, project):
    ide.menu("File", "Import...")
    ide.chooseInTree("Import", "Papyrus/UML Model from Text")
    ide.click("Import", "Next >")
    ide.type(WIZARD, "Pasted text:", TEXT.replace("a date", "a date (at the café, in €)"))
    ide.type(WIZARD, "Model file:", in_workspace(project / "collé.uml"))
    assert "Each order has a date (at the café, in €)." in [row[3] for row in preview(ide)]
    finish(ide)
    assert classes(project / "collé.uml")["Order"] == ["date"]


def test_the_model_explorer_imports_into_the_package_around_the_selection(ide, project, document):
    model = project / "shop.uml"
    model.write_text(SHOP)
    ide.refresh()
    ide.select(MODEL_EXPLORER, "Ledger")
    ide.chooseInContextMenu(IMPORT)
    assert ide.value(WIZARD, "Model file:") == [in_workspace(model)]
    assert ide.value(WIZARD, "Package:") == ["Shop::Sales::Billing"]
    ide.type(WIZARD, "Document:", document)
    preview(ide)
    finish(ide)
    billing = etree.parse(model).find("packagedElement/packagedElement")
    assert {"Ledger", "Customer", "Order"} <= set(billing.xpath("packagedElement/@name"))


def test_a_conflict_is_shown_and_an_unticked_removal_stays(ide, document, model):
    document.write_text(TEXT.replace("a name", "an address and a code").replace("many orders", "at most five orders"))
    model.write_text(model.read_text().replace('value="*"', 'value="9"'))
    open_wizard(ide, document, model)
    assert ["remove", "attribute Customer.name"] in [row[1:3] for row in preview(ide)]
    assert re.search("conflict .*9 in the model and .*5 in the text", ide.text_of(WIZARD))
    toggle(ide, "attribute Customer.name")
    finish(ide)
    assert classes(model)["Customer"] == ["name", "address", "code"]


def named(model, kind):
    return etree.parse(model).xpath(f"//*[@*[name()='xmi:type']='uml:{kind}']/@name")


def open_pasted(ide, text, model, result):
    ide.menu("File", IMPORT)
    ide.type(WIZARD, "Pasted text:", text)
    ide.type(WIZARD, "Model file:", in_workspace(model))
    ide.click(WIZARD, result)


def test_a_how_to_becomes_an_activity_in_a_new_file(ide, project):
    model = project / "pump.uml"
    ide.refresh()
    open_pasted(ide, "Open the valve. Then start the pump.", model, "Activities, from steps")
    assert ["true", "add", "action Start pump in text", "Then start the pump."] in [row[:4] for row in preview(ide)]
    assert "Next >" not in ide.enabledButtons(WIZARD)
    finish(ide)
    assert named(model, "OpaqueAction") == ["Open valve", "Start pump"]
    assert ide.broadcasts() == ["pump.di pump.notation pump.uml"]
    assert ide.activeEditor()[1].endswith(f"/pump.notation#{diagram_of(model, 'PapyrusUMLActivityDiagram')}]")


def test_an_activity_joins_the_classes_without_an_unticked_step(ide, model):
    before = classes(model)
    open_pasted(ide, "Open the valve. Then start the pump. Then close the door.", model, "Activities, from steps")
    preview(ide)
    toggle(ide, "action Start pump in text")
    finish(ide)
    assert (classes(model), sorted(named(model, "OpaqueAction"))) == (before, ["Close door", "Open valve"])
    assert ide.activeEditor()[1].endswith(f"#{diagram_of(model, 'PapyrusUMLActivityDiagram')}]")


def test_use_cases_join_the_classes_and_a_second_import_keeps_an_edit(ide, model):
    before, stories = classes(model), "As a guest, I want to book a room.\nAs a clerk, I want to print a bill.\n"
    open_pasted(ide, stories, model, "Use cases, from stories")
    preview(ide)
    toggle(ide, "actor Clerk")
    assert unticked(ide) == ["actor Clerk", "association Clerk - Print bill"]
    finish(ide)
    assert (classes(model), named(model, "Actor")) == (before, ["Guest"])
    assert ide.activeEditor()[1].endswith(f"#{diagram_of(model, 'UseCase')}]")

    model.write_text(model.read_text().replace('name="Guest"', 'name="Visitor"'))
    ide.refresh()
    open_pasted(ide, f"{stories}As a guest, I want to order a meal.\n", model, "Use cases, from stories")
    assert [row[2] for row in preview(ide)] == ["use case Order meal", "association Visitor - Order meal"]
    finish(ide)
    assert (named(model, "Actor"), len(named(model, "UseCase"))) == (["Visitor"], 3)


def test_the_context_menu_offers_what_fits_the_file(ide, project, document, model):
    (project / "logo.png").touch()
    ide.refresh()
    offered = [{IMPORT, DESCRIBE} & set(context_menu(ide, file)) for file in (document, model, project / "logo.png")]
    assert offered == [{IMPORT}, {IMPORT, DESCRIBE}, set()]


def test_the_first_page_names_what_is_wrong(ide, project, document):
    open_wizard(ide, project / "absent.txt", project / "shop.uml")
    ide.wait_for(WIZARD, f"There is no file {project / 'absent.txt'}")
    ide.type(WIZARD, "Document:", f'"{document}"')
    assert "Next >" in ide.enabledButtons(WIZARD)
    for path, fault in [("shop.uml", "Name the model by"), ("/Nowhere/shop.uml", "no open project or folder /Nowhere")]:
        ide.type(WIZARD, "Model file:", path)
        ide.wait_for(WIZARD, fault)
        assert "Next >" not in ide.enabledButtons(WIZARD)
    ide.click(WIZARD, "Workspace…")
    ide.chooseInTree("Choose a Model", project.name)
    ide.click("Choose a Model", "OK")
    eventually(lambda: ide.value(WIZARD, "Model file:") == [f"/{project.name}/shop.uml"], "the chosen folder")


def test_unsaved_editors_are_saved_first_or_nothing_happens(ide, document, model):
    ide.typeInEditor(in_workspace(model.with_suffix(".di")), PAPYRUS_EDITOR, "<!-- moved -->")
    ide.typeInEditor(in_workspace(document), TEXT_EDITOR, "Each order has a total.")
    open_wizard(ide, document, model)
    ide.click(WIZARD, "Next >")
    assert "shop.di" in ide.wait_for(MESSAGE, DOCUMENT)
    ide.click(MESSAGE, "Cancel")
    ide.wait_until_closed(MESSAGE)
    assert document.read_text() == TEXT
    assert "Finish" not in ide.enabledButtons(WIZARD)

    ide.click(WIZARD, "Next >")
    ide.click(MESSAGE, "Save and Continue")
    assert [row[2] for row in rows(ide)] == ["attribute Order.total"]
    assert model.with_suffix(".di").read_text().endswith("<!-- moved -->")


def test_a_model_that_changed_since_the_preview_is_left_alone(ide, document, model):
    ide.openEditor(in_workspace(model.with_suffix(".di")), PAPYRUS_EDITOR)
    document.write_text(TEXT + "Each order has a total.")
    open_wizard(ide, document, model)
    preview(ide)
    model.write_text(edited := model.read_text().replace('name="Customer"', 'name="Client"'))
    ide.click(WIZARD, "Finish")
    ide.wait_for(MESSAGE, "since the preview")
    eventually(lambda: ide.activeEditor()[:1] == [PAPYRUS_EDITOR], "the editor to come back")
    assert model.read_text() == edited


def test_bad_input_is_explained_and_the_wizard_stays_open(ide, project, document):
    open_wizard(ide, document.rename(project / "old.doc"), project / "shop.uml")
    ide.click(WIZARD, "Next >")
    assert ".docx" in ide.wait_for(MESSAGE, "old.doc")
    ide.click(MESSAGE, "OK")
    ide.wait_until_closed(MESSAGE)
    assert "Finish" not in ide.enabledButtons(WIZARD)


def test_cancelling_the_preview_kills_the_process(ide, project, document):
    document.write_text(LONG_TEXT)
    open_wizard(ide, document, project / "shop.uml")
    ide.click(WIZARD, "Next >")
    with frozen_child(ide) as child:
        ide.stop(WIZARD)
        eventually(lambda: "Next >" in ide.enabledButtons(WIZARD), "the first page")
        assert not child.exists()
    assert ide.dialogs() == [WIZARD]


def test_cancelling_the_job_kills_the_process_and_changes_nothing(ide, project, document, model):
    document.write_text(TEXT + "Each order has a total.")
    open_wizard(ide, document, model)
    preview(ide)
    document.write_text(LONG_TEXT)  # for the time to catch it
    before = contents(project)
    ide.click(WIZARD, "Finish")
    with frozen_child(ide) as child:
        ide.showView("org.eclipse.ui.views.ProgressView")
        ide.cancelInProgressView("Import from text into shop.uml")
        ide.wait_for_jobs()
        assert not child.exists()
    assert contents(project) == before
    assert MESSAGE not in ide.dialogs()


def test_a_missing_executable_leads_to_the_preferences_where_it_can_be_tested(ide, project, document):
    ide.menu("Window", "Preferences")
    ide.chooseInTree("Preferences", "UML Bridge")
    ide.type("Preferences", "Executable:", project / "gone")
    ide.click("Preferences", "Apply and Close")
    ide.wait_until_closed("Preferences")

    open_wizard(ide, document, project / "shop.uml")
    ide.click(WIZARD, "Next >")
    assert f"Looked for:\n  {project / 'gone'}" in ide.wait_for(MESSAGE, "no program is there")
    ide.click(MESSAGE, "Open Preferences…")
    ide.click("Preferences", "Restore Defaults")
    ide.click("Preferences", "Test")
    ide.wait_for(MESSAGE, "works: /")
    ide.click(MESSAGE, "OK")
    ide.wait_until_closed(MESSAGE)
    ide.click("Preferences", "Apply and Close")
    ide.wait_until_closed("Preferences")
    assert "class Order" in [row[2] for row in preview(ide)]


def test_a_model_is_described_as_on_the_command_line(ide, model, run):
    context_menu(ide, model.with_suffix(".di"))
    ide.chooseInContextMenu(DESCRIBE)
    description = run("describe", model).stdout
    assert "date" in description
    ide.wait_for(MESSAGE, description)
    ide.click(MESSAGE, "Copy")
    ide.wait_until_closed(MESSAGE)
    assert ide.clipboard() == [description]


def test_sentences_are_quoted_in_the_model_only_while_the_box_is_ticked(ide, project, document):
    model, box = project / "shop.uml", "Quote the sentences in the model, for anyone to read"
    quoted = []
    for clicks in (0, 2, 0, 1):  # the box of an existing model starts grey, and the first click empties it
        open_wizard(ide, document, model)
        for _ in range(clicks):
            ide.click(WIZARD, box)
        preview(ide)
        finish(ide)
        quoted.append("Each order has a date." in model.read_text())
    assert quoted == [False, True, True, False]


def test_a_chat_model_reads_the_document_only_when_that_is_chosen(ide, project, document):
    def set_server(url, name):
        ide.menu("Window", "Preferences")
        ide.chooseInTree("Preferences", "UML Bridge")
        ide.type("Preferences", "Chat server:", url)
        ide.type("Preferences", "Chat model:", name)
        ide.click("Preferences", "Apply and Close")
        ide.wait_until_closed("Preferences")

    answer = "1 [customer|C Patron]\n2 [customer|C Patron] [name|A Patron] [age|A Patron]"
    with chat_server(answer) as server:
        set_server(server.url, "tiny")
        try:
            open_wizard(ide, document, project / "shop.uml")
            assert "class Order" in [row[2] for row in preview(ide)]
            assert server.requests == []
            ide.click(WIZARD, "< Back")
            ide.click(WIZARD, f"Let tiny read the document, which sends it to {server.url}")
            assert "class Patron" in [row[2] for row in preview(ide)]
            assert "[age|A Patron]" in ide.text_of(WIZARD)
            finish(ide)
        finally:
            ide.close_dialogs()
            set_server("", "")
    assert classes(project / "shop.uml") == {"Patron": ["name"]}
    assert ide.isInSync(in_workspace(project / f"{DOCUMENT}.labels")) == ["true"]
