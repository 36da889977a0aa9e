"""Writes files whole or not at all."""

import errno
import os
import secrets
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from trapprint.model.problems import DeckError, Place, Problem


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, so a full disk leaves the old ones whole."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in files.items():
            if path.is_file() and not path.stat().st_mode & stat.S_IWUSR:  # a rename ignores it
                raise PermissionError(errno.EACCES, "it is read-only")
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".trapprint-{secrets.token_hex(6)}.part")
            with drafts[path].open("xb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
        for path, finished in drafts.items():
            finished.replace(path)
    except OSError as error:
        raise DeckError([_cannot_write(path, error)]) from None
    finally:
        for leftover in drafts.values():
            with suppress(OSError):
                leftover.unlink()


def in_the_way(path: Path) -> Problem:
    return Place(str(path)).error(
        "file-exists",
        "a file of your own already has this name, so it was left alone",
        "move it, write somewhere else, or add --force to replace it",
    )


def _cannot_write(path: Path, error: OSError) -> Problem:
    hints = {
        errno.ENOSPC: "free some disk space, or choose another folder with -o",
        errno.EEXIST: f"{path.parent} is a file; choose a folder with -o",
        errno.ENOTDIR: f"part of {path.parent} is a file; choose a folder with -o",
    }
    hint = hints.get(
        error.errno or 0, "close the file if a program has it open, or choose another place with -o"
    )
    return Place(str(path)).error("cannot-write", f"can't be written: {error.strerror}", hint)
