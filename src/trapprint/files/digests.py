"""Tells whether a file has changed."""

import hashlib
import time
from pathlib import Path


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def file_digest(path: Path) -> str:
    """A digest of a file's content, or "" if it can't be read."""
    try:
        return digest(path.read_bytes())
    except OSError:
        return ""


def settled_stamp(path: Path) -> tuple[int, ...] | None:
    """What an edit would change. None for a file so new that a coarse clock might not show one."""
    status = path.stat()
    stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return stamp if time.time() > max(status.st_mtime, status.st_ctime) + 2 else None
