from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf

import trapprint
from trapprint.model.dice import Dice, tidy_dice
from trapprint.model.problems import Invalid


@given(st.builds(Dice, st.integers(1, 3), st.integers(2, 12), st.integers(-3, 3)), st.data())
def test_dice_count_their_ways_exactly(dice, data):
    totals = [
        sum(roll) + dice.bonus for roll in product(range(1, dice.sides + 1), repeat=dice.count)
    ]
    low, high = data.draw(st.integers(-5, 45)), data.draw(st.integers(-5, 45))
    assert dice.ways(low, high) == sum(low <= total <= high for total in totals)
    assert Dice.read(str(dice)) == dice


@given(st.text("0129dD +-−%x", max_size=12))
def test_any_text_is_dice_or_a_problem(text):
    try:
        dice = Dice.read(text)
    except Invalid as fault:
        assert fault.hint
    else:
        assert dice.ways(-(10**9), 10**30) == dice.outcomes


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("5D6", "5d6"),
        ("5 d6 fire", "5d6 fire"),
        ("1d4 − 1", "1d4-1"),
        ("2d6 + 1d4 acid", "2d6 + 1d4 acid"),
        ("3DD", "3DD"),
    ],
)
def test_dice_are_spelt_one_way(typed, tidy):
    assert tidy_dice(typed) == tidy


def test_the_d12_columns_have_their_chances():
    entries = [entry.as_json() for entry in trapprint.load("d12").entries]
    room, chest = ([round(row["chance"] * 144) for row in table["rows"]] for table in entries[:2])
    assert room == [3, 7, 11, 7, 8, 9, 10, 11, 23, 10, 9, 15, 11, 10]
    assert chest == [1, 5, 9, 6, 7, 8, 9, 10, 11, 12, 30, 15, 11, 7, 3]
    traps = {entry["name"]: entry for entry in entries[2:]}
    assert len(traps) == 21 and (traps["Pit"]["spot"], traps["Pit"]["disarm"]) == (5, None)
    with_tables = {"Pit", "Poison Dart", "Gas", "Spike", "Magic", "Teleport", "Cursed Rune"}
    assert {name for name, trap in traps.items() if trap["table"]} == with_tables


def test_percentile_dice_read_00_as_100(load):
    deck = load("tables: {T: {roll: d%, 01–09: a, 10 to 98: b, 99: c, 00: d}}")
    rows = deck.entries[0].as_json()["rows"]
    assert [(row["low"], row["high"]) for row in rows] == [(1, 9), (10, 98), (99, 99), (100, 100)]
    assert deck.problems == []


NESTED = """
    system: d12
    tables:
      Door: {roll: d4, 1-4: Lock}
      Lock:
        roll: d6
        1+: {text: It clicks., roll: d4, 1-4: Needle}
    traps:
      Needle: {spot: 5, disarm: 6, text: A prick., table: {roll: d2, 1-2: Poison.}}
    """


def test_roll_follows_tables_rows_and_traps(run, write):
    lines = run("roll", write(NESTED), "door").stdout.splitlines()
    results = [line.partition(": ")[2] or line.strip() for line in lines]
    assert results == ["Lock", "It clicks.", "Needle", "Spot 5+ · Disarm 6+", "A prick.", "Poison."]


def test_roll_is_seeded_and_follows_the_dice(run):
    rolled = run("roll", "d12", "chest", "--seed", "1", "--count", "1000").stdout
    assert rolled.startswith(run("roll", "d12", "chest", "--seed", "1", "--count", "20").stdout)
    names = Counter(
        line.partition(": ")[2] for line in rolled.splitlines() if line.startswith("Chest")
    )
    assert 170 < names["Alarm"] < 250 and names["Crossfire"] < 20


@pytest.mark.parametrize(
    ("table", "said"), [("chets", 'did you mean "Chest"?'), (None, "Room or Passage")]
)
def test_roll_names_the_tables_that_there_are(run, table, said):
    result = run("roll", "d12", *filter(None, [table]))
    assert result.exit_code == 1 and said in result.stderr


def test_tables_that_never_end_are_reported(run, write):
    result = run("roll", write("tables: {A: {roll: d2, 1-2: A}}"))
    assert result.exit_code == 1 and "table-cycle" in result.stderr


def test_a_long_table_goes_on_with_every_row_and_repeats_no_heading(build):
    rows = ", ".join(f"{n}: Row{n}x." for n in range(1, 41))
    pdf = build(f"tables: {{T: {{roll: d40, {rows}}}}}", paper="a5")
    assert pdf.path.name == "deck-sheets.pdf" and len(pdf.pages) == 2
    assert [pdf.text.count(f"Row{n}x.") for n in range(1, 41)] == [1] * 40
    assert "continued" not in pdf.text


def test_a_d12_sheet_gives_the_flat_chance(run):
    run("sheet", "d12", "--only", "Gas")
    text = Pdf("out/d12-traps.pdf").text
    assert "10+ 25% 3 in 12" in text and "7+ 50% 6 in 12" in text


def table(roll, *rows):
    return f"tables:\n  T:\n    roll: {roll}\n" + "".join(f"    {row}\n" for row in rows)


@pytest.mark.parametrize(
    ("roll", "first", "second", "rows"),
    [
        ("d4", "1,2", "3, 4", "1-2 A, 3-4 B"),
        ("d6", "1 or 2", "3, 4-5 & 6", "1-2 A, 3-6 B"),
        ("d4", "1/2", "3 and 4", "1-2 A, 3-4 B"),
        ("d4", "1, 3", "2, 4", "1-1 A, 2-2 B, 3-3 A, 4-4 B"),
        ("2d6", "6 or less", "7 or more", "2-6 A, 7-12 B"),
        ("d6", "1 - 3", "4 To 6", "1-3 A, 4-6 B"),
        ("d100", "1-98", "99,100", "1-98 A, 99-100 B"),
        ("d100", "1,100", "2-99", "1-1 A, 2-99 B, 100-100 A"),
        ("d1000", "1-999", "1,000", "1-999 A, 1000-1000 B"),
        ("d10", "1-9", "0", "1-9 A, 10-10 B"),
        ("d10", "1-8", "9-0", "1-8 A, 9-10 B"),
        ("d10", "1-8", "9,0", "1-8 A, 9-10 B"),
        ("d10", "1-9", "00", "1-9 A, 10-10 B"),
        ("d10", "0-4", "5-9", "1-4 A, 5-9 B, 10-10 A"),
        ("d100", "1-99", "0", "1-99 A, 100-100 B"),
        ("d100", "01-90", "91-0", "1-90 A, 91-100 B"),
        ("d100", "00-49", "50-99", "1-49 A, 50-99 B, 100-100 A"),
        ("d10-1", "0", "1-9", "0-0 A, 1-9 B"),
    ],
)
def test_ranges_as_books_print_them(load, roll, first, second, rows):
    deck = load(table(roll, f"{first}: A.", f"{second}: B."))
    read = deck.entries[0].table.rows
    assert deck.problems == []
    assert ", ".join(f"{row.low}-{row.high} {row.result[0]}" for row in read) == rows


@pytest.mark.parametrize(
    ("roll", "rows", "codes"),
    [
        ("d10", ["0: A.", "1-10: B."], ["unrollable"]),
        ("d10", ["0-4: A.", "5+: B."], ["unrollable"]),
        ("d6", ["1-5: A.", "0: B."], ["table-gap", "unrollable"]),
        ("d100", ["1-100: A.", "00: B."], ["table-overlap"]),
        ("d4", ["1,2: A.", "2,3,4: B."], ["table-overlap"]),
        ("d4", ["1-4: A.", "3,2-1: B."], ["bad-range", "table-overlap"]),
        ("d4", ["1-4: A.", "1,,x: B."], ["bad-range"]),
        ("d3", ["1,3: {roll: d2, 1-2: A.}", "2: B."], ["table-gap", "bad-range"]),
    ],
)
def test_ranges_that_do_not_fit_are_reported(load, roll, rows, codes):
    assert [problem.code for problem in load(table(roll, *rows)).problems] == codes


def test_a_row_of_several_totals_holds_prose(load):
    deck = load(table("d2", "1,2: Rats.", "", "  Many of them."))
    assert deck.entries[0].table.rows[0].result == "Rats.\n\nMany of them."


def test_a_table_with_no_dice_is_offered_its_own(load):
    (problem,) = load("tables: {T: {1-3: A., 4-8: B.}}").problems
    assert "`roll: d8`" in problem.hint


def test_a_card_repeats_the_heading_of_a_table_that_goes_on():
    built = trapprint.build(trapprint.load("d12"), only="Magic", backs="none")
    first, second = (card.text for card in Pdf(built.files[0]).cards)
    assert "Roll 2d12 2–3" in first and "continued" not in first
    assert "Roll 2d12, continued" in second
