"""Dice as GMs write them."""

import re

from trapprint.problems import Invalid

MOST_DICE, MOST_SIDES = 100, 1000

_DICE_IN_TEXT = re.compile(
    r"(?<![\w.])(?:(\d+) ?)?d ?(\d+)(?: ?([+\-−–]) ?(\d+)(?!\d| ?d ?\d))?(?!\w)", re.IGNORECASE
)
_DIE_WITHOUT_SIDES = re.compile(r"(?<!\w)\d+d(?! ?[\d%])(?![a-z]{2})", re.IGNORECASE)


def tidy_dice(text: str) -> str:
    """`text` with each roll in it spelt one way: "5 D6 + 1 fire" becomes "5d6+1 fire"."""
    if _DIE_WITHOUT_SIDES.search(text):
        raise Invalid(f'"{text}" has a die with no number of sides', "write dice as 2d6 or 1d4+1")
    return _DICE_IN_TEXT.sub(_tidy_roll, text)


def _tidy_roll(match: re.Match[str]) -> str:
    count, sides, sign, bonus = match.groups()
    too_long = len(match[0]) > 20
    if too_long or not (1 <= int(count or 1) <= MOST_DICE and 2 <= int(sides) <= MOST_SIDES):
        raise Invalid(
            f'"{match[0]}" can\'t be rolled',
            f"use 1 to {MOST_DICE} dice of 2 to {MOST_SIDES} sides, as in 2d6",
        )
    added = f"{'+' if sign == '+' else '-'}{bonus}" if sign else ""
    return f"{count or ''}d{sides}{added}"


def with_real_minus(text: str) -> str:
    """For print: "1d4-1" becomes "1d4−1", and "10-ft" is left alone."""
    return re.sub(r"(d\d+)-(?=\d)", r"\1−", text)
