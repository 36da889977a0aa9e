"""What the page remembers of a folder between runs. It is kept with the cache, not among decks."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from trapprint.files.writing import write_together
from trapprint.model.problems import DeckError
from trapprint.preview.pictures import short_digest
from trapprint.render.cache_folder import cache_file


class Memory:
    def __init__(self, of_folder: Path) -> None:
        self.folder = cache_file().parent / "pages" / short_digest(os.fsencode(of_folder))
        self._known: dict[str, Any] = {}

    def get(self, name: str, otherwise: Any) -> Any:
        if name not in self._known:
            with suppress(OSError, ValueError):
                self._known[name] = json.loads((self.folder / f"{name}.json").read_bytes())
        return self._known.get(name, otherwise)

    def put(self, name: str, value: object) -> None:
        """If it can't be written, it is still known until the preview stops."""
        self._known[name] = value
        with suppress(DeckError):
            write_together({self.folder / f"{name}.json": json.dumps(value).encode()})
