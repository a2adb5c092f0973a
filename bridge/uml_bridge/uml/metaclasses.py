"""Loads the metamodel and names its classes. Use them through the package, as in `uml.Class`."""

from typing import Any

from pyecore.ecore import EAttribute, getEClassifier
from pyecore.resources import ResourceSet

from uml_bridge.files.shipped import shipped

METAMODEL = ResourceSet().get_resource(str(shipped("metamodel") / "uml.ecore")).contents[0]


def _resolve_data_types() -> None:
    """pyecore leaves a proxy for each of Ecore's own types, which doubles the time to set an attribute."""
    for feature in METAMODEL.eAllContents():
        if isinstance(feature, EAttribute) and (own := getEClassifier(feature.eType.name)):
            feature.eType = own


_resolve_data_types()


def _metaclass(name: str) -> Any:
    return METAMODEL.getEClassifier(name).python_class


Association = _metaclass("Association")
AssociationClass = _metaclass("AssociationClass")
Class = _metaclass("Class")
Classifier = _metaclass("Classifier")
Comment = _metaclass("Comment")
DataType = _metaclass("DataType")
Enumeration = _metaclass("Enumeration")
EnumerationLiteral = _metaclass("EnumerationLiteral")
Generalization = _metaclass("Generalization")
Interface = _metaclass("Interface")
InterfaceRealization = _metaclass("InterfaceRealization")
Model = _metaclass("Model")
Operation = _metaclass("Operation")
Package = _metaclass("Package")
Parameter = _metaclass("Parameter")
PrimitiveType = _metaclass("PrimitiveType")
Property = _metaclass("Property")
Trace = _metaclass("Trace")

Actor = _metaclass("Actor")
Component = _metaclass("Component")
Extend = _metaclass("Extend")
ExtensionPoint = _metaclass("ExtensionPoint")
Include = _metaclass("Include")
UseCase = _metaclass("UseCase")

Activity = _metaclass("Activity")
ActivityFinalNode = _metaclass("ActivityFinalNode")
ActivityPartition = _metaclass("ActivityPartition")
Constraint = _metaclass("Constraint")
ControlFlow = _metaclass("ControlFlow")
DecisionNode = _metaclass("DecisionNode")
ForkNode = _metaclass("ForkNode")
InitialNode = _metaclass("InitialNode")
JoinNode = _metaclass("JoinNode")
MergeNode = _metaclass("MergeNode")
OpaqueAction = _metaclass("OpaqueAction")

ClassOrInterface = Class | Interface
