from pathlib import Path

import pytest

from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.parsing import parse_xml
from uml_bridge.xmi.splicing import Splicer

ODD = """<?xml version="1.0" encoding="{}"?>
<!-- <a> é -->
<r
    x = 'a > b' y="&#xD;">
\t<a n="1"><![CDATA[<b/>]]></a>
\t<?keep <c/> ?>
\t<b n='2' />
\t<c>
\t\t<d/>
\t</c>
</r>"""


def splicer_of(data):
    return Splicer(Path("m.uml"), data, parse_xml(data, Path("m.uml")))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("declared", "codec", "mark"),
    [
        ("UTF-8", "utf-8", ""),
        ("UTF-8", "utf-8", "\ufeff"),
        ("ISO-8859-1", "latin-1", ""),
        ("UTF-16", "utf-16-le", "\ufeff"),
        ("UTF-16", "utf-16-be", "\ufeff"),
    ],
)
def test_only_the_edited_bytes_change(newline, declared, codec, mark):
    def encoded(text):
        return (mark + text.format(declared)).replace("\n", newline).encode(codec, "xmlcharrefreplace")

    splicer = splicer_of(encoded(ODD))
    a, b, c = splicer.root.iterchildren("*")
    splicer.set(splicer.root, "x", "<ü>")
    splicer.set(a, "n", None)
    splicer.set(b, "m", "注")
    splicer.insert(b, Node("e", text="two\nlines"), after=None)
    splicer.insert(splicer.root, Node("f"), after=a)
    splicer.remove(c[0])
    expected = (
        ODD.replace("'a > b'", '"&lt;ü>"')
        .replace(' n="1"', "")
        .replace("</a>", "</a>\n\t<f/>")
        .replace("n='2' />", "n='2' m=\"注\" >\n\t  <e>two\nlines</e>\n\t</b>")
        .replace("<c>\n\t\t<d/>\n\t</c>", "<c/>")
    )
    assert splicer.result() == encoded(expected)


def test_edits_inside_a_removed_element_are_dropped():
    splicer = splicer_of(b"<r>\n  <a>\n    <b/>\n  </a>\n  <c/>\n</r>\n")
    a = splicer.root[0]
    splicer.set(a[0], "n", "1")
    splicer.insert(a, Node("x"), after=None)
    splicer.remove(a[0])
    splicer.replace(a, Node("y"))
    assert splicer.result() == b"<r>\n  <y/>\n  <c/>\n</r>\n"
