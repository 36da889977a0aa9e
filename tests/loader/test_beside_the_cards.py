"""What a spreadsheet holds besides its cards: notes, totals, and columns for other uses."""

import datetime

import pytest
from loader.test_spreadsheets import ROWS, as_xlsx
from pdfs import Pdf

import trapprint

DAY = datetime.date(2026, 1, 6)
NOTES = "Name,Text,,\nKey,Opens the door.,,done\nMap,Torn in two.,ask about art,\n"
CARDS = [["Name", "Text", "Copies"], ["Key", "Opens.", 2], ["Map", "Torn.", 3]]
KINDS = "Name,Art,Text\nSchwert,Waffe,Scharf.\nSeil,Werkzeug,Lang.\nAxt,Waffe,Schwer.\n"


@pytest.fixture
def sheet(write):
    def sheet(content=None, **sheets):
        name = "deck.xlsx" if sheets else "deck.csv"
        return trapprint.load(write(content or as_xlsx(**sheets), name))

    return sheet


def outcome(deck):
    return [each.name for each in deck.entries], [(p.severity, p.code) for p in deck.problems]


def test_notes_beside_the_table_are_one_note_and_the_cards_print(run, write):
    result = run("build", write(NOTES, "deck.csv"), "--backs", "none")
    assert result.stderr.count("note[margin-notes]") == 1 and '"done" and 1 other' in result.stderr
    cards = [card.text for card in Pdf("out/deck.pdf").cards]
    assert len(cards) == 2 and "done" not in cards[0] and "art" not in cards[1]


@pytest.mark.parametrize(
    "rows",
    [
        [
            CARDS[0],
            [*CARDS[1], "", "done"],
            [*CARDS[2], "ask"],
            ["", "", "", "", "a row of its own"],
        ],
        [CARDS[0], [*CARDS[1], DAY], [*CARDS[2], "=A1&A2"]],
        [["", *CARDS[0]], ["new", *CARDS[1]], ["", *CARDS[2]]],
        [["Name", "", "Text"], ["Key", "new", "Opens."], ["Map"]],
        [*CARDS[:2], [*CARDS[0], "again"], CARDS[2]],
    ],
    ids=["right", "spoilt", "left", "between", "beside a second header"],
)
def test_notes_anywhere_in_a_workbook(sheet, rows):
    assert outcome(sheet(Cards=rows)) == (["Key", "Map"], [("note", "margin-notes")])


def test_notes_beside_a_roll_table(sheet):
    deck = sheet(Loot=[["d2", "Result"], [1, "Gem.", DAY], [2, "Rope.", "", "dull"]])
    assert outcome(deck) == (["Loot"], [("note", "margin-notes")])


@pytest.mark.parametrize(
    "content", ["Name,Text\nKey,Opens, and shuts", "Name,Text,,\nKey,Opens, and shuts,,"]
)
def test_a_row_wider_than_its_header_is_still_an_unquoted_comma(sheet, content):
    (error,) = sheet(content).problems
    assert (error.severity, error.code) == ("error", "bad-cell") and "quotes" in error.hint


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Totals", [["Card", "Count"], ["Keys", "lots"], ["Maps", 2000]]),
        ("Deck summary", [["Kind", "How many"], ["Keys", 2]]),
        (
            "Sheet2",
            [["Card", "Qty"], *[[f"K{n}", f'=COUNTIF(Cards!A:A,"K{n}")'] for n in range(44)]],
        ),
        ("Pivot", [["Name", "Sum of Copies"], ["Key", 2], ["Map", 3], ["Grand Total", 5]]),
    ],
)
def test_a_sheet_of_totals_is_left_out_with_one_note(sheet, title, rows):
    deck = sheet(Cards=CARDS, **{title: rows})
    assert outcome(deck) == (["Key", "Map"], [("note", "totals")])
    assert f'"{title} (ignore)"' in deck.problems[0].hint
    assert outcome(sheet(Cards=CARDS, **{f"{title} (ignore)": rows})) == (["Key", "Map"], [])


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Summary", [["Name", "Text"], ["Dart", "Your turn, in short."]]),
        ("Totals", [["Name", "Copies", "Group"], ["Dart", 2, "card"]]),
        ("Summary", [row[:-2] for row in ROWS[:2]]),
        ("Tokens", [["Name", "Copies"], ["Dart", 9]]),
    ],
)
def test_a_sheet_of_cards_is_not_taken_for_totals(sheet, title, rows):
    assert outcome(sheet(Cards=CARDS, **{title: rows})) == (["Key", "Map", "Dart"], [])


def test_the_only_sheet_is_read_whatever_its_title(sheet):
    assert outcome(sheet(Totals=[["Name", "Count"], ["Key", 2]])) == (["Key"], [])


@pytest.mark.parametrize(
    "last", [["Total", "", 5], ["TOTAL:", "", "=SUM(C2:C3)"], ["", "", "=SUM(C2:C3)"]]
)
def test_a_row_of_totals_is_no_card(sheet, last):
    assert outcome(sheet(Cards=[*CARDS, last])) == (["Key", "Map"], [("note", "totals")])


@pytest.mark.parametrize("last", [["Total", "", 4], ["Total", "Add it all up.", 5], ["Total"]])
def test_a_card_may_be_called_total(sheet, last):
    assert outcome(sheet(Cards=[*CARDS, last])) == (["Key", "Map", "Total"], [])


@pytest.mark.parametrize(
    ("column", "cells"),
    [
        ("Art", ["Waffe", "Werkzeug", "Waffe"]),
        ("Art", ["Waffe"]),
        ("Art", ["Waffe", "-", "Zauber", "Trank"]),
        ("Color", ["White", "Colorless", "Multicolor", "Artifact"]),
        ("Count", ["Dracula", "Orlok"]),
        ("System", ["Nervous", "Digestive", "Nervous"]),
        ("Allow", ["rogues, bards", "anyone"]),
        ("Last edited", [DAY, DAY, DAY]),
    ],
)
def test_a_column_that_means_something_else_is_one_error_with_a_way_out(sheet, column, cells):
    rows = [[f"Card {number}", cell] for number, cell in enumerate(cells)]
    (error,) = sheet(Cards=[["Name", column], *rows]).errors
    assert f'call it "{column} (ignore)"' in error.hint and error.column == 2
    deck = sheet(Cards=[["Name", f"{column} (ignore)"], *rows])
    assert outcome(deck) == ([row[0] for row in rows], []) and deck.entries[0].extra == {}


def test_the_error_says_what_the_column_was_read_as_and_names_its_rows(sheet):
    (error,) = sheet(KINDS).problems
    assert "rows 3 and 4" in error.message and '"Art" is read as image' in error.message


def test_a_few_slips_in_a_good_column_are_each_reported(sheet):
    deck = sheet("name,color\nA,red\nB,redd\nC,blue\nD,bleu\nE,teal")
    assert [(error.line, "ignore" in error.hint) for error in deck.errors] == [
        (3, False),
        (5, False),
    ]


def test_the_same_cells_of_two_sheets_are_not_confused(sheet):
    good, bad = ([["Name", "Color"], ["A", color], ["B", color]] for color in ("red", "rot"))
    (error,) = sheet(Good=good, Bad=bad).problems
    assert 'sheet "Bad"' in error.message


@pytest.mark.parametrize(
    "content",
    [
        "name,title{}\nA,Sir",
        "name,difficulty{},range (ignore)\nA,,long",
        "name,cost{}\nA,3",
        "d2,result,source{}\n1-2,Gem.,p. 3",
        "d2,Find,source{}\n1-2,Gem.,p. 3",
    ],
)
def test_any_column_can_be_set_aside(sheet, content):
    assert sheet(content.format(" (Ignore)")).problems == []
