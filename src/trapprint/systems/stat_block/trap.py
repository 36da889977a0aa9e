"""A trap of any game, kept in that game's own words."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Field

from trapprint.model.located import Items, Text
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Prose
from trapprint.model.problems import Invalid, Place
from trapprint.systems.common.rules import Looks
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.stat_block.actions import (
    OUTCOMES,
    Action,
    Harmful,
    Words,
    WordsOrNone,
    read_actions,
)
from trapprint.systems.stat_block.defenses import DEFENSES, DEFENSES_IN_WORDS, read_defenses
from trapprint.systems.stat_block.numbers import as_span, dc_of, span
from trapprint.systems.stat_block.rules import GAMES_KEYS, STOCK_ACTIONS, Game, Rules
from trapprint.validation import fields
from trapprint.validation.base import Keyed, Reading
from trapprint.validation.fields import Paragraphs, or_none, read_as, read_in_context

_LEVELS_IN_A_RATING = re.compile(r"(?i)\blevels? (\d+(?: ?[-–] ?\d+)?)")
_EFFECTS = ("text", "attack", "save", "damage", "actions", "routine", *OUTCOMES)


def _read_target(node: object) -> int | str:
    """A number where it is one; a formula, or another game's test, stays as it was typed."""
    typed = fields.line(node)
    number = re.fullmatch(r"(?i)(?:dc ?)?(\d{1,3})", typed)
    return int(number[1]) if number else typed


def _read_level(node: object) -> int | str:
    """A number, or a range such as `5-10`. Another game's words stay as they were typed."""
    typed = fields.line(node)
    levels = span(re.sub(r"(?i)^(?:levels?|hazard) ", "", typed))
    if levels.stop <= levels.start != 0:
        raise Invalid(f'"{typed}" runs backwards', "put the lower level first, as in 5-10")
    if not levels:
        return typed
    return levels[0] if len(levels) == 1 else as_span(levels)


Target = Annotated[int | str | None, read_as(or_none(_read_target))]


class StatBlockTrap(Harmful, AnyTrap):
    system = "stat-block"
    SPELLINGS = {
        **{typed: key for typed, key in AnyTrap.SPELLINGS.items() if typed != "description"},
        **Harmful.SPELLINGS,
        **GAMES_KEYS,
        **dict.fromkeys(("cr", "challenge_rating"), "rating"),
        **dict.fromkeys(("search", "search_dc", "perception", "perception_dc"), "detect"),
        **dict.fromkeys(("disable", "disable_device", "disable_device_dc"), "disarm"),
        **dict.fromkeys(("defences", "defense", "defence"), "defenses"),
        "action": "actions",
        "countermeasure": "countermeasures",
        "effect": "text",
        "kind": "type",
    }
    NEWER_KEYS = AnyTrap.NEWER_KEYS | {
        *("level", "traits", "attack", "save", "damage", "initiative", "defenses", "actions"),
        *("routine", "countermeasures", *OUTCOMES, *GAMES_KEYS, *STOCK_ACTIONS),
    }
    BELONG_UNDER = {
        **dict.fromkeys((*DEFENSES, *DEFENSES_IN_WORDS), "defenses"),
        **dict.fromkeys(("xp", "price", "source"), "details"),
    }
    ABOUT = {key: f"Its action called {name}." for key, name in STOCK_ACTIONS.items()}

    game: fields.Line = Field("", description="Its game, if that is not the deck's `game`.")
    level: Annotated[int | str | None, read_as(or_none(_read_level))] = Field(
        None, description="Its level, or the levels that it suits, as in 4 or 5-10."
    )
    rating: WordsOrNone = Field(None, description="How dangerous it is, as in 3, 1/2 or Deadly.")
    type: Words = Field(None, description="What sort of trap it is, as in mechanical or magic.")
    detect: Target = Field(None, description="The number that finds it, or the test in words.")
    disarm: Target = Field(None, description="The number that disarms it, or the test in words.")
    initiative: WordsOrNone = Field(None, description="When it acts, as in +14 or count 20.")
    duration: Words = Field(None, description="How long it goes on.")
    defenses: Annotated[Mapping[str, str], read_in_context(read_defenses)] = Field(
        {}, description="What it takes to break it, as in {ac: 21, fort: +14, hp: 48}."
    )
    actions: Annotated[tuple[Action, ...], read_in_context(read_actions)] = Field(
        (), description="Its named actions, each with a cost, a trigger and an effect."
    )
    routine: Paragraphs = Field("", description="What a complex trap does on its turn.")
    countermeasures: Paragraphs = Field("", description="The ways to beat it.")
    reset: Words = Field(None, description="How it is made ready again.")
    bypass: Words = Field(None, description="The safe way past it.")
    description: Paragraphs = Field("", description="What it is, for the story side.")

    @classmethod
    def keys(cls) -> list[str]:
        return [*super().keys(), *STOCK_ACTIONS]

    @classmethod
    def from_keys(cls, keyed: Keyed, reading: Reading, place: Place) -> Self:
        own = cls.given(keyed)
        own.setdefault("game", (Text("game", reading.game.place), reading.game))
        if "description" in own and not own.keys() & {*_EFFECTS, *STOCK_ACTIONS}:
            own["text"] = own.pop("description")  # it is all that says what the trap does
        stock = [(key, *own.pop(key)) for key in list(own) if key in STOCK_ACTIONS]
        trap = super().from_keys(own, reading, place)
        actions = [
            Action.read(body, reading, Text(STOCK_ACTIONS[key], typed.place))
            for key, typed, node in stock
            for body in (node.values if isinstance(node, Items) else [node])
        ]
        return trap.model_copy(update={"actions": (*trap.actions, *actions)}) if stock else trap

    @property
    def rules(self) -> Rules:
        rules: Rules = self._rules
        return rules

    @property
    def labels(self) -> Game:
        return self.rules.game(self.game)

    @property
    def looks(self) -> Looks:
        does = [self.text, self.damage, self.description, *(each.effect for each in self.actions)]
        kind = joined([self.type, *self.traits])
        return self.rules.looks(self.name, joined(does), kind, self.rating or self.subtitle)

    @property
    def levels(self) -> range:
        """Those of its `level`, or of a rating such as "Deadly Trap (Levels 1–4)"; or none."""
        stated = [str(self.level)]
        if self.level is None:
            stated = _LEVELS_IN_A_RATING.findall(self.rating or "")
        levels = [level for each in stated for level in span(each)]
        return range(min(levels), max(levels) + 1) if levels else range(0)

    @property
    def is_complex(self) -> bool:
        words = joined([self.type, self.subtitle, *self.traits]).lower().split()
        return "complex" in words or bool(self.routine and "simple" not in words)

    @property
    def has_effect(self) -> bool:
        return super().has_effect or any(getattr(self, key) for key in _EFFECTS)

    @property
    def detect_dc(self) -> int | None:
        return dc_of(self.detect)

    @property
    def disarm_dc(self) -> int | None:
        return dc_of(self.disarm)

    @property
    def save_dc(self) -> int | None:
        """That of its own save, or else of the first action that has one."""
        dcs = (dc_of(each.save) for each in self.harms())
        return next((dc for dc in dcs if dc is not None), None)

    def harms(self) -> list[Harmful]:
        """All that may have an attack, a save or damage: itself, and then its actions."""
        return [self, *self.actions]

    @property
    def shown_rating(self) -> str:
        is_cr = self.labels.has_cr and (self.rating or "")[:1].isnumeric()
        return phrase("CR $rating", rating=self.rating) if is_cr else self.rating or ""

    @property
    def shown_level(self) -> str:
        if not (levels := self.levels):
            return str(self.level or "")
        ends = dict.fromkeys(str(end).replace("-", "−") for end in (levels[0], levels[-1]))
        wording = self.labels.levels if len(levels) > 1 else self.labels.level
        return phrase(wording, level="–".join(ends))

    def shown_target(self, key: str) -> str:
        """`detect` or `disarm` in words."""
        target = getattr(self, key)
        words = "" if target is None else str(target)
        is_dc = self.labels.is_d20 and re.match(r"\d+($| ?[+(]| [A-Z])", words)
        return phrase("DC $number", number=target) if is_dc else words

    def opening(self) -> list[Prose]:
        return [replace(each, lead=self.labels.lead(each.lead)) for each in super().opening()]

    def summary(self) -> str:
        targets = (
            joined([self.labels.labels[key], target], " ")
            for key in ("detect", "disarm")
            if (target := self.shown_target(key))
        )
        return joined([self.shown_rating, "" if self.level is None else self.shown_level, *targets])

    def as_json(self) -> dict[str, Any]:
        dcs = {key: getattr(self, key) for key in ("detect_dc", "disarm_dc", "save_dc")}
        # `description` was released as another spelling of `text`.
        return super().as_json() | dcs | {"text": self.text or self.description}
