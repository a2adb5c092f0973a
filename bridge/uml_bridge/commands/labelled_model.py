"""`--labels`: the model that a labels file states. The tagger reads only what the file does not cover."""

from dataclasses import replace

from uml_bridge import uml
from uml_bridge.commands.prefill import prefilled
from uml_bridge.commands.source_documents import SourceDocuments
from uml_bridge.corpus.markup import LabelledText
from uml_bridge.decisions.file import Decisions
from uml_bridge.labelling.completing import with_classes, with_guesses
from uml_bridge.labelling.extraction import labelled_extraction
from uml_bridge.labelling.file import LabelsFile, dropped_lines
from uml_bridge.labelling.mending import mended
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.uml.queries import elements


def labelled_model(
    text: SourceDocuments, labels: LabelsFile, guess: Extraction | None, decisions: Decisions | None
) -> tuple[Extraction, LabelledText]:
    """The model and the labels as they were used. `guess` is the tagger's model, if a sentence has no labels."""
    lexicon, sheet, warnings = text.rulebook.lexicon, labels.fit.sheet, list(labels.warnings)
    guessed: dict[int, uml.Element] = {}
    if guess is not None:
        warnings.append(f"{labels.uncovered(text.document)} 'uml-bridge label' brings the labels up to date.")
        sheet, taken = with_guesses(labels.fit, prefilled(guess, lexicon).text, lexicon)
        traces = (trace for element in elements(guess.model) for trace in element.traces)
        guessed = {trace.start: trace for trace in traces if trace.start in taken}
    accepted = [entry.subject for entry in decisions.of("accept") if "." not in entry.subject] if decisions else []
    sheet, faults = mended(with_classes(sheet, accepted, lexicon))
    warnings += dropped_lines([fault for fault in faults if fault[0] - 1 in labels.fit.sheet.labels])
    extraction = labelled_extraction(text.document, sheet, lexicon, guessed)
    return replace(extraction, warnings=[*warnings, *extraction.warnings]), sheet.labelled
