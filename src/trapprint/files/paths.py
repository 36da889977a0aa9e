"""Where a file that a deck names may lie, and what its name says of it."""

import ntpath
from collections.abc import Iterable, Sequence
from pathlib import Path

MOST_FILE_BYTES = 50_000_000
IMAGE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".svg",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".heic",
)


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def resolved_inside(path: Path, folders: Sequence[Path]) -> Path | None:
    """`path` with its links followed, if that is inside one of `folders`.

    Windows logs in to a server just to follow a path there, so a network path is followed only
    on the share of one of `folders`, as with a deck on a mapped drive.
    """
    if _share(path) not in (None, *map(_share, folders)):
        return None
    resolved = path.resolve()
    return resolved if is_inside(resolved, folders) else None


def _share(path: Path) -> str | None:
    """The server and share of a network path, in any of the ways that Windows spells one."""
    spelt = str(path).replace("/", "\\").lower()
    return ntpath.splitdrive(spelt)[0] if spelt.startswith(("\\\\", "\\??")) else None


def names_an_image(name: str) -> bool:
    return name.lower().endswith(IMAGE_SUFFIXES)
