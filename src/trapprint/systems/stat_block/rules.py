"""Each game's labels, order and guidance, from decks/rules/stat-block.yaml and games/."""

import re
from functools import cache
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import ValidationInfo, field_validator

from trapprint.files import bundled
from trapprint.model.located import plain_key
from trapprint.model.phrases import joined, phrase_in
from trapprint.systems.common.rules import Looks, RulesPart, Words, words_in
from trapprint.systems.stat_block.numbers import span

Part = Literal[
    "traits",
    "detect",
    "disarm",
    "trigger",
    "initiative",
    "duration",
    "numbers",
    "text",
    "outcomes",
    "actions",
    "routine",
    "stock_actions",
    "defenses",
    "countermeasures",
    "reset",
    "bypass",
    "description",
    "details",
]


class Guidance(RulesPart):
    """A game's table of the usual numbers. A cell is a number, a range such as 3-5, or dice."""

    columns: tuple[str, ...]  # a measure and its grade, as in "save deadly"
    levels: dict[str, tuple[str, ...]]  # a row for each level, or range of levels

    def at(self, level: int, measure: str) -> dict[str, str]:
        """A measure's cells by their grades, or none if the table lacks it or that level."""
        return {
            column.partition(" ")[2]: cell
            for levels, row in self.levels.items()
            if level in span(levels)
            for column, cell in zip(self.columns, row, strict=True)
            if column.partition(" ")[0] == measure
        }


class Game(RulesPart):
    """decks/rules/stat-block.yaml says what each field is for."""

    name: str
    spellings: tuple[str, ...]
    keys: dict[str, str]
    stock_actions: tuple[Annotated[str, words_in("stat block")], ...]
    is_d20: bool
    has_cr: bool
    after_label: str
    labels: dict[str, Annotated[str, words_in("stat block")]]
    level: Words
    levels: Words
    complexity: dict[Literal["simple", "complex"], Words]
    skills: dict[str, tuple[str, ...]]
    rolls: dict[str, Annotated[str, words_in("stat block")]]
    large_defenses: tuple[str, ...]
    glyphs: dict[str, str]
    play: tuple[Part, ...]
    story: tuple[Part, ...]
    guidance: Guidance | None = None

    @field_validator("skills")
    @classmethod
    def _as_its_own_words(
        cls, skills: dict[str, tuple[str, ...]], info: ValidationInfo
    ) -> dict[str, tuple[str, ...]]:
        """Each game's publisher has translated Arcana in its own way."""
        context = f"{info.data['name']} skill"
        return {key: tuple(phrase_in(context, each) for each in skills[key]) for key in skills}

    @property
    def detect(self) -> str:
        return self.labels["detect"]

    @property
    def disarm(self) -> str:
        return self.labels["disarm"]

    @property
    def play_side(self) -> list[Part]:
        left_out = [part for part in get_args(Part) if part not in (*self.play, *self.story)]
        return [*self.play, *left_out]

    def lead(self, label: str) -> str:
        """A label as it opens a paragraph."""
        return joined([label, self.after_label], "") if label[-1:].isalnum() else label


class Rules(RulesPart):
    plain: Game
    games: tuple[Game, ...]
    mechanical: Looks
    magic: Looks
    colors_by_rating: dict[str, str]
    icons: dict[str, str]

    @classmethod
    def bundled(cls, name: str) -> Self:
        return cls.model_validate(_read(name))

    def game(self, name: str) -> Game:
        """The game of that name. An unknown one keeps its name, and gets plain labels."""
        for game in self.games:
            if _letters(name) in (_letters(game.name), *game.spellings):
                return game
        return self.plain.model_copy(update={"name": name})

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


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


@cache
def _read(name: str) -> dict[str, Any]:
    rules: dict[str, Any] = bundled.read_rules(name)
    plain = rules["plain"]
    files = map(bundled.read_data, sorted((bundled.DECKS / "rules" / "games").glob("*.yaml")))
    games = [plain | own | {"labels": plain["labels"] | own.get("labels", {})} for own in files]
    return rules | {"games": games}


# The keys that the games' files give a trap. They are the same for every deck.
_GAMES = _read("stat-block")["games"]
GAMES_KEYS = {plain_key(own): key for game in _GAMES for own, key in game["keys"].items()}
STOCK_ACTIONS = {plain_key(name): name for game in _GAMES for name in game["stock_actions"]}
