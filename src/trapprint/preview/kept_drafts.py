"""A second home for the page's drafts, since a browser keeps its own apart for each port."""

import threading
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from trapprint.preview.memory import Remembered


class Unsaved(BaseModel, extra="allow"):
    changed: int  # when, in milliseconds


class KeptDrafts:
    def __init__(self, memory: Path) -> None:
        self._kept = Remembered(memory / "drafts.json", dict[str, Unsaved])
        self._lock = threading.Lock()

    def merged(self, drafts: Mapping[str, Unsaved]) -> dict[str, object]:
        """Keep each of these that is newer, and give all that are kept."""
        with self._lock:
            kept = self._kept.value
            newer = {
                key: draft
                for key, draft in drafts.items()
                if draft.changed > (kept[key].changed if key in kept else 0)
            }
            if newer:
                self._kept.put(kept | newer)
            return {key: draft.model_dump() for key, draft in self._kept.value.items()}
