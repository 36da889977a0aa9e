"""Reads every file of a folder, and sums up those that gave nothing."""

import mimetypes
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from trapprint.importers.harvest import Harvest, Summary
from trapprint.importers.reading import NO_TRAPS
from trapprint.model.problems import (
    DeckError,
    Place,
    Problem,
    counted,
    first_few,
)

MOST_FILES = 20_000
_MOST_ALIKE = 8


def too_many(name: str, most: str) -> DeckError:
    message = f"there are over {most} here, more than one deck can hold"
    return DeckError([Place(name).error("too-big", message, "import a part at a time")])


def read_folder(folder: Path, read: Callable[[Path], Harvest]) -> tuple[Harvest, Summary]:
    unreadable: list[OSError] = []
    paths = list(_files_in(folder, unreadable))
    parts = [read(path) for path in paths]
    for path, part in zip(paths, parts, strict=True):
        if part.is_empty and not re.match(r"(?i)licen[cs]e|readme|legal|ogl|copying", path.name):
            part.credits, part.licences = [], []  # they are those of other things
    whole = Harvest.of(parts)
    passed_over = [each.file or "" for each in whole.problems if each.code == NO_TRAPS]
    whole.problems = [each for each in whole.problems if each.code != NO_TRAPS]
    whole.problems = list(_gathered_notes(whole.problems))
    for error in unreadable:
        message, hint = f"can't be read: {error.strerror}", "check that you may open it"
        whole.problems.append(Place(error.filename).error("cannot-read", message, hint))
    if passed_over:
        whole.problems.append(_passed_over(folder, passed_over))
    if whole.is_empty:
        hint = "give the folder that holds the traps' notes or files"
        whole.problems.append(Place(str(folder)).error(NO_TRAPS, "no trap was found here", hint))
    if len(paths) > 1:
        whole.titles = []
    return whole, whole.summary(str(folder), len(paths), sum(each.is_empty for each in parts))


def _gathered_notes(problems: Sequence[Problem]) -> Iterator[Problem]:
    """Hundreds of files may each have the same note, which would bury the warnings."""
    totals, seen = Counter(p.code for p in problems if p.severity == "note"), Counter[str]()
    for each in problems:
        seen[each.code] += each.severity == "note"
        rest = totals[each.code] - _MOST_ALIKE
        if each.severity != "note" or seen[each.code] < _MOST_ALIKE or rest <= 0:
            yield each
        elif seen[each.code] == _MOST_ALIKE:
            yield replace(each, message=f"{each.message}; and {rest:,} more notes like this")


def _files_in(folder: Path, unreadable: list[OSError]) -> Iterator[Path]:
    """Those of its subfolders too, but no hidden file, picture or sound."""
    count = 0
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = sorted(each for each in folders if not each.startswith((".", "__MACOSX")))
        for name in sorted(each for each in names if not each.startswith((".", "~$"))):
            kind, path = mimetypes.guess_type(name)[0] or "", Path(parent, name)
            if not kind.startswith(("image", "audio", "video", "font")) and path.is_file():
                if (count := count + 1) > MOST_FILES:
                    raise too_many(str(folder), f"{MOST_FILES:,} files")
                yield path


def _passed_over(folder: Path, files: Sequence[str]) -> Problem:
    names = [os.path.relpath(each, folder) for each in files]
    message = f"passed over {counted(len(files), 'file')} with no trap: {first_few(names)}"
    hint = "if one of them has a trap, import it on its own to see why it is not read"
    return Place(str(folder)).note("passed-over", message, hint)
