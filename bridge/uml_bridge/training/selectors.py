"""Fits the selectors on texts that the tagger did not learn from."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from sklearn.linear_model import LogisticRegression

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.reference import reference_of
from uml_bridge.corpus.targets import binary_links, labelled_mentions
from uml_bridge.english.segmentation import segmented
from uml_bridge.extraction import MOST_CLASSES
from uml_bridge.matching.engine import find_facts
from uml_bridge.matching.facts import Fact
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.matching.synonyms import class_names, synonym_candidates
from uml_bridge.modelling.building import build_model
from uml_bridge.modelling.evidence import Evidence, ends_of
from uml_bridge.tagging.scheme import CLASS_KINDS
from uml_bridge.tagging.selector import Features, Selector, shipped_selectors
from uml_bridge.tagging.tagger import Tagger

Sample = tuple[Features, bool]

# In the order in which the model is built, since each kind's candidates depend on the choices before it.
THRESHOLDS = {"class": 0.5, "generalization": 0.4, "association": 0.4, "attribute": 0.4}
SYNONYM_THRESHOLD = 0.5
REGULARISATION = 0.3  # strong, since real texts differ from ours


def fit_selectors(texts: Iterable[LabelledText], tagger: Tagger, rulebook: Rulebook) -> dict[str, Selector]:
    """Each takes effect in this process as soon as it is fitted, so that the next learns from its choices."""
    cases = [_Case(text, tagger, rulebook) for text in texts if not text.is_procedure]
    selectors = shipped_selectors()
    selectors["synonym"] = _fitted([sample for case in cases for sample in case.synonym_samples()], SYNONYM_THRESHOLD)
    for kind, threshold in THRESHOLDS.items():
        selectors[kind] = _fitted([sample for case in cases for sample in case.samples(kind)], threshold)
    return selectors


class _Case:
    def __init__(self, labelled: LabelledText, tagger: Tagger, rulebook: Rulebook) -> None:
        self.labelled, self.lexicon, self.reference = labelled, rulebook.lexicon, reference_of(labelled)
        self.tagged = tagger.tag(segmented(labelled.text, self.lexicon), self.lexicon)
        self.rulebook = rulebook
        mentions = labelled_mentions(labelled, self.tagged.text, self.lexicon)
        self.label_at = {mention.last: label for mention, label in zip(mentions, labelled.labels, strict=True)}
        self.links = {frozenset((link.source, link.target)) for link in binary_links(self.reference)}

    @cached_property
    def facts(self) -> list[Fact]:
        return find_facts(self.tagged, self.rulebook)

    def synonym_samples(self) -> list[Sample]:
        """A name of no class is no evidence either way."""
        names = class_names(self.tagged, self.lexicon)
        meant = {name: self._class_meant(mentions) for name, mentions in names.items()}
        candidates = synonym_candidates(names, self.tagged)
        return [(features, meant[name] == meant[other]) for name, other, features in candidates if meant[name]]

    def _class_meant(self, mentions: list[int]) -> str:
        labels = (self.label_at.get(self.tagged.mentions[at].last) for at in mentions)
        meant = Counter(label.concepts[0] for label in labels if label and label.kind in CLASS_KINDS)
        return meant.most_common(1)[0][0] if meant else ""

    def samples(self, kind: str) -> list[Sample]:
        evidence = Evidence(self.labelled.document, self.tagged, self.facts, self.lexicon)
        build_model("", evidence, MOST_CLASSES)
        return [(features, any(map(self._is_right, facts))) for features, facts in evidence.weighed[kind]]

    @cached_property
    def classes(self) -> dict[str, str]:
        """Each labelled class goes to the one concept that has most of its mentions."""
        labels = ((fact, self.label_at.get(fact.anchor.last)) for fact in self.facts if fact.kind == "class")
        hits = Counter((fact.concept("name"), at.concepts[0]) for fact, at in labels if at and at.kind in CLASS_KINDS)
        paired: dict[str, str] = {}
        for (key, name), _ in hits.most_common():
            if key and key not in paired and name not in paired.values():
                paired[key] = name
        return paired

    def _is_right(self, fact: Fact) -> bool:
        if fact.kind == "class":
            return fact.concept("name") in self.classes
        if fact.kind == "association":
            return frozenset(self.classes.get(end) for end in ends_of(fact)) in self.links
        if fact.kind == "generalization":
            return tuple(self.classes.get(fact.concept(slot)) for slot in ("child", "parent")) in self.reference.parents
        label = self.label_at.get(fact.anchor.last)
        verb = self.label_at.get(fact.slots["owner"].last)
        owners = [self.classes.get(fact.concept("owner")), *(link.via for link in (verb.links if verb else ()))]
        return label is not None and label.kind == "attribute" and any(owner in label.concepts for owner in owners)


def _fitted(samples: list[Sample], threshold: float) -> Selector:
    names = list(samples[0][0])
    values = np.array([[features[name] for name in names] for features, _ in samples])
    model = LogisticRegression(C=REGULARISATION, max_iter=1000).fit(values, [right for _, right in samples])
    weights = {name: round(float(weight), 3) for name, weight in zip(names, model.coef_[0], strict=True)}
    return Selector(weights, round(float(model.intercept_[0]), 3), threshold)
