"""Reads CSV, TSV and XLSX files as rows of text with positions."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from trapprint.files.text import read_bytes, read_text, without_fence
from trapprint.formats.csv_rows import MADE_A_DATE, Faults, csv_rows
from trapprint.formats.mending import plain_spaces
from trapprint.formats.number_format import as_shown
from trapprint.model.located import Text
from trapprint.model.problems import CELL_DIVIDER, DeckError, Place, Problem

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm")
UNREAD_SUFFIXES = (".xls", ".ods", ".numbers")  # spreadsheets too, of kinds that can't be read
MOST_UNZIPPED_BYTES, MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 30_000_000, 20_000, 1000, 2_000_000
_HIDDEN_ROW = re.compile(r'<(?:\w+:)?row(?=[^<>]* hidden="(?:1|true)")[^<>]* r="(\d+)"')


@dataclass(frozen=True)
class Worksheet:
    place: Place
    rows: Sequence[Sequence[Text]]  # those with anything in them
    faults: Mapping[Place, Problem]  # of cells that can't be trusted, in case they are used
    is_hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()


def read_worksheets(
    path: Path, name: str, weigh: Callable[[str], float], problems: list[Problem]
) -> list[Worksheet]:
    """`weigh` tells a column's name from text, to find the separator. Raises DeckError."""
    if path.suffix.lower().startswith(".xls"):
        return list(_workbook(read_bytes(path, name, MOST_UNZIPPED_BYTES), name))
    faults: Faults = {}
    rows = csv_rows(without_fence(read_text(path, name, problems)), name, weigh, faults)
    return [_sheet(name, "", rows, faults)]


def _sheet(name: str, title: str, rows: Iterable[Sequence[str]], faults: Faults) -> Worksheet:
    lines: list[str] = []
    kept, cells = [], 0
    for number, row in enumerate(rows, 1):
        texts = [plain_spaces(cell).strip() for cell in row]
        while texts and not texts[-1]:
            texts.pop()
        lines.append(CELL_DIVIDER.join(" ".join(text.split()) for text in texts))
        if texts:
            places = (
                Place(name, number, column, lines, title) for column in range(1, len(texts) + 1)
            )
            kept.append([Text(text, place) for text, place in zip(texts, places, strict=True)])
        cells += len(row)
        if len(kept) > MOST_ROWS or cells > MOST_CELLS or len(texts) > MOST_COLUMNS:
            raise DeckError([_too_big(name)])
    hint = "format the column as Text, and type the value again"
    faulty = {Place(name, *cell, lines, title): message for cell, message in faults.items()}
    found = {place: place.error("bad-cell", message, hint) for place, message in faulty.items()}
    return Worksheet(Place(name, 1, 1, lines, title), kept, found)


def _too_big(name: str) -> Problem:
    message = (
        f"the spreadsheet has over {MOST_ROWS:,} rows or {MOST_COLUMNS:,} columns, "
        f"or unzips to over {MOST_UNZIPPED_BYTES // 1_000_000} MB"
    )
    return Place(name).error("too-big", message, "copy just the deck into a new one")


def _workbook(content: bytes, name: str) -> Iterator[Worksheet]:
    from openpyxl import load_workbook

    try:
        with (
            zipfile.ZipFile(io.BytesIO(content)) as archive,
            warnings.catch_warnings(action="ignore"),
        ):
            if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED_BYTES:
                raise DeckError([_too_big(name)])
            values, formulas = (
                load_workbook(io.BytesIO(content), read_only=True, data_only=only)
                for only in (True, False)
            )
            for sheet, typed in zip(values.worksheets, formulas.worksheets, strict=True):
                faults: Faults = {}
                rows = _worksheet_rows(sheet, typed, faults)
                xml = archive.read(getattr(sheet, "_worksheet_path")).decode("utf-8", "replace")  # noqa: B009
                yield replace(
                    _sheet(name, sheet.title, _unmerged(rows, xml), faults),
                    is_hidden=sheet.sheet_state != "visible",
                    hidden_rows=frozenset(map(int, _HIDDEN_ROW.findall(xml))),
                )
    except DeckError:
        raise
    except Exception:  # openpyxl fails in many ways on a damaged file
        hint = "save it again as .xlsx with no password, or as CSV"
        raise DeckError(
            [Place(name).error("bad-spreadsheet", "this is not a workbook that can be read", hint)]
        ) from None


def _worksheet_rows(sheet: Any, typed: Any, faults: Faults) -> Iterator[list[str]]:
    sheet.reset_dimensions(), typed.reset_dimensions()  # the stated size is often wrong
    for number, (row, typed_row) in enumerate(zip(sheet.rows, typed.rows, strict=True), 1):
        texts = [_cell_text(cell) for cell in row]
        for column, (cell, source) in enumerate(zip(row, typed_row, strict=True), 1):
            if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
                faults[number, column] = MADE_A_DATE
            elif cell.data_type == "e":
                faults[number, column] = f"this cell holds the error {cell.value}"
            elif source.data_type == "f" and cell.value is None and cell.data_type != "str":
                faults[number, column] = "this formula was saved without its result"
                texts[column - 1] = str(source.value)
            elif type(cell.value) in (int, float):
                shown = as_shown(cell.value, cell.number_format)
                if shown is None:
                    faults[number, column] = f"the number format {cell.number_format} can't be read"
                else:
                    texts[column - 1] = shown
        yield texts


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else re.sub(r"(_x000D_|\r)\n?", "\n", str(value))


def _unmerged(rows: Iterable[list[str]], xml: str) -> Iterator[list[str]]:
    """A cell that is merged down a column gives its value to each of its rows."""
    from openpyxl.utils import column_index_from_string

    merges = re.findall(r'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"', xml)
    starts = {
        (int(top), column_index_from_string(column)): int(foot) for column, top, foot in merges
    }
    carried: dict[int, tuple[int, str]] = {}
    for number, row in enumerate(rows, 1):
        for column, (last, text) in carried.items():
            if number <= last and any(row):
                row += [""] * (column - len(row))
                row[column - 1] = text
        for column, text in enumerate(row, 1):
            if (number, column) in starts:
                carried[column] = (starts[number, column], text)
        yield row
