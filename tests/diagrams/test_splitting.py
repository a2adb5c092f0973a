from itertools import pairwise

import pytest

from diagrams.checks import tangle, undrawn
from handmade import association, class_of, enumeration, model_of, typed
from uml_bridge import uml
from uml_bridge.diagrams.classes import shapes_and_edges
from uml_bridge.diagrams.splitting import MOST_EDGES, MOST_SHAPES, split


def diagrams_of(model):
    return split(model.name, *shapes_and_edges(model))


def links(pairs):
    return [association(None, typed(None, a), typed(None, b, "*")) for a, b in pairs]


def star(name, size):
    classes = [class_of(name), *(class_of(f"{name}{number}") for number in range(1, size))]
    return classes, links((classes[0], other) for other in classes[1:])


@pytest.mark.parametrize(("size", "count"), [(30, 1), (31, 2)])
def test_more_than_thirty_classes_are_split(size, count):
    classes = [class_of(f"Step{number}") for number in range(size)]
    assert len(diagrams_of(model_of(*classes, *links(pairwise(classes))))) == count


def test_related_classes_stay_together_under_the_name_of_the_main_one():
    (orders, order_links), (staff, staff_links) = star("Order", 18), star("Employee", 16)
    kind = enumeration("Grade", "JUNIOR")
    staff[5].ownedAttribute.append(typed("grade", kind))
    bridge = links([(orders[0], staff[0])])
    diagrams = diagrams_of(model_of(kind, *orders, *staff, *order_links, *staff_links, *bridge))
    homes = {d.name: {shape.element for shape in d.shapes if not shape.is_reference} for d in diagrams}
    assert homes == {"Order": set(orders), "Employee": {*staff, kind}}
    references = [(s.name, s.note, s.compartments) for d in diagrams for s in d.shapes if s.is_reference]
    assert references == [("Order", "(see diagram Order)", [])]


def test_unrelated_classes_are_split_by_package():
    packages = [uml.Package(name=name, packagedElement=[class_of(f"{name}{n}") for n in range(18)]) for name in "ab"]
    diagrams = diagrams_of(model_of(*packages))
    assert [{shape.note for shape in diagram.shapes} for diagram in diagrams] == [{"(from a)"}, {"(from b)"}]


def test_a_type_whose_user_is_not_among_the_shapes_is_drawn_all_the_same():
    grade = enumeration("Grade", "JUNIOR")
    model = model_of(class_of("Clerk", typed("grade", grade)), grade, *star("Step", 40)[0])
    (_, *shapes), edges = shapes_and_edges(model)  # as in a merge, which draws only what is new
    drawn = [shape.element for diagram in split("new", shapes, edges) for shape in diagram.shapes]
    assert (len(drawn), drawn.count(grade)) == (41, 1)


def hub():
    classes, associations = star("Hub", 200)
    return model_of(*classes, *associations)


def parallel():
    classes = [class_of("A"), class_of("B")]
    return model_of(*classes, *links([classes] * 200))


@pytest.mark.parametrize("build", [hub, parallel, lambda: tangle(1, 150), lambda: tangle(2, 28, 8)])
def test_every_class_and_link_is_drawn_once_and_no_diagram_is_crowded(build):
    model = build()
    diagrams = diagrams_of(model)
    assert undrawn(model, diagrams) == []
    assert all(len(diagram.shapes) <= MOST_SHAPES and len(diagram.edges) <= MOST_EDGES for diagram in diagrams)
    assert len({diagram.name for diagram in diagrams}) == len(diagrams)
