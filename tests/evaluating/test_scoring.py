from dataclasses import astuple

import pytest

from labelled import shipped_rulebook
from uml_bridge.corpus.markup import Relation, parse_labelled
from uml_bridge.corpus.perfect import perfectly_tagged
from uml_bridge.corpus.relations import with_relations
from uml_bridge.corpus.spans import labelled_text
from uml_bridge.evaluating.scoring import evaluate
from uml_bridge.evaluating.tables import tally

RIGHT = (
    "A [ferry|C] [has|R Ferry 1 #- * Deck] [many|M] [decks|C] and a [top speed|A Ferry]. [It|C Ferry] is a [boat|C]."
)


class Answering:
    """A tagger that answers with the labels in `markup`."""

    def __init__(self, markup):
        self.labelled = parse_labelled(markup, "answer.txt")

    def tag(self, text, lexicon):
        return perfectly_tagged(self.labelled, lexicon)


def evaluated(labelled, answer):
    return evaluate([labelled], Answering(answer), shipped_rulebook())


def rows(table):
    return {name: astuple(row) for name, row in table.rows.items()}


def test_figures_are_those_of_scikit_learn():
    metrics = pytest.importorskip("sklearn.metrics", reason="needs the train extra")
    expected, found = "aaaabbc..a", "aab.bd.a.a"
    table = tally(*([(tag, at) for at, tag in enumerate(tags)] for tags in (expected, found)), "abcd")
    for average in ("weighted", "macro"):
        theirs = metrics.precision_recall_fscore_support(
            [*expected], [*found], labels=[*"abcd"], average=average, zero_division=0
        )
        assert astuple(getattr(table, average))[:3] == pytest.approx(theirs[:3])


def test_an_item_found_twice_is_right_only_as_often_as_it_is_expected():
    assert rows(tally([("a", 1)], [("a", 1), ("a", 1)], "a")) == {"a": (0.5, 1, pytest.approx(2 / 3), 1)}


def test_a_faultless_tagger_scores_full_marks_for_tags():
    assert astuple(evaluated(parse_labelled(RIGHT, "a.txt"), RIGHT).tags.macro) == (1, 1, 1, 8)


def test_a_cut_name_costs_its_tags_and_its_attribute():
    evaluation = evaluated(parse_labelled(RIGHT, "a.txt"), RIGHT.replace("[top speed", "top [speed"))
    tags = rows(evaluation.tags)
    assert (tags["B-attribute"], tags["I-attribute"], tags["B-class"]) == ((0, 0, 0, 1), (0, 0, 0, 1), (1, 1, 1, 4))
    assert rows(evaluation.models)["attribute"] == (0, 0, 0, 1)


def test_a_link_of_the_wrong_type_is_right_in_the_model_and_wrong_as_a_relation():
    markup = "A [ferry|C] [carries|R Ferry 1 #- * Raft] [rafts|C]."
    evaluation = evaluated(parse_labelled(markup, "a.txt"), markup.replace("#-", "-"))
    assert rows(evaluation.models)["association"] == (1, 1, 1, 1)
    assert rows(evaluation.relations) == {"association": (0, 0, 0, 0), "composition": (0, 0, 0, 1)}


def test_a_file_judges_only_the_kinds_that_it_labels():
    markup = "A [ferry|C] [has|R Ferry 1 - 1 Sailor as master] [one|M] [master|E Sailor]."
    plain = parse_labelled("A [ferry|C] has one [master|C].", "a.iob")
    evaluation = evaluated(labelled_text(plain.name, plain.text, plain.labels), markup)
    assert {name: rows(table) for name, table in evaluation.tables.items()} == {"tags": {"B-class": (1, 1, 1, 2)}}


def test_an_association_is_scored_as_two_halves_with_the_bounds_of_their_words():
    markup = "A [ferry|C] has a [name|A Ferry]. [It|C Ferry] [serves|R Ferry 1 - * Quay] [quays|C]."
    plain = parse_labelled(markup, "a.jsonl")
    ferry, name, it, serves, quays = ((label.start, label.end) for label in plain.labels)
    stated = [("ATTRIBUTE", name, ferry), ("COREF", it, ferry), ("ASSOCIATION1", it, serves)]
    relations = [Relation(*relation) for relation in (*stated, ("ASSOCIATION*", serves, quays))]
    labelled = with_relations(labelled_text(plain.name, plain.text, plain.labels), relations)
    assert rows(evaluated(labelled, markup).relations) == {
        "ASSOCIATION1": (1, 1, 1, 1),
        "ASSOCIATION*": (0, 0, 0, 1),
        "ATTRIBUTE": (1, 1, 1, 1),
        "COREF": (1, 1, 1, 1),
    }


def test_a_name_that_ends_in_the_next_mention_is_a_span():
    markup = "A [trip|C] has a [start|A Trip] and [end date|A Trip], and a [fare|A Trip]."
    plain = parse_labelled(markup, "a.jsonl")
    _, start, end, _ = ((label.start, label.end) for label in plain.labels)
    labelled = with_relations(labelled_text(plain.name, plain.text, plain.labels), [Relation("SPAN", start, end)])
    assert rows(evaluated(labelled, markup).relations) == {"SPAN": (1, 1, 1, 1)}
