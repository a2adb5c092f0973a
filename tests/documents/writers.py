"""Writes a specification in each format, the way that the format's usual programs do.

A specification is a list of ("heading", number, title), ("requirement", id, text, items), ("table", rows)
and ("code", text).
"""

import csv
import io
import re
import textwrap
import zipfile
from html import escape

import docx
import openpyxl
from docx.oxml import parse_xml
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, Preformatted, SimpleDocTemplate, Table

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def as_text(spec, width=10_000):
    chunks = []
    for kind, *rest in spec:
        if kind == "heading":
            chunks.append(" ".join(rest))
        elif kind == "requirement":
            lines = [textwrap.fill(f"{rest[0]}: {rest[1]}", width, break_on_hyphens=False)]
            lines += [textwrap.fill(item, width, initial_indent="  * ", subsequent_indent="    ") for item in rest[2]]
            chunks.append("\n".join(lines))
        elif kind == "table":
            widths = [max(map(len, column)) + 2 for column in zip(*rest[0], strict=True)]
            chunks.append("\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rest[0]))
        else:
            chunks.append(f"```\n{rest[0]}\n```")
    return "\n\n".join(chunks) + "\n"


def as_markdown(spec):
    chunks = ["---\ntitle: Tool library\n---", "# Tool Library Specification"]
    for kind, *rest in spec:
        if kind == "heading":
            chunks.append(f"{'#' * (2 + rest[0].count('.'))} {' '.join(rest)}")
        elif kind == "requirement":
            chunks.append("\n".join([textwrap.fill(f"**{rest[0]}** {rest[1]}", 80), *(f"- {i}" for i in rest[2])]))
        elif kind == "table":
            header, *rows = rest[0]
            chunks.append("\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)))
        else:
            chunks.append(f"```sql\n{rest[0]}\n```")
    return "\n\n".join(chunks) + "\n"


def _html_body(kind, *rest):
    if kind == "heading":
        return f"<h{2 + rest[0].count('.')}>{' '.join(rest)}</h{2 + rest[0].count('.')}>"
    if kind == "requirement":
        items = "".join(f"<li>{escape(item)}</li>" for item in rest[2])
        label = f"<b>[{rest[0]}]</b> " if rest[0] else ""
        return f"<p>{label}{textwrap.fill(escape(rest[1]), 50)}</p>" + (f"<ul>{items}</ul>" if items else "")
    if kind == "table":
        rows = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rest[0])
        return "<table>" + "".join(f"<tr>{row}</tr>\n" for row in rows) + "</table>"
    return f"<pre><code>{escape(rest[0])}</code></pre>"


def as_html(spec):
    head = "<!DOCTYPE html><html><head><title>Wiki</title><style>p {color: red}</style></head><body>"
    menu = '<nav><a href="/">Every page has an editor.</a></nav><h1>Tool Library Specification</h1>'
    return "\n".join([head, menu, *(_html_body(*part) for part in spec), "</body></html>"])


def numbering(document, list_id, *texts, form="decimal"):
    """Adds an automatic numbering with a level for each of `texts`, such as "%1.%2"."""
    levels = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for at, text in enumerate(texts)
    )
    root = document.part.numbering_part.element
    root.insert(0, parse_xml(f'<w:abstractNum {W} w:abstractNumId="{list_id}">{levels}</w:abstractNum>'))
    root.append(parse_xml(f'<w:num {W} w:numId="{list_id}"><w:abstractNumId w:val="{list_id}"/></w:num>'))


def numbered(paragraph, list_id, level=0):
    properties = paragraph.element if hasattr(paragraph, "style_id") else paragraph._p
    number = properties.get_or_add_pPr().get_or_add_numPr()
    number.get_or_add_ilvl().val, number.get_or_add_numId().val = level, list_id
    return paragraph


def saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def word_of(body):
    """A Word file with this XML as its body."""
    document = docx.Document()
    document.element.body[:0] = parse_xml(f"<w:body {W}>{body}</w:body>")
    return saved(document)


def as_word(spec):
    """With automatic numbers for headings and ids, and the last word of each requirement as a tracked change."""
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Each supplier sends a catalogue."
    document.styles.add_style("Code", 1).font.name = "Courier New"
    numbering(document, 90, "%1", "%1.%2")
    numbering(document, 91, "REQ-%1")
    for level in (0, 1):
        numbered(document.styles[f"Heading {level + 1}"], 90, level)
    document.add_heading("Tool Library Specification", 0)
    for kind, *rest in spec:
        if kind == "heading":
            document.add_heading(rest[1], 1 + rest[0].count("."))
        elif kind == "requirement":
            kept, _, inserted = rest[1].rpartition(" ")
            paragraph = numbered(document.add_paragraph(kept + " "), 91)._p
            change = f'{W} w:id="1" w:author="Editor"'
            paragraph.append(parse_xml(f"<w:del {change}><w:r><w:delText>warehouse</w:delText></w:r></w:del>"))
            paragraph.append(parse_xml(f"<w:ins {change}><w:r><w:t>{escape(inserted)}</w:t></w:r></w:ins>"))
            for item in rest[2]:
                document.add_paragraph(item, "List Bullet")
        elif kind == "table":
            table = document.add_table(0, len(rest[0][0]))
            for row in rest[0]:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = text
        else:
            document.add_paragraph(rest[0], "Code")
    return saved(document)


def as_pdf(spec, **options):
    """On small pages, so that lines wrap and there are several pages with a running head and a number."""
    styles, flow = getSampleStyleSheet(), []
    for kind, *rest in spec:
        if kind == "heading":
            flow.append(Paragraph(" ".join(rest), styles[f"Heading{2 + rest[0].count('.')}"]))
        elif kind == "requirement":
            flow.append(Paragraph(escape(f"{rest[0]} {rest[1]}"), styles["BodyText"]))
            flow += [Paragraph(escape(item), styles["Bullet"], bulletText="–") for item in rest[2]]
        elif kind == "table":
            cells = [[Paragraph(escape(cell), styles["BodyText"]) for cell in row] for row in rest[0]]
            flow.append(Table(cells, repeatRows=1))
        else:
            flow.append(PageBreak() if kind == "page" else Preformatted(rest[0], styles["Code"]))

    def furniture(canvas, _):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(72, 470, "Workshop Cooperative, internal draft")
        canvas.drawString(200, 30, f"Page {canvas.getPageNumber()}")

    stream = io.BytesIO()
    SimpleDocTemplate(stream, pagesize=(460, 500), **options).build(flow, furniture, furniture)
    return stream.getvalue()


def lists_of(spec):
    """As lists: the requirements in one, and each table in its own under its title."""
    lists, section = {"Requirements": [["ID", "Section", "Requirement", "Priority"]]}, ("", "")
    for kind, *rest in spec:
        if kind == "heading":
            section = rest
        elif kind == "requirement":
            text = "\n".join([rest[1], *(f"- {item}" for item in rest[2])])
            lists["Requirements"].append([rest[0], " ".join(section), text, "High"])
        elif kind == "table":
            lists[section[1]] = rest[0]
    return lists


def as_workbook(lists):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in lists.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(workbook)


def as_csv(rows, delimiter=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(rows)
    return stream.getvalue()


def as_reqif(spec):
    """With the attribute names of the ReqIF implementation guide, and the objects stored out of order."""
    kinds = {"ReqIF.ForeignID": "STRING", "ReqIF.ChapterName": "XHTML", "ReqIF.Text": "XHTML"}

    def value(name, content):
        kind = kinds[name]
        ref = f"<DEFINITION><ATTRIBUTE-DEFINITION-{kind}-REF>{name}</ATTRIBUTE-DEFINITION-{kind}-REF></DEFINITION>"
        if kind == "STRING":
            return f'<ATTRIBUTE-VALUE-STRING THE-VALUE="{content}">{ref}</ATTRIBUTE-VALUE-STRING>'
        xhtml = re.sub(r"<(/?)", r"<\1xhtml:", f"<div>{content}</div>")
        return f"<ATTRIBUTE-VALUE-XHTML>{ref}<THE-VALUE>{xhtml}</THE-VALUE></ATTRIBUTE-VALUE-XHTML>"

    def values(kind, *rest):
        if kind == "heading":
            return value("ReqIF.ChapterName", " ".join(rest))
        if kind == "requirement":
            return value("ReqIF.ForeignID", rest[0]) + value("ReqIF.Text", _html_body(kind, "", *rest[1:]))
        return value("ReqIF.Text", _html_body(kind, *rest))

    when = 'LAST-CHANGE="2024-01-01T00:00:00Z"'
    definitions = "".join(
        f'<ATTRIBUTE-DEFINITION-{kind} IDENTIFIER="{name}" LONG-NAME="{name}" {when}><TYPE>'
        f"<DATATYPE-DEFINITION-{kind}-REF>{kind}</DATATYPE-DEFINITION-{kind}-REF></TYPE></ATTRIBUTE-DEFINITION-{kind}>"
        for name, kind in kinds.items()
    )
    objects = "\n".join(
        f'<SPEC-OBJECT IDENTIFIER="o{at}" {when}><TYPE><SPEC-OBJECT-TYPE-REF>t</SPEC-OBJECT-TYPE-REF></TYPE>'
        f"<VALUES>{values(*part)}</VALUES></SPEC-OBJECT>"
        for at, part in reversed(list(enumerate(spec)))
    )
    order = "".join(
        f'<SPEC-HIERARCHY IDENTIFIER="h{at}" {when}><OBJECT><SPEC-OBJECT-REF>o{at}</SPEC-OBJECT-REF></OBJECT>'
        "</SPEC-HIERARCHY>"
        for at in range(len(spec))
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<REQ-IF xmlns="http://www.omg.org/spec/ReqIF/20110401/reqif.xsd" xmlns:xhtml="http://www.w3.org/1999/xhtml">
<THE-HEADER><REQ-IF-HEADER IDENTIFIER="header"><TITLE>Tool library</TITLE></REQ-IF-HEADER></THE-HEADER>
<CORE-CONTENT><REQ-IF-CONTENT><DATATYPES><DATATYPE-DEFINITION-STRING IDENTIFIER="STRING" MAX-LENGTH="99" {when}/>
<DATATYPE-DEFINITION-XHTML IDENTIFIER="XHTML" {when}/></DATATYPES><SPEC-TYPES>
<SPEC-OBJECT-TYPE IDENTIFIER="t" {when}><SPEC-ATTRIBUTES>{definitions}</SPEC-ATTRIBUTES></SPEC-OBJECT-TYPE>
</SPEC-TYPES><SPEC-OBJECTS>{objects}</SPEC-OBJECTS><SPECIFICATIONS><SPECIFICATION IDENTIFIER="s" {when}>
<CHILDREN>{order}</CHILDREN></SPECIFICATION></SPECIFICATIONS></REQ-IF-CONTENT></CORE-CONTENT></REQ-IF>"""


def zipped(entries):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return stream.getvalue()
