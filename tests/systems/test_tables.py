from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf

import trapprint
from trapprint.dice import Dice, tidy_dice
from trapprint.problems import Invalid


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
    assert rolled == run("roll", "d12", "chest", "--seed", "1", "--count", "1000").stdout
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


def test_a_long_table_goes_on_to_further_pages_with_every_row(build):
    rows = ", ".join(f"{n}: Row{n}x." for n in range(1, 101))
    pdf = build(f"tables: {{T: {{roll: d100, {rows}}}}}")
    assert pdf.path.name == "deck-sheets.pdf" and 1 < len(pdf.pages) < 4
    assert [pdf.text.count(f"Row{n}x.") for n in range(1, 101)] == [1] * 100


def test_a_d12_sheet_gives_the_flat_chance(run):
    run("sheet", "d12", "--only", "Gas")
    text = Pdf("out/d12-traps.pdf").text
    assert "10+ 25% 3 in 12" in text and "7+ 50% 6 in 12" in text
