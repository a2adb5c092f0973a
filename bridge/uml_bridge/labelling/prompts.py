"""What a chat model is asked: the instructions, the model so far, and a part of the text in numbered sentences."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from uml_bridge.corpus.reference import StatedModel, reference_of
from uml_bridge.labelling.answers import Fault
from uml_bridge.labelling.sheet import Sheet

REMINDER = "That has no labels on the numbered sentences. Answer as the example does, and write nothing else.\n"


def parts_of(sheet: Sheet, most_words: int) -> list[list[int]]:
    """The unlabelled sentences, in runs of about the same length."""
    sizes = {at: len(sheet.text.sentences[at].text.split()) for at in sheet.unlabelled}
    total = sum(sizes.values())
    count = -(-total // most_words)
    parts: dict[int, list[int]] = {}
    passed = 0
    for at, size in sizes.items():
        parts.setdefault(passed * count // total, []).append(at)
        passed += size
    return list(parts.values())


def prompt_for(sheet: Sheet, part: Sequence[int]) -> str:
    sections = [Path(__file__).with_name("instructions.md").read_text(encoding="utf-8").strip()]
    if known := "\n".join(_model_lines(reference_of(sheet.labelled))):
        sections += [
            "# The model so far",
            "Other sentences of these requirements gave this model. Keep its names, and do not repeat the bounds that "
            "it has. Add to it only what the numbered sentences call for.",
            known,
        ]
    sections.append("# The requirements")
    if len(part) < len(sheet.text.sentences):
        sections.append(f"These are {len(part)} of {len(sheet.text.sentences)} sentences. Label the numbered ones.")
    return "\n\n".join([*sections, *_paragraphs(sheet, set(part))]) + "\n"


def repair_prompt(faults: Iterable[Fault]) -> str:
    return (
        "These labels have faults:\n\n"
        + "\n".join(f"- sentence {number}: {fault}" if number else f"- {fault}" for number, fault in faults)
        + "\n\nSend only the lines that you correct or add, each whole: its number and all its labels.\n"
    )


def _paragraphs(sheet: Sheet, part: set[int]) -> Iterator[str]:
    """Yields the paragraphs with sentences to label. Their finished sentences are shown too, to explain pronouns."""
    for paragraph in sheet.paragraphs:
        if not part.isdisjoint(paragraph):
            shown = [at for at in paragraph if at in part or at in sheet.labels]
            yield "\n".join(f"{at + 1 if at in part else '(done)'} {sheet.text.sentences[at].text}" for at in shown)


def _model_lines(reference: StatedModel) -> Iterator[str]:
    for name in reference.classes:
        parents = ", ".join(parent for child, parent in reference.parents if child == name)
        attributes = ", ".join(attribute for owner, attribute in reference.attributes if owner == name)
        yield f"# {name}" + (f" < {parents}" if parents else "") + (f"({attributes})" if attributes else "")
    for link in reference.links.values():
        yield f"# {link}"
