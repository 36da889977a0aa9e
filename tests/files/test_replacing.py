"""Several files are replaced together or not at all, and nothing of a dead run stays behind."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from trapprint.files import scratch
from trapprint.files.scratch import Scratch
from trapprint.files.writing import write_together

DECK = "cards: {{Key: {0}}}\ntables: {{Weather: {{roll: d2, 1-2: {0}}}}}"
STALLS = """
import os, sys
from pathlib import Path
from trapprint.files.writing import write_together
from trapprint.files.scratch import Scratch

fonts = Scratch.temporary()
os.fsync = lambda _: (print("writing", flush=True), sys.stdin.read())
write_together({Path("out/theirs.pdf"): b"theirs"})
"""


def contents():
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


def lock(monkeypatch, is_refused):
    """Imitates Windows, where a file that a viewer has open can't be moved or replaced."""
    replace = Path.replace

    def unless_open(source, target):
        if is_refused(source, Path(target)):
            raise PermissionError(13, "The file is being used by another process")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unless_open)


@pytest.mark.parametrize("first_is_new", [False, True])
def test_a_locked_second_pdf_leaves_the_first_as_it_was(run, write, monkeypatch, first_is_new):
    run("build", write(DECK.format("Old.")))
    if first_is_new:
        Path("out/deck.pdf").unlink()
    before = contents()
    lock(monkeypatch, lambda *paths: "deck-sheets.pdf" in [path.name for path in paths])
    result = run("build", write(DECK.format("New.")))
    assert "deck-sheets.pdf: error[cannot-write]" in result.stderr
    assert result.stderr.endswith("Nothing was written.\n") and contents() == before


def test_a_file_that_cannot_be_put_back_is_named(run, write, monkeypatch):
    run("build", write(DECK.format("Old.")))
    lock(monkeypatch, lambda old, _: old.name == "deck-sheets.pdf" or old.suffix == ".old")
    said = run("build", write(DECK.format("New."))).stderr
    assert "deck.pdf: warning[partly-written]: this file was already written" in said
    assert said.endswith("Nothing else was written.\n")


@contextmanager
def another_build():
    """A process that has stopped half way through writing."""
    Path("temp").mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", STALLS],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(Path("temp").resolve())},
    ) as process:
        assert process.stdout.readline().strip() == b"writing"
        yield process


@pytest.mark.cold
def test_the_next_build_removes_what_a_killed_one_left(run, write, monkeypatch):
    with another_build() as process:
        process.kill()
    assert list(Path("out").iterdir()) and list(Path("temp").iterdir())
    left = set(Path("temp").iterdir())
    monkeypatch.setattr("tempfile.tempdir", str(Path("temp").resolve()))
    run("build", write("cards: [Key]"), "--no-cache")
    assert sorted(contents()) == [".deck.build.json", "deck.pdf"]
    assert not left & set(Path("temp").iterdir())


def test_a_build_that_is_still_running_keeps_its_files_however_old():
    with another_build() as process:
        theirs = [*Path("out").iterdir(), *Path("temp").iterdir()]
        for path in theirs:
            os.utime(path, (0, 0))
        write_together({Path("out/ours.pdf"): b"ours", Path("temp/ours.pdf"): b"ours"})
        assert all(path.exists() for path in theirs)
    assert process.returncode == 0
    assert contents() == {"ours.pdf": b"ours", "theirs.pdf": b"theirs"}


def test_what_has_no_lock_goes_only_when_it_is_old(write):
    old, new = (write("x", f"out/.trapprint-{digit * 12}.part") for digit in "01")
    own = write("x", "out/.trapprint-notes.part")
    os.utime(old, (0, 0)), os.utime(own, (0, 0))
    write_together({Path("out/a.pdf"): b""})
    assert [Path(each).exists() for each in (old, new, own)] == [False, True, True]


def test_on_a_drive_with_no_locks_a_running_build_keeps_its_files(monkeypatch):
    def no_locks(lock):
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(scratch, "_take", no_locks)
        running = Scratch(Path())
    monkeypatch.setattr(scratch, "_own", set())
    with closing(running):
        write_together({Path("a.pdf"): b""})
        assert running.path.is_dir()
