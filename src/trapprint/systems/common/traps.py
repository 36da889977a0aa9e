"""What the traps of every system have."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar

from pydantic import Field, PlainSerializer

from trapprint.model.phrases import phrase, plural
from trapprint.model.piece import Piece, Prose
from trapprint.model.problems import Problem, add_key
from trapprint.systems.common.illustrated import Illustrated
from trapprint.systems.contract import Entries, Section
from trapprint.systems.tables.checks import TABLE_CODES, check_table
from trapprint.systems.tables.roll_table import RollTable, read_table
from trapprint.validation import fields
from trapprint.validation.fields import Paragraphs


class AnyTrap(Illustrated):
    group, noun = "trap", plural("Trap", "Traps")
    system: ClassVar[str]
    SPELLINGS = {**Illustrated.SPELLINGS, "clue": "clues", "sub_table": "table"}

    read_aloud: Paragraphs = Field("", description="What the GM reads to the players.")
    clues: Annotated[tuple[str, ...], fields.list_of(fields.paragraphs, commas=False)] = Field(
        (), description="What a sharp player could notice: one clue, or a list."
    )
    table: Annotated[
        RollTable | None,
        fields.read_in_context(read_table),
        PlainSerializer(lambda table: table and table.as_json()),
    ] = Field(None, description="A sub-table, rolled when it goes off.")

    def prose(self) -> list[Prose]:
        read_aloud = [Prose(self.read_aloud, role="aloud")] if self.read_aloud else []
        clues = [Prose(clue, lead=phrase("Clue")) for clue in self.clues]
        return [*read_aloud, *clues, *super().prose(), *(self.table.prose() if self.table else ())]

    @property
    def has_house_rule(self) -> bool:
        return any("†" in part.source for part in self.prose())

    def brief(self) -> str:
        """Its main numbers in a few words, for a roll table."""
        return self.summary()

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"system": self.system}


T = TypeVar("T", bound=AnyTrap)
Maker: TypeAlias = Callable[[T, Entries], Iterable[Piece]]


def trap_section(
    model: type[T],
    cards: Maker[T],
    sheet: Maker[T],
    checks: Callable[[T, Entries], Iterable[Problem]],
    codes: tuple[str, ...],
    forms: Mapping[str, Maker[T]] | None = None,
    **in_spreadsheets: Any,
) -> Section[T]:
    """A system's `traps` section. Every trap has a card and a sheet, and may have a sub-table."""

    def check(trap: T, deck: Entries) -> Iterator[Problem]:
        yield from checks(trap, deck)
        if trap.table:
            yield from check_table(trap.name, trap.table, deck)

    all_forms = {"sheet": sheet, **(forms or {})}
    return Section(
        "traps", model, cards, check, (*codes, *TABLE_CODES), all_forms, **in_spreadsheets
    )


def no_effect(trap: AnyTrap) -> Problem:
    message = f'"{trap.name}" does not say what it does'
    return trap.place.note("no-effect", message, add_key("text", "The floor gives way."))


def check_effect(trap: AnyTrap, deck: Entries) -> Iterator[Problem]:
    """The whole check of a system in which only text or a table says what a trap does."""
    if not (trap.text or trap.table):
        yield no_effect(trap)
