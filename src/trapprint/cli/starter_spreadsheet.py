"""Writes a spreadsheet to start from."""

import csv
import io


def starter_spreadsheet(rows_as_csv: str, suffix: str) -> bytes:
    rows = list(csv.reader(io.StringIO(rows_as_csv)))
    if suffix == ".xlsx":
        return _workbook(rows)
    written = io.StringIO()
    csv.writer(written, delimiter="\t" if suffix == ".tsv" else ",").writerows(rows)
    return written.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _workbook(rows: list[list[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    worksheet = book.worksheets[0]
    worksheet.title, worksheet.freeze_panes = "Deck", "B2"
    for column, cells in enumerate(zip(*rows, strict=True), 1):
        dimension = worksheet.column_dimensions[get_column_letter(column)]
        dimension.width = min(60, max(map(len, cells)) + 3)
        dimension.number_format = "@"  # as text, so that +5 keeps its sign and 1/3 is no date
        for row, text in enumerate(cells, 1):
            cell = worksheet.cell(row, column, text or None)
            cell.number_format, cell.font = "@", Font(bold=row == 1)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
