"""Reads the attacks, damage, spells and saves in a 3.5 or Pathfinder effect."""

import re

from trapprint.model.dice import tidy_dice
from trapprint.model.problems import Invalid

ATTACK = re.compile(
    r"(?i)\b(?:Atk|attack):? ?([+\-−–] ?\d{1,2})(?!\d)(?:/[+-]\d+){0,4} ?(melee|ranged)?"
)
SPELL = re.compile(r"(?i)\bspell effect ?\(([^,;()]{1,60})")

_ROLL = r"(?<![\w.])\d{1,3}d\d{1,4}(?: ?[+\-−–] ?\d{1,3}(?![\dd]))?(?!\d)"
_CRITICAL = r"(?:/(?:\d\d[–-]20|[x×]\d)){0,2}"
# A plural after the dice makes them a count, as in "1d4 spikes" or "2d4 iron darts".
_COUNT = re.compile(
    r"(?i) (?:(?!plus|for|damage|points)[a-z-]+ )?"
    r"(?!(?:plus|points|wis|hit points|levels|is|as|less|unless|minus)\b)(?:[a-z]+s|feet|ft)\b"
)
_KINDS = (
    "acid|bludgeoning|cold|crush|electricity|falling|fall|fire|force|negative energy|nonlethal|"
    "piercing|slashing|sonic|str|dex|con|int|wis|cha|(?:temporary )?negative levels"
)
_DAMAGE = re.compile(
    rf"(?i)(?P<amount>{_ROLL}|(?<=\()\d{{1,3}}(?= plus|, )|(?<![\w+-])(?<!DC )\d{{1,3}}"
    rf"(?= (?:points of )?(?:(?:{_KINDS}) )?damage| (?:Str|Dex|Con|Int|Wis|Cha)\b))"
    rf"(?:{_CRITICAL},? (?:points of )?(?P<kind>{_KINDS})\b)?"
)


def damages(words: str) -> list[str]:
    """Each damage in `words`, as dice and kind."""
    found = []
    for match in _DAMAGE.finditer(words):
        if match["kind"] or not _COUNT.match(words, match.end()):
            try:
                found.append(f"{tidy_dice(match['amount'])} {match['kind'] or ''}".strip())
            except Invalid:
                continue  # no real dice; the words stay in the trap's text
    return found


def to_hit(words: str) -> int | None:
    attack = ATTACK.search(words)
    return int(re.sub("[−–]", "-", attack[1]).replace(" ", "")) if attack else None


def save_dc(words: str, save: str) -> int | None:
    stated = re.search(rf"(?i)\bDC ([1-9]\d?) {save}|\b{save}(?: save)? DC ([1-9]\d?)\b", words)
    return int(stated[1] or stated[2]) if stated else None
