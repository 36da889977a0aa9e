"""A deck file, YAML or spreadsheet, as documents with their top-level keys checked."""

from pathlib import Path

from trapprint.formats.spreadsheet import SPREADSHEET_SUFFIXES, UNREAD_SUFFIXES
from trapprint.formats.yaml_file import read_yaml
from trapprint.loader.header import Header
from trapprint.loader.key_hints import rehint_top
from trapprint.loader.known_keys import SECTION_KEYS, deck_keys
from trapprint.loader.rows import read_rows
from trapprint.model.located import Node, Pairs, plain_key
from trapprint.model.problems import DeckError, Place, Problem, closest
from trapprint.validation.base import Keyed, Reading, by_key
from trapprint.validation.options import PrintOptions


def read_documents(path: Path, name: str, problems: list[Problem]) -> list[Node]:
    """What a YAML file or a spreadsheet holds. Raises DeckError if it can't be parsed."""
    if path.suffix.lower() in UNREAD_SUFFIXES:
        message = f"{path.suffix} files can't be read"
        raise DeckError([Place(name).error("bad-spreadsheet", message, "save it as .xlsx or CSV")])
    if path.suffix.lower() in SPREADSHEET_SUFFIXES:
        return read_rows(path, name, problems)
    return read_yaml(path, name, problems, deck_keys())


def keyed_documents(path: Path, name: str, reading: Reading, allow: tuple[str, ...]) -> list[Keyed]:
    """Each document by its top-level keys. `allow` comes from the files that include this one."""
    found: list[Problem] = []
    try:
        documents = read_documents(path, name, found)
    except DeckError as error:
        documents, found = [], [*found, *error.problems]
    keyed = []
    for root in documents:
        if isinstance(root, Pairs):
            keyed.append(_keyed(root, reading))
            stated = {key: pair for key, pair in keyed[-1].items() if key == "allow"}
            allow += Header.from_keys(stated, Reading([]), root.place).allow
        else:
            hint = (
                "start it with a section such as `traps:` or `cards:`; `trapprint new` writes one"
            )
            reading.error(root.place, "bad-value", "this is not a deck file", hint)
    reading.problems.extend(p for p in found if p.severity == "error" or p.code not in allow)
    return keyed


def _keyed(root: Pairs, reading: Reading) -> Keyed:
    known = [*Header.keys(), *SECTION_KEYS, *PrintOptions.keys()]
    # An unknown key with fields under it is probably an entry outside its section.
    homes = {
        plain_key(key): "traps:` or `cards"  # the hint supplies the outer ` and :`
        for key, value in root.pairs
        if isinstance(value, Pairs) and not closest(plain_key(key), known)
    }
    first_problem = len(reading.problems)
    keyed = by_key(root.pairs, known, Header.SPELLINGS, reading, homes)
    rehint_top(reading.problems, first_problem, root)
    return keyed
