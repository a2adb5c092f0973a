"""Finding one's way in Chromium, at 1280x720. These use the report, which is the same page without a server."""

import re

import pytest

from review.analyst import LIBRARY, Analyst, large_text
from uml_bridge import Outputs, convert

expect = pytest.importorskip("playwright.sync_api").expect

FILLER = "Each visit has a date, and so it has been for as long as anybody here can well remember. " * 80
LONG = f"""# Clinic

## 1 Visits

{FILLER}

## 2 Invoices

REQ-7: Each invoice belongs to exactly one visit (see section 1) at most.

## 3 Patients

This document describes the clinic. Each patient has a name.

## 4 Out of scope

Payroll is handled elsewhere.

Parking is free.
"""


@pytest.fixture
def report(start, visit, tmp_path):
    def open_report(text=LIBRARY, name="spec.txt", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        convert(name, outputs=Outputs(report="report.html"), **options)
        return Analyst(visit((tmp_path / "report.html").as_uri()))

    return open_report


def test_the_report_has_the_open_questions_and_nothing_that_decides(report):
    reader = report()
    reader.tab("Questions")
    reader.panel.get_by_text("How many members can borrow the same tool?").click()
    assert reader.title() == "Member borrows Tool"
    expect(reader.inspector).to_contain_text("A member may borrow up to five tools.")
    expect(reader.page.locator("input:visible")).to_have_count(0)
    expect(reader.page.get_by_role("button", name=re.compile("Save|Remove|Undo|Guided|Download"))).to_have_count(0)


def test_words_and_shapes_take_the_focus_and_next_is_near_and_stays_put(report):
    reader = report()
    reader.keys("t", "ArrowDown", "ArrowDown", "ArrowRight")
    expect(reader.page.locator("mark:focus")).to_have_text("member")
    reader.keys("d")
    expect(reader.page.locator(".shape:focus")).to_have_attribute("aria-label", "class Member")
    reader.keys("ArrowRight")
    assert reader.title() == "Reservation"
    reader.keys("ArrowLeft", "Enter", "Tab", "Tab")
    expect(following := reader.button("Next sentence")).to_be_focused()
    place, quoted = following.bounding_box(), set()
    for _ in range(6):
        reader.keys("Enter")
        expect(quote := reader.inspector.locator("blockquote")).to_be_in_viewport(ratio=1)
        quoted.add(quote.inner_text().strip())
        assert following.bounding_box() == place
    naming = [one for one in re.split(r"(?<=\.)\s+", LIBRARY.strip()) if re.search(r"(?i)\bmembers?\b", one)]
    assert quoted == set(naming)


def test_a_number_leads_to_the_association_that_it_counts(report):
    reader = report()
    for words, title in (("any number of", "attends"), ("one or two", "isLedBy"), ("up to five", "borrows")):
        reader.words(words).click()
        assert title in reader.title()


def test_search_knows_plurals_puts_the_exact_name_first_and_says_when_nothing_matches(report):
    reader = report()
    reader.keys("/")
    for words, first in (("shelves", "Shelf"), ("tool", "Tool"), ("hand tools", "HandTool"), ("card index", "A neigh")):
        reader.popup.locator("input").fill(words)
        expect(reader.popup.locator(".choice span").first).to_have_text(re.compile(f"^{first}(bourhood.*)?$"))
    reader.popup.locator("input").fill("zeppelin")
    expect(reader.popup).to_contain_text("Nothing in the model or the text matches “zeppelin”.")


def test_the_text_is_shown_as_written_and_what_was_not_read_says_why(report):
    reader = report(LONG, "spec.md")
    text = reader.page.locator("#text")
    expect(text.get_by_role("heading")).to_have_text(
        ["Clinic", "1 Visits", "2 Invoices", "3 Patients", "4 Out of scope"]
    )
    reader.search("invoice")
    expect(reader.inspector.locator("blockquote")).to_have_text(
        "Each invoice belongs to exactly one visit (see section 1) at most."
    )
    expect(reader.inspector.locator("blockquote .unread")).to_have_text("(see section 1)")
    expect(text.get_by_title("Not read: sentence about the document").locator(".unread")).to_have_text(
        "This document describes the clinic."
    )
    reader.tab("Left out")
    reader.panel.get_by_role("button", name="Not read: section out of scope").click()
    reader.panel.get_by_text("Parking is free.").click()
    expect(reader.inspector).to_contain_text("Not read: section out of scope.")


def test_a_large_model_opens_readably_its_stubs_lead_home_and_its_lists_keep_their_place(report):
    reader = report(large_text())
    assert int(reader.page.locator("#fit").inner_text().removesuffix("%")) >= 70
    sheets = reader.page.locator("#sheets")
    while not reader.page.locator(".stub").count():
        number = int(re.search(r"\((\d+) of", sheets.inner_text())[1])
        sheets.click()
        reader.popup.get_by_role("option").nth(number).click()
    reader.page.locator("#fit").click()
    name, home = reader.page.locator(".stub").first.locator("text").all_text_contents()
    reader.click(home)
    expect(sheets).to_contain_text(home.removeprefix("(see diagram ").removesuffix(")"))
    expect(reader.page.locator(".shape.selected:not(.stub)")).to_be_in_viewport(ratio=1)
    assert reader.title() == name
    reader.tab("Model")
    (entry := reader.button("SafetyPlan", reader.panel)).click()
    place = entry.bounding_box()
    reader.tab("Text")
    reader.tab("Model")
    assert entry.bounding_box() == place


def test_what_is_absent_says_why_and_a_colour_says_its_measured_rate(report):
    reader = report(large_text(), detail="brief")
    reader.search("customs route")
    expect(reader.inspector).to_contain_text("keeps only the most central classes")
    reader.search("cargo order")
    expect(reader.inspector.locator(".band-label")).to_have_text(re.compile(r"Likely: \d\d%"))
