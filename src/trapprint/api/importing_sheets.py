"""A spreadsheet to import, which may be a deck already, or have a GM's own columns."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from trapprint.files.scratch import Scratch
from trapprint.importers.harvest import Harvest, Upload
from trapprint.importers.reading import read_file
from trapprint.loader.documents import read_contents
from trapprint.loader.loading import load
from trapprint.loader.spreadsheets.column_errors import gathered
from trapprint.model.located import Items, Node, Pairs, Text
from trapprint.model.problems import (
    DeckError,
    Place,
    Problem,
    errors,
)

_NOT_PRINTED = ("unknown-column", "no-header")


def read_sheet(file: Upload, as_a_deck: bool) -> Harvest:
    """As `build` reads it, unless its columns are a GM's own. Raises DeckError."""
    systems: set[str] = set()
    try:
        deck = _as_a_deck(file, systems)
    except DeckError as error:
        deck = Harvest(problems=error.problems)
    has_faults = any(p.severity == "error" or p.code in _NOT_PRINTED for p in deck.problems)
    if as_a_deck or systems - {"stat-block"} or not has_faults:
        return deck
    try:
        own = read_file(file)
    except DeckError:
        return deck
    if own.is_empty:
        return deck
    if deck.documents:
        message = "its columns are your own, so each row became a stat block"
        hint = "`--from deck` reads it as `trapprint build` does"
        own.problems.append(Place(file.name).note("own-columns", message, hint))
    return own


def _as_a_deck(file: Upload, systems: set[str]) -> Harvest:
    """A spreadsheet as `build` reads it. `systems` gets those of its traps. Raises DeckError."""
    problems: list[Problem] = []
    scratch = Scratch.temporary()
    try:
        path = scratch.path / f"sheet{Path(file.name).suffix}"
        path.write_bytes(file.content)
        read = read_contents(path, file.name, problems)
        # What `check` would refuse is named now. Its pictures are not beside this copy.
        faults = [
            replace(each, file=file.name).as_warning()
            for each in errors(load(path).problems)
            if each.code not in ("missing-file", "outside-folder")
        ]
    finally:
        scratch.close()
    problems = gathered(problems, read.columns)
    stated = (dict(each.pairs) for each in read.documents if isinstance(each, Pairs))
    systems.update(str(each[Text("system")]) for each in stated if "traps" in each)
    documents = [] if errors(problems) else _by_system(read.documents)
    problems += faults if documents else []
    return Harvest(documents=documents, problems=problems).named("a deck's spreadsheet")


def _by_system(documents: Sequence[Node]) -> list[dict[str, Any]]:
    """Gathers a spreadsheet's rows into one deck for each system."""
    decks: dict[str, dict[str, Any]] = {}
    for document in map(_plain, documents):
        system = document.pop("system")
        deck = decks.setdefault(system, {"system": system})
        for key, entries in document.items():
            deck.setdefault(key, []).extend(entries)
    return list(decks.values())


def _plain(node: Node) -> Any:
    if isinstance(node, Items):
        return [_plain(each) for each in node.values]
    if not isinstance(node, Pairs):
        return str(node)
    data: dict[str, Any] = {}
    for key, value in node.pairs:
        if key in data:
            message = f'"{key}" is given twice'
            raise DeckError([key.place.error("duplicate-key", message, "keep one of the two")])
        data[str(key)] = _plain(value)
    return data
