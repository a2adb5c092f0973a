"""Builds a use case's tree: the main flow, with a choice wherever extensions branch."""

from collections import defaultdict
from collections.abc import Callable

from uml_bridge.documents.use_cases.description import Extension, FlowStep, Jump, UseCaseDescription
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.inflection import parts_of_speech, third_person
from uml_bridge.steps.tree import ELSE, Branch, Choice, GoTo, Junction, Node, Stop, check_depth
from uml_bridge.steps.use_cases.attaching import Attachments, BranchPoint
from uml_bridge.steps.use_cases.tidying import tidy

_COMPLAINT = ("failure_words", "notice_words")
_TROUBLE = ("failure_words", "negations", "no_words")


class FlowTree:
    """Builds the tree of a use case's flows. `nodes_of` gives the actions in a step's words."""

    def __init__(
        self, description: UseCaseDescription, vocabulary: Vocabulary, nodes_of: Callable[[FlowStep], list[Node]]
    ) -> None:
        self._vocabulary, self._nodes_of = vocabulary, nodes_of
        self._attached = Attachments(description, vocabulary)
        self._before: dict[FlowStep | Extension, Junction] = defaultdict(Junction)
        self._after: dict[FlowStep, Junction] = defaultdict(Junction)  # by the first part of a numbered step
        self.warnings = self._attached.warnings
        self.nodes = self._flow(description.main_flow, None, 0)
        tidy(self.nodes)

    def _flow(self, steps: list[FlowStep], owner: Extension | None, depth: int) -> list[Node]:
        check_depth(depth)
        nodes: list[Node] = []
        last_words = max((at for at, step in enumerate(steps) if step.text), default=-1)
        starts = list(map(self._attached.start_of, steps))
        ends = dict(zip(starts, steps, strict=True))
        has_left = False
        for at, (step, start) in enumerate(zip(steps, starts, strict=True)):
            own = self._nodes_of(step) + self._choice(BranchPoint(step, False), depth)
            jump = [] if has_left else self._jump(step, owner)
            is_bare = bool(jump and step.jump and not (step.jump.condition or step.jump.until))
            is_needed = at < last_words or any(self._is_branched(later) for later in steps[at + 1 :] if is_bare)
            nodes += [self._before[step], *self._choice(BranchPoint(step, True), depth)]
            nodes += self._with_jump(own, jump, step.jump, may_leave=not is_needed)
            nodes += [self._after[start]] if ends[start] is step else []
            has_left |= is_bare and not is_needed
        return nodes

    def _is_branched(self, step: FlowStep) -> bool:
        return any(BranchPoint(step, side) in self._attached.at for side in (True, False))

    def _with_jump(self, own: list[Node], nodes: list[Node], jump: Jump | None, *, may_leave: bool) -> list[Node]:
        """A step with its jump. One that would cut off later steps becomes a free choice."""
        if jump is None:
            return own
        if jump.condition:
            return [Choice([Branch(self._guard(jump.condition), own + nodes), Branch(ELSE)])] if own + nodes else []
        if not nodes:
            return own
        if jump.until:
            return [*own, Choice([Branch(ELSE, nodes), Branch(self._guard(jump.until))])]
        return own + nodes if may_leave else [*own, Choice([Branch("", nodes), Branch("")])]

    def _jump(self, step: FlowStep, owner: Extension | None) -> list[Node]:
        jump = step.jump
        if jump is None or jump.kind == "end":
            return [Stop()] if jump else []
        if jump.kind == "step":
            return self._to_step(step, jump, owner)
        if owner is None:
            return []
        start = self._attached.start_of(self._attached.homes[owner].step)
        return [GoTo(self._before[start])] if jump.kind == "same" else self._onward(owner)

    def _to_step(self, step: FlowStep, jump: Jump, owner: Extension | None) -> list[Node]:
        target = self._attached.target(jump.target, step)
        if target is None or (target is step and not step.text):
            self.warnings.append(f"{step.place}: '{jump.words}' is left out, as it leads to no step.")
            return []
        is_inserted = owner and not self._attached.replaces(owner) and self._attached.homes[owner] == (target, True)
        return [] if is_inserted else [GoTo(self._before[target])]

    def _choice(self, point: BranchPoint, depth: int) -> list[Node]:
        branches = [
            Branch(self._condition(extension), self._extension(extension, point, depth))
            for extension in self._attached.at.get(point, ())
            if self._attached.homes[extension] == point or not self._returns(extension)
        ]
        return [Choice([*branches, Branch(ELSE)])] if branches else []

    def _returns(self, extension: Extension) -> bool:
        """Whether it goes on where it left off. Shared by several steps, it could not tell at which."""
        jump = extension.steps[-1].jump if extension.steps else None
        if jump and not (jump.condition or jump.until):
            return jump.kind in ("next", "same")
        return not any(isinstance(node, Stop) for node in self._unstated_ending(extension))

    def _extension(self, extension: Extension, point: BranchPoint, depth: int) -> list[Node]:
        if self._attached.homes[extension] != point:
            return [GoTo(self._before[extension])]
        nodes = [self._before[extension], *self._flow(extension.steps, extension, depth + 1)]
        jump = extension.steps[-1].jump if extension.steps else None
        says_how = jump and (jump.until or not jump.condition)
        return nodes if says_how else [*nodes, *self._unstated_ending(extension)]

    def _unstated_ending(self, extension: Extension) -> list[Node]:
        """The ending of an extension that states none: a correction retries, a failure ends, others go on."""
        texts = [step.text for step in extension.steps if step.text]
        finds = self._vocabulary.finds
        if extension.runs_to_end:
            return [Stop()]
        outcome = texts[-1] if texts else extension.condition or extension.title
        gives_up = finds(f"{extension.title} {extension.condition}", "giving_up_words")
        is_mistake = finds(extension.condition or extension.title, "mistake_words") and finds(outcome, *_COMPLAINT)
        is_final = extension.is_exception or finds(outcome, "giving_up_words")
        if texts and (finds(outcome, "retry_words") or (is_mistake and not is_final)):
            return [GoTo(self._before[self._attached.retried(extension)])]
        is_told = finds(outcome, "notice_words") and (extension.replaces or finds(extension.condition, *_TROUBLE))
        is_failure = extension.is_exception or gives_up or is_told or finds(outcome, "failure_words", "giving_up_words")
        return [Stop()] if is_failure else self._onward(extension)

    def _onward(self, extension: Extension) -> list[Node]:
        home = self._attached.homes[extension]
        return (
            [GoTo(self._after[self._attached.start_of(home.step)])]
            if self._attached.replaces(extension) and home.is_before
            else []
        )

    def _condition(self, extension: Extension) -> str:
        guard = self._guard(extension.condition or extension.title or extension.label)
        wording = self._vocabulary.lexicon.tables["description_wording"]
        if len(extension.at) > 1 and self._returns(extension):
            return f"{wording['at_steps']} {', '.join(extension.at)}: {guard}"
        return wording["any_step"] + guard if extension.at_any_step else guard

    def _guard(self, condition: str) -> str:
        """A guard's words, in lower case at the start unless they are a name or a title in capitals."""
        may_choose = self._vocabulary.pattern(r"{}\s+({})", "step_modals", "choosing_verbs")
        condition = may_choose.sub(lambda found: third_person(found[1]), condition)
        first, *rest = condition.strip(" .:,").split() or [""]
        is_common = self._vocabulary.is_small(first) or bool(parts_of_speech(first))
        is_name = not first.istitle() or (rest and rest[0].istitle() and not self._vocabulary.is_small(first))
        return " ".join([first.lower() if is_common and not is_name else first, *rest])
