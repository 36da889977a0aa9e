"""Writes files whole or not at all."""

import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from trapprint.model.problems import DeckError, Place, Problem


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, so a full disk leaves the old ones whole."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        with ExitStack() as stack:
            for path, content in files.items():
                if path.is_file() and is_read_only(path):
                    raise PermissionError(errno.EACCES, "it is read-only")
                path.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = stack.enter_context(draft_of(path, content))
            for path, draft in drafts.items():
                draft.replace(path)
    except OSError as error:
        raise cannot_write(str(path), error, _hint(path, error)) from None


@contextmanager
def draft_of(path: Path, content: bytes, keep_mode: bool = False) -> Iterator[Path]:
    """A finished file beside `path`, which is deleted unless the caller renames it."""
    draft = path.with_name(f".trapprint-{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            if keep_mode:
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def is_read_only(path: Path) -> bool:
    """Ask before replacing a file, since a rename ignores its mode."""
    return not path.stat().st_mode & stat.S_IWUSR


def cannot_write(name: str, error: OSError, hint: str) -> DeckError:
    message = f"can't be written: {error.strerror}"
    return DeckError([Place(name).error("cannot-write", message, hint)])


def in_the_way(path: Path) -> Problem:
    return Place(str(path)).error(
        "file-exists",
        "a file of your own already has this name, so it was left alone",
        "move it, write somewhere else, or add --force to replace it",
    )


def _hint(path: Path, error: OSError) -> str:
    hints = {
        errno.ENOSPC: "free some disk space, or choose another folder with -o",
        errno.EEXIST: f"{path.parent} is a file; choose a folder with -o",
        errno.ENOTDIR: f"part of {path.parent} is a file; choose a folder with -o",
    }
    return hints.get(
        error.errno or 0, "close the file if a program has it open, or choose another place with -o"
    )
