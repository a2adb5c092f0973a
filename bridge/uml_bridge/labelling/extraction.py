"""The model that a document's labels state, with all that the later stages need of an extraction."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from uml_bridge import uml
from uml_bridge.corpus.markup import Label
from uml_bridge.corpus.modelled import modelled
from uml_bridge.corpus.perfect import perfectly_tagged
from uml_bridge.decisions.edits.repair import drop_unused, tidy, used_types
from uml_bridge.documents.blocks import Document
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.labelling.sheet import Sheet
from uml_bridge.modelling.evidence import quote_of
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.uml.constraints import allows_composition
from uml_bridge.uml.queries import is_link, packaged
from uml_bridge.uml.verbs import make_names_distinct
from uml_bridge.xmi.traces import trace_of

RULE = "label"  # in a trace, where a rule's id would be


def labelled_extraction(
    document: Document, sheet: Sheet, lexicon: Lexicon, guessed: Mapping[int, uml.Element]
) -> Extraction:
    """Builds the model that `sheet` states. `guessed` has the traces of the tagger's labels, by their start."""

    def trace(label: Label) -> uml.Element:
        guess = guessed.get(label.start)
        rule, confidence = (guess.rule, guess.confidence) if guess else (RULE, 1.0)
        sentence = quote_of(sheet.text.sentences[label.line - 1], label.start)
        return trace_of(sentence, document.place_at(label.start), rule, confidence, start=label.start, end=label.end)

    model = modelled(replace(sheet.labelled, name=document.name), trace)
    warnings = list(_share_parts(model))
    _make_names_distinct(model, lexicon)
    tagged = perfectly_tagged(sheet.labelled, lexicon)
    return Extraction(model, document, tagged, [], [], warnings)


def _share_parts(model: uml.Element) -> Iterator[str]:
    for association in packaged(model, uml.Association):
        for part, whole in (association.memberEnd, reversed(association.memberEnd)):
            if str(part.aggregation) == "composite" and whole.isAssumed:
                whole.lower = whole.upper = 1
            elif str(part.aggregation) == "composite" and not allows_composition(whole.upper):
                part.aggregation = "shared"
                yield (
                    f"The labels compose several of {whole.type.name} of the same {part.type.name}. "
                    "UML allows a part one composite owner, so the link is an aggregation."
                )


def _make_names_distinct(model: uml.Element, lexicon: Lexicon) -> None:
    """Mends names that UML forbids: of two links, two types, or an attribute and an inherited one."""
    make_names_distinct([found for found in model.packagedElement if is_link(found)])
    taken = {found.name for found in packaged(model, uml.Class)}
    for declared in packaged(model, uml.DataType):
        while declared.name in taken:
            declared.name += lexicon.tables["defaults"]["type suffix"]
        taken.add(declared.name)
    once_used = used_types(model)
    tidy(model)
    drop_unused(model, once_used)
