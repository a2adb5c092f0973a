"""From labelled texts to a model folder."""

import logging
from dataclasses import asdict
from functools import partial

import torch
import transformers

from uml_bridge.corpus.checker import faults
from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.splits import Split
from uml_bridge.corpus.targets import targets_of
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.errors import InputError, LabelError, OutputError
from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.training.examples import Example, example_of
from uml_bridge.training.excerpts import excerpts
from uml_bridge.training.export import export
from uml_bridge.training.loop import Report, fit
from uml_bridge.training.network import Networks
from uml_bridge.training.settings import Settings


def train(split: Split, folder: ModelFolder, settings: Settings, report: Report) -> None:
    if broken := [fault for text in (*split.training, *split.validation) for fault in faults(text)]:
        raise LabelError("\n".join(broken))
    tokenizer, networks = _pretrained(settings)
    subwords = tokenizer.backend_tokenizer
    subwords.no_truncation()
    subwords.no_padding()

    def examples(texts: list[LabelledText]) -> list[Example]:
        return [example_of(targets_of(text, shipped_lexicon()), subwords) for text in texts if text.text.strip()]

    training = examples(split.training)
    if not any(example.tags.any() for example in training):
        raise InputError("The training texts have no labels.", hint="Mark mentions as [words|TAG].")
    try:
        folder.path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OutputError(f"Cannot write {folder.path}: {error.strerror}.") from None
    checkpoint = folder.path / "checkpoint.pt"
    report(f"Training on {len(training)} texts.")
    run = partial(fit, networks, validation=examples(split.validation), mask_id=tokenizer.mask_token_id, report=report)
    run(training, settings=settings, checkpoint=checkpoint)
    report("Finishing on short excerpts.")
    run(examples(excerpts(split.training, settings.seed)), settings=settings.finishing(), checkpoint=None)
    export(networks, folder)
    subwords.save(str(folder.tokenizer), pretty=False)
    folder.write_manifest({"settings": asdict(settings), "texts": len(training)})
    checkpoint.unlink()


def _pretrained(settings: Settings) -> tuple[transformers.PreTrainedTokenizerFast, Networks]:
    logging.disable(logging.WARNING)  # the libraries' notes about unused layers and preprocessing are expected here
    transformers.logging.disable_progress_bar()
    torch.manual_seed(settings.seed)
    try:
        return transformers.AutoTokenizer.from_pretrained(settings.encoder), Networks(settings.encoder, settings.layers)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot load the encoder {settings.encoder}: {str(error).splitlines()[0]}") from None
