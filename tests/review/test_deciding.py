"""Correcting a draft in Chromium, at 1280x720."""

import math
import re

import pytest

from review.analyst import LIBRARY, LOOSE_PROSE, Analyst, large_text
from uml_bridge import Outputs, convert, validate
from uml_bridge.review.guide import stages_of

expect = pytest.importorskip("playwright.sync_api").expect


def test_selected_words_become_a_class_or_an_attribute_and_no_other_box_moves(review):
    analyst = review()
    before = analyst.boxes()
    analyst.select_words("neighbourhood")
    analyst.press("Attribute of…")
    analyst.enter("members")
    expect(analyst.drawn("neighbourhood: String")).to_be_visible()
    assert analyst.boxes() == before
    expect(analyst.words("neighbourhood")).to_have_attribute("data-shown", "attribute")
    analyst.select_words("card index")
    analyst.press("Make it a class")
    assert analyst.title() == "CardIndex"
    assert analyst.decided() == ["attribute 'Member': neighbourhood", "accept 'CardIndex'"]
    moves = {(x - before[name][0], y - before[name][1]) for name, (x, y) in analyst.boxes().items() if name in before}
    assert max(moves)[0] - min(moves)[0] <= 1 and len(moves) <= 4  # the view may pan to the new class


def test_a_drag_offers_a_link_a_parent_a_part_or_a_move_and_decides_nothing_itself(review):
    analyst = review()
    analyst.drag("Volunteer", "Shelf")
    analyst.keys("Enter", "Escape")
    assert analyst.decided() == []
    analyst.drag("Volunteer", "Shelf")
    analyst.choose("Link it to Shelf")
    expect(analyst.inspector.get_by_label("Name")).to_be_focused()
    analyst.enter("looks after")
    assert analyst.title() == "Volunteer looksAfter Shelf"
    analyst.page.locator("#fit").click()
    analyst.drag("fee: Real", "Reservation")
    analyst.choose("Move it to Reservation")
    assert analyst.title() == "Reservation.fee"
    analyst.drag("Volunteer", "Member")
    analyst.choose("It is a kind of Member")
    analyst.drag("Shelf", "Workshop")
    analyst.choose("It is a part of Workshop")
    assert analyst.decided()[2:] == [
        "move 'Workshop.fee': Reservation",
        "parent 'Volunteer': Member",
        "link 'Workshop': Shelf",
        "composition 'Shelf per Workshop': yes",
    ]
    analyst.keys("Control+z")
    assert len(analyst.decided()) == 4


def test_a_drag_to_the_edge_brings_boxes_into_sight(review):
    analyst = review()
    analyst.search("member")
    analyst.page.locator("#canvas").focus()
    analyst.keys("+", "+", "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowUp")
    expect(far := analyst.drawn("PowerTool")).not_to_be_in_viewport()
    frame = analyst.page.locator("#canvas").bounding_box()
    analyst.page.mouse.move(*analyst.middle(analyst.drawn("Member")))
    analyst.page.mouse.down()
    analyst.page.mouse.move(frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] - 4)
    expect(far).to_be_in_viewport(ratio=1)


def test_a_new_class_appears_where_the_analyst_is_looking_and_a_decision_does_not_zoom(review):
    analyst = review(large_text())
    analyst.search("safety plan")
    before = analyst.boxes()
    analyst.page.locator("#new").click()
    analyst.choose("Class…")
    analyst.enter("gift card")
    after = analyst.boxes()
    assert (
        math.dist(after["GiftCard"], after["SafetyPlan"])
        < max(math.dist(one, before["SafetyPlan"]) for one in before.values()) / 2
    )
    analyst.page.locator("#canvas").focus()
    analyst.keys("-", "-", "-")
    scale = analyst.page.locator("#fit").inner_text()
    analyst.keys("s")
    analyst.enter("Each gift card has a balance.")
    expect(analyst.drawn("balance: Real")).to_be_in_viewport()
    assert analyst.page.locator("#fit").inner_text() == scale


def test_names_types_bounds_and_roles_are_edited_in_place(review):
    analyst = review()
    analyst.click("voltage: Real", click_count=2)
    analyst.page.keyboard.insert_text("rated voltage")
    analyst.keys("Tab")
    analyst.enter("Integer")
    expect(analyst.drawn("ratedVoltage: Integer")).to_be_visible()
    expect(analyst.popup).to_have_count(0)
    analyst.click("1..2", click_count=2)
    analyst.page.keyboard.insert_text("1..3")
    analyst.keys("Tab")
    analyst.enter("leader")
    expect(analyst.drawn("1..3")).to_be_visible()
    expect(analyst.drawn("leader")).to_be_visible()
    analyst.click("Shelf")
    analyst.press("Add")
    analyst.choose("Attribute…")
    analyst.enter("maximum load: Real")
    expect(analyst.drawn("maximumLoad: Real")).to_be_visible()


def test_a_name_that_the_conversion_refuses_is_refused_and_stays_to_be_corrected(review):
    analyst = review()
    analyst.words("shelf").click()
    analyst.keys("F2")
    analyst.enter("Member")
    expect(analyst.page.locator("#toast")).to_contain_text("taken")
    expect(analyst.inspector.get_by_label("Name")).to_have_value("Member")
    assert analyst.decided() == []


def test_a_sentence_is_added_or_refused_with_its_reason(review):
    analyst = review()
    analyst.keys("s")
    analyst.enter("Each invoice belongs to exactly one member.")
    assert "Invoice" in analyst.boxes()
    analyst.enter("Well, perhaps, as far as anybody knows")
    expect(analyst.page.locator("#refusal")).to_be_visible()
    expect(analyst.page.locator("#sentence")).to_have_value("Well, perhaps, as far as anybody knows")
    assert analyst.decided() == ["add 'Each invoice belongs to exactly one member.'"]


def test_merging_keeps_both_links_and_the_old_words_lead_to_the_merged_class(review):
    analyst = review()
    analyst.drag("Volunteer", "Member")
    analyst.choose("Merge it into Member")
    assert [analyst.drawn(text).count() for text in ("isLedBy", "attends", "1..2", "Volunteer")] == [1, 1, 1, 0]
    analyst.words("volunteers").click()
    assert analyst.title() == "Member"


def test_a_removed_class_comes_back_from_the_text_as_its_card_says(review):
    analyst = review()
    analyst.words("shelf").click()
    analyst.press("Remove")
    analyst.words("shelf").click()
    expect(analyst.inspector.locator(".arrival")).to_contain_text(re.compile("code.*Tool isKeptOn Shelf"))
    analyst.press("Bring it back")
    assert [analyst.drawn(text).count() for text in ("Shelf", "code: String", "isKeptOn")] == [1, 1, 1]


def test_a_near_miss_arrives_as_its_card_says(review):
    analyst = review(LOOSE_PROSE)
    draft = analyst.files.draft
    cards = (draft.decider.arrival(draft.extraction, miss.name) for miss in draft.extraction.near_misses)
    card = next(card for card in cards if card.links)
    analyst.search(card.name)
    expect(analyst.inspector.locator(".arrival")).to_contain_text(", ".join(card.links))
    analyst.press("Make it a class")
    assert analyst.title() == card.name
    for link in card.links:
        expect(analyst.button(link)).to_be_visible()


def test_a_decision_that_a_later_one_has_overtaken_says_so_and_one_that_fits_nothing_too(review):
    analyst = review()
    analyst.files.decisions.write_text("rename: {Shelf: Rack}\nreject: [Zeppelin]\n")
    expect(analyst.drawn("Rack")).to_be_visible()
    analyst.click("Rack")
    analyst.press("Remove")
    analyst.tab("Decisions")
    rows = ["reject 'Rack'Withdraw", "reject 'Zeppelin'Not applied", "rename 'Shelf': RackNo longer needed"]
    expect(analyst.panel.locator(".decision")).to_contain_text(rows)


def test_no_slip_of_a_key_or_a_click_decides(review):
    analyst = review()
    analyst.words("shelf").click()
    analyst.keys("F2")
    analyst.enter("Rack")
    analyst.keys("Enter", "Enter")
    analyst.button("Change").focus()
    analyst.keys("ArrowDown", "Enter", "Enter", "ArrowDown", "Enter", "Enter", "ArrowDown", "Escape")
    analyst.tab("Model")
    analyst.keys("Delete")
    analyst.page.locator("#canvas").focus()
    analyst.keys("Delete", "y", "n", "1")
    assert analyst.decided() == ["rename 'Shelf': Rack"]
    analyst.click("Volunteer")
    analyst.keys("Delete", "Delete")
    analyst.settle()
    analyst.keys("Delete")
    analyst.click("Workshop")
    analyst.button("Remove").dblclick(delay=150)
    assert analyst.decided()[1:] == ["reject 'Volunteer'", "reject 'Workshop'"]
    analyst.tab("Decisions")
    analyst.button("Withdraw", analyst.panel).dblclick(delay=150)
    assert analyst.decided()[1:] == ["reject 'Volunteer'"]


def test_a_click_after_typing_bounds_counts_and_so_do_the_bounds(review):
    analyst = review()
    analyst.words("borrow").click()
    analyst.inspector.get_by_label("Bounds").first.fill("0..3")
    analyst.inspector.get_by_role("group").last.get_by_role("button", name="0..1").click(delay=300)
    assert analyst.decided() == [
        "multiplicity 'Tool per Member (borrows)': 0..3",
        "multiplicity 'Member per Tool (borrows)': 0..1",
    ]


def test_undo_and_redo_bring_back_the_file_and_the_very_picture(review):
    analyst = review()

    def picture():
        return analyst.page.eval_on_selector_all(
            "#canvas polyline, #canvas rect", "(all) => all.map((one) => one.outerHTML)"
        )

    pictures = [picture()]
    analyst.click("Tool")
    analyst.press("Remove")
    pictures.append(picture())
    analyst.page.get_by_role("button", name="Tidy").click()
    undo, redo = analyst.page.locator("#undo"), analyst.page.locator("#redo")
    expect(undo).to_have_attribute("title", re.compile("tidy"))
    analyst.keys("Control+z")
    expect(undo).to_have_attribute("title", re.compile("reject"))
    assert picture() == pictures[1]
    undo.click()
    expect(undo).to_be_disabled()
    assert (picture(), analyst.decided(), analyst.title()) == (pictures[0], [], "Tool")
    redo.click()
    expect(analyst.drawn("Tool")).to_have_count(0)
    assert (picture(), analyst.decided()) == (pictures[1], ["reject 'Tool'"])


def test_the_guided_pass_takes_one_key_for_each_question_and_says_when_to_stop(review):
    analyst = review()
    questions = int(analyst.page.locator("#start-guide .badge").inner_text())
    analyst.stop_the_clock()
    analyst.keys("g")
    places = set()
    for answered in range(questions):
        analyst.read_the_question()
        places.add(tuple(analyst.middle(analyst.button(name, analyst.guide)) for name in ("1 or more", "Skip")))
        analyst.keys("4", "4")
        analyst.settle()
        analyst.keys("4")  # at the next question, which nobody can have read yet
        assert len(analyst.decided()) == answered + 1
    assert len(places) == 1
    expect(analyst.guide).to_contain_text("You can stop here.")


def test_in_each_stage_of_the_guided_pass_one_key_removes_and_undo_asks_again(review):
    analyst = review(LOOSE_PROSE)
    analyst.stop_the_clock()
    analyst.keys("g")
    for stage in ("Classes", "Near misses", "Links", "Members", "Bounds"):
        analyst.guide.get_by_role("button", name=stage).press("Enter")
        asked = analyst.title()
        analyst.read_the_question()
        analyst.keys("n")
        [decision] = analyst.decided()
        assert decision.startswith("reject") and analyst.title() != asked
        analyst.keys("Control+z")
        assert (analyst.decided(), analyst.title()) == ([], asked)


@pytest.mark.parametrize(("key", "advice"), [("n", "You corrected 3 of 3. Go on"), ("y", "You can stop here.")])
def test_after_a_round_the_guided_pass_advises_by_how_many_answers_were_corrections(review, monkeypatch, key, advice):
    monkeypatch.setattr("uml_bridge.review.session.ROUND", 3)
    monkeypatch.setattr("uml_bridge.review.session.stages_of", lambda items: stages_of(items)[2:])  # no classes
    analyst = review(LOOSE_PROSE)
    expect(analyst.page.locator("#start-guide .badge")).to_have_text("3")
    analyst.stop_the_clock()
    analyst.keys("g")
    for _ in range(4):  # the last key meets the advice
        analyst.read_the_question()
        analyst.keys(key)
        analyst.settle()
    expect(analyst.guide).to_contain_text(advice)
    assert len(analyst.decided()) == 3
    analyst.keys("Control+z")
    expect(analyst.guide).to_contain_text("3 of 3←")
    analyst.guide.focus()
    analyst.keys("ArrowRight", "g")
    expect(analyst.guide).to_contain_text("1 of 3←")


def test_the_guided_pass_does_not_advise_stopping_among_the_classes(review, monkeypatch):
    monkeypatch.setattr("uml_bridge.review.session.ROUND", 1)
    analyst = review(LOOSE_PROSE)
    analyst.keys("g")
    expect(analyst.button("Keep", analyst.guide)).to_be_enabled()
    analyst.keys("y")
    expect(analyst.guide).to_contain_text("Go on. You corrected 0 of 1.")
    analyst.keys("d", "F2")
    analyst.enter("Renamed")
    assert analyst.title() == "Renamed"  # the resting pass leaves the selection alone


def test_the_focus_comes_back_from_the_save_dialog_and_stays_in_a_menu(review):
    analyst = review()
    analyst.keys("s")
    analyst.enter("Each tool has a colour.")
    analyst.keys("Escape", "d", "Control+s")
    expect(analyst.page.locator("#dialog")).to_be_visible()
    analyst.keys("Escape")
    expect(analyst.page.locator(".row:focus")).to_have_attribute("aria-label", "attribute Tool.colour")
    analyst.keys("Control+s")
    analyst.press("Save", analyst.page.locator("#dialog"))
    expect(analyst.page.locator("#canvas:focus-within")).to_have_count(1)
    analyst.press("New", analyst.page)
    analyst.keys("Control+z")
    expect(analyst.popup).to_be_focused()


def test_what_a_search_has_found_can_be_deleted_at_once(review):
    analyst = review()
    analyst.search("members")
    analyst.keys("Delete", "Delete")
    assert analyst.decided() == ["reject 'Member'"]


def test_the_guided_pass_remembers_what_was_kept(review):
    analyst = review(LOOSE_PROSE)
    analyst.keys("g")
    expect(analyst.button("Keep", analyst.guide)).to_be_enabled()
    first = analyst.title()
    analyst.keys("ArrowRight")
    assert analyst.title() != first
    analyst.keys("ArrowLeft")
    expect(analyst.button("Keep", analyst.guide)).to_be_enabled()
    analyst.keys("y")
    assert analyst.decided() == [f"confirm '{first}'"]
    analyst.page.reload()
    analyst.keys("g")
    assert analyst.title() != first


def test_a_large_model_is_corrected_by_keyboard_alone(review):
    analyst = review(large_text())
    analyst.search("customs routes")
    analyst.keys("Escape")
    expect(analyst.page.locator(".shape:focus")).to_have_attribute("aria-label", "class CustomsRoute")
    analyst.keys("PageDown", "F2")
    analyst.enter("number")
    analyst.keys("PageUp", "Enter")
    while analyst.page.evaluate("document.activeElement.textContent") != "Add":
        analyst.keys("Tab")
    analyst.keys("Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    analyst.enter("cargo crane")
    expect(analyst.inspector.get_by_label("Name")).to_be_focused()
    analyst.enter("passes")
    expect(analyst.drawn("passes")).to_be_in_viewport()
    assert analyst.decided()[:2] == ["rename 'CustomsRoute.code': number", "link 'CustomsRoute': CargoCrane"]


def test_any_words_are_made_a_class_by_keyboard(review):
    analyst = review()
    analyst.words("application").click()
    analyst.keys(*["Control+ArrowRight"] * 5, "Shift+ArrowRight", "Enter", "Tab", "Enter")
    assert analyst.decided() == ["accept 'CardIndex'"]


def test_saving_shows_the_changes_first_and_gives_what_convert_gives(review):
    analyst = review()
    dialog, model = analyst.page.locator("#dialog"), analyst.files.model
    analyst.keys("Control+s")
    expect(dialog).to_contain_text("class Shelf")
    analyst.keys("Enter")
    assert not model.exists()
    analyst.press("Save", dialog)
    expect(dialog).to_be_hidden()
    model.write_text(model.read_text().replace('name="Workshop"', 'name="Course"'))
    analyst.click("Shelf")
    analyst.keys("F2")
    analyst.enter("Rack")
    analyst.keys("Control+s")
    expect(dialog).to_contain_text("class Shelf to Rack")
    analyst.press("Save", dialog)
    expect(dialog).to_be_hidden()
    assert 'name="Course"' in model.read_text() and 'name="Rack"' in model.read_text() and validate(model) == []
    assert not convert("spec.txt", outputs=Outputs(xmi=model), dry_run=True).differs


def test_two_tabs_and_a_reload_lose_nothing(review, visit):
    first = review()
    second = Analyst(visit(first.server.address), first.files)
    second.words("shelf").click()
    second.inspector.get_by_label("Name").fill("Rack")
    first.click("Volunteer")
    first.press("Remove")
    expect(second.drawn("Volunteer")).to_have_count(0)
    expect(second.inspector.get_by_label("Name")).to_have_value("Rack")
    second.inspector.get_by_label("Name").press("Enter")
    assert second.decided() == ["reject 'Volunteer'", "rename 'Shelf': Rack"]
    first.page.reload()
    assert {"Rack", "Volunteer"} & first.boxes().keys() == {"Rack"}
    assert first.page.evaluate("localStorage.length + sessionStorage.length + document.cookie.length") == 0


def test_the_page_follows_the_files_and_names_one_that_is_broken(review, tmp_path):
    analyst = review()
    problem = analyst.page.locator("#problem")
    (tmp_path / "spec.txt").write_text(f"{LIBRARY}\nEach invoice has a total.\n")
    analyst.files.decisions.write_text("reject: [Shelf\n")
    expect(problem).to_contain_text("decisions.yaml:2")
    expect(analyst.drawn("Invoice")).to_have_count(1)
    analyst.files.decisions.write_text("reject: [Shelf]\n")
    expect(problem).to_be_hidden()
    expect(analyst.drawn("Shelf")).to_have_count(0)
    analyst.server.close()
    expect(problem).to_contain_text("The review has ended")


def test_a_user_s_words_stay_text(review):
    hostile = '<img src=x onerror="alert(1)"></script>'
    analyst = review(f"Each order has a total.\nEach order is called {hostile} by the staff.", "<b>&.txt")
    analyst.click("Order")
    analyst.keys("F2")
    analyst.enter("<img/src=x>$&")
    analyst.page.reload()
    for tab in ("Model", "Left out", "Decisions", "Text"):
        analyst.tab(tab)
        expect(analyst.page.locator("img")).to_have_count(0)
    expect(analyst.page.locator("#text")).to_contain_text(hostile)
    expect(analyst.drawn("<img/src=x>$&")).to_have_count(1)
