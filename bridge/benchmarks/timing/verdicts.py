"""The targets, each judged from the timings of one run."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import log10

from timing.jobs import BASELINE, BATCH, CONVERT, HELP, PARAGRAPH, TAPI_MERGE, TAPI_PLAIN
from timing.running import LOADED, Timing

Verdict = tuple[str, bool]  # what was measured, and whether that meets the target

BUSY_CORES = 1.5  # the mean over a run, from which two cores count as working


@dataclass
class Results:
    timings: dict[str, dict[int, Timing]] = field(default_factory=dict)  # by job and size
    loads_tagger: dict[str, bool] = field(default_factory=dict)  # of the jobs that need none
    failures: list[str] = field(default_factory=list)

    def at(self, job: str, size: int) -> Timing:
        if size not in self.timings.get(job, {}):
            raise NotRun
        return self.timings[job][size]


class NotRun(Exception):
    pass


def _short(results: Results) -> Verdict:
    ours, theirs = results.at(CONVERT, 400), results.at(BASELINE, 400)
    times = theirs.seconds / ours.seconds
    return f"1/{times:.1f} of its time, {ours.megabytes:.0f} MB", times >= 8 and ours.megabytes <= 300


def _long(results: Results) -> Verdict:
    ours, theirs = results.at(CONVERT, 50_000), results.at(BASELINE, 50_000)
    times = theirs.seconds / ours.seconds
    measured = f"{50_000 / ours.seconds:,.0f} words a second, {times:.1f} times; {ours.megabytes:.0f} MB"
    return measured, times >= 4 and ours.megabytes < 1000


def _paragraph(results: Results) -> Verdict:
    share = results.at(PARAGRAPH, 50_000).seconds / results.at(CONVERT, 50_000).seconds
    return f"{share:.2f} of it", share <= 0.25


def _linear(results: Results) -> Verdict:
    steps = sorted(_growths(results), reverse=True)
    if not steps:
        raise NotRun
    named = [step for step in steps if step[0] > 12] or steps[:1]
    worst = "; ".join(f"{growth:.1f} times in {where}" for growth, where in named)
    return f"at worst {worst}", steps[0][0] <= 12


def _growths(results: Results) -> Iterator[tuple[float, str]]:
    """From each size to the next, as it would be for ten times the input."""
    for job, timings in results.timings.items():
        for small, large in pairwise(sorted(timings)) if job != BASELINE else ():
            growth = (timings[large].seconds / timings[small].seconds) ** (1 / log10(large / small))
            yield growth, f"{job} from {small:,} to {large:,}"


def _untagged(results: Results) -> Verdict:
    if not results.loads_tagger:
        raise NotRun
    loading = [job for job, loads in results.loads_tagger.items() if loads]
    return f"of {len(results.loads_tagger)} commands, loaded by {', '.join(loading) or 'none'}", not loading


def _help(results: Results) -> Verdict:
    times = results.at(BASELINE, 400).seconds / results.at(HELP, 0).seconds
    return f"1/{times:.0f} of its time", times >= 30


def _tapi(results: Results) -> Verdict:
    times = results.at(TAPI_MERGE, 400).seconds / results.at(TAPI_PLAIN, 400).seconds
    return f"{times:.2f} times", times <= 2


def _batch(results: Results) -> Verdict:
    run = results.at(BATCH, 100)
    loads, cores = run.output.count(LOADED), run.processor_seconds / run.seconds
    models = sum(name.endswith(".uml") for name in run.files)
    measured = f"encoder loads: {loads}; busy cores: {cores:.1f}; models beside the damaged file: {models}"
    return measured, loads == 1 and cores >= BUSY_CORES and models == 100


TARGETS: list[tuple[str, str, Callable[[Results], Verdict]]] = [
    ("400 words to `.uml` with its diagram", "at most 1/8 of the baseline's time, and 300 MB", _short),
    ("50,000 words", "at least 4 times the baseline's words a second, under 1 GB", _long),
    ("one new paragraph in 50,000 words", "at most a quarter of the first conversion's time", _paragraph),
    ("ten times the input", "at most 12 times the time, in every command", _linear),
    ("`--help`, and commands that need no tagger", "never load it", _untagged),
    ("`--help`", "within 1/30 of the baseline's time for 400 words", _help),
    ("merging a page into the largest TAPI model", "at most twice a plain conversion", _tapi),
    ("a folder of 100 texts", "the encoder loads once, both cores work, a bad file stops no other", _batch),
]


def verdicts(results: Results) -> Iterator[tuple[str, str, str, str]]:
    """The case, its target, what was measured, and "met", "MISSED" or "not run"."""
    for case, target, judge in TARGETS:
        try:
            measured, is_met = judge(results)
        except NotRun:
            yield case, target, "", "not run"
        else:
            yield case, target, measured, "met" if is_met else "MISSED"
