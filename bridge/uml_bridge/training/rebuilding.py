"""Rebuilds all that ships: the tagger, the concept network, the learned names and the texts to rehearse."""

import random
import shutil
from dataclasses import replace
from pathlib import Path

from uml_bridge.concepts.verdicts import NETWORK_FILE
from uml_bridge.corpus.checker import faults
from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.perfect import perfectly_tagged
from uml_bridge.corpus.splits import Split, folds
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import segmented
from uml_bridge.modelling.learned_names import NAMES_FILE
from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.tagger import Tagger
from uml_bridge.training.concept_fitting import Case, fit_concepts
from uml_bridge.training.naming import write_names
from uml_bridge.training.progress import Report, Watch
from uml_bridge.training.run import train
from uml_bridge.training.settings import TrainingSettings, second_stage
from uml_bridge.training.texts import SAMPLE_FILE, excerpts, write_sample

FIRST_STAGE = "texts"  # the name of the folders whose texts the first tagger learns from
STAGES = "stages"  # a folder inside the model's, from which an interrupted run goes on
PERFECT_SHARE = 0.2  # of the texts are also shown with their labels as tags, to teach that sure evidence decides


def rebuild(split: Split, folder: ModelFolder, settings: TrainingSettings, report: Report, watch: Watch) -> None:
    """Trains the tagger in two stages, and then the concept network.

    A first tagger learns the texts that were written with their labels, and the shipped one goes on from it.
    The concept network must learn from the mistakes that a tagger makes on unseen text. So two more taggers each
    learn half of the later texts, and tag the other half.
    """

    def stage(name: str, texts: list[LabelledText], settings: TrainingSettings) -> Path:
        made = ModelFolder(folder.path / STAGES / name)
        if not made.manifest.exists():
            train(Split(texts, []), made, settings, report, watch)
        return made.path

    earlier = [text for text in split.training if Path(text.name).parent.name == FIRST_STAGE]
    later = [text for text in split.training if Path(text.name).parent.name != FIRST_STAGE]
    going_on = second_stage(stage("first", earlier, settings))
    cases: list[Case] = []
    for number, half in enumerate(folds(later, 2, settings.seed)):
        tagger = Tagger(stage(f"half-{number}", half.training, replace(going_on, epochs=2)))
        cases += concept_cases(half.validation, tagger, settings.seed)
    train(Split(second_stage_texts(later, earlier, settings.seed), split.validation), folder, going_on, report, watch)
    report("Training the concept network.")
    fit_concepts(cases, folder.path / NETWORK_FILE, shipped_lexicon())
    write_names(split.training, folder.path / NAMES_FILE, shipped_lexicon())
    write_sample(split.training, folder.path / SAMPLE_FILE)
    shutil.rmtree(folder.path / STAGES)


def second_stage_texts(later: list[LabelledText], earlier: list[LabelledText], seed: int) -> list[LabelledText]:
    """With the procedures, and with excerpts of the earlier texts, so that neither steps nor short texts are lost."""
    short = excerpts([text for text in earlier if not text.is_procedure], seed)[::3]
    return [*later, *(text for text in earlier if text.is_procedure), *(text for text in short if not faults(text))]


def concept_cases(texts: list[LabelledText], tagger: Tagger, seed: int) -> list[Case]:
    lexicon = shipped_lexicon()
    texts = [*texts, *excerpts(texts, seed)[::3]]
    perfect = random.Random(seed).sample(texts, int(len(texts) * PERFECT_SHARE))
    return [
        *((tagger.tag(segmented(text.text, lexicon), lexicon), text) for text in texts),
        *((perfectly_tagged(text, lexicon), text) for text in perfect),
    ]
