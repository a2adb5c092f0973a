"""Texts to review, and someone at the page."""

import shutil
from itertools import islice, product
from pathlib import Path

from uml_bridge.decisions.file import read_decisions

EXAMPLES = Path(__file__).parents[2] / "examples"
LIBRARY = (EXAMPLES / "tool-library.txt").read_text(encoding="utf-8")
LOOSE_PROSE = (EXAMPLES / "chartering" / "01-fixtures.txt").read_text(encoding="utf-8")
SCREEN = {"width": 1280, "height": 720}
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def large_text(classes=50):
    """Plain statements that give several diagrams."""
    kinds = product(
        ("cargo", "harbour", "repair", "safety", "customs"),
        ["order", "permit", "crane", "berth", "plan", "ticket", "vessel", "crew", "depot", "route"],
    )
    nouns = [" ".join(kind) for kind in islice(kinds, classes)]
    links = (f"Each {noun} belongs to exactly one {nouns[at // 3]}." for at, noun in enumerate(nouns[1:]))
    return "\n".join([*(f"Each {noun} has a code and a start date." for noun in nouns), *links])


def decisions_in(path):
    return list(map(str, read_decisions(path).entries)) if path.exists() else []


class Analyst:
    def __init__(self, page, files=None, server=None):
        self.page, self.files, self.server = page, files, server
        self.inspector, self.panel, self.guide = (page.locator(f"#{name}") for name in ("inspector", "panel", "guide"))
        self.popup = page.locator(".popup")

    def decided(self):
        """The decisions on disk, once the page has had its answers."""
        self.settle()
        return decisions_in(self.files.decisions)

    def settle(self):
        self.page.locator("body:not([aria-busy=true])").wait_for()

    def stop_the_clock(self):
        """The page's timers then run only as the test says, however slow the machine is."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def read_the_question(self):
        self.page.clock.run_for(400)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def enter(self, words):
        self.page.keyboard.insert_text(words)
        self.keys("Enter")
        self.settle()

    def words(self, words):
        return self.page.locator("#text mark").get_by_text(words, exact=True).first

    def drawn(self, text):
        return self.page.locator("#canvas").get_by_text(text, exact=True)

    def click(self, text, **options):
        """Clicks where the diagram shows a text, which its row's or box's area may cover."""
        self.page.mouse.click(*self.middle(self.drawn(text).first), **options)

    def middle(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, text, onto):
        self.page.mouse.move(*self.middle(self.drawn(text).first))
        self.page.mouse.down()
        self.page.mouse.move(*self.middle(self.drawn(onto).first), steps=3)
        self.page.mouse.up()

    def select_words(self, words):
        """Drags the mouse over words of the text."""
        (left, top), (right, bottom) = self.page.evaluate(_ENDS_OF_WORDS, words)
        self.page.mouse.move(left, top)
        self.page.mouse.down()
        self.page.mouse.move(right, bottom, steps=2)
        self.page.mouse.up()

    def button(self, name, within=None):
        return (within or self.inspector).get_by_role("button", name=name, exact=True).first

    def press(self, name, within=None):
        self.button(name, within).click()
        self.settle()

    def choose(self, label):
        self.popup.get_by_role("option", name=label, exact=True).click()
        self.settle()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def search(self, words):
        self.keys("/")
        self.enter(words)

    def title(self):
        """Of the selection, with its name as the field holds it."""
        parts = "(heading) => [...heading.childNodes].map((part) => part.value || part.textContent)"
        return " ".join(self.inspector.locator(".heading h2").evaluate(parts)).replace(" . ", ".")

    def boxes(self):
        """Where each class's box is on the screen."""
        return dict(self.page.eval_on_selector_all(".shape", _CORNERS))


_CORNERS = """(shapes) => shapes.map((shape) => {
  const { x, y } = shape.querySelector("rect").getBoundingClientRect();
  return [shape.ariaLabel.split(" ").pop(), [Math.round(x), Math.round(y)]];
})"""
_ENDS_OF_WORDS = """(words) => {
  const walker = document.createTreeWalker(document.getElementById("text"), NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(words));
  const [range, start] = [new Range(), walker.currentNode.data.indexOf(words)];
  range.setStart(walker.currentNode, start + 1); // people seldom hit a word's very ends
  range.setEnd(walker.currentNode, start + words.length - 1);
  const boxes = [...range.getClientRects()];
  return [[boxes[0].left, boxes[0].top + 8], [boxes.at(-1).right, boxes.at(-1).top + 8]];
}"""
