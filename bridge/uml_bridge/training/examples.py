"""One labelled text as tensors."""

from dataclasses import dataclass

import torch
from tokenizers import Tokenizer
from torch import Tensor

from uml_bridge.corpus.targets import Bag, Targets
from uml_bridge.tagging.pairs import kind_numbers, numbered
from uml_bridge.tagging.scheme import LINKS
from uml_bridge.tagging.windows import windows_of

_COLUMNS = {name: column for column, name in enumerate(LINKS)}


@dataclass
class Bags:
    cells: Tensor  # (pair, link) positions in the score matrix
    bag_of_cell: Tensor
    true: Tensor
    rival: Tensor  # for each bag, the false bag of the same mention and link, or -1


@dataclass
class Example:
    windows: list[tuple[Tensor, Tensor]]
    tags: Tensor
    ends: Tensor  # each mention's first and last word
    pair_inputs: tuple[Tensor, ...]
    types: Tensor
    bounds: Tensor
    wholes: Tensor
    bags: Bags


def example_of(targets: Targets, tokenizer: Tokenizer) -> Example:
    pairs = targets.pairs
    windows = windows_of(targets.text.words, tokenizer)
    return Example(
        [(torch.from_numpy(window.ids), torch.from_numpy(window.firsts)) for window in windows],
        torch.from_numpy(targets.tags),
        _integers([(mention.first, mention.last) for mention in targets.mentions]).view(-1, 2),
        tuple(map(torch.from_numpy, (kind_numbers(targets.mentions), pairs.sources, pairs.targets, pairs.features))),
        torch.from_numpy(targets.types),
        torch.from_numpy(targets.bounds),
        torch.from_numpy(targets.wholes),
        _bags(targets.bags),
    )


def _bags(bags: list[Bag]) -> Bags:
    questions = numbered((bag.source, bag.link) for bag in bags).tolist()
    rivals = {questions[at]: at for at, bag in enumerate(bags) if not bag.true and bag.source >= 0}
    return Bags(
        _integers([(row, _COLUMNS[bag.link]) for bag in bags for row in bag.rows]).view(-1, 2),
        _integers([at for at, bag in enumerate(bags) for _ in bag.rows]),
        torch.tensor([bag.true for bag in bags], dtype=torch.bool),
        _integers([rivals.get(question, -1) for question in questions]),
    )


def _integers(values: list[int] | list[tuple[int, int]]) -> Tensor:
    return torch.tensor(values, dtype=torch.int64)
