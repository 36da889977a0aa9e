"""Trap sheets, reference pages and roll tables, as they print."""

import pytest
from pdfs import Pdf, ink

import trapprint
from trapprint.loader.rules_pages import load_reference
from trapprint.model.sizes import Rect


def squeezed(text):
    """Labels are set in spaced capitals."""
    return text.replace(" ", "").lower()


def numbered(count, word):
    return ", ".join(f"{n}: {word}{n}x." for n in range(1, count + 1))


def test_a_sub_table_repeats_its_heading_on_each_further_page(build):
    inner = f"{{text: A chest., roll: d45, {numbered(45, 'Loot')}}}"
    rows = f"1: Dust., 2-3: {{text: A niche., roll: d2, 1: Rats., 2: {inner}}}, 4: Bones."
    first, *further = build(f"tables: {{T: {{roll: d4, {rows}}}}}", paper="a5").pages
    assert "Loot1x." in first.text and "continued" not in first.text
    assert further
    for page in further:
        above = page.text.partition("Loot")[0]
        assert "2–3 A niche." in above and "2 A chest." in above
        assert above.count("continued") == 2 and "d45" in squeezed(above)


def test_a_tables_note_is_above_its_columns_and_its_dagger_is_explained(build):
    text = squeezed(build("tables: {T: {text: Once a day.†, roll: d2, 1-2: Dust.}}").text)
    assert text.index("onceaday") < text.index("result") and "†marksahouserule" in text


def test_a_sheets_sub_table_repeats_its_heading(run, write):
    table = f"{{roll: d40, {numbered(40, 'Row')}}}"
    run(
        "sheet",
        write(f"paper: a5\nsystem: d12\ntraps: {{A: {{spot: 5, disarm: 6, table: {table}}}}}"),
    )
    first, second, *_ = Pdf("out/deck-traps.pdf").pages
    assert "continued" not in first.text
    assert "Roll d40, continued" in second.text.partition("Row")[0]
    assert squeezed(Pdf("out/deck-traps.pdf").text).count("atthetable") == 1


def test_a_sheet_that_just_overfills_a_small_page_shrinks_and_does_not_overlap():
    sheets = ["Skill-Roll Table", "Player’s Sheet"]
    result = trapprint.build(load_reference(), only=sheets, paper="a5")
    assert [problem.code for problem in result.problems] == ["text-shrunk"] * 2


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_d12_reference_is_one_page_with_both_tables(run, paper):
    assert run("reference", "--system", "d12", "--paper", paper).stderr == ""
    (page,) = Pdf("out/reference.pdf").pages
    entries = {entry.name: entry for entry in trapprint.load("d12").entries}
    for name in ("Room or Passage", "Chest"):
        table = entries[name].table
        for row in table.rows:
            trap = entries[row.result]
            disarm = f"{trap.disarm}+" if trap.disarm else "none"
            assert f"{table.span(row.low, row.high)} {trap.name} {trap.spot}+ {disarm}" in page.text


def test_a_d12_sheet_is_enough_to_run_its_trap(run):
    run("sheet", "d12", "--only", "Crossfire", "--only", "Teleport")
    crossfire, teleport = (page.text for page in Pdf("out/d12-traps.pdf").pages)
    assert "Room or Passage 4–5 on 2d12 (4.9%)" in crossfire
    assert "disarmed on 6+" in crossfire and "can’t be disarmed" in teleport
    assert "DD is damage dice" in crossfire and "damage dice" not in teleport


@pytest.mark.parametrize(
    ("system", "column"),
    [("d12", "hero"), ("2d10", "initiative"), ("card-game", "cardsplayed"), ("stat-block", "who")],
)
def test_the_lines_to_write_on_are_labelled_and_stop_above_the_foot(run, system, column):
    run("new", "mine.yaml", "--system", system)
    run("sheet", "mine.yaml")
    page = Pdf("out/mine-traps.pdf").pages[0]
    assert "atthetable" in squeezed(page.text) and column in squeezed(page.text)
    margin = page.picture(50, Rect(150, 282, 198, 287)).convert("L")
    assert margin.getextrema() == (255, 255)


def test_a_wordy_trap_gives_up_large_type_before_it_takes_a_second_page(run, write):
    text = "The blade swings out and back again. " * 110
    run("sheet", write(f"system: 2d10\ntraps: {{A: {{detect: 9, disarm: 9, text: {text}}}}}"))
    assert len(Pdf("out/deck-traps.pdf").pages) == 1


def test_every_short_trap_has_its_log_even_on_letter_paper(run):
    run("sheet", "2d10", "--paper", "letter")
    assert all(
        "initiativedamage" in squeezed(page.text) for page in Pdf("out/2d10-traps.pdf").pages
    )


def box_of(page, words):
    text = "".join(letter.text for letter in page.letters)
    first, *_, last = page.letters[text.index(words) :][: len(words)]
    return first.box._replace(right=last.box.right)


def test_low_ink_rules_off_the_rows_of_the_skill_roll_table():
    only = ["Game Master’s Sheet", "Skill-Roll Table"]
    first, second = Pdf(
        trapprint.build(load_reference(), theme="low-ink", only=only).files[0]
    ).pages
    for page in (first, second):
        upper, lower = (box_of(page, f"Next roll at −{n}") for n in (4, 2))
        between = Rect(190, upper.bottom, 195, lower.top)
        assert page.picture(200, between).convert("L").getextrema()[0] < 220


def test_low_ink_marks_the_likely_chances_as_its_foot_says(run):
    run("sheet", "2d10", "--only", "Arrow Trap", "--theme", "low-ink")
    (page,) = Pdf("out/2d10-traps.pdf").pages
    assert "bold from 50%" in page.text
    likely, unlikely = (ink(page.picture(600, box_of(page, each))) for each in ("55%", "45%"))
    assert likely > 1.15 * unlikely


def test_a_trap_of_two_types_keeps_its_art_sooner_than_one_line_of_log(run):
    run("sheet", "traps", "--only", "Salt Cellar")
    assert "atthetable" not in squeezed(Pdf("out/traps-traps.pdf").text)


@pytest.mark.parametrize(
    ("paper", "deck", "trap", "words"),
    [
        ("half-letter", "traps", "Heir's Welcome", "Manipulative"),
        ("half-letter", "2d10", "Dart Storm", "not searching"),
        ("a5", "d12", "Gas", "Deadly poison"),
    ],
)
def test_a_trap_sheet_fits_a_half_size_binder(run, paper, deck, trap, words):
    result = run("sheet", deck, "--only", trap, "--paper", paper)
    assert result.exit_code == 0, result.stderr
    assert words in Pdf(f"out/{deck}-traps.pdf").text
