import json
import subprocess
import sys
from itertools import combinations, pairwise
from random import Random

import pytest
from lxml import etree

from formats.conftest import drawn_by_plantuml  # noqa: F401 - a fixture
from uml_bridge import Outputs, uml
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.links import associations, dependencies, generalizations
from uml_bridge.usecases.output.layout import name_box, use_case_diagrams
from uml_bridge.usecases.output.splitting import excerpts
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.validation import faults

ODD = "Pay <b>x</b> & %d **z**"
SYSTEM = 'R&D "lab" <i> \\n @enduml'
BACKLOG = (
    "As a guest, I want to book a room.",
    "As a regular guest, I want to collect points.",
    f'"Book room" includes "{ODD}".',
    '"Add breakfast" extends "Book room" when it is <early>.',
    "The walls are blue.",
)
# As Papyrus's use-case editor names them (UseCaseReconciler_1_2_0). The yardstick knows only those of class diagrams.
OWN_VIEW_TYPES = {
    *("Classifier_SubjectShape", "Classifier_NameLabel", "Classifier_UseCaseCompartment"),
    *("UseCase_Shape_CCN", "UseCase_NameLabel_CCN", "UseCase_ExtensionPointCompartment_CCN"),
    *("Actor_Shape", "Actor_NameLabel", "Actor_StereotypeLabel"),
    *("Include_Edge", "Include_KeywordLabel", "Include_StereotypeLabel"),
    *("Extend_Edge", "Extend_KeywordLabel", "Extend_StereotypeLabel"),
}


def jumble(seed, size):
    """Stories of several roles, some of them kin, with a few includes and extends."""
    random = Random(seed)
    roles = ["clerk", "night clerk", "senior night clerk", "pilot", "porter", "regional harbour operations manager"]
    verbs, nouns = ["print", "sign", "archive", "share", "weigh"], ["crate", "permit", "dangerous cargo declaration"]
    goals = [
        f"{random.choice(verbs)} {random.choice(['red', 'old', 'wet'])} {random.choice(nouns)}" for _ in range(size)
    ]
    lines = [f"As a {random.choice(roles)}, I want to {goal}." for goal in goals]
    for _ in range(random.randrange(4)):
        lines.append(f'"{random.choice(goals)}" {random.choice(["includes", "extends"])} "{random.choice(goals)}".')
    return lines


def is_inside(x, y, ellipse):
    """With a margin, as lines end on the outline."""
    across, down = (x - ellipse.centre.x) / ellipse.width, (y - ellipse.centre.y) / ellipse.height
    return across**2 + down**2 < 0.23


def dots(edge):
    steps = [at / 40 for at in range(41)]
    return [(a.x + (b.x - a.x) * step, a.y + (b.y - a.y) * step) for a, b in pairwise(edge.points) for step in steps]


def crossings(diagram):
    def side(a, b, point):
        return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)

    pairs = combinations((segment for edge in diagram.edges for segment in pairwise(edge.points)), 2)
    return sum(side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0 for (a, b), (c, d) in pairs)


@pytest.fixture
def written(found_in, tmp_path):
    def write(kind, name, lines=BACKLOG):
        found_in(*lines, system=SYSTEM, outputs=Outputs(**{kind: tmp_path / name}))
        return tmp_path / name

    return write


def test_the_uml_file_is_valid_and_has_each_element_with_its_source(written):
    path = written("xmi", "goals.uml")
    assert not list(faults(ModelFile.read(path)))
    root = etree.parse(path)
    assert root.xpath("//packagedElement[@useCase]/@name") == [SYSTEM]
    assert root.xpath("//packagedElement[@subject]/@name") == ["Book room", "Collect points", ODD, "Add breakfast"]
    assert root.xpath("//extensionPoint/@name") == ["it is <early>"]
    for tag, line in [("generalization", 2), ("include", 3), ("extend", 4)]:
        assert f"backlog.txt:{line}" in root.findtext(f".//{tag}/ownedComment/body")


def test_eclipse_accepts_the_files(written, shared):
    paths = [written("xmi", f"{at}.uml", lines) for at, lines in enumerate([BACKLOG, jumble(1, 12), jumble(2, 80)])]
    command = [sys.executable, shared / "yardstick" / "check.py", "--drawn", *paths]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert not done.stderr
    assert {line.rpartition(": unknown view type ")[2] for line in done.stdout.splitlines()} <= OWN_VIEW_TYPES


def test_papyrus_gets_the_use_cases_inside_the_boundary(written):
    notation = etree.parse(written("xmi", "goals.uml").with_suffix(".notation")).getroot()
    assert notation.get("type") == "UseCase"
    assert notation.xpath("styles/@diagramKindId") == ["org.eclipse.papyrus.uml.diagram.useCase"]
    assert len(notation.xpath("*[@type='Classifier_SubjectShape']/*/*[@type='UseCase_Shape_CCN']")) == 4
    assert set(notation.xpath(".//@type")) >= OWN_VIEW_TYPES


def test_the_picture_shows_a_users_words_as_they_are(written):
    texts = {text.text for text in etree.parse(written("svg", "goals.svg")).iter("{*}text")}
    assert texts >= {SYSTEM, ODD, "Regular Guest", "«include»", "«extend»"}


def test_plantuml_shows_a_users_words_as_they_are(written, drawn_by_plantuml):  # noqa: F811
    text = written("plantuml", "goals.puml").read_text(encoding="utf-8")
    assert set(*drawn_by_plantuml(text)) >= {SYSTEM, ODD, "Regular Guest", "«include»", "«extend»"}


def test_json_has_the_links_and_the_sentences_that_gave_nothing(written):
    content = json.loads(written("json", "goals.json").read_text(encoding="utf-8"))
    names = {one["id"]: one["name"] for one in (*content["actors"], *content["use_cases"])}
    assert [(link["kind"], names[link["source"]], names[link["target"]]) for link in content["links"]] == [
        ("association", "Guest", "Book room"),
        ("association", "Regular Guest", "Collect points"),
        ("generalization", "Regular Guest", "Guest"),
        ("include", "Book room", ODD),
        ("extend", "Add breakfast", "Book room"),
    ]
    assert [(one["sentence"], one["line"]) for one in content["skipped"]] == [("The walls are blue.", 5)]


@pytest.mark.parametrize("seed", range(12))
def test_everything_is_drawn_and_no_line_crosses_an_ellipse_or_a_name(found_in, seed):
    model = found_in(*jumble(seed, 4 + 7 * seed)).model
    diagrams = use_case_diagrams(model)
    links = {link.element for kind in (associations, generalizations, dependencies) for link in kind(model)}
    drawn = {part.element for diagram in diagrams for part in (*diagram.shapes[1:], *diagram.edges)}
    assert drawn == {*packaged(model, uml.Actor), *packaged(model, uml.UseCase), *links}
    for diagram in diagrams:
        boundary, *shapes = diagram.shapes
        points = [dot for edge in diagram.edges for dot in dots(edge)]
        for shape in shapes:
            if isinstance(shape.element, uml.UseCase):
                assert not any(is_inside(x, y, shape.box) for x, y in points), shape.name
            else:
                box = name_box(shape, boundary.box)
                assert not any(box.x < x < box.right and box.y < y < box.bottom for x, y in points), shape.name


def test_lines_to_a_shared_use_case_and_chained_arrows_do_not_cross(found_in):
    found = found_in(
        "As a diner, I want to place an order. As a diner, I want to rate a dish.",
        "As a cook or waiter, I want to close an order.",
        "As a cook, I want to plan a menu. As a waiter, I want to lay a table.",
        "As a diner, I want to book a seat.",
        '"Place order" includes "Pay bill" and "Choose address".',
        '"Redeem voucher" extends "Pay bill".',
    )
    (diagram,) = use_case_diagrams(found.model)
    assert (len(diagram.edges), crossings(diagram)) == (10, 0)


def test_a_large_backlog_is_split_by_actor_and_a_parent_stands_with_its_children(found_in):
    goals = [f"{verb} a {noun}" for verb in ("print", "sign", "weigh", "share") for noun in ("crate", "map", "rope")]
    stories = [f"As a pilot, I want to {goal}." for goal in goals]
    stories += [f"As a porter, I want to {goal} label." for goal in goals]
    found = excerpts(found_in(*stories, "A pilot is an employee.").model)
    assert [(one.name, [actor.name for actor in one.actors], len(one.use_cases)) for one in found] == [
        ("Pilot", ["Pilot", "Employee"], 12),
        ("Porter", ["Porter"], 12),
    ]


def test_the_command_lists_each_actors_use_cases_and_writes_a_png(run, tmp_path):
    (tmp_path / "stories.txt").write_text("US-1 As a guest, I want to book a room.\n", encoding="utf-8")
    assert run("usecases", "stories.txt").stdout.startswith("Guest\n  Book room  [stories.txt:1 (US-1)]\n")
    assert run("usecases", "stories.txt", "-o", "goals.png").returncode == 0
    assert (tmp_path / "goals.png").read_bytes().startswith(b"\x89PNG")
