"""Tells the rows and worksheets that count a deck's cards from those that hold them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from trapprint.formats.spreadsheet import Worksheet
from trapprint.loader.spreadsheets.columns import (
    PLAIN_CARD,
    missing_columns,
    plain_column,
    trap_kind_of,
)
from trapprint.model.located import Text

Row = Sequence[Text]

_TOTAL = r"(?:grand |sub-?)?totals?|sums?|summen?|gesamt"
_ROW_NAME = re.compile(rf"(?i)(?:{_TOTAL})(?: cards| traps)?:?")
_TITLE = re.compile(
    rf"(?i)(?:(?:card|deck|trap) )?(?:{_TOTAL}|summary|tally|counts?|statistics) ?\d*"
)
_ADDS_UP = re.compile(r"(?i)\b(?:SUM|COUNT|SUBTOTAL|AVERAGE)[A-Z]*\(")
_NUMBER = re.compile(r"[-+]?\d[\d,]{0,15}(?:\.\d{1,15})?")


def is_sheet_of_totals(worksheet: Worksheet, start: int | None, others: set[str]) -> bool:
    """Whether it has nothing to print, and its title, formulas or last row say that it counts.

    `start` is its row of column names, and `others` are the cells of the other worksheets.
    """
    if start is not None and _has_words_to_print(worksheet.rows[start]):
        return False
    rows = worksheet.rows[0 if start is None else start + 1 :]
    counting = sum(any("!" in each for each in _sums(worksheet, row)) for row in rows)
    if _TITLE.fullmatch(worksheet.place.worksheet or "") or counting > len(rows) / 2:
        return True
    # As a pivot table is: names from another worksheet, numbers, and a total.
    words = {cell for row in rows[:-1] for cell in _words(worksheet, row)}
    return bool(words) and words <= others and rows[-1] in rows_of_totals(worksheet, rows)


def _has_words_to_print(header: Row) -> bool:
    kind = trap_kind_of(header)
    return bool(kind and not missing_columns(header, kind)) or any(
        PLAIN_CARD.key_of(column) in ("text", "flavor", "image") or plain_column(column) == "group"
        for column in header
    )


def rows_of_totals(worksheet: Worksheet, rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that add up those above, and have no word in them but one such as "Total"."""
    above: dict[int | None, float] = defaultdict(float)
    for row in rows:
        words = _words(worksheet, row)
        numbers = {
            cell.place.column: float(cell.replace(",", ""))
            for cell in row
            if _NUMBER.fullmatch(cell)
        }
        adds_up = any(number and abs(number - above[at]) < 0.01 for at, number in numbers.items())
        if all(map(_ROW_NAME.fullmatch, words)) and (
            any("!" not in each for each in _sums(worksheet, row)) or (words and adds_up)
        ):
            yield row
        else:
            for at, number in numbers.items():
                above[at] += number


def _sums(worksheet: Worksheet, row: Row) -> Iterator[str]:
    """Its formulas that count or add. One with a "!" reads another worksheet."""
    return filter(_ADDS_UP.search, map(worksheet.formula_in, row))


def _words(worksheet: Worksheet, row: Row) -> list[Text]:
    return [
        cell
        for cell in row
        if cell and not _NUMBER.fullmatch(cell) and not _ADDS_UP.search(worksheet.formula_in(cell))
    ]
