"""A Bayesian search for the settings that score best on texts that are held out."""

import shutil
from dataclasses import replace
from pathlib import Path

import msgspec
import optuna
from optuna.distributions import BaseDistribution, FloatDistribution, IntDistribution

from uml_bridge.corpus.splits import Split, folds
from uml_bridge.errors import InputError
from uml_bridge.evaluating.scoring import evaluate
from uml_bridge.files import saving
from uml_bridge.training.live import LiveTagger
from uml_bridge.training.loop import Diverged
from uml_bridge.training.progress import Report, Watch, ignore
from uml_bridge.training.run import UNFINISHED, check_labels, digest, trained
from uml_bridge.training.settings import TrainingSettings
from uml_bridge.training.sweep_plot import sweep_plot
from uml_bridge.training.trials import FORMAT_VERSION, Range, SweepRecord, Trial, rounded

RECORD, PLOT = "sweep.json", "sweep.svg"
RANDOM_TRIALS = 5  # before the sampler has enough to go on


def sweep(
    split: Split,
    folder: Path,
    start: TrainingSettings,
    space: dict[str, Range],
    count: int,
    report: Report = ignore,
    watch: Watch = ignore,
) -> SweepRecord:
    """Runs trials until `folder` records `count` of them. The first tries `start` as it is."""
    check_labels(split)
    split = _with_validation(split, start.seed)
    record = _recorded(folder / RECORD, digest([*split.training, *split.validation], (start, space)))
    report(f"Each trial trains on {len(split.training)} texts and is scored on {len(split.validation)}.")
    while (number := len(record.trials) + 1) <= count:
        first = {name: getattr(start, name) for name in space}
        values = proposal(record.trials, space, start.seed) if record.trials else first
        checkpoints = folder / UNFINISHED / str(number)
        record.trials.append(Trial(values, _score(split, replace(start, **values), checkpoints, watch)))
        content = msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"
        saving.save({folder / RECORD: content, folder / PLOT: sweep_plot(record, space).encode()})
        shutil.rmtree(folder / UNFINISHED)
        report(f"Trial {number} of {count}: {100 * record.trials[-1].score:.1f}; best {100 * record.best.score:.1f}")
    return record


def proposal(trials: list[Trial], space: dict[str, Range], seed: int) -> dict[str, int | float]:
    """The values for the next trial. They depend only on the arguments, so a resumed search tries the same ones."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    distributions = {name: _distribution(span) for name, span in space.items()}
    sampler = optuna.samplers.TPESampler(n_startup_trials=RANDOM_TRIALS, seed=seed + len(trials))
    study = optuna.create_study(direction="maximize", sampler=sampler)
    for trial in trials:
        study.add_trial(optuna.trial.create_trial(params=trial.values, distributions=distributions, value=trial.score))
    return {name: rounded(value) for name, value in study.ask(distributions).params.items()}


def _distribution(span: Range) -> BaseDistribution:
    if span.is_whole:
        return IntDistribution(int(span.low), int(span.high))
    return FloatDistribution(span.low, span.high, log=span.is_logarithmic)


def _with_validation(split: Split, seed: int) -> Split:
    if split.validation:
        return split
    if len(split.training) < 2:
        raise InputError("A sweep needs at least two texts: one to train on and one to score.")
    return folds(split.training, min(len(split.training), 4), seed)[0]


def _recorded(path: Path, run: str) -> SweepRecord:
    saving.recover(path)
    if not path.exists():
        return SweepRecord(run)
    remedy = "Choose another folder for a new sweep."
    try:
        record = msgspec.json.decode(path.read_bytes(), type=SweepRecord)
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"{path} is damaged: {error}.", hint=remedy) from None
    if (record.version, record.run) != (FORMAT_VERSION, run):
        raise InputError(f"{path} is from a sweep with other texts or settings.", hint=remedy)
    return record


def _score(split: Split, settings: TrainingSettings, checkpoints: Path, watch: Watch) -> float:
    try:
        learner = trained(Split(split.training), settings, watch=watch, checkpoints=checkpoints)
    except Diverged:
        return 0.0
    return evaluate(split.validation, LiveTagger(learner)).figure
