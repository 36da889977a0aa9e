"""Finds the row of column names, which may have a title or notes above it."""

from collections.abc import Iterator, Sequence

from trapprint.formats.spreadsheet import Worksheet
from trapprint.loader.spreadsheets.columns import (
    PLAIN_CARD,
    is_column,
    plain_column,
    row_numbers,
)
from trapprint.loader.spreadsheets.table_columns import TableHeader, is_table_column, table_header
from trapprint.model.located import Text
from trapprint.model.problems import Problem

_ROWS_ABOVE_THE_HEADER = 30


def column_weight(cell: str) -> float:
    """How much a cell looks like a column name. Dice count for little: any text may list them."""
    return 1 if is_column(cell) else 0.0001 * is_table_column(cell)


def header_of_table(worksheet: Worksheet, cards: int | None) -> TableHeader | None:
    """A roll table's header, if there is one above row `cards`, the likely header of cards.

    It counts only if that row has a range, and so is really a result such as "Title".
    """
    end = min(len(worksheet.rows), _ROWS_ABOVE_THE_HEADER) if cards is None else cards
    for index in range(end):
        if header := table_header(worksheet.rows, index):
            return header if cards is None or header.has_range(worksheet.rows[cards]) else None
    return None


def header_of_cards(worksheet: Worksheet) -> int | None:
    """The index of the row with the most known column names, which must include the name."""
    scores = {
        index: len({plain_column(cell) for cell in row if is_column(cell)})
        for index, row in enumerate(worksheet.rows[:_ROWS_ABOVE_THE_HEADER])
        if any(map(_is_name_column, row))
    }
    start = max(scores, key=scores.__getitem__, default=None)
    if start is None or scores[start] > 1:
        return start
    # Below rows like it, a lone "Trap" or "Card" is more likely the name of a card.
    row = worksheet.rows[start]
    is_vague = any(plain_column(cell) in ("trap", "card") for cell in row)
    width = min(2, _filled(row))
    return None if is_vague and any(_filled(r) >= width for r in worksheet.rows[:start]) else start


def _is_name_column(cell: str) -> bool:
    return PLAIN_CARD.key_of(cell) == "name" or plain_column(cell) == "notation"


def _filled(row: Sequence[Text]) -> int:
    return sum(map(bool, row))


def check_rows_above(worksheet: Worksheet, start: int) -> Iterator[Problem]:
    """Warns of rows above the header that look like cards, not like a title."""
    header, above = worksheet.rows[start], worksheet.rows[:start]
    at = next(index for index, cell in enumerate(header) if _is_name_column(cell))
    is_table = any(sum(map(is_column, row)) > 1 and any(map(_is_name_column, row)) for row in above)
    least = 2 if is_table else max(2, _filled(header) // 2 + 1)
    if skipped := [r for r in above if _filled(r) >= least and (is_table or any(r[at : at + 1]))]:
        yield skipped[0][0].place.warning(
            "no-header",
            f"the column names are in row {header[0].place.line}, "
            f"so nothing was read from {row_numbers([row[0].place for row in skipped])}",
            "put the column names above all the cards, and a second table on a sheet of its own",
        )
