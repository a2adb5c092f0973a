from itertools import pairwise
from math import dist

from lxml import etree

from merging.modeller import ID, VIEW_ID, Modeller, changed_lines
from merging.texts import SHOP, converted, revision
from uml_bridge.merging.merge import merge
from uml_bridge.merging.project import Project

DEPOT = f"{SHOP} Supplier runs 0..* Depot. Depot has size. Depot is a Site. Member rates 0..* Product."


def diagrams(user):
    return [view.get("name") for view in user.views.iter() if view.get("type") == "PapyrusUMLClassDiagram"]


def line_of(user, edge):
    source = next(view for view in user.views.iter() if view.get(VIEW_ID) == edge.get("source"))
    x, y, width, height = (int(source.find("layoutConstraint").get(name, 0)) for name in ("x", "y", "width", "height"))
    along, down = map(float, edge.find("sourceAnchor").get("id").strip("()").split(","))
    offsets = (point.strip("[]").split(",")[:2] for point in edge.find("bendpoints").get("points").split("$"))
    return [(round(x + along * width) + int(dx), round(y + down * height) + int(dy)) for dx, dy in offsets]


def test_new_shapes_rows_and_edges_are_drawn_and_nothing_moves(user):
    user.drag("Supplier")
    before, places = user.saved(), user.places()
    user.merge(DEPOT)
    assert places.items() <= user.places().items()
    assert {line[0] for line in changed_lines(before.diagrams, user.project.diagrams)} == {"+"}
    assert [len(user.views_of(change.element)) for change in user.result.changes] == [1] * 6
    assert user.overlaps() == []
    assert dist(user.box("Depot")[:2], user.box("Supplier")[:2]) < 400


def test_a_new_edge_passes_through_no_box(user):
    user.merge(f"{SHOP} Member rates 0..* Product. Supplier knows 0..* Customer. Order follows 0..1 Order.")
    boxes = [user.box(name) for name in ("Customer", "Order", "Line", "Product", "Member", "Supplier", "OrderStatus")]
    for name in ("rates", "knows", "follows"):
        for (x1, y1), (x2, y2) in pairwise(line_of(user, user.views_of(user.id(name))[0])):
            crossed = [
                (x, y)
                for x, y, w, h in boxes
                if min(x1, x2) < x + w and max(x1, x2) > x and min(y1, y2) < y + h and max(y1, y2) > y
            ]
            assert crossed == [], name


def test_a_class_that_was_taken_off_the_diagram_stays_off(user):
    user.hide(user.views_of(user.id("Supplier"))[0])
    user.merge(DEPOT)
    assert (user.views_of(user.id("Supplier")), len(user.views_of(user.id("Depot")))) == ([], 1)


def test_a_box_grows_for_its_rows_unless_it_was_arranged(tmp_path):
    more = "Depot has size. Depot has city. Depot has code. Depot has age."
    for is_arranged in (False, True):
        user = Modeller(converted("Depot has size.", tmp_path / "m.uml"))
        if is_arranged:
            user.drag("Depot")
        *corner, height = user.box("Depot")
        user.merge(more)
        assert user.box("Depot") == (*corner, height if is_arranged else height + 3 * 18)
        assert ("remove class Depot" in user.merge("Site has name.")) != is_arranged


def test_an_xml_comment_inside_a_shape_does_not_keep_a_row_out(tmp_path):
    user = Modeller(converted("Depot has size.", tmp_path / "m.uml"))
    user.views_of(user.edit("Depot").get(ID))[0].append(etree.Comment("agreed"))
    after = merge(user.saved(), revision("Depot has size. Depot has city.")).project
    assert (after.diagrams.count(b"Property_ClassAttributeLabel"), b"<!--agreed-->" in after.diagrams) == (2, True)


def test_a_large_unrelated_text_gets_a_diagram_of_its_own_and_grows_there(user):
    zoo = " ".join(f"Cage{number} adjoins 1 Cage{number + 1}." for number in range(8))
    user.merge(zoo, source="zoo")
    user.merge(f"{zoo} Keeper has name.", source="zoo")
    assert diagrams(user) == ["spec", "zoo"]
    assert user.views_of(user.id("Keeper"))[0].getparent().get("name") == "zoo"


def test_the_unseen_views_that_papyrus_adds_keep_nothing_and_go_too(user):
    shape = user.views_of(user.edit("Supplier").get(ID))[0]
    base = f'<styles name="BASE_ELEMENT"><eObjectValue href="shop.uml#{user.id("Supplier")}"/></styles><element/>'
    link = f'<edges type="StereotypeCommentLink" source="{shape.get(VIEW_ID)}" target="_c">{base}</edges>'
    user.views.extend(map(etree.fromstring, [f'<children type="StereotypeComment">{base}</children>', link]))
    user.views[-2].set(VIEW_ID, "_c")
    assert "remove class Supplier" in user.merge(SHOP.partition("Supplier")[0])
    assert b"StereotypeComment" not in user.project.diagrams


def test_a_note_on_a_shape_keeps_its_class(user):
    shape, other = (user.views_of(user.edit(name).get(ID))[0].get(VIEW_ID) for name in ("Supplier", "Order"))
    etree.SubElement(user.views, "edges", type="NoteAttachment", source=other, target=shape)
    assert "keep class Supplier: a diagram refers to it" in user.merge(SHOP.partition("Supplier")[0])


def test_without_drawing_the_views_of_removed_elements_still_go(user):
    text = SHOP.replace("Order can cancel.", "Depot has size.")
    after = merge(user.project, revision(text), draw=False).project
    assert [line[0] for line in changed_lines(user.project.diagrams, after.diagrams)] == ["-"] * 4


def test_a_model_without_diagrams_gets_one_only_from_a_new_source(user):
    bare = Project(user.path, user.project.data)
    assert merge(bare, revision(DEPOT)).project.diagrams is None
    assert diagrams(Modeller(merge(bare, revision("Vet treats 0..* Member.", source="vet")).project)) == ["vet"]


def test_a_row_follows_an_attribute_that_the_text_moves_to_another_class(user):
    user.merge(
        SHOP.replace("Customer has phone.", "").replace("Member has points", "Member has phone. Member has points")
    )
    (row,) = user.views_of(user.id("Member.phone"))
    assert row.getparent().getparent() is user.views_of(user.id("Member"))[0]
