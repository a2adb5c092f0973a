"""Finds the step that each extension branches at, and the steps that jumps lead to."""

from collections import defaultdict
from typing import NamedTuple

from uml_bridge.documents.use_cases.description import Extension, FlowStep, UseCaseDescription
from uml_bridge.documents.use_cases.flows import subject_of
from uml_bridge.documents.use_cases.labels import label_key
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.inflection import infinitive
from uml_bridge.english.names import words_of

TROUBLE = ("failure_words", "mistake_words", "shortage_words", "negations", "no_words")
_CHOOSING = ("choosing_verbs", "pressing_verbs", "giving_up_words")


class BranchPoint(NamedTuple):
    step: FlowStep
    is_before: bool


class Attachments:
    """Where the extensions branch off. `homes` has the point of each one's steps, and `at` all at a point."""

    def __init__(self, description: UseCaseDescription, vocabulary: Vocabulary) -> None:
        self._main, self._vocabulary = description.main_flow, vocabulary
        self._positions = {step: at for at, step in enumerate(self._main)}
        self._owners = {step: extension for extension in description.extensions for step in extension.steps}
        self._labelled: dict[str, list[FlowStep]] = {}
        for flow in reversed([self._main, *(extension.steps for extension in description.extensions)]):
            self._labelled |= _by_label(flow)
        if self._main[0].label != "1":  # the list counts on from an earlier one, or is nested in an outline
            counted = enumerate(_by_label(self._main).values(), 1)
            self._labelled = {str(at): parts for at, parts in counted} | self._labelled
        self._extensions = {label_key(one.label): one for one in reversed(description.extensions) if one.label}
        self._referring: dict[str, list[FlowStep]] = defaultdict(list)
        for step in (*self._main, *self._owners):
            for reference in step.refers_to:
                self._referring[label_key(reference)].append(step)
        self._chosen_instead: set[Extension] = set()
        self.warnings: list[str] = []
        self.homes: dict[Extension, BranchPoint] = {}
        self.at: dict[BranchPoint, list[Extension]] = defaultdict(list)
        self.at_any_step = [extension for extension in description.extensions if extension.at_any_step]
        for extension in description.extensions:
            if extension.at_any_step:
                self.homes[extension] = BranchPoint(self._main[0], False)
            else:
                self._attach(extension)

    def target(self, label: str, origin: FlowStep) -> FlowStep | Extension | None:
        """The step or extension of that label. A number that the main flow lacks may be one of the jump's own flow."""
        owner = self._owners.get(origin)
        for key in (label_key(label), label_key(f"{owner.label}.{label}") if owner else ""):
            if key in self._labelled:
                return self._labelled[key][0]
        return self._extensions.get(label_key(label))

    def start_of(self, step: FlowStep) -> FlowStep:
        """The first part of the numbered step that `step` is a part of."""
        parts = self._labelled.get(label_key(step.label), [])
        return parts[0] if step in parts else step

    def retried(self, extension: Extension) -> FlowStep:
        """The step that is tried again: its own, or the actor's input before it if only the system has acted since."""
        step = self.homes[extension].step
        at = self._positions.get(step, 0)
        if step in self._positions and all(map(self.is_by_system, extension.steps)):
            inputs = [one for one in self._main[at::-1] if not self.is_by_system(one)]
            typed = (one for one in inputs if not self._is_only_press(one))
            step = next(typed, inputs[0] if inputs else step)
        return self.start_of(step)

    def _is_only_press(self, step: FlowStep) -> bool:
        """Whether it only sends off what the step before has entered."""
        before = self._main[max(self._positions[step] - 1, 0)]
        return self._vocabulary.finds(" ".join(step.text.split()[:4]), "pressing_verbs") and not self.is_by_system(
            before
        )

    def is_by_system(self, step: FlowStep) -> bool:
        subject = subject_of(step.actor or step.text, self._vocabulary)
        is_passive = not step.actor and self._vocabulary.finds(" ".join(step.text.split()[:4]), "be")
        order = self._vocabulary.pattern(r"\w+\s+{}\s", "articles")  # "Keep the card"
        is_order = not step.actor and order.match(step.text)
        return not subject or is_passive or bool(is_order) or self._vocabulary.lists(subject, "system_names")

    def _attach(self, extension: Extension) -> None:
        points = self._stated(extension)
        # Within an extension that comes later, it could end up within itself.
        homes = [one for one in points if one.step not in self._owners] or [
            one for one in points if self._owners[one.step] in self.homes
        ]
        if not homes:
            homes = [self._guessed(extension)]
        self.homes[extension] = homes[-1]
        for point in dict.fromkeys([*points, *homes]):
            self.at[point].append(extension)

    def _stated(self, extension: Extension) -> list[BranchPoint]:
        steps = self._referring.get(label_key(extension.label), []) if extension.label else []
        named = [parts[0] for label in extension.at if (parts := self._labelled.get(label_key(label)))]
        steps = steps if steps and (extension.is_loosely_placed or not named) else named
        own = set(extension.steps)
        steps = [step for step in steps if step not in own]
        if len(steps) == 1 and not extension.is_before and self._is_other_choice(extension, steps[0]):
            self._chosen_instead.add(extension)
        is_before = (
            self.replaces(extension)
            or extension.is_before
            or (len(steps) == 1 and self._is_undone(extension, steps[0]))
        )
        return [self._point(step, extension, is_before=is_before) for step in steps]

    def _is_other_choice(self, extension: Extension, step: FlowStep) -> bool:
        """Whether the step's own actor does something else: "Member declines" at "Member confirms the booking"."""
        vocabulary, condition = self._vocabulary, extension.condition or extension.title
        if extension.steps and not (
            extension.condition or self._has_actor_of(condition, step) or self.is_by_system(step)
        ):
            condition = f"{extension.steps[0].text} {condition}"  # a title such as "Cancel" names no actor
        is_same = self._has_actor_of(condition, step)
        chooses = vocabulary.finds(condition, *_CHOOSING)
        follows = vocabulary.finds(condition, "retry_words", "adding_words")
        is_other = (chooses and not follows) or vocabulary.finds(condition, "instead_words")
        return is_same and is_other and not vocabulary.finds(step.text, "deciding_words")

    def _is_undone(self, extension: Extension, step: FlowStep) -> bool:
        """Whether the step's actor fails to act: "Manager does not respond" at "Manager approves the claim"."""
        denied = self._vocabulary.pattern(r"{}\s+{}\s+(\w+)", "do_words", "negations").search(extension.condition)
        is_passive = bool(denied and denied[1] in self._content(step.text))
        is_passive |= self._vocabulary.finds(extension.condition, "inaction_words")
        return is_passive and self._has_actor_of(extension.condition, step) and not self.is_by_system(step)

    def _has_actor_of(self, text: str, step: FlowStep) -> bool:
        return subject_of(text, self._vocabulary) in (
            subject_of(one, self._vocabulary) for one in (step.text, step.actor)
        )

    def is_at_end(self, extension: Extension) -> bool:
        """Whether nothing follows its step, so that to go on is to end."""
        last = next((step for step in reversed(self._main) if step.text), None)
        return self.homes[extension] == (last, False)

    def replaces(self, extension: Extension) -> bool:
        """Whether it is done instead of its step."""
        return extension.replaces or extension in self._chosen_instead

    def _point(self, step: FlowStep, extension: Extension, *, is_before: bool) -> BranchPoint:
        """The point before a numbered step, or after its last words."""
        parts = self._labelled.get(label_key(step.label), [])
        parts = parts if step in parts else [step]
        if is_before or parts[0].control or self._prevents(extension, parts[0]):
            return BranchPoint(parts[0], True)
        parts = [part for part in parts if part.text] or [step]
        is_dialogue = len({part.actor for part in parts}) > 1  # a row's response would come too late for a mistake
        at = self.last_concerned(extension, [part.text for part in parts], 0 if is_dialogue else len(parts) - 1)
        return BranchPoint(parts[at], False)

    def _prevents(self, extension: Extension, step: FlowStep) -> bool:
        """Whether it is a mistake at a step that stores something and checks nothing, and so comes before it."""
        stores = self._content(step.text) & self._vocabulary.lexicon["storing_verbs"]
        is_mistake = self._vocabulary.finds(
            f"{extension.title} {extension.condition}", "mistake_words", "obstacle_words"
        )
        return bool(stores) and is_mistake and self.is_by_system(step) and not self._is_check(step)

    def last_concerned(self, extension: Extension, actions: list[str], default: int) -> int:
        """Which of a step's actions an extension follows. Trouble comes after the check, and before the success."""
        vocabulary, condition = self._vocabulary, extension.condition or extension.title
        wanted, contents = self._content(condition), list(map(self._content, actions))
        checks = [at for at, words in enumerate(contents) if words & vocabulary.lexicon["checking_verbs"]]
        if not (checks or vocabulary.finds(condition, *TROUBLE)):
            return len(actions) - 1
        start, default = (checks[-1], checks[-1]) if checks else (0, default)
        return max(range(start, len(actions)), key=lambda at: (len(wanted & contents[at]), at == default))

    def _guessed(self, extension: Extension) -> BranchPoint:
        """Guesses a branch point: after the step most like its condition, but never after the last step."""
        steps = [step for step in self._main if step.text] or self._main
        wanted = self._content(f"{extension.title} {extension.condition}")
        shared = {step: len(wanted & self._content(step.text)) for step in steps}
        best = max(steps, key=shared.__getitem__)
        checks = [one for one in steps[steps.index(best) :] if self._is_check(one)]  # it is a check that finds trouble
        checks = [one for one in checks if shared[best] - shared[one] <= 2]  # unless the words clearly say otherwise
        if checks and not self._vocabulary.finds(extension.condition or extension.title, *_CHOOSING):
            best = checks[0]
        step = best if (shared[best] or best in checks) and best is not steps[-1] else steps[max(len(steps) - 2, 0)]
        name = " ".join(filter(None, (extension.label, extension.title or extension.condition)))
        fault = f"there is no step {extension.at[0]} for '{name}'" if extension.at else f"'{name}' names no step"
        where = f"step {step.label}" if step.label else "the first step"
        self.warnings.append(f"{extension.place}: {fault}, so it branches after {where}. Write 'At step N' in it.")
        return BranchPoint(step, False)

    def _is_check(self, step: FlowStep) -> bool:
        return not self._content(step.text).isdisjoint(self._vocabulary.lexicon["checking_verbs"])

    def _content(self, text: str) -> set[str]:
        vocabulary = self._vocabulary
        words = (word for word in words_of(text) if not vocabulary.is_small(word))
        lists = ("be", "have", "modals", "negations", "system_names", "user_names")
        return {infinitive(word) for word in words if not vocabulary.lists(word, *lists)}


def _by_label(flow: list[FlowStep]) -> dict[str, list[FlowStep]]:
    parts = defaultdict(list)
    for step in flow:
        if step.label:
            parts[label_key(step.label)].append(step)
    return parts
