"""The parts that trap sheets and rules sheets are made of. A theme's sheet.html draws them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import starmap
from math import ceil
from typing import Any

from trapprint.model.dice import Dice, percent
from trapprint.model.phrases import phrase
from trapprint.model.piece import Icon, Piece, Prose, Row
from trapprint.systems.common.outline import Outline
from trapprint.systems.common.rules import RulesPage, common
from trapprint.systems.common.trap_pieces import as_page
from trapprint.systems.common.traps import AnyTrap
from trapprint.validation.fields import signed

ROLL, DC, NONE = phrase("Roll"), phrase("DC"), phrase("none")
HOUSE_RULE_KEY = phrase("† marks a house rule.")
_BONUS_COLUMNS = 11
_MOST_ROOMY_LINES, _LETTERS_IN_A_LINE = 24, 80
# The columns of a page's log, each with its percentage of the width.
_PLAIN_LOG: dict[str, int] = {phrase("Who"): 22, phrase("Roll"): 12, phrase("What happened"): 66}


@dataclass(frozen=True)
class Check:
    """A roll that can be made against a trap. One with no `target` can't be made."""

    name: str
    target: int | None
    detail: str = ""
    icon: str | None = None
    color: str | None = None


def heading(text: str, aside: str = "", icon: Icon | None = None) -> Row:
    return {"is": "heading", "text": text, "aside": aside, "icon": icon, "keep_with_next": True}


def step(number: int, name: str, text: str) -> Row:
    return {"is": "step", "number": number, "name": name, "text": text}


def point(name: str, text: str) -> Row:
    return {"is": "point", "name": name, "text": text}


def steps(texts: Mapping[str, str]) -> list[Row]:
    return [step(number, *pair) for number, pair in enumerate(texts.items(), 1)]


def strip(lines: Mapping[Any, Sequence[str]]) -> Row:
    """A table that runs across the page, with a title at the start of each line."""
    return {"is": "strip", "lines": dict(lines)}


def tracks(boxes: Mapping[Any, Sequence[str]]) -> Row:
    return {"is": "tracks", "tracks": dict(boxes)}


def in_ways(ways: object, outcomes: int) -> str:
    return phrase("$ways in $outcomes", ways=ways, outcomes=outcomes)


def bonus_range(dice: Dice, targets: Iterable[int | None]) -> list[int]:
    """Round skill bonuses, from one that can barely pass to one that mostly does."""
    known = [target for target in targets if target is not None] or [0]
    first = max(0, (min(known) - dice.totals[-1]) // 10 * 10)
    wanted = max(known) - dice.totals[-1] // 2 - first
    step = next(
        (step for step in (2, 3, 4, 5, 10, 20, 50) if step * (_BONUS_COLUMNS - 1) >= wanted), 100
    )
    return [first + step * column for column in range(_BONUS_COLUMNS)]


def odds(
    dice: Dice,
    checks: Sequence[Check],
    bonuses: Sequence[int] | None,
    titles: tuple[str, str] = (ROLL, DC),
    ticks: Sequence[str] = (),
    no_target: str = NONE,
) -> Row:
    """The exact chance of each check, at each bonus. With no bonuses, it is one flat chance."""

    def line(check: Check) -> dict[str, Any]:
        needed = [] if check.target is None else [check.target - each for each in bonuses or [0]]
        chances = map(dice.chance_of_at_least, needed)
        return {
            "name": check.name,
            "detail": check.detail,
            "icon": check.icon and Icon(check.icon),
            "color": check.color or common().color,
            "target": check.target,
            "ticks": len(ticks) if check.target is not None else min(1, len(ticks)),
            "chances": [
                {
                    "text": percent(chance),
                    "share": round(float(chance), 3),
                    "ways": in_ways(chance * dice.outcomes, dice.outcomes),
                }
                for chance in chances
            ],
        }

    return {
        "is": "odds",
        "titles": titles,
        "bonuses": [signed(bonus) for bonus in bonuses or ()],
        "ticks": ticks,
        "no_target": no_target,
        "lines": [line(check) for check in checks],
    }


def trap_page(
    trap: AnyTrap,
    outline: Outline,
    rows: Sequence[Prose | Row],
    foot: str,
    log: Mapping[str, int] = _PLAIN_LOG,
) -> Piece:
    """A trap's page: all that its card has, then `rows`, then lines ruled into `log`'s columns.

    One with little text takes larger type.
    """
    page = as_page(trap, outline, "trap/page.html", rows)
    roomy = _lines_of_text(page.flow) <= _MOST_ROOMY_LINES
    return replace(page, data={**page.data, "footer": foot, "notes": dict(log), "roomy": roomy})


def _lines_of_text(flow: Sequence[Prose | Row]) -> int:
    typed = (line for each in flow if isinstance(each, Prose) for line in each.source.split("\n"))
    rows = sum(1 + len(each.get("lines", ())) for each in flow if not isinstance(each, Prose))
    return rows + sum(ceil(len(line) / _LETTERS_IN_A_LINE) for line in typed)


def rules_page(rules: RulesPage, rows: Sequence[Prose | Row]) -> Piece:
    """A reference page: the sections of `rules`, then `rows`."""
    flow: list[Prose | Row] = []
    for title, texts in rules.sections.items():
        flow.append(heading(title))
        flow += steps(texts) if title == rules.numbered else starmap(point, texts.items())
    head = rules.model_dump(include={"name", "subtitle", "color"}) | {"icon": Icon(rules.icon)}
    foot = {"footer": HOUSE_RULE_KEY, "large": True}
    return Piece("sheet.html", head | foot, [*flow, *rows], "page")
