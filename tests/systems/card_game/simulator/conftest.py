from dataclasses import replace

import pytest

import trapprint
from trapprint.systems.card_game.simulator import effects, encounter, player
from trapprint.systems.card_game.simulator.piles import piles_of
from trapprint.systems.card_game.simulator.table import Chance, Setup, Table

PIT = "type: pit, attacks: repeated, paths: {force: 20, reason: 20, manipulative: 20}"


class ScriptedDice(Chance):
    """The d20s are given, and every shuffle and blind pick takes the first on offer."""

    def __init__(self):
        self.dice = []
        self.random = lambda: 0.0

    def roll(self, dice):
        return self.dice.pop(0)


class Scene:
    """A table that a test lays by hand. The piles hold only cards that do nothing."""

    def __init__(self, trap, piles, game):
        self.printed = piles
        blanks = [
            tuple(replace(self.card("Area +1"), name="Blank") for _ in range(20)) for _ in range(2)
        ]
        stocked = replace(piles, gm=blanks[0], player=blanks[1])
        self.table = Table(Setup.of(trap, stocked, 10, game), ScriptedDice(), [])

    def card(self, name):
        cards = (*self.printed.gm, *self.printed.player, *self.printed.surprises)
        return replace(next(card for card in cards if card.name == name.replace("-", "−")))

    def cards(self, *names):
        return [self.card(name) for name in names]

    def slot(self, name):
        return next(slot for slot in self.table.type.slots if slot.name == name)

    def show(self):
        self.table.type = self.table.live_types[0]
        return self

    def on(self, name="Force", stack=0):
        """The player is at work on this Path, which has `stack` blanks under it."""
        path = self.show().slot(name)
        path.turned = True
        path.stack = [self.table.gm_pile.cards.pop() for _ in range(stack)]
        self.table.path, self.table.method, self.table.last_roll = path, path.method, path.method
        return self

    def dice(self, *dice):
        self.table.chance.dice += dice

    def roll(self, margin, *more_dice, method=None):
        """Roll so as to miss or beat the printed DC by `margin`, before any card counts."""
        table = self.table
        dc = table.path.dc if table.path else table.setup.concealment
        table.setup = replace(table.setup, skill=dc + margin - 10)
        self.dice(10, *more_dice)
        encounter.roll(table, method or table.path.method)
        assert not table.chance.dice

    def gm_plays(self, *names):
        for card in self.cards(*names):
            effects.gm_card_acts(self.table, card)

    def player_plays(self, *names):
        for card in self.cards(*names):
            effects.player_card_acts(self.table, card)

    def surprise(self, name):
        self.table.surprise_pile.cards = [self.card(name)]
        self.gm_plays("Surprise!")

    def needed(self, method=None):
        """The d20 that passes: 10 on a bare Path, with DC 20 and skill +10."""
        table = self.table
        path = table.type and next((s for s in table.type.slots if s.method == method), table.path)
        return table.needed(method or path.method, path, table.player_played)

    def told(self, words):
        return sum(words in line for line in self.table.story)


@pytest.fixture(scope="session")
def complete():
    return trapprint.load("complete")


@pytest.fixture(scope="session")
def complete_piles(complete):
    return piles_of(complete.entries)


@pytest.fixture(scope="session")
def library():
    return trapprint.load("traps")


@pytest.fixture
def lay(load, complete_piles, monkeypatch):
    """Lays a trap of difficulty 20 and Concealment 20. The player rerolls only with a die left."""
    rerolls = player.rerolls
    monkeypatch.setattr(player, "rerolls", lambda t, roll: t.chance.dice and rerolls(t, roll))

    def lay(keys=PIT, game="quick"):
        deck = load(f"traps: {{T: {{difficulty: 20, conceal: 20, {keys}}}}}")
        assert not deck.errors
        return Scene(deck.entries[0], complete_piles, game)

    return lay


@pytest.fixture
def scene(lay):
    """At work on a Force Path, with four cards in its stack."""
    return lay().on("Force", stack=4)
