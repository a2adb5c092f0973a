import json
import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree

from formats.conftest import drawn_by_mermaid, drawn_by_plantuml  # noqa: F401 - fixtures
from uml_bridge import uml
from uml_bridge.commands.outputs import Outputs
from uml_bridge.commands.writers import ActivityWriter
from uml_bridge.steps.activity import activity_model
from uml_bridge.steps.output.layout import activity_layout
from uml_bridge.steps.output.views import activity_notation
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.validation import faults

CORPUS = Path(__file__).parents[2] / "bridge" / "procedures" / "texts"
ODD = 'R&D <b>"x"</b> %d #1; (up) {{y}} --> **z**'
TEXT = (
    f"The [{ODD} team|W] [files|V] the [{ODD} form|T]. If [{ODD} holds|K], [stamp|V] the [copy|T].\n"
    "[Boil|V] the [rice|T] until [it is soft|K]. Meanwhile [chop|V] [leeks|T]. Once [it is cool|K], [serve|V]."
)
SHOWN = {f"{ODD} team", f"File {ODD} form", f"[{ODD} holds]", "[it is soft]", "[it is cool]", "Chop leeks", "[else]"}
XMI_ID = "{http://www.omg.org/spec/XMI/20131001}id"


def files_of(procedure, **outputs):
    return ActivityWriter(activity_model([procedure]), Outputs(**outputs), [procedure]).files()


def content(procedure, kind):
    return next(iter(files_of(procedure, **{kind: "out"}).values()))


def test_the_uml_file_has_guards_partitions_and_places(procedure_of):
    activity = etree.fromstring(content(procedure_of(TEXT), "xmi")).find("packagedElement")
    assert activity.xpath("edge/guard/@value") == [f"{ODD} holds", "else", "else", "it is soft", "it is cool"]
    (partition,) = activity.findall("group")
    (action,) = activity.xpath("node[@name=$name]", name=f"File {ODD} form")
    assert (partition.get("name"), action.get("inPartition")) == (f"{ODD} team", partition.get(XMI_ID))
    assert action.findtext("ownedComment/body") == "Read from howto.txt:1"


def test_papyrus_gets_each_node_inside_its_partition(procedure_of):
    notation = etree.fromstring(files_of(procedure_of(TEXT), xmi="a.uml")[Path("a.notation")])
    assert notation.get("type") == "PapyrusUMLActivityDiagram"
    (lane,) = notation.xpath("//children[@type='ActivityPartition_Shape']")
    width = int(lane.find("layoutConstraint").get("width"))
    (box,) = lane.xpath("*/children[@type='OpaqueAction_Shape']/layoutConstraint")
    assert 0 < int(box.get("x")) < width - int(box.get("width"))


def test_eclipse_accepts_the_activities_of_corpus_texts_and_jumbles(procedure_of, jumbles, shared, tmp_path):
    texts = [TEXT, *jumbles[:20], *(path.read_text(encoding="utf-8") for path in sorted(CORPUS.glob("*.txt"))[::8])]
    for at, text in enumerate(texts):
        for path, written in files_of(procedure_of(text), xmi=tmp_path / f"a {at}.uml").items():
            path.write_bytes(written)
    command = [sys.executable, shared / "yardstick" / "check.py", "--drawn", *tmp_path.glob("*.uml")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_picture_shows_a_users_words_as_they_are(procedure_of):
    shown = " ".join(text.text for text in etree.fromstring(content(procedure_of(TEXT), "svg")).iter("{*}text"))
    assert [text for text in SHOWN if text not in shown] == []
    assert content(procedure_of(TEXT), "png").startswith(b"\x89PNG")


@pytest.mark.parametrize("kind", ["plantuml", "mermaid"])
def test_the_same_text_gives_the_same_bytes(procedure_of, kind):
    outputs = {kind: "a", "xmi": "a.uml", "svg": "a.svg", "json": "a.json"}
    assert files_of(procedure_of(TEXT), **outputs) == files_of(procedure_of(TEXT), **outputs)


def unspaced(texts):
    """Mermaid drops the space at which it wraps a line."""
    return {"".join(text.split()) for text in texts}


def check_drawn(draw, kind, procedures):
    pictures = draw(*(content(procedure, kind).decode() for procedure in procedures))
    (shown,) = unspaced([" ".join(pictures[0])])  # a guard may have several lines
    assert [text for text in unspaced(text.strip("[]") for text in SHOWN) if text not in shown] == []
    for procedure, texts in zip(procedures, pictures, strict=True):
        assert unspaced(texts) >= unspaced(step.name for step in procedure.steps)


def test_plantuml_draws_every_step(procedure_of, jumbles, drawn_by_plantuml):  # noqa: F811
    check_drawn(drawn_by_plantuml, "plantuml", [procedure_of(text) for text in (TEXT, *jumbles[:40])])


def test_mermaid_draws_every_step(procedure_of, jumbles, drawn_by_mermaid):  # noqa: F811
    check_drawn(drawn_by_mermaid, "mermaid", [procedure_of(text) for text in (TEXT, *jumbles[:5])])


def test_json_has_the_sentences_the_tree_and_the_next_steps(procedure_of):
    data = json.loads(content(procedure_of("Tea is cheap. [Stir|V] the [pot|T] until [it boils|K]."), "json"))
    assert (data["format"], data["version"]) == ("uml-bridge/steps", 1)
    assert [sentence["relevant"] for sentence in data["sentences"]] == [False, True]
    body = [{"kind": "step", "step": 1, "name": "Stir pot"}]
    assert data["tree"] == [{"kind": "loop", "body": body, "again": {"guard": "else", "body": []}, "leave": "it boils"}]
    assert [(way["step"], way["guards"]) for way in data["steps"][0]["next"]] == [(1, ["else"]), (None, ["it boils"])]


def test_an_activity_with_lanes_is_valid(procedure_of):
    data = content(procedure_of(TEXT), "xmi")
    assert faults(ModelFile(Path("a.uml"), data)) == []
    activity = etree.fromstring(data).find("packagedElement")
    assert activity.get("group") == activity.get("partition") == activity.find("group").get(XMI_ID)


def test_papyrus_would_put_guards_and_the_nodes_of_a_lane_where_the_picture_has_them(procedure_of):
    model = activity_model([procedure_of(TEXT)])
    (activity,) = model.packagedElement
    diagram = activity_layout(activity)
    notation = etree.fromstring(activity_notation(model, [diagram], "a.uml"))

    def view_of(element):
        return notation.xpath("//*[element/@href = $href]", href=f"a.uml#{element.id}")[0]

    def corner(view):
        return [int(view.find("layoutConstraint").get(axis, 0)) for axis in "xy"]

    lane, *nodes = diagram.shapes
    (node,) = (node for node in nodes if isinstance(node.element, uml.OpaqueAction) and node.element.inPartition)
    assert corner(view_of(node.element)) == [node.box.x - lane.box.x - 6, node.box.y - lane.box.y - 25]
    assert notation.xpath("//*[contains(@type, 'FloatingName')]") == []
    guarded = [edge for edge in diagram.edges if edge.name]
    assert len(guarded) == 5
    for edge in guarded:
        along, beside = corner(view_of(edge.element).find("children[@type='ControlFlow_GuardLabel']"))
        start, following = (complex(*point) for point in edge.points[:2])
        centre = start + complex(along, beside) * (following - start) / abs(following - start)
        assert abs(centre - complex(*edge.name.box.centre)) < 1.5
