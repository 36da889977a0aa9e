"""A roll table that stands under `tables`, with a name of its own."""

from typing import Annotated, Any, Self

from pydantic import Field

from trapprint.model.located import Items, Node, Pairs, Text
from trapprint.model.problems import counted
from trapprint.systems.tables.roll_table import NUMBER_THE_ROWS, RollTable, is_table_key, read_table
from trapprint.validation.base import Reading
from trapprint.validation.deck import Entry
from trapprint.validation.fields import AnyIcon, Color, Paragraphs, read_as


class Table(Entry):
    group = "table"
    SPELLINGS = {"colour": "color"}
    ABOUT = {"roll": "The dice, as in d12, 2d12 or d100. Rows follow, as in `2-6: Pit`."}
    OTHER_KEYS = r"^(\d|rows$|dice$|die$)"

    text: Paragraphs = Field("", description="A note, printed above the table.")
    icon: AnyIcon = Field(None, description="A name from `trapprint icons`, or an image file.")
    color: Color = Field(None, description="Any CSS colour, such as teal.")
    table: Annotated[RollTable, read_as(lambda table: table)] = Field(
        RollTable(None, ()), exclude=True
    )

    @classmethod
    def keys(cls) -> list[str]:
        return [*(key for key in cls.model_fields if key != "table"), "roll"]

    @classmethod
    def read(cls, node: Node, reading: Reading, name: Text | None = None) -> Self:
        if isinstance(node, Items):
            message = "there is a list where dice and rows belong"
            reading.about(name or "").error(node.place, "bad-value", message, NUMBER_THE_ROWS)
            return super().read(Pairs((), node.place), reading, name)
        pairs = cls.pairs_of(node, reading)
        own = Pairs(tuple(pair for pair in pairs if not is_table_key(pair[0])), node.place)
        entry = super().read(own, reading, name)
        rows = Pairs(tuple(pair for pair in pairs if is_table_key(pair[0])), node.place)
        table = read_table(rows, reading.about(entry.name), entry.place)
        return entry.model_copy(update={"table": table})

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | self.table.as_json()

    def summary(self) -> str:
        return f"{self.table.dice}, {counted(len(self.table.rows), 'row')}"
