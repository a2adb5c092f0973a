"""Builds a procedure for each use-case description in a tagged document."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from uml_bridge.documents.blocks import Document
from uml_bridge.documents.use_cases.description import Extension, FlowStep, UseCaseDescription
from uml_bridge.documents.use_cases.reading import description_vocabulary
from uml_bridge.documents.vocabulary import vocabulary_of
from uml_bridge.english.segmentation import Text
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.steps.actions import Actions
from uml_bridge.steps.clauses import clauses_of
from uml_bridge.steps.endings import settle_endings
from uml_bridge.steps.joining import Joiner
from uml_bridge.steps.operators import find_operators
from uml_bridge.steps.phrases import StepPhrases
from uml_bridge.steps.procedure import Procedure
from uml_bridge.steps.tree import Branch, Choice, Node, steps_in
from uml_bridge.steps.use_cases.branching import FlowTree
from uml_bridge.steps.use_cases.guessing import Ending, warning_of
from uml_bridge.steps.use_cases.sentences import StepSentence
from uml_bridge.steps.use_cases.subjects import Cast
from uml_bridge.tagging.mentions import Mention

_JUMPS = ("repeat", "skip", "stop")  # a description's reader has found these already


def use_case_procedures(
    document: Document, text: Text, mentions: list[Mention], rulebook: Rulebook, labelled: Collection[int] = ()
) -> list[Procedure]:
    """A procedure for each description in `document`. A user's labels decide the `labelled` sentences."""
    reader = _UseCaseReader(document, text, mentions, rulebook, labelled)
    names = _distinct_names(document.descriptions, Path(document.name).stem)
    *others, last = map(reader.procedure, document.descriptions, names)
    return [*others, replace(last, remarks=[*last.remarks, *warning_of(document.name, reader.guessed_endings)])]


class _UseCaseReader:
    def __init__(
        self,
        document: Document,
        text: Text,
        mentions: list[Mention],
        rulebook: Rulebook,
        labelled: Collection[int] = (),
    ) -> None:
        self._document, self._text, self._rulebook = document, text, rulebook
        self._labelled = labelled
        self.guessed_endings: dict[str, dict[Extension, Ending]] = {}
        self._wording = StepPhrases(text, mentions, rulebook.lexicon)
        self._vocabulary = description_vocabulary(vocabulary_of(rulebook.lexicon))
        steps = [step for description in document.descriptions for step in description.steps]
        self._sentences: dict[FlowStep, list[int]] = defaultdict(list)
        for at, sentence in enumerate(text.sentences):
            self._sentences[steps[bisect_right(document.starts, sentence.start) - 1]].append(at)

    def procedure(self, description: UseCaseDescription, name: str) -> Procedure:
        sentences = [at for step in description.steps for at in self._sentences[step]]
        actors = [phrase.text for at in sentences for phrase in self._wording.mentions(at, "actor")]
        cast = Cast(description, actors, self._vocabulary)
        flow = FlowTree(description, self._vocabulary, partial(self._nodes, Actions(self._wording), cast))
        self.guessed_endings[name] = flow.guessed_endings
        steps = list(steps_in(flow.nodes))
        cast.assign_unnamed(steps)
        relevant = {step.sentence for step in steps}
        return Procedure(
            self._document, self._text, flow.nodes, steps, relevant, [], name, sentences, description, flow.warnings
        )

    def _nodes(self, actions: Actions, cast: Cast, step: FlowStep) -> list[Node]:
        joiner = Joiner(self._rulebook.lexicon)
        for position, at in enumerate(self._sentences[step]):
            operators = find_operators(self._wording, at, self._rulebook.operators)
            operators = [operator for operator in operators if operator.kind not in _JUMPS]
            found = actions.steps(at, operators)
            if not (found and at in self._labelled):
                sentence = StepSentence(at, step.actor, cast, self._wording, self._vocabulary)
                found, operators = sentence.read(operators, found, is_first=position == 0)
            for clause in clauses_of(found, operators, self._wording.words):
                joiner.add(clause)
        settle_endings(joiner.nodes)
        is_optional = self._vocabulary.finds(" ".join(step.text.split()[:4]), "optional_words") and joiner.nodes
        return [Choice([Branch("", joiner.nodes), Branch("")])] if is_optional else joiner.nodes


def _distinct_names(descriptions: Sequence[UseCaseDescription], default: str) -> list[str]:
    """Names for the use cases. Those of one name are told apart by their ids, or else by numbers."""
    names = [": ".join(filter(None, (one.name or one.id or default, one.scenario))) for one in descriptions]
    uses = Counter(names)
    names = [
        f"{name} ({one.id})" if uses[name] > 1 and one.id else name
        for name, one in zip(names, descriptions, strict=True)
    ]
    taken: dict[str, None] = {}
    for name in names:
        numbered = (f"{name} {number}" for number in count(2))
        taken[name if name not in taken else next(one for one in numbered if one not in taken)] = None
    return list(taken)
