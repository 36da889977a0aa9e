"""Files, folders and pasted text to one deck."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from trapprint.api.importing_sheets import read_sheet
from trapprint.files.text import read_bytes
from trapprint.formats.suffixes import SPREADSHEET_SUFFIXES, UNREAD_SUFFIXES
from trapprint.importers.choices import choice_called
from trapprint.importers.folders import read_folder, too_many
from trapprint.importers.harvest import Harvest, Summary, Upload
from trapprint.importers.importing import Imported, as_deck
from trapprint.importers.reading import NO_TRAPS, read_file
from trapprint.model.problems import (
    DeckError,
    Invalid,
    Place,
    Problem,
    errors,
    in_order,
)

__all__ = ["Imported", "Summary", "Upload", "import_sources"]

MOST_BYTES, MOST_TRAPS = 200_000_000, 10_000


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
            found, summary = read_folder(file, lambda path: _read(path, only))
        else:
            found = _read(file, only)
            summary = found.summary(_name(file), passed_over=found.is_empty)
        parts.append(found)
        summaries.append(summary)
    whole = Harvest.of(parts)
    if whole.is_empty or any(each.code == "missing-file" for each in whole.problems):
        raise DeckError(sorted(in_order(whole.problems), key=lambda each: each.severity == "error"))
    if len(whole.blocks) + len(whole.cards) + len(whole.tables) > MOST_TRAPS:
        raise too_many(summaries[0].name, f"{MOST_TRAPS:,} traps")
    whole.problems = [_as_warning(each) for each in whole.problems]
    return as_deck(whole, summaries, convert)


def _name(file: Path | Upload) -> str:
    return file.name if isinstance(file, Upload) else str(file)


def _as_warning(problem: Problem) -> Problem:
    """A file that can't be read does not stop the others."""
    if problem.severity != "error":
        return problem
    return replace(problem, severity="warning", message=f"left out: {problem.message}")


def _read(file: Path | Upload, only: str | None) -> Harvest:
    """If it gives nothing, its problems end with an error that says why."""
    name = _name(file)
    try:
        if isinstance(file, Path):
            file = Upload(name, read_bytes(file, name, MOST_BYTES))
        is_sheet = name.lower().endswith((*SPREADSHEET_SUFFIXES, *UNREAD_SUFFIXES))
        if only == "deck" or (is_sheet and only is None):
            found = read_sheet(file, as_a_deck=only == "deck")
        else:
            found = read_file(file, only)
    except DeckError as error:
        return Harvest(problems=error.problems)
    if found.is_empty and not errors(found.problems):
        hint = "type them into the deck that `trapprint new --system stat-block` writes"
        message = f"no trap was found in this file{f', read as {only}' * bool(only)}"
        found.problems.append(Place(name).error(NO_TRAPS, message, hint))
    return found
