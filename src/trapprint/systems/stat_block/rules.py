"""Each game's labels, and how a trap looks if it does not say, from decks/rules/stat-block.yaml."""

import re

from trapprint.model.phrases import phrase
from trapprint.systems.common.rules import Looks, RulesPart, Words


class Game(RulesPart):
    name: str  # as a deck file gives it
    spellings: tuple[str, ...] = ()
    detect: Words = phrase("Detect")
    disarm: Words = phrase("Disarm")
    is_d20: bool = False  # its checks are a d20 against a DC
    has_cr: bool = False


class Rules(RulesPart):
    games: tuple[Game, ...]
    mechanical: Looks
    magic: Looks
    colors_by_rating: dict[str, str]
    icons: dict[str, str]

    def game(self, name: str) -> Game:
        """The game of that name. An unknown one keeps its name, and gets plain labels."""
        spelling = re.sub(r"[\W_]", "", name.lower())
        return next((game for game in self.games if spelling in game.spellings), Game(name=name))

    def looks(self, name: str, text: str, kind: str, rating: str) -> Looks:
        plain = self.magic if re.search(r"(?i)magic|spell", kind) else self.mechanical
        icons = (
            icon
            for words in (name, text[:200])
            for icon, pattern in self.icons.items()
            if re.search(rf"(?i)\b(?:{pattern})\b", words)
        )
        color = self.colors_by_rating.get(rating.lower().partition(" ")[0], plain.color)
        return Looks(icon=next(icons, plain.icon), color=color)
