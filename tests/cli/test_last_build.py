import os
import sys
import time
from pathlib import Path

import pytest
from pdfs import Pdf

from trapprint.builder import building
from trapprint.cli import program
from trapprint.files import digests

DECK = "include: parts/more.yaml\nlanguage: it\nbacks: none\ncards: {A: One}"


@pytest.fixture
def builds(write, monkeypatch, capsys):
    """Runs `build` as the program does. Gives whether it built in full, and what it said."""
    write(DECK, "mine/deck.yaml")
    write("cards: {B: Two}", "mine/parts/more.yaml")
    calls, build, now = [], building.build, time.time
    monkeypatch.setattr(building, "build", lambda *a, **k: calls.append(1) or build(*a, **k))
    monkeypatch.setattr(digests, "time", type("Later", (), {"time": lambda: now() + 9}))

    def builds(*more):
        calls.clear()
        with pytest.raises(SystemExit):
            program._run(["build", "mine/deck.yaml", *more])
            sys.exit()
        return bool(calls), capsys.readouterr()

    return builds


def test_a_repeat_says_the_same_and_does_no_work(builds):
    in_full, said = builds()
    assert in_full and "untranslated" in said.err and "Wrote" in said.out
    assert builds() == (False, said)
    assert builds("--paper", "letter")[0] and builds()[0]


def edit_keeping_its_time_and_size():
    path = Path("mine/parts/more.yaml")
    before = path.stat()
    time.sleep(0.02)
    path.write_text("cards: {B: Six}")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "change",
    [
        edit_keeping_its_time_and_size,
        lambda: Path("mine/it.po").write_text(""),
        lambda: Path("out/deck.pdf").unlink(),
        lambda: Path("out/.deck.build.json").write_text("{}"),
    ],
    ids=["an included file", "a new catalog", "the PDF", "the record"],
)
def test_any_change_is_built_in_full(builds, change):
    builds()
    change()
    assert builds()[0] and Pdf("out/deck.pdf").cards


def test_a_file_too_new_to_trust_its_time_is_read_again(builds, monkeypatch):
    monkeypatch.setattr(digests, "time", type("Just saved", (), {"time": lambda: 0}))
    assert builds()[0] and builds()[0]


@pytest.mark.parametrize("flag", ["--changed", "--no-cache"])
def test_some_builds_are_never_repeats(builds, flag):
    assert builds(flag)[0] and builds(flag)[0]
