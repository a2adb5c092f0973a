import re
from pathlib import Path

import pytest

from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.documents.reading import text_document
from uml_bridge.errors import InputError
from uml_bridge.files.text import decode

CORPUS = Path(__file__).parents[2] / "bridge" / "corpus" / "texts"


def lines(text):
    return text_document(text, "spec.txt").text.split("\n")


def letters(text):
    return re.sub(r"[\W\d_]", "", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["é", "Hi", "A café.", "“Tool” – it’s", "± 5 µm ½ § ° ©", "É… ÉÉ’s", "A fee of €6"])
def test_short_texts_decode_rightly(text, encoding):
    assert decode(text.encode(encoding), "spec.txt") == text


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(InputError, match="is not a text file"):
        decode(bytes(range(256)), "spec.txt")


@pytest.mark.parametrize(
    "text",
    [
        "A member has a name\nA loan has a due date\nMembers borrow tools",
        "a member has a name and an address\na loan has a due date and a fee\nmembers borrow tools",
        "Tool library\nA member has a name.\nLoans\nA loan has a due date.",
        "A4 sheets are sold by the box.\nCO2 sensors have a range.\n2.5 kg is the limit.",
        "Level 1: Pupils learn to float.\nLevel 2: Pupils swim a length.",
        "Table 1 seats four guests.\nThis document is signed by the clerk.",
        "The levels are:\n- A1: beginner\n- A2: elementary",
        "Approvals\nA manager approves each order.",
    ],
)
def test_clean_text_passes_through_whole(text):
    assert lines(text) == text.split("\n")


def test_the_corpus_loses_no_labelled_sentence():
    lost = []
    for path in sorted(CORPUS.glob("*.txt"))[::4]:
        markup = path.read_text(encoding="utf-8")
        text = parse_labelled(markup, path.name).text
        kept = letters(text_document(text, path.name).text)
        for marked, line in zip(markup.split("\n"), text.split("\n"), strict=False):
            if "|" in marked and line.endswith(".") and letters(line)[-15:] not in kept:
                lost.append(line)
    assert lost == []


def test_the_public_cases_lose_no_word(shared):
    texts = [path.read_text(encoding="utf-8") for path in sorted(shared.glob("cases/*/*/spec.txt"))]
    changed = sum(letters(text_document(text, "spec.txt").text) != letters(text) for text in texts)
    assert (changed, bool(texts)) == (0, True)


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("REQ-12 A tool has a name.", "REQ-12"),
        ("REQ-12: A tool has a name.", "REQ-12"),
        ("[SRS_UI_007] A tool has a name.", "SRS_UI_007"),
        ("LIB-4.2 - A tool has a name.", "LIB-4.2"),
        ("R7 A tool has a name.", "R7"),
        ("- FR3. A tool has a name.", "FR3"),
        ("3.2.1 A tool has a name.", "3.2.1"),
        ("3.2.1.\tA tool has a name.", "3.2.1"),
        ("12) A tool has a name.", "12"),
        ("A tool has a name. [REQ-12]", "REQ-12"),
        ("3.2 A tool has a name (REQ-12).", "REQ-12"),
        ("REQ-12 A tool (see REQ-3) has a name, as defined in REQ-4.", "REQ-12"),
        ("REQ-12\nA tool has a name.", "REQ-12"),
        ("ID: 4711\nA tool has a name.", "4711"),
        ("3.2 Tools\nA tool has a name.", "3.2"),
    ],
)
def test_ids_and_numbers_go_to_the_place(line, label):
    blocks = text_document(line, "spec.txt").blocks
    assert [(block.text, block.place.requirement) for block in blocks] == [("A tool has a name.", label)]


@pytest.mark.parametrize("marks", [("-", "-"), ("•", "•"), ("*", "*"), ("1.", "2."), ("a)", "b)"), ("(i)", "(ii)")])
def test_any_list_goes_on_from_its_introduction(marks):
    assert lines(f"A tool has:\n  {marks[0]} Name\n  {marks[1]} Daily Fee") == ["A tool has:", "- Name", "- Daily Fee"]


def test_a_heading_is_kept_where_it_is_all_that_introduces_a_list():
    assert lines("2.1 Tool\n- name\n- fee\n2.2 Other Matters\n- A fee is paid.") == [
        "Tool:",
        "- name",
        "- fee",
        "- A fee is paid.",
    ]


def test_numbered_statements_without_a_full_stop_are_no_headings():
    assert lines("1. Members borrow tools\nThey pay a fee.\n2. Volunteers repair tools") == [
        "Members borrow tools",
        "They pay a fee.",
        "Volunteers repair tools",
    ]


def test_underlined_headings_and_contents_lines_are_left_out_and_reported():
    document = text_document("Lending Rules\n=============\nLoans ........ 3\n\nA tool has a name.", "spec.txt")
    assert document.text == "A tool has a name."
    assert document.left_out == ["spec.txt: 1 line of contents or links (line 3)", "spec.txt: 1 heading (line 1)"]


def test_a_wrapped_paragraph_knows_the_line_of_each_word():
    text = "\nEach member of the library may place a reser-\nvation for a tool that is on loan to the\nCity Workshop.\n"
    document = text_document(text, "spec.txt")
    assert (
        document.text
        == "Each member of the library may place a reservation for a tool that is on loan to the City Workshop."
    )
    found = [document.place_at(document.text.index(word)).line for word in ("Each", "reservation", "tool", "City")]
    assert found == [2, 2, 3, 4]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("mem-\nber", "member"),
        ("part-\ntime worker", "part-time worker"),
        ("18-\ndigit code", "18-digit code"),
        ("e-\nticket", "e-ticket"),
        ("day-\nand night shift", "day- and night shift"),
        ("mem\xad\nber", "member"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line_stays_only_in_a_compound(broken, whole):
    assert lines(f"The clerk of the library records each {broken}.") == [
        f"The clerk of the library records each {whole}."
    ]


def test_a_number_that_ends_a_wrapped_sentence_is_no_label():
    text = (
        "Each judge on the panel of the contest gives\nthe poem a mark with a value between 1 and\n10. Marks are kept."
    )
    assert lines(text) == [text.replace("\n", " ")]


@pytest.mark.parametrize(
    "excluded",
    [
        "Out of scope: couriers and vans.",
        "Out of scope:\n- couriers\n- vans",
        "Non-goals\n- couriers\n- vans",
        "Out of scope for release 2\nEach courier drives a van.",
        "4 Out of Scope\n4.1 Delivery\nEach courier drives a van.\n\nVans are leased.\n5 Loans",
    ],
)
def test_what_is_out_of_scope_is_left_out_and_no_more(excluded):
    document = text_document(f"A tool has a name.\n\n{excluded}\n\nA loan has a date.", "spec.txt")
    assert document.text == "A tool has a name.\nA loan has a date."
    assert "out of scope" in document.left_out[0]


def test_running_heads_between_form_feeds_are_left_out():
    text = "Tool Library\nA tool has a name.\n1\n\fTool Library\nA loan has a date.\n2\n"
    assert lines(text) == ["A tool has a name.", "A loan has a date."]


def test_a_glossary_needs_no_marked_heading():
    assert lines("A tool is lent.\n\nGlossary\nMember - one who joined.") == [
        "A tool is lent.",
        "Member: one who joined.",
    ]


def test_headings_of_any_depth_give_their_numbers():
    numbers = ["1" + ".1" * depth for depth in range(1200)]
    blocks = text_document("\n".join(f"{number} Tools\nA tool has a name." for number in numbers), "spec.txt").blocks
    assert [block.place.requirement for block in blocks] == numbers


def test_an_apostrophe_that_a_conversion_lost_is_one_again():
    assert lines("The child\ufffds record is kept.") == ["The child's record is kept."]


@pytest.mark.parametrize("ending", ["the work that I have to do", "the teams that I can play on"])
def test_stories_without_full_stops_stay_apart_whatever_they_end_in(ending):
    stories = [f"As a member, I want to set a reminder for {ending}", "As a coach, I want to list the pitches I booked"]
    assert lines("\n".join(stories * 2)) == stories * 2
