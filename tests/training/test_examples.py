from dataclasses import replace

import pytest

from uml_bridge.corpus.coverage import EVERYTHING
from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.tagging.scheme import LINKS, TAGS
from uml_bridge.training.settings import TrainingSettings
from uml_bridge.training.texts import without_stop_words

torch = pytest.importorskip("torch", reason="needs the train extra")

from uml_bridge.training.encoders import starting_point  # noqa: E402
from uml_bridge.training.examples import example_of  # noqa: E402
from uml_bridge.training.losses import class_weights, losses  # noqa: E402
from uml_bridge.training.pieces import pieces  # noqa: E402


@pytest.fixture
def learner(encoders):
    return starting_point(TrainingSettings(encoder=encoders["bert"]))


def test_stop_words_lose_their_labels():
    text = without_stop_words(parse_labelled("[It|C Pet] [has|R Pet 1 - 1 Tag] a [date of birth|A Pet].", "text"))
    assert [(text.text[label.start : label.end], label.kind) for label in text.labels] == [
        ("date", "attribute"),
        ("birth", "attribute"),
    ]


def test_class_weights_balance_the_tags_as_far_as_asked(split, learner):
    examples = [example_of(text, learner.tokenizer, EVERYTHING.kinds, None) for text in split.training]
    assert class_weights(examples, 0).unique().tolist() == [1]
    weights = class_weights(examples, 1)
    assert weights[TAGS.index("B-attribute")] / weights[TAGS.index("B-class")] == pytest.approx((15 + 1) / (5 + 1))


@pytest.mark.parametrize(
    ("learnt_kinds", "is_pushed_down"), [(EVERYTHING.kinds, False), ({"class", "attribute"}, True)]
)
def test_a_kind_that_a_file_does_not_label_is_absent_only_if_nothing_teaches_it(
    bare_split, learner, learnt_kinds, is_pushed_down
):
    example = example_of(bare_split.training[0], learner.tokenizer, frozenset(learnt_kinds), None)
    logits = torch.zeros(len(example.tags), len(TAGS), requires_grad=True)
    learner.networks.words.forward = lambda *_: (logits, logits)
    parts = losses(learner.networks, example, torch.ones(len(TAGS)))
    assert list(parts) == ["tags"]
    parts["tags"].backward()
    fills = logits.grad[8]
    assert fills[TAGS.index("B-class")] > 1e-6
    assert bool(fills[TAGS.index("B-association")] > 1e-6) is is_pushed_down


def test_class_weights_do_not_pull_an_unlabelled_word_towards_a_rare_open_tag(bare_split, learner):
    example = example_of(bare_split.training[0], learner.tokenizer, EVERYTHING.kinds, None)
    logits, weights = torch.zeros(len(example.tags), len(TAGS), requires_grad=True), torch.ones(len(TAGS))
    weights[TAGS.index("B-generalization")] = 50
    learner.networks.words.forward = lambda *_: (logits, logits)
    losses(learner.networks, example, weights)["tags"].backward()
    assert float(logits.grad[8, TAGS.index("B-generalization")]) == pytest.approx(float(logits.grad[8, 0]))


def test_an_attribute_without_an_owner_is_not_taught_to_have_none(bare_split, learner):
    text = bare_split.training[0]
    text.coverage = replace(text.coverage, links=frozenset({"owner"}))
    assert example_of(text, learner.tokenizer, EVERYTHING.kinds, None).bags.true.tolist() == []


def owners(example):
    """The first words of each attribute and its owner."""
    rows = example.bags.cells[example.bags.true[example.bags.bag_of_cell]]
    rows = rows[rows[:, 1] == list(LINKS).index("owner"), 0]
    return torch.stack([example.ends[ends[rows], 0] for ends in example.pair_inputs[1:3]], dim=1)


def test_the_pieces_of_a_long_text_keep_its_tags_and_links(markups, learner):
    text = parse_labelled("".join(markups.values()) * 50, "long.txt")
    whole = example_of(text, learner.tokenizer, EVERYTHING.kinds, None)
    kept, start = set(), 0
    for piece in pieces(whole):
        assert len(piece.windows) == 2
        assert torch.equal(piece.tags, whole.tags[start : start + len(piece.tags)])
        kept.update(map(tuple, (owners(piece) + start).tolist()))
        start += len(piece.tags)
    assert start == len(whole.tags)
    assert kept <= set(map(tuple, owners(whole).tolist()))
    assert len(kept) >= 250 - 3  # a cut may fall between an attribute and its owner
