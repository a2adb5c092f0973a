"""Activities and use cases from tagged or controlled sentences, and someone who edits them as in Papyrus.

A procedure has a line for each of `does`, `only_if` and the like. A backlog has sentences such as these:

    Guest: Book room.     Member is a Guest.     Book room includes Pay bill.     Add meal extends Book room.
"""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

from lxml import etree

from merging.modeller import ID, TYPE, VIEW_ID, Modeller, shown
from merging.texts import part, sentences_of
from uml_bridge import uml
from uml_bridge.commands.rule_examples import example_procedure
from uml_bridge.documents.blocks import Place
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.merging.project import Project
from uml_bridge.merging.record.first import found
from uml_bridge.merging.revision import Revision
from uml_bridge.steps.activity import activity_model
from uml_bridge.steps.merging.kind import ActivityKind, reading_of
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.usecases.building import UseCaseBuilder
from uml_bridge.usecases.merging import UseCaseKind
from uml_bridge.xmi.traces import trace_of

VIEW_TYPE = "{http://www.omg.org/XMI}type"
_LISTS = ("node", "group", "partition", "incoming", "outgoing", "inPartition", "useCase", "subject", "annotatedElement")
_NEEDS = ("source", "target", "general", "addition", "extendedCase")
_DRAWN = ("OpaqueAction", "ControlFlow", "Node", "Actor", "UseCase", "Include", "Extend", "Association", "ization")
_rulebook = cache(lambda: load_rulebook(with_operators=True))


def _clause(step):
    """From "clerk check policy"."""
    actor, verb, thing = step.split()
    return f"the [{actor}|W] [{verb}s|V] the [{thing}|T]"


def does(step):
    return f"T{_clause(step)[1:]}."


def only_if(state, step, otherwise=None):
    return f"If [it is {state}|K], {_clause(step)}" + (f"; otherwise {_clause(otherwise)}." if otherwise else ".")


def ends_if(state, step):
    return f"If [it is {state}|K], {_clause(step)} and the process ends."


def until(state, step):
    return f"{does(step)[:-1]} until [it is {state}|K]."


def together(step, other):
    return f"{does(step)[:-1]} while {_clause(other)}."


def procedure(lines, source="claim", extractor="1", **more):
    read = example_procedure("\n".join(lines), f"{source}.txt", _rulebook())
    model, parts = activity_model([read]), [part(f"{source}.txt", [block.text for block in read.document.blocks])]
    readings = {model.packagedElement[0].id: reading_of(read)}
    return Revision(f"{source}-steps", model, parts, extractor, kind=ActivityKind(), readings=readings, **more)


def backlog(text, source="hotel", extractor="1", system="System", **more):
    builder, actors, sentences = UseCaseBuilder(), {}, sentences_of(text)
    for line, sentence in enumerate(sentences, 1):
        trace = trace_of(sentence, Place(f"{source}.txt", line), "test")
        one, link, other = re.split(r"(:| is a| includes| extends) ", sentence.partition(",")[0].removesuffix("."))

        def use_case(name, trace=trace):
            return builder.use_case(name, name, trace)

        def actor(name):
            return actors.setdefault(name, uml.Actor(name=name))

        if link == ":":
            builder.associate(actor(one), use_case(other), trace)
        elif link == " is a":
            builder.specialize(actor(one), actor(other), trace)
        else:
            (builder.include if link == " includes" else builder.extend)(use_case(one), use_case(other), trace)
    model = builder.model(source, uml.Component(name=system), [one for one in actors.values() if one.traces])
    parts = [part(f"{source}.txt", sentences)]
    return Revision(f"{source}-usecases", model, parts, extractor, kind=UseCaseKind(), **more)


def imported(text, path, read, **more):
    """Someone who has just made a new model of `text`."""
    first = read(text, **more)
    notation, _ = first.kind.diagrams(first.model, path.name)
    return Analyst(found(Project(path, first.kind.file(first.model), notation), first).project, read)


class Analyst(Modeller):
    """Keeps both sides of each reference, as Papyrus does."""

    def of_kind(self, *endings):
        return [node for node in self.model.iter() if node.get(TYPE, "").endswith(endings)]

    def find(self, path):
        """By name, or a flow as "Check policy>Pay bill" or by its guard as "[it is late]"."""
        if path.startswith("["):
            return next((flow for flow in self.model.iter("edge") if guard(flow) == path[1:-1]), None)
        if ">" in path:
            ends = [self.id(name) for name in path.split(">")]
            return next(
                (one for one in self.model.iter("edge") if [one.get("source"), one.get("target")] == ends), None
            )
        return next((node for node in self.model.iter() if node.get("name") == path and node.get(ID)), None)

    def flows(self):
        """Each as "Check policy>Decision [guard]", in the alphabet's order."""

        def called(key):
            node = self.by_id(key)
            return node.get("name") or node.get(TYPE).removeprefix("uml:").removesuffix("Node")

        return sorted(
            f"{called(flow.get('source'))}>{called(flow.get('target'))}" + (f" [{guard(flow)}]" if guard(flow) else "")
            for flow in self.model.iter("edge")
        )

    def chain(self):
        """The actions of an activity without branches, in their order."""
        after = {flow.get("source"): flow.get("target") for flow in self.model.iter("edge")}
        assert len(after) == len(list(self.model.iter("edge"))), self.flows()
        way = reachable(self.of_kind("InitialNode")[0].get(ID), lambda key: [after[key]] if key in after else [])
        return [self.by_id(key).get("name") for key in way[1:-1]]

    def problems(self):
        return [*super().problems(), *self._one_sided(), *self._cut_off(), *self._misdrawn()]

    def _one_sided(self):
        by_id = {node.get(ID): node for node in self.model.iter()}
        pairs = [("source", "outgoing"), ("target", "incoming"), ("inPartition", "node"), ("subject", "useCase")]
        for feature, opposite in pairs:
            holders = (
                node for node in by_id.values() if node.get(TYPE) != "uml:Activity" and node.tag != "eAnnotations"
            )
            there = [(node.get(ID), node) for node in holders]
            one = Counter((key, other) for key, node in there for other in node.get(feature, "").split())
            back = Counter((other, key) for key, node in there for other in node.get(opposite, "").split())
            yield from [f"{feature} and {opposite} disagree"] if one != back else []
        for activity in self.of_kind(":Activity"):
            for name, tag in (("node", "node"), ("group", "group"), ("partition", "group")):
                if sorted(activity.get(name, "").split()) != sorted(part.get(ID) for part in activity.findall(tag)):
                    yield f"the list {name} is wrong"

    def _cut_off(self):
        for end, (one, other) in (("InitialNode", ("source", "target")), ("FinalNode", ("target", "source"))):
            ways = defaultdict(list, {"": [node.get(ID) for node in self.of_kind(end)]})
            for flow in self.model.iter("edge"):
                ways[flow.get(one)].append(flow.get(other))
            reached = set(reachable("", ways.__getitem__))
            lost = (node for node in self.model.iter("node") if node.get(ID) not in reached)
            yield from (f"{node.get('name') or node.get(TYPE)} has no way to the {end}" for node in lost)

    def _misdrawn(self):
        views = {view.get(VIEW_ID): view for view in self.views.iter("children")}
        for edge in self.views.iterfind(".//edges[@type='ControlFlow_Edge']"):
            flow = self.by_id(shown(edge))
            if any(flow.get(end) != shown(views[edge.get(end)]) for end in ("source", "target")):
                yield "a flow is drawn between other nodes"
        for view in (view for view in views.values() if view.get("type") == "OpaqueAction_Shape"):
            holder = view.getparent().getparent()
            if holder is not None and holder.get("type") == "ActivityPartition_Shape":
                is_in = self.by_id(shown(view)).get("inPartition") == shown(holder)
                yield from [] if is_in else ["an action is drawn in another lane"]

    def undrawn(self):
        drawn = set(map(shown, self.views.iter("children", "edges")))
        return [node.get("name") or node.get(TYPE) for node in self.of_kind(*_DRAWN) if node.get(ID) not in drawn]

    def overlaps(self):
        """Of shapes that have one holder."""
        pairs = (pair for holder in self.views.iter() for pair in combinations(map(box, _shapes_in(holder)), 2))
        return [(a, b) for a, b in pairs if all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))]

    def _enlist(self, holder, name, key):
        self.edit(holder).set(name, f"{holder.get(name, '')} {key}".strip())

    def _unlist(self, keys):
        for node in self.model.iter():
            for name in (name for name in _LISTS if name in node.attrib and node.tag != "details"):
                node.set(name, " ".join(key for key in node.get(name).split() if key not in keys))
                if not node.get(name):
                    del node.attrib[name]

    def delete(self, target):
        node = self.edit(target)
        gone = {part.get(ID) for part in node.iter()}
        super().delete(node)
        self._unlist(gone)
        for other in [one for one in self.model.iter() if not gone.isdisjoint(map(one.get, _NEEDS, [""] * 5))]:
            if other.getparent() is not None:
                self.delete(other)

    def _view(self, parent, tag, view_type, element, **attributes):
        view = etree.SubElement(parent, tag, {VIEW_ID: f"{element.get(ID)}view", "type": view_type, **attributes})
        view.set(VIEW_TYPE, "notation:Shape" if tag == "children" else "notation:Connector")
        etree.SubElement(view, "element", {VIEW_TYPE: element.get(TYPE), "href": f"{self.path.name}#{element.get(ID)}"})
        return view

    def draw(self, element, parent, view_type):
        """Below all that `parent` holds."""
        y = max((box(view)[1] + box(view)[3] for view in _shapes_in(parent)), default=0) + 30
        bounds = {VIEW_TYPE: "notation:Bounds", "x": "10", "y": str(y), "width": "90", "height": "40"}
        etree.SubElement(self._view(parent, "children", view_type, element), "layoutConstraint", bounds)

    def draw_edge(self, element, view_type, source, target):
        ends = [self.views_of(end.get(ID))[0] for end in (source, target)]
        diagram = next(above for above in ends[0].iterancestors() if above.tag.endswith("Diagram"))
        self._view(diagram, "edges", view_type, element, source=ends[0].get(VIEW_ID), target=ends[1].get(VIEW_ID))

    def connect(self, source, target, guarded=""):
        source, target = self.edit(source), self.edit(target)
        flow = self.add(source.getparent(), "edge", "ControlFlow", source=source.get(ID), target=target.get(ID))
        self._enlist(source, "outgoing", flow.get(ID))
        self._enlist(target, "incoming", flow.get(ID))
        if guarded:
            self.guard(flow, guarded)
        self.draw_edge(flow, "ControlFlow_Edge", source, target)
        return flow

    def lead(self, flow, target):
        """Drags a flow's arrowhead to another node."""
        flow, target = self.edit(flow), self.edit(target)
        self._unlist({flow.get(ID)})
        flow.set("target", target.get(ID))
        self._enlist(self.by_id(flow.get("source")), "outgoing", flow.get(ID))
        self._enlist(target, "incoming", flow.get(ID))
        self.views_of(flow.get(ID))[0].set("target", self.views_of(target.get(ID))[0].get(VIEW_ID))

    def guard(self, flow, text):
        flow = self.edit(flow)
        (self.add(flow, "guard", "LiteralString") if flow.find("guard") is None else flow.find("guard")).set(
            "value", text
        )

    def insert(self, name, flow, *, redraws=False):
        """Puts an action of the user's own into a flow. `redraws` deletes the flow, in place of dragging its end."""
        flow = self.edit(flow)
        activity, source, target = flow.getparent(), self.by_id(flow.get("source")), self.by_id(flow.get("target"))
        action = self.add(activity, "node", "OpaqueAction", name=name)
        self._enlist(activity, "node", action.get(ID))
        self.draw(action, self.views_of(activity.get(ID))[0].findall("children")[-1], "OpaqueAction_Shape")
        if redraws:
            self.delete(flow)
            self.connect(source, action, guard(flow))
        else:
            self.lead(flow, action)
        self.connect(action, target)
        return action

    def cut_out(self, action, *, redraws=False):
        """Deletes an action, and joins what was before it to what was after."""
        action = self.edit(action)
        before, after = self.by_id(action.get("incoming")), self.by_id(self.by_id(action.get("outgoing")).get("target"))
        if redraws:
            self.connect(self.by_id(before.get("source")), after, guard(before))
        else:
            self.lead(before, after)
        self.delete(action)

    def comment(self, target, body):
        node = self.edit(target)
        note = self.add(node.getparent(), "ownedComment", "Comment", annotatedElement=node.get(ID))
        etree.SubElement(note, "body").text = body
        return note

    def nudge(self, target, by=3):
        """Moves a shape by less than the room around it."""
        self.drag(target, by)


def guard(flow):
    return "" if flow.find("guard") is None else flow.find("guard").get("value")


def box(view):
    return [int(view.find("layoutConstraint").get(name, 0)) for name in ("x", "y", "width", "height")]


def _shapes_in(holder):
    return [view for view in holder.findall("children") if "Shape" in view.get("type", "")]
