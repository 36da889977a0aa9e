import http.client
import json
import os
import shutil
import threading
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.server import Server, listen

PATIENCE = 120  # seconds
CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def codes(self):
        return [problem["code"] for problem in self.json["problems"]]


class Preview:
    """A running server, and a client of it."""

    def __init__(self, server):
        self.server, self.url = server, server.url
        self.port = server.listener.getsockname()[1]

    def ask(self, path, body=None, headers=()):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            sent = {"Content-Type": "application/json", **dict(headers)}
            method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
            connection.request(method, path, content, sent)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def state(self, condition=lambda state: True):
        """The first state with nothing left to typeset that meets `condition`."""
        version, unchanged = "", 0
        while unchanged < 3:  # the server answers now and then even if nothing has changed
            state = self.ask(f"/api/state?after={version}").json
            if all(card["state"] != "waiting" for card in state["cards"]) and condition(state):
                return state
            unchanged += state["version"] == version
            version = state["version"]
        pytest.fail(f"the preview never reached the state that was expected: {state}")


@pytest.fixture
def save(write):
    """Writes a file all at once, so that the preview never reads half of it."""
    return lambda content, name="deck.yaml": Path(write(content, ".trapprint-test")).replace(name)


@pytest.fixture
def serve(write):
    """Starts a preview of some YAML, of the deck called `name`, or of nothing."""
    with ExitStack() as running:

        def serve(text=None, name=None, **options):
            listener = running.enter_context(listen(0))
            open_deck = running.enter_context(
                closing(OpenDeck(write(text) if text else name, (), options))
            )
            server = Server(open_deck, listener)
            thread = threading.Thread(target=server.serve_until_stopped)
            thread.start()
            running.callback(thread.join)
            running.callback(server.stop)
            return Preview(server)

        yield serve


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("the preview's browser tests need `chromium` on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser, serve):
    """Opens a preview. A script error, a breach of its policy or an outside request fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE * 1000)
    faults = []

    def visit(*arguments, **options):
        preview, page = serve(*arguments, **options), context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(preview.url) or faults.append(sent.url))
        page.goto(preview.url)
        page.preview = preview
        return page

    yield visit
    context.close()
    assert not faults
