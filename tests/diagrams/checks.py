"""What is wrong with a laid-out diagram, judged by its geometry alone, and models that try to make it go wrong."""

from itertools import combinations, pairwise
from random import Random

from handmade import association, class_of, enumeration, model_of, typed
from uml_bridge import uml
from uml_bridge.uml.ids import derived_id
from uml_bridge.uml.queries import elements


def faults(diagram):
    boxes = [(shape.name, shape.box) for shape in diagram.shapes]
    boxes += [(label.text, label.box) for edge in diagram.edges for label in edge.labels]
    found = [f"{a} overlaps {b}" for (a, one), (b, other) in combinations(boxes, 2) if _overlap(one, other)]
    segments = [(edge, segment) for edge in diagram.edges for line in _lines(edge) for segment in pairwise(line)]
    found += [f"a line crosses {name}" for name, box in boxes for _, segment in segments if _enters(*segment, box)]
    found += [
        f"two lines run together at {one}"
        for (a, one), (b, other) in combinations(segments, 2)
        if _run_together(one, other) and not (a.trunk and (a.trunk, a.target.shape) == (b.trunk, b.target.shape))
    ]
    for edge in diagram.edges:
        stops = [edge.points[0], edge.points[-1], *(edge.tether.points[-1:] if edge.tether else [])]
        for end, stop in zip(edge.ends, stops, strict=True):
            if end.shape not in diagram.shapes or distance(stop, end.shape.box):
                found.append(f"a line misses {end.shape.name}")
            found += [f"{label.text} is far from its end" for label in end.labels if distance(stop, label.box) > 32]
        if edge.tether and not any(_holds(segment, edge.tether.points[0]) for segment in pairwise(edge.points)):
            found.append("a tether misses its edge")
    corners = [corner for _, box in boxes for corner in box.corners] + [p for _, segment in segments for p in segment]
    return found + [
        f"{p} is off the sheet" for p in corners if not (0 < p.x < diagram.width and 0 < p.y < diagram.height)
    ]


def distance(point, box):
    return max(box.x - point[0], 0, point[0] - box.right) + max(box.y - point[1], 0, point[1] - box.bottom)


def _lines(edge):
    return [edge.points, *([edge.tether.points] if edge.tether else [])]


def _overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def _enters(a, b, box):
    """A slanted line counts as the whole rectangle around it."""
    return min(a.x, b.x) < box.right and box.x < max(a.x, b.x) and min(a.y, b.y) < box.bottom and box.y < max(a.y, b.y)


def _holds(segment, point):
    return all(min(a, b) <= at <= max(a, b) for a, b, at in zip(*segment, point, strict=True))


def _run_together(one, other):
    for across, along in ((0, 1), (1, 0)):
        if all(a[across] == b[across] for a, b in (one, other)) and abs(one[0][across] - other[0][across]) < 6:
            starts, stops = zip(*(sorted(point[along] for point in segment) for segment in (one, other)), strict=True)
            return max(starts) < min(stops)
    return False


def undrawn(model, diagrams):
    """The elements that are not drawn in full exactly once."""
    shapes = [shape for diagram in diagrams for shape in diagram.shapes if not shape.is_reference]
    drawn = [shape.element for shape in shapes]
    drawn += [row.element for shape in shapes for rows in shape.compartments for row in rows]
    edges = [edge for diagram in diagrams for edge in diagram.edges]
    drawn += [edge.element for edge in edges if not isinstance(edge.element, uml.Association)]
    drawn += [end.element for edge in edges for end in edge.ends]
    kinds = uml.Class | uml.Enumeration | uml.Property | uml.Operation | uml.Generalization | uml.InterfaceRealization
    wanted = [found for found in elements(model) if isinstance(found, kinds) and not getattr(found, "href", None)]
    return [found for found in wanted if drawn.count(found) != 1]


def tangle(seed, size, links_per_class=1.5):
    """A random model with loops, parallel edges, hubs and association classes."""
    random = Random(seed)

    def word():
        return "".join(random.choices("aeimnorstWX", k=random.randint(1, 16)))

    def end():
        kind = classes[int(len(classes) * random.random() ** 2)]
        whole = random.choice(["none"] * 6 + ["shared", "composite"])
        return typed(random.choice([None, word()]), kind, random.choice(["1", "*", "2..12"]), aggregation=whole)

    kinds = [enumeration(word(), word(), word()) for _ in range(size // 8)]
    classes, links = [], []
    for number in range(size):
        attributes = [typed(word(), random.choice(["String", *kinds[:40]])) for _ in range(random.randint(0, 5))]
        classes.append(class_of(f"{word()}{number}", *attributes))
        for parent in random.sample(range(number), min(number, random.choice([0, 0, 0, 0, 1, 1, 2]))):
            classes[-1].generalization.append(uml.Generalization(general=classes[parent]))
    for _ in range(int(size * links_per_class)):
        link = association(random.choice([None, word()]), end(), end(), random.choice(_ASSOCIATIONS))
        (classes if isinstance(link, uml.Class) else links).append(link)
    for number, part in enumerate(found for owner in (*classes, *links) for found in elements(owner)):
        part.id = derived_id(str(number))
    return model_of(*classes, *kinds, *links)


_ASSOCIATIONS = [uml.Association] * 11 + [uml.AssociationClass]
