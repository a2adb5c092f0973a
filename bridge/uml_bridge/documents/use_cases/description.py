"""A use-case description, whatever form it was written in."""

from dataclasses import dataclass, field
from typing import Literal

from uml_bridge.documents.blocks import Place


@dataclass(frozen=True, slots=True)
class PlacedText:
    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class Jump:
    """Where a flow goes on: "Use case resumes at step 3", "Steps 2 to 4 are repeated until the tray is full"."""

    kind: Literal["step", "next", "same", "end"]
    words: str
    target: str = ""  # the step's label
    condition: str = ""  # it jumps only if this holds
    until: str = ""  # it jumps unless this holds


@dataclass(frozen=True, slots=True)
class Control:
    """What a step says of the steps below it: "If the tray is full then", "Else", "For each page"."""

    kind: Literal["if", "else", "loop"]
    guard: str = ""


@dataclass(eq=False, slots=True)
class FlowStep:
    """A step of a flow, or the part of one that ends in a jump. The parts of a step have the same label."""

    text: str  # empty where it only jumps or controls
    place: Place
    label: str = ""
    actor: str = ""  # where a table's column names it
    jump: Jump | None = None
    refers_to: tuple[str, ...] = ()  # the extensions that it points to, as in "(see A1)"
    control: Control | None = None
    title: str = ""  # as in "3. Pay. The rider inserts a coin."


@dataclass(eq=False, slots=True)
class Extension:
    """An alternative or exception flow."""

    place: Place
    label: str = ""
    title: str = ""
    condition: str = ""
    at: list[str] = field(default_factory=list)  # the labels of the steps that it branches at
    at_any_step: bool = False
    is_before: bool = False  # it branches before its step, and not after it
    replaces: bool = False  # it is done instead of its step
    is_loosely_placed: bool = False  # `at` is only implied, so a step that refers to it counts for more
    is_exception: bool = False
    runs_to_end: bool = False  # its steps take over the main flow's numbers
    steps: list[FlowStep] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class UseCaseDescription:
    name: str
    id: str
    place: Place
    primary_actors: list[PlacedText]
    secondary_actors: list[PlacedText]
    includes: list[PlacedText]  # names or ids, as written
    extends: list[PlacedText]
    extended_by: list[PlacedText]
    scope: str
    preconditions: list[PlacedText]
    postconditions: list[PlacedText]
    main_flow: list[FlowStep]
    extensions: list[Extension]
    unread: list[PlacedText]  # lines among the extensions that belong to none
    scenario: str  # its title, where a use case has several main flows; each is then a description
    lines: list[PlacedText]  # all of it, without labels

    @property
    def steps(self) -> list[FlowStep]:
        """The steps that have words, of the main flow and then of the extensions."""
        flows = (self.main_flow, *(extension.steps for extension in self.extensions))
        return [step for flow in flows for step in flow if step.text]
