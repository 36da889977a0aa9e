"""Answers a `build` that would only repeat the last one, before anything slow is imported.

A deck can read only its own folder and those that the command names. So if nothing in them has
changed, and the PDFs are still as they were written, there is nothing to do.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from trapprint.builder.result import BuildResult, Output
from trapprint.files import bundled
from trapprint.files.digests import digest, file_digest, settled_stamp
from trapprint.model.problems import DeckError, Problem
from trapprint.render.cache_folder import cache_file
from trapprint.render.toolchain import toolchain

_NEVER_THE_SAME = {"--changed", "--no-cache", "-h", "--help"}
_MOST_FILES = 2000  # a deck may lie in a home folder


class LastBuild:
    """Whatever goes wrong here only means that the build is done in full."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._arguments = list(arguments)
        self._path = cache_file().with_name("last-build.json")
        self._before = self._stamps()

    def repeated(self) -> tuple[BuildResult, bool] | None:
        """The last result, and whether it was told in full, if this build would give the same."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            last = json.loads(self._path.read_bytes())
            written = last["written"]
            if last["key"] == self._key(self._before, written) and all(
                file_digest(Path(path)) == content for path, content in written.items()
            ):
                outputs = [Output(Path(path), b"", *words) for path, *words in last["outputs"]]
                for output in outputs:
                    os.utime(output.path)
                problems = [Problem(**each) for each in last["problems"]]
                return BuildResult(outputs, problems), last["verbose"]
        return None

    def remember(self, result: BuildResult, verbose: bool) -> None:
        from trapprint.files.writing import write_together

        if any(problem.code == "cache-locked" for problem in result.problems):
            return
        with suppress(OSError, ValueError, DeckError):
            records = (
                path for out in result.files[:1] for path in out.parent.glob(".*.build.json")
            )
            written = {str(path.resolve()): file_digest(path) for path in (*result.files, *records)}
            key = self._key(self._before, written)
            if key == self._key(self._stamps(), written):  # or a file was saved meanwhile
                last = {
                    "key": key,
                    "written": written,
                    "outputs": [(str(it.path), it.holds, it.advice) for it in result.outputs],
                    "problems": [vars(problem) for problem in result.problems],
                    "verbose": verbose,
                }
                write_together({self._path: json.dumps(last).encode()})

    def _key(self, stamps: dict[str, object] | None, written: dict[str, str]) -> str:
        """Raises ValueError if a change might not show in it."""
        read = {path: stamp for path, stamp in (stamps or {}).items() if path not in written}
        if stamps is None or None in read.values():
            raise ValueError
        facts = [self._arguments, str(Path.cwd()), toolchain(), read]
        return digest(json.dumps(facts, sort_keys=True).encode())

    def _stamps(self) -> dict[str, object] | None:
        if _NEVER_THE_SAME.isdisjoint(self._arguments):
            with suppress(OSError, ValueError):
                found = list(islice(self._files(), _MOST_FILES))
                if len(found) < _MOST_FILES:
                    own = {cache_file().resolve(), self._path.resolve()}
                    files = (path for path in found if path not in own and path.is_file())
                    return {str(path): settled_stamp(path) for path in files}
        return None

    def _files(self) -> Iterator[Path]:
        yield from Path.cwd().glob("*.[pP][oO]")  # which a bundled deck may read
        # A GM's own file or folder takes the place of a bundled deck of its name.
        for argument in (*self._arguments[1:], *bundled.decks()):
            if named := argument.partition("=")[2] if argument.startswith("--") else argument:
                yield from _below(Path(named.replace("\\", "/")))


def _below(named: Path) -> Iterator[Path]:
    """The files and folders that a deck or a theme of that name could read."""
    if named.exists():
        folder = named.resolve() if named.is_dir() else named.resolve().parent
        for parent, folders, names in os.walk(folder):
            folders[:] = [name for name in folders if name != ".git"]
            yield from (Path(parent, name) for name in (*folders, *names))
