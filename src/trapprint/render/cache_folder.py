"""Where the cache is. It imports little, since a command asks before it starts."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_file() -> Path:
    folder = os.environ.get("TRAPPRINT_CACHE") or user_cache_path("trapprint", appauthor=False)
    return Path(folder) / "faces.sqlite"
