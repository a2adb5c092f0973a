"""The nine texts of den Boef's thesis, in four splits. A text is known by its line in the Prodigy file."""

from dataclasses import replace
from pathlib import Path

from uml_bridge.corpus.coverage import Coverage
from uml_bridge.corpus.markup import Label, LabelledText
from uml_bridge.corpus.spans import labelled_text
from uml_bridge.corpus.splits import Split, read_split

# The three `folds` of seed 0 and the first of seed 1, so that every text is tested.
TESTED = ((2, 3, 10), (8, 9, 12), (1, 5, 11), (1, 3, 11))
# The two with the most relations: the only ones that were read in writing our rules.
DEVELOPMENT = (8, 12)


def line_of(text: LabelledText) -> int:
    return int(text.name.rpartition(":")[2])


def thesis_splits(path: Path) -> list[Split]:
    texts = read_split([path]).training
    if {*map(line_of, texts)} != {line for lines in TESTED for line in lines}:
        raise SystemExit(f"{path} is not the thesis's data set.")
    return [
        Split(
            [text for text in texts if line_of(text) not in lines], [text for text in texts if line_of(text) in lines]
        )
        for lines in TESTED
    ]


def without_links(text: LabelledText) -> LabelledText:
    """The thesis's BERT learns tags alone."""
    spans = (Label(label.start, label.end, label.kind, label.line) for label in text.labels)
    return replace(labelled_text(text.name, text.text, spans), coverage=Coverage(kinds=text.coverage.kinds))
