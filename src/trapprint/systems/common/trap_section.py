"""A system's `traps` section, with the forms and checks that every system's traps have."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias, TypeVar

from trapprint.model.piece import Piece
from trapprint.model.problems import Problem, add_key
from trapprint.systems.common.outline import Outline
from trapprint.systems.common.trap_pieces import book_entry, handout, key_entry, trap_card
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.contract import Entries, Section
from trapprint.systems.tables.checks import TABLE_CODES, check_table
from trapprint.validation.deck import Entry

_HANDOUT_CODES = ("blank-handout", "named-in-handout")
T = TypeVar("T", bound=AnyTrap)
Maker: TypeAlias = Callable[[T, Entries], Iterable[Piece]]


def check_effect(trap: AnyTrap, deck: Entries) -> Iterator[Problem]:
    if not trap.has_effect:
        message = f'"{trap.name}" does not say what it does'
        yield trap.place.note("no-effect", message, add_key("text", "The floor gives way."))


def trap_section(
    model: type[T],
    outline: Callable[[T, Entries], Outline],
    sheet: Maker[T],
    checks: Callable[[T, Entries], Iterable[Problem]] = check_effect,
    codes: tuple[str, ...] = ("no-effect",),
    forms: Mapping[str, Maker[T]] | None = None,
    **in_spreadsheets: Any,
) -> Section[T]:
    """A system's `traps` section. `sheet` makes a trap's page, and `forms` are any others."""

    def check(trap: T, deck: Entries) -> Iterator[Problem]:
        yield from checks(trap, deck)
        if trap.table:
            yield from check_table(trap.name, trap.table, deck)

    def cards(trap: T, deck: Entries) -> list[Piece]:
        return [trap_card(trap, outline(trap, deck))]

    all_forms: dict[str, Maker[T]] = {
        "sheet": sheet,
        "handout": lambda trap, deck: [handout(trap)],
        "key": lambda trap, deck: [key_entry(trap, outline(trap, deck))],
        "book": lambda trap, deck: [book_entry(trap, outline(trap, deck))],
        **(forms or {}),
    }
    return Section(
        "traps",
        model,
        cards,
        check,
        (*codes, *TABLE_CODES, *_HANDOUT_CODES),
        all_forms,
        **in_spreadsheets,
    )


def check_handout(entry: Entry) -> Iterator[Problem]:
    if not isinstance(entry, AnyTrap):
        return
    if not entry.read_aloud:
        message = (
            f'"{entry.name}" has nothing to read aloud, so its handout says that all seems well'
        )
        yield entry.place.note(
            "blank-handout", message, add_key("read aloud", "The floor is dusty.")
        )
    elif entry.name in entry.read_aloud:
        message = f'"{entry.name}" has its name in its read-aloud text, and so on its handout'
        hint = "reword it, or add `allow: [named-in-handout]` if the name gives nothing away"
        yield entry.place_of("read_aloud").warning("named-in-handout", message, hint)
