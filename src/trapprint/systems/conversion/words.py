"""The word lists and sentences of decks/rules/conversion/words.yaml."""

import re
from functools import cache

from trapprint.systems.common.rules import RulesPart
from trapprint.systems.conversion.scales import Column


class CheckWords(RulesPart):
    pattern: str
    column: Column
    path: str = ""  # of the card game
    names: dict[str, str]  # by the game that is converted to

    def name(self, game: str, is_short: bool) -> str:
        """In short, "Strength (Athletics)" is "Athletics"."""
        return re.sub(r".*\((.*)\)", r"\1", self.names[game]) if is_short else self.names[game]


class DamageWords(RulesPart):
    pattern: str
    hints: str = ""
    names: dict[str, str] = {}  # where a game does not call it by its key


class Dialect(RulesPart):
    """How one game's rules text is written."""

    swaps: tuple[tuple[str, str], ...] = ()
    losses: dict[str, str] = {}
    clauses: tuple[tuple[str, str], ...] = ()
    terms: str = ""

    def swapped(self, text: str) -> str:
        for pattern, replacement in (*self.swaps, *((lost, "") for lost in self.losses)):
            text = re.sub(pattern, replacement, text)
        return text


class PathWords(RulesPart):
    check: str
    magic_check: str = ""
    way: str


class Words(RulesPart):
    checks: dict[str, CheckWords]
    paths: dict[str, PathWords]
    path_order: dict[str, tuple[str, ...]]
    damage: dict[str, DamageWords]
    not_hit_points: str
    signs: dict[str, str]
    dialects: dict[str, Dialect]
    sentences: dict[str, str]
    reach: dict[str, str]
    rolls: dict[str, str]
    plain_traits: tuple[str, ...]  # which each game says in its own way
    names_damage: tuple[str, ...]

    def check_named(self, name: str) -> str | None:
        return _first_match({key: each.pattern for key, each in self.checks.items()}, name)

    def damage_named(self, kind: str) -> str | None:
        return _first_match({key: each.pattern for key, each in self.damage.items()}, kind)

    def damage_hinted(self, text: str) -> str | None:
        """The kind of damage that the earliest telling word suggests."""
        found = {
            key: match.start()
            for key, each in self.damage.items()
            if each.hints and (match := re.search(rf"(?i)\b(?:{each.hints})\b", text))
        }
        return min(found, key=found.__getitem__, default=None)

    def sign(self, name: str, text: str) -> re.Match[str] | None:
        return re.search(f"(?i){self.signs[name]}", text)

    def dialect(self, name: str) -> Dialect:
        return self.dialects.get(name, Dialect())


def _first_match(patterns: dict[str, str], text: str) -> str | None:
    matching = (key for key, each in patterns.items() if re.fullmatch(f"(?i){each}", text))
    return next(matching, None)


@cache
def words() -> Words:
    return Words.bundled("conversion/words")
