"""A sample of the corpus without its labels. While a model is adapted, it must answer these texts as it did before."""

import json
from importlib.resources import files

from uml_bridge.corpus.coverage import Coverage
from uml_bridge.corpus.markup import LabelledText

SAMPLE_FILE = "rehearsal.json"


def rehearsal_texts(most: int) -> list[LabelledText]:
    sample = json.loads(files("uml_bridge.training").joinpath(SAMPLE_FILE).read_bytes())["texts"]
    return [LabelledText(name, text, coverage=Coverage()) for name, text in sample.items()][:most]
