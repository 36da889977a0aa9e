"""Reads a file as text, however its editor saved it."""

import codecs
import re
from pathlib import Path

from trapprint.model.problems import DeckError, Place

MOST_BYTES = 10_000_000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OFFICE_FILE = (
    "a word processor's or a spreadsheet's file",
    "save a document as plain text (.txt), and a spreadsheet with a name that ends in .xlsx",
)
_NOT_TEXT = {
    b"{\\rtf": (
        "rich text (RTF)",
        "save it as plain text; in TextEdit, choose Format > Make Plain Text first",
    ),
    b"%PDF-": ("a PDF", "copy its text into a .txt file, and give that to `trapprint import`"),
    b"PK\x03\x04": _OFFICE_FILE,
    b"\xd0\xcf\x11\xe0": _OFFICE_FILE,
}
# What other Windows code pages look like when read as 1252, and Western text does not.
_GARBLED = re.compile(
    r"[À-ÿ]{4}|(?<!\w)[À-ÿ]{3}(?!\w)"  # Cyrillic, Greek, Hebrew: whole words of accents
    r"|[A-Za-zÀ-ÿ][¿¯]|[³¹¯£¥¾][a-zà-ÿ]{2}|[a-zà-ÿ][³¹¾][a-zà-ÿ]|[aeiouyóê]³|œ[æcmw]"  # Polish
    r"|[øè]í|íè|[Pp]øe[dsv]|[eáí]øe\b|[šžø][ìù]|[ìù][šžø]"  # Czech
    r"|[ìù]\w{0,9}[áíý]|[áíý]\w{0,9}[ìù]"
)


def read_bytes(path: Path, name: str, most: int = MOST_BYTES) -> bytes:
    """`name` is what problems call the file. Raises DeckError."""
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


def read_text(path: Path, name: str) -> str:
    """The file's text, with plain line ends. Raises DeckError."""
    content = read_bytes(path, name)
    for start, (kind, hint) in _NOT_TEXT.items():
        if content.startswith(start):
            message = f"this is {kind}, not plain text"
            raise DeckError([Place(name).error("bad-encoding", message, hint)])
    try:
        text = _decode(content)
    except UnicodeDecodeError as error:
        place = Place(name, content.count(b"\n", 0, error.start) + 1, 1)
        message = "this is not text in UTF-8, UTF-16 or Windows-1252, or it mixes them"
        hint = 'save it as UTF-8; in Excel, that is "CSV UTF-8"'
        raise DeckError([place.error("bad-encoding", message, hint)]) from None
    if "\0" in text:
        hint = "save it as plain text in UTF-8"
        raise DeckError([Place(name).error("bad-encoding", "this is not a text file", hint)])
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def without_fence(text: str) -> str:
    """Text copied from a forum or a chat may come between ``` lines. They become blank ones."""
    fenced = re.fullmatch(r"(?s)(\s*)```\w*(\n.*\n)```\s*", text)
    return fenced[1] + fenced[2] if fenced else text


def _decode(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    start = content[:200]
    if start.count(0) > len(start) // 4:  # UTF-16 with no mark: every other byte of ASCII is 0
        return content.decode(
            "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
        )
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        if not content.decode("utf-8", "ignore").isascii():  # part is UTF-8: either guess garbles
            raise
    text = content.decode("cp1252")
    if garbled := _GARBLED.search(text):
        raise UnicodeDecodeError("cp1252", content, *garbled.span(), "another code page")
    return text
