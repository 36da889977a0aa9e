"""Markup, tables included, comes out alike wherever a text is shown."""

import pytest
from pdfs import Pdf

TEXT = "Rings 2d6*10 times.\\n\\n| d4 | Who comes |\\n|--|--|\\n| 1-3 | **two** guards |\\n| 4 | a \\\\| b |"
TRAPS = {
    "card-game": "type: pit, difficulty: 4, conceal: 9",
    "2d10": "detect: 9, disarm: 9",
    "d12": "spot: 9, disarm: 9",
    "stat-block": "detect: 9",
}


def assert_is_a_table(text, letters):
    assert "Rings 2d6*10 times. d4 Who comes 1-3 two guards 4 a | b" in text
    rows = {round(letter.baseline) for letter in letters}
    starts = "".join(letter.text for letter in letters)
    who, guards = (letters[starts.rindex(word)] for word in ("Who comes", "two guards"))
    assert (
        len(rows) > 3 and guards.baseline > who.baseline and abs(guards.box.left - who.box.left) < 3
    )


@pytest.mark.parametrize("system", TRAPS)
def test_a_table_is_one_on_a_card_a_table_page_and_a_trap_sheet(system, run, write):
    trap = f'traps: {{Bell: {{{TRAPS[system]}, text: "{TEXT}"}}}}'
    write(f"system: {system}\n{trap}\ntables: {{Cellar: {{roll: d2, 1-2: Bell}}}}")
    assert run("build", "deck.yaml").exit_code == run("sheet", "deck.yaml").exit_code == 0
    for stem in ("deck", "deck-sheets", "deck-traps"):
        page = next(page for page in Pdf(f"out/{stem}.pdf").pages if "guards" in page.text)
        assert_is_a_table(page.text, page.letters)


@pytest.mark.parametrize("head", ["", "template: own.html"])
def test_a_plain_card_has_tables_too(head, build, write):
    write("{{ card.text }}", "own.html")
    card = build(f'{head}\ncards: {{Bell: "{TEXT}"}}').cards[0]
    assert_is_a_table(card.text, card.letters)


def test_a_long_table_repeats_its_head_and_loses_no_row(build):
    rows = "".join(f"\\n| {number} | r{number}. |" for number in range(60))
    cards = build(f'backs: none\ncards: {{Loot: "| Roll | Find |{rows}"}}').cards
    assert len(cards) > 1 and all("Roll Find" in card.text for card in cards)
    assert all(sum(f" r{n}." in card.text for card in cards) == 1 for n in range(60))


def test_a_roll_keeps_its_number_when_its_result_is_only_a_table(build):
    table = '{roll: d8, 1-7: No., 8: "| a | b |\\n| c | d. |"}'
    assert "8 a b c d." in build(f"system: stat-block\ntraps: {{A: {{table: {table}}}}}").text


def test_the_terminal_shows_the_words_without_the_marks(run, write, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    write(f'cards: {{Bell: "{TEXT}"}}\ntables: {{T: {{roll: d2, 1-2: "Take *2d6*10* :fire:."}}}}')
    assert "Rings 2d6*10 times. • d4 1-3: Who comes two guards" in run("list", "deck.yaml").stdout
    assert "Take 2d6*10 (fire)." in run("roll", "deck.yaml").stdout


def test_an_unknown_icon_on_a_tables_page_is_a_warning(load):
    (problem,) = load("tables:\n  T:\n    roll: d2\n    1-2: Catch :frie: now.").problems
    assert (problem.code, problem.line) == ("unknown-icon", 4)
