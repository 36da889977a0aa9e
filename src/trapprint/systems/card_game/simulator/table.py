"""Everything on the table during one encounter, and the sums that follow from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Literal, Self, TypeVar

from trapprint.model.dice import Dice
from trapprint.systems.card_game.cards import EVEN_TRIGGER
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.simulator.piles import Card, Piles
from trapprint.systems.card_game.simulator.vocabulary import REQUIRED_CARD
from trapprint.systems.card_game.terms import METHOD_OF_PATH
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType

T = TypeVar("T")
Ending = Literal["defeated", "bypassed", "spent", "withdrew"]


class Chance:
    """The dice and the shuffles. It uses only `random()`, which is the same in every Python."""

    def __init__(self, seed: int | str) -> None:
        self.random: Callable[[], float] = Random(seed).random

    def roll(self, dice: Dice) -> int:
        total = dice.count + dice.bonus
        for _ in range(dice.count):
            total += int(dice.sides * self.random())
        return total

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[int(len(choices) * self.random())]


@dataclass(slots=True)
class Pile:
    cards: list[Card]
    discards: list[Card] = field(default_factory=list)

    def draw(self, chance: Chance) -> Card | None:
        """A random card, which saves shuffling those that are never reached."""
        if not self.cards:
            self.cards, self.discards = self.discards, []
        return self.cards.pop(int(len(self.cards) * chance.random())) if self.cards else None


@dataclass(eq=False, slots=True)
class Slot:
    name: str
    method: str
    dc: int  # in a Vacant slot, the DC that a Path would have there (ruling R4)
    is_path: bool
    turned: bool = False
    beaten: bool = False
    beats_another: bool = False  # as one made by Creativity does
    stack: list[Card] = field(default_factory=list)  # the top card is last


@dataclass(eq=False, slots=True)
class LaidType:
    name: str
    rating: int
    attacks: int | None  # None if it is repeated
    slots: list[Slot]
    springs: int = 0

    @classmethod
    def of(cls, kind: TrapType, difficulty: int) -> Self:
        dcs = kind.path_dcs(difficulty)
        slots = [
            Slot(
                kind.rules.names[path],
                method,
                dcs.get(path, difficulty + kind.modifier(path)),
                path in dcs,
            )
            for path, method in METHOD_OF_PATH.items()
        ]
        attacks = None if kind.attacks == "repeated" else kind.charges or 1
        return cls(kind.title, kind.rating, attacks, slots)

    def afresh(self) -> "LaidType":
        slots = [Slot(slot.name, slot.method, slot.dc, slot.is_path) for slot in self.slots]
        return LaidType(self.name, self.rating, self.attacks, slots)

    def hidden(self) -> list[Slot]:
        return [slot for slot in self.slots if not slot.turned]

    def slot_for(self, method: str | None) -> Slot | None:
        """A Method's slot, unless it is beaten or has left play."""
        slots = (*self.hidden(), *self.open_paths())
        return next((slot for slot in slots if slot.method == method), None)

    def open_paths(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.turned and slot.is_path and not slot.beaten]


@dataclass(frozen=True)
class Setup:
    """What stays the same from one encounter to the next."""

    rules: Rules
    difficulty: int
    concealment: int
    bypass: int | None
    bypass_guard: str
    types: tuple[LaidType, ...]
    piles: Piles
    skill: int
    full_game: bool

    @cached_property
    def _chances(self) -> dict[int, float]:
        dice = self.rules.roll
        return {total: float(dice.chance_of_at_least(total)) for total in dice.totals}

    def chance_of(self, needed: int) -> float:
        """Of rolling at least this. Past the dice, a little is left to tell near from far."""
        totals = self.rules.roll.totals
        if needed > totals[-1]:
            return self._chances[totals[-1]] / (1 + needed - totals[-1])
        return self._chances.get(needed, 1)

    @classmethod
    def of(cls, trap: Trap, piles: Piles, skill: int, game: str) -> Self:
        assert trap.concealment is not None, "a checked trap has a Concealment"
        types = tuple(LaidType.of(kind, trap.difficulty) for kind in trap.types)
        looks = trap.concealment, trap.bypass, trap.bypass_guard
        return cls(trap.rules, trap.difficulty, *looks, types, piles, skill, game == "full")


class Table:
    def __init__(self, setup: Setup, chance: Chance, story: list[str] | None = None) -> None:
        self.setup, self.chance, self.story = setup, chance, story
        self.most_in_hand, self.most_in_total = setup.rules.most_in_hand, setup.rules.most_in_total

        self.gm_pile = Pile(list(setup.piles.gm))
        self.player_pile = Pile(list(setup.piles.player))
        self.surprise_pile = Pile(list(setup.piles.surprises))
        self.gm_hand: list[Card] = []
        self.player_hand: list[Card] = []
        self.gm_played: list[Card] = []
        self.player_played: list[Card] = []
        self.surprises: list[Card] = []
        self.named_method: dict[Card, str] = {}  # of each DC card in play
        self.drawn_at: dict[Card, int] = {}  # how many rolls came before each Surprise

        self.live_types = [kind.afresh() for kind in setup.types]
        self.type: LaidType | None = None  # the one that is showing
        self.method: str | None = None  # None during Spot and Search
        self.path: Slot | None = None
        self.last_roll = ""
        self.failed = False
        self.may_trigger = False
        self.must_roll = False
        self.next_roll = 0
        self.exposes_owed = 0

        self.drawn: set[Card] = set()
        self.used: set[Card] = set()  # played or exposed, and able to apply
        self.rolls = 0
        self.springs = 0
        self.spent_types = 0
        self.ending: Ending | None = None

    def tell(self, line: str, *parts: object) -> None:
        if self.story is not None:
            self.story.append(line.format(*parts).replace("!.", "!"))

    def draw(self, pile: Pile) -> Card | None:
        if card := pile.draw(self.chance):
            self.drawn.add(card)
        return card

    def surprise(self, effect: str) -> Card | None:
        for card in self.surprises:
            if card.effect == effect:
                return card
        return None

    def dc(self, method: str, path: Slot | None, played: Sequence[Card]) -> int:
        """The DC of a Path, or else of Concealment, if the player has `played` these cards."""
        dc = path.dc if path else self.setup.concealment
        if self.gm_played:
            dc += self.hindrance(method, path, played, self.gm_played)
        for card in played:
            if not card.helps and self._changes_dc(card, method, path):
                dc -= card.amount
        return dc

    def hindrance(
        self, method: str, path: Slot | None, played: Sequence[Card], gm_played: Sequence[Card]
    ) -> int:
        """DC rises total 5 at most (ruling R16), and an unmet Requires card is one."""
        rises = 0
        for card in gm_played:
            if card.effect in REQUIRED_CARD:
                rises += 0 if self.meets(card, played) else card.amount
            elif card.effect and self._changes_dc(card, method, path):
                rises += card.amount
        return min(rises, self.most_in_total)

    def _changes_dc(self, card: Card, method: str, path: Slot | None) -> bool:
        if card.effect == "dc":
            return (card.method or self.named_method.get(card, method)) == method
        return card.effect == "path defeat" and path is not None and not path.stack

    def meets(self, requirement: Card, played: Sequence[Card]) -> bool:
        wanted = REQUIRED_CARD[requirement.effect or ""]
        for card in played:
            if card.effect == wanted:
                return True
        return wanted == "aid" and self.surprise("company") is not None

    def bonus(self, method: str, played: Sequence[Card]) -> int:
        total = 0
        for card in (*played, *self.surprises) if self.surprises else played:
            if method in card.helps:
                total += card.amount
        return min(total, self.most_in_total)

    def needed(self, method: str, path: Slot | None, played: Sequence[Card]) -> int:
        """The least roll that passes, leaving out what lasts for only one roll."""
        return self.dc(method, path, played) - self.setup.skill - self.bonus(method, played)

    def trigger_mods(self, played: Sequence[Card]) -> int:
        total = sum([card.amount for card in played if card.effect == "trigger mod"])
        return min(total, self.most_in_total)

    def springs_on(self, trigger: Card) -> int:
        """The least roll on which a Trigger springs the trap (ruling R11)."""
        rating = (self.type or self.live_types[0]).rating + trigger.amount - EVEN_TRIGGER
        return rating - self.trigger_mods(self.gm_played) + self.trigger_mods(self.player_played)

    def waiting_trigger(self) -> Card | None:
        for card in self.gm_played:
            if card.effect == "trigger":
                return card
        return None
