"""Times a job as a whole process, each time in a fresh folder."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
BRIDGE = (sys.executable, "-m", "uml_bridge")
LOADED = "[encoder loaded]"  # what `watched.py` says
ENOUGH = 1.5  # seconds, after which a job is not repeated


@dataclass(frozen=True)
class Job:
    command: Sequence[str | Path]
    files: Sequence[Path] = ()  # copied into its folder first
    exit_code: int = 0
    is_repeated: bool = False  # however long it takes


@dataclass(frozen=True)
class Timing:
    seconds: float
    processor_seconds: float
    megabytes: float
    output: str
    files: list[str]  # in its folder afterwards


class JobFailed(Exception):
    pass


def run(job: Job, folder: Path) -> Timing:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for file in job.files:
        copy = shutil.copytree if file.is_dir() else shutil.copyfile
        copy(file, folder / file.name)
    log = folder.with_suffix(".log")
    figures = subprocess.check_output(
        [sys.executable, "-S", HERE / "stopwatch.py", log, *job.command],
        cwd=folder,
        env={**os.environ, "HF_HUB_OFFLINE": "1"},
        stdin=subprocess.DEVNULL,
    )
    seconds, processor_seconds, megabytes, exit_code = map(float, figures.split())
    output = log.read_text(encoding="utf-8", errors="replace")
    if exit_code != job.exit_code or "Traceback (most recent call last)" in output:
        raise JobFailed(f"{' '.join(map(str, job.command))} gave exit code {exit_code:.0f}:\n{output[-600:]}")
    return Timing(seconds, processor_seconds, megabytes, output, [path.name for path in folder.rglob("*")])


def timed(job: Job, folder: Path, most_runs: int) -> Timing:
    """The medians of several runs."""
    runs = [run(job, folder)]
    while len(runs) < most_runs and (job.is_repeated or sum(one.seconds for one in runs) < ENOUGH):
        runs.append(run(job, folder))
    medians = (median(getattr(one, name) for one in runs) for name in ("seconds", "processor_seconds", "megabytes"))
    return Timing(*medians, runs[-1].output, runs[-1].files)
