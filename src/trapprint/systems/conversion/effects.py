"""Finds the attacks, damage, spells and checks in a trap's rules text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from trapprint.model.dice import tidy_dice
from trapprint.model.problems import Invalid
from trapprint.systems.conversion.words import words
from trapprint.systems.stat_block.numbers import average, whole

_BONUS = r"[+\-−–] ?\d{1,2}(?![\dd])"
ATTACK = re.compile(
    rf"(?i)(?:\b(?:Atk|attack(?: bonus| roll)?(?: of| at| is)?):? ?"
    rf"|\b(?:melee|ranged)\b[^.;,+]{{0,40}} "
    rf"|(?<![\w)])(?={_BONUS} (?:to hit|melee|ranged|attack|bonus (?:to hit|against))))"
    rf"(?P<bonus>{_BONUS})(?:/[+-]\d+){{0,4}}(?: ?(?P<reach>melee|ranged))?"
)
SPELL = re.compile(r"(?i)\bspell effect ?\(([^,;()]{1,60})")
DICE = r"(?<![\w.])\d{1,3}d\d{1,4}(?: ?[+\-−–] ?\d{1,3}(?![\dd]))?(?!\d)"

_CRITICAL = r"(?:/(?:\d\d[–-]20|[x×]\d)){0,2}"
# A plural after the dice makes them a count, as in "1d4 spikes" or "2d4 iron darts".
_COUNT = re.compile(
    r"(?i) (?:(?!plus|for|damage|points)[a-z-]+ )?"
    r"(?!(?:plus|points|wis|hit points|levels|is|as|less|unless|minus)\b)(?:[a-z]+s|feet|ft)\b"
)


@dataclass(frozen=True)
class Damage:
    span: tuple[int, int]  # of its numbers and its kind
    amount: str  # dice, or a number
    kind: str
    is_certain: bool  # its words call it damage; bare dice may be something else

    @property
    def average(self) -> float | None:
        """None if it costs something other than hit points."""
        if re.fullmatch(f"(?i){words().not_hit_points}", self.kind):
            return None
        return average(self.amount)


@dataclass(frozen=True)
class Check:
    span: tuple[int, int]  # of its DC and its name
    dc_span: tuple[int, int]
    dc: int
    name: str | None  # a key of `checks` in words.yaml


def bonus_of(attack: re.Match[str]) -> int:
    return whole(attack["bonus"].replace(" ", ""))


def unmarked(text: str) -> str:
    """Without the stars of bold and italics."""
    return re.sub(r"(?<!\\)\*", "", text)


def damages(text: str, is_field: bool = False) -> Iterator[Damage]:
    """`is_field` says that `text` is a trap's damage, so a number that opens it is no count."""
    for match in _damage_pattern(is_field).finditer(text):
        is_told = match["kind"] or match["mean"] or (is_field and not match.start())
        if is_told or not _COUNT.match(text, match.end()):
            try:
                amount = tidy_dice(match["amount"])
            except Invalid:
                continue  # no real dice; the words stay in the trap's text
            is_named = re.match(
                r"(?i)\** (?:\w+ ){0,2}damage", text[match.end() : match.end() + 60]
            )
            yield Damage(match.span(), amount, match["kind"] or "", bool(is_told or is_named))


def total(damage: str) -> float:
    """The average of a damage field, up to any alternative."""
    first = re.split(r"\bor\b|;", damage)[0]
    return sum(each.average or 0 for each in damages(first, is_field=True))


def checks(text: str) -> Iterator[Check]:
    """Each DC, with the skill or save that stands beside it."""
    for match in _check_pattern().finditer(text):
        dc = next(key for key in ("dc", "later_dc", "told_dc") if match[key])
        name = words().check_named(match["name"] or match["earlier_name"] or "")
        yield Check(match.span(), match.span(dc), int(match[dc]), name)


@cache
def _damage_pattern(is_field: bool) -> re.Pattern[str]:
    kinds = "|".join([*(kind.pattern for kind in words().damage.values()), words().not_hit_points])
    opening = r"|^(?:d\d{1,4}(?:[+-]\d{1,3})?|\d{1,4})\b" * is_field
    return re.compile(
        rf"(?i)(?P<mean>(?<![\w+-])\d{{1,3}} \((?={DICE}\)))?"
        rf"(?P<amount>{DICE}{opening}|(?<=\()\d{{1,3}}(?= plus|, )|(?<![\w+-])(?<!DC )\d{{1,3}}"
        rf"(?= (?:points of )?(?:(?:{kinds}) )?damage| (?:Str|Dex|Con|Int|Wis|Cha)\b))(?(mean)\))"
        rf"(?:{_CRITICAL},? (?:points of )?(?P<kind>{kinds})\b)?"
    )


@cache
def _check_pattern() -> re.Pattern[str]:
    names = "|".join(check.pattern for check in words().checks.values())
    number = r"\d{1,3}(?![\dd])"
    return re.compile(
        rf"(?i)\bDC:? ?(?P<dc>{number})(?: (?P<name>{names})(?!\w))?"
        rf"|\b(?P<earlier_name>{names}),? DC:? ?(?P<later_dc>{number})"
        rf"|\bDC (?:(?:to|of|for) [^.\d]{{1,60}} )?(?:is|of) (?P<told_dc>{number})"
    )
