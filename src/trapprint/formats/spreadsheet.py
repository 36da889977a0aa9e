"""Reads CSV, TSV and XLSX files as rows of text with positions."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from trapprint.files.text import read_bytes, read_text, without_fence
from trapprint.formats.csv_rows import MADE_A_DATE, Faults, csv_rows
from trapprint.formats.number_format import as_shown
from trapprint.formats.spaces import plain_spaces
from trapprint.model.located import Text
from trapprint.model.problems import CELL_DIVIDER, DeckError, Place, Problem

MOST_UNZIPPED_BYTES, MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 30_000_000, 20_000, 1000, 2_000_000


@dataclass(frozen=True)
class Worksheet:
    place: Place
    rows: Sequence[Sequence[Text]]  # those with anything in them
    faults: Mapping[Place, Problem]  # of cells that can't be trusted, in case they are used
    widths: Sequence[int]  # how many cells each line of a CSV has, with the empty ones at its end
    is_hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()
    formulas: Mapping[tuple[int, int], object] = field(default_factory=dict)  # by row and column

    def faults_in(self, cells: Iterable[Text]) -> list[Problem]:
        return [self.faults[cell.place] for cell in cells if cell.place in self.faults]

    def formula_in(self, cell: Text) -> str:
        return str(self.formulas.get((cell.place.line or 0, cell.place.column or 0), ""))

    def is_wider(self, row: Sequence[Text], header: Sequence[Text]) -> bool:
        """Whether a CSV's line has more separators than its header. A workbook has none."""
        below, above = ((cells[0].place.line or 1) - 1 for cells in (row, header))
        return bool(self.widths) and self.widths[below] > self.widths[above]


def read_worksheets(
    path: Path, name: str, weigh: Callable[[str], float], problems: list[Problem]
) -> list[Worksheet]:
    """`weigh` scores a cell as a column name, to find a CSV's separator. Raises DeckError."""
    if path.suffix.lower().startswith(".xls"):
        return workbook(read_bytes(path, name, MOST_UNZIPPED_BYTES), name)
    return [csv_worksheet(read_text(path, name, problems), name, weigh)]


def csv_worksheet(text: str, name: str, weigh: Callable[[str], float]) -> Worksheet:
    faults: Faults = {}
    return _located(name, "", csv_rows(without_fence(text), name, weigh, faults), faults)


def _located(name: str, title: str, rows: Iterable[Sequence[str]], faults: Faults) -> Worksheet:
    """Gives each cell its place. Raises DeckError past a size limit."""
    lines: list[str] = []
    kept, widths, cells = [], [], 0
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
        widths.append(len(row))
        cells += len(row)
        if len(kept) > MOST_ROWS or cells > MOST_CELLS or len(texts) > MOST_COLUMNS:
            raise DeckError([_too_big(name)])
    hint = "format the column as Text, and type the value again"
    faulty = {Place(name, *cell, lines, title): message for cell, message in faults.items()}
    found = {place: place.error("bad-cell", message, hint) for place, message in faulty.items()}
    return Worksheet(Place(name, 1, 1, lines, title), kept, found, widths)


def _too_big(name: str) -> Problem:
    message = (
        f"the spreadsheet has over {MOST_ROWS:,} rows or {MOST_COLUMNS:,} columns, "
        f"or unzips to over {MOST_UNZIPPED_BYTES // 1_000_000} MB"
    )
    return Place(name).error("too-big", message, "copy just the deck into a new one")


def workbook(content: bytes, name: str) -> list[Worksheet]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED_BYTES:
                raise DeckError([_too_big(name)])
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            return [_from_workbook(worksheet, name) for worksheet in book.worksheets]
    except DeckError:
        raise
    except Exception:  # openpyxl fails in many ways on a damaged file
        hint = "save it again as .xlsx with no password, or as CSV"
        raise DeckError(
            [Place(name).error("bad-spreadsheet", "this is not a workbook that can be read", hint)]
        ) from None


def _from_workbook(worksheet: Any, name: str) -> Worksheet:
    # A read-only worksheet has no merges or hidden rows, and an ordinary one makes every cell of
    # a merge before a limit can stop it. The parser beneath both has them, and the formulas.
    from openpyxl.worksheet._reader import WorkSheetParser

    formulas: dict[tuple[int, int], object] = {}
    filled = 0
    with worksheet._get_source() as source:
        parser = WorkSheetParser(source, worksheet._shared_strings)
        for number, cells in parser.parse():
            formulas |= {(number, c["column"]): c["value"] for c in cells if c["data_type"] == "f"}
            typed = [
                c["column"] for c in cells if c["data_type"] != "f" and _text(c["value"]).strip()
            ]
            filled += bool(typed)
            if filled > MOST_ROWS or max(typed, default=0) > MOST_COLUMNS:
                raise DeckError([_too_big(name)])
    faults: Faults = {}
    merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    rows = _unmerged(_shown_rows(worksheet, formulas, faults), merges)
    hidden = (n for n, row in parser.row_dimensions.items() if row.get("hidden") in ("1", "true"))
    return replace(
        _located(name, worksheet.title, rows, faults),
        widths=(),
        formulas=formulas,
        is_hidden=worksheet.sheet_state != "visible",
        hidden_rows=frozenset(map(int, hidden)),
    )


def _shown_rows(
    worksheet: Any, formulas: Mapping[tuple[int, int], object], faults: Faults
) -> Iterator[list[str]]:
    worksheet.reset_dimensions()  # the stated size is often wrong
    for number, row in enumerate(worksheet.rows, 1):
        texts = [_text(cell.value) for cell in row]
        for column, cell in enumerate(row, 1):
            if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
                faults[number, column] = MADE_A_DATE
            elif cell.data_type == "e":
                faults[number, column] = f"this cell holds the error {cell.value}"
            elif cell.value is None and (number, column) in formulas and cell.data_type != "str":
                faults[number, column] = "this formula was saved without its result"
                texts[column - 1] = str(formulas[number, column])
            elif type(cell.value) in (int, float):
                shown = as_shown(cell.value, cell.number_format)
                if shown is None:
                    faults[number, column] = f"the number format {cell.number_format} can't be read"
                else:
                    texts[column - 1] = shown
        yield texts


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else re.sub(r"(_x000D_|\r)\n?", "\n", str(value))


def _unmerged(rows: Iterable[list[str]], merges: Iterable[Any]) -> Iterator[list[str]]:
    """A cell that is merged down a column gives its value to each of its rows."""
    starts = {(merge.min_row, merge.min_col): merge.max_row for merge in merges}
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
