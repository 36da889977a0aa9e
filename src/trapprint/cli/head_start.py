"""Guesses, before anything slow is imported, whether a command will have faces to typeset.

If so, a worker loads WeasyPrint while the deck is being read. A wrong guess only costs time.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

TYPESETTING = (
    "book",
    "box",
    "build",
    "export",
    "handouts",
    "key",
    "kit",
    "reference",
    "rulebook",
    "sheet",
)
_SOURCES = (".css", ".csv", ".html", ".tsv", ".xlsm", ".xlsx", ".yaml", ".yml")
_MOST_FILES = 500  # a deck may lie in a home folder


def will_typeset(arguments: Sequence[str]) -> bool:
    """True if there is no cache, or a file near the deck has changed since the cache was used."""
    if not arguments or arguments[0] not in TYPESETTING or {"-h", "--help"} & {*arguments}:
        return False
    from trapprint.render.cache_folder import cache_file

    with suppress(OSError, ValueError):
        if "--no-cache" not in arguments:
            last_used = cache_file().stat().st_mtime
            return any(time > last_used for time in islice(_edits(arguments[1:]), _MOST_FILES))
    return True


def _edits(arguments: Sequence[str]) -> Iterator[float]:
    """When each source in the decks' folders was changed, and 0 for each other file."""
    for before, argument in zip(["", *arguments], arguments, strict=False):
        path = Path(argument)
        if before not in ("-o", "--out") and os.path.exists(path):  # noqa: PTH110 (never raises)
            for folder, inner, names in os.walk(path if path.is_dir() else path.parent):
                inner[:] = [name for name in inner if name != "out" and name[0] != "."]
                for name in names:
                    is_source = name.lower().endswith(_SOURCES)
                    yield Path(folder, name).lstat().st_mtime if is_source else 0
                yield 0  # so that folders count toward the limit
