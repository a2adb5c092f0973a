"""Finds the steps that can come after a step."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

from uml_bridge import uml
from uml_bridge.errors import InputError, nearest
from uml_bridge.steps.activity import actions_of
from uml_bridge.steps.procedure import Procedure
from uml_bridge.steps.tree import ELSE, Parallel, steps_in, walk

START = END = 0  # in place of a step's number


@dataclass(frozen=True)
class Successor:
    step: int  # its number, or END
    guards: tuple[str, ...]  # those on the way; "else" only where there is no other
    joins: bool  # it also waits for the strands that run alongside


class Successors:
    def __init__(self, procedure: Procedure, activity: uml.Element) -> None:
        self._procedure = procedure
        self._nodes = [activity.ownedNode[0], *actions_of(activity)]
        self._numbers = {node: number for number, node in enumerate(self._nodes)}

    def after(self, step: int) -> list[Successor]:
        """The steps that can follow the step of this number, or START."""
        found: dict[int, Successor] = {}
        seen = set()
        queue = deque((flow, tuple[str, ...](), False) for flow in self._nodes[step].outgoing)
        while queue:
            flow, guards, joins = queue.popleft()
            if flow.guardText and (flow.guardText != ELSE or not guards):
                guards = (*(guard for guard in guards if guard != ELSE), flow.guardText)
            node = flow.target
            if node in self._numbers or not node.outgoing:
                number = self._numbers.get(node, END)
                found.setdefault(number, Successor(number, guards, joins))
            elif node not in seen:
                seen.add(node)
                queue += [(onward, guards, joins or isinstance(node, uml.JoinNode)) for onward in node.outgoing]
        return sorted(found.values(), key=lambda successor: (successor.step == END, successor.step))

    def alongside(self, step: int) -> list[int]:
        """The steps that run in parallel with it, any of which may be the next to happen."""
        strands = self._strands.get(step, [])
        return sorted(number for own, all_ in strands for strand in all_ if strand is not own for number in strand)

    def number_of(self, name: str) -> int:
        """Finds a step by its number, its name or a part of its name."""
        names = [step.name for step in self._procedure.steps]
        wanted = " ".join(name.lower().split())
        if wanted.isdecimal():
            if len(wanted) > 9 or int(wanted) > len(names):
                raise InputError(
                    f"There is no step {wanted}.", hint=f"Choose from 1 to {len(names)}, or 0 for the start."
                )
            return int(wanted)
        numbers = [at for at, found in enumerate(names, 1) if wanted == found.lower()]
        numbers = numbers or [at for at, found in enumerate(names, 1) if wanted in found.lower()]
        if not numbers:
            raise InputError(f"There is no step '{name}'.", hint=nearest(name, set(names)))
        if len(numbers) > 1:
            listed = ", ".join(f"{number} ({names[number - 1]})" for number in numbers[:10])
            raise InputError(f"'{name}' fits several steps: {listed}.", hint="Give the number.")
        return numbers[0]

    @cached_property
    def _strands(self) -> dict[int, list[tuple[list[int], list[list[int]]]]]:
        """For each step and each fork above it: its own strand and all of them, as step numbers."""
        numbers = {step: number for number, step in enumerate(self._procedure.steps, 1)}
        found: dict[int, list[tuple[list[int], list[list[int]]]]] = {}
        for node, _ in walk(self._procedure.tree):
            if isinstance(node, Parallel):
                strands = [[numbers[step] for step in steps_in(strand)] for strand in node.strands]
                for strand in strands:
                    for number in strand:
                        found.setdefault(number, []).append((strand, strands))
        return found
