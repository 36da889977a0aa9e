"""Which files an export wrote, so that the next can tell them from the GM's own."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from trapprint.files.digests import digest
from trapprint.files.writing import in_the_way
from trapprint.model.problems import Place, Problem


class WrittenFiles:
    """An export's files, kept beside it as {file: checksum}. An edited one is the GM's."""

    def __init__(self, target: Path, files: Mapping[Path, bytes]) -> None:
        self.target, self.files = target, files
        self.path = target.with_name(f".{target.name}.export.json")
        self._earlier = {
            path: checksum
            for name, checksum in _read(self.path).items()
            if (path := target.parent / name).is_relative_to(target)
            and ".." not in Path(name).parts
        }

    def content(self) -> bytes:
        checksums = {
            path.relative_to(self.target.parent).as_posix(): digest(content)
            for path, content in self.files.items()
        }
        return json.dumps(checksums, indent=1).encode()

    def obstacles(self, force: bool) -> Iterator[Problem]:
        for path, content in self.files.items():
            if path.is_dir():
                message = "a folder already has this name"
                yield Place(str(path)).error("file-exists", message, "move it, or use another -o")
            elif os.path.lexists(path) and not force:
                ours = (self._earlier.get(path, ""), digest(content))
                if _checksum_of(path) not in ours:
                    yield in_the_way(path)

    def clear_stale(self) -> list[Problem]:
        """Remove what the last export wrote and this one did not. Says what had to stay."""
        problems = []
        for path, checksum in self._earlier.items():
            if path in self.files:
                continue
            if _checksum_of(path) == checksum:
                with suppress(OSError):
                    path.unlink()
                    path.parent.rmdir()  # only if that has emptied it
            if os.path.lexists(path):
                problems.append(
                    Place(str(path)).warning(
                        "stale-file",
                        "this is left from an earlier export: it has been edited, or is in use",
                        "move or delete it, so that it is not taken for one of the deck's",
                    )
                )
        return problems


def _checksum_of(path: Path) -> str | None:
    try:
        return digest(path.read_bytes()) if path.is_file() else None
    except OSError:
        return None


def _read(path: Path) -> dict[str, str]:
    """The stored checksums. If they can't be read, every file counts as the GM's."""
    try:
        return {name: str(checksum) for name, checksum in json.loads(path.read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return {}
