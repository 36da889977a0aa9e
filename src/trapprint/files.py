"""What is asked of a file that a deck names."""

import hashlib
import time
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


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def file_digest(path: Path) -> str:
    """Empty for a file that can't be read."""
    try:
        return digest(path.read_bytes())
    except OSError:
        return ""


def settled_stamp(path: Path) -> tuple[int, ...] | None:
    """What an edit would change. None for a file so new that a coarse clock might not show one."""
    status = path.stat()
    stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return stamp if time.time() > max(status.st_mtime, status.st_ctime) + 2 else None
