"""Finds the faults in a labelled text that the markup's grammar alone lets through."""

import re
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from uml_bridge.corpus.coverage import EVERYTHING
from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.reference import StatedModel, reference_of
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.names import class_name
from uml_bridge.errors import LabelError, nearest
from uml_bridge.tagging.scheme import STEP_KINDS


def faults(text: LabelledText) -> list[str]:
    if text.coverage != EVERYTHING:  # another tool's file, whose reader has refused what cannot be learnt from
        return []
    return [f"{text.name}:{line}: {fault}" for line, fault in faults_by_line(text)]


def faults_by_line(text: LabelledText) -> list[tuple[int, str]]:
    reference = reference_of(text)
    return sorted({*_label_faults(text, reference), *_model_faults(reference)})


def refuse_faults(texts: Iterable[LabelledText]) -> None:
    if broken := [fault for text in texts for fault in faults(text)]:
        raise LabelError("\n".join(broken))


def doubts(text: LabelledText) -> list[str]:
    """Lists what is often a mistake but can be right: a class's name without a label, or an unused class."""
    reference = reference_of(text)
    found = [*_unlabelled(text, reference), *(_unused(reference) if text.coverage.links else ())]
    return [f"{text.name}:{line}: {doubt}" for line, doubt in sorted(found)]


def _label_faults(text: LabelledText, reference: StatedModel) -> Iterator[tuple[int, str]]:
    is_procedure = text.is_procedure
    for label in text.labels:
        for name in label.classes - reference.classes.keys():
            yield label.line, f"no mention names the class {name}. {nearest(name, reference.classes)}"
        for link in label.links:
            whole = reference.complete(link)
            if not (whole.source_bounds and whole.target_bounds):
                yield label.line, f"no label gives both bounds of {link.source} - {link.target}."
            if reference.has_other_bounds(link):
                remedy = "Leave them out, or name a second association with 'as role'."
                yield label.line, f"{link.source} - {link.target} has other bounds earlier. {remedy}"
        if (label.kind in STEP_KINDS) != is_procedure:
            yield label.line, "a text has the labels of a procedure or those of a class model, not both."
        if cuts_word(text.text, label.start) or cuts_word(text.text, label.end):
            yield label.line, f"the label on '{text.text[label.start : label.end]}' cuts a word."


def cuts_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at - 1 : at + 1].isalnum()


def _model_faults(reference: StatedModel) -> Iterator[tuple[int, str]]:
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for child, parent in reference.parents:
        sorter.add(child, parent)
    try:
        sorter.prepare()
    except CycleError as cycle:
        parent, child = cycle.args[1][:2]
        yield reference.parents[child, parent].line, f"the classes {', '.join(cycle.args[1])} inherit in a circle."


def _unlabelled(text: LabelledText, reference: StatedModel) -> Iterator[tuple[int, str]]:
    labelled = {at for label in text.labels for at in range(label.start, label.end)}
    for word in re.finditer(r"[^\W\d_]+", text.text):
        if word.start() not in labelled and class_name(word[0], shipped_lexicon()) in reference.classes:
            around = " ".join(text.text[max(word.start() - 20, 0) : word.end() + 15].split())
            yield text.text.count("\n", 0, word.start()) + 1, f"'{word[0]}' has no label in '{around}'."


def _unused(reference: StatedModel) -> Iterator[tuple[int, str]]:
    used = {owner for owner, _ in (*reference.attributes, *reference.operations)}
    used.update(name for pair in reference.parents for name in pair)
    used.update(name for link in reference.links.values() for name in (link.source, link.target, link.via) if name)
    for name in reference.classes.keys() - used:
        yield reference.classes[name].line, f"the class {name} has no member and no link; is it a synonym?"
