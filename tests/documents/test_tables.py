"""Lists of requirements, data dictionaries and glossaries."""

from dataclasses import replace

import pytest
import writers

from labelled import shipped_rulebook
from uml_bridge.commands.rule_examples import model_lines
from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.corpus.perfect import perfectly_tagged
from uml_bridge.documents.reading import read_documents
from uml_bridge.errors import InputError
from uml_bridge.modelling.extraction import extract_tagged

TOOL, LOAN = "A tool has a name, and a fee.", "A loan has a date."
TWO_TEXTS = f'Key,Old wording,New wording\nT-1,A van has a plate.,"{TOOL}"\n'


def labelled_texts(document):
    return [(block.place.requirement, block.text) for block in document.blocks]


def model_of(document, labels=(), **options):
    """With only `labels` tagged, each wherever its words stand."""
    markup = document.text
    for words, tag in dict(labels).items():
        markup = markup.replace(words, f"[{words}|{tag}]")
    tagged = perfectly_tagged(parse_labelled(markup, "spec"), shipped_rulebook().lexicon)
    return model_lines(extract_tagged(document, tagged, shipped_rulebook(), **options).model)


@pytest.mark.parametrize(
    "content",
    [
        f'ID,Text\nT-1,"{TOOL}"\nT-2,{LOAN}\n',
        f"ID,Text\nT-1,{TOOL}\nT-2,{LOAN}\n",
        f"sep=;\nVersion;2;\n;;\nPrio;Requirement (draft);Req. ID\n1;{TOOL};T-1\n;;\n2;{LOAN};T-2\n",
        f"T-1;{TOOL}\nT-2;{LOAN}\n",
        f"Kennung;Wortlaut\nT-1;{TOOL}\nT-2;{LOAN}\n",
        f"#;Requirement;Description\n1;T-1;{TOOL}\n2;T-2;{LOAN}\n".replace("#;", "Row;"),
        f"ID;Text;Rationale\nT-1;{TOOL};We need it for the invoice.\nT-2;{LOAN};The board asked for it.\n",
        f"ID;Text;Status\nT-1;{TOOL};Approved\nT-9;A van has a plate.;Rejected\nID;Text;Status\nT-2;{LOAN};\n",
        f"ID;Type;Text\nT-0;Heading;Stock keeping\nT-1;Functional;{TOOL}\nLoans;;\nT-2;Functional;{LOAN}\n",
        f"ID;Description\nT-1;<div><b>{TOOL}</b></div>\nT-2;<p>{LOAN}</p>\n",
        f"T-1 {TOOL}\nT-2 {LOAN}\n",
    ],
)
def test_the_id_and_text_columns_are_found(read, content):
    assert labelled_texts(read(content, "a.csv")) == [("T-1", TOOL), ("T-2", LOAN)]


def test_columns_that_are_not_read_are_reported(read):
    assert read(f"ID;Text;Owner\n1;{TOOL};Board\n", "a.csv").left_out == ["a.csv: the column Owner (line 2)"]


def test_two_likely_id_columns_are_refused_with_the_option_to_use(read):
    with pytest.raises(InputError, match=r"'ID' or 'Key'.*--id-column"):
        read(f"ID;Key;Text\nT-1;X-1;{TOOL}\n", "a.csv")


@pytest.mark.parametrize("column", ["new wording", "C", "3"])
def test_a_column_is_named_by_header_letter_or_number(read, column):
    assert labelled_texts(read(TWO_TEXTS, "a.csv", text_column=column, id_column="Key")) == [("T-1", TOOL)]


def test_a_misspelt_column_gets_the_nearest_name(read):
    with pytest.raises(InputError, match=r"no column 'New wordng'\. Did you mean 'New wording'"):
        read(TWO_TEXTS, "a.csv", text_column="New wordng")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f'ID,Text\n1,"{TOOL}\n2,{LOAN}\n', "a.csv:2: this row is not valid CSV"),
        (f"ID,Text,Owner\n1,{TOOL},Board\n", "a.csv:2: this row has 4 cells"),
    ],
)
def test_a_broken_row_is_refused_with_its_line(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content, "a.csv")


@pytest.mark.parametrize(
    "content",
    [
        "ID,As a,I want to,So that\n1,member,reserve a tool,it is kept for me",
        "As a...,I want to…,So that…\na member,to reserve a tool.,it is kept for me.",
        "ID,Role,Goal,Benefit,Priority\n1,member,reserve a tool,it is kept for me,high",
        "Why,Goal,Persona\nso that it is kept for me,I want to reserve a tool,As a member",
        "Role,I want to,Reason\nmember,reserve a tool,it is kept for me",
        "As a,I want,So that\nmember,reserve a tool,it is kept for me",
        "Actor,Goal,So that\nmember,reserve a tool,it is kept for me",
    ],
)
def test_a_story_in_three_columns_is_one_sentence(read, content):
    document = read(content + "\n", "a.csv")
    assert document.text == "As a member, I want to reserve a tool, so that it is kept for me."


def test_a_description_beside_the_parts_of_a_story_is_read_too(read):
    document = read("Role,Goal,Description\nmember,reserve a tool,A tool has a name.\n", "a.csv")
    assert document.text == "As a member, I want to reserve a tool.\nA tool has a name."


DICTIONARY = """| Field | Type | Required | Description |
|---|---|---|---|
| dueDate | DATETIME | yes | when it must be back |
| RENEWAL_COUNT | int(2) | no | |
| state | enum (open, closed) | yes | |
"""


@pytest.mark.parametrize(
    "title", ["## 3.1 Loan", "## Data\n\nEach loan has these fields:", "Table 2: Fields of a loan"]
)
def test_a_data_dictionary_gives_attributes_whatever_the_tagger_says(read, title):
    assert set(model_of(read(f"{title}\n\n{DICTIONARY}", "a.md"))) == {
        "class Loan",
        "Loan.dueDate: Date",
        "Loan.renewalCount: Integer [0..1]",
        "Loan.state: LoanState",
        "LoanState {open, closed}",
    }


def test_a_dictionary_may_name_its_classes_and_refer_to_them(read):
    document = read("Entity,Attribute,Type\nTool,name,text\n,fee,money\nLoan,tool,Tool\n", "a.csv")
    lines = model_of(document)
    assert {"class Tool", "class Loan", "Tool.name: String", "Tool.fee: Real"} < set(lines)
    assert [line for line in lines if "->" in line] == ["Loan -has-> [1] Tool"]
    assert [line for line in model_of(document, most_classes=1) if line.startswith("class")] == ["class Tool"]


def test_a_table_of_people_is_no_dictionary(read):
    document = read("# Team\n\n| Name | Type |\n|---|---|\n| Board | sponsor |\n", "a.md")
    assert [block.field for block in document.blocks if block.field] == []


GLOSSARY = """A patron signs a PO. A member signs a purchase order.

# Glossary

- **Member** (also called client): one who has joined.
- Patron - see Member.
- PO: purchase order
- Tool Category (TC): a group of tools. Synonyms: kind, family.
- PDF means the format of our letters.
"""


def test_a_glossary_gives_terms_synonyms_and_abbreviations(read):
    glossary = read(GLOSSARY, "a.md").glossary
    assert glossary.terms == ["Member", "Tool Category", "PDF"]
    assert glossary.synonyms == {
        "client": "Member",
        "Patron": "Member",
        "PO": "purchase order",
        **dict.fromkeys(("kind", "family", "TC"), "Tool Category"),
    }


def test_synonyms_are_one_class_and_a_term_that_is_no_class_stays_out(read):
    labels = dict.fromkeys(("patron", "member", "PO", "purchase order"), "C")
    assert model_of(read(GLOSSARY, "a.md"), labels) == ["class Member", "class PurchaseOrder"]


def test_synonyms_that_point_at_each_other_are_ignored(read):
    assert read("A tool is lent.\n\n# Glossary\n\nTool: see Item.\n\nItem: see Tool.", "a.md").glossary.synonyms == {}


def test_a_glossary_sheet_needs_no_header_and_a_sheet_without_sentences_is_reported(read):
    sheets = {"Cover": [["Exported from Tracker"]], "Glossary": [["Member", "One who joined, also called patron."]]}
    document = read(writers.as_workbook(sheets), "a.xlsx")
    assert document.text == "Member: One who joined, also called patron."
    assert "1 sheet with no column of sentences" in document.left_out[0]


def test_a_list_without_requirements_is_refused(read):
    with pytest.raises(InputError, match=r"no text to read.*--text-column"):
        read("ID,Requirement,Priority\nREQ-1,,1\n", "a.csv")


def test_a_heading_over_short_requirements_is_not_read(read):
    assert read("ID,Epic,Text\nT-1,Counter Work,Reserve a tool\n", "a.csv").text == "Reserve a tool"


@pytest.mark.parametrize(("mentions", "classes"), [(2, ["class Tool"]), (5, ["class Tool", "class Section"])])
def test_a_furniture_word_is_a_class_of_a_long_text_only_if_it_is_common(read, mentions, classes):
    document = read("A tool is lent. " + "A section has shelves. " * mentions)
    assert model_of(replace(document, is_long=True), {"tool": "C", "section": "C"}) == classes


def test_the_title_of_a_data_dictionary_is_no_attribute_of_the_class_before_it(tmp_path):
    (tmp_path / "a.md").write_text(
        "A customer has:\n\n- a name\n\n## Loan\n\n| Field | Type |\n|---|---|\n| due | DATE |\n"
    )
    document = read_documents([tmp_path / "a.md"])
    labels = {"customer": "C", "name": "A Customer"}
    assert model_of(document, labels | {"Loan": "A Customer"}) == model_of(document, labels)


def test_a_row_of_a_dictionary_may_hold_only_a_table(read):
    content = "Field,Type,Description\ndue,date,\n<table><tr><td>x</td></tr></table>,,\n"
    assert [block.field.name for block in read(content, "a.csv").blocks] == ["due"]
