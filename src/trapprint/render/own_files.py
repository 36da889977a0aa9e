"""Reads a GM's template or stylesheet."""

import os
from pathlib import Path

from trapprint.model.piece import File
from trapprint.model.problems import Place

MOST_BYTES = 1_000_000


def read_own_text(path: Path) -> str:
    """A template or a stylesheet, however its editor saved it."""
    with path.open("rb") as file:
        content = file.read(min(MOST_BYTES, os.fstat(file.fileno()).st_size))
    encodings = ["utf-16"] if content[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return content.decode(encoding).replace("\r\n", "\n")
        except UnicodeDecodeError:
            continue
    return content.decode("utf-8", "replace")


def place_in(file: File, line: int = 1, column: int = 1) -> Place:
    return Place(file.name, line, column, read_own_text(file.path).split("\n"))
