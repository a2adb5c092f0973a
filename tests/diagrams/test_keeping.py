from dataclasses import astuple

import pytest

from handmade import named, shop
from labelled import extraction_of
from uml_bridge import uml
from uml_bridge.diagrams.drawing import Box
from uml_bridge.diagrams.layout.class_diagrams import layout
from uml_bridge.diagrams.layout.free_space import overlap
from uml_bridge.diagrams.layout.keeping import kept_layout
from uml_bridge.uml.ids import assign_ids


def corners(diagram):
    return {shape.name: (shape.box.x, shape.box.y) for shape in diagram.shapes}


def lines(diagram):
    return {edge.element.id: (edge.points, [astuple(one.box) for one in edge.labels]) for edge in diagram.edges}


def assert_tidy(diagram):
    boxes = [shape.box for shape in diagram.shapes]
    assert not any(overlap(one, other, 0) for one in boxes for other in boxes if one is not other)
    assert not any(overlap(part, box, 0) for edge in diagram.edges for part in Box.along(edge.points) for box in boxes)
    for edge in diagram.edges:
        for (x, y), box in ((edge.points[0], edge.source.shape.box), (edge.points[-1], edge.target.shape.box)):
            assert box.x <= x <= box.right and box.y <= y <= box.bottom


@pytest.fixture
def model():
    assign_ids(model := shop())
    return model


def test_an_unchanged_model_is_drawn_as_before(model):
    [before] = layout(model)
    [after] = kept_layout(model, [before])
    assert (corners(after), lines(after)) == (corners(before), lines(before))


def test_a_box_stays_tall_enough_for_its_loops():
    model = extraction_of("A node has a name. A node follows many nodes. A node blocks many nodes.").model
    [before] = layout(model)
    [after] = kept_layout(model, [before])
    assert ([shape.box for shape in after.shapes], lines(after)) == ([one.box for one in before.shapes], lines(before))


@pytest.mark.parametrize("rows", [1, 3, 25])
def test_a_box_that_grows_moves_no_other(model, rows):
    [before] = layout(model)
    customer = named(model, "Customer", uml.Class)
    customer.ownedAttribute.extend(uml.Property(name=f"aVeryLongNameIndeed{row}") for row in range(rows))
    [after] = kept_layout(model, [before])
    assert {**corners(after), "Customer": None} == {**corners(before), "Customer": None}
    assert_tidy(after)


def test_a_box_that_outgrows_the_room_on_each_side_stays_between_its_neighbours():
    classes = [uml.Class(name=name) for name in ("Above", "Middle", "Below")]
    assign_ids(model := uml.Model(name="column", packagedElement=classes))
    [before] = layout(model)
    for row, shape in enumerate(sorted(before.shapes, key=lambda shape: classes.index(shape.element))):
        shape.box.x, shape.box.y = 50, 50 + row * (shape.box.height + 80)
    classes[1].ownedAttribute.extend(uml.Property(name=f"a{row}") for row in range(5))
    [after] = kept_layout(model, [before])
    places = corners(after)
    assert places["Middle"][0] == 50 and places["Above"][1] < places["Middle"][1] < places["Below"][1]
    assert_tidy(after)


def test_a_new_class_finds_room_beside_its_parent(model):
    [before] = layout(model)
    parent = uml.Generalization(general=named(model, "Customer", uml.Class))
    model.packagedElement.append(uml.Class(name="Regular", generalization=[parent]))
    assign_ids(model)
    [after] = kept_layout(model, [before])
    assert corners(after).items() > corners(before).items()
    assert lines(after).items() > lines(before).items()
    assert_tidy(after)
