from pathlib import Path

import pytest
from lxml import etree

from handmade import ecore_text, hostile, shop, uml_text
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.modelio import modelio_file
from uml_bridge.xmi.validation import faults
from uml_bridge.xmi.validation.structure import metaclasses
from uml_bridge.xmi.writing import uml_file

VALID = uml_text("""
<packagedElement xmi:type="uml:Class" xmi:id="box" name="Box">
  <ownedAttribute xmi:id="label" name="label" visibility="private">
    <type xmi:type="uml:PrimitiveType" href="pathmap://UML_LIBRARIES/UMLPrimitiveTypes.library.uml#String"/>
    <lowerValue xmi:type="uml:LiteralInteger" xmi:id="low" value="2"/>
    <upperValue xmi:type="uml:LiteralUnlimitedNatural" xmi:id="high" value="4"/>
  </ownedAttribute>
</packagedElement>
<packagedElement xmi:type="uml:Class" xmi:id="crate" name="Crate">
  <generalization xmi:id="up" general="box"/>
  <ownedAttribute xmi:id="weight" name="weight"/>
</packagedElement>
<packagedElement xmi:type="uml:Enumeration" xmi:id="size" name="Size"/>
<packagedElement xmi:type="uml:Usage" xmi:id="use" client="box" supplier="size"/>
<packagedElement xmi:type="uml:Association" xmi:id="holds" memberEnd="part whole">
  <ownedEnd xmi:id="part" type="box" aggregation="composite" association="holds"/>
  <ownedEnd xmi:id="whole" type="crate"></ownedEnd>
</packagedElement>
<packagedElement xmi:type="uml:Activity" xmi:id="pack" group="lane" partition="lane">
  <group xmi:type="uml:ActivityPartition" xmi:id="lane" name="Packer"/>
  <node xmi:type="uml:InitialNode" xmi:id="start"/><node xmi:type="uml:OpaqueAction" xmi:id="fill"/>
  <edge xmi:type="uml:ControlFlow" xmi:id="flow" source="start" target="fill"/>
</packagedElement>""")
MANY = '<upperValue xmi:type="uml:LiteralUnlimitedNatural" value="*"/>'


def faults_in(content, folder=Path()):
    return faults(ModelFile(folder / "m.uml", content.encode() if isinstance(content, str) else content))


@pytest.mark.parametrize("content", [VALID, uml_file(shop()), uml_file(hostile()), modelio_file(shop())], ids=range(4))
def test_a_valid_file_has_no_fault(content):
    assert faults_in(content) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"private"', '"secret"', "Property 'label' of Class 'Box' has visibility 'secret', which is no Visib"),
        ("#String", "#Strng", "which UML's library lacks (did you mean 'String'?)"),
        ('<type xmi:type="uml:PrimitiveType"', "<type", "needs an xmi:type"),
        ('value="2"', 'value="5"', "has the multiplicity 5..4"),
        ('value="2"', 'value="-2"', "has a lower bound that is not a whole number"),
        ('value="2"', 'value="two"', "has value 'two', which is no Integer"),
        ('xmi:id="low"', 'xmi:id="high"', "has the id high, which is already used"),
        ('name="Crate"', 'name="Box"', "Class 'Box' has the name of an earlier one"),
        ('name="Crate"', 'nam="Crate"', "unknown feature 'nam' (did you mean 'name'?)"),
        ('name="weight"', 'name="label"', "Class 'Crate' has two attributes named 'label'"),
        ('general="box"', 'general="crate"', "Class 'Crate' inherits from itself"),
        ('general="box"', 'general="gone"', "has general gone, which does not exist"),
        ('general="box"', 'general="label"', "which is a Property and no Classifier"),
        ('general="box"', 'general="size"', "cannot inherit from the Enumeration 'Size'"),
        ("uml:Enumeration", "uml:Enumaration", "is of no UML metaclass"),
        ("uml:Enumeration", "uml:Classifier", "is of an abstract metaclass"),
        ("uml:Enumeration", "uml:Property", "lies where only a PackageableElement may"),
        (' supplier="size"', "", "Usage needs a supplier"),
        ('"part whole"', '"part"', "needs at least 2 of memberEnd"),
        (' type="crate"', "", "has an end without a type"),
        ('type="crate"', 'type="crate" aggregation="shared"', "has an aggregation at both ends"),
        ("></ownedEnd>", f">{MANY}</ownedEnd>", "more than one composite owner"),
        ('target="fill"', 'target="start"', "leads into an initial node"),
        (' group="lane"', "", "has the partition 'Packer', which its attribute 'group' does not list"),
        ('uml:Class" xmi:id="crate"', 'uml:Actor" xmi:id="crate"', "Actor 'Crate' has the unknown feature 'ownedAttr"),
        ('uml:Class" xmi:id="crate"', 'uml:UseCase" xmi:id="crate"', "has the unknown feature 'ownedAttribute'"),
        ('ownedAttribute xmi:id="weight"', 'ownedLiteral xmi:id="weight"', "has the unknown feature 'ownedLiteral'"),
    ],
)
def test_each_fault_is_named(old, new, message):
    assert old in VALID
    assert any(message in str(fault) for fault in faults_in(VALID.replace(old, new)))


def test_a_fault_has_its_line_and_equals_itself_on_another_line():
    broken = VALID.replace('general="box"', 'general="gone"')
    (fault,), (moved,) = faults_in(broken), faults_in(broken.replace("\n<pack", "\n\n<pack", 1))
    assert (fault.id, fault.line, moved.line) == ("up", 12, 13)
    assert fault == moved


def test_references_into_a_sibling_file_are_followed(tmp_path):
    def problems(href):
        text = VALID.replace('general="box"/>', f'><general xmi:type="uml:Class" href="{href}"/></generalization>')
        return [fault.problem.partition(", ")[2] for fault in faults_in(text, tmp_path)]

    (tmp_path / "base.uml").write_text(VALID)
    assert problems("base.uml#box") == problems("pathmap://MY_TOOL/base.uml#x") == []
    assert problems("base.uml#gone") == ["which does not exist"]
    assert problems("gone.uml#box") == ["whose file is missing or damaged"]


@pytest.mark.parametrize(
    ("attributes", "features", "message"),
    [
        ('name="a b"', "", "needs a name that is a Java identifier"),
        ('name="A" eSuperTypes="#//A"', "", "inherits from itself"),
        ('name="A"', 'xsi:type="ecore:EReference" name="b" eType="#//B"', "//B, which does not exist"),
        ('name="A"', 'xsi:type="ecore:EAttribute" name="b" eType="#//A"', "cannot have the EClass 'A' as its type"),
        ('name="A"', 'xsi:type="ecore:EAttribute" name="b"', "needs a type"),
        ('name="A"', 'xsi:type="ecore:EReference" name="b" eType="#//A" lowerBound="2"', "has the bounds 2..1"),
    ],
)
def test_faults_of_an_ecore_file_are_named(attributes, features, message):
    feature = f"<eStructuralFeatures {features}/>" if features else ""
    (fault,) = faults_in(ecore_text(f'<eClassifiers xsi:type="ecore:EClass" {attributes}>{feature}</eClassifiers>'))
    assert message in str(fault)


def test_every_known_faulty_model_is_found_out(shared):
    paths = list((shared / "eclipse/faulty").glob("*.uml"))
    assert len(paths) == 16
    assert [path.name for path in paths if not faults(ModelFile.read(path))] == []
    assert faults(ModelFile.read(shared / "eclipse/example/good.uml")) == []


def test_real_models_raise_no_false_alarm(shared):
    paths = [path for path in (shared / "eclipse/samples").rglob("*") if path.suffix in (".uml", ".xmi")]
    found = [(path.name, fault.problem) for path in paths for fault in faults(ModelFile.read(path))]
    # An employee's composite manager has "*" at the other end.
    assert found == [("modelio.xmi", "gives a part more than one composite owner")]


def test_the_grammar_agrees_with_the_real_metamodel(shared):
    root = etree.parse(shared / "eclipse/metamodels/UML.ecore").getroot()
    real = {found.get("name"): found for found in root.findall("eClassifiers") if found.find("eLiterals") is None}
    ours = metaclasses()
    assert {name for name, found in real.items() if not found.get("abstract")} == {
        name for name, metaclass in ours.items() if not metaclass.is_abstract
    }
    used_as_types = {feature.type for metaclass in ours.values() for feature in metaclass.features.values()}
    for name, metaclass in ours.items():
        kinds = reachable(name, lambda kind: [s[3:] for s in real[kind].get("eSuperTypes", "").split() if s[0] == "#"])
        features = {
            feature.get("name"): feature.get("eType").rpartition("/")[2]
            for kind in kinds
            for feature in real[kind].findall("eStructuralFeatures")
            if feature.get("changeable") != "false"
        }
        assert metaclass.kinds & used_as_types == set(kinds) & used_as_types, name
        assert all(found.type in (features[key], "Element") for key, found in metaclass.features.items()), name
        assert not metaclass.is_complete or metaclass.features.keys() == features.keys(), name
