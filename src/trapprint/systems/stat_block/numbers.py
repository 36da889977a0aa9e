"""Finds the numbers in a stat block's words, as its books write them."""

import re

from trapprint.systems.common.dcs import DC_WORD

_MINUS = r"\-−–"  # for a character class
_BONUS = rf"[+{_MINUS}]\d{{1,3}}"
_ENDS = r"(?!\w|[.,/]\d| ?[-+−–] ?\w)"  # not the start of a formula, a range or a fraction
_DICE = re.compile(
    rf"(?i)(?<![\w.])(\d{{0,3}})(?:d|(?<=\d)w)(\d{{1,4}})"
    rf"(?: ?([+{_MINUS}]) ?(\d{{1,4}})(?![\ddw]))?"
)
_SPAN = re.compile(rf"([{_MINUS}]?\d{{1,3}}|\+\d{{1,3}})(?: ?(?:[{_MINUS}—]|to) ?\+?(\d{{1,3}}))?")
_STATED_DC = re.compile(rf"\b{DC_WORD}:? ?(?P<number>\d{{1,3}}){_ENDS}")
# Without "DC", a number is one only beside a name, as in "15 Wisdom" but not "10 minutes".
_BARE_DC = re.compile(
    r"(?:^|^[^\d+]{1,30} (?=\d+(?:$| \()))(?P<number>\d{1,3})(?=\+?$|,? (?:\(|[A-Z]|basic|to ))"
)
_ATTACK = re.compile(rf"(?<![\w)])(?P<number>{_BONUS})(?![\w])|^(?P<bare>\d{{1,2}})(?=$| to hit)")


def whole(text: str) -> int:
    return int(re.sub(f"[{_MINUS}]", "-", text))


def span(text: str) -> range:
    """The numbers of `4`, `-1` or `5–10`. Other words have none."""
    match = _SPAN.fullmatch(text)
    return range(whole(match[1]), whole(match[2] or match[1]) + 1) if match else range(0)


def as_span(numbers: range) -> str:
    """As in `4` or `5-10`."""
    return f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def find_dc(words: str) -> tuple[int, str] | None:
    """The first DC, and the words without it. A formula such as `25 + level` is none."""
    if match := _STATED_DC.search(words):
        return int(match["number"]), _without(words, *match.span())
    if match := _BARE_DC.search(words):
        return int(match["number"]), _without(words, *match.span("number"))
    return None


def dc_of(words: int | str | None) -> int | None:
    found = find_dc(str(words)) if words is not None else None
    return found[0] if found else None


def find_bonus(words: str) -> tuple[int, str] | None:
    """The first bonus, as in `rope +14`, and the words without it."""
    match = _ATTACK.search(words)
    return (whole(match[0]), _without(words, *match.span())) if match else None


def find_damage(words: str) -> tuple[str, str, str] | None:
    """The first roll or fixed amount, the words without it, and any average stated before it."""
    dice = _DICE.search(words)
    if dice and (both := re.search(rf"(\d+) ?\({re.escape(dice[0])}\)", words)):
        return dice[0].replace(" ", ""), _without(words, *both.span()), both[1]
    match = dice or re.match(rf"\d{{1,4}}{_ENDS}", words)
    return (match[0].replace(" ", ""), _without(words, *match.span()), "") if match else None


def average(damage: str) -> float | None:
    """Of all the rolls that `damage` adds up, before any alternative."""
    first = re.split(r"\bor\b|;", damage)[0]
    rolls = [
        int(count or 1) * (int(sides) + 1) / 2 + (whole(sign + bonus) if sign else 0)
        for count, sides, sign, bonus in _DICE.findall(first)
    ]
    if rolls:
        return sum(rolls)
    return int(fixed[0]) if (fixed := find_damage(first)) else None


def _without(words: str, start: int, end: int) -> str:
    rest = f"{words[:start].rstrip()} {words[end:].lstrip()}"
    return re.sub(r" (?=[,;)])|(?<=\() ", "", rest).replace("()", "").strip(" ,;/")
