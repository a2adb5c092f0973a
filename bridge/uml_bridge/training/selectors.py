"""Fits the selectors of classes and associations on texts that the tagger did not learn from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.reference import Reference, reference_of
from uml_bridge.corpus.targets import binary_links, labelled_mentions
from uml_bridge.english.segmentation import segmented
from uml_bridge.matching.engine import find_facts
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.modelling.concepts import Concept, candidate_concepts, select_classes
from uml_bridge.modelling.evidence import Evidence
from uml_bridge.modelling.inheritance import add_generalizations
from uml_bridge.modelling.selector import Features, Selector
from uml_bridge.modelling.statements import candidate_pairs
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.tagging.tagger import Tagger

Sample = tuple[Features, bool]

REGULARISATION = 0.3  # strong, since real texts differ from ours


@dataclass(frozen=True)
class _Case:
    evidence: Evidence
    reference: Reference
    concepts: list[Concept]
    truth: dict[str, str]  # a concept's key, and the labelled class that it is the best name for


def fit_selectors(texts: Iterable[LabelledText], tagger: Tagger, rulebook: Rulebook) -> dict[str, Selector]:
    cases = [_case(text, tagger, rulebook) for text in texts if not text.is_procedure]
    classes = _fitted([(concept.features, concept.key in case.truth) for case in cases for concept in case.concepts])
    return {"class": classes, "association": _fitted([found for case in cases for found in _pairs(case, classes)])}


def _case(labelled: LabelledText, tagger: Tagger, rulebook: Rulebook) -> _Case:
    lexicon, text = rulebook.lexicon, segmented(labelled.text, rulebook.lexicon)
    tagged = tagger.tag(text, lexicon)
    evidence = Evidence(labelled.document, tagged, find_facts(tagged, rulebook), lexicon)
    labels = zip(labelled_mentions(labelled, text, lexicon), labelled.labels, strict=True)
    named = {mention.last: label.concepts[0] for mention, label in labels if label.kind in CLASS_KINDS}
    concepts = candidate_concepts(evidence)
    hits = Counter((found.key, named.get(fact.anchor.last)) for found in concepts for fact in found.facts)
    truth: dict[str, str] = {}
    for (key, name), _ in hits.most_common():
        if name and key not in truth and name not in truth.values():
            truth[key] = name
    return _Case(evidence, reference_of(labelled), concepts, truth)


def _pairs(case: _Case, selector: Selector) -> Iterator[Sample]:
    classes, _ = select_classes(case.evidence, selector, len(case.concepts))
    add_generalizations(classes, case.evidence)
    linked = {frozenset((link.source, link.target)) for link in binary_links(case.reference)}
    for pair in candidate_pairs(classes, case.evidence):
        yield pair.features, frozenset(case.truth.get(end, "") for end in pair.ends) in linked


def _fitted(samples: list[Sample]) -> Selector:
    names = list(samples[0][0])
    values = np.array([[features[name] for name in names] for features, _ in samples])
    model = LogisticRegression(C=REGULARISATION, max_iter=1000).fit(values, [right for _, right in samples])
    weights = {name: round(float(weight), 3) for name, weight in zip(names, model.coef_[0], strict=True)}
    return Selector(weights, round(float(model.intercept_[0]), 3), threshold=0.5)
