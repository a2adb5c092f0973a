"""Runs a tagger and rules on texts, and scores whatever their labels or reference models can judge."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from uml_bridge import uml
from uml_bridge.comparing.matching import Pair, match
from uml_bridge.comparing.scores import scores
from uml_bridge.comparing.tolerance import Tolerance
from uml_bridge.corpus.coverage import EVERYTHING
from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.modelled import modelled
from uml_bridge.documents.reading import read_documents
from uml_bridge.english.segmentation import segmented
from uml_bridge.evaluating.references import is_model
from uml_bridge.evaluating.relations import link_table, relation_table, relations_of
from uml_bridge.evaluating.tables import ScoreTable
from uml_bridge.evaluating.tags import labelled_tags, tag_table, word_tags
from uml_bridge.formats.reading import read_model
from uml_bridge.matching.engine import find_facts
from uml_bridge.matching.rulebook import Rulebook, load_rulebook
from uml_bridge.modelling.extraction import extract, extract_tagged
from uml_bridge.tagging.tagger import Tagger


@dataclass
class Evaluation:
    texts: int = 0
    tags: ScoreTable = field(default_factory=ScoreTable)
    relations: ScoreTable = field(default_factory=ScoreTable)
    pairs: list[Pair] = field(default_factory=list)  # the elements of the reference models and of those made

    @property
    def models(self) -> ScoreTable:
        return ScoreTable(scores(self.pairs))

    @property
    def tables(self) -> dict[str, ScoreTable]:
        """The tables for which the labels had any items."""
        tables = {"tags": self.tags, "relations": self.relations, "models": self.models}
        return {name: table for name, table in tables.items() if table.weighted.support}

    @property
    def figure(self) -> float:
        """One number from 0 to 1, to rank runs by: the mean of the tables' weighted F1."""
        return fmean([table.weighted.f1 for table in self.tables.values()] or [0])


def evaluate(texts: Iterable[LabelledText], tagger: Tagger, rulebook: Rulebook | None = None) -> Evaluation:
    rulebook = rulebook or load_rulebook()
    tolerance = Tolerance(lexicon=rulebook.lexicon)
    return joined(_of_text(text, tagger, rulebook, tolerance) for text in texts if text.text.strip())


def evaluate_files(cases: Iterable[tuple[Path, uml.Element]], tagger: Tagger, rulebook: Rulebook) -> Evaluation:
    """Scores files against their reference models. A file is a specification, or a model made of one."""

    def made(path: Path) -> uml.Element:
        if is_model(path):
            return read_model(path)[0]
        return extract(read_documents([path], lexicon=rulebook.lexicon), rulebook, tagger).model

    tolerance = Tolerance(lexicon=rulebook.lexicon)
    return joined(_of_model(reference, made(path), tolerance) for path, reference in cases)


def joined(evaluations: Iterable[Evaluation]) -> Evaluation:
    whole = Evaluation()
    for evaluation in evaluations:
        whole.texts += evaluation.texts
        whole.tags += evaluation.tags
        whole.relations += evaluation.relations
        whole.pairs += evaluation.pairs
    return whole


def _of_text(labelled: LabelledText, tagger: Tagger, rulebook: Rulebook, tolerance: Tolerance) -> Evaluation:
    text = segmented(labelled.text, rulebook.lexicon)
    expected = labelled_tags(labelled, text)
    if labelled.is_procedure:
        return Evaluation(1, tag_table(labelled, expected, word_tags(tagger.tag_steps(text, rulebook.lexicon), text)))
    tagged, evaluation = tagger.tag(text, rulebook.lexicon), Evaluation(1)
    if labelled.coverage == EVERYTHING:
        made = extract_tagged(labelled.document, tagged, rulebook).model
        evaluation = _of_model(modelled(labelled), made, tolerance)
    elif labelled.coverage.relations:
        found = relations_of(tagged, find_facts(tagged, rulebook), rulebook.lexicon)
        evaluation.relations = relation_table(labelled, found)
    evaluation.tags = tag_table(labelled, expected, word_tags(tagged.mentions, text))
    return evaluation


def _of_model(reference: uml.Element, made: uml.Element, tolerance: Tolerance) -> Evaluation:
    pairs = match(reference, made, tolerance)
    return Evaluation(1, relations=link_table(pairs), pairs=pairs)
