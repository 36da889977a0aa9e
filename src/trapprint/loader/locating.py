"""Finds the deck that a GM named: a file, a folder or a bundled one."""

import os
from pathlib import Path

from trapprint.files import bundled
from trapprint.formats.suffixes import SPREADSHEET_SUFFIXES
from trapprint.model.problems import BUNDLED, Place, Problem, closest, listed

DECK_SUFFIXES = (".yaml", ".yml", *SPREADSHEET_SUFFIXES)


def locate(typed: str) -> Path | None:
    """The deck that was named. A GM's own wins over a bundled one, unless it starts BUNDLED."""
    path, name = Path(typed), typed.removeprefix(BUNDLED).lower()
    try:
        if path.is_file() or (path.is_dir() and deck_files(path)):
            return path.resolve()
        return bundled.decks().get(name) or (path.resolve() if path.is_dir() else None)
    except (OSError, ValueError):
        return None


def deck_files(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in DECK_SUFFIXES
        and not path.name.startswith((".", "~$"))
        and path.is_file()
    )


def not_found(typed: str) -> Problem:
    folder = Path(typed).parent
    try:
        nearby = [str(path) for path in deck_files(folder)]
    except (OSError, ValueError):
        nearby = []
    # Notepad adds .txt to a name, and Windows hides it.
    saved = next(filter(os.path.isfile, [f"{typed}.txt", f"{typed}.yaml.txt"]), None)
    likely = (
        saved or closest(f"{typed}.yaml", nearby) or closest(typed, [*nearby, *bundled.decks()])
    )
    hint = f"give a deck file, a folder, or one of {listed(bundled.decks(), 'or')}"
    return Place(typed).error(
        "missing-file", "there is no such deck", f'did you mean "{likely}"?' if likely else hint
    )
