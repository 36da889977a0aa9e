"""Tells a GM who gives `build` or `check` another program's file to import it first."""

import os
from itertools import islice
from pathlib import Path

from trapprint.files.text import MOST_BYTES, import_command, read_bytes
from trapprint.importers.harvest import Harvest, Upload
from trapprint.importers.reading import read_file
from trapprint.model.problems import DeckError, Place, Problem, listed

_MOST_TRIED = 30  # files of a folder


def needs_importing(path: Path, name: str) -> Problem | None:
    """The error for a file that has traps in a form that `import` reads, or a folder of such."""
    found = (Path(top, each) for top, _, names in os.walk(path) for each in sorted(names))
    shown = (each for each in found if not any(p[0] == "." for p in each.relative_to(path).parts))
    for file in islice(shown, _MOST_TRIED) if path.is_dir() else [path]:
        if formats := _read(file).formats:
            kind = "folder" if path.is_dir() else "file"
            read_as = listed(dict.fromkeys(formats))
            message = f"this {kind} is not a deck yet, but can be imported as {read_as}"
            return Place(name).error("needs-import", message, import_command(name))
    return None


def _read(path: Path) -> Harvest:
    try:
        content = read_bytes(path, path.name, MOST_BYTES) if path.is_file() else b""
        # A book's PDF takes long to read, and the error that it has already says to import it.
        return Harvest() if content.startswith(b"%PDF") else read_file(Upload(str(path), content))
    except DeckError:
        return Harvest()
