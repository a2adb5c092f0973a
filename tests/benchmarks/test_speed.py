"""The speed benchmark's inputs and verdicts. Nothing here is timed."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

import uml_bridge


@pytest.fixture
def timing(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "bridge/benchmarks")
    return lambda module: import_module(f"timing.{module}")


@pytest.fixture
def judged(timing):
    """The verdicts on made-up timings, as a string with + for met, - for missed and a dot for not run."""
    verdicts, marks = timing("verdicts"), {"met": "+", "MISSED": "-", "not run": "."}

    def judge(seconds, megabytes=200, cores=2, output="", files=(), loads=None):
        timings = {
            job: {
                size: timing("running").Timing(time, time * cores, megabytes, output, files)
                for size, time in times.items()
            }
            for job, times in seconds.items()
        }
        return "".join(marks[row[-1]] for row in verdicts.verdicts(verdicts.Results(timings, loads or {})))

    return judge


def test_each_target_can_be_met_missed_or_not_run(timing, judged):
    jobs = timing("jobs")
    theirs = {jobs.BASELINE: {400: 3.6, 50_000: 60}, jobs.TAPI_PLAIN: {400: 0.4}}
    good = {**theirs, jobs.CONVERT: {400: 0.44, 50_000: 14}, jobs.HELP: {0: 0.11}, jobs.TAPI_MERGE: {400: 0.79}}
    slow = {**theirs, jobs.CONVERT: {400: 0.46, 50_000: 16}, jobs.HELP: {0: 0.13}, jobs.TAPI_MERGE: {400: 0.81}}
    good[jobs.PARAGRAPH], slow[jobs.PARAGRAPH] = {50_000: 3.4}, {50_000: 4.1}
    assert judged({}) == "........"
    assert judged(good, loads={"diff": False}) == "+++++++."
    assert judged(good, megabytes=1001) == "--++.++."
    assert judged({**slow, "diff": {200: 1, 2000: 12.1}}, loads={"diff": True}) == "-------."


@pytest.mark.parametrize(
    ("loads", "cores", "models", "verdict"), [(1, 2, 100, "+"), (2, 2, 100, "-"), (1, 1, 100, "-"), (1, 2, 50, "-")]
)
def test_a_batch_needs_one_load_two_cores_and_every_model(timing, judged, loads, cores, models, verdict):
    output, files = timing("running").LOADED * loads, ["a.uml", "a.di"] * models
    assert judged({timing("jobs").BATCH: {100: 9}}, cores=cores, output=output, files=files)[-1] == verdict


def test_a_long_text_has_the_words_asked_for_and_repeats_no_text(timing):
    texts = timing("texts").procedures(12_000)
    assert sum(len(text.split()) for text in texts) == 12_000
    assert len(set(texts)) == len(texts) > 2 * len(timing("texts")._validation("procedures"))


def test_a_generated_model_is_valid_and_its_edited_copy_differs(timing, tmp_path):
    inputs = timing("inputs").Inputs(30, tmp_path)
    assert uml_bridge.validate(inputs.model) == []
    assert len(uml_bridge.diff(inputs.model, inputs.edited_model).lines) >= 6


def test_the_stopwatch_gives_the_memory_of_the_command_alone_and_notices_a_failure(timing, tmp_path):
    running = timing("running")
    small, large = (
        running.run(running.Job([sys.executable, "-c", f"print(len(b'x' * {size}))"]), tmp_path / "run")
        for size in (1, 100_000_000)
    )
    assert (small.output, large.output) == ("1\n", "100000000\n")
    assert small.megabytes < 40 < 100 < large.megabytes
    with pytest.raises(running.JobFailed, match="exit code 3"):
        running.run(running.Job([sys.executable, "-c", "raise SystemExit(3)"]), tmp_path / "run")
