"""What a spreadsheet's columns mean: the keys that they stand for, and the kind of trap."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from trapprint.model.located import Text, plain_key
from trapprint.model.problems import Place, Problem, closest, first_few, listed
from trapprint.systems.common.cards import CARDS
from trapprint.systems.contract import Section
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS

# What other card tools call their columns.
_SPELLINGS = {
    **dict.fromkeys(("title", "card", "card_name", "trap", "trap_name"), "name"),
    **dict.fromkeys(("count", "qty", "quantity", "copy"), "copies"),
    **dict.fromkeys(("description", "desc", "body", "contents", "rules_text"), "text"),
    **dict.fromkeys(("flavor_text", "flavour_text"), "flavor"),
}
_SET_ASIDE = re.compile(r"(?i)\(ignored?\)$")


@dataclass(frozen=True, eq=False)
class Kind:
    """What a row may be."""

    system: str
    section: Section[Any]

    def key_of(self, column: str) -> str | None:
        return keys_of(self).get(plain_column(column))


PLAIN_CARD = Kind(DEFAULT_SYSTEM.name, CARDS)


@cache
def all_kinds() -> list[Kind]:
    return [Kind(name, section) for name, system in SYSTEMS.items() for section in system.sections]


@cache
def keys_of(kind: Kind) -> dict[str, str]:
    model = kind.section.model
    known = [*model.keys(), *kind.section.columns]
    keys = {**_SPELLINGS, **model.SPELLINGS, **{key: key for key in known}}
    return {
        plain_column(spelling): key
        for spelling, key in keys.items()
        if key in known and key != "extra" and not model.is_newer(spelling)
    }


def plain_column(column: str) -> str:
    return re.sub(r"[\s_@:*-]+", "", column.lower())


def is_column(text: str) -> bool:
    return any(kind.key_of(text) for kind in all_kinds())


def is_set_aside(name: str) -> bool:
    """Whether the name of a column or a worksheet says to leave it unread."""
    return bool(_SET_ASIDE.search(name.strip()))


def how_to_set_aside(column: str) -> str:
    return f'to leave the column out, call it "{column} (ignore)"'


def cells_read(row: Sequence[Text], header: Sequence[Text]) -> list[tuple[Text, Text]]:
    """Each filled cell with its column's name, but for notes and columns that are set aside."""
    pairs = zip(header, row, strict=False)
    return [
        (column, cell) for column, cell in pairs if column and cell and not is_set_aside(column)
    ]


def row_numbers(places: Sequence[Place]) -> str:
    return f"row{'s' * (len(places) > 1)} {first_few([place.line for place in places])}"


def own_columns(kind: Kind, columns: Sequence[str]) -> set[str]:
    """The keys among `columns` that this kind has and a plain card has not."""
    return {
        key for column in columns if (key := kind.key_of(column)) and not PLAIN_CARD.key_of(column)
    }


def trap_kind_of(header: Sequence[str]) -> Kind | None:
    found = {
        kind: own_columns(kind, header) for kind in all_kinds() if kind.section.identifying_columns
    }
    likely = [
        kind
        for kind, keys in found.items()
        if keys & set(kind.section.identifying_columns) and (len(keys) > 1 or keys == {"notation"})
    ]
    return max(likely, key=lambda kind: len(found[kind]), default=None)


def variable(column: str) -> str:
    """What a template calls a column of the GM's own: `Cost (gp)` is cost_gp."""
    return "_".join(re.findall(r"[^\W_]+", column.lower())) or plain_key(column)


def repeated_columns(header: Sequence[Text], kind: Kind) -> Iterator[tuple[Place, Problem]]:
    """Each column that means the same as an earlier one."""
    seen: dict[str, Text] = {}
    for column in header:
        meaning = kind.key_of(column) or variable(column)
        if (first := seen.setdefault(meaning, column)) is not column:
            message = (
                f'there are two columns called "{column}"'
                if first == column
                else f'the columns "{first}" and "{column}" both give the {meaning}'
            )
            hint = "delete one of the two, or rename it"
            hint += '; "subtitle" is the line under the name' * (meaning == "name")
            hint += f"; {how_to_set_aside(column)}"
            yield column.place, column.place.error("duplicate-key", message, hint)


def missing_columns(header: Sequence[Text], kind: Kind) -> Problem | None:
    """The error for a worksheet of traps that lacks a column which all of them need."""
    present = {kind.key_of(column) for column in header}
    missing = [f'"{key}"' for key in kind.section.model.STAND_INS if key not in present]
    if not missing or "notation" in present:
        return None
    own = [column for column in header if own_columns(kind, [column])]
    names = listed(f'"{column}"' for column in own)
    return own[0].place.error(
        "missing-key",
        f"the columns {names} make these rows {kind.system} traps, "
        f"but there is no column {listed(missing, 'or')}",
        'add what is missing; or if they are plain cards, add a column "group" with "card" in '
        f"each row; or {how_to_set_aside(own[0])}",
    )


def other_columns(columns: Sequence[Text]) -> Problem:
    known = {key for kind in all_kinds() for key in keys_of(kind).values()}
    slips = [
        f'"{key}" for "{column}"'
        for column in columns
        if (key := closest(column, known)) and key != column.lower()
    ]
    names = listed(f'"{column}"' for column in columns)
    name = variable(columns[0])
    usage = f"card.{name}" if name.isidentifier() else f'card.extra["{name}"]'
    hint = f'your own template can print "{columns[0]}" as {{{{ {usage} }}}}'
    hint += f"; {how_to_set_aside(columns[0])}"
    if any(re.fullmatch(r"\d*[dw](\d+|%)|result", plain_column(column)) for column in columns):
        hint = 'for a roll table, call its columns "table", its dice such as "d6", and "result"'
    elif slips:
        hint = f"did you mean {listed(slips)}?"
    return columns[0].place.warning(
        "unknown-column",
        f"the bundled cards do not print the column{'s' * (len(columns) > 1)} {names}",
        hint,
    )
