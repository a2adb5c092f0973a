"""Trains with the product's own code, and keeps each run's answers so that an interrupted experiment goes on."""

import argparse
import pickle
import sys
import time
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.splits import Split
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import Text, segmented
from uml_bridge.tagging.mentions import Floats
from uml_bridge.tagging.scheme import TAGS
from uml_bridge.tagging.tagged import softmax
from uml_bridge.tagging.tagger import Tagger
from uml_bridge.training.live import LiveTagger, TorchSession
from uml_bridge.training.network import LinkNetwork
from uml_bridge.training.run import trained
from uml_bridge.training.settings import TrainingSettings

# Fine-tuning as both papers do it: none of our refinements, and nothing learnt from our corpus.
PLAIN = TrainingSettings(
    frozen_layers=0,
    frozen_embeddings=False,
    layer_decay=1,
    class_weight_power=0,
    masking=0,
    fill_gaps=False,
    finish_on_excerpts=False,
)


class WordReader(LiveTagger):
    def read(self, text: Text) -> tuple[Floats, Floats]:
        """For each word the probabilities of TAGS, and its vector."""
        logits, vectors = self._read_words(text, None)
        return softmax(logits[:, : len(TAGS)]), vectors


class Linker(Tagger):
    """The link network alone, for mentions that were read off the tags in some other way."""

    def __init__(self, network: LinkNetwork) -> None:
        self._links = TorchSession(network)


@dataclass(frozen=True)
class Answer:
    text: Text
    tags: Floats  # words by TAGS: probabilities
    vectors: Floats | None  # these two only from a run that starts from a trained model
    linker: Linker | None


def arguments(description: str | None, data: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help=data)
    parser.add_argument("--cache", type=Path, default=Path("build/papers"), help="where finished runs are kept")
    return parser


def answers(split: Split, settings: TrainingSettings, cache: Path) -> list[Answer]:
    """For each validation text."""
    file = cache / f"{_digest(split, settings)}.pickle"
    if not file.exists():
        cache.mkdir(parents=True, exist_ok=True)
        partial = file.with_suffix(".partial")
        partial.write_bytes(pickle.dumps(_run(split, settings)))
        partial.replace(file)
    readings, network = pickle.loads(file.read_bytes())
    return [
        Answer(text, *reading, network and Linker(network))
        for text, reading in zip(_texts(split), readings, strict=True)
    ]


def _texts(split: Split) -> list[Text]:
    return [segmented(text.text, shipped_lexicon()) for text in split.validation]


def _digest(split: Split, settings: TrainingSettings) -> str:
    def content(texts: list[LabelledText]) -> list[object]:
        return [(text.text, text.labels, text.relations, sorted(text.coverage.kinds)) for text in texts]

    digest = sha256(ascii((content(split.training), content(split.validation), settings)).encode())
    for file in sorted(Path(settings.adapt).glob("*.*")) if settings.adapt else ():
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _run(split: Split, settings: TrainingSettings) -> tuple[list[tuple[Floats, Floats | None]], LinkNetwork | None]:
    started = time.process_time()
    learner = trained(Split(split.training), settings)
    readings = [*map(WordReader(learner).read, _texts(split))]
    print(f"Trained {settings.adapt or settings.encoder} in {time.process_time() - started:.0f} s.", file=sys.stderr)
    return (readings, learner.networks.links) if settings.adapt else ([(tags, None) for tags, _ in readings], None)
