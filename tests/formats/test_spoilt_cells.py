"""A cell reads as the GM sees it, or is a problem that points to it."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

import trapprint
from trapprint.formats.csv_rows import csv_rows

TRAPS = "name,type,difficulty,conceal"


@pytest.fixture
def sheet(write):
    return lambda content, name="deck.csv": trapprint.load(write(content, name))


def workbook(*rows):
    book = Workbook()
    for row in (["name", "text"], *rows):
        book.active.append(row)
    return book


def saved(book):
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "code", "cell", "said"),
    [
        ("Item,Effect\nKey,Opens\nTrap,Snaps shut\nRope,50 ft", "no-header", (1, 1), '"name"'),
        ("Key\nCard\nRope", "no-header", (1, 1), '"name"'),
        ("name,text\nA,06-Jan", "bad-cell", (2, 2), "date"),
        ("name,text\nA,#REF!", "bad-cell", (2, 2), "#REF!"),
        ("name,text\nA,#NAME?", "bad-cell", (2, 2), "#NAME?"),
        ("name,cost,cost\nA,1,2\nB,3,4", "duplicate-key", (1, 3), 'two columns called "cost"'),
        ("name,title,text\nA,x,y\nB,x,y", "duplicate-key", (1, 2), '"name" and "title"'),
        (f"{TRAPS},power\nPit,pit,15,20,2", "two-readings", (2, 5), '"power mod" for modifiers'),
        (f"{TRAPS},will\nPit,pit,15,20,12\n,melee,,,7", "two-readings", (3, 5), '"secrets" for'),
        (f"{TRAPS},text\nPit,pit,15,20,Deep\n,melee,,,Sharp", "bad-cell", (3, 5), 'no "text"'),
        ("name,difficulty,range,text\nA,3,long,x\nB,1,Self,y", "missing-key", (1, 2), '"group"'),
        ("name,text,system\nKey,x,D&D", "bad-value", (2, 3), "column C"),
    ],
)
def test_one_cause_is_one_error_at_its_cell(sheet, content, code, cell, said):
    (error,) = [problem for problem in sheet(content).problems if problem.severity == "error"]
    assert (error.code, (error.line, error.column)) == (code, cell) and said in str(error)


def test_a_group_column_keeps_spell_cards_from_being_traps(sheet):
    (card,) = sheet("name,difficulty,range,group\nFireball,hard,long,card").entries
    assert (card.group, card.extra) == ("card", {"difficulty": "hard", "range": "long"})


def test_cards_above_the_header_are_named(sheet):
    deck = sheet("Loot\nKey,Opens\nMap,Torn\nname,text\nRope,50 ft")
    (problem,) = deck.problems
    assert (problem.severity, problem.line) == ("warning", 2) and "rows 2 and 3" in problem.message
    assert [entry.name for entry in deck.entries] == ["Rope"]


@pytest.mark.parametrize("separator", [",", "\t"])
@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("'50s Key", "'50s Key"),
        ("'1-6", "1-6"),
        ("'06-Jan", "06-Jan"),
        ('"Halt!" it cries', '"Halt!" it cries'),
        ('"Halt, thief!" it cries. "Now!"', '"Halt, thief!" it cries. "Now!"'),
        ('"Say ""hi""" ', 'Say "hi"'),
        ('A 6" nail', 'A 6" nail'),
    ],
)
def test_quotes_and_apostrophes_are_read_as_meant(sheet, separator, typed, text):
    deck = sheet(f"text{separator}name\n{typed}{separator}A")
    assert ([(e.name, e.text) for e in deck.entries], deck.problems) == ([("A", text)], [])


@given(st.lists(st.lists(st.text('a,"\n;', max_size=6), min_size=2, max_size=4), max_size=4))
def test_a_valid_csv_is_read_as_it_was_written(rows):
    written = io.StringIO()
    csv.writer(written, lineterminator="\n").writerows(rows)
    assert list(csv_rows(written.getvalue(), "a.csv", lambda cell: False, {})) == rows


@pytest.mark.parametrize(
    ("column", "name", "usage"),
    [("Cost (gp)", "cost_gp", "card.cost_gp"), ("2nd use", "2nd_use", 'card.extra["2nd_use"]')],
)
def test_a_column_of_ones_own_gets_a_usable_name(sheet, column, name, usage):
    deck = sheet(f"name,{column}\nA,x")
    assert deck.entries[0].extra == {name: "x"} and f"{{{{ {usage} }}}}" in deck.problems[0].hint


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1 / 3, "# ?/?", "1/3"),
        (2.5, r"#\ ??/??", "2 1/2"),
        (2, "# ?/?", "2"),
        (0.5, "?/8", "4/8"),
        (7, "000", "007"),
        (50, '0" gp"', "50 gp"),
        (2.5, r"General\ \g\p", "2.5 gp"),
        (1200, '"$"#,##0.00_);[Red]("$"#,##0.00)', "$1,200.00"),
        (5, r"#,##0\ [$€-407]", "5 €"),
        (1234567, "#,##0", "1,234,567"),
        (2.5, "0", "3"),
        (0.25, "0%", "25%"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;0", "0"),
        (-0.1 - 0.2, "General", "-0.3"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(sheet, value, number_format, shown):
    book = workbook(["A", value])
    book.active["B2"].number_format = number_format
    deck = sheet(saved(book), "deck.xlsx")
    assert (deck.entries[0].text, deck.problems) == (shown, [])


@pytest.mark.parametrize("number_format", ["000-000", '[>9]"many";0'])
def test_a_format_that_cannot_be_followed_is_an_error(sheet, number_format):
    book = workbook(["A", 12])
    book.active["B2"].number_format = number_format
    (problem,) = sheet(saved(book), "deck.xlsx").problems
    assert (problem.code, problem.line, problem.column) == ("bad-cell", 2, 2)


def test_hidden_rows_and_sheets_are_read_with_a_warning(sheet):
    book = workbook(["A"], ["B"])
    book.active.row_dimensions[3].hidden = True
    old = book.create_sheet("Old")
    old["A1"], old["A2"], old.sheet_state = "name", "C", "hidden"
    deck = sheet(saved(book), "deck.xlsx")
    assert [entry.name for entry in deck.entries] == ["A", "B", "C"]
    assert [(p.severity, p.code, p.line) for p in deck.problems] == [
        ("warning", "hidden-rows", 1),
        ("warning", "hidden-rows", 3),
    ]
