"""Reads a file as text, however its editor saved it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from trapprint.model.problems import DeckError, Place, Problem

MOST_BYTES = 10_000_000

_OFFICE_FILE = (
    "a word processor's or a spreadsheet's file",
    "save a spreadsheet as .xlsx; save a document as .docx, and give that to `trapprint import`",
)
_NOT_TEXT = {
    b"{\\rtf": (
        "rich text (RTF)",
        "save it as plain text; in TextEdit, choose Format > Make Plain Text first",
    ),
    b"%PDF-": ("a PDF", ""),
    b"PK\x03\x04": _OFFICE_FILE,
    b"\xd0\xcf\x11\xe0": _OFFICE_FILE,
}
_unsaved: ContextVar[Mapping[Path, bytes] | None] = ContextVar("unsaved", default=None)


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    byte_order_mark: bytes

    def notes(self, name: str) -> list[Problem]:
        """A note on the file called `name`, if its encoding is not Unicode."""
        if self.encoding.startswith("utf"):
            return []
        message = f"this file is not in Unicode, so it was read as {self.encoding.title()}"
        hint = 'if any letters look wrong, save it as UTF-8; in Excel, that is "CSV UTF-8"'
        return [Place(name).note("encoding", message, hint)]


def decode(content: bytes) -> Decoded:
    """The one place where a GM's bytes become text."""
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns falsely of an empty file
    # As `user_encodings` these rank below a byte order mark, which big-endian files need.
    # Latin-1 takes any bytes, so chardet and its like are never asked.
    found = UnicodeDammit(
        content, user_encodings=[json.detect_encoding(content), "windows-1252", "latin-1"]
    )
    mark = content.removesuffix(found.markup)
    return Decoded(found.unicode_markup or "", found.original_encoding or "utf-8", mark)


@contextmanager
def as_if_saved(files: Mapping[Path, bytes]) -> Iterator[None]:
    """Inside it, these files read as if they held these bytes, so that an edit can be tried."""
    token = _unsaved.set(files)
    try:
        yield
    finally:
        _unsaved.reset(token)


def read_bytes(path: Path, name: str, most: int = MOST_BYTES) -> bytes:
    """`name` is what problems call the file. Raises DeckError."""
    if path in (unsaved := _unsaved.get() or {}):
        return unsaved[path]
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        code = "missing-file" if isinstance(error, FileNotFoundError) else "cannot-read"
        hint = "check the file's name, and that you may open it"
        problem = Place(name).error(code, f"can't be read: {error.strerror}", hint)
        raise DeckError([problem]) from None
    if len(content) > most:
        message = f"the file is over {most // 1_000_000} MB, far more than any deck needs"
        raise DeckError([Place(name).error("too-big", message, "split it into several files")])
    return content


def read_text(path: Path, name: str, problems: list[Problem]) -> str:
    """The file's text, with plain line ends. Notes go to `problems`. Raises DeckError."""
    return as_text(read_bytes(path, name), name, problems)


def as_text(content: bytes, name: str, problems: list[Problem]) -> str:
    """What `read_text` gives for a file with this content."""
    for start, (kind, hint) in _NOT_TEXT.items():
        if content.startswith(start):
            message = f"this is {kind}, not plain text"
            raise DeckError(
                [Place(name).error("bad-encoding", message, hint or import_command(name))]
            )
    decoded = decode(content)
    if "\0" in decoded.text:
        hint = "save it as plain text in UTF-8"
        raise DeckError([Place(name).error("bad-encoding", "this is not a text file", hint)])
    problems += decoded.notes(name)
    return decoded.text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def import_command(name: str) -> str:
    """The hint for a file with traps that is no deck."""
    deck = re.sub(r"\W+", "-", Path(name).stem).strip("-") or "traps"
    deck += "-deck" * (Path(name).suffix == ".yaml")
    source = f'"{name}"' if re.search(r"[^\w./\\:-]", name) else name
    return f"make a deck of its traps with: trapprint import {source} -o {deck}.yaml"


def without_fence(text: str) -> str:
    """Text copied from a forum or a chat may come between ``` lines. They become blank ones."""
    fenced = re.fullmatch(r"(?s)(\s*)```\w*(\n.*\n)```\s*", text)
    return fenced[1] + fenced[2] if fenced else text
