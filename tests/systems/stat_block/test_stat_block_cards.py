import pytest
from importers.stat_block_texts import PATHFINDER, SRD35, SRD52
from pdfs import Pdf

import trapprint
from trapprint.files import bundled
from trapprint.importers import import_text


def test_each_game_is_printed_in_its_own_words(build):
    text = "\n".join([SRD35.splitlines()[1], PATHFINDER.split("\n\n")[1], ""])
    pit, well = build(import_text(text, "in.txt").yaml, backs="none").cards
    for words in ("CR 3", "DC 21", "SEARCH", "DISABLE DEVICE", "Open Lock DC 31", "3,150 gp"):
        assert words in pit.text
    for words in ("CR 6", "PERCEPTION", "Reset repair", "DC 22 Reflex avoids"):
        assert words in well.text


def test_a_long_block_goes_on_with_its_table_whole(build):
    text = SRD52.replace("<th>Fire Damage</th>", "<th>Bludgeoning Damage</th><th>Save DC</th>")
    cards = build(import_text(text, "in.txt").yaml, backs="none", card="mini").cards
    (with_table,) = (card.text for card in cards if "55 (10d10)" in card.text)
    assert "33 (6d10)" in with_table
    assert "as in this table" in with_table
    assert "Bludgeoning" in with_table
    assert "|" not in with_table
    assert "A brass censer" not in with_table


def test_facts_of_any_game(load):
    deck = load("""
        system: stat-block
        traps:
          Idol: {game: Torchlight, cr: 2, search: 9+, disable: DC 12, details: {Loot: opals}}
          Rune: {game: pf1, rating: 1/2, detect: 25 + level, disarm: none, effect: Boom.}
    """)
    assert [trap.facts() for trap in deck.entries] == [
        {"Rating": "2", "Detect": "9+", "Disarm": "12", "Loot": "opals"},
        {"Rating": "CR 1/2", "Perception": "DC 25 + level"},
    ]
    assert [problem.code for problem in deck.problems] == ["no-effect"]


@pytest.mark.parametrize("details", ["500 gp", "{Price: [1, 2]}", "{Price: 1, Price: 2}"])
def test_bad_details_are_one_error_at_their_line(load, details):
    deck = load(f"system: stat-block\ntraps:\n  Idol:\n    text: Boom.\n    details: {details}")
    assert [problem.line for problem in deck.errors] == [5]


def test_the_spreadsheet_to_start_from_is_known_by_its_columns():
    deck = trapprint.load(bundled.DECKS / "new" / "stat-block.csv")
    assert [trap.system for trap in deck.entries] == ["stat-block"] * 2
    assert deck.problems == []


def test_the_deck_to_start_from_has_sheets_and_a_worksheet(run):
    run("new", "--system", "stat-block", "mine.yaml")
    assert run("sheet", "mine.yaml").exit_code == 0
    axe, idol = Pdf("out/mine-traps.pdf").pages
    assert "Perception 22 0% 5% 15%" in axe.text
    assert "2 the steps" in idol.text
    assert run("reference", "--system", "stat-block").exit_code == 0
    (page,) = Pdf("out/reference.pdf").pages
    assert page.text.count("BYPASS") == 3
