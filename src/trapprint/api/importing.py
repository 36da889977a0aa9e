"""Files, folders and pasted text to one deck."""

import mimetypes
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from trapprint.files.scratch import Scratch
from trapprint.files.text import read_bytes
from trapprint.formats.suffixes import SPREADSHEET_SUFFIXES, UNREAD_SUFFIXES
from trapprint.importers import deck_data
from trapprint.importers.choices import choice_called
from trapprint.importers.harvest import Harvest, Summary, Upload
from trapprint.importers.importing import Imported, as_deck
from trapprint.importers.reading import NO_TRAPS, read_file
from trapprint.loader.column_errors import gathered
from trapprint.loader.documents import read_contents
from trapprint.loader.loading import load
from trapprint.model.located import Pairs, Text
from trapprint.model.problems import (
    DeckError,
    Invalid,
    Place,
    Problem,
    counted,
    errors,
    in_order,
    listed,
)

__all__ = ["Imported", "Summary", "Upload", "import_sources"]

MOST_BYTES, MOST_FILES, MOST_TRAPS = 200_000_000, 20_000, 10_000
_MOST_NAMED = 8
_NOT_PRINTED = ("unknown-column", "no-header")


def import_sources(
    sources: Iterable[str | os.PathLike[str] | Upload],
    *,
    only: str | None = None,
    convert: bool = False,
) -> Imported:
    """The traps of all `sources` as one deck. Each is a file, a folder or an `Upload`.

    `only` is a format to read them as, and `convert` makes the traps the card game's.
    Raises DeckError if a path is missing, or if nothing at all could be read.
    """
    try:
        only = choice_called(only) if only else None
    except Invalid as fault:
        raise DeckError([Place().error(fault.code, fault.message, fault.hint)]) from None
    parts, summaries = [], []
    for source in sources:
        file = source if isinstance(source, Upload) else Path(source)
        if isinstance(file, Path) and os.path.isdir(file):  # noqa: PTH112 (Path.is_dir can raise)
            found, summary = _read_folder(file, only)
        else:
            found = _read(file, only)
            summary = found.summary(_name(file), passed_over=found.is_empty)
        parts.append(found)
        summaries.append(summary)
    whole = Harvest.of(parts)
    if whole.is_empty or any(each.code == "missing-file" for each in whole.problems):
        raise DeckError(sorted(in_order(whole.problems), key=lambda each: each.severity == "error"))
    if len(whole.blocks) + len(whole.cards) + len(whole.tables) > MOST_TRAPS:
        raise _too_many(summaries[0].name, f"{MOST_TRAPS:,} traps")
    whole.problems = [_as_warning(each) for each in whole.problems]
    return as_deck(whole, summaries, convert)


def _name(file: Path | Upload) -> str:
    return file.name if isinstance(file, Upload) else str(file)


def _as_warning(problem: Problem) -> Problem:
    """A file that can't be read does not stop the others."""
    if problem.severity != "error":
        return problem
    return replace(problem, severity="warning", message=f"left out: {problem.message}")


def _too_many(name: str, most: str) -> DeckError:
    message = f"there are over {most} here, more than one deck can hold"
    return DeckError([Place(name).error("too-big", message, "import a part at a time")])


def _read(file: Path | Upload, only: str | None) -> Harvest:
    """If it gives nothing, its problems end with an error that says why."""
    name = _name(file)
    try:
        if isinstance(file, Path):
            file = Upload(name, read_bytes(file, name, MOST_BYTES))
        is_sheet = name.lower().endswith((*SPREADSHEET_SUFFIXES, *UNREAD_SUFFIXES))
        if only == "deck" or (is_sheet and only is None):
            found = _read_sheet(file, as_a_deck=only == "deck")
        else:
            found = read_file(file, only)
    except DeckError as error:
        return Harvest(problems=error.problems)
    if found.is_empty and not errors(found.problems):
        hint = "type them into the deck that `trapprint new --system stat-block` writes"
        message = f"no trap was found in this file{f', read as {only}' * bool(only)}"
        found.problems.append(Place(name).error(NO_TRAPS, message, hint))
    return found


def _read_sheet(file: Upload, as_a_deck: bool) -> Harvest:
    """As `build` reads it, unless its columns are a GM's own. Raises DeckError."""
    systems: set[str] = set()
    try:
        deck = _as_a_deck(file, systems)
    except DeckError as error:
        deck = Harvest(problems=error.problems)
    has_faults = any(p.severity == "error" or p.code in _NOT_PRINTED for p in deck.problems)
    if as_a_deck or systems - {"stat-block"} or not has_faults:
        return deck
    try:
        own = read_file(file)
    except DeckError:
        return deck
    if own.is_empty:
        return deck
    if deck.documents:
        message = "its columns are your own, so each row became a stat block"
        hint = "`--from deck` reads it as `trapprint build` does"
        own.problems.append(Place(file.name).note("own-columns", message, hint))
    return own


def _as_a_deck(file: Upload, systems: set[str]) -> Harvest:
    """A spreadsheet as `build` reads it. `systems` gets those of its traps. Raises DeckError."""
    problems: list[Problem] = []
    scratch = Scratch.temporary()
    try:
        path = scratch.path / f"sheet{Path(file.name).suffix}"
        path.write_bytes(file.content)
        read = read_contents(path, file.name, problems)
        # What `check` would refuse is named now. Its pictures are not beside this copy.
        faults = [
            replace(each, file=file.name).as_warning()
            for each in errors(load(path).problems)
            if each.code not in ("missing-file", "outside-folder")
        ]
    finally:
        scratch.close()
    problems = gathered(problems, read.columns)
    stated = (dict(each.pairs) for each in read.documents if isinstance(each, Pairs))
    systems.update(str(each[Text("system")]) for each in stated if "traps" in each)
    documents = [] if errors(problems) else deck_data.by_system(read.documents)
    problems += faults if documents else []
    return Harvest(documents=documents, problems=problems).named("a deck's spreadsheet")


def _read_folder(folder: Path, only: str | None) -> tuple[Harvest, Summary]:
    unreadable: list[OSError] = []
    paths = list(_files_in(folder, unreadable))
    parts = [_read(path, only) for path in paths]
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
        rest = totals[each.code] - _MOST_NAMED
        if each.severity != "note" or seen[each.code] < _MOST_NAMED or rest <= 0:
            yield each
        elif seen[each.code] == _MOST_NAMED:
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
                    raise _too_many(str(folder), f"{MOST_FILES:,} files")
                yield path


def _passed_over(folder: Path, files: Sequence[str]) -> Problem:
    names = [os.path.relpath(each, folder) for each in files]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED:,} more"]
    message = f"passed over {counted(len(files), 'file')} with no trap: {listed(names)}"
    hint = "if one of them has a trap, import it on its own to see why it is not read"
    return Place(str(folder)).note("passed-over", message, hint)
