"""One labelled text as tensors."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from uml_bridge.corpus.coverage import EVERYTHING
from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.targets import IGNORED, Bag, Targets, targets_of
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.tagging.pairs import kind_numbers, numbered
from uml_bridge.tagging.scheme import LINKS, TAGS
from uml_bridge.tagging.windows import windows_of
from uml_bridge.training.teacher import Answers, Teacher, closed_kinds

_COLUMNS = {name: column for column, name in enumerate(LINKS)}


@dataclass
class Bags:
    cells: Tensor  # (pair, link) positions in the score matrix
    bag_of_cell: Tensor
    true: Tensor
    rival: Tensor  # for each bag, the false bag of the same mention and link, or -1


@dataclass
class Guide:
    """A teacher's logits, which are the targets wherever the labels say nothing."""

    words: Tensor
    types: Tensor
    pairs: Tensor
    open_links: Tensor  # pairs by links: possible, and in no bag


@dataclass
class TrainingExample:
    windows: list[tuple[Tensor, Tensor]]
    tags: Tensor
    ends: Tensor  # each mention's first and last word
    pair_inputs: tuple[Tensor, ...]
    types: Tensor
    bounds: Tensor
    wholes: Tensor
    bags: Bags
    open_tags: Tensor | None = None  # of a partly labelled text: the tags that a word without a label may have
    guide: Guide | None = None


def example_of(
    labelled: LabelledText, tokenizer: Tokenizer, learnt_kinds: frozenset[str], teacher: Teacher | None
) -> TrainingExample:
    """Makes a text's example. Kinds outside `learnt_kinds` are taught as absent, since no text labels them."""
    if labelled.coverage == EVERYTHING or labelled.is_procedure:
        return _tensors(targets_of(labelled, shipped_lexicon()), tokenizer)
    answers = teacher.answers(labelled, shipped_lexicon()) if teacher else None
    if answers:
        targets = _known(answers.targets, answers.labelled)
    else:
        targets = _known(targets_of(labelled, shipped_lexicon()), labelled)
    example, open_kinds = _tensors(targets, tokenizer), learnt_kinds - closed_kinds(labelled)
    example.open_tags = torch.tensor([tag[2:] in open_kinds for tag in TAGS])
    if answers:
        example.tags[example.open_tags[example.tags]] = 0  # the teacher's own mentions are no labels
        example.guide = _guide(answers, example.bags)
    return example


def _known(targets: Targets, labelled: LabelledText) -> Targets:
    """Removes the targets that only say "no label" for a kind that the text is not labelled for."""
    coverage, labels = labelled.coverage, labelled.labels

    def is_known(bag: Bag) -> bool:
        has_arguments = bag.source < 0 or labels[bag.source].concepts or labels[bag.source].links
        return bag.true or (bag.link in coverage.links and bool(has_arguments))

    typed = [coverage.types or label.type is not None for label in labels]
    return replace(
        targets,
        bags=list(filter(is_known, targets.bags)),
        types=np.where(typed, targets.types, IGNORED),
        wholes=np.where((targets.wholes > 0) | coverage.wholes, targets.wholes, IGNORED),
    )


def _guide(answers: Answers, bags: Bags) -> Guide:
    open_links = torch.tensor(answers.targets.pairs.allowed)
    open_links[bags.cells[:, 0], bags.cells[:, 1]] = False
    return Guide(torch.tensor(answers.words), torch.tensor(answers.types), torch.tensor(answers.pairs), open_links)


def _tensors(targets: Targets, tokenizer: Tokenizer) -> TrainingExample:
    pairs = targets.pairs
    windows = windows_of(targets.text.words, tokenizer)
    return TrainingExample(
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


def moved(part: Any, device: torch.device) -> Any:
    """An example, or a part of one, with its tensors on `device`."""
    if is_dataclass(part) and not isinstance(part, type):
        return replace(part, **{field.name: moved(getattr(part, field.name), device) for field in fields(part)})
    if isinstance(part, list | tuple):
        return type(part)(moved(item, device) for item in part)
    return part if part is None else part.to(device)
