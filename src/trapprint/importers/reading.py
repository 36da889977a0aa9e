"""Tells what a file is by its content, and hands it to the reader of that format."""

from trapprint.files.text import as_text
from trapprint.importers.harvest import Harvest, Upload
from trapprint.importers.search import read_blocks


def read_file(file: Upload, only: str | None = None) -> Harvest:
    """`only` is a format to read it as. Raises DeckError."""
    found = Harvest()
    text = as_text(file.content, file.name, found.problems)
    found.blocks = read_blocks(text, file.name, found.problems)
    return found.named("stat blocks")
