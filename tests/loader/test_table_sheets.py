"""Roll tables as rows of a spreadsheet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from loader.test_spreadsheets import ROWS, as_xlsx
from pdfs import Pdf

import trapprint

LOOT = ("Loot", "d4", [(1, 2, "Gem."), (3, 4, "Rope.")])
DOOR = ("Door", "d2", [(1, 1, "Loot"), (2, 2, "Stuck.")])


def tables(deck):
    return [
        (each.name, str(each.table.dice), [(r.low, r.high, r.result) for r in each.table.rows])
        for each in deck.entries
        if each.group == "table"
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("d4,Result\n1-2,Gem.\n3-4,Rope.", [LOOT]),
        ("Roll (1D4);Treasure\n1,2;Gem.\n3+;Rope.", [LOOT]),
        ("Result\td4 roll\nGem.\t1-2\nRope.\t3-4", [LOOT]),
        ("table,d4,result\nLoot,1-2,Gem.\nLoot,3-4,Rope.", [LOOT]),
        ("table,dice,roll,result\nLoot,d4,1-2,Gem.\n,,3-4,Rope.", [LOOT]),
        ("table,roll,range,result\nLoot,d4\n,,1-2,Gem.\n,d4,3-4,Rope.", [LOOT]),
        (
            "table,roll,range,result\nLoot,d4,1-2,Gem.\nDoor,d2,1,Loot\n,,2,Stuck.\nLoot,,3-4,Rope.",
            [LOOT, DOOR],
        ),
        ("Door\nd2,Result\n1,Loot\n2,Stuck.\n\nLoot\nd4,Find\n1-2,Gem.\n3-4,Rope.", [DOOR, LOOT]),
        ("d4,Result\n1-2,Gem.\nd4,Result\n3-4,Rope.", [LOOT]),
        ("d2,Result\n1,Title\n2,d6", [("Loot", "d2", [(1, 1, "Title"), (2, 2, "d6")])]),
    ],
)
def test_the_shapes_of_a_table(write, rows, expected):
    deck = trapprint.load(write(rows, "Loot.csv"))
    assert (tables(deck), deck.problems) == (expected, [])


def test_a_workbook_has_traps_and_a_table_that_names_them(run, write):
    rows = [["Table", "d100", "Result", "Text"], ["Hall", "01-99", "Dart", "Once a turn."]]
    write(as_xlsx(Traps=ROWS, Rolls=[*rows, ["", "00", "Nothing."]]), "deck.xlsx")
    deck = trapprint.load("deck.xlsx")
    assert tables(deck) == [("Hall", "d100", [(1, 99, "Dart"), (100, 100, "Nothing.")])]
    assert deck.problems == [] and run("build", "deck.xlsx").exit_code == 0
    assert all(w in Pdf("out/deck-sheets.pdf").text for w in ("Once a turn.", "Dart", "99%"))
    assert run("import", "deck.xlsx", "-o", "deck.yaml").exit_code == 0
    imported = trapprint.load("deck.yaml").entries
    assert [each.as_json() for each in imported] == [each.as_json() for each in deck.entries]


def test_a_sheet_names_its_table(write):
    rows = [["d4", "Result"], ["1-2", "Gem."], ["3-4", "Rope."]]
    assert tables(trapprint.load(write(as_xlsx(Loot=rows), "deck.xlsx"))) == [LOOT]
    assert tables(trapprint.load(write(as_xlsx(Sheet1=rows), "Loot.xlsx"))) == [LOOT]


def test_beside_cards_a_table_is_read_only_when_asked_for(write):
    deck = trapprint.load(write(as_xlsx(Cards=ROWS, Notes=[["d6", "Idea"], ["1", "x"]]), "a.xlsx"))
    (warning,) = deck.problems
    assert (warning.severity, len(deck.entries)) == ("warning", 2) and '"table"' in warning.hint


def test_a_name_column_still_makes_cards(write):
    deck = trapprint.load(write("d2,Trap\n1,Pit\n2,Dart", "deck.csv"))
    assert [entry.group for entry in deck.entries] == ["card", "card"]
    assert '"result"' in deck.problems[0].hint


@pytest.mark.parametrize(
    ("rows", "code", "line", "said"),
    [
        ("d4,Result\n02-Jan,Gem.\n3-4,Rope.", "bad-cell", 2, "as Text"),
        ("d4,Result\n1-4,Gem.\n,Rope.", "bad-cell", 3, "such as 1-3"),
        ("d4,Result\n1-4,Gem, rope.", "bad-cell", 2, "quotes"),
        ("d4,Result\n1-4,", "bad-cell", 2, "Nothing."),
        ("d4,Result\n1-4,Gem.\nrest,Rope.", "bad-range", 3, "2-6"),
        ("d4,Result\n1-2,Gem.\n4,Rope.", "table-gap", 1, "add a row"),
        ("d4,Result\n1-4,Gem.\n4,Rope.", "table-overlap", 3, "one row"),
        ("Roll,Result\n1-4,Gem.", "missing-key", 1, '"d6"'),
        ("d4,Room,Chest\n1-4,Gem.,Rope.", "no-header", 1, '"result"'),
        ("d4,Result,Result\n1-4,Gem.,Rope.", "duplicate-key", 1, "delete one"),
        ("d4,Result,Cost\n1-4,Gem.,5", "unknown-column", 1, '"Result"'),
        ("dice,roll,result\nd4,1-2,Gem.\nd6,3-4,Rope.", "bad-cell", 3, '"table"'),
        ("my,notes\nd4,Result\n1-4,Gem.", "no-header", 1, "above"),
    ],
)
def test_faults_in_a_table(write, rows, code, line, said):
    (problem,) = trapprint.load(write(rows, "deck.csv")).problems
    assert (problem.code, problem.line) == (code, line) and said in problem.hint


CELLS = ["", "d2", "result", "table", "dice", "roll", "text", "1", "2", "1-2", "0", "Gem.", "Title"]


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4).map(",".join), max_size=5))
def test_any_rows_give_tables_or_problems(write, rows):
    for head in ("", "d2,result\n", "d2,text,text\n1,Gem.\n"):
        deck = trapprint.load(write(head + "\n".join(rows), "deck.csv"))
        assert (deck.entries or deck.problems) and all(each.hint for each in deck.problems)
