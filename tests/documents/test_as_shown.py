"""A document is read as its program shows it, in every format that can show the same thing."""

import io
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
import writers
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table
from writers import run

from uml_bridge.documents.readers.workbook_styles import shown_number
from uml_bridge.documents.reading import read_documents

OFFICE = Path(__file__).parent / "office"
NAME, FEE, CODE, FAX = "A member has a name.", "A loan has a fee.", "A tool has a code.", "A fax has a speed."
BODY = getSampleStyleSheet()["BodyText"]


def labelled(document):
    return [f"{block.place.requirement} {block.text}".strip() for block in document.blocks]


def omitted(document):
    return "\n".join(document.left_out)


def pdf_of(*flow, **options):
    stream = io.BytesIO()
    SimpleDocTemplate(stream, **options).build([Paragraph(one, BODY) if isinstance(one, str) else one for one in flow])
    return stream.getvalue()


def ruled(rows, *style, widths=(40, 250, 80)):
    cells = [[Paragraph(text, BODY) for text in row] for row in rows]
    return Table(cells, colWidths=widths, repeatRows=1, style=[("GRID", (0, 0), (-1, -1), 0.5, "black"), *style])


def workbook_of(rows, change=lambda sheet: None):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    change(workbook.active)
    return writers.saved(workbook)


def rich(before, marked, after, **font):
    return workbook_of([["Text"], [CellRichText(before, TextBlock(InlineFont(**font), marked), after)]])


def in_word(before, marked, after, properties):
    return writers.word_of(f"<w:p>{run(before)}{run(marked, properties)}{run(after)}</w:p>")


@pytest.mark.parametrize(
    ("name", "expected", "left_out"),
    [
        ("question_header.xlsx", [f"R1 {NAME}", f"R3 {FEE}"], ["1 rejected"]),
        ("verbish_name.reqif", [f"1 {NAME}", f"2 {FEE}"], ["Rationale"]),
        ("checkbox_symbol.docx", ["A member may borrow ≤ 5 tools.", "A team has ≥ 2 players."], []),
        ("struck_hidden.xlsx", [f"R1 {NAME}", f"R4 {FEE}"], ["2 hidden or struck passages", "1 hidden row (line 4)"]),
        ("doors_deleted.reqif", [f"1 {NAME}", f"3 {FEE}"], ["1 rejected or withdrawn", "1 deletion"]),
        ("hidden_by_style.docx", [NAME, "A loan has a due date."], ["2 hidden or struck passages"]),
        ("merged.xlsx", [f"R1 {NAME}"], ["2 rejected"]),
        ("vmerge_status.docx", [f"R1 {NAME}"], ["2 rejected"]),
        ("two_types.reqif", [f"R-1 {NAME}", f"S-1 {FEE}", f"S-2 {CODE}"], []),
        ("block_placeholder.docx", [NAME], []),
        ("fields.docx", ["REQ-7 A member has a name, see Table 2.", FEE], []),
        ("outline9.docx", ["A loan has a due date.", "Each member has a name and an address", NAME], []),
        ("superscript_ruby.docx", [f"A room has an area in m². {NAME}"], []),
        ("ids_formats.xlsx", [f"1.09 {NAME}", f"1.10 {FEE}", f"REQ-007 {CODE}"], []),
    ],
)
def test_an_office_file_gives_its_requirements(name, expected, left_out):
    document = read_documents([OFFICE / name])
    assert labelled(document) == expected
    assert [line for line in left_out if line not in omitted(document)] == []


def test_a_pdf_reads_as_the_word_file_that_it_was_printed_from():
    printed, original = (read_documents([OFFICE / f"status_table.{suffix}"]) for suffix in ("pdf", "docx"))
    assert labelled(printed) == labelled(original)
    assert "voucher" not in printed.text
    assert "1 rejected" in omitted(printed)
    assert "1 hidden or struck passage" in omitted(printed)


def test_each_reqif_type_may_have_a_text_attribute_without_a_name():
    blocks = read_documents([OFFICE / "several-object-types.reqif"]).blocks
    assert [block.text.split()[1] for block in blocks] == ["buoy", "buoy", "sensor", "reading"]


def page(marked, css=""):
    return f"<html><style>{css}</style><p>A loan has a {marked}fee.</p></html>"


@pytest.mark.parametrize(
    ("name", "content", "left_out"),
    [
        ("a.html", lambda: page('<u style="TEXT-DECORATION: underline line-through">late </u>'), "1 deletion"),
        ("a.html", lambda: page('<i class="b c1">late </i>', "/* x */ .c0,.c1{text-decoration:line-through}"), "1 del"),
        ("a.html", lambda: page('<i id="x">late </i>', "@media print{p{display:none}} #x{display:none}"), "1 hidden"),
        ("a.html", lambda: page('<span style="visibility:hidden">late </span>'), "1 hidden"),
        ("a.md", lambda: 'A loan has a <span style="text-decoration:line-through">late </span>fee.', "1 deletion"),
        ("a.csv", lambda: "ID,Text\n1,A loan has a <s>late </s>fee.", "1 deletion"),
        ("a.xlsx", lambda: rich("A loan has a ", "late ", "fee.", strike=True), "1 hidden or struck"),
        ("a.docx", lambda: in_word("A loan has a ", "late ", "fee.", "<w:dstrike/>"), "1 hidden or struck"),
        ("a.pdf", lambda: pdf_of("A loan has a <strike>very late</strike> <u>fee</u>."), "1 hidden or struck"),
        ("a.pdf", lambda: pdf_of(FEE, f"<strike>{FAX * 9}</strike>"), "2 hidden or struck"),
    ],
)
def test_struck_and_hidden_words_are_left_out_and_listed(read, name, content, left_out):
    document = read(content(), name)
    assert document.text == FEE
    assert left_out in omitted(document)


def test_a_strike_out_annotation_counts_as_struck(read):
    from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas(stream := io.BytesIO())
    canvas.drawString(72, 500, "A loan has a late fee.")
    left, right = (72 + canvas.stringWidth(text) for text in ("A loan has a ", "A loan has a late"))
    corners = PDFArray([left, 510, right, 510, left, 497, right, 497])
    box = PDFArray([left, 497, right, 510])
    canvas._addAnnotation(PDFDictionary({"Subtype": PDFName("StrikeOut"), "Rect": box, "QuadPoints": corners}))
    canvas.save()
    assert read(stream.getvalue(), "a.pdf").text == FEE


def test_a_tab_that_a_page_can_open_is_read(read):
    assert read(page('<i class="tab">late </i>', ".tab{display:none} .tab.on{display:block}"), "a.html").text == (
        "A loan has a late fee."
    )


def test_a_hidden_table_row_is_left_out(read):
    rows = f"<tr><td>ID<td>Text<tr hidden><td>1<td>{FAX}<tbody style='display:none'><tr><td>2<td>{FAX}</tbody>"
    document = read(f"<html><table>{rows}<tr><td>3<td>{FEE}</table>", "a.html")
    assert (labelled(document), "2 hidden passages" in omitted(document)) == ([f"3 {FEE}"], True)


def test_a_run_may_undo_the_strike_of_its_style(read):
    styles = f'<w:styles {writers.W}><w:style w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>'
    styles += '<w:style w:styleId="Older"><w:basedOn w:val="Old"/></w:style></w:styles>'
    kept = run(FEE, '<w:strike w:val="0"/>')
    body = f'<w:document {writers.W}><w:p><w:pPr><w:pStyle w:val="Older"/></w:pPr>{run(FAX)}{kept}</w:p></w:document>'
    assert read(writers.zipped({"word/document.xml": body, "word/styles.xml": styles}), "a.docx").text == FEE


@pytest.mark.parametrize(
    ("flag", "kept", "withdrawn"), [("Status", "Open", "Rejected"), ("Deleted", False, True), ("In scope", True, False)]
)
def test_a_hidden_column_is_not_read_but_a_hidden_status_holds(read, flag, kept, withdrawn):
    def hide(sheet):
        sheet.column_dimensions.group("B", "C", hidden=True)

    rows = [["ID", "Text", flag, "Wording"], ["R1", FAX, kept, FEE], ["R2", FAX, withdrawn, NAME]]
    document = read(workbook_of(rows, hide), "a.xlsx")
    assert (labelled(document), "1 hidden column" in omitted(document)) == ([f"R1 {FEE}"], True)


def test_a_row_that_a_filter_hides_is_listed_as_that(read):
    def filter_out(sheet):
        sheet.auto_filter.ref = "A1:B3"
        sheet.auto_filter.add_filter_column(0, ["R1"])
        sheet.row_dimensions[3].hidden = True

    document = read(workbook_of([["ID", "Text"], ["R1", FEE], ["R2", FAX]], filter_out), "a.xlsx")
    assert (document.text, "1 row hidden by a filter (line 3)" in omitted(document)) == (FEE, True)


@pytest.mark.parametrize(
    "table",
    [
        f"ID,Text,Deleted\n1,{FAX},TRUE\n2,{FEE},FALSE",
        f"ID,Text,Active\n1,{FAX},0\n2,{FEE},1",
        f"ID,Text,State\n1,{FAX},Rejected (see 2)\n2,{FEE},New",
        f"ID,Text,Status,Has it been agreed with the board?\n1,{FAX},Removed,no\n2,{FEE},New,yes",
        f"ID,Text,Status,Must be done before the launch\n1,{FAX},Removed,no\n2,{FEE},New,yes",
    ],
)
def test_a_row_is_withdrawn_by_its_status_or_a_flag(read, table):
    assert labelled(read(table, "a.csv")) == [f"2 {FEE}"]


def test_a_field_or_a_term_may_be_rejected_too_but_a_table_of_states_is_read(read):
    fields = read("Entity,Field,Type,Status\nLoan,fax,text,Rejected\n,fee,money,New\n", "a.csv")
    assert [(block.field.owner, block.field.name) for block in fields.blocks if block.field] == [("loan", "fee")]
    assert read("Term,Meaning,Status\nFax,a machine,Obsolete\nFee,a sum,New\n", "a.csv").text == "Fee: a sum"
    assert "Rejected" in read("|Status|Meaning|\n|-|-|\n|Rejected|The loan was refused.|\n", "a.md").text


MERGED = [["ID", "Text", "Status"], ["R1", FAX, "Rejected"], ["", CODE, ""], ["R2", FEE, "New"], ["", NAME, ""]]


def merged_html():
    first = "<tr><td rowspan=2>{}<td>{}<td rowspan=2>{}<tr><td>{}"
    rows = "".join(first.format(*MERGED[at], MERGED[at + 1][1]) for at in (1, 3))
    return f"<html><table><tr><th>ID<th>Text<th>Status{rows}</table>"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", merged_html),
        ("a.xlsx", lambda: workbook_of(MERGED, lambda sheet: [*map(sheet.merge_cells, ("A2:A3", "C2:C3", "A4:A5"))])),
        ("a.pdf", lambda: pdf_of(ruled(MERGED, *(("SPAN", (x, y), (x, y + 1)) for x in (0, 2) for y in (1, 3))))),
    ],
)
def test_a_merged_cell_holds_for_each_of_its_rows(read, name, content):
    assert labelled(read(content(), name)) == [f"R2 {FEE}", f"R2 {NAME}"]


def test_a_merged_text_is_read_once_under_a_header_of_two_rows(read):
    rows = [["ID", "Text", "Review"], ["", "", "Status"], ["R1", FEE, "Rejected"], ["", "", "New"], ["", "", "New"]]
    content = workbook_of(rows, lambda sheet: [*map(sheet.merge_cells, ("A1:A2", "B1:B2", "A3:A5", "B3:B5"))])
    document = read(content, "a.xlsx")
    assert (labelled(document), "1 rejected" in omitted(document)) == ([f"R1 {FEE}"], True)


def test_a_ruled_pdf_table_goes_on_over_pages_and_mends_cut_words(read):
    texts = [
        f"A {noun} has a name and a long list of other things that fill the cell." for noun in ("van", "car", "bus")
    ]
    rows = [[f"R{at}", texts[at % 3], "Rejected" if at % 2 else "Approved"] for at in range(20)]
    document = read(
        pdf_of(ruled([["ID", "Text", "Status"], *rows], widths=(40, 200, 46)), pagesize=(500, 400)), "a.pdf"
    )
    assert labelled(document) == [f"{mark} {text}" for mark, text, _ in rows[::2]]
    assert document.blocks[-1].place.page > 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.docx", lambda: in_word("A van has ", "£", " 5 seats.", '<w:rFonts w:ascii="Symbol"/>')),
        ("a.docx", lambda: in_word("A van has ", "\uf0a3", " 5 seats.", '<w:rFonts w:hAnsi="Symbol"/>')),
        ("a.xlsx", lambda: rich("A van has ", "£", " 5 seats.", rFont="Symbol")),
        ("a.html", lambda: '<html>A van has <font face="Symbol">£</font> 5 seats.'),
        ("a.html", lambda: "<html>A van has <span style='font-family:\"Symbol\",serif'>£</span> 5 seats."),
        ("a.pdf", lambda: pdf_of("A van has <font face='Symbol'>≤</font> 5 seats.")),
        ("a.txt", lambda: "A van has \uf0a3 5 seats."),
    ],
)
def test_the_symbol_font_gives_its_signs(read, name, content):
    assert read(content(), name).text == "A van has ≤ 5 seats."


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.docx", lambda: in_word("A member", "a", " has a name.", '<w:vertAlign w:val="superscript"/>')),
        ("a.xlsx", lambda: rich("A member", "12", " has a name.", vertAlign="superscript")),
        ("a.html", lambda: "<html>A member<sup><a href='#n'>[1]</a></sup> has a <ruby>name<rt>nom</rt></ruby>."),
        ("a.md", lambda: "A member[^1] has a name."),
        ("a.pdf", lambda: pdf_of("A member<super>1</super> has a name.<super>2</super>")),
        ("a.txt", lambda: "A member¹ has a name.²"),
    ],
)
def test_the_mark_of_a_footnote_is_no_part_of_a_word(read, name, content):
    assert read(content(), name).text == NAME


def test_an_exponent_and_an_ordinal_stay(read):
    text = read("<html>The 1<sup>st</sup> hall has 10<sup>3</sup> m<sup>2</sup>.", "a.html").text
    assert text == "The 1st hall has 10³ m²."


def test_a_field_that_never_ends_hides_only_its_own_paragraph(read):
    body = f'<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r></w:p><w:p>{run(FEE)}</w:p>'
    assert read(writers.word_of(body), "a.docx").text == FEE


def test_a_placeholder_keeps_the_place_of_its_cell(read):
    def cell(text):
        return f"<w:tc><w:p>{run(text)}</w:p></w:tc>"

    prompt = f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{cell(FAX)}</w:sdtContent></w:sdt>"
    rows = f"<w:tr>{cell('Notes')}{cell('ID')}{cell('Text')}</w:tr><w:tr>{prompt}{cell('R1')}{cell(FEE)}</w:tr>"
    assert labelled(read(writers.word_of(f"<w:tbl>{rows}</w:tbl>"), "a.docx")) == [f"R1 {FEE}"]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "", "7"),
        (7, '"R-"General', "R-7"),
        (1234, "00\\-000", "01-234"),
        (123, r"0\.0\.0", "1.2.3"),
        (1.5, "0.0#;[Red]-0", "1.5"),
        (0.25, "0%", "25%"),
        (1234, "#,##0_)", "1234"),
        (45292, "[$-409]d-mmm-yy;@", "2024-01-01"),
    ],
)
def test_a_number_is_read_in_its_format(value, number_format, shown):
    assert shown_number(value, number_format, datetime(1899, 12, 30)) == shown


def test_a_cell_in_a_struck_font_is_left_out(read):
    def strike(sheet):
        sheet["B2"].font = Font(strike=True)

    assert labelled(read(workbook_of([["ID", "Text"], ["R1", FEE], ["R2", FEE]], strike), "a.xlsx")) == [f"R2 {FEE}"]


def test_namesakes_are_told_apart_without_their_whole_paths(tmp_path):
    for folder in ("eu", "us"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "spec.txt").write_text(FEE)
    blocks = read_documents([tmp_path / "eu/spec.txt", tmp_path / "us/spec.txt"]).blocks
    assert [block.place.source for block in blocks] == ["eu/spec.txt", "us/spec.txt"]


def test_the_shared_texts_that_excel_writes_are_read(read):
    cells = "".join(f'<row><c t="s" s="{style}"><v>{text}</v></c></row>' for text, style in ((0, 0), (1, 0), (1, 1)))
    texts = "<si><t>Text</t></si><si><r><t>A loan has a_x000D_ </t></r><r><rPr><strike/></rPr><t>late </t></r>"
    links = {"worksheet": "s.xml", "sharedStrings": "/xl/t.xml", "styles": "f.xml"}
    entries = {
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="worksheet"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": "<Relationships>{}</Relationships>".format(
            "".join(f'<Relationship Id="{kind}" Type="x/{kind}" Target="{path}"/>' for kind, path in links.items())
        ),
        "xl/s.xml": f"<worksheet><sheetData>{cells}</sheetData></worksheet>",
        "xl/t.xml": f"<sst>{texts}<r><t>fee.</t></r><rPh><t>fi</t></rPh></si></sst>",
        "xl/f.xml": "<styleSheet><fonts><font/><font><strike/></font></fonts>"
        '<cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>',
    }
    assert labelled(read(writers.zipped(entries), "a.xlsx")) == [FEE]
