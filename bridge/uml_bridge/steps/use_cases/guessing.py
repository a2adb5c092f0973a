"""Guesses how an extension ends where the text does not say, and tells the user."""

from typing import Literal, TypeAlias

from uml_bridge.documents.use_cases.description import Extension
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.steps.use_cases.attaching import TROUBLE, Attachments

Ending: TypeAlias = Literal["retries", "ends", "goes on"]

_MOST_NAMED = 4  # use cases in the warning


def likely_ending(extension: Extension, attached: Attachments, vocabulary: Vocabulary) -> Ending:
    """An extension that corrects something tries its step again, a failure ends, and any other goes on."""
    if extension.runs_to_end:
        return "ends"
    finds, cause = vocabulary.finds, f"{extension.title} {extension.condition}"
    texts = [step.text for step in extension.steps if step.text and not counts_attempts(step.text, vocabulary)]
    way_out = vocabulary.pattern(r"\s{}\s+(?:\w+\s+)?{}.*", "option_joints", "giving_up_words")  # it ends by itself
    outcome = way_out.sub("", texts[-1] if texts else cause)
    is_told = finds(outcome, "notice_words")
    is_mistake = finds(cause, "mistake_words") and (is_told or finds(outcome, "failure_words"))
    gives_up = finds(outcome, "giving_up_words")
    if texts and not extension.at_any_step and (finds(outcome, "retry_words") or (is_mistake and not gives_up)):
        return "retries"
    is_failure = finds(outcome, "failure_words") or (is_told and (extension.replaces or finds(cause, *TROUBLE)))
    is_failure |= extension.is_exception or gives_up or finds(cause, "giving_up_words")
    ends = is_failure or _is_unmended(extension, attached, vocabulary)
    return "ends" if ends else "goes on"


def counts_attempts(text: str, vocabulary: Vocabulary) -> bool:
    """Whether it has words such as "three failed attempts"."""
    return bool(vocabulary.pattern(r"(?:\d|{})\s+(?:\w+\s+)?{}", "attempt_counts", "attempt_words").search(text))


def _is_unmended(extension: Extension, attached: Attachments, vocabulary: Vocabulary) -> bool:
    """Whether its step is refused or goes wrong, and nobody makes up for that."""
    finds, cause = vocabulary.finds, f"{extension.title} {extension.condition}"
    is_instead, is_refused = attached.replaces(extension), finds(cause, "refusal_words")
    has_remedy = any(finds(step.text, "remedy_words") for step in extension.steps)
    is_missed = (
        is_refused or (is_instead and finds(cause, "pressing_verbs")) or (finds(cause, *TROUBLE) and not has_remedy)
    )
    return (is_instead and is_refused) or (is_missed and all(map(attached.is_by_system, extension.steps)))


def warning_of(source: str, endings: dict[str, dict[Extension, Ending]]) -> list[str]:
    """One warning for all the guessed endings of a document, which are given by use case."""
    named = [
        f"{name} ({', '.join(f'{_name(extension)} {ending}' for extension, ending in guesses.items())})"
        for name, guesses in endings.items()
        if guesses
    ]
    more = f", and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
    advice = "Write 'Resume at step N' or 'The use case ends'."
    return [f"{source}: endings guessed in {', '.join(named[:_MOST_NAMED])}{more}. {advice}"] if named else []


def _name(extension: Extension) -> str:
    """Its label, unless that is a bare number, which would read as a count."""
    words = extension.title or extension.condition
    return f"'{words}'" if words and (extension.label.isdecimal() or not extension.label) else extension.label
