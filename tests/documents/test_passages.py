import pytest

from uml_bridge.documents.reading import read_documents

TEXT = """# Library

## 1 Loans

REQ-1: A member borrows copies.

| Id | Text | Status |
|---|---|---|
| R1 | A copy has a code. | Approved |
| R2 | A voucher has a value. | Rejected |

## 2 Out of scope

Fines are paid at the desk.
"""


def passages(tmp_path, **options):
    (path := tmp_path / "spec.md").write_text(TEXT)
    document = read_documents([path], **options)
    return document, [(one.cells, one.level, one.reason) for one in document.passages]


def test_every_passage_is_kept_as_written_with_its_reason(tmp_path):
    document, found = passages(tmp_path)
    assert found[:3] == [
        (("Library",), 1, "heading"),
        (("1 Loans",), 2, "heading"),
        (("REQ-1: A member borrows copies.",), 0, ""),
    ]
    assert found[5][0] == ("R2", "A voucher has a value.", "Rejected") and "reject" in found[5][2]
    assert found[-1] == (("Fines are paid at the desk.",), 0, "section out of scope")
    assert [block.place.passage for block in document.blocks] == [3, 5]


def test_all_that_a_choice_of_sections_leaves_out_says_so(tmp_path):
    _, found = passages(tmp_path, sections=["REQ-1"])
    assert [cells for cells, _, reason in found if reason != "outside the chosen sections"] == [
        ("REQ-1: A member borrows copies.",)
    ]


@pytest.mark.parametrize(
    "flow", ["4. Clerk selects another folder", "2a. Clerk types no name\n\n5. All folders of the archive appear"]
)
def test_a_lone_step_between_two_subsections_is_read_and_is_no_heading(tmp_path, flow):
    steps = f"3.1 Basic Flow\n\n{flow}\n\n3.2 Errors\n\nA folder has a name.\n\n4. Reports\n\n"
    (path := tmp_path / "spec.txt").write_text(f"{steps}4.1 Daily\n\nA report has a date.\n")
    headings = [one.cells[0] for one in read_documents([path]).passages if one.level]
    assert headings == ["3.1 Basic Flow", "3.2 Errors", "4. Reports", "4.1 Daily"]
