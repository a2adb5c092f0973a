"""A procedure as JSON: its sentences, its tree and what can follow each step. `docs/python.md` describes the format."""

from collections.abc import Sequence

from uml_bridge import uml
from uml_bridge.formats.json_model import Json, json_text, trace_json
from uml_bridge.steps.activity import CONDITIONS, actions_of
from uml_bridge.steps.procedure import Procedure
from uml_bridge.steps.successors import START, Successors
from uml_bridge.steps.tree import Branch, Choice, GoTo, Interruption, Junction, Loop, Node, Parallel, Step, Wait

FORMAT, FORMAT_OF_SEVERAL = "uml-bridge/steps", "uml-bridge/activities"
VERSION = 1


def json_steps(procedures: Sequence[Procedure], model: uml.Element) -> str:
    """One procedure by itself, or several as a list of such."""
    contents = [_procedure(*pair) for pair in zip(procedures, model.packagedElement, strict=True)]
    several = {"format": FORMAT_OF_SEVERAL, "version": VERSION, "name": model.name, "activities": contents}
    return json_text(several if len(contents) > 1 else contents[0])


def _procedure(procedure: Procedure, activity: uml.Element) -> Json:
    successors = Successors(procedure, activity)
    numbers = {step: number for number, step in enumerate(procedure.steps, 1)}
    steps = [
        {
            "step": number,
            "id": action.id,
            "name": step.name,
            "actor": step.actor or None,
            "trace": trace_json(action.traces[0]),
            "next": _next(successors, number),
            "alongside": successors.alongside(number),
        }
        for (step, number), action in zip(numbers.items(), actions_of(activity), strict=True)
    ]
    sentences = [(at, procedure.text.sentences[at]) for at in procedure.sentences]
    content: Json = {
        "format": FORMAT,
        "version": VERSION,
        "name": activity.name,
        "tree": _sequence(procedure.tree, numbers),
        "first": _next(successors, START),
        "steps": steps,
        "sentences": [{"text": sentence.text, "relevant": at in procedure.relevant} for at, sentence in sentences],
    }
    if procedure.use_case:
        content["use_case"] = procedure.use_case.id or None
        for kind in CONDITIONS:
            content[f"{kind}s"] = [
                {"id": one.id, "text": one.specificationText, "trace": trace_json(one.traces[0])}
                for one in getattr(activity, kind)
            ]
    return content


def _next(successors: Successors, number: int) -> list[Json]:
    return [{"step": one.step or None, "guards": one.guards, "joins": one.joins} for one in successors.after(number)]


def _sequence(nodes: list[Node], numbers: dict[Step, int]) -> list[Json]:
    def branch(way: Branch) -> Json:
        return {"guard": way.guard or None, "body": _sequence(way.body, numbers)}

    def entry(node: Node) -> Json:
        match node:
            case Step():
                return {"kind": "step", "step": numbers[node], "name": node.name}
            case Wait():
                return {"kind": "wait", "guard": node.guard}
            case Choice():
                return {"kind": "choice", "branches": [branch(way) for way in node.branches]}
            case Interruption():  # a "choice", so that readers of version 1 know its kind
                return {"kind": "choice", "branches": [branch(node.branch)], "any_time": True}
            case Parallel():
                return {"kind": "parallel", "strands": [_sequence(strand, numbers) for strand in node.strands]}
            case Loop():
                body = _sequence(node.body, numbers)
                return {"kind": "loop", "body": body, "again": branch(node.again), "leave": node.leave or None}
            case GoTo(Junction(Step() as step)):  # a "step", so that readers of version 1 know its kind
                return {"kind": "step", "step": numbers[step], "name": step.name, "jump": True}
        return {"kind": "stop"}

    return [entry(node) for node in nodes if not isinstance(node, Junction)]
