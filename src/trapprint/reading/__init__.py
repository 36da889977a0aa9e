"""Files to plain data with positions."""

from pathlib import Path

from trapprint.located import Node
from trapprint.problems import Problem
from trapprint.reading.text_file import read_text
from trapprint.reading.yaml_file import read_yaml

__all__ = ["read_file", "read_text"]


def read_file(path: Path, name: str, problems: list[Problem]) -> Node:
    """A deck file's data. Warnings go to `problems`. Raises DeckError if it can't be parsed."""
    return read_yaml(path, name)
