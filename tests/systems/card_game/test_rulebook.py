import re
from pathlib import Path

import pytest
from pdfs import Pdf

import trapprint
from trapprint.loader.rules_pages import load_rulebook
from trapprint.render.book import cards_in
from trapprint.systems.card_game.rulebook import rulebook_text
from trapprint.systems.card_game.simulator import encounter, gm, player
from trapprint.systems.card_game.simulator.piles import piles_of
from trapprint.systems.card_game.simulator.table import Setup, Table
from trapprint.systems.card_game.springs import Spring

EXAMPLE = rulebook_text().example


@pytest.fixture(scope="module")
def trap():
    return next(each for each in trapprint.load("traps").entries if each.name == EXAMPLE.trap)


def named(name, among):
    return name and next(each for each in among if each.name == name)


class Script:
    """Answers each question in turn, with what the example's players chose or rolled."""

    def __init__(self, *answers):
        self.left = list(answers)

    def __call__(self, *_):
        return self.left.pop(0)


def test_the_example_is_a_legal_game(trap, monkeypatch):
    dealt = [label.split(" ", 1)[1] for label in (*EXAMPLE.gm_hand, *EXAMPLE.player_hand)]
    scripts = [
        draws := Script(*dealt, "Side Effect", "Dead End", "Secret", "Area +1"),
        dice := Script(11, 9, 15, 10, 3, 13, 13, 8),  # the sixth is the Trigger's
        slots := Script("Agility", "Agility", "Agility", "Agility", "Force", "Force"),
        stacked := Script("Requires Tools 2", "Side Effect"),
        free := Script(None, None, None, "Reflexes +3", None, None, None),
        plays := Script(*[None] * 4, "To Hit +2", "Trigger 20", None, None, None),
    ]

    def gm_card(table, actions_left):
        card = named(plays(), table.gm_hand)
        assert not card or table.last_roll in card.after
        return card

    def free_card(table, method):
        card = named(free(), table.player_hand)
        assert not card or method in card.after
        return card

    def draw(pile):
        pile.cards.remove(card := named(draws(), pile.cards))
        return card

    def expose(table, allowed):
        assert "expose" in allowed
        return "expose"

    class Chance:
        roll = dice

        def one_of(self, types):
            return named("Blade", types)

    monkeypatch.setattr(gm, "card_to_play", gm_card)
    monkeypatch.setattr(gm, "cards_to_stack", lambda table: [named(stacked(), table.gm_hand)])
    monkeypatch.setattr(player, "free_card", free_card)
    monkeypatch.setattr(player, "action", expose)
    monkeypatch.setattr(player, "rerolls", lambda *_: True)
    for choice in ("slot_to_pick", "hidden_slot_to_try"):
        monkeypatch.setattr(player, choice, lambda table, kind: named(slots(), kind.slots))
    setup = Setup.of(trap, piles_of(trapprint.load("starter").entries), EXAMPLE.skill, "quick")
    table = Table(setup, Chance(), story=[])
    table.draw = draw
    encounter.play(table)

    told = "\n".join(table.story)
    rolls = re.findall(r"Roll \d, (\w+): (\d+) against DC (\d+)", told)
    assert rolls == [(roll.method.title(), str(roll.total), str(roll.dc)) for roll in EXAMPLE.rolls]
    assert [script.left for script in scripts] == [[]] * len(scripts)
    events = [
        "Trigger 20 springs the trap on 11 or more. The d20 shows 13.",
        "Blade is spent.",
        "The Agility slot is Vacant",
        "The player’s played cards are discarded.",
        "The player exposes Side Effect",
        "Spear is defeated.",
    ]
    assert re.search(".*".join(map(re.escape, events)), told, re.DOTALL), told
    assert (table.ending, table.springs) == ("spent", 1)
    blade = Spring.of(trap.types[1], trap.difficulty)
    assert (blade.to_hit, blade.damage) == ("+10", "3d6†")


def test_the_example_starts_as_the_originals_does():
    start = [(roll.method, roll.total, roll.dc) for roll in EXAMPLE.rolls[:4]]
    assert start == [("spot", 16, 15), ("search", 14, 15), ("search", 20, 15), ("reflex", 18, 15)]


@pytest.mark.parametrize("game", EXAMPLE.won)
def test_the_odds_that_it_prints_are_the_simulators(game):
    (figures,) = trapprint.simulate("traps", EXAMPLE.skill, seed=1, game=game, only=[EXAMPLE.trap])
    assert round(100 * figures.defeated) == EXAMPLE.won[game]


def test_it_is_eight_a5_pages(run):
    assert run("rulebook").exit_code == 0
    book = Pdf("out/rulebook.pdf")
    assert [page.size for page in book.pages] == [pytest.approx((148, 210), abs=0.1)] * 8
    chapters = (
        "before you start,setting up,taking turns,a whole game,when it springs,building a trap"
    )
    assert re.search(chapters.replace(",", ".*") + ".*house rules", book.text, re.I | re.S)
    assert "Start with the quick game" in book.text and "$" not in book.text
    assert "Be where it isn’t" in book.text  # the real Agility card


def test_a_booklet_of_two_sheets_follows_a_decks_rules_but_for_the_example(write, run):
    deck = write("rules: {roll: 2d10, names: {power: Might}, grades: {8: simple, 12: tricky}}")
    assert "2 sheets of A4" in run("rulebook", deck, "--booklet").output
    booklet = Pdf("out/rulebook.pdf")
    text = " ".join(booklet.text.split())
    assert len(booklet.pages) == 4
    assert all(words in text for words in ("2d10 + skill", "Might", "tricky", "the usual rules"))
    assert "simulated" not in text


def test_it_counts_and_pictures_a_decks_own_cards(load):
    deck = load("include: starter\nchange: {features: {Dead End: {copies: 3}}}")
    (book,) = load_rulebook(deck).pieces
    features = next(each for each in book.data["components"] if each["name"] == "Features")
    assert features["count"] == 21
    assert features["card"] in deck.pieces and features["card"] in cards_in(book.content)


def test_a_decks_error_stops_it(write, run):
    result = run("rulebook", write("rules: {roll: lots}"))
    assert result.exit_code == 1 and "deck.yaml:1" in result.output and not Path("out").exists()
