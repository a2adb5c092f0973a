"""Times how long the review page takes to show a decision, against a cold conversion of the same text.

Drives `uml-bridge review` in headless Chromium. Exits with 1 if a target is missed. Needs the dev extra.
"""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests"))

from timing.running import BRIDGE, Job, JobFailed, run  # noqa: E402
from timing.texts import PAGE, requirements  # noqa: E402

from review.analyst import OFFLINE, SCREEN, Analyst, chromium_path  # noqa: E402

KEEPASS = ROOT.parent / "shared" / "documents" / "keepass.pdf"
ROUNDS = 5

# From the moment that the page sends a decision until it has painted the answer.
STOPWATCH = """() => {
  let stop;
  const start = (began) => (window.lap = new Promise((done) => (stop = () => done(performance.now() - began))));
  const stopOncePainted = () => requestAnimationFrame(() => setTimeout(stop));
  const watch = () => (document.body.ariaBusy === "true" ? start(performance.now()) : stopOncePainted());
  new MutationObserver(watch).observe(document.body, { attributeFilter: ["aria-busy"] });
}"""


def decide(analyst: Analyst, first: str, second: str, miss: str) -> Iterator[str]:
    """Makes one decision of each kind about two classes and a near miss, and yields its name after each."""

    def menu(opener: str, choice: str, words: str) -> None:
        analyst.press(opener)
        analyst.choose(choice)
        analyst.enter(words)

    analyst.inspector.focus()
    analyst.search(first)
    analyst.press("Keep")
    yield "keep"
    menu("Add", "Attribute…", "remark")
    yield "add an attribute"
    menu("Add", "Link to…", second)
    yield "add a link"
    analyst.enter("concerns")
    yield "rename"
    analyst.press("0..1")
    yield "set bounds"
    analyst.keys("s")
    analyst.enter(f"Each voucher belongs to exactly one {first}.")
    yield "add a sentence"
    analyst.tab("Left out")
    analyst.panel.get_by_text(miss, exact=True).click()
    analyst.tab("Text")
    analyst.inspector.locator(".arrival").wait_for()
    analyst.press("Make it a class")
    yield "accept a near miss"
    menu("Change", "Merge into…", second)
    yield "merge"
    analyst.press("Remove")
    yield "remove"
    analyst.keys("Control+z")
    yield "undo"


@contextmanager
def reviewing(page: Page, spec: Path) -> Iterator[list[dict]]:
    """Opens a new review of `spec`, and gives the page's items."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*BRIDGE, "review", spec, "--xmi", Path(folder) / "model.uml", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as review:
            try:
                page.goto(review.stdout.readline().split()[-1])
                page.evaluate(STOPWATCH)
                yield json.loads(page.locator("#state").text_content())["view"]["items"]
            finally:
                review.terminate()


def measured(page: Page, spec: Path, folder: Path) -> tuple[float, dict[str, list[float]]]:
    """The seconds of a cold conversion, and of each kind of decision. They take turns, so that load slows both."""
    colds, seconds = [], defaultdict(list)
    with reviewing(page, spec) as items:
        classes = [item["name"] for item in items if item["kind"] == "class" and "ends" not in item]
        misses = [item["name"] for item in items if item["kind"] == "near miss"]
        for names in zip(classes[:ROUNDS], classes[ROUNDS:], misses, strict=False):
            colds.append(run(Job([*BRIDGE, "convert", spec.name, "--xmi", "model.uml"], [spec]), folder).seconds)
            for kind in decide(Analyst(page), *names):
                seconds[kind].append(page.evaluate("() => lap") / 1000)
                if refusals := page.locator(".error:visible").all_inner_texts():
                    raise JobFailed(f"{kind} was refused for {names}: {refusals}")
    return median(colds), seconds


def is_met(page: Page, spec: Path, target: float, folder: Path) -> bool:
    cold, seconds = measured(page, spec, folder)
    usual = median(one for times in seconds.values() for one in times)
    slowest = max(seconds, key=lambda kind: median(seconds[kind]))
    worst = median(seconds[slowest])
    cells = [spec.name, f"{cold:.2f} s", f"{1000 * usual:.0f} ms", f"{usual / cold:.2f}", f"under {target}"]
    print(f"| {' | '.join(cells)} | {slowest}: {1000 * worst:.0f} ms, {worst / cold:.2f} |", flush=True)
    return usual < target * cold


def main() -> int:
    print("| text | cold conversion | redraw | ratio | target | slowest kind |\n|---|--:|--:|--:|---|---|")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path(), args=OFFLINE).new_page(viewport=SCREEN)
        (text := Path(scratch) / "page.txt").write_text("\n\n".join(requirements(PAGE)), encoding="utf-8")
        targets = {text: 0.1, KEEPASS: 0.5} if KEEPASS.exists() else {text: 0.1}
        verdicts = [is_met(page, spec, target, Path(scratch) / "run") for spec, target in targets.items()]
    if not KEEPASS.exists():
        print(f"\n{KEEPASS.name} was not run: it needs the folder `../shared`.")
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
