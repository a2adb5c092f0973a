"""Builds a use case's tree: the main flow, with a choice wherever extensions branch."""

from collections import defaultdict
from collections.abc import Callable

from uml_bridge.documents.use_cases.description import Control, Extension, FlowStep, Jump, UseCaseDescription
from uml_bridge.documents.use_cases.flows import ends, is_below
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.inflection import parts_of_speech, third_person
from uml_bridge.steps.tree import (
    ELSE,
    Branch,
    Choice,
    GoTo,
    Interruption,
    Junction,
    Loop,
    Node,
    Step,
    Stop,
    check_depth,
)
from uml_bridge.steps.use_cases.attaching import Attachments, BranchPoint
from uml_bridge.steps.use_cases.guessing import Ending, counts_attempts, likely_ending
from uml_bridge.steps.use_cases.tidying import is_open, leaves, tidy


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
        self.guessed_endings: dict[Extension, Ending] = {}
        self.nodes = self._flow(description.main_flow, None, 0)
        if interruptions := list(map(self._interruption, self._attached.at_any_step)):
            self.nodes += [*([] if leaves(self.nodes) else [Stop()]), *interruptions]
        tidy(self.nodes)

    def _interruption(self, extension: Extension) -> Interruption:
        return Interruption(Branch(self._condition(extension), self._extension(extension, 1)))

    def _flow(self, steps: list[FlowStep], owner: Extension | None, depth: int) -> list[Node]:
        check_depth(depth)
        nodes: list[Node] = []
        below = _with_sub_steps(steps)
        steps = list(below)
        last_words = max((at for at, step in enumerate(steps) if step.text or step.control), default=-1)
        starts = list(map(self._attached.start_of, steps))
        last_parts = dict(zip(starts, steps, strict=True))
        has_left, decision = False, None
        for at, (step, start) in enumerate(zip(steps, starts, strict=True)):
            preceding = self._attached.at.get(BranchPoint(step, True), [])
            nodes += [self._before[step], *self._choice(preceding, step, depth)]
            if step.control:
                body = self._flow(below[step], owner, depth + 1)
                nodes += self._controlled(step.control, body, decision, is_last=at == len(steps) - 1)
                decision = next((one for one in nodes[::-1] if isinstance(one, Choice)), None)
            else:
                decision, jump = None, [] if has_left else self._jump(step, owner)
                actions = self._nodes_of(step)
                if other := _other_case(actions, step, self._vocabulary):
                    other.body, jump = other.body + jump, []
                is_bare = bool(jump) and ends([step])
                is_needed = at < last_words or any(self._is_branched(later) for later in steps[at + 1 :] if is_bare)
                own = self._with_extensions(actions or [Junction()], step, depth)
                nodes += self._with_jump(own, jump, step.jump, may_leave=not is_needed)
                has_left |= is_bare and not is_needed
            nodes += [self._after[start]] if last_parts[start] is step else []
        return nodes

    def _controlled(self, control: Control, body: list[Node], decision: Choice | None, *, is_last: bool) -> list[Node]:
        """The steps below an "If", "Else" or "For each". An "Else" joins the decision above it."""
        guard = self._guard(control.guard)
        if control.kind == "loop":
            return [Loop([], Branch(guard, [Choice([Branch("", body), Branch("")])] if leaves(body) else body), ELSE)]
        if control.kind == "else" and decision and is_open(decision):
            if guard or (leaves(body) and not is_last and all(leaves(one.body) for one in decision.branches[:-1])):
                decision.branches.insert(-1, Branch(guard, body))  # later steps must stay within reach
            else:
                decision.branches[-1].body = body
            return []
        return [Choice([Branch(guard, body), Branch(ELSE)])]

    def _with_extensions(self, actions: list[Node], step: FlowStep, depth: int) -> list[Node]:
        """A step's actions, each with the extensions that follow it."""
        names = [node.name if isinstance(node, Step) else "" for node in actions]
        following: dict[int, list[Extension]] = defaultdict(list)
        for extension in self._attached.at.get(BranchPoint(step, False), ()):
            following[self._attached.last_concerned(extension, names, len(names) - 1)].append(extension)
        return [node for at, one in enumerate(actions) for node in (one, *self._choice(following[at], step, depth))]

    def _is_branched(self, step: FlowStep) -> bool:
        return any(BranchPoint(step, side) in self._attached.at for side in (True, False))

    def _with_jump(self, own: list[Node], nodes: list[Node], jump: Jump | None, *, may_leave: bool) -> list[Node]:
        """Joins a step's nodes and its jump. A jump that would cut off later steps becomes a free choice."""
        if jump is None:
            return own
        if jump.condition:
            is_done = any(not isinstance(node, Junction) for node in own + nodes)
            return [Choice([Branch(self._guard(jump.condition), own + nodes), Branch(ELSE)])] if is_done else []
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
        if owner is None or owner.at_any_step:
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

    def _choice(self, extensions: list[Extension], step: FlowStep, depth: int) -> list[Node]:
        homes = self._attached.homes
        branches = [
            Branch(self._condition(one), self._extension(one, depth) if is_home else [GoTo(self._before[one])])
            for one in extensions
            if (is_home := homes[one].step is step) or not self._returns(one)
        ]
        return [Choice([*branches, Branch(ELSE)])] if branches else []

    def _returns(self, extension: Extension) -> bool:
        """Whether the extension returns to the step that it left. If so, several steps cannot share it."""
        jump = extension.steps[-1].jump if extension.steps else None
        if jump and not (jump.condition or jump.until):
            return jump.kind in ("next", "same")
        return likely_ending(extension, self._attached, self._vocabulary) != "ends"

    def _extension(self, extension: Extension, depth: int) -> list[Node]:
        nodes = [self._before[extension], *self._flow(extension.steps, extension, depth + 1)]
        self._end_dead_branches(nodes)
        jumps = [step.jump for step in extension.steps[-2:]]
        if len(jumps) == 2 and all(jump and jump.condition for jump in jumps):
            _close_cases(nodes)
        if leaves(nodes) or (jumps and jumps[-1] and (jumps[-1].until or not jumps[-1].condition)):
            return nodes
        ending = likely_ending(extension, self._attached, self._vocabulary)
        if ending == "retries" or not (extension.runs_to_end or self._attached.is_at_end(extension)):
            self.guessed_endings[extension] = ending
        if ending == "retries":
            return [*nodes, GoTo(self._before[self._attached.retried(extension)])]
        return [*nodes, Stop()] if ending == "ends" else nodes + self._onward(extension)

    def _end_dead_branches(self, nodes: list[Node]) -> None:
        """Ends the use case in a branch such as "... or cancels" and "After three attempts, the system locks it"."""
        for branch in (one for node in nodes if isinstance(node, Choice) for one in node.branches):
            last, is_spent = branch.body[-1] if branch.body else None, counts_attempts(branch.guard, self._vocabulary)
            if isinstance(last, Step) and (is_spent or self._vocabulary.finds(last.name, "giving_up_words")):
                branch.body.append(Stop())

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
        may_choose = self._vocabulary.pattern(r"{}\s+({})", "step_modals", ("choosing_verbs", "giving_up_words"))
        condition = may_choose.sub(lambda found: third_person(found[1]), condition)
        first, *rest = condition.strip(" .:,").split() or [""]
        is_common = self._vocabulary.is_small(first) or bool(parts_of_speech(first))
        is_name = not first.istitle() or (rest and rest[0].istitle() and not self._vocabulary.is_small(first))
        return " ".join([first.lower() if is_common and not is_name else first, *rest])


def _other_case(actions: list[Node], step: FlowStep, vocabulary: Vocabulary) -> Branch | None:
    """The branch that a jump belongs to in "If it fits, ... Otherwise go to 2" and "... or edits it (go to 2)"."""
    if ends([step]) and actions and isinstance(choice := actions[-1], Choice):
        is_stated = choice.branches[-1].guard == ELSE or vocabulary.finds(step.text, "option_words")
        return choice.branches[-1] if is_stated else None
    return None


def _close_cases(nodes: list[Node]) -> None:
    """Leaves no third way after "If she cancels, it ends. If she retries, go to 2."."""
    match [node for node in nodes if not isinstance(node, Junction)][-2:]:
        case [Choice([one, _]) as first, Choice([other, _]) as second] if leaves(one.body) and leaves(other.body):
            nodes.remove(second)
            first.branches[-1] = other


def _with_sub_steps(steps: list[FlowStep]) -> dict[FlowStep, list[FlowStep]]:
    """The outer steps of a flow, each with those that it controls."""
    below: dict[FlowStep, list[FlowStep]] = {}
    outer = None
    for step in steps:
        if outer and outer.control and is_below(step, outer):
            below[outer].append(step)
        else:
            outer, below[step] = step, []
    return below
