"""Loads the metamodel and lists its classes. Use them through the package, as in `uml.Class`."""

from typing import Any

from pyecore.ecore import EAttribute, EClass, getEClassifier
from pyecore.resources import ResourceSet

from uml_bridge.files.shipped import shipped

METAMODEL = ResourceSet().get_resource(str(shipped("metamodel") / "uml.ecore")).contents[0]


def _resolve_data_types() -> None:
    """Replaces pyecore's proxies for Ecore's own types, which double the time to set an attribute."""
    for feature in METAMODEL.eAllContents():
        if isinstance(feature, EAttribute) and (own := getEClassifier(feature.eType.name)):
            feature.eType = own


_resolve_data_types()


METACLASSES: dict[str, Any] = {one.name: one.python_class for one in METAMODEL.eClassifiers if isinstance(one, EClass)}
METACLASSES["ClassOrInterface"] = METACLASSES["Class"] | METACLASSES["Interface"]
