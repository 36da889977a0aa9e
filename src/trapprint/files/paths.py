"""Where a file that a deck names may lie, and what its name says of it."""

from collections.abc import Iterable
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


def names_an_image(name: str) -> bool:
    return name.lower().endswith(IMAGE_SUFFIXES)
