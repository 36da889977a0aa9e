"""Cells under no column name: notes beside a table, or text that a CSV's separator cut up."""

from collections.abc import Iterator, Sequence

from trapprint.formats.spreadsheet import Worksheet
from trapprint.model.located import Text
from trapprint.model.problems import Problem, counted

_NAME_IT = "to print it, name its column"
_QUOTE_IT = 'put text that has the separator in it in "quotes"'


def check_margins(
    worksheet: Worksheet, header: Sequence[Text], rows: Sequence[Sequence[Text]]
) -> Iterator[Problem]:
    """One note for all the notes, and an error for each CSV row that is wider than its header."""
    notes: list[Text] = []
    for row in rows:
        stray = [cell for at, cell in enumerate(row) if cell and not any(header[at : at + 1])]
        # A first column with no name holds row numbers, as data tools write them.
        stray = [cell for cell in stray if not (cell.place.column == 1 and cell.isdigit())]
        if stray and worksheet.is_wider(row, header):
            message = f'"{stray[0][:40]}" is under no column name'
            yield stray[0].place.error("bad-cell", message, f"{_QUOTE_IT}; or name its column")
        else:
            notes += stray
    if notes:
        more = f" and {counted(len(notes) - 1, 'other cell')}" * (len(notes) > 1)
        message = f'left out, for having no column name: "{notes[0][:40]}"{more}'
        hint = f"{_NAME_IT}; or {_QUOTE_IT}" if worksheet.widths else _NAME_IT
        yield notes[0].place.note("margin-notes", message, hint)
