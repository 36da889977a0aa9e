"""The page in an ordinary Firefox, which Playwright can't drive. This speaks WebDriver BiDi to it."""

import json
import subprocess
import time
from itertools import count
from pathlib import Path

import pytest
from PIL import Image
from websockets.sync.client import connect

import trapprint

PATIENCE = 120  # seconds
ENTER, ESCAPE = "\ue007", "\ue00c"
# With no names to look up, it can reach nothing but the address that it is given.
PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "fission.autostart": False}
# These only spare it work.
PREFERENCES |= {
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.cache.disk.enable": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "layout.frame_rate": 20,
    "places.history.enabled": False,
    "ui.caretBlinkTime": 0,
    "ui.prefersReducedMotion": 1,
}


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids, self.faults = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        self._socket.send(
            json.dumps({"id": (sent := next(self._ids)), "method": method, "params": params})
        )
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != sent:
            if answer["params"]["source"].get("context") == self.tab:
                self.faults.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def wait_for(self, script):
        end = time.monotonic() + PATIENCE
        while time.monotonic() < end:
            asked = {"expression": script, "target": {"context": self.tab}, "awaitPromise": True}
            found = self.send("script.evaluate", **asked).get("result", {})
            if found.get("value"):
                return found
            time.sleep(0.1)
        return pytest.fail(f"never true: {script}")

    def find(self, selector, words=""):
        every = f"[...document.querySelectorAll({json.dumps(selector)})]"
        first = f"{every}.find(it => it.textContent.includes({json.dumps(words)}))"
        node = self.wait_for(f"(it => (it?.scrollIntoView({{block: 'center'}}), it))({first})")
        return {"sharedId": node["sharedId"]}

    def _act(self, kind, *actions):
        self.send(
            "input.performActions",
            context=self.tab,
            actions=[{"type": kind, "id": kind, "actions": actions}],
        )

    def click(self, selector, words=""):
        origin = {"type": "element", "element": self.find(selector, words)}
        presses = ({"type": each, "button": 0} for each in ("pointerDown", "pointerUp"))
        self._act("pointer", {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses)

    def type(self, keys):
        self._act(
            "key", *({"type": each, "value": key} for key in keys for each in ("keyDown", "keyUp"))
        )


@pytest.fixture
def firefox(program, tmp_path_factory):
    profile = tmp_path_factory.mktemp("firefox")
    lines = (
        f"user_pref({json.dumps(key)}, {json.dumps(it)});\n" for key, it in PREFERENCES.items()
    )
    (profile / "user.js").write_text("".join(lines))
    command = [program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile]
    command += ["--remote-debugging-port", "0", "about:blank"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True
    ) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with connect(
                f"{address}/session", proxy=None, max_size=None, open_timeout=PATIENCE
            ) as socket:
                yield (browser := Firefox(socket))
        finally:
            process.terminate()
    assert not browser.faults


def test_a_deck_is_started_written_and_printed(firefox, serve):
    Image.new("RGB", (900, 900), "red").save("red.png")
    preview = serve()
    firefox.send("browsingContext.navigate", context=firefox.tab, url=preview.url, wait="complete")
    firefox.click("#new-title")
    firefox.type(f"<b>Crypt{ENTER}")
    firefox.click(".choice", "Card-game trap")
    firefox.click("button", "Show an example")
    firefox.find("#odds", "Force")
    firefox.click("#field-copies")
    firefox.type("x")
    firefox.find("[data-key=copies] .problem.error")
    firefox.click(".masthead button", "Undo")
    art = {
        "element": firefox.find("[data-key=image] [type=file]"),
        "files": [str(Path("red.png").resolve())],
    }
    firefox.send("input.setFiles", context=firefox.tab, **art)
    firefox.wait_for("document.getElementById('field-image').value === 'art/red.png'")

    firefox.send("browsingContext.reload", context=firefox.tab, wait="complete")
    firefox.find("#verdict", "Ready")
    firefox.click("#save")
    firefox.find("h1", "<b>Crypt")
    firefox.click(".tile.ready .faces")
    firefox.wait_for(
        "[...document.querySelectorAll('#zoom img')].filter(it => it.naturalWidth).length === 2"
    )
    firefox.type(ESCAPE)
    firefox.wait_for("document.activeElement.matches('.faces')")
    firefox.click("nav a", "Print")
    firefox.find(".printout h3", "1 card on 1 sheet")
    firefox.send(
        "browsingContext.setViewport", context=firefox.tab, viewport={"width": 320, "height": 640}
    )
    firefox.wait_for("document.documentElement.scrollWidth <= innerWidth && innerWidth === 320")
    (trap,) = trapprint.load("b-crypt.yaml").entries
    assert (trap.copies, trap.image.name) == (1, "art/red.png")
