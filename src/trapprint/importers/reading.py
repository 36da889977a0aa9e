"""Tells what a file is by its content, and hands it to the reader of that format."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import PurePath

from trapprint.files.text import as_text
from trapprint.formats.spreadsheet import Worksheet, csv_worksheet, workbook
from trapprint.importers.block import UNNAMED, Block, game_called
from trapprint.importers.choices import GAMES, JSON_FORMATS, TEXT_FORMATS
from trapprint.importers.fields import likely_game
from trapprint.importers.harvest import Harvest, Upload
from trapprint.importers.json_file import JsonFile, is_json
from trapprint.importers.readers import (
    donjon,
    five_e_tools,
    foundry_actor,
    foundry_table,
    json_book,
    rpg_cards,
)
from trapprint.importers.readers.columns import read_worksheet
from trapprint.importers.readers.one_line import DCS
from trapprint.importers.search import read_text
from trapprint.importers.text.labels import field_called
from trapprint.importers.text.pages import PAGE_BREAK
from trapprint.importers.text.pdf import pdf_text
from trapprint.importers.text.word import word_text
from trapprint.model.problems import DeckError, Place, Problem, listed

NO_TRAPS = "no-traps"
_IS_A_DECK = re.compile(r"(?m)^(?:(?:traps|cards|tables|include):[ \t]*(?:[#\[{].*)?|system: \S+)$")
_JSON_READERS = (
    ("foundry", "Foundry hazards", foundry_actor.is_one, foundry_actor.read),
    ("foundry", "a Foundry roll table", foundry_table.is_one, foundry_table.read),
    ("5etools", "5etools", five_e_tools.is_one, five_e_tools.read),
    ("donjon", "a donjon dungeon", donjon.is_one, donjon.read),
    ("rpg-cards", "rpg-cards", rpg_cards.is_one, rpg_cards.read),
)
_KEYS_OF_A_TRAP = re.compile(
    r'(?i)"(?:traps?|hazards?|disarm\w*|disable)"\s*:|"type":\s*"(?:trap|hazard)"'
)
_MOST_TEXT = 30_000_000  # bytes


def read_file(file: Upload, only: str | None = None) -> Harvest:
    """`only` is a choice of `--from`. Raises DeckError."""
    problems: list[Problem] = []
    pdf = ""
    if file.content.startswith(b"PK") and b"xl/workbook" in file.content:
        found = _read_worksheets(workbook(file.content, file.name), only)
    elif b"%PDF-" in file.content[:1024]:
        pdf = pdf_text(file.content, file.name, problems)
        found = _within("a PDF", read_text(pdf, file.name, only))
    elif file.content.startswith(b"PK") and b"word/document" in file.content:
        found = _within(
            "a Word file", read_text(word_text(file.content, file.name), file.name, only)
        )
    elif len(file.content) > _MOST_TEXT:
        message = f"the file is over {_MOST_TEXT // 1_000_000} MB, far more than any book's text"
        raise DeckError([Place(file.name).error("too-big", message, "split it into several files")])
    else:
        found = _read_plain(as_text(file.content, file.name, problems), file.name, only)
    _settle_the_game(found.blocks, only)
    found.problems += [*problems, *(each for block in found.blocks for each in _doubts(block))]
    found.problems = _with_pages(found.problems, pdf) if pdf else found.problems
    return found


def _read_plain(text: str, name: str, only: str | None) -> Harvest:
    suffix = PurePath(name).suffix.lower()
    if suffix == ".json":  # as copied from a chat, or with a GM's comments
        text = re.sub(r"(?m)^[ \t]*(?://|```).*", "", text)
    if only in JSON_FORMATS or (is_json(text) and only not in TEXT_FORMATS):
        return _read_json(JsonFile(name, text), only)
    if only is None and suffix not in (".md", ".html") and _IS_A_DECK.search(text):
        hint = "this is already a deck, and needs no importing: `trapprint build` prints it"
        raise DeckError([Place(name).error(NO_TRAPS, "no trap was found in this file", hint)])
    first_line = text.lstrip()[:2000].partition("\n")[0]
    columns = {field_called(cell) for cell in re.split("[,;\t]", first_line)}
    if DCS.search(text[:2000]) and suffix in (".csv", ".tsv") and "name" not in columns:
        text = re.sub(r'(?m)^"|"?,*$|"(?=,)|(?<=,)"', "", text)  # a spreadsheet has been at it
    elif only in (None, "table", *GAMES) and (
        suffix in (".csv", ".tsv") or ("name" in columns and len(columns) > 2)
    ):
        sheet = csv_worksheet(text, name, lambda cell: bool(field_called(cell)))
        if not (found := _read_worksheets([sheet], only)).is_empty:
            return found
    # Some PDFs give a tab, a carriage return and a no-break space between every two words.
    return read_text(re.sub("\t\n? \xa0", " ", text), name, only)


def _read_worksheets(sheets: list[Worksheet], only: str | None) -> Harvest:
    parts = [read_worksheet(sheet, is_forced=only is not None) for sheet in sheets]
    found = Harvest.of(parts).named("a spreadsheet with your own columns")
    for sheet, part in zip(sheets, parts, strict=True):
        if sheet.rows and part.is_empty and not found.is_empty:
            message = "this sheet is left out: its columns are not those of traps"
            hint = "if it has traps, call its columns Name, Trigger, Effect and so on"
            found.problems.append(sheet.place.warning("no-header", message, hint))
    return found


def _with_pages(problems: list[Problem], text: str) -> list[Problem]:
    """A PDF's lines have no numbers that a GM can see, so each problem names its page."""
    pages = [*accumulate((line.count(PAGE_BREAK) for line in text.split("\n")), initial=1)]
    return [
        replace(each, message=f"{each.message} (page {pages[each.line]})") if each.line else each
        for each in problems
    ]


def _within(kind: str, found: Harvest) -> Harvest:
    found.formats = [f"{each} in {kind}" for each in found.formats]
    return found


def _read_json(file: JsonFile, only: str | None) -> Harvest:
    readers = [each for each in _JSON_READERS if only in (None, each[0], *GAMES)]
    parts, others = [], []
    for document in file.documents():
        if reader := next((each for each in readers if each[2](document)), None):
            parts.append(reader[3](document, file).named(reader[1]))
        else:
            others.append(document)
    if not parts:
        if only in (None, "5e") and not (book := json_book.read(others, file)).is_empty:
            return book
        code = "unknown-format" if _KEYS_OF_A_TRAP.search(file.text) else NO_TRAPS
        known = listed((each[1] for each in readers), "or")
        message = f"this JSON is not in a form that can be read, which is {known}"
        hint = "put its traps in a spreadsheet, with columns such as Name, Trigger and Effect"
        raise DeckError([Place(file.name).error(code, message, hint)])
    if others:
        message = f"left out {len(others):,} of its entries, which are of other kinds"
        file.problems.append(
            Place(file.name).note("not-a-trap", message, "only traps are imported")
        )
    return Harvest.of([*parts, Harvest(problems=file.problems)])


def _settle_the_game(blocks: list[Block], only: str | None) -> None:
    """A trap whose format names no game gets the one that its words suggest, or its neighbours'."""
    for block in blocks:
        if only and only in GAMES:
            block.game = game_called(only)
        elif not block.game.name:
            block.game = likely_game(block.words)
    usual = Counter(block.game.name for block in blocks if block.game.name).most_common(1)
    for block in blocks if usual else ():
        block.game = block.game if block.game.name else game_called(usual[0][0])


def _doubts(block: Block) -> Iterator[Problem]:
    if lacks := ["name"] * (block.name == UNNAMED) + block.lacks:
        message = f'"{block.name}" has no {listed(lacks, "or")}'
        yield block.place.warning("missing-part", message, "add it in the imported deck")
    for key, dcs in block.undecided.items():
        message = f'"{block.name}" has no `{key}`: it may be DC {listed(dcs, "or")} in its text'
        hint = f"to print one in large type, add it in the imported deck, as in `{key}: {dcs[0]}`"
        yield block.place.note("dc-in-text", message, hint)
