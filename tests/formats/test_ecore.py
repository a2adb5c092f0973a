from pathlib import Path

import pytest
from lxml import etree

from handmade import association, class_of, ecore_text, enumeration, hostile, model_of, named, shop, trace, typed
from uml_bridge import uml
from uml_bridge.formats.ecore.names import legal
from uml_bridge.formats.ecore.writing import ecore_file
from uml_bridge.formats.plantuml import plantuml
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.reading import model_of as read
from uml_bridge.xmi.validation import faults


def awkward():
    """Valid UML that would be invalid Ecore if it were copied name for name."""
    first, second = class_of("First", typed("name", "String")), class_of("Second", typed("Name", "String"))
    both = class_of("Both", typed("class", "Integer", default="many"), typed("untyped", None), parent=first)
    both.generalization.append(uml.Generalization(general=second))
    both.ownedOperation.extend([uml.Operation(name=name) for name in ("notify", "getName", "run", "run", "import")])
    wheel, money = class_of("Wheel"), uml.DataType(name="Money", ownedAttribute=[typed("cents", "Integer")])
    first.ownedAttribute.append(typed("price", money))
    first.ownedOperation.append(uml.Operation(name="wheel"))
    return model_of(
        *(first, second, both, wheel, money, class_of("ShopFactory"), class_of("first")),
        enumeration("Size", "x-large", "XLarge", "2"),
        association("has", typed("first", first), typed("wheel", wheel, "*", aggregation="composite")),
        association("stores", typed("second", second), typed("wheel", wheel, "*", aggregation="composite")),
        association("Pair", typed("wheel", wheel, "*"), typed("other", wheel, "*"), uml.AssociationClass),
    )


def attributes_at(model, path):
    owner, member = path.split(".")
    return dict(etree.fromstring(ecore_file(model)).find(f".//*[@name='{owner}']/*[@name='{member}']").attrib)


def test_real_emf_has_no_error_and_no_warning(faults_by_emf):
    control = ecore_text('<eClassifiers xsi:type="ecore:EClass" name="not legal"/>').encode()
    found = faults_by_emf(*(ecore_file(build()) for build in (shop, hostile, awkward)), control)
    assert len(found) == 1
    assert "not legal" in found[0]


@pytest.mark.parametrize("build", [shop, hostile, awkward])
def test_our_own_validator_agrees(build):
    assert faults(ModelFile(Path("m.ecore"), ecore_file(build()))) == []


def test_a_composition_is_a_containment_with_an_opposite():
    line, order = attributes_at(shop(), "Order.line"), attributes_at(shop(), "Line.order")
    assert (line["containment"], line["lowerBound"], line["upperBound"]) == ("true", "1", "-1")
    assert (line["eOpposite"], order["eOpposite"], order["lowerBound"]) == ("#//Line/order", "#//Order/line", "1")


def test_an_association_class_stands_between_its_ends():
    assert attributes_at(shop(), "Customer.rating")["upperBound"] == "5"
    assert attributes_at(shop(), "Product.rating")["upperBound"] == "-1"
    assert attributes_at(shop(), "Rating.product")["lowerBound"] == "1"


def test_a_part_of_two_wholes_requires_neither():
    assert "lowerBound" not in attributes_at(awkward(), "Wheel.first")


def test_clashing_names_yield():
    root = etree.fromstring(ecore_file(awkward()))
    assert root.xpath("*[@name='Both']/eOperations/@name") == ["doNotify", "doGetName", "run", "run2", "import_"]
    assert root.xpath("*[@name='Second']/eStructuralFeatures/@name") == ["Name2", "storesWheel"]
    assert "ShopFactory" not in root.xpath("*/@name")


@pytest.mark.parametrize(
    ("name", "expected"),
    [("unit price", "unitPrice"), ("2nd", "_2nd"), ("class", "class_"), ("Größe", "Größe"), ("?", "unnamed")],
)
def test_names_become_java_identifiers(name, expected):
    assert legal(name) == expected


def test_a_sentence_cannot_end_the_generated_comment():
    model = model_of(class_of("A", traces=[trace(r"x */ evil(); /* \u002a/ <b> @model")]))
    documentation = etree.fromstring(ecore_file(model)).xpath("string(.//details/@value)")
    assert documentation == "x *&#47; evil(); /* &#92;u002a/ &lt;b&gt; &#64;model"


def test_a_model_comes_back_from_ecore():
    again, _ = read(ModelFile(Path("m.ecore"), ecore_file(shop())))
    lost = {line.strip() for line in plantuml(shop()).splitlines()} - set(map(str.strip, plantuml(again).splitlines()))
    assert lost == {"-phone: String [0..*]", 'Customer "0..*" -- "0..5" Product', "(Customer, Product) .. Rating"}
    assert named(again, "Order").ownedComment[0].body == "Kept for\nten years."


def test_a_name_that_had_to_be_made_legal_comes_back():
    again, _ = read(ModelFile(Path("m.ecore"), ecore_file(model_of(class_of("Order line"), name="My shop"))))
    assert (again.name, again.packagedElement[0].name) == ("My shop", "Order line")
