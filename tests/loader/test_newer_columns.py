"""Keys that came after the first release take nothing from the decks that it read."""

import pytest

import trapprint


@pytest.fixture
def sheet(write):
    return lambda *rows: trapprint.load(write("\n".join(rows), "rows.csv"))


def test_they_turn_no_card_into_a_trap(sheet):
    deck = sheet("name,text,reset,level,room,save,stealth", "Potion,Heals.,daily,3,7,DC 12,15")
    (card,) = deck.entries
    assert (card.group, card.extra["level"], card.extra["room"]) == ("card", 3, 7)
    deck = sheet("name,detect,reset,level,room", "Pit,12,none,3,7", "Note,,,3,7")
    assert [entry.group for entry in deck.entries] == ["trap", "card"]


def test_they_change_no_sheets_system(sheet):
    deck = sheet("name,detect,disarm,damage,level,save,routine", "Darts,15,20,2,3,DC 12,Fires.")
    assert [trap.system for trap in deck.entries] == ["2d10"]


def test_they_fill_their_fields_and_stay_in_extra(sheet):
    deck = sheet(
        "name,disable,reset,Level,Room,Stealth,Damage,actions,description",
        "Pit,12,none,3,7,DC 18,2d6,Drop: It opens.,Old.",
    )
    (trap,) = deck.entries
    assert (trap.level, trap.room, trap.detect, trap.damage) == (3, "7", 18, "2d6")
    assert (trap.actions[0].effect, trap.as_json()["text"]) == ("It opens.", "Old.")
    assert list(trap.extra) == ["level", "room", "stealth", "damage", "actions"]
    assert deck.problems == []


@pytest.mark.parametrize(
    ("column", "cell"),
    [("level", "9-2"), ("defenses", "stout"), ("actions", "2"), ("stealth", "9")],
)
def test_a_cell_that_does_not_suit_gets_only_a_note(column, cell, sheet):
    deck = sheet(f"name,text,detect,reset,{column}", f"Pit,Ouch.,12,none,{cell}")
    assert [(problem.severity, problem.line) for problem in deck.problems] == [("note", 2)]
    assert str(deck.entries[0].extra[column]) == cell and deck.entries[0].detect == 12


def test_each_row_of_a_card_game_trap_has_its_own_save_and_ways(sheet):
    deck = sheet(
        "name,difficulty,conceal,type,force,Save,ways,subtitle",
        "Gate,20,20,pit,20,15,force: Jam it,Old",
        ",,,melee,20,18,by luck,",
    )
    (trap,) = deck.entries
    assert [(kind.save, dict(kind.ways)) for kind in trap.types] == [
        ("DC 15", {"force": "Jam it"}),
        ("DC 18", {}),
    ]
    assert (trap.subtitle, trap.extra["save"]) == ("Old", 15)
    assert [problem.severity for problem in deck.problems if problem.line == 3] == ["note"]


def test_a_line_of_text_may_start_with_one(load):
    deck = load("cards:\n  Dare:\n    text: Roll.\n      Success: you win.")
    assert deck.problems == [] and "Success: you win." in deck.entries[0].text
