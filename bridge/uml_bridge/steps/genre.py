"""Tells a procedure from a text that only has verbs in it: a backlog, a list of requirements, or domain prose."""

from uml_bridge.documents.vocabulary import vocabulary_of
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import InputError
from uml_bridge.steps.procedure import Procedure

_ORDERING = ("then", "after", "before", "earlier", "once", "meanwhile", "otherwise", "until", "repeat", "skip", "stop")
_FOR_THINGS = "For a text about things and how they relate, use 'convert'."
_FOR_GOALS = "For its actors and their goals, use 'usecases'. If it holds a procedure, choose that with --section."
_LONGEST_ROLE = 80  # characters


def check_is_procedure(procedure: Procedure, lexicon: Lexicon) -> list[str]:
    """Raises if the text is surely none, and returns a warning if that is likely."""
    name, signs = procedure.document.name, _GenreSigns(procedure, lexicon)
    if signs.stories > (1 / 5 if signs.has_several_stories and signs.ordered < 1 / 2 else 1 / 2):
        raise InputError(f"{name} is no procedure: it is a backlog of stories, which have no order.", hint=_FOR_GOALS)
    if not procedure.steps:
        raise InputError(f"{name} has no steps: no sentence describes an action.", hint=_FOR_THINGS)
    if signs.requirements > 1 / 2 > signs.ordered:
        raise InputError(f"{name} is no procedure: it lists requirements, which have no order.", hint=_FOR_GOALS)
    if signs.statements > 1 / 2 >= signs.actions and not signs.ordered and not signs.is_numbered:
        raise InputError(
            f"{name} is no procedure: it says what things are, have or can do, and nothing orders its actions.",
            hint=f"{_FOR_THINGS} If these are steps, number them.",
        )
    has_few_steps = signs.actions <= 2 / 5 and signs.ordered < 3 / 10
    if has_few_steps or signs.statements > max(signs.ordered, 1 / 2 if signs.is_numbered else 1 / 5):
        return [f"{name} may be no procedure: its actions are only chained in the order of the text. {_FOR_THINGS}"]
    return []


class _GenreSigns:
    """The share of a text's sentences that are of each kind."""

    def __init__(self, procedure: Procedure, lexicon: Lexicon) -> None:
        pattern, text = vocabulary_of(lexicon).pattern, procedure.text
        sentences = [sentence.text for sentence in text.sentences]
        story = pattern(rf"{{}}\s.{{1,{_LONGEST_ROLE}}}?\s{{}}", "story_openers", "story_wishes")
        requirement = pattern(r"{}\s+{}|{}", "product_names", "duty_words", "ability_phrases")
        states, counts = pattern("{}", "stating_words").search, pattern("{}", "counting_words").search
        acting = {step.sentence for step in procedure.steps}
        orders = {step.sentence for step in procedure.steps if not step.actor and self._opens(procedure, step.first)}
        ordering = {text.words[one.first].sentence for one in procedure.operators if one.kind in _ORDERING}
        stating = {at for at, one in enumerate(sentences) if states(one) or (at not in acting and counts(one))}
        total = len(sentences) or 1
        stories = sum(bool(story.search(one)) for one in sentences)
        self.stories, self.has_several_stories = stories / total, stories > 1
        self.requirements = sum(bool(requirement.search(one)) for one in sentences) / total
        self.statements = len(stating - ordering - orders) / total
        self.actions = len(acting) / total
        self.ordered = len(acting & (ordering | orders)) / total
        self.is_numbered = len({step.item for step in procedure.steps}) > 1

    @staticmethod
    def _opens(procedure: Procedure, verb: int) -> bool:
        """Whether a verb opens its sentence or follows a comma, as an order does."""
        words = procedure.text.words
        return not verb or words[verb - 1].sentence != words[verb].sentence or words[verb - 1].text in ("-", ",")
