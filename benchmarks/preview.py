"""From a save or a key in the form to holding the new picture, beside Typst's build of 250 cards.

python benchmarks/preview.py [--rounds 9]
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from measuring import trapprint
from rivals import contenders, write_inputs

from trapprint.files.bundled import DECKS

# The deck, the file that is edited, and a word of one card's text.
CASES = {
    "one of 250 plain cards": ("deck.yaml", "deck.yaml", "spike"),
    "one of `complete`'s 258": ("decks/complete.yaml", "decks/card-game/features.yaml", "forgot"),
    "one of the 30 `traps`": ("decks/traps.yaml", "decks/card-game/library.yaml", "banister"),
}


@contextmanager
def previewing(deck: Path):
    """Gives a function that asks a preview of `deck` for a path, or posts a body to it."""
    command = trapprint("preview", deck, "--no-open")
    env = os.environ | {"TRAPPRINT_CACHE": str(deck.parent / ".cache"), "PYTHONUNBUFFERED": "1"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, text=True, **pipes) as server:
        try:
            address = urlsplit(server.stdout.readline().split()[-1]).netloc

            def fetch(path, **body):
                with closing(HTTPConnection(address)) as connection:
                    if body:
                        headers = {"Content-Type": "application/json"}
                        connection.request("POST", path, json.dumps(body).encode(), headers)
                    else:
                        connection.request("GET", path)
                    return connection.getresponse().read()

            yield fetch
        finally:
            server.terminate()


def settled(fetch, state, mark=""):
    """The state once the first card with `mark` in its text is ready, or with no mark, all are."""
    while True:
        marked = [card for card in state["cards"] if mark in card["text"]]
        cards = marked[:1] if mark else marked
        if cards and all(card["state"] == "ready" for card in cards):
            return state, cards[0]
        state = json.loads(fetch(f"/api/state?after={state['version']}"))


def fetch_pictures(fetch, card):
    for picture in (*card["fronts"], *card["stories"]):
        assert fetch(picture["url"]).startswith(b"\x89PNG")


def saves(fetch, edited: Path, word: str, rounds: int):
    original = edited.read_text(encoding="utf-8")
    state, _ = settled(fetch, json.loads(fetch("/api/state")))
    for number in range(rounds):
        time.sleep(0.5)
        start, mark = time.perf_counter(), f"{word}{number}"
        edited.write_text(original.replace(word, mark, 1), encoding="utf-8")
        state, card = settled(fetch, state, mark)
        fetch_pictures(fetch, card)
        yield time.perf_counter() - start
        state, _ = settled(fetch, state)


def keys(fetch, edited: Path, word: str, rounds: int):
    state, card = settled(fetch, json.loads(fetch("/api/state")), word)
    deck = state["deck"]["id"]
    opened = json.loads(fetch("/api/entry/open", deck=deck, card=card["id"])) | {"deck": deck}
    fetch("/api/entry/try", draft=opened)  # as the form does when it opens
    for number in range(rounds):
        time.sleep(0.5)
        typed = json.loads(json.dumps(opened["values"]).replace(word, word + "s" * (number + 1), 1))
        start = time.perf_counter()
        answer = json.loads(fetch("/api/entry/try", draft=opened | {"values": typed}))
        fetch_pictures(fetch, answer["cards"][0])
        yield time.perf_counter() - start


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_inputs(folder, 250)
        shutil.copytree(DECKS, folder / "decks")
        typst = contenders(folder).get("Typst") or parser.error("needs `pip install typst`")
        print("| Changing | By | Wall, s | Typst's, s | Ratio |\n|---|---|--:|--:|--:|")
        for name, (deck, edited, word) in CASES.items():
            with previewing(folder / deck) as fetch:
                for way, delays in {"a save": saves, "a key": keys}.items():
                    timed = delays(fetch, folder / edited, word, rounds)
                    pairs = [(ours, typst().wall) for ours in timed]
                    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
                    figures = f"{ours:.2f} | {theirs:.2f} | {ours / theirs:.2f}"
                    print(f"| {name} | {way} | {figures} |", flush=True)
