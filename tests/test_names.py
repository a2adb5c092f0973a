import re
from collections import Counter
from pathlib import Path

from uml_bridge import uml

SOURCE = Path(__file__).parents[1] / "bridge" / "uml_bridge"


def test_no_two_classes_share_a_name():
    texts = (file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.py"))
    names = Counter(name for text in texts for name in re.findall(r"^class (\w+)", text, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []


def test_each_metaclass_that_the_code_names_is_in_the_metamodel():
    texts = (file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.py"))
    names = {name for text in texts for name in re.findall(r"(?<![\w.])uml\.([A-Z]\w+)", text)}
    assert "AssociationClass" in names
    assert [name for name in sorted(names) if not hasattr(uml, name)] == []
