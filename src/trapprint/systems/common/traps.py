"""What the traps of every system have."""

import re
import zlib
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import Field, PlainSerializer, PrivateAttr

from trapprint.model.phrases import phrase, plural
from trapprint.model.piece import Prose
from trapprint.systems.common.illustrated import Illustrated
from trapprint.systems.tables.roll_table import RollTable, read_table
from trapprint.validation import fields
from trapprint.validation.deck import Entry
from trapprint.validation.fields import Line, Paragraphs

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_MARKS_IN_A_ROUND = 1200  # half of all there are, so that a free one is soon found


class AnyTrap(Illustrated):
    group, noun = "trap", plural("Trap", "Traps")
    system: ClassVar[str]
    SPELLINGS = {**Illustrated.SPELLINGS, "clue": "clues", "sub_table": "table"}
    NEWER_KEYS = frozenset({"subtitle", "room"})

    subtitle: Line = Field("", description="A small line under the title.")
    room: Line = Field("", description="Where it is on your map, such as 7 or B12 Crypt.")
    read_aloud: Paragraphs = Field("", description="What the GM reads to the players.")
    clues: Annotated[tuple[str, ...], fields.list_of(fields.paragraphs, commas=False)] = Field(
        (), description="What a sharp player could notice: one clue, or a list."
    )
    table: Annotated[
        RollTable | None,
        fields.read_in_context(read_table),
        PlainSerializer(lambda table: table and table.as_json()),
    ] = Field(None, description="A roll table of its own, rolled when it goes off.")

    _mark: str = PrivateAttr("")

    @property
    def mark(self) -> str:
        """Pairs its handout and kit with its card, since its name would give it away."""
        return self._mark or _mark(zlib.crc32(self.name.encode()))

    @property
    def shown_room(self) -> str:
        """`7` is "Room 7", and `B12 Crypt` stays as it is."""
        is_number = re.fullmatch(r"[A-Z]?[-.\d]+[A-Za-z]?", self.room)
        return phrase("Room $room", room=self.room) if is_number else self.room

    @property
    def has_effect(self) -> bool:
        """Whether it says what it does."""
        return bool(self.text or self.table)

    def opening(self) -> list[Prose]:
        """What the players are told, and what they might notice."""
        read_aloud = [Prose(self.read_aloud, role="aloud")] if self.read_aloud else []
        return [*read_aloud, *(Prose(clue, lead=phrase("Clue")) for clue in self.clues)]

    def effect(self, lead: str = "") -> list[Prose]:
        text = [Prose(self.text, lead=lead)] if self.text else []
        return [*text, *(self.table.prose() if self.table else ())]

    def closing(self) -> list[Prose]:
        return [Prose(self.flavor, role="flavor")] if self.flavor else []

    def brief(self) -> str:
        """Its main numbers in a few words, for a roll table."""
        return self.summary()

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"system": self.system}


def give_marks(entries: Iterable[Entry]) -> None:
    """Give a trap another mark if an earlier one of the deck has the mark that its name gives."""
    taken: set[str] = set()
    for trap in (entry for entry in entries if isinstance(entry, AnyTrap)):
        rounds = len(taken) // _MARKS_IN_A_ROUND
        number = zlib.crc32(trap.name.encode())
        while (mark := _mark(number) + "+" * rounds) in taken:
            number += 101  # another letter and another number
        trap._mark = mark
        taken.add(mark)


def room_order(entry: Entry) -> tuple[bool, list[str]]:
    """A key to sort by, in which 2 comes before 10, and a trap with no room comes last."""
    room = entry.room.casefold().removeprefix("room ") if isinstance(entry, AnyTrap) else ""
    return not room, [
        part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", room)
    ]


def _mark(number: int) -> str:
    rest, digits = divmod(number, 100)
    return f"{_LETTERS[rest % len(_LETTERS)]}{digits:02d}"
