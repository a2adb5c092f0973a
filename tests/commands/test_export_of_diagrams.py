import uml_bridge
from uml_bridge import Outputs


def exported(folder, lines):
    (folder / "a.puml").write_text(f"@startuml\n{lines}\n@enduml\n")
    return uml_bridge.export(folder / "a.puml", outputs=Outputs(xmi=folder / "a.uml", diagram=False))


def test_a_numbered_association_takes_no_name_that_another_has(tmp_path):
    result = exported(tmp_path, "A -- B : has\nA -- B : has\nA -- B : aHasB_2")
    assert [link.name for link in result.model.packagedElement[2:]] == ["aHasB", "aHasB_3", "aHasB_2"]
    assert (uml_bridge.validate(tmp_path / "a.uml"), result.warnings) == ([], [])


def test_a_diagram_that_breaks_a_rule_of_uml_is_exported_with_a_warning(tmp_path):
    (warning,) = exported(tmp_path, 'Team "*" *-- "*" Player').warnings
    assert "more than one composite owner" in warning
