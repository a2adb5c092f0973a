"""Cuts a long text's example into pieces, each a step of ordinary size and memory.

The targets are made first, from the whole text, since a link or a bound may be labelled far from where it holds.
"""

from itertools import accumulate

import torch
from torch import Tensor

from uml_bridge.training.examples import Bags, Guide, TrainingExample

LONGEST_WHOLE = 4  # windows
PIECE = 2


def pieces(example: TrainingExample) -> list[TrainingExample]:
    if len(example.windows) <= LONGEST_WHOLE:
        return [example]
    groups = [example.windows[at : at + PIECE] for at in range(0, len(example.windows), PIECE)]
    borders = [0, *accumulate(sum(len(firsts) for _, firsts in group) for group in groups)]
    _, sources, targets, _ = example.pair_inputs
    firsts, lasts = torch.bucketize(example.ends, torch.tensor(borders[1:]), right=True).unbind(1)
    of_mention = firsts.where(firsts == lasts, -1)
    of_pair = of_mention[sources].where(of_mention[sources] == of_mention[targets], -1)
    of_cell = _pieces_of_cells(example.bags, of_pair, len(groups))
    return [
        _piece(example, group, slice(*borders[at : at + 2]), of_mention == at, of_pair == at, of_cell == at)
        for at, group in enumerate(groups)
    ]


def _pieces_of_cells(bags: Bags, of_pair: Tensor, count: int) -> Tensor:
    """Assigns the bags' cells to pieces. A false bag may be split; a true one stays only where most of it lies."""
    of_cell = of_pair[bags.cells[:, 0]]
    shares = torch.zeros(len(bags.true), count + 1)
    shares.index_put_((bags.bag_of_cell, of_cell), torch.ones(len(of_cell)), accumulate=True)
    home = shares[:, :count].argmax(1)[bags.bag_of_cell]
    return of_cell.where(~bags.true[bags.bag_of_cell] | (of_cell == home), -1)


def _piece(
    whole: TrainingExample,
    windows: list[tuple[Tensor, Tensor]],
    words: slice,
    mentions: Tensor,
    pairs: Tensor,
    cells: Tensor,
) -> TrainingExample:
    kinds, sources, targets, features = whole.pair_inputs
    place, guide = _places(mentions), whole.guide
    return TrainingExample(
        windows,
        whole.tags[words],
        whole.ends[mentions] - words.start,
        (kinds[mentions], place[sources[pairs]], place[targets[pairs]], features[pairs]),
        whole.types[mentions],
        whole.bounds[pairs],
        whole.wholes[pairs],
        _kept_bags(whole.bags, cells, _places(pairs)),
        whole.open_tags,
        guide and Guide(guide.words[words], guide.types[mentions], guide.pairs[pairs], guide.open_links[pairs]),
    )


def _kept_bags(bags: Bags, cells: Tensor, place_of_pair: Tensor) -> Bags:
    rows, columns = bags.cells[cells].unbind(1)
    kept = torch.bincount(bags.bag_of_cell[cells], minlength=len(bags.true)) > 0
    place, rivals = _places(kept), bags.rival[kept]
    return Bags(
        torch.stack([place_of_pair[rows], columns], dim=1),
        place[bags.bag_of_cell[cells]],
        bags.true[kept],
        place[rivals].where(rivals >= 0, -1),
    )


def _places(kept: Tensor) -> Tensor:
    """Each element's position among those that are kept, or -1."""
    return (kept.cumsum(0) - 1).where(kept, -1)
