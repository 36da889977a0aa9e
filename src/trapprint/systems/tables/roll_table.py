"""A roll table: dice, and rows that name something, hold text or roll again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from trapprint import fields
from trapprint.dice import Dice
from trapprint.located import Node, Pairs, Text, is_empty, plain_key
from trapprint.model import Reading, by_key
from trapprint.piece import Prose
from trapprint.problems import NOWHERE, Invalid, Place

MOST_TOTALS = 10_000
ROLL_KEYS = ("roll", "dice", "die")

_RANGE = re.compile(r"(\d{1,6})(?:(\+)| ?(?:[-–—−]|to|\.\.) ?(\d{1,6}))?")
_CLOSING_MARKS = "*\"'’”)†"


@dataclass(frozen=True)
class TableRow:
    low: int
    high: int
    result: str
    table: "RollTable | None"
    place: Place = field(compare=False)

    @property
    def is_text(self) -> bool:
        """Any other row may name a trap or a table."""
        return not self.result or self.result.rstrip(_CLOSING_MARKS).endswith((".", "!", "?", "…"))


@dataclass(frozen=True)
class RollTable:
    dice: Dice | None  # None if they could not be read, which has been reported
    rows: tuple[TableRow, ...]
    place: Place = field(default=NOWHERE, compare=False)

    def span(self, low: int, high: int) -> str:
        """A range as it is printed. Percentile dice show two digits, and 100 as 00."""
        ends = dict.fromkeys((low, high))
        if self.dice == Dice(1, 100):
            return "–".join("00" if end == 100 else f"{end:02d}" for end in ends)
        return "–".join(map(str, ends))

    def row_for(self, total: int) -> TableRow | None:
        return next((row for row in self.rows if row.low <= total <= row.high), None)

    def with_sub_tables(self) -> Iterator["RollTable"]:
        yield self
        for row in self.rows:
            if row.table:
                yield from row.table.with_sub_tables()

    def prose(self, role: str = "roll-row") -> Iterator[Prose]:
        """The table as it is printed on a card."""
        if role == "roll-row":
            yield Prose(f"Roll {self.dice}", "roll-head", keep_with_next=True)
        for row in self.rows:
            again = f"Roll {row.table.dice}:" if row.table else ""
            yield Prose(f"{row.result} {again}".strip(), role, self.span(row.low, row.high))
            if row.table:
                yield from row.table.prose("roll-row inner")

    def as_json(self) -> dict[str, Any]:
        dice = self.dice
        rows = [
            {
                "low": row.low,
                "high": row.high,
                "result": row.result,
                "chance": dice and dice.ways(row.low, row.high) / dice.outcomes,
                "table": row.table and row.table.as_json(),
            }
            for row in self.rows
        ]
        return {"roll": str(dice), "rows": rows}


def is_table_key(key: str) -> bool:
    return plain_key(key) in (*ROLL_KEYS, "rows") or key.strip()[:1].isdigit()


def read_table(node: Node, reading: Reading, place: Place | None = None) -> RollTable:
    """`roll` and the rows, which stand beside it or under `rows`."""
    place = place or node.place
    if not isinstance(node, Pairs):
        raise Invalid("needs dice and rows", "write `roll: d6`, then lines such as `1-3: Nothing.`")
    own = [pair for pair in node.pairs if not pair[0].strip()[:1].isdigit()]
    keyed = by_key(own, ["roll", "rows"], dict.fromkeys(ROLL_KEYS, "roll"), reading)
    typed_rows = [pair for pair in node.pairs if pair[0].strip()[:1].isdigit()]
    if "rows" in keyed:
        with reading.catching(keyed["rows"][0].place):
            if not isinstance(nested := keyed["rows"][1], Pairs):
                raise Invalid("rows needs a range for each", "write lines such as `1-3: Nothing.`")
            typed_rows += nested.pairs

    dice, rows = None, []
    with reading.catching(keyed["roll"][1].place if "roll" in keyed else place):
        if "roll" not in keyed:
            raise Invalid("the table has no dice", "add a line such as `roll: d12`", "missing-key")
        dice = _read_dice(keyed["roll"][1])
    for key, value in typed_rows:
        with reading.catching(key.place):
            rows.append(
                TableRow(*_read_range(key, dice), *_read_result(key, value, reading), key.place)
            )
    return RollTable(dice, tuple(rows), place)


def _read_dice(node: Node) -> Dice:
    dice = Dice.read(fields.line(node))
    if len(dice.totals) > MOST_TOTALS:
        message = f"{dice} has over {MOST_TOTALS:,} totals"
        raise Invalid(message, "use fewer or smaller dice", "too-big")
    return dice


def _read_range(key: Text, dice: Dice | None) -> tuple[int, int]:
    match = _RANGE.fullmatch(fields.line(key))
    if not match:
        raise Invalid(f'"{key}" is not a range', "write it as 7, 2-6 or 11+", "bad-range")
    # On percentile dice, all noughts is the highest roll.
    low, high = (
        10 ** len(end) if len(end) > 1 and not int(end) else int(end)
        for end in (match[1], match[3] or match[1])
    )
    return low, max(low, dice.totals[-1]) if match[2] and dice else high


def _read_result(key: Text, node: Node, reading: Reading) -> tuple[str, RollTable | None]:
    if is_empty(node):
        raise Invalid(f"row {key} is empty", "give it a trap's name, or text such as `Nothing.`")
    if not isinstance(node, Pairs):
        return fields.text(node), None
    inline = Pairs(tuple(pair for pair in node.pairs if is_table_key(pair[0])), node.place)
    others = [pair for pair in node.pairs if not is_table_key(pair[0])]
    keyed = by_key(others, ["text", "table"], {"result": "text", "trap": "text"}, reading)
    text = fields.text(keyed["text"][1]) if "text" in keyed else ""
    if "table" in keyed and inline.pairs:
        raise Invalid(f"row {key} has two sub-tables", "keep `table`, or `roll` and its rows")
    inner = keyed["table"][1] if "table" in keyed else inline if inline.pairs else None
    return text, None if inner is None else read_table(inner, reading, key.place)
