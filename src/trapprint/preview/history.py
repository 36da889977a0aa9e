"""Every write that the page makes, each of which can be undone and redone."""

import os
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import TypeAlias

from trapprint.files import bundled
from trapprint.files.text import read_bytes
from trapprint.files.writing import cannot_write, draft_of, is_read_only
from trapprint.preview.memory import Remembered
from trapprint.preview.reporting import refusal

# What a file holds before a change and after it. None is no file.
Change: TypeAlias = tuple[bytes | None, bytes | None]

MOST_STEPS, _MOST_KEPT = 100, 10_000_000  # characters
_CONTEXT = 2  # lines on each side of a change, by which it is found in a file edited since
_WRITE_HINT = "check that you may write in its folder, and that the disk has room"


@dataclass
class Step:
    label: str  # as in `delete "Pit"`
    deck: str
    files: dict[str, list[str | None]]
    is_undone: bool = False


class History:
    def __init__(self, folder: Path, memory: Path) -> None:
        self._folder, self._memory = folder, memory
        self._steps = Remembered(memory / "history.json", list[Step])

    def may_write(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self._folder) and not bundled.holds(path)

    def do(self, label: str, deck: str, changes: Mapping[Path, Change]) -> None:
        """Make the changes, unless a file is no longer as it was. Raises DeckError."""
        if changes := {path: both for path, both in changes.items() if both[0] != both[1]}:
            self._write(changes)
            files = {str(path): [*map(_packed, both)] for path, both in changes.items()}
            kept = (it for it in self._steps.value if not (it.is_undone and it.deck == deck))
            self._remember([*kept, Step(label, deck, files)])

    def keep(self, path: Path, content: bytes) -> None:
        """Write a new file that no undo takes away, since a draft may name it."""
        self._write({path: (None, content)})

    def next(self, deck: str, redo: bool) -> Step | None:
        """The step that would be undone or redone: this deck's, or with none open, any deck's."""
        steps = (step for step in reversed(self._steps.value) if deck in (step.deck, ""))
        return next((step for step in steps if step.is_undone == redo), None)

    def turn(self, step: Step) -> None:
        """Undo a step, or redo one that is undone. Raises DeckError."""
        changes = {}
        for name, packed in step.files.items():
            wanted, expected = map(_unpacked, packed[::-1] if step.is_undone else packed)
            now = _content(Path(name))
            changes[Path(name)] = now, _carried_over(expected, wanted, now, Path(name))
        self._write(changes)
        step.is_undone = not step.is_undone
        self._remember([*(each for each in self._steps.value if each is not step), step])

    def _write(self, changes: Mapping[Path, Change]) -> None:
        for path, (before, _) in changes.items():
            if not (self.may_write(path) or path.is_relative_to(self._memory)):
                raise refusal(f"{path.name} is outside this page's folder, so it was left alone")
            if _content(path) == before is not None and is_read_only(path):
                raise refusal(f"{path.name} is read-only", "make an editable copy under Decks")
            _require(path, before)
        for path, (before, after) in changes.items():
            try:
                _replace(path, before, after)
            except OSError as error:
                raise cannot_write(path.name, error, _WRITE_HINT) from None

    def _remember(self, steps: list[Step]) -> None:
        def size(step: Step) -> int:
            return sum(len(each or "") for both in step.files.values() for each in both)

        del steps[:-MOST_STEPS]
        while len(steps) > 1 and sum(map(size, steps)) > _MOST_KEPT:
            del steps[0]
        self._steps.put(steps)


def _replace(path: Path, before: bytes | None, after: bytes | None) -> None:
    if after is None:
        return path.unlink(missing_ok=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(path, after, keep_mode=before is not None) as draft:
        _require(path, before)
        if before is None:
            path.touch(exist_ok=False)  # unlike a rename, this fails if the name is taken
        draft.replace(path)
    return None


def _content(path: Path) -> bytes | None:
    return read_bytes(path, path.name, 100_000_000) if os.path.lexists(path) else None


def _require(path: Path, content: bytes | None) -> None:
    if content is None and os.path.lexists(path):
        why = f"there is already a file called {path.name}, so it was left alone"
        raise refusal(why, "choose another name", "file-exists")
    if _content(path) != content:
        why = f"{path.name} has changed since this page last read it, so it was left alone"
        raise refusal(why, "look at the deck as it is now, then try again", "file-changed")


def _carried_over(
    expected: bytes | None, wanted: bytes | None, now: bytes | None, path: Path
) -> bytes | None:
    """`now` with the change from `expected` to `wanted`, if other lines alone were edited since."""
    if now in (expected, wanted):
        return wanted
    if expected is not None and wanted is not None and now is not None:
        old, new = expected.splitlines(keepends=True), wanted.splitlines(keepends=True)
        head = _lines_alike(old, new)
        tail = _lines_alike(old[head:][::-1], new[head:][::-1])
        head, tail = max(0, head - _CONTEXT), max(0, tail - _CONTEXT)
        was, becomes = (b"".join(lines[head : len(lines) - tail]) for lines in (old, new))
        if was and now.count(was) == 1:
            return now.replace(was, becomes)
    why = f"those lines of {path.name} have been changed in another program, so it was left alone"
    raise refusal(why, "undo that change there first", "file-changed")


def _lines_alike(old: list[bytes], new: list[bytes]) -> int:
    return sum(takewhile(bool, map(bytes.__eq__, old, new)))


def _packed(content: bytes | None) -> str | None:
    return None if content is None else b64encode(zlib.compress(content)).decode()


def _unpacked(packed: str | None) -> bytes | None:
    return None if packed is None else zlib.decompress(b64decode(packed))
