"""Reads a GM's template or stylesheet."""

from pathlib import Path

from trapprint.files.text import Decoded, decode
from trapprint.model.piece import Design, File
from trapprint.model.problems import Place, Problem

MOST_BYTES = 1_000_000


def read_own_text(path: Path) -> str:
    """A template or a stylesheet, however its editor saved it."""
    return _decoded(path).text.replace("\r\n", "\n")


def encoding_notes(design: Design) -> list[Problem]:
    files = filter(None, [design.template, *design.stylesheets])
    return [note for file in files for note in _decoded(file.path).notes(file.name)]


def _decoded(path: Path) -> Decoded:
    with path.open("rb") as file:
        return decode(file.read(min(MOST_BYTES, path.stat().st_size)))


def place_in(file: File, line: int = 1, column: int = 1) -> Place:
    return Place(file.name, line, column, read_own_text(file.path).split("\n"))
