"""A skill-roll table as a GM types it, checked as a roll table is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import Field

from trapprint.model.dice import Dice
from trapprint.model.located import Node, Pairs, Text
from trapprint.model.problems import Invalid, Place, Problem, listed
from trapprint.systems.card_game.skill_roll import FARTHEST, Outcome, clauses, meaning
from trapprint.systems.tables.ranges import Ranged, gaps, overlaps, read_spans
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading
from trapprint.validation.fields import Line

MOST_ROWS = 12  # that the sheets have room for
_MARGINS = Dice(1, FARTHEST + 1, -1)
_EXAMPLE = "`failed by 1-4: {gm: Take or play 1, player: Nothing}`"


class Columns(Model):
    SPELLINGS = {"game_master": "gm"}
    SHORT_FORM_KEY = "gm"

    gm: Line = Field("Nothing")
    player: Line = Field("Nothing")


@dataclass(frozen=True)
class _Row(Ranged):
    """Its range is of the total minus the DC."""

    columns: Columns


def read_table(node: Node, reading: Reading) -> tuple[Outcome, ...]:
    if not isinstance(node, Pairs) or not 2 <= len(node.pairs) <= MOST_ROWS:
        raise Invalid(f"needs 2 to {MOST_ROWS} rows", f"write each as {_EXAMPLE}")
    rows = []
    for typed, columns in node.pairs:
        with reading.catching(typed.place):
            if not isinstance(columns, Pairs):
                raise Invalid(f'"{typed}" does not say whose column this is', f"write {_EXAMPLE}")
            rows.append(_Row(*_margins(typed), typed.place, Columns.read(columns, reading)))
    if len(rows) < len(node.pairs):  # a gap would be only the unread row's
        return ()
    rows.sort(key=lambda row: row.low)
    reading.problems.extend([*_gaps_and_overlaps(rows, node.place), *_not_simulated(rows)])
    return tuple(_outcomes(rows, reading.rules.skill_roll))


def _margins(typed: Text) -> tuple[int, int]:
    match = re.fullmatch(r"(fail|pass)(?:ed|s|es)?(?: by)? (.+)", fields.line(typed).lower())
    spans = read_spans(match[2], _MARGINS) if match else []
    if not match or len(spans) != 1:
        hint = "write it as `failed by 1-4` or `passed by 20+`"
        raise Invalid(f'"{typed}" is not a row of the skill-roll table', hint, "bad-range")
    low, high = spans[0]
    if low > high:
        raise Invalid(f'"{typed}" runs backwards', "put the lower number first", "bad-range")
    if match[1] == "fail" and not low:
        raise Invalid(f'"{typed}" includes a tie, which passes', "start it at 1", "bad-range")
    high = min(high, FARTHEST)
    return (-high, -low) if match[1] == "fail" else (low, high)


def _by(low: int, high: int) -> str:
    least, most = sorted((abs(low), abs(high)))
    return f"{least}+" if most == FARTHEST else f"{least}–{most}" if least < most else str(least)


def _named(low: int, high: int) -> list[str]:
    """The margins from `low` to `high`, as the keys of their rows."""
    halves = {"failed": (low, min(high, -1)), "passed": (max(low, 0), high)}
    return [f"{result} by {_by(a, b)}" for result, (a, b) in halves.items() if a <= b]


def _gaps_and_overlaps(rows: Sequence[_Row], table: Place) -> Iterator[Problem]:
    for first, second, shared in overlaps(rows):
        yield second.place.error(
            "table-overlap",
            f"the skill-roll table has two rows for {listed(_named(*shared))}: this one, and "
            f"{listed(_named(first.low, first.high))} on line {first.place.line}",
            "give each margin to one row",
        )
    if missing := [name for gap in gaps(rows, -FARTHEST, FARTHEST) for name in _named(*gap)]:
        yield table.error(
            "table-gap",
            f"the skill-roll table has no row for {listed(missing)}",
            f"add a row such as `{missing[0].replace('–', '-')}: {{gm: Nothing}}`, or widen one",
        )


def _not_simulated(rows: Sequence[_Row]) -> Iterator[Problem]:
    for row in rows:
        for side in ("gm", "player"):
            for clause in clauses(getattr(row.columns, side)):
                if meaning(side, clause) is None:
                    yield row.columns.place_of(side).note(
                        "not-simulated",
                        f'"{clause}" is printed, but `simulate` can\'t play it',
                        "it knows the usual table's words, such as `Take or play up to 3`",
                    )


def _outcomes(rows: Sequence[_Row], usual: Sequence[Outcome]) -> Iterator[Outcome]:
    """Failures and passes each spread over the colours that the usual table has for them."""
    for failed in (True, False):
        colors = [row.color for row in usual if row.is_failure == failed]
        half = [row for row in rows if (row.low < 0) == failed]
        for index, row in enumerate(half):
            color = colors[round(index * (len(colors) - 1) / max(1, len(half) - 1))]
            yield Outcome.model_construct(
                least_margin=row.low,
                by=_by(row.low, row.high),
                color=color,
                gm=row.columns.gm,
                player=row.columns.player,
            )
