"""The order of the guided pass."""

from uml_bridge.report.items import NEAR_MISS, PageItem
from uml_bridge.review.guide import stages_of


def item(name, kind, chance=0.5, *, named=1, of=(), band="doubtful", **rest):
    return PageItem(name, kind, name, name, list(range(named)), chance=chance, classes=list(of), band=band, **rest)


def link(name, chance, *classes, band="doubtful"):
    ends = [item(f"{name} {one}", "end", of=[name, one], is_open=True) for one in classes]
    return [item(name, "association", chance, of=classes, band=band), *ends]


ITEMS = [
    item("Lone", "class", 0.45),
    item("Hub", "class", 0.6, named=30),
    item("Bay", "class", 0.99, named=2, band="likely"),
    item("Van", "class", named=20, band="settled"),
    item("Trip", "class", 0.99, named=20, band="likely"),
    *link("of a doubtful class", 0.2, "Hub", "Van"),
    *link("marginal", 0.4, "Bay", "Van"),
    *link("central", 0.6, "Trip", "Van"),
    *link("kept", 1, "Bay", "Trip", band="settled"),
    item("Hardly named", NEAR_MISS, 0.4),
    item("Likely", NEAR_MISS, 0.7),
    item("Often named", NEAR_MISS, 0.3, named=9),
]
ASKED = {stage.name: stage.ids for stage in stages_of(ITEMS)}


def test_a_doubtful_class_comes_sooner_if_more_hangs_on_it():
    assert ASKED["Classes"] == ["Hub", "Lone"]


def test_near_misses_come_by_how_often_the_text_names_them():
    assert ASKED["Near misses"] == ["Often named", "Likely"]


def test_links_between_sure_and_central_classes_come_first():
    assert ASKED["Links"] == ["central", "marginal", "of a doubtful class"]


def test_the_bounds_of_a_link_come_together_and_those_of_a_sure_link_first():
    assert ASKED["Bounds"][:4] == ["kept Bay", "kept Trip", "central Trip", "central Van"]
