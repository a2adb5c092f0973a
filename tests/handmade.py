"""Models built directly with pyecore, for the readers and writers."""

from uml_bridge import uml
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.ids import assign_ids

HOSTILE_NAMES = [
    'say "hi" it\'s',
    "<script>alert(1)</script>",
    "} class Evil {",
    "@enduml",
    "!include other.puml",
    "%date() %%{init: {}}%%",
    "Café Größe 注文",
    "class",
    "two\nlines",
    "a\\nb `c` ~d~ #35; &amp;",
    "**b** __u__ //i// [[link]] [red]x[/]",
    "*/ /' 1st: (x) --> $y;",
    "direction LR",
]


def model_of(*elements, name="shop"):
    model = uml.Model(name=name)
    model.packagedElement.extend(elements)
    assign_ids(model)
    return model


def typed(name, kind, bounds="1", metaclass=uml.Property, **features):
    parsed = Bounds.parse(bounds)
    kind = uml.library_type(kind) if isinstance(kind, str) else kind
    return metaclass(name=name, type=kind, lower=parsed.lower, upper=parsed.upper, **features)


def association(name, source, target, metaclass=uml.Association):
    made = metaclass(name=name)
    made.ownedEnd.extend([target, source])
    made.memberEnd.extend([target, source])
    return made


def class_of(name, *attributes, parent=None, **features):
    made = uml.Class(name=name, **features)
    made.ownedAttribute.extend(attributes)
    if parent is not None:
        made.generalization.append(uml.Generalization(general=parent))
    return made


def enumeration(name, *literals):
    made = uml.Enumeration(name=name)
    made.ownedLiteral.extend([uml.EnumerationLiteral(name=literal) for literal in literals])
    return made


def trace(sentence, **features):
    given = {"rule": "owned-list", "confidence": 0.75, "source": "spec.txt", "requirement": "", "line": 3}
    return uml.Trace(sentence=sentence, **{**given, **features})


def shop():
    """One of every kind of element."""
    date, status = uml.PrimitiveType(name="Date"), enumeration("Status", "OPEN", "PAID")
    payer = uml.Interface(name="Payer")
    person = class_of("Person", typed("name", "String"), isAbstract=True)
    customer = class_of("Customer", typed("phone", "String", "0..*", visibility="private"), parent=person)
    customer.interfaceRealization.append(uml.InterfaceRealization(contract=payer))
    customer.traces.extend([trace("A customer places orders.", requirement="R|1"), trace("A customer has phones.")])
    order = class_of(
        "Order", typed("total", "Real", default="0.5"), typed("due", date), typed("status", status, default="OPEN")
    )
    cancel = uml.Operation(name="cancel")
    cancel.ownedParameter.append(typed("reason", "String", metaclass=uml.Parameter))
    cancel.ownedParameter.append(typed(None, "Boolean", metaclass=uml.Parameter, direction="return"))
    order.ownedOperation.append(cancel)
    order.ownedComment.append(uml.Comment(id="_note", body="Kept for\nten years.", annotatedElement=[order]))
    line, product = class_of("Line"), class_of("Product")
    rating = association(
        "Rating", typed("customer", customer, "*"), typed("product", product, "0..5"), uml.AssociationClass
    )
    rating.ownedAttribute.append(typed("stars", "Integer"))
    return model_of(
        *(person, customer, order, line, payer, rating, status, date),
        uml.Package(name="stock", packagedElement=[product]),
        association("places", typed("buyer", customer, isAssumed=True), typed("order", order, "*")),
        association("has", typed("order", order), typed("line", line, "1..*", aggregation="composite")),
        association("bundles", typed("kit", product, "*"), typed("part", product, "*", aggregation="shared")),
    )


def hostile(names=HOSTILE_NAMES):
    """Each name as a package, class, attribute, operation, enumeration, literal, association and role."""
    packages = []
    for name in names:
        kind, other = enumeration(name, name), class_of(f"Other{len(packages)}")
        named = class_of(name, typed(name, kind, default=name), parent=other, traces=[trace(name)])
        named.ownedOperation.append(uml.Operation(name=name))
        link = association(name, typed("from", named), typed(name, other, "*"))
        packages.append(uml.Package(name=name, packagedElement=[named, kind, other, link]))
    return model_of(*packages, name=" ".join(names))


def uml_text(body, root="uml:Model"):
    """A file as a user's tool could have written it."""
    namespaces = 'xmlns:xmi="http://www.omg.org/spec/XMI/20131001" xmlns:uml="http://www.eclipse.org/uml2/5.0.0/UML"'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} {namespaces} xmi:id="m" name="M">\n{body}\n</{root}>\n'


def ecore_text(body):
    namespaces = (
        'xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" '
        'xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore"'
    )
    return f'<ecore:EPackage {namespaces} name="m" nsURI="urn:m" nsPrefix="m">\n{body}\n</ecore:EPackage>\n'


def named(model, name, metaclass=uml.Classifier):
    from uml_bridge.uml.queries import elements

    return next(found for found in elements(model) if isinstance(found, metaclass) and found.name == name)
