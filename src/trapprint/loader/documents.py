"""A deck file, YAML or spreadsheet, as documents with their top-level keys checked."""

from pathlib import Path

from trapprint.files import bundled
from trapprint.formats.suffixes import SPREADSHEET_SUFFIXES, UNREAD_SUFFIXES
from trapprint.formats.yaml_file import parse_yaml, read_yaml
from trapprint.loader.contents import Column, Contents
from trapprint.loader.header import Header
from trapprint.loader.key_hints import top_level_advice
from trapprint.loader.known_keys import OPTION_KEYS, SECTION_KEYS, deck_keys
from trapprint.model.located import Pairs
from trapprint.model.problems import DeckError, Place, Problem
from trapprint.validation.base import Keyed, Reading, by_key


def read_contents(path: Path, name: str, problems: list[Problem]) -> Contents:
    """What a YAML file or a spreadsheet holds. Raises DeckError if it can't be parsed."""
    if path.suffix.lower() in UNREAD_SUFFIXES:
        message = f"{path.suffix} files can't be read"
        raise DeckError([Place(name).error("bad-spreadsheet", message, "save it as .xlsx or CSV")])
    if path.suffix.lower() in SPREADSHEET_SUFFIXES:
        from trapprint.loader.spreadsheets.rows import read_rows

        return read_rows(path, name, problems)
    if bundled.holds(path):  # it is UTF-8, so a first build need not import the decoder
        return Contents(parse_yaml(path.read_text("utf-8"), name, problems, deck_keys()))
    return Contents(read_yaml(path, name, problems, deck_keys()))


def keyed_documents(
    path: Path, name: str, reading: Reading, allow: tuple[str, ...]
) -> tuple[list[Keyed], list[Column]]:
    """Each document by its top-level keys, and a spreadsheet's columns.

    `allow` comes from the files that include this one.
    """
    found: list[Problem] = []
    try:
        contents = read_contents(path, name, found)
    except DeckError as error:
        contents, found = Contents(), [*found, *error.problems]
    keyed: list[Keyed] = []
    known = [*Header.keys(), *SECTION_KEYS, *OPTION_KEYS]
    for root in contents.documents:
        if isinstance(root, Pairs):
            keyed.append(by_key(root.pairs, known, Header.SPELLINGS, reading, top_level_advice))
            stated = {key: pair for key, pair in keyed[-1].items() if key == "allow"}
            allow += Header.from_keys(stated, Reading([]), root.place).allow
        else:
            hint = (
                "start it with a section such as `traps:` or `cards:`; `trapprint new` writes one"
            )
            reading.error(root.place, "bad-value", "this is not a deck file", hint)
    reading.problems.extend(p for p in found if p.severity == "error" or p.code not in allow)
    return keyed, contents.columns
