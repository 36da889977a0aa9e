"""A source's roll tables as a deck's, mended where they would not build, with each fault named."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

from trapprint.formats.yaml_writer import Commented
from trapprint.importers.block import Block
from trapprint.importers.harvest import Harvest, Link, Result, Table
from trapprint.importers.readers.one_line import as_sentence
from trapprint.model.dice import MOST_DICE, MOST_SIDES, Dice
from trapprint.model.names import plain_name
from trapprint.model.problems import Invalid, Problem, first_few
from trapprint.systems.tables.roll_table import MOST_TOTALS

_HINT = "check the table in the imported deck"


def as_tables(found: Harvest) -> list[tuple[str, dict[str, Any]]]:
    """Each table's name and keys. It may rename traps, so it comes before they are written."""
    _tell_names_apart(found)
    # A table of nothing but links may lead round in a circle.
    ends = (t for t in found.tables if not all(isinstance(r.what, Link) for r in t.results))
    names = {plain_name(each.name) for each in found.blocks} | {plain_name(t.name) for t in ends}
    return [(table.name, _keys(table, names, found.problems)) for table in found.tables]


def _tell_names_apart(found: Harvest) -> None:
    """A row finds a trap by its name, so one that is rolled for can't share it with an earlier."""
    rolled = {id(result.what) for table in found.tables for result in table.results}
    seen = Counter[str]()
    for block in found.blocks:
        seen[plain_name(block.name)] += 1
        if id(block) in rolled and (count := seen[plain_name(block.name)]) > 1:
            block.name += f" ({count})"


def _keys(table: Table, names: set[str], problems: list[Problem]) -> dict[str, Any]:
    def warn(code: str, message: str) -> None:
        problems.append(table.place.warning(code, f'"{table.name}" {message}', _HINT))

    results = [
        Result(max(0, min(r.low, r.high)), max(0, r.low, r.high), r.what) for r in table.results
    ]
    if turned := [f"{r.low} to {r.high}" for r in table.results if not 0 <= r.low <= r.high]:
        warn("bad-range", f"has a range that runs backwards or below 0: {first_few(turned)}")
    dice = _dice(table.dice)
    if dice is None:
        dice = Dice(1, min(MOST_SIDES, max(2, *(each.high for each in results))))
        if table.dice:
            warn(
                "bad-dice",
                f'is rolled with "{table.dice}", which is no plain roll, so it has {dice}',
            )
    for link in (r.what for r in results if isinstance(r.what, Link)):
        if plain_name(link) not in names:
            warn(
                "missing-link",
                f'links to "{link}", which was not among the files, so it is only words',
            )
    keys: dict[str, Any] = {"text": table.text or None, "roll": str(dice)}
    faults: dict[str, list[str]] = {"table-gap": [], "table-overlap": [], "unrollable": []}
    for low, high, held in _stretches(results, dice):
        span = str(low) if low == high else f"{low}-{high}"
        rows = list(dict.fromkeys(_row(each.what, names) for each in held))
        keys[span] = rows[0] if rows else Commented("Roll again.", "the source has no row for this")
        if len(rows) > 1:
            keys[span] = Commented(
                " *Also:* ".join(map(_as_words, rows)), "these overlap in the source"
            )
        faults["table-gap"] += [span] * (not rows)
        faults["table-overlap"] += [span] * (len(rows) > 1)
        faults["unrollable"] += [span] * (low not in dice.totals)
    for code, wording in (
        ("table-gap", f'has no row for {{}} on {dice}, so "Roll again." stands there'),
        ("table-overlap", "has several rows for {}, so they were joined"),
        ("unrollable", f"has a row for {{}}, which {dice} can't roll"),
    ):
        if faults[code]:
            warn(code, wording.format(first_few(faults[code])))
    rows = [getattr(row, "value", row) for key, row in keys.items() if key[0].isdigit()]
    allow = ["unrollable"] * bool(faults["unrollable"]) + ["repeated-result"] * (
        len({*rows}) < len(rows)
    )
    return {"allow": ", ".join(allow) or None, **keys}


def _dice(typed: str) -> Dice | None:
    try:
        dice = Dice.read(typed)
    except Invalid:
        return None
    is_usual = 0 < dice.count <= MOST_DICE and 1 < dice.sides <= MOST_SIDES
    return dice if is_usual and dice.totals[0] > 0 and len(dice.totals) <= MOST_TOTALS else None


def _stretches(results: Sequence[Result], dice: Dice) -> Iterator[tuple[int, int, list[Result]]]:
    """Each run of totals that has the same results, or that can be rolled and has none."""
    starting = {low: list(run) for low, run in groupby(sorted(results, key=_low), _low)}
    edges = {dice.totals.start, dice.totals.stop, *starting, *(each.high + 1 for each in results)}
    held: list[Result] = []
    for low, after in pairwise(sorted(edges)):
        held = [each for each in (*held, *starting.get(low, ())) if each.high >= low]
        if held or low in dice.totals:
            yield low, after - 1, held


def _low(result: Result) -> int:
    return result.low


def _row(what: Block | str, names: set[str]) -> str:
    if isinstance(what, Block):
        return what.name
    return what if isinstance(what, Link) and plain_name(what) in names else _as_words(what)


def _as_words(row: str) -> str:
    """A row that ends no sentence is taken for a trap's name."""
    row = row if row[:1].isupper() else as_sentence(row)
    return row if re.search(r"[.!?…][*\"'’”)]*$", row) or "\n|" in row else f"{row.rstrip(':;,')}."
