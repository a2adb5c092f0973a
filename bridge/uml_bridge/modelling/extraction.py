"""A document to a class model: tagging, matching and modelling in a row."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from uml_bridge import uml
from uml_bridge.concepts.coreference import concepts_of
from uml_bridge.concepts.verdicts import shipped_network, verdicts_on
from uml_bridge.documents.blocks import Document
from uml_bridge.english.dictionary import load_inflections
from uml_bridge.english.language import is_english
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text, segmented
from uml_bridge.errors import InputError
from uml_bridge.matching.engine import find_facts
from uml_bridge.matching.facts import Fact
from uml_bridge.matching.grammar import Grammar
from uml_bridge.matching.readings import readings_of
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.modelling.building import build_model
from uml_bridge.modelling.declarations import declared_words, with_fields
from uml_bridge.modelling.evidence import Evidence, NearMiss
from uml_bridge.modelling.long_lists import with_long_lists
from uml_bridge.modelling.stated import Statements
from uml_bridge.tagging.tagged import Tagged
from uml_bridge.tagging.tagger import Tagger

MOST_CLASSES = 60


@dataclass(frozen=True)
class Extraction:
    """A model with all that led to it. A trace's `start` and `end` are offsets into `document.text`."""

    model: uml.Element
    document: Document
    tagged: Tagged
    facts: list[Fact]
    near_misses: list[NearMiss]
    warnings: list[str]
    understood: frozenset[int] = field(default=frozenset(), kw_only=True)  # the sentences that the grammar reads whole


def extract(document: Document, rulebook: Rulebook, tagger: Tagger, *, most_classes: int = MOST_CLASSES) -> Extraction:
    tagged = tagger.tag(english_text(document, rulebook.lexicon, rulebook.grammar), rulebook.lexicon)
    return extract_tagged(document, tagged, rulebook, most_classes=most_classes)


def extract_tagged(
    document: Document,
    tagged: Tagged,
    rulebook: Rulebook,
    *,
    most_classes: int = MOST_CLASSES,
    known_classes: Iterable[str] = (),
) -> Extraction:
    """Without the encoder, so it is cheap to run again with other rules or word lists."""
    declared = declared_words(document, tagged, rulebook.lexicon, most_classes)
    rulebook, most_classes = replace(rulebook, lexicon=declared.lexicon), most_classes - declared.classes
    lexicon, statements = rulebook.lexicon, Statements(document, tagged, rulebook, known_classes)
    concepts = concepts_of(tagged, statements.keeping_names_apart())
    verdicts = verdicts_on(tagged, concepts, lexicon)
    facts, warnings = with_long_lists(
        find_facts(tagged, rulebook, concepts), document, tagged, lexicon, statements.understood
    )
    facts = with_fields(statements.joined(facts, concepts, verdicts), statements.rest, tagged, lexicon)
    evidence = Evidence(document, tagged, facts, verdicts, lexicon, is_plain=statements.is_plain)
    built = build_model(Path(document.name).stem, evidence, most_classes)
    warnings += [*statements.warnings(), *evidence.warnings]
    return Extraction(
        built.model, document, tagged, facts, built.near_misses, warnings, understood=frozenset(statements.understood)
    )


def prepare_extraction(text: Text, rulebook: Rulebook) -> None:
    """Does the part of `extract_tagged` that needs no tags, so that it can be done while the encoder runs."""
    readings_of(text, rulebook.grammar)
    shipped_network()
    load_inflections()


def english_text(document: Document, lexicon: Lexicon, grammar: Grammar | None = None) -> Text:
    """A schema may have few words of the dictionary, and is English enough if the grammar reads half of it."""
    text = segmented(document.text, lexicon)
    if not text.words:
        raise InputError(f"{document.name} is empty.")
    if not is_english(text, lexicon) and 2 * len(readings_of(text, grammar or Grammar())) < len(text.sentences):
        raise InputError(
            f"{document.name} does not read as English.", hint="uml-bridge reads English only; translate it first."
        )
    return text


def require_classes(extraction: Extraction) -> None:
    if not extraction.model.packagedElement:
        raise InputError(
            f"{extraction.document.name} has nothing to model: no class was found.",
            hint="Describe the things of the domain, what is known of each and how they relate.",
        )
