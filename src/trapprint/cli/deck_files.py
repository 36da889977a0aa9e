"""What the commands that write a deck file share."""

import os
from pathlib import Path

from trapprint.files.writing import in_the_way
from trapprint.model.problems import DeckError


def with_yaml_suffix(path: Path) -> Path:
    return path if path.suffix else Path(f"{path}.yaml")


def refuse_to_replace(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise DeckError([in_the_way(path)])


def build_command_for(path: Path) -> str:
    return f'trapprint build "{path}"' if " " in str(path) else f"trapprint build {path}"
