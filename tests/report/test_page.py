import json

import pytest
from lxml import html

from handmade import named, shop
from labelled import extraction_of, shipped_rulebook
from uml_bridge import Outputs, convert, uml
from uml_bridge.decisions.applying import Decider
from uml_bridge.decisions.file import read_decisions
from uml_bridge.diagrams.layout.class_diagrams import layout
from uml_bridge.report.alignment import runs_of
from uml_bridge.report.bands import band_of, rate_of
from uml_bridge.report.page import report_page
from uml_bridge.report.questions import question_of
from uml_bridge.uml.queries import packaged

LOANS = "A [member|C] may [borrow|R Member - Copy] [up to five|M] [copies|C], each with a [code|A Copy]."


def page_of(extraction, decisions=None):
    return report_page(extraction, layout(extraction.model), decisions)


def marked_words(page):
    """Each mark's words, with the kinds of the items that lead to it."""
    view = json.loads(html.fromstring(page).get_element_by_id("state").text)["view"]
    items = [(item["kind"], item.get("marks", []) + item.get("cues", [])) for item in view["items"]]
    marks = html.fromstring(view["text"]).iter("mark")
    return [(mark.text, {kind for kind, own in items if int(mark.get("data-m")) in own} - {"end"}) for mark in marks]


def test_each_mention_leads_to_what_it_gave():
    assert marked_words(page_of(extraction_of(LOANS))) == [
        ("member", {"class"}),
        ("borrow", {"association"}),
        ("up to five", {"association"}),
        ("copies", {"class"}),
        ("code", {"attribute"}),
    ]


def test_accepted_words_are_marked_although_the_tagger_passed_them(tmp_path):
    (path := tmp_path / "decisions.yaml").write_text("accept: [late fee]  # asked for by the treasurer")
    decisions = read_decisions(path)
    decided = Decider(extraction_of(f"{LOANS} Late fees are due."), shipped_rulebook()).apply(decisions)
    assert marked_words(page := page_of(decided, decisions))[-1] == ("Late fees", {"class"})
    assert "treasurer" not in page and str(tmp_path) not in page


def test_a_shared_page_holds_no_unchosen_section_and_no_unread_column(tmp_path):
    rows = "| Id | Text | Owner | Budget |\n|-|-|-|-|\n| R1 | Each loan has a date. | Purchasing | 9000 |"
    (path := tmp_path / "spec.md").write_text(f"# Loans\n\n{rows}\n\n# Layoffs\n\nEach branch has a closing date.")
    convert(path, sections=["Loans"], outputs=Outputs(report=tmp_path / "report.html"))
    state = html.parse(tmp_path / "report.html").getroot().get_element_by_id("state").text
    assert [word for word in ("R1", "loan", "Purchasing", "9000", "Layoffs", "branch") if word in state] == [
        "R1",
        "loan",
    ]


def test_words_are_found_where_labels_were_cut_and_cells_reordered():
    written, read = "Fees are due.\nREQ-1 Late (see 3) fees\n", "Late fees: Fees are due."
    runs = runs_of(written, [(100, read)])
    assert [(written[run.written :][: run.length], run.read - 100) for run in runs] == [
        ("Fees are due.", 11),
        ("Late", 0),
        ("fees", 5),
    ]


def test_a_sentence_ends_after_the_pointer_that_was_cut_from_it():
    written = "Fees are due as in section 3.2.1.\n"
    assert runs_of(written, [(0, "Fees are due.")])[-1].written == written.rindex(".")


def test_links_with_the_same_classes_and_verb_are_told_apart_by_their_roles():
    markup = "A [team|C] [has|R Team - Player] a [player|C] as its [{}|E Player]. "
    page = html.fromstring(page_of(extraction_of(markup.format("captain") + markup.format("keeper"))))
    items = json.loads(page.get_element_by_id("state").text)["view"]["items"]
    titles = [item["title"] for item in items if item["kind"] == "association"]
    assert titles == ["Team has Player (captain)", "Team has Player (keeper)"]


def test_a_link_is_no_surer_than_its_classes_until_they_are_settled():
    [link] = packaged(extraction_of(LOANS).model, uml.Association)
    for element, sure in ((link, 0.99), (link.memberEnd[0].type, 0.5), (link.memberEnd[1].type, 1.0)):
        element.traces = [uml.Trace(confidence=sure)]
    classes = [end.type for end in link.memberEnd]
    bands = (band_of(rate_of(link, classes[:kept], is_long=False)) for kept in range(3))
    assert list(bands) == ["doubtful", "check", "likely"]


def test_the_page_refers_to_nothing_outside():
    assert [link for _, _, link, _ in html.fromstring(page_of(extraction_of(LOANS))).iterlinks()] == ["data:,"]


def test_the_same_text_gives_the_same_page():
    assert page_of(extraction_of(LOANS)) == page_of(extraction_of(LOANS))


@pytest.mark.parametrize("part", [LOANS + "\n", "and a [copy|C] has a [code|A Copy] "])
def test_the_page_grows_in_step_with_the_text(part):
    small, middle, large = (len(page_of(extraction_of(part * times))) for times in (30, 60, 120))
    assert large - middle < 2.1 * (middle - small)


@pytest.mark.parametrize(
    ("markup", "questions"),
    [
        (LOANS, ["How many copies can one member borrow?", "How many members can borrow the same copy?"]),
        (
            "A [person|C] [is assigned to|R Person - LineOfCredit] a [line of credit|C].",
            [
                "How many lines of credit can one person be assigned to?",
                "How many people can be assigned to the same line of credit?",
            ],
        ),
        (
            "A [team|C] [has|R Team - Player] a [player|C] as its [captain|E Player].",
            ["How many captains can one team have?", "How many teams can have the same captain?"],
        ),
        (
            "A [cook|C] [trains|R Cook - Cook] other [cooks|C].",
            ["How many other cooks can one cook train?", "How many cooks can train the same cook?"],
        ),
        (
            "A [route|C] [uses|R Route - Bus] a [bus|C].",
            ["How many buses can one route use?", "How many routes can use the same bus?"],
        ),
        (
            "A [card|C] [for|R Card - ATM] an [ATM|C] is sent.",
            ["How many ATMs can one card be linked to?", "How many cards can one ATM be linked to?"],
        ),
    ],
)
def test_a_multiplicity_is_asked_in_plain_english(markup, questions):
    [association] = packaged(extraction_of(markup).model, uml.Association)
    assert [question_of(end) for end in association.memberEnd] == questions


def test_an_attribute_and_an_association_class_have_their_questions():
    model = shop()
    assert question_of(named(model, "phone", uml.Property)) == "How many phones can one customer have?"
    assert (
        question_of(named(model, "Rating").memberEnd[0])
        == "How many products can one customer be linked to through Rating?"
    )
