import http.client
import json
import os
import shutil
import threading
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from trapprint.preview.backlog import Backlog
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.server import Server, listen

PATIENCE = 120  # seconds
# Starting these costs as much as the tests do. The flag replaces Playwright's own list.
UNWANTED_FEATURES = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton"),
    *("PreloadTopChromeWebUI", "SpareRendererForSitePerProcess", "PaintHolding", "Translate"),
    *("MediaRouter", "DialMediaRouteProvider", "OptimizationHints", "AutofillServerCommunication"),
]
CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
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
        self._thread = threading.Thread(target=server.serve_until_stopped)
        self._thread.start()

    def stop(self):
        self.server.stop()
        self._thread.join()
        self.server.open_deck.close()

    def ask(self, path, body=None, headers=()):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            sent = {"Content-Type": "application/json", **dict(headers)}
            method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
            connection.request(method, path, content, sent)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def do(self, path, **body):
        """Asks for something that must succeed."""
        answer = self.ask(f"/api/{path}", body)
        assert answer.status == 200, answer.json
        return answer.json

    @property
    def now(self):
        return self.ask("/api/state").json

    @property
    def deck(self):
        return self.now["deck"]["id"]

    def card(self, name):
        return next(card["id"] for card in self.now["cards"] if card["name"] == name)

    def draft(self, name, **values):
        """A draft of the card called `name`, with these values changed."""
        opened = self.do("entry/open", deck=self.deck, card=name and self.card(name))
        return opened | {"deck": self.deck, "values": opened["values"] | values}

    def new(self, kind, **values):
        return {"deck": self.deck, "kind": kind, "values": values}

    def save(self, draft):
        return self.do("entry/try", draft=draft, save=True)

    def arrange(self, action, *names):
        self.do("entry/arrange", deck=self.deck, action=action, cards=[*map(self.card, names)])

    def undo(self, redo=False):
        deck = self.now["deck"]
        return self.ask("/api/undo", {"deck": deck["id"] if deck else "", "redo": redo})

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

        def serve(text=None, name=None, port=0, **options):
            open_deck = OpenDeck(write(text) if text else name, (), options)
            running.callback(open_deck.close)
            server = Server(open_deck, listen(port))
            running.callback(server.stop)  # it closes its own sockets, which no test waits for
            return Preview(server)

        yield serve


@pytest.fixture
def without_pictures(monkeypatch):
    """For tests of what is written, which need not wait for any card to be typeset."""
    monkeypatch.setattr(Backlog, "start", lambda self, gallery: None)
    monkeypatch.setattr(OpenDeck, "proof", lambda self, pieces, options: ([], []))


@pytest.fixture(scope="session")
def program():
    """Finds a browser under one of its names."""

    def program(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            give_up(f"the page's browser tests need `{names[0]}` on PATH")
        return path

    return program


@pytest.fixture(scope="module")
def context(program):
    """One window serves every test, since the page stores things by its port and its folder."""
    path = program("chromium", "chromium-browser")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        size = {"width": 1280, "height": 720}
        context = browser.new_context(viewport=size, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE * 1000)
        yield context


@pytest.fixture
def visit(context, serve):
    """Opens a preview. A script error, a breach of its policy or an outside request fails the test."""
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
    for page in context.pages:
        page.close()
    assert not faults
