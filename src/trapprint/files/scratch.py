"""Temporary folders that are removed after use, or by a later run if this one is killed."""

import errno
import locale
import os
import re
import secrets
import shutil
import sys
import tempfile
import time
import weakref
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

_NAME = re.compile(r"\.trapprint-[0-9a-f]{12}\.part")
_LOCK = "in-use"
_OLD = 24 * 3600  # seconds, after which what has no lock to ask is taken to be left over
_own: set[str] = set()  # on some network drives, a process can take its own lock again


def scratch_name() -> str:
    return f".trapprint-{secrets.token_hex(6)}.part"


class Scratch:
    """A new folder in `parent`. The system drops its lock when the process ends, in any way."""

    def __init__(self, parent: Path, mode: int = 0o777) -> None:
        _remove_leftovers(parent)
        self.path = parent / scratch_name()
        _own.add(self.path.name)
        self.path.mkdir(mode)
        lock = (self.path / _LOCK).open("wb", buffering=0)
        self.close = weakref.finalize(self, _remove, self.path, lock)
        with suppress(OSError):
            _take(lock)
            lock.write(b"1")  # only now does a lock that is free mean that its owner has gone

    @classmethod
    def temporary(cls) -> "Scratch":
        """One in the system's temporary folder, or another if Fontconfig can't read that path.

        Raises OSError, with EILSEQ if no folder that can be written has a plain enough path.
        """
        usual = tempfile.gettempdir()
        if usual.isascii() or locale.getencoding().lower() in ("utf-8", "cp65001"):
            return cls(Path(usual), 0o700)
        # WeasyPrint gives it a font's path in both UTF-8 and the code page, and they must agree.
        for other in filter(str.isascii, _other_temporary_folders(usual)):
            with suppress(OSError):
                return cls(Path(other), 0o700)
        raise OSError(errno.EILSEQ, f"fonts can't be loaded from a path such as {usual}")


def _other_temporary_folders(usual: str) -> Iterator[str]:
    if sys.platform == "win32":
        import ctypes

        short = ctypes.create_unicode_buffer(1024)
        if 0 < ctypes.windll.kernel32.GetShortPathNameW(usual, short, len(short)) < len(short):
            yield short.value
    yield from filter(None, map(os.environ.get, ("PROGRAMDATA", "PUBLIC")))
    if os.name == "posix":
        yield "/tmp"


def _take(lock: IO[bytes]) -> None:
    """Raises OSError if another process has it."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove(folder: Path, lock: IO[bytes]) -> None:
    lock.close()
    _delete(folder)
    _own.discard(folder.name)


def _remove_leftovers(parent: Path) -> None:
    with suppress(OSError):
        for path in parent.iterdir():
            if _NAME.fullmatch(path.name) and path.name not in _own and _is_left_over(path):
                _delete(path)


def _is_left_over(path: Path) -> bool:
    try:
        if (path / _LOCK).is_file() and (path / _LOCK).stat().st_size:
            with (path / _LOCK).open("r+b") as lock:
                _take(lock)
            return True
        return time.time() - path.lstat().st_mtime > _OLD
    except OSError:
        return False


def _delete(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()
