"""The ablation of Shweta et al.: five runs, each with one change more, on IOB files of classes and attributes."""

import random
from dataclasses import replace

from decoding import likeliest_tags
from runs import PLAIN, Answer, answers, arguments

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.splits import Split, read_split
from uml_bridge.evaluating.tables import ScoreTable
from uml_bridge.evaluating.tags import labelled_tags, tag_table
from uml_bridge.training.texts import without_stop_words

SEED = 0
TEST_SHARE = 0.15
SENTENCES = 8  # in a step: the paper's batch size

_DISTILBERT = replace(
    PLAIN,
    encoder="distilbert/distilbert-base-cased",
    frozen_embeddings=True,
    batch_size=1,
    learning_rate=8e-5,
    head_learning_rate=6e-4,
    seed=SEED,
)
_BERT = replace(_DISTILBERT, encoder="google-bert/bert-base-cased")
_WEIGHTS = replace(_BERT, class_weight_power=1)
_STOP_WORDS = replace(_WEIGHTS, remove_stop_words=True)
ROWS = {
    "DistilBERT": _DISTILBERT,
    "BERT": _BERT,
    "BERT, weights": _WEIGHTS,
    "BERT, weights, stop words": _STOP_WORDS,
    "RoBERTa, weights, stop words": replace(_STOP_WORDS, encoder="FacebookAI/roberta-base"),
}


def passages(text: LabelledText) -> list[LabelledText]:
    """An IOB file's sentences are the lines of its text."""
    lines, start, found = text.text.split("\n"), 0, []
    for at in range(0, len(lines), SENTENCES):
        passage = "\n".join(lines[at : at + SENTENCES])
        inside = (label for label in text.labels if start <= label.start < start + len(passage))
        labels = [replace(label, start=label.start - start, end=label.end - start) for label in inside]
        found.append(replace(text, text=passage, labels=labels))
        start += len(passage) + 1
    return found


def split_of(texts: list[LabelledText], share: float) -> Split:
    """`share` thins the training part alone, so that runs of any size have the same test."""
    shuffled = [passage for text in texts for passage in passages(text)]
    random.Random(SEED).shuffle(shuffled)
    tested = round(TEST_SHARE * len(shuffled))
    return Split(shuffled[tested:][: round(share * (len(shuffled) - tested))], shuffled[:tested])


def scored(texts: list[LabelledText], found: list[Answer]) -> tuple[float, ScoreTable]:
    """The share of all words with the right tag, O included, which the paper ranks by; and the table without O."""
    table, right = ScoreTable(), []
    for text, answer in zip(texts, found, strict=True):
        expected, likeliest = labelled_tags(text, answer.text), likeliest_tags(answer.tags)
        table += tag_table(text, expected, likeliest)
        right += map(str.__eq__, expected, likeliest)
    return sum(right) / len(right), table


def main() -> None:
    parser = arguments(__doc__, "a folder of IOB files")
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--share", type=float, default=0.35, help="of the training part; 1 for all of it")
    options = parser.parse_args()
    split = split_of(read_split([options.data]).training, options.share)
    sizes = [sum(len(text.text.split()) for text in part) for part in (split.training, split.validation)]
    print(f"{sizes[0]} words to train on, {sizes[1]} to test on, epochs: {options.epochs}\n")
    print(
        "| run | accuracy | precision | recall | F1 | macro F1 | F1, stop words unlabelled |\n|---" + "|--:" * 6 + "|"
    )
    for name, settings in ROWS.items():
        found = answers(split, replace(settings, epochs=options.epochs), options.cache)
        accuracy, table = scored(split.validation, found)
        _, stripped = scored([*map(without_stop_words, split.validation)], found)
        mean = table.weighted
        cells = accuracy, mean.precision, mean.recall, mean.f1, table.macro.f1, stripped.weighted.f1
        print(f"| {name} | {' | '.join(f'{100 * cell:.1f}' for cell in cells)} |", flush=True)


if __name__ == "__main__":
    main()
