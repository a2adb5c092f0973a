"""How wrong the networks are on one text. Losses are sums, so that a long text counts for more than a short one."""

import torch
from torch import Tensor
from torch.nn import functional

from uml_bridge.corpus.targets import IGNORED
from uml_bridge.tagging.scheme import BOUNDS, KINDS, LINKS, STEP_TAGS, TAGS, WHOLES
from uml_bridge.training.examples import Bags, Guide, TrainingExample
from uml_bridge.training.network import Networks

WORDS_PER_STEP = 350
_SHARES = {"tags": 2.0, "links": 0.7, "bounds": 0.15, "wholes": 0.05, "types": 0.3, "steps": 1.0}
_PAIR_PARTS = [len(LINKS), len(BOUNDS), len(WHOLES)]


def class_weights(examples: list[TrainingExample], power: float) -> Tensor:
    """A weight for each tag: its inverse frequency to `power`, where 0 is none and 1 the full balance."""
    counts = torch.bincount(torch.cat([example.tags for example in examples]), minlength=len(TAGS) + len(STEP_TAGS)) + 1
    return torch.cat([_balanced(head, power) for head in counts.split([len(TAGS), len(STEP_TAGS)])])


def _balanced(counts: Tensor, power: float) -> Tensor:
    weights = (counts.max() / counts) ** power
    return weights * counts.sum() / (weights * counts).sum()


def losses(networks: Networks, example: TrainingExample, weights: Tensor) -> dict[str, Tensor]:
    outputs = [networks.words(ids, firsts) for ids, firsts in example.windows]
    tags, vectors = (torch.cat(parts) for parts in zip(*outputs, strict=True))
    if example.tags[0] >= len(TAGS):
        steps = slice(len(TAGS), None)
        return {"steps": _choice_loss(tags[:, steps], example.tags - len(TAGS), weights[steps]) / WORDS_PER_STEP}
    sums = {"tags": _tag_loss(tags[:, : len(TAGS)].float(), example, weights[: len(TAGS)])}
    if example.guide or len(example.bags.true) or (example.types != IGNORED).any():
        types, scores = networks.links(vectors[example.ends].flatten(1), *example.pair_inputs)
        sums |= _link_losses(example, types, scores)
        if example.guide:
            gaps = _gap_losses(example, example.guide, tags, types, scores)
            sums |= {name: sums.get(name, 0) + loss for name, loss in gaps.items()}
    return {name: _SHARES[name] * total / WORDS_PER_STEP for name, total in sums.items()}


def _link_losses(example: TrainingExample, types: Tensor, scores: Tensor) -> dict[str, Tensor]:
    links, bounds, wholes = scores.float().split(_PAIR_PARTS, dim=1)
    return {
        "links": _bag_loss(links, example.bags),
        "bounds": _choice_loss(bounds, example.bounds),
        "wholes": _choice_loss(wholes, example.wholes),
        "types": _choice_loss(types, example.types),
    }


def _tag_loss(logits: Tensor, example: TrainingExample, weights: Tensor) -> Tensor:
    """The loss of the tags.

    In a partly labelled text, a word without a label is known only to have none of the labelled kinds.
    Its other tags keep the chance that the teacher gives them. Without one, any of them is as good as none.
    """
    if example.open_tags is None:
        return _choice_loss(logits, example.tags, weights)
    bare = example.tags == 0
    of_labelled = _choice_loss(logits[~bare], example.tags[~bare], weights)
    if example.guide is None:
        allowed = example.open_tags.index_fill(0, example.tags.new_zeros(1), True)
        return of_labelled - weights[0] * logits[bare].log_softmax(1)[:, allowed].logsumexp(1).sum()
    wanted = example.guide.words[bare, : len(TAGS)].softmax(1) * example.open_tags
    wanted[:, 0] = 1 - wanted.sum(1)
    return of_labelled + _choice_loss(logits[bare], wanted)  # a teacher's chances already have class weights in them


def _gap_losses(
    example: TrainingExample, guide: Guide, tags: Tensor, types: Tensor, scores: Tensor
) -> dict[str, Tensor]:
    """How far the networks are from the teacher, wherever the labels are silent."""
    links, bounds, wholes = scores.float().split(_PAIR_PARTS, dim=1)
    their_links, their_bounds, their_wholes = guide.pairs.split(_PAIR_PARTS, dim=1)
    chances = their_links.sigmoid()
    link_losses = functional.binary_cross_entropy_with_logits(links, chances, reduction="none")
    # Bounds and wholes mean something only where there is an association.
    ends = [list(LINKS).index(link) for link in ("subject", "object", "associate")]
    linked = (chances * guide.open_links)[:, ends].sum(1).clamp(max=1).maximum((example.wholes != IGNORED).float())
    is_attribute = example.pair_inputs[0] == KINDS.index("attribute")
    return {
        "links": (link_losses * guide.open_links).sum(),
        "bounds": _distance(bounds, their_bounds, linked * (example.bounds == IGNORED)),
        "wholes": _distance(wholes, their_wholes, linked * (example.wholes == IGNORED)),
        "types": _distance(types, guide.types, is_attribute & (example.types == IGNORED)),
        "steps": _distance(tags[:, len(TAGS) :], guide.words[:, len(TAGS) :], 0.2),
    }


def _distance(logits: Tensor, theirs: Tensor, weights: Tensor | float) -> Tensor:
    return (functional.cross_entropy(logits.float(), theirs.softmax(1), reduction="none") * weights).sum()


def _choice_loss(logits: Tensor, wanted: Tensor, weights: Tensor | None = None) -> Tensor:
    return functional.cross_entropy(logits.float(), wanted, weights, reduction="sum")


def _bag_loss(scores: Tensor, bags: Bags) -> Tensor:
    """The loss of the links. A bag's odds are the sum of its pairs'. A true bag should beat 1:1 and its false rival."""
    cells = scores[bags.cells[:, 0], bags.cells[:, 1]].clamp(-40, 40)
    logits = cells.new_zeros(len(bags.true)).index_add(0, bags.bag_of_cell, cells.exp()).log()
    absolute = functional.binary_cross_entropy_with_logits(logits, bags.true.float(), reduction="sum")
    ranked = bags.true & (bags.rival >= 0)
    return absolute + 0.5 * functional.softplus(logits[bags.rival[ranked]] - logits[ranked]).sum()
