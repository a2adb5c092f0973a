"""Use-case descriptions, from the file to the activity."""

import csv
import io
import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import docx
import pytest
import yaml
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from steps.soundness import assert_is_laid_out_clearly, assert_is_sound
from uml_bridge import Outputs, find_steps, validate
from uml_bridge.commands.steps import procedures_in
from uml_bridge.errors import InputError
from uml_bridge.steps.activity import activity_model, conditions_of
from uml_bridge.steps.reading import read_procedure
from uml_bridge.steps.tree import Choice, formula, walk
from uml_bridge.tagging.tagger import Tagger

SAMPLES = Path(__file__).parent / "use_cases"
TREES = yaml.safe_load((SAMPLES.parent / "use_case_trees.yaml").read_text(encoding="utf-8"))
FLOW = "UC1 Buy a ticket\nMain flow:\n1. Rider enters the zone.\n2. System checks the zone.\n3. Rider pays.\n"
FORM = [
    ("Use Case #3", "Renew a licence"),
    ("Primary actor", "Angler"),
    ("Entry conditions", "The licence expires soon."),
    ("Flow of events", "1. Angler enters the number.\n2. System extends the licence."),
    ("Exceptions", "1a. The number is unknown:\n1a1. System shows an error.\n1a2. Back to 1."),
]
tagger = cache(Tagger)


@pytest.fixture
def read(rulebook, tmp_path):
    """The procedures and warnings for a file, or for a text."""

    def procedures(source, *sections):
        if isinstance(source, str):
            (tmp_path / "text.txt").write_text(source, encoding="utf-8")
            source = tmp_path / "text.txt"
        return procedures_in(read_procedure(source, rulebook.lexicon, sections), rulebook, tagger)

    return procedures


def conditions(procedure):
    activity = activity_model([procedure]).packagedElement[0]
    return [(kind, constraint.specificationText) for kind, constraint in conditions_of(activity)]


def test_a_numbered_extension_branches_at_its_step_and_goes_back(read):
    (procedure,), warnings = read(SAMPLES / "use-case-extensions.md")
    assert formula(procedure.tree) == (
        "Visitor: Enter hire period; Kiosk: Show price; Visitor: Pay price; "
        "choice([the card is declined] Kiosk: Show error message; go to Pay price | [else]); Kiosk: Unlock canoe"
    )
    assert not warnings


def test_the_conditions_of_a_form_are_no_steps_and_a_guessed_branch_point_is_told(read):
    (procedure,), (warning, _) = read(SAMPLES / "use-case-form.md")
    assert formula(procedure.tree) == (
        "Musician: Pick room; choice([another booking overlaps] System: Reject booking; stop | [else]); "
        "System: Store booking"
    )
    assert conditions(procedure) == [
        ("precondition", "The musician has selected a valid date."),
        ("postcondition", "The booking is recorded in the calendar."),
    ]
    assert "'A1 Room taken' names no step, so it branches after step 1" in warning


@pytest.mark.parametrize("name", TREES)
def test_each_usual_form_gives_its_activities(read, name):
    procedures, _ = read(SAMPLES / name)
    assert {one.name: formula(one.tree) for one in procedures} == TREES[name]
    for activity in activity_model(procedures).packagedElement:
        assert_is_sound(activity, name)
        assert_is_laid_out_clearly(activity, name)


def as_word(rows):
    document, stream = docx.Document(), io.BytesIO()
    for row, texts in zip(document.add_table(len(rows), 2).rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    document.save(stream)
    return stream.getvalue()


def as_pdf(rows):
    """With a first column so narrow that its labels wrap."""
    style, stream = getSampleStyleSheet()["BodyText"], io.BytesIO()
    cells = [[Paragraph(text.replace("\n", "<br/>"), style) for text in row] for row in rows]
    SimpleDocTemplate(stream).build([Table(cells, [72, 300], style=[("GRID", (0, 0), (-1, -1), 0.5, "black")])])
    return stream.getvalue()


def as_pasted(rows):
    """With a tab after a short label, and only a space after a long one."""
    return "\n".join(f"{label} {text}" if len(label) > 13 else f"{label}\t{text}" for label, text in rows).encode()


@pytest.mark.parametrize(("name", "write"), [("a.docx", as_word), ("a.pdf", as_pdf), ("a.txt", as_pasted)])
def test_a_table_is_read_in_word_in_pdf_and_pasted(read, tmp_path, name, write):
    (tmp_path / name).write_bytes(write(FORM))
    (procedure,), _ = read(tmp_path / name)
    assert (procedure.name, conditions(procedure)) == ("Renew a licence", [("precondition", FORM[2][1])])
    assert formula(procedure.tree) == (
        "Angler: Enter number; choice([the number is unknown] System: Show error; go to Enter number | [else]); "
        "System: Extend licence"
    )


@pytest.mark.parametrize(
    ("extension", "branch"),
    [
        ("The zone is invalid: System shows an error.", "System: Show error; go to Enter zone"),
        ("The zone is closed: System refuses the sale.", "System: Refuse sale; stop"),
        ("The check fails: Rider tries again.", "Rider: Try again; go to Check zone"),
        ("No fare for the zone, system shows a notice.", "System: Show notice; stop"),
        ("The zone is far: System adds a surcharge.", "System: Add surcharge"),
        ("The zone is far: System beeps and takes the rider back to step 1.", "System: Beep; go to Enter zone"),
        ("The zone is far: System beeps and the rider is returned to step 1.", "System: Beep; go to Enter zone"),
        ("The zone is far: System beeps. Repeat step 1.", "System: Beep; go to Enter zone"),
    ],
)
def test_an_extension_ends_as_it_says_or_else_as_its_words_suggest(read, extension, branch):
    (procedure,), _ = read(f"{FLOW}Extensions:\n2a. {extension}\n")
    assert formula(procedure.tree[-2].branches[0].body) == branch


@pytest.mark.parametrize(
    "extension",
    [
        "If, in step 2, the zone is far, the system beeps and the use case ends.",
        "At step 2 the zone is far, in which case the system beeps and the use case ends.",
    ],
)
def test_a_guard_is_cut_out_of_a_sentence(read, extension):
    (procedure,), _ = read(f"{FLOW}Extensions:\n{extension}\n")
    assert formula(procedure.tree[2:3]) == "choice([the zone is far] System: Beep; stop | [else])"


def test_a_header_within_a_form_starts_its_flow(read, tmp_path):
    rows = [*FORM[:3], ("Actor action", "System response"), ("1. Enters the number.", "2. Extends the licence.")]
    (tmp_path / "a.docx").write_bytes(as_word(rows))
    (procedure,), _ = read(tmp_path / "a.docx")
    assert formula(procedure.tree) == "Angler: Enter number; System: Extend licence"


def test_a_label_may_be_set_off_by_spaces(read):
    (procedure,), _ = read("Use case name     Pay\nActor     Rider\nSteps\n1. Rider pays.\n2. System prints a slip.\n")
    assert (procedure.name, procedure.use_case.primary_actors[0].text) == ("Pay", "Rider")


def test_a_sheet_may_have_a_title_and_its_columns_in_any_order(read, tmp_path):
    rows = csv.reader(io.StringIO((SAMPLES / "sheet.csv").read_text(encoding="utf-8")))
    with (tmp_path / "a.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["Ward software"], [], *map(reversed, rows)])
    procedures, _ = read(tmp_path / "a.csv")
    assert {one.name: formula(one.tree) for one in procedures} == TREES["sheet.csv"]


@pytest.mark.parametrize("extension", ["2a. The zone is far.", "1a. The zone is far. Go to step 3."])
def test_an_extension_without_steps_has_a_line_of_its_own(read, extension):
    procedures, _ = read(f"{FLOW}Extensions:\n{extension}\n")
    assert "choice([the zone is far] " in formula(procedures[0].tree)
    assert_is_laid_out_clearly(activity_model(procedures).packagedElement[0], "")


def test_what_an_actor_does_instead_of_a_step_branches_before_it(read):
    (procedure,), _ = read(f"{FLOW}Extensions:\n3a. Rider cancels: System clears the screen.\n")
    assert formula(procedure.tree[-2:]) == "choice([rider cancels] System: Clear screen; stop | [else]); Rider: Pay"


def test_one_warning_names_the_endings_that_were_guessed(read):
    extensions = (
        "1a. No zone. Use case ends.\n2a. The zone is invalid: System warns.\n2b. It is far: System adds a fee."
    )
    _, (warning,) = read(f"{FLOW}Extensions:\n{extensions}\n")
    assert "endings guessed in Buy a ticket (2a retries, 2b goes on). Write" in warning


def test_trouble_branches_after_the_check_and_before_the_success(read):
    flow = FLOW.replace("checks the zone", "checks the zone and stores the trip")
    (procedure,), _ = read(f"{flow}Extensions:\n2a. The zone is invalid. Use case ends.\n")
    assert "Check zone; choice([the zone is invalid] stop | [else]); System: Store trip" in formula(procedure.tree)


@pytest.mark.parametrize(
    ("ending", "last"), [("", "FlowFinalNode"), ("Use case ends.", "ActivityFinalNode"), ("Go to 2.", "MergeNode")]
)
def test_an_extension_at_any_time_is_a_flow_of_its_own(read, ending, last):
    procedures, _ = read(f"{FLOW}Extensions:\n*a. Rider asks for help: System shows a map. {ending}\n")
    activity = activity_model(procedures).packagedElement[0]
    (flow,) = (flow for flow in activity.edge if flow.guardText)
    assert (flow.source.eClass.name, flow.guardText) == ("InitialNode", "at any time: rider asks for help")
    assert (flow.target.name, flow.target.outgoing[0].target.eClass.name) == ("Show map", last)
    assert_is_sound(activity, ending)
    assert_is_laid_out_clearly(activity, ending)


def test_a_jump_at_any_time_has_room_for_its_guard(read):
    procedures, _ = read(f"{FLOW}Extensions:\n*a. The screen times out. Go to step 1.\n")
    assert formula(procedures[0].tree[-1:]) == "interruption([at any time: the screen times out] go to Enter zone)"
    assert_is_laid_out_clearly(activity_model(procedures).packagedElement[0], "")


def test_a_long_guard_wraps_in_the_picture(tmp_path):
    find_steps(SAMPLES / "step-titles.md", outputs=Outputs(svg=tmp_path / "a.svg"))
    assert ">[the student lacks a<" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_a_title_without_a_flow_is_reported(read):
    procedures, _ = read(SAMPLES / "prose-and-stub.md")
    assert "prose-and-stub.md:26 (UC4): 'Print Recipe', which has no main flow" in procedures[0].document.left_out


@pytest.mark.parametrize("trigger", ["Trigger: A bus comes.", "Trigger\n\nA bus comes.\n"])
def test_a_trigger_is_enough_for_a_use_case_and_is_kept(read, trigger):
    (procedure,), _ = read(f"Board a bus\n\n{trigger}\n1. Rider pays.\n2. System prints a slip.\n")
    assert (procedure.name, conditions(procedure)) == ("Board a bus", [("precondition", "Trigger: A bus comes.")])
    assert formula(procedure.tree) == "Rider: Pay; System: Print slip"


def test_a_line_that_belongs_to_no_extension_is_reported(read):
    (procedure,), _ = read(f"{FLOW}Extensions:\n2a. No such zone. Use case ends.\n\nThe depot reviews these yearly.\n")
    assert (
        "text.txt:9 (UC1): 'The depot reviews these yearly.', which is in no extension" in procedure.document.left_out
    )


def test_codes_are_no_part_of_a_condition_nor_a_second_field_of_an_actor(read):
    (procedure,), _ = read(SAMPLES / "numbered-flows.txt")
    assert conditions(procedure)[0] == ("precondition", "Physician is authenticated.")
    actors = (*procedure.use_case.primary_actors, *procedure.use_case.secondary_actors)
    assert [actor.text for actor in actors] == ["Physician", "Lab System"]


def test_one_use_case_is_chosen_by_its_name_or_id(read):
    for name in ("UC-08", "track a parcel"):
        assert [one.name for one in read(SAMPLES / "table.md", name)[0]] == ["Track a parcel"]


def test_several_use_cases_are_written_as_valid_activities(tmp_path):
    outputs = Outputs(xmi=tmp_path / "a.uml", json=tmp_path / "a.json")
    find_steps(SAMPLES / "specification.md", outputs=outputs)
    assert validate(tmp_path / "a.uml") == []
    activities = json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))["activities"]
    assert [one["name"] for one in activities] == list(TREES["specification.md"])


def test_eclipse_accepts_the_activities(shared, tmp_path):
    for source in (SAMPLES / "cockburn.txt", SAMPLES / "table.md", shared / "documents" / "keepass.pdf"):
        find_steps(source, outputs=Outputs(xmi=tmp_path / f"{source.stem}.uml"))
    command = [sys.executable, shared / "yardstick" / "check.py", "--drawn", *tmp_path.glob("*.uml")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_real_specifications_use_cases_branch_and_lose_no_step(read, shared):
    procedures, warnings = read(shared / "documents" / "keepass.pdf")
    numbered = [len({step.label for step in one.use_case.main_flow}) for one in procedures]
    assert numbered == [5, 5, 4, 6, 3, 5, 5, 6, 5, 4, 4, 3, 4, 7]
    assert [len(one.use_case.extensions) for one in procedures] == [3, 3, 4, 3, 4, 2, 2, 1, 4, 4, 3, 0, 2, 3]
    for one in procedures:
        assert {step.sentence for step in one.steps} == set(one.sentences), one.name
        assert any(isinstance(node, Choice) for node, _ in walk(one.tree)) == bool(one.use_case.extensions)
    assert all("endings guessed" in warning for warning in warnings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("As a tenant, I want to report a leak.\nAs a caretaker I can close a report.\n", "backlog.*'usecases'"),
        ("As a cook, I want to add a dish.\nIt is saved.\nAs a cook, I want to print it.\nIt fits.\n", "backlog"),
        ("1. The system shall send a reminder.\n2. Members shall be able to renew loans.\n", "lists requirements"),
        ("A marina has piers. Each pier has a number. The master manages the piers.\n", "what things are.*'convert'"),
    ],
)
def test_a_text_that_is_no_procedure_says_so(read, text, cause):
    with pytest.raises(InputError, match=f"is no procedure.*{cause}"):
        read(text)


def test_a_doubtful_text_gets_a_warning_and_a_plain_process_none(read):
    _, (warning,) = read("Keepers feed the animals. An animal has a name. A vet examines the animals.\n")
    assert "may be no procedure" in warning
    remarks = "The zoo is old. Its gates are green. Visitors are mostly local. Parking is free. "
    assert "may be no procedure" in read(f"{remarks}The keeper feeds the animals.\n")[1][0]
    assert read("The clerk checks each item. The clerk signs each form.\n")[1] == []
