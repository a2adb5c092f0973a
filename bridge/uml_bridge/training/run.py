"""From labelled texts to a model folder."""

import shutil
from dataclasses import asdict
from functools import partial
from hashlib import sha256
from pathlib import Path

import torch
from torch import Tensor

from uml_bridge.corpus.checker import refuse_faults
from uml_bridge.corpus.coverage import EVERYTHING
from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.splits import Split
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import segmented
from uml_bridge.errors import InputError
from uml_bridge.files.saving import make_folders
from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.windows import windows_of
from uml_bridge.training.checkpoints import Checkpoint
from uml_bridge.training.encoders import Learner, starting_point
from uml_bridge.training.examples import TrainingExample, example_of
from uml_bridge.training.export import export
from uml_bridge.training.loop import Stage, best_device, fit
from uml_bridge.training.pieces import pieces
from uml_bridge.training.progress import Report, Watch, ignore
from uml_bridge.training.pruning import narrow
from uml_bridge.training.settings import TrainingSettings
from uml_bridge.training.smoothing import SAMPLE
from uml_bridge.training.teacher import Teacher
from uml_bridge.training.texts import excerpts, rehearsal_texts, without_stop_words

UNFINISHED = "unfinished"  # a folder inside the model's, for the checkpoints
_HOW_TO_LABEL = "'uml-bridge corpus prefill' writes labels for you to correct."


def train(
    split: Split, folder: ModelFolder, settings: TrainingSettings, report: Report = ignore, watch: Watch = ignore
) -> None:
    """Trains and exports a tagger. A model that is already in `folder` stays usable until the new one is complete."""
    unfinished = ModelFolder(folder.path / UNFINISHED)
    learner = trained(split, settings, report, watch, checkpoints=unfinished.path)
    report("Exporting.")
    rounding_seed = settings.seed if settings.adapt else None
    export(learner.networks, unfinished, _typical_windows(split.training, learner), rounding_seed)
    learner.tokenizer.save(str(unfinished.tokenizer), pretty=False)
    unfinished.write_manifest(_manifest(settings, len(split.training)))
    for file in sorted(unfinished.path.iterdir(), key=lambda file: file == unfinished.manifest):
        if file.suffix not in (".pt", ".partial"):
            file.replace(folder.path / file.name)
    shutil.rmtree(unfinished.path)


def trained(
    split: Split,
    settings: TrainingSettings,
    report: Report = ignore,
    watch: Watch = ignore,
    *,
    checkpoints: Path | None = None,
) -> Learner:
    check_labels(split)
    learner = starting_point(settings)
    if checkpoints:
        make_folders([ModelFolder(checkpoints).manifest])
    examples = partial(_examples, learner=learner, settings=settings, split=split)
    validation = examples(split.validation)
    run = digest(split.training, settings)

    def go_through(stage: Stage) -> None:
        checkpoint = Checkpoint(checkpoints / f"{stage.name.lower()}.pt", run) if checkpoints else None
        fit(learner, stage, checkpoint, report, watch)

    count, device = len(split.training), "GPU" if best_device().type == "cuda" else "processor"
    report(f"Training on {count} text{'' if count == 1 else 's'}, on the {device}.")
    rehearsed = examples(rehearsal_texts(settings.rehearsal * settings.epochs)) if settings.adapt else []
    whole = examples(split.training)
    go_through(Stage("Training", whole, validation, settings, rehearsed))
    if settings.finish_on_excerpts:
        narrow(learner.networks, whole, settings.width)
        short = examples(excerpts(split.training, settings.seed))
        go_through(Stage("Finishing", [*whole, *short], validation, settings.finishing()))
    return learner


def check_labels(split: Split) -> None:
    refuse_faults([*split.training, *split.validation])
    if not any(text.labels for text in split.training):
        raise InputError("The training texts have no labels.", hint=_HOW_TO_LABEL)
    for text in split.training:
        # A specification left beside its labelled copy would teach that none of its words is a mention.
        if text.coverage == EVERYTHING and text.text.strip() and not text.labels:
            raise InputError(f"{text.name} has no labels.", hint=f"Move it out of the folder. {_HOW_TO_LABEL}")


def digest(texts: list[LabelledText], settings: object) -> str:
    content = [(text.text, text.labels, sorted(text.coverage.kinds), sorted(text.coverage.links)) for text in texts]
    return sha256(ascii((settings, content)).encode()).hexdigest()


def _examples(
    texts: list[LabelledText], *, learner: Learner, settings: TrainingSettings, split: Split
) -> list[TrainingExample]:
    labelled_kinds = frozenset().union(*(text.coverage.kinds for text in split.training))
    kinds = EVERYTHING.kinds if settings.fill_gaps or settings.adapt else labelled_kinds
    needs_teacher = settings.fill_gaps and any(text.coverage != EVERYTHING for text in texts)
    teacher = Teacher(Path(settings.adapt) if settings.adapt else None) if needs_teacher else None
    texts = [without_stop_words(text) if settings.remove_stop_words else text for text in texts if text.text.strip()]
    return [piece for text in texts for piece in pieces(example_of(text, learner.tokenizer, kinds, teacher))]


def _typical_windows(texts: list[LabelledText], learner: Learner) -> list[Tensor]:
    """A sample of windows. It includes rehearsal texts, since a few training texts may not be typical."""
    sample = [*texts[:: max(len(texts) // SAMPLE, 1)], *rehearsal_texts(SAMPLE)]
    words = (segmented(text.text, shipped_lexicon()).words for text in sample if text.text.strip())
    return [torch.from_numpy(windows_of(own, learner.tokenizer)[0].ids) for own in words]


def _manifest(settings: TrainingSettings, texts: int) -> dict[str, object]:
    """The record of how a model was made. An adapted model keeps its base's record, and adds its own."""
    record = {"settings": {**asdict(settings), "adapt": Path(settings.adapt).name}, "texts": texts}
    if not settings.adapt:
        return record
    base = ModelFolder(Path(settings.adapt)).read_manifest()
    return {**base, "adaptations": [*base.get("adaptations", []), record]}
