"""Notices saves in a deck's folders."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import watchfiles

from trapprint.model.problems import Place, Problem

_QUIET_MS, _LONGEST_WAIT_MS = 10, 400  # an editor's save is several events, close together


def matters(path: Path, folders: Sequence[Path]) -> bool:
    """Builds, hidden folders and editors' scratch files are no part of a deck."""
    for folder in filter(path.is_relative_to, folders):
        parts = path.relative_to(folder).parts
        is_scratch = path.name.endswith(("~", ".swp", ".swx")) or path.name.startswith(
            ("~$", ".#", ".trapprint-")
        )
        if not is_scratch and not any(part == "out" or part[0] == "." for part in parts[:-1]):
            return True
    return False


class Watcher:
    def __init__(self, folders: Sequence[Path], on_change: Callable[[], object]) -> None:
        self.problems: list[Problem] = []
        self._folders, self._on_change = folders, on_change
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="preview watcher", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        # A deck in a home folder may have more folders under it than the system will watch.
        for deep, unseen in ((True, "in its subfolders"), (False, "here")):
            try:
                while not self._stop.is_set():
                    self._watch(deep)
                return
            except (OSError, RuntimeError) as error:
                self.problems = [
                    Place(str(self._folders[0])).warning(
                        "not-watched",
                        f"saves {unseen} will not update this page: {error}",
                        "move the deck to a folder of its own, and start the preview again",
                    )
                ]
                self._on_change()
        return

    def _identities(self) -> list[int | None]:
        return [each.stat().st_ino if each.exists() else None for each in self._folders]

    def _watch(self, deep: bool) -> None:
        """Returns when a folder is replaced, since the system goes on watching the old one."""
        watched = self._identities()
        if watched[0] is None:
            self._stop.wait(_LONGEST_WAIT_MS / 1000)
            return
        rounds = watchfiles.watch(
            *self._folders,
            watch_filter=lambda _, path: matters(Path(path), self._folders),
            debounce=_LONGEST_WAIT_MS,
            step=_QUIET_MS,
            stop_event=self._stop,
            rust_timeout=_LONGEST_WAIT_MS,
            yield_on_timeout=True,
            recursive=deep,
            ignore_permission_denied=True,
        )
        for number, changes in enumerate(rounds):
            if changes or number == 0:  # a save may have come before the watch began
                self._on_change()
            # A new folder may be given the old one's number, so its deletion is looked for too.
            if self._identities() != watched or any(Path(p) in self._folders for _, p in changes):
                return
