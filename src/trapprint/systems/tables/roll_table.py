"""A roll table: dice, and rows that name something, hold text or roll again."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from trapprint.model.dice import MOST_SIDES, Dice
from trapprint.model.located import Node, Pairs, Text, is_empty, plain_key
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Prose
from trapprint.model.problems import NOWHERE, Invalid, Place, add_key
from trapprint.systems.tables.ranges import Ranged, Span, has_a_nought, read_spans
from trapprint.validation import fields
from trapprint.validation.base import Reading, by_key

MOST_TOTALS = 10_000
ROLL_KEYS = ("roll", "dice", "die")
NUMBER_THE_ROWS = "write `roll: d6`, and in line below it a row for each roll, as in `1: Rats.`"

_NOUGHTS = re.compile(r"(?:0*[1-9].*\D)?0+")  # a key that ends in 0 or 00
_CLOSING_MARKS = "*\"'’”)†"


@dataclass(frozen=True)
class TableRow(Ranged):
    result: str
    table: "RollTable | None"

    @property
    def is_text(self) -> bool:
        """Whether it is a sentence or has a table. Any other row may name a trap or a table."""
        ends_a_sentence = self.result.rstrip(_CLOSING_MARKS).endswith((".", "!", "?", "…"))
        return not self.result or ends_a_sentence or "\n|" in self.result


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

    def prose(self, within: str = "") -> Iterator[Prose]:
        """The table as it is printed on a card. `within` is the row of another that leads to it."""
        title = phrase("Roll $dice", dice=self.dice)
        if within:
            title = phrase("On $roll, roll $dice", roll=within, dice=self.dice)
        else:
            yield Prose(title, "roll-head", keep_with_next=True)
        role = "roll-row inner" if within else "roll-row"
        heading = Prose(phrase("$heading, continued", heading=title), "roll-head")
        for row in self.rows:
            again = phrase("Roll $dice:", dice=row.table.dice) if row.table else ""
            span = self.span(row.low, row.high)
            yield Prose(joined([row.result, again], " "), role, span, under=heading)
            if row.table:
                yield from row.table.prose(span)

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
    """Read a table from `roll` and its rows, which stand beside that or under `rows`."""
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

    dice, keys = None, [key for key, _ in typed_rows]
    with reading.catching(keyed["roll"][1].place if "roll" in keyed else place):
        if "roll" not in keyed:
            raise _no_dice(keys)
        dice = _read_dice(keyed["roll"][1])
    rows: list[TableRow] = []
    nought_is_top, is_scattered = _nought_is_top(keys, dice), False
    for key, value in typed_rows:
        with reading.catching(key.place):
            spans = read_spans(fields.line(key), dice, nought_is_top)
            rows += _read_rows(key, spans, value, reading)
            is_scattered |= len(spans) > 1
    if is_scattered:
        rows.sort(key=lambda row: row.low)
    return RollTable(dice, tuple(rows), place)


def _read_dice(node: Node) -> Dice:
    if re.search(r" [-–—•*] [^\W\d]", fields.line(node)):  # YAML joins an indented list to `roll`
        raise Invalid("the table's rows have no numbers", NUMBER_THE_ROWS)
    dice = Dice.read(fields.line(node))
    if len(dice.totals) > MOST_TOTALS:
        message = f"{dice} has over {MOST_TOTALS:,} totals"
        raise Invalid(message, "use fewer or smaller dice", "too-big")
    return dice


def _nought_is_top(keys: Sequence[Text], dice: Dice | None) -> bool:
    """Whether a row for 0 means the highest roll. It does not if another row has that."""
    if dice is None or not has_a_nought(dice):
        return False
    others = _spans_of((key for key in keys if not _NOUGHTS.fullmatch(key)), dice)
    return not any(low <= dice.sides <= high for low, high in others)


def _spans_of(keys: Iterable[Text], dice: Dice | None) -> Iterator[Span]:
    for key in keys:
        with suppress(Invalid):  # it is reported with its row
            yield from read_spans(fields.line(key), dice)


def _no_dice(keys: Sequence[Text]) -> Invalid:
    highest = max((high for _, high in _spans_of(keys, None)), default=0)
    hint = add_key("roll", f"d{highest if 1 < highest <= MOST_SIDES else 12}")
    return Invalid("the table has no dice", hint, "missing-key")


def _read_rows(key: Text, spans: Sequence[Span], node: Node, reading: Reading) -> list[TableRow]:
    """A row for each run of totals, so that `1, 3` prints as two."""
    result, table = _read_result(key, node, reading)
    if table and len(spans) > 1:
        hint = "renumber the rows; or move the sub-table under `tables:`, and name it here"
        raise Invalid(f"row {key} rolls again, so its totals must be in a run", hint, "bad-range")
    return [TableRow(low, high, key.place, result, table) for low, high in spans]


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
