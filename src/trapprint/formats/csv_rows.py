"""Splits the text of a CSV or TSV file into cells."""

import re
from collections.abc import Callable, Iterator

from trapprint.model.problems import DeckError, Place

Faults = dict[tuple[int, int], str]  # why a cell can't be trusted, by its row and column
MADE_A_DATE = "the spreadsheet made this a date, as it does with 1-6 or 1/3"

_SEPARATORS = ",;\t|:"
_ROWS_TO_SNIFF, _LONGEST_CELL = 40, 131_072
_MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)"
_DATE = re.compile(rf"(?i)\d\d?-{_MONTH}(-\d\d|-\d{{4}})?|{_MONTH}-\d\d")
_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|N/A|SPILL!|CALC!|ERROR!)|Err:\d{3}")
# Excel keeps text from turning into a number or a date by writing ="1-6" or '+5.
_KEPT_AS_TEXT = re.compile(rf"""^="(.*)"$|^'(?=[-+=]|\d[-+\d/.,:% dDwW]*$|\d\d?-{_MONTH}$)""")


def csv_rows(
    source: str, name: str, weigh: Callable[[str], float], faults: Faults
) -> Iterator[list[str]]:
    """`weigh` scores a cell as a column name, to find the separator. Raises DeckError."""
    stated = re.match(r'(?i)"?sep=(.)"?.*\n', source)
    source = source[stated.end() :] if stated else source
    separator = stated[1] if stated else _likely_separator(source, weigh)
    for number, row in enumerate(_rows(source, separator, name), 1):
        for column, cell in enumerate(map(str.strip, row), 1):
            if _DATE.fullmatch(cell):
                faults[number, column] = MADE_A_DATE
            elif _ERROR.fullmatch(cell):
                faults[number, column] = f"this cell holds the error {cell}"
        yield [_KEPT_AS_TEXT.sub(r"\1", cell) for cell in row]


def _likely_separator(source: str, weigh: Callable[[str], float]) -> str:
    lines = source.split("\n", _ROWS_TO_SNIFF)[:-1] or [source]

    def known_columns(separator: str) -> float:
        rows = (line[:5000].split(separator) for line in lines)
        return max(sum(weigh(cell.strip(" \"'")) for cell in row) for row in rows)

    return max(_SEPARATORS, key=known_columns)


def _rows(source: str, separator: str, name: str) -> Iterator[list[str]]:
    # The csv module can't read `"Halt!" it cries` as typed: in strict mode it refuses the file,
    # and otherwise it drops the quotes, and lets an unclosed one swallow rows in silence.
    ends, space = re.escape(separator) + r"\n", "" if separator == " " else " *+"
    next_cell = re.compile(
        rf'{space}(?:"(?P<quoted>(?:[^"]++|"")*+)"{space}'
        rf'|(?P<speech>(?:"[^"\n]*+"[^"{ends}]*+)++)'
        rf'|(?!")(?P<bare>[^{ends}]*+))(?P<end>[{ends}]|\Z)'
    )
    row: list[str] = []
    number, position = 1, 0
    while row or position < len(source):
        cell = next_cell.match(source, position)
        if not cell or len(cell[0]) > _LONGEST_CELL:
            fault = "is far too long" if cell else 'that opens with " does not end with it'
            hint = 'close the quote, and write a quote inside a cell as ""'
            place = Place(name, number, len(row) + 1)
            raise DeckError([place.error("bad-spreadsheet", f"a cell {fault}", hint)])
        row.append(cell["bare"] or cell["speech"] or (cell["quoted"] or "").replace('""', '"'))
        position = cell.end()
        if cell["end"] != separator:
            yield row
            row, number = [], number + 1
