import numpy as np

from labelled import extraction_of
from uml_bridge.concepts.coreference import stated_concepts
from uml_bridge.concepts.graph import NO_EDGE, concept_graph
from uml_bridge.concepts.nodes import nodes_of
from uml_bridge.concepts.verdicts import UNSEEN_LISTS, verdicts_on
from uml_bridge.english.lexicon import Lexicon, shipped_lexicon

LEXICON = shipped_lexicon()


def graph_of(markup):
    tagged = extraction_of(markup).tagged
    return concept_graph(tagged, nodes_of(tagged, stated_concepts(tagged, LEXICON)), LEXICON)


def test_a_pronoun_is_a_mention_of_its_class():
    graph = graph_of("A [van|C] is red. [It|C Van] has a [plate|A Van].")
    assert (graph.nodes.all, graph.nodes.mentions) == ([("class", "van"), ("attribute", "plate")], [[0, 1], [2]])


def test_a_shortcut_sees_the_path_that_it_cuts_short():
    graph = graph_of(
        "A [guest|C] [makes|R Guest 1 - * Booking] a [booking|C] [for|R Booking * - 1 Room] a [room|C]. "
        "The [guest|C] [gets|R Guest * - * Room] the [room|C]."
    )
    (shortcut,), _ = graph.edges.find(np.array([0]), np.array([2]))
    legs = [leg for leg in graph.inputs["detours"][shortcut].flatten() if leg != NO_EDGE]
    assert [(graph.edges.sources[leg], graph.edges.targets[leg]) for leg in legs] == [(0, 1), (1, 2)]


def test_the_network_runs_again_only_for_other_concepts_or_words_that_it_sees():
    tagged = extraction_of("A [van|C] tows a [trailer|C].").tagged
    first = verdicts_on(tagged, ["van", "trailer"], LEXICON)
    assert verdicts_on(tagged, ["van", "trailer"], LEXICON.extended({"always_classes": ["van"]}, {})) is first
    assert verdicts_on(tagged, ["van", "trailer"], LEXICON.extended({"carriers": ["van"]}, {})) is not first
    assert verdicts_on(tagged, ["van", "van"], LEXICON).nodes.all == [("class", "van")]


def test_the_graph_needs_none_of_the_lists_that_count_as_unseen():
    tagged = extraction_of("[Vans|C] are red. [They|C Van] have [plates|A Van].").tagged
    nodes = nodes_of(tagged, stated_concepts(tagged, LEXICON))
    seen = ({name: part[name] for name in part.keys() - UNSEEN_LISTS} for part in (LEXICON.words, LEXICON.tables))
    without, whole = (concept_graph(tagged, nodes, lexicon).inputs for lexicon in (Lexicon(*seen), LEXICON))
    assert np.array_equal(without["nodes"], whole["nodes"])
