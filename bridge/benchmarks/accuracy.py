"""Scores conversions of the corpus's validation split against their labels, by kind and by confidence."""

import argparse
from bisect import bisect_right
from collections import Counter
from pathlib import Path

from uml_bridge.comparing.matching import Pair
from uml_bridge.comparing.scores import scores, total
from uml_bridge.corpus.splits import read_split
from uml_bridge.evaluating.scoring import evaluate
from uml_bridge.tagging.tagger import Tagger
from uml_bridge.uml.queries import confidence

BANDS = (0.0, 0.6, 0.8, 0.9, 0.97)


def print_bands(pairs: list[Pair]) -> None:
    made = [pair for pair in pairs if pair.theirs is not None and pair.theirs.traces]
    bands = [BANDS[bisect_right(BANDS, confidence(pair.theirs)) - 1] for pair in made]
    right = Counter(band for band, pair in zip(bands, made, strict=True) if pair.is_matched)
    print("\n| confidence from | elements | in the labelled model |\n|--:|--:|--:|")
    for band, count in sorted(Counter(bands).items()):
        print(f"| {band:.2f} | {count} | {right[band] / count:.0%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, help="a trained folder, in place of the shipped tagger")
    tagger = Tagger(parser.parse_args().model)
    texts = read_split([Path(__file__).parents[1] / "corpus"]).validation
    pairs = evaluate(texts, tagger).pairs
    by_kind = scores(pairs)
    print(f"{len(texts)} texts\n\n| kind | labelled | precision | recall | F1 |\n|---|--:|--:|--:|--:|")
    for kind, score in {**by_kind, "all": total(by_kind)}.items():
        print(f"| {kind} | {score.expected} | {score.precision:.2f} | {score.recall:.2f} | {score.f1:.2f} |")
    print_bands(pairs)


if __name__ == "__main__":
    main()
