"""What the page remembers of a folder between runs. It is kept with the cache, not among decks."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from trapprint.files.writing import write_together
from trapprint.model.problems import DeckError
from trapprint.preview.pictures import short_digest
from trapprint.render.cache_folder import cache_file

T = TypeVar("T")


def memory_of(folder: Path) -> Path:
    return cache_file().parent / "pages" / short_digest(os.fsencode(folder))


class Remembered(Generic[T]):
    """A list or a dict in a JSON file. It starts empty if that is missing or damaged."""

    def __init__(self, file: Path, kind: type[T]) -> None:
        self._file, self._adapter, self.value = file, TypeAdapter(kind), kind()
        with suppress(OSError, ValueError):
            self.value = self._adapter.validate_python(json.loads(file.read_bytes()))

    def put(self, value: T) -> None:
        """If it can't be written, it is still known until the preview stops."""
        self.value = value
        with suppress(DeckError):
            write_together({self._file: json.dumps(self._adapter.dump_python(value)).encode()})
