"""Writes files whole or not at all."""

import errno
import os
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from trapprint.files.scratch import Scratch, scratch_name
from trapprint.model.problems import DeckError, Place, Problem

PARTLY_WRITTEN = "partly-written"  # the code of the one failure that leaves a file changed


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write all the files, or raise DeckError and leave the old ones as they were."""
    scratches: dict[Path, Scratch] = {}
    drafts: dict[Path, Path] = {}
    replaced: dict[Path, Path | None] = {}  # with where the old file is kept, if there was one
    path = Path()
    with ExitStack() as stack:
        try:
            for path, content in files.items():
                if path.is_file() and is_read_only(path):
                    raise PermissionError(errno.EACCES, "it is read-only")
                if path.parent not in scratches:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    scratches[path.parent] = stack.enter_context(closing(Scratch(path.parent)))
                drafts[path] = scratches[path.parent].path / f"{len(drafts)}.new"
                _write_new(drafts[path], content)
            for path, draft in drafts.items():
                # Windows refuses to move a file that a viewer has open, so keep a way back.
                if len(drafts) > 1 and os.path.lexists(path) and not path.is_dir():
                    replaced[path] = path.replace(draft.with_suffix(".old"))
                draft.replace(path)
                replaced.setdefault(path, None)
        except BaseException as error:
            changed = list(_put_back(replaced))
            if not isinstance(error, OSError):
                raise
            failure = cannot_write(str(path), error, _hint(path, error))
            raise DeckError([*failure.problems, *changed]) from None


def _put_back(replaced: Mapping[Path, Path | None]) -> Iterator[Problem]:
    for path, old in replaced.items():
        try:
            if old:
                old.replace(path)
            else:
                path.unlink()
        except OSError:
            done = "written" if os.path.lexists(path) else "removed"
            message = f"this file was already {done}, and that could not be undone"
            yield Place(str(path)).warning(PARTLY_WRITTEN, message, "run the command again")


@contextmanager
def draft_of(path: Path, content: bytes, keep_mode: bool = False) -> Iterator[Path]:
    """A finished file beside `path`, which is deleted unless the caller renames it."""
    draft = path.with_name(scratch_name())
    try:
        _write_new(draft, content, mode_of=path if keep_mode else None)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _write_new(path: Path, content: bytes, mode_of: Path | None = None) -> None:
    with path.open("xb") as file:
        if mode_of:
            shutil.copymode(mode_of, path)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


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
