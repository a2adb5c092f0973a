"""The main path in a stock Firefox, over WebDriver BiDi, against the real command."""

import json
import shutil
import signal
import subprocess
import sys
import time
from importlib.util import find_spec
from itertools import count

import pytest

from installed import require
from review.analyst import LIBRARY, decisions_in

ENTER = "\ue007"
OFFLINE = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


class Firefox:
    def __init__(self, address):
        from websocket import create_connection

        self._socket = create_connection(
            f"{address}/session", suppress_origin=True, http_no_proxy=["127.0.0.1"], timeout=60
        )
        self._numbers, self.errors = count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.getTree")["contexts"][0]["context"]
        self.send("browsingContext.setViewport", context=self.context, viewport={"width": 1280, "height": 720})

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": (number := next(self._numbers)), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv())).get("id") != number:
            self.errors += [message["params"]["text"]] if message["params"]["level"] == "error" else []
        assert message["type"] == "success", message
        return message["result"]

    def wait_for(self, expression):
        for _ in range(1200):
            script = f"JSON.stringify(({expression}) || null)"
            found = self.send(
                "script.evaluate", expression=script, target={"context": self.context}, awaitPromise=False
            )
            if value := json.loads(found["result"]["value"]):
                return value
            time.sleep(0.05)
        raise AssertionError(f"never true: {expression}; errors: {self.errors}")

    def at(self, selector, text):
        """Waits for an element with that text, and gives the move to it."""
        found = f"[...document.querySelectorAll({selector!r})].find((one) => one.textContent === {text!r})"
        box = self.wait_for(f"{found}?.getClientRects()[0]")
        return {
            "type": "pointerMove",
            "x": round(box["x"] + box["width"] / 2),
            "y": round(box["y"] + box["height"] / 2),
        }

    def drag(self, *moves):
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", [moves[0], down, *moves[1:], up])

    def click(self, selector, text):
        self.drag(self.at(selector, text))

    def type(self, keys):
        self._perform("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def _perform(self, kind, actions):
        self.send(
            "input.performActions", context=self.context, actions=[{"type": kind, "id": kind, "actions": actions}]
        )


@pytest.fixture
def firefox(tmp_path):
    executable = shutil.which("firefox-esr") or shutil.which("firefox")
    require(executable and find_spec("websocket"), "Firefox and the Python package websocket-client", "browser")
    (profile := tmp_path / "profile").mkdir()
    (profile / "user.js").write_text(OFFLINE)
    command = [executable, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Firefox(next(line for line in process.stderr if "BiDi listening" in line).split()[-1])
        finally:
            process.terminate()


@pytest.fixture
def command(tmp_path):
    (tmp_path / "spec.txt").write_text(LIBRARY)
    arguments = [sys.executable, "-m", "uml_bridge", "review", "spec.txt", "--xmi", "library.uml", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # A job in the background inherits that Ctrl-C is ignored.
    with subprocess.Popen(
        arguments, cwd=tmp_path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes
    ) as process:
        yield process
        process.kill()


def test_a_draft_is_corrected_and_saved(command, firefox, tmp_path):
    address = command.stdout.readline().split()[-1]
    firefox.send("browsingContext.navigate", context=firefox.context, url=address, wait="complete")
    firefox.click("#text mark", "shelf")
    firefox.type(f"\ue032Rack{ENTER}")  # F2
    firefox.at("#canvas text", "Rack")
    firefox.drag(firefox.at("#canvas text", "Volunteer"), firefox.at("#canvas text", "Member"))
    firefox.click(".choice", "It is a kind of Member")
    firefox.wait_for("document.getElementById('toast').textContent.includes('parent')")
    firefox.type(f"sEach invoice has a total.{ENTER}")
    firefox.at("#canvas text", "Invoice")
    firefox.click("button", "Undo")
    firefox.wait_for("!document.getElementById('canvas').textContent.includes('Invoice')")
    firefox.type("g")
    firefox.wait_for("document.querySelector('#guide .asking [aria-disabled=false]') !== null")
    firefox.type("2")
    firefox.wait_for("document.getElementById('toast').textContent.includes('multiplicity')")
    firefox.click("button", "Save model")
    firefox.click("dialog button", "Save")
    firefox.wait_for("document.getElementById('toast').textContent.includes('Wrote library.uml')")
    *first, answer = decisions_in(tmp_path / "library.decisions.yaml")
    assert (first, answer[-6:]) == (["rename 'Shelf': Rack", "parent 'Volunteer': Member"], ": 0..1")
    assert 'name="Rack"' in (tmp_path / "library.uml").read_text()
    assert firefox.errors == []
    command.send_signal(signal.SIGINT)
    assert (command.wait(30), "Traceback" in command.stdout.read()) == (0, False)
