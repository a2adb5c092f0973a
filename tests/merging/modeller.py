"""Edits a project as someone would in Papyrus, and looks at the result, with lxml alone."""

from collections import Counter
from difflib import unified_diff
from itertools import combinations, count

from lxml import etree

from merging.texts import revision
from uml_bridge.merging.merge import merge
from uml_bridge.merging.project import Project
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.validation import faults

ID, TYPE = (f"{{http://www.omg.org/spec/XMI/20131001}}{name}" for name in ("id", "type"))
VIEW_ID = "{http://www.omg.org/XMI}id"
LIBRARY = "pathmap://UML_LIBRARIES/UMLPrimitiveTypes.library.uml#"
_numbers = count()


class Modeller:
    def __init__(self, project, read=revision):
        self.path, self.read = project.path, read
        self.load(project)

    def load(self, project):
        self.project, self.is_dirty = project, False
        self.model, self.views = etree.fromstring(project.data), etree.fromstring(project.diagrams)

    def saved(self):
        """Written anew as a whole, as a modelling tool does."""
        if self.is_dirty:
            files = (etree.tostring(root, encoding="UTF-8", xml_declaration=True) for root in (self.model, self.views))
            self.load(Project(self.path, *files))
        return self.project

    def merge(self, text, *, into=None, refresh=False, declined=(), **more):
        """Merges, checks that the result is sound and that a second run changes nothing, and lists the changes."""
        options = {"into": into, "refresh": refresh, "declined": declined}
        self.result = merge(self.saved(), self.read(text, **more), **options)
        self.load(self.result.project)
        assert not (problems := self.problems()), problems
        again = merge(self.project, self.read(text, **more), **options)
        assert not (repeated := [str(change) for change in again.changes if change.action != "skip"]), repeated
        assert again.project == self.project, "\n".join(changed_lines(self.project.data, again.project.data))
        return [str(change) for change in self.result.changes]

    def problems(self):
        ids, views = {node.get(ID) for node in self.model.iter()}, Counter(v.get(VIEW_ID) for v in self.views.iter())
        found = [str(fault) for fault in faults(ModelFile(self.path, self.project.data))]
        found += [f"view id {key} twice" for key, uses in views.items() if key and uses > 1]
        found += [f"view of missing {key}" for key in map(shown, self.views.iter()) if key and key not in ids]
        by_id = {view.get(VIEW_ID): view for view in self.views.iter()}
        for edge in self.views.iter("edges"):
            if not (views[edge.get("source")] and views[edge.get("target")]):
                found.append("an edge lacks an end")
            elif edge.get("type") == "Association_Edge":
                first = self.by_id(self.by_id(shown(edge)).get("memberEnd").split()[0])
                found += (
                    ["an edge points the wrong way"] if first.get("type") != shown(by_id[edge.get("target")]) else []
                )
        return found

    def by_id(self, identifier):
        return next((node for node in self.model.iter() if node.get(ID) == identifier), None)

    def find(self, path):
        """Such as "Order" or "Order.total"; None if there is none."""
        name, _, member = path.partition(".")
        owner = next((node for node in self.model.iter("packagedElement") if node.get("name") == name), None)
        return owner.find(f"*[@name='{member}']") if member and owner is not None else owner

    def id(self, path):
        return self.find(path).get(ID)

    def names(self, path=None):
        members = self.model.iter("packagedElement") if path is None else self.find(path)
        return [node.get("name") for node in members if node.get("name")]

    def type_of(self, path):
        node = self.find(path)
        pointer = node.find("type")
        return self.by_id(node.get("type")).get("name") if pointer is None else pointer.get("href").partition("#")[2]

    def views_of(self, identifier):
        return [view for view in self.views.iter("children", "edges") if shown(view) == identifier]

    def box(self, path):
        bounds = self.views_of(self.id(path))[0].find("layoutConstraint")
        return tuple(int(bounds.get(name, 0)) for name in ("x", "y", "width", "height"))

    def places(self):
        """Where each shape is, and how each edge runs."""
        parts = self.views.iter("layoutConstraint", "bendpoints", "sourceAnchor", "targetAnchor")
        return {part.get(VIEW_ID): [part.get(name) for name in ("x", "y", "width", "points", "id")] for part in parts}

    def overlaps(self):
        def box(view):
            return [int(view.find("layoutConstraint").get(name, 0)) for name in ("x", "y", "width", "height")]

        diagrams = (view for view in self.views.iter() if view.get("type") == "PapyrusUMLClassDiagram")
        pairs = (pair for diagram in diagrams for pair in combinations(map(box, diagram.findall("children")), 2))
        return [(a, b) for a, b in pairs if all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))]

    def edit(self, target):
        self.is_dirty = True
        return self.model if target is None else self.find(target) if isinstance(target, str) else target

    def set(self, target, **attributes):
        self.edit(target).attrib.update(attributes)

    def add(self, owner, tag, kind, **attributes):
        identity = {TYPE: f"uml:{kind}", ID: f"_user{next(_numbers)}"}
        return etree.SubElement(self.edit(owner), tag, {**identity, **attributes})

    def retype(self, target, name):
        node = self.edit(target)
        node.attrib.pop("type", None)
        etree.strip_elements(node, "type")
        etree.SubElement(node, "type", {TYPE: "uml:PrimitiveType", "href": LIBRARY + name})

    def bound(self, target, lower, upper):
        node = self.edit(target)
        etree.strip_elements(node, "lowerValue", "upperValue")
        self.add(node, "lowerValue", "LiteralInteger", value=lower)
        self.add(node, "upperValue", "LiteralUnlimitedNatural", value=upper)

    def move(self, target, owner):
        self.edit(owner).append(self.edit(target))

    def stereotype(self, target):
        """Applications follow the model under an xmi:XMI root."""
        base = self.edit(target).get(ID)
        if not self.model.tag.endswith("}XMI"):
            wrapper = etree.Element(ID.replace("}id", "}XMI"), nsmap={**self.model.nsmap, "Shop": "urn:shop"})
            wrapper.append(self.model)
            self.model = wrapper
        return etree.SubElement(self.model, "{urn:shop}Entity", {ID: f"_user{next(_numbers)}", "base_Element": base})

    def drag(self, target, right=2000):
        bounds = self.views_of(self.edit(target).get(ID))[0].find("layoutConstraint")
        bounds.set("x", str(int(bounds.get("x", 0)) + right))

    def delete(self, target):
        """With all that Papyrus deletes along with it."""
        node = self.edit(target)
        gone = {part.get(ID) for part in node.iter()} - {None}
        node.getparent().remove(node)
        for view in [view for view in self.views.iter("children", "edges") if shown(view) in gone]:
            self.hide(view)
        for other in list(self.model.iter()):
            if other.getroottree().getroot() is not self.model or self.model not in other.iterancestors():
                continue
            if other.get("general") in gone or other.get("base_Element") in gone or other.get("supplier") in gone:
                self.delete(other)
            elif other.get("type") in gone and other.get("association"):
                self.delete(self.by_id(other.get("association")))
            elif other.get("type") in gone:
                del other.attrib["type"]

    def hide(self, view):
        self.is_dirty = True
        if view.getparent() is not None:
            view.getparent().remove(view)
        inner = {part.get(VIEW_ID) for part in view.iter("children", "edges")}
        for edge in list(self.views.iter("edges")):
            if not inner.isdisjoint((edge.get("source"), edge.get("target"))):
                self.hide(edge)


def shown(view):
    pointer = view.find("element")
    return None if pointer is None else pointer.get("href", "").partition("#")[2]


def changed_lines(before, after):
    lines = unified_diff(before.decode().splitlines(), after.decode().splitlines(), n=0)
    return [line for line in lines if line[0] in "+-" and line[:3] not in ("+++", "---")]


def meaning(user):
    """What a model says, a line for each element, without ids, order and the names and directions of associations."""

    def name(node):
        if node.get(TYPE) != "uml:Association":
            return node.get("name", "")
        return "-".join(
            sorted(f"{end.get('name')}:{name(user.by_id(end.get('type')))}" for end in node.iter("ownedEnd"))
        )

    def described(node):
        target = user.by_id(node.get("type") or node.get("general") or "-")
        values = (part.get("value") or part.get("href") or "0" for part in node if part.tag.endswith(("Value", "type")))
        settings = filter(None, map(node.get, (TYPE, "isAbstract", "aggregation")))
        path = f"{name(node.getparent())}.{name(node)}"
        return " ".join([path, *settings, "" if target is None else name(target), *sorted(values)])

    tags = ("packagedElement", "generalization", "ownedAttribute", "ownedOperation", "ownedLiteral", "ownedEnd")
    return sorted(map(described, user.model.iter(*tags)))
