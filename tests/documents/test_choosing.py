"""Which files, sections and sentences are read."""

import io
import sys
from pathlib import Path

import pytest

from labelled import shipped_rulebook
from uml_bridge.documents.reading import read_documents, read_each
from uml_bridge.errors import InputError

SPEC = """# Library Requirements
## 1 Stock
A tool has a name.
### 1.1 Repairs
A repair has a cost.
## 2 Requirements
2.1 A loan has a date.

2.2 A fee is due.
## 10 Out of scope
A van has a plate.
"""
FILLER = "The system shall record the name of each tool and the fee that is due for it. " * 100
LONG = f"""# Tool Library
Version: 1.2

Prepared for the Board
## 1 Introduction
This document describes the library. It has three parts. A member joins once.

Figure 2 shows the desk. A loan has a date (see section 3.1), as shown in Figure 3.

Figure 2: The desk

Member Desk Shelf
## 2 Operating Environment
The server shall have a disk.
## 3 Approvals
A manager shall approve each purchase.
## 4 References
The lending act is binding.
## 5 Stock
Priority: High

Description: {FILLER}
"""


@pytest.mark.parametrize(
    ("sections", "texts"),
    [
        (["1"], ["A tool has a name.", "A repair has a cost."]),
        (["repairs", "2.2"], ["A repair has a cost.", "A fee is due."]),
        (["1.1 Repairs"], ["A repair has a cost."]),
        (["Requirements"], ["A loan has a date.", "A fee is due."]),
        (["scope"], ["A van has a plate."]),
    ],
)
def test_sections_are_chosen_by_number_or_title(read, sections, texts):
    assert read(SPEC, "a.md", sections=sections).text.split("\n") == texts


def test_the_text_outside_the_chosen_sections_is_kept_apart_and_reported(read):
    document = read(SPEC, "a.md", sections=["2"])
    assert [block.text for block in document.unselected] == ["A tool has a name.", "A repair has a cost."]
    assert "a.md: 2 paragraphs outside the chosen sections" in document.left_out


def test_an_unknown_section_gets_the_nearest_title(read):
    with pytest.raises(InputError, match=r"no section 'Stok'\. Did you mean '1 Stock'"):
        read(SPEC, "a.md", sections=["Stok"])


def test_a_long_specification_is_read_without_its_furniture(read):
    document = read(LONG, "a.md")
    assert document.text.split("\n") == [
        "A member joins once.",
        "A loan has a date.",
        "A manager shall approve each purchase.",
        FILLER.strip(),
    ]
    assert "a.md: the section '2 Operating Environment', not about the domain, 6 words (line 13)" in document.left_out
    assert "a.md: 3 sentences about the document (lines 6, 8)" in document.left_out


def test_a_short_one_keeps_every_sentence(read):
    text = read(LONG.replace(FILLER, "A tool has a name."), "a.md").text
    assert "This document describes the library." in text
    assert "The server shall have a disk." in text


def test_a_users_words_extend_the_lists(read):
    lexicon = shipped_rulebook().lexicon.extended({"excluded_sections": ["Stock"]}, {})
    assert read(SPEC, "a.md", lexicon=lexicon).text == "A loan has a date.\nA fee is due."


def test_a_folder_gives_its_documents_in_order_and_reports_the_others(tmp_path):
    files = {
        "b.txt": "A loan has a date.",
        "a/b.txt": "A tool has a name.",
        "empty.txt": "",
        **dict.fromkeys(("~$spec.docx", ".notes.txt", ".git/a.txt", "out.uml", "old.doc", "logo.png"), "A van."),
        "report.html": '<html><head><meta name="generator" content="uml-bridge"></head>A van has a plate.',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    document = read_documents([tmp_path, tmp_path / "b.txt"])
    assert (document.name, [str(block.place) for block in document.blocks]) == (tmp_path.name, ["a/b.txt:1", "b.txt:1"])
    assert document.left_out == [
        "old.doc: the whole file; save it as .docx to have it read",
        "files of other kinds: 1 .png",
    ]


def test_each_file_is_a_document_and_a_section_need_be_in_only_one(tmp_path):
    (tmp_path / "a.md").write_text(SPEC)
    (tmp_path / "b.txt").write_text("A member has a card.")
    first, second = read_each([tmp_path], sections=["1.1"])
    assert (first.name, first.text) == ("a.md", "A repair has a cost.")
    assert (second.name, second.text, len(second.unselected)) == ("b.txt", "", 1)


@pytest.mark.parametrize(
    "content", [b"A tool has a name.", b"# Stock\nA *tool* has a name.", b"<html><p>A tool has a name."]
)
def test_standard_input_is_known_by_its_content(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert read_documents([Path("-")]).text == "A tool has a name."
