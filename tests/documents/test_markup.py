"""Jira's markup, AsciiDoc, reStructuredText and Gherkin are read as they are shown, and trackers' columns are found."""

import pytest

from uml_bridge.errors import InputError

DICTIONARY = [("due date", "Loan", "Date"), ("deposit", "Loan", "Real")]


def texts(document):
    return [block.text for block in document.blocks]


def placed(document):
    return [(block.place.line, block.place.requirement, block.text) for block in document.blocks]


def fields(document):
    return [(block.field.name, block.field.owner.title(), block.field.type) for block in document.blocks if block.field]


def jira_export(description):
    return f'Summary,Issue key,Description\nLanes,GYM-1,"{description}"\n'


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("A *lane* has a _depth_ and a {{pool_id}}.", ["A lane has a depth and a pool_id."]),
        ("A lane has -a lamp and- a depth.", ["A lane has a depth."]),
        ("A check-in lasts -5 to 5 days - or a follow-up.", ["A check-in lasts -5 to 5 days - or a follow-up."]),
        ("A pool has 1..* lanes and 0..* lamps.", ["A pool has 1..* lanes and 0..* lamps."]),
        ("{color:#ff0000}A lane has a [depth|https://example.org/a-b-].{color} [~ann]", ["A lane has a depth."]),
        ("{panel:title=Rule}\n{*}A lane{*} has a depth. (/)\n{panel}", ["A lane has a depth."]),
        ("A lane has a depth. {code:java}int\nwidth;{code} It is wet.", ["A lane has a depth.", "It is wet."]),
        ("A lane has:\n# a depth\n## a width", ["A lane has:", "- a depth", "- a width"]),
        ("*Acceptance Criteria:*\nA lane has a depth.\nh2. Out of scope\nA lane has a lamp.", ["A lane has a depth."]),
        ("A lane is **deep**.\n```\nclass Lamp\n```", ["A lane is deep."]),
    ],
)
def test_a_cell_of_a_jira_export_is_read_as_jira_shows_it(read, markup, expected):
    assert texts(read(jira_export(markup), "a.csv")) == expected


def test_a_file_of_jira_markup_has_lines_and_tables(read):
    document = read("h1. Loan\n||Field||Type||\n|dueDate|date|\n|deposit|money|\n\nA loan is short.\n", "a.txt")
    assert fields(document) == DICTIONARY
    assert placed(document)[-1] == (6, "", "A loan is short.")


def test_every_column_of_sentences_is_read_but_not_the_remarks(read):
    content = (
        "Summary,Issue key,Project description,Description,Custom field (Rule),Comment,Comment,Resolution\n"
        "A dog has a name,D-1,We board pets.,A dog has a name.,A dog has an age.,I like this one.,So do I.,\n"
        "A cat has a name,D-2,We board pets.,,,,,Won't Do\n"
    )
    assert placed(read(content, "a.csv")) == [(2, "D-1", "A dog has a name."), (2, "D-1", "A dog has an age.")]


def test_the_order_of_the_columns_does_not_matter(read):
    content = "Acceptance Criteria,Description,Title,ID\nA dog has an age.,A dog has a name.,Owners board dogs,1\n"
    assert texts(read(content, "a.csv")) == ["Owners board dogs.", "A dog has a name.", "A dog has an age."]


def test_a_tree_of_work_items_has_several_title_columns(read):
    content = "ID,Work Item Type,Title 1,Title 2\n1,Epic,Growers rent plots,\n2,Task,,A plot has a shed\n"
    assert placed(read(content, "a.csv")) == [(2, "1", "Growers rent plots."), (3, "2", "A plot has a shed.")]


ASCIIDOC = """= Library
A. Writer <writer@example.org>
:thing: tool
:draft:

[[lending]]
== Lending

NOTE: A *{thing}* has a `name`footnote:[In English.] and
a link:fees.html[fee]. [.line-through]#It has a colour.#

ifndef::draft[]
A van has a plate.
endif::[]
////
A depot has a door.
////
include::other.adoc[]

====
A member has 0..* loans and 1..* cards:

* a name
** an address
====

== Loan

[cols="1,2",options="header"]
|===
|Field
|Type

|dueDate
a|date
----
class Clock
----

|deposit |money
|===
"""


def test_asciidoc_is_read_as_it_is_shown(read):
    document = read(ASCIIDOC, "a.adoc")
    assert placed(document)[:4] == [
        (9, "", "A tool has a name and a fee."),
        (21, "", "A member has 0..* loans and 1..* cards:"),
        (23, "", "- a name"),
        (24, "", "- an address"),
    ]
    assert fields(document) == DICTIONARY and len(document.blocks) == 7
    assert "a.adoc: 1 included file (line 18)" in document.left_out


def test_a_cell_of_asciidoc_may_span_rows(read):
    table = "|===\n|Entity |Field |Type\n.2+|Loan |dueDate |date\n|deposit |money\n|===\n"
    assert fields(read(table, "a.adoc")) == DICTIONARY


RST = """=======
Library
=======

.. |thing| replace:: tool

A **member** borrows a |thing| [1]_ at the :ref:`desk <front-desk>` and pays
a :term:`fee`::

   class Till

.. A van has a plate.

.. include:: secret.txt

.. note:: A member has:

   - a name

.. req:: Cards
   :id: R_1
   :status: open

   A card has a number.

   .. code-block:: python
      :linenos:

      chip = 1

Loan
----

.. list-table::
   :header-rows: 1

   * - Field
     - Type
   * - dueDate
     - date
   * - deposit
     - money
"""


def test_restructuredtext_is_read_as_it_is_shown_and_includes_nothing(read, tmp_path, monkeypatch):
    (tmp_path / "secret.txt").write_text("A safe has a code.\n")
    monkeypatch.chdir(tmp_path)
    document = read(RST, "a.rst")
    assert placed(document)[:4] == [
        (7, "", "A member borrows a tool at the desk and pays a fee:"),
        (16, "", "A member has:"),
        (18, "", "- a name"),
        (24, "R_1", "A card has a number."),
    ]
    assert fields(document) == DICTIONARY and len(document.blocks) == 7
    assert "a.rst: 1 included file (line 14)" in document.left_out


GHERKIN = """# a comment
Feature: Permits must be issued
  As a resident I want a permit.

  Rule: A permit covers one zone

    @smoke @REQ-7
    Scenario Outline: Paying
      Given a resident has <count> cars
      Then the office sends a letter:
        | name | street |

      Examples:
        | count |
        | 3     |
"""


def test_gherkin_gives_descriptions_rules_and_steps(read):
    document = read(GHERKIN, "a.feature")
    assert placed(document) == [
        (3, "", "As a resident I want a permit."),
        (5, "", "A permit covers one zone."),
        (9, "REQ-7", "A resident has 3 cars."),
        (10, "REQ-7", "The office sends a letter."),
    ]
    assert [block.is_example for block in document.blocks] == [False, False, True, True]


def test_a_fault_in_gherkin_is_refused_with_its_line(read):
    with pytest.raises(InputError, match=r"a\.feature:4: this line is not valid Gherkin"):
        read("Feature: A\nScenario: B\nGiven a car\nit drives\n", "a.feature")


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("\\documentclass{article}\nA tool has a name.", "LaTeX"),
        ("#+TITLE: Tools\n* Tool\nA tool has a name.", "Org"),
        ("classDiagram\n  Tool <|-- Saw", "Mermaid"),
        ('{"issues": [{"summary": "A tool has a name."}]}', "JSON"),
        ('<?xml version="1.0"?>\n<book><para>A tool has a name.</para></book>', "XML"),
    ],
)
def test_markup_that_is_not_read_is_named(read, content, name):
    with pytest.raises(InputError, match=f"spec.txt is an? {name}"):
        read(content)


def test_a_cell_of_several_rows_and_columns_keeps_the_next_columns_in_place(read):
    table = """
+----+------+-------+---------------------------+
| ID | Area | Owner | Text                      |
+====+======+=======+===========================+
| R1 | Lending      | A member borrows tools.   |
+----+              +---------------------------+
| R2 |              | Each loan has a due date. |
+----+--------------+---------------------------+
"""
    blocks = read(table, "a.rst").blocks
    expected = [("R1", "A member borrows tools."), ("R2", "Each loan has a due date.")]
    assert [(block.place.requirement, block.text) for block in blocks] == expected
