"""The row that heads a roll table in a spreadsheet, and what its columns mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from trapprint.loader.spreadsheets.columns import is_set_aside, plain_column
from trapprint.model.located import Text

OWN_KEYS = ("text", "icon", "color", "copies", "allow")  # of the whole table

_DICE = re.compile(
    r"(?i)(?:roll:? ?)?\(?(\d{0,3} ?[dw] ?(?:\d{1,4}|%)(?: ?[-+] ?\d{1,4})?)\)?(?: roll)?"
)
_SPELLINGS = {"tablename": "table", "die": "dice", "results": "result", "colour": "color"}
_KEYS = ("table", "dice", "roll", "range", "result", *OWN_KEYS)


@dataclass(frozen=True)
class TableHeader:
    cells: Sequence[Text]
    keys: Sequence[str]  # for each cell; empty where it means nothing to a table
    dice: Text | None  # where they are the name of the column of ranges

    def read(self, row: Sequence[Text]) -> dict[str, Text]:
        return {key: cell for key, cell in zip(self.keys, row, strict=False) if key and cell}

    @property
    def others(self) -> list[Text]:
        """The names of the columns that mean nothing to a table, and are not set aside."""
        pairs = zip(self.keys, self.cells, strict=True)
        return [cell for key, cell in pairs if cell and not key and not is_set_aside(cell)]

    def has_range(self, row: Sequence[Text]) -> bool:
        typed = self.read(row).get("range", "")
        return typed[:1].isdigit() and not _DICE.fullmatch(typed)


def is_table_column(cell: str) -> bool:
    return bool(_DICE.fullmatch(cell)) or _key(cell) == "result"


def _key(cell: str) -> str:
    key = _SPELLINGS.get(plain_column(cell), plain_column(cell))
    return key if key in _KEYS else ""


def table_header(rows: Sequence[Sequence[Text]], index: int) -> TableHeader | None:
    """The row at `index`, if it names a column of ranges and has results or ranges to go by."""
    cells = rows[index]
    keys, dice = [*map(_key, cells)], None
    for at, cell in enumerate(cells):
        if dice is None and (named := _DICE.fullmatch(cell)):
            keys[at], dice = "range", Text(named[1], cell.place)
    # "Roll" may head the dice or the ranges: it is whichever has no other column.
    keys = [("dice" if "range" in keys else "range") if key == "roll" else key for key in keys]
    if "range" not in keys:
        return None
    if "result" in keys:
        return TableHeader(cells, keys, dice)
    others = [(cell.place.column or 1) - 1 for cell in TableHeader(cells, keys, dice).others]
    if not others and "text" in keys:
        others = [keys.index("text")]
    if len(others) == 1:
        keys[others[0]] = "result"
    header = TableHeader(cells, keys, dice)
    has_rows = dice and others and any(map(header.has_range, rows[index + 1 : index + 2]))
    return header if has_rows else None
