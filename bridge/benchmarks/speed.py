"""Times `convert` as a whole process beside the papers' way (`baseline.py`), with peak memory. Needs the train extra.

    python bridge/benchmarks/speed.py [WORDS...]

The input is the corpus's validation texts in a row, repeated as needed. Linux and macOS only.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

import uml_bridge
from uml_bridge.corpus.splits import read_split

HERE = Path(__file__).parent
BASELINE_UP_TO = 50_000  # words


def text_of(size: int) -> str:
    texts = read_split([HERE.parent / "corpus"]).validation
    lines, left = [], size
    for line in cycle(line for text in texts for line in text.text.splitlines()):
        words = line.split()[:left]
        lines.append(" ".join(words))
        if not (left := left - len(words)):
            break
    return "\n".join(lines)


def timed(command: list[str | Path], environment: dict[str, str]) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def compare(size: int, scratch: Path) -> str:
    spec = scratch / "spec.txt"
    spec.write_text(text_of(size), encoding="utf-8")
    offline = {**os.environ, "HF_HUB_OFFLINE": "1"}
    ours, theirs = [], []
    for run in range(5 if size <= 5_000 else 1):
        ours.append(
            timed(
                [sys.executable, "-m", "uml_bridge", "convert", spec, "--xmi", scratch / f"{size}-{run}.uml"], offline
            )
        )
        if size <= BASELINE_UP_TO:
            theirs.append(timed([sys.executable, HERE / "baseline.py", spec], offline))
    seconds, memory = map(median, zip(*ours, strict=True))
    row = f"| {size:,} | {seconds:.2f} s, {memory:.0f} MB |"
    if not theirs:
        return f"{row} not run | |"
    their_seconds, their_memory = map(median, zip(*theirs, strict=True))
    return f"{row} {their_seconds:.2f} s, {their_memory:.0f} MB | {their_seconds / seconds:.1f} |"


def main() -> None:
    compileall.compile_dir(Path(uml_bridge.__file__).parent, quiet=1)  # as pip does for a wheel
    timed([sys.executable, HERE / "baseline.py", __file__], dict(os.environ))  # downloads its encoder
    print("| words | uml-bridge | baseline | times as fast |\n|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for size in [int(size) for size in sys.argv[1:]] or [400, 5_000, 50_000]:
            print(compare(size, Path(scratch)), flush=True)


main()
