"""Fills a trap's newer keys from columns that the first release took for the GM's own.

Such a column has no say in what a row is, and stays in `extra`. So a spreadsheet that was read
before is still read, whatever it keeps under "Level" or "Room".
"""

import re
from collections.abc import Sequence
from functools import cache

from trapprint.loader.spreadsheets.columns import Kind, plain_column
from trapprint.model.located import Node, Text, from_plain
from trapprint.model.problems import NOWHERE, Place, Problem
from trapprint.systems.registry import bundled_rules
from trapprint.validation.base import Reading

Pair = tuple[Text, Node]


@cache
def newer_keys(kind: Kind) -> dict[str, str]:
    """By their columns."""
    model = kind.section.model
    spellings = {**model.SPELLINGS, **{key: key for key in model.keys()}}  # noqa: SIM118
    return {plain_column(typed): key for typed, key in spellings.items() if model.is_newer(typed)}


def newer_pairs(
    kind: Kind, cells: Sequence[tuple[Text, Text]], problems: list[Problem]
) -> list[Pair]:
    """The keys that a row's newer columns give. A cell that does not suit gets a note."""
    given = {kind.key_of(column): column for column, _ in cells}
    pairs: list[Pair] = []
    for column, cell in cells:
        if not (key := newer_keys(kind).get(plain_column(column))):
            continue
        value, fault = _suiting(kind, key, cell)
        if key in given:
            fault = f'the column "{given[key]}" gives the {key} too', "empty one of the two"
        if fault:
            message = f'this "{column}" is not printed: {fault[0]}'
            problems.append(cell.place.note("unknown-column", message, fault[1]))
        else:
            given[key] = column
            pairs.append((Text(key, cell.place), value))
    return pairs


def _suiting(kind: Kind, key: str, cell: Text) -> tuple[Node, tuple[str, str] | None]:
    """The cell as it is, or else as `label: value; label: value`; and any fault in that."""
    value: object = str(cell)
    parts = [part.partition(":") for part in re.split(r"\n|;(?=[^;:]+:)", cell)]
    labelled = {label.strip(): words.strip() for label, colon, words in parts if colon}
    if (fault := _fault(kind, key, value)) and len(labelled) == len(parts):
        value, fault = labelled, _fault(kind, key, labelled)
    return from_plain(value, cell.place), fault


def _fault(kind: Kind, key: str, value: object) -> tuple[str, str] | None:
    """The message and hint that the value would give, read on its own."""
    whole = kind.section.model
    model = next((part for part in whole.PARTS if key in part.model_fields), whole)
    reading, place = Reading(rules=bundled_rules()[kind.system]), Place("", 1)
    model.from_keys({key: (Text(key, place), from_plain(value, place))}, reading, NOWHERE)
    for problem in reading.problems:
        if problem.line:  # a missing key has none
            # A cell holds only what a YAML example has in its braces.
            return problem.message, re.sub(r"`\w+: \{(.*)\}`", r"`\1`", problem.hint)
    return None
