from functools import cache
from importlib.util import find_spec
from threading import Thread

import pytest

from installed import require
from labelled import shipped_rulebook
from review.analyst import LIBRARY, OFFLINE, SCREEN, Analyst, chromium_path
from uml_bridge.commands import extract
from uml_bridge.commands.settings import Settings
from uml_bridge.review import files
from uml_bridge.review.files import ReviewedFiles
from uml_bridge.review.server import ReviewServer
from uml_bridge.review.session import ReviewSession

shared_tagger = cache(extract.Tagger)


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a review of spec.txt, or of the file named, in the test's folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(extract, "Tagger", shared_tagger)
    monkeypatch.setattr(files, "load_rulebook", shipped_rulebook)

    def start_session(text=LIBRARY, name="spec.txt", xmi=None, **settings):
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        return ReviewSession(ReviewedFiles([tmp_path / name], xmi, Settings(**settings)))

    return start_session


@pytest.fixture
def serve():
    running = []

    def serve_session(session):
        server = ReviewServer(session)
        running.append((server, thread := Thread(target=server.run, daemon=True)))
        thread.start()
        return server

    yield serve_session
    for server, thread in running:
        if thread.is_alive():
            server.close()
            thread.join(10)


@pytest.fixture(scope="module")
def browser():
    executable = chromium_path()
    require(executable and find_spec("playwright"), "Chromium and the Python package playwright", "browser")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=OFFLINE)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, serve):
    """Opens an address. Any script error, blocked resource or request beyond the page itself fails the test."""
    window, trouble = browser.new_context(viewport=SCREEN), []

    def open_page(address):
        page = window.new_page()
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        page.on("request", lambda request: request.url == address or trouble.append(request.url))
        page.on("dialog", trouble.append)
        page.goto(address)
        return page

    yield open_page
    window.close()
    assert trouble == []


@pytest.fixture
def review(start, serve, visit):
    """Starts a review, and opens its page."""

    def open_review(*arguments, **options):
        session = start(*arguments, **options)
        server = serve(session)
        return Analyst(visit(server.address), session.files, server)

    return open_review
