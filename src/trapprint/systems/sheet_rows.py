"""The parts that trap sheets and rules sheets are made of. templates/sheet.html draws them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from trapprint.dice import Dice, percent
from trapprint.fields import signed
from trapprint.piece import Icon, Piece, Prose, Row
from trapprint.systems.illustrated import INK
from trapprint.systems.traps import AnyTrap

_BONUS_COLUMNS = 11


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


def facts(values: Mapping[str, str]) -> Row:
    return {"is": "facts", "facts": dict(values), "keep_with_next": True}


def step(number: int, name: str, text: str) -> Row:
    return {"is": "step", "number": number, "name": name, "text": text}


def tracks(boxes: Mapping[str, Sequence[str]]) -> Row:
    return {"is": "tracks", "tracks": dict(boxes)}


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
    titles: tuple[str, str] = ("Roll", "DC"),
    ticks: Sequence[str] = (),
    no_target: str = "none",
) -> Row:
    """The exact chance of each check, at each bonus. With no bonuses, it is one flat chance."""

    def line(check: Check) -> dict[str, Any]:
        needed = [] if check.target is None else [check.target - each for each in bonuses or [0]]
        chances = map(dice.chance_of_at_least, needed)
        return {
            "name": check.name,
            "detail": check.detail,
            "icon": check.icon and Icon(check.icon),
            "color": check.color or INK,
            "target": check.target,
            "ticks": len(ticks) if check.target is not None else min(1, len(ticks)),
            "chances": [
                {
                    "text": percent(chance),
                    "share": round(float(chance), 3),
                    "ways": f"{chance * dice.outcomes} in {dice.outcomes}",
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


def sheet_of(
    card: Piece, trap: AnyTrap, rows: Sequence[Prose | Row], foot: str, roomy: bool = False
) -> Piece:
    """A trap's page: the head and the numbers of its `card`, then its text, then `rows`.

    A `roomy` page has few rows, and takes larger type.
    """
    data = {**card.data, "footer": foot, "notes": True, "with_art": True, "roomy": roomy}
    flow = [*trap.prose(), *rows]
    return replace(
        card,
        template="sheet.html",
        data=data,
        flow=flow,
        size="page",
        back=None,
        shuffled=False,
        copies=min(1, card.copies),
    )


def rules_sheet(data: Mapping[str, Any], rows: Sequence[Prose | Row]) -> Piece:
    """A reference page from a file of decks/rules: its `sections` of steps, then `rows`."""
    flow: list[Prose | Row] = []
    for title, steps in data["sections"].items():
        flow.append(heading(title))
        flow += [step(number, *pair) for number, pair in enumerate(steps.items(), 1)]
    head = {key: data[key] for key in ("name", "subtitle", "color")} | {"icon": Icon(data["icon"])}
    foot = {"footer": "† marks a house rule.", "large": True}
    return Piece("sheet.html", head | foot, [*flow, *rows], "page")
