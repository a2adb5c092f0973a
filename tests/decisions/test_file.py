import pytest

from uml_bridge.decisions.file import KINDS, Decision, DecisionsError, read_decisions
from uml_bridge.decisions.recording import add_rejections, with_decision, without_decision
from uml_bridge.errors import BridgeError

FULL = """\
# Agreed on Monday.
version: 1
accept: [Invoice]
reject:
  # only a view
  - Screen
  - "Order.c#"  # a typo
merge:
  Client: Customer
rename:
  Café: Bistro
to_class:
  - Customer.address
to_attribute:
  Colour: [Van, Lorry]
multiplicity:
  Order per Customer: 0..*
  Customer per Order: 1
# The end.
"""


def said(decisions):
    return [(entry.kind, entry.subject, *entry.values) for entry in decisions.entries]


def test_every_kind_of_decision_is_read(read):
    assert said(read(FULL)) == [
        ("accept", "Invoice"),
        ("reject", "Screen"),
        ("reject", "Order.c#"),
        ("merge", "Client", "Customer"),
        ("rename", "Café", "Bistro"),
        ("to_class", "Customer.address"),
        ("to_attribute", "Colour", "Van", "Lorry"),
        ("multiplicity", "Order per Customer", "0..*"),
        ("multiplicity", "Customer per Order", "1"),
    ]


def test_a_decision_knows_its_line(read):
    assert [entry.line for entry in read(FULL).of("reject")] == [6, 7]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_a_file_saved_by_another_editor_says_the_same(read, path, encoding, newline):
    clean = said(read(FULL))
    path.write_bytes(FULL.replace("\n", newline).encode(encoding))
    assert said(read_decisions(path)) == clean


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "version: 1\nreject:\nrename:\n", "---\n", "version: '1'"])
def test_a_file_without_decisions_is_fine(read, text):
    assert read(text).entries == []


def test_a_list_may_be_typed_without_brackets(read):
    assert said(read("reject: Screen, No")) == [("reject", "Screen"), ("reject", "No")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 1\nrejects: [A]", r":2:\d+: unknown key 'rejects'. Did you mean 'reject'\?"),
        ("version: 3\nretype: {}", ":1:10: this file is of version 3.*Upgrade"),
        ("version: 3", "version 3"),
        ("rename:\n  A: B\n  C:\n", r":[34]:\d+: a name is missing after 'C'"),
        ("rename:\n  A: B\n  C: true", ":3:6: .*put it in quotes"),
        ("rename:\n  A: B\n  A: C", ":3:3: .*duplicate key"),
        ('rename:\n  A: "B\\x01"', ":2:6: .*control characters"),
        ("reject:\n  - A\n  - B: C", ":3:5: one name is expected"),
        ("merge: [A, B]", ":1:8: Expected pairs"),
        ("multiplicity:\n  A per B: 3..2", ":2:12: 'A per B' has no valid multiplicity. Write 1, 0..1"),
        ("multiplicity:\n  A per B: *\n", r":2: YAML does not allow a bare \*. Write 0..\*"),
        ("merge:\n  A: B\n  B: a", ":2:6: merging 'A' leads in a circle"),
        ("reject:\n\t- A", ":2: YAML does not allow a tab"),
        ("version: 1\nreject:\xa0[A]\naccept: [B]", ":2: this line has a no-break space"),
        ("- A", "Expected sections"),
    ],
)
def test_a_broken_file_is_refused_with_its_line(read, text, message):
    with pytest.raises(DecisionsError, match=message):
        read(text)


def test_a_missing_file_is_refused(path):
    with pytest.raises(BridgeError, match="Cannot read"):
        read_decisions(path)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "reject:\n    - A  # junk\n\n# names\nrename: {B: C}\n",
            "reject:\n    - A  # junk\n    - X.y()\n\n# names\nrename: {B: C}\n",
        ),
        ("reject:\n- A", "reject:\n- A\n- X.y()\n"),
        ("reject:\r\n- A\r\n", "reject:\r\n- A\r\n- X.y()\r\n"),
        ("reject: [A]  # junk\n", "reject: [A, X.y()]  # junk\n"),
        ("reject: []  # junk\n", "reject: [X.y()]  # junk\n"),
        ("reject: A  # junk\n", "reject: [A, X.y()]  # junk\n"),
        ("reject: ~\n", "reject: [X.y()]\n"),
        ("reject:  # junk\naccept: [A]\n", "reject:  # junk\n  - X.y()\naccept: [A]\n"),
        ("accept: [A]  # keep", "accept: [A]  # keep\nreject:\n  - X.y()\n"),
        ("---\naccept: [A]\n...\n", "---\naccept: [A]\nreject:\n  - X.y()\n...\n"),
        ('{"version": 1}', '{reject: [X.y()], "version": 1}\n'),
        ("# mine\n", "# mine\nversion: 1\nreject:\n  - X.y()\n"),
        ("---\n", "---\nversion: 1\nreject:\n  - X.y()\n"),
        ("", "version: 1\nreject:\n  - X.y()\n"),
        ("reject: [x.Y()]", "reject: [x.Y()]"),
    ],
)
def test_adding_a_rejection_leaves_the_rest_as_it_was_typed(path, before, after):
    path.write_bytes(before.encode())
    add_rejections(path, ["X.y()"])
    assert path.read_bytes().decode() == after
    assert read_decisions(path).of("reject")[-1].subject.lower() == "x.y()"


@pytest.mark.parametrize("before", [None, "reject: []"])
def test_added_names_stay_text(path, before):
    names = ["Null", "true", "404", "Grade.A+", "A - B", "a: b", "x #y", '"Café"', "[a, b]", "*", "😀", "2020-01-01"]
    if before:
        path.write_text(before)
    add_rejections(path, names)
    assert [entry.subject for entry in read_decisions(path).of("reject")] == names


def test_nothing_is_added_to_a_broken_file(path):
    path.write_text("rejects: [A]")
    with pytest.raises(DecisionsError):
        add_rejections(path, ["B"])
    assert path.read_text() == "rejects: [A]"


TYPED = """\
# Agreed with the depot.
version: 1   # since May

reject: [Screen,  Menu]  # not ours
rename:
    # their word
    Client:   Buyer
    Order.total: amount  # net
"""


def test_a_new_decision_changes_only_the_version_and_the_end(read):
    added = with_decision(read(TYPED), Decision("add", "A van has a code: int."))
    assert added.text == TYPED.replace("version: 1", "version: 2") + 'then:\n  - add: "A van has a code: int."\n'


@pytest.mark.parametrize(
    ("subject", "typed"),
    [
        ("Screen", "Screen,  "),
        ("Menu", ",  Menu"),
        ("Client", "    Client:   Buyer\n"),
        ("Order.total", "Order.total: amount  "),
    ],
)
def test_a_withdrawn_decision_leaves_every_comment_and_all_else(read, subject, typed):
    decisions = read(TYPED)
    [entry] = (entry for entry in decisions.entries if entry.subject == subject)
    assert without_decision(decisions, entry).text == TYPED.replace(typed, "")


@pytest.mark.parametrize(
    "before", ["", "# only this", TYPED, "{reject: [A]}", "then:\n- reject: A # why", "then: []", "---\nthen:\n...\n"]
)
@pytest.mark.parametrize("name", ["Order", "a, b", "no", "12", "C# [x]: {y}", "'é\"", "*"])
def test_each_kind_is_read_back_as_it_was_recorded(read, before, name):
    decisions = read(before)
    answers = {"multiplicity": ("0..*",), "composition": ("shared",), "abstract": ("no",)}
    for kind, counts in KINDS.items():
        new = Decision(kind, name, answers.get(kind, (name,) * min(counts[-1], 2)))
        added = with_decision(decisions, new)
        assert [entry.content for entry in added.entries if entry.is_ordered][-1] == new.content
        assert added.outline.sections["version"].value == "2"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 3\nsplit: [A]", "of version 3, and this uml-bridge reads versions 1 to 2"),
        ("then:\n  reject: A", "Expected a list under 'then'"),
        ("then:\n  - mvoe: {A.b: C}", "unknown key 'mvoe'"),
        ("add:\n  - A van has a code: int.", "quotes"),
        ("add: A van has a code: int.", "YAML does not allow a colon here"),
        ("```yaml\nreject: A\n```", "this line is Markdown"),
        ("abstract: {Van: maybe}", "has no valid answer"),
        ("move: {Van.code: [A, B]}", "too many names after 'Van.code'"),
        ("type: {Van.code: }", "a name is missing after 'Van.code'"),
    ],
)
def test_a_slip_in_the_newer_decisions_is_named(read, text, message):
    with pytest.raises(DecisionsError) as error:
        read(text)
    assert message in str(error.value)
