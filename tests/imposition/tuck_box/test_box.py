from collections import Counter
from math import dist
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf, ink

from trapprint.imposition.tuck_box.layout import lay_out
from trapprint.imposition.tuck_box.net import Inside, in_one_part, in_two_parts
from trapprint.model.sizes import CARDS, PAPERS, Rect
from trapprint.validation.options import PrintOptions

insides = st.builds(
    Inside.of,
    st.sampled_from([*CARDS.values(), CARDS["poker"].turned]),
    st.integers(1, 300),
    st.floats(0.1, 0.6),
    st.booleans(),
)
nets = st.sampled_from([in_one_part, in_two_parts])


@pytest.fixture
def box(run, write):
    def box(*arguments, copies=20, head="title: Vault\ncredit: By Ann Author"):
        cards = f"  A: {{copies: {copies}, back: player}}\n  B: {{copies: {copies}, back: gm}}"
        result = run("box", write(f"{head}\ncards:\n{cards}"), *arguments)
        assert result.exit_code == 0, result.output
        return result, Pdf("out/deck-box.pdf")

    return box


@given(insides, nets)
def test_panels_that_meet_are_the_same_length(inside, net):
    panels = {panel.name: panel.bounds for part in net(inside) for panel in part.panels}
    meeting = {
        inside.height: [panels[n].height for n in ("front", "back", "left side", "right side")],
        inside.width: [panels[n].width for n in ("front", "back", "lid", "bottom", "tuck")],
    }
    for length, edges in meeting.items():
        assert edges == pytest.approx([length] * len(edges))
    ends = [panels[name].height for name in ("lid", "bottom")]
    sides = [panels[name].width for name in ("left side", "right side")]
    assert ends + sides == pytest.approx([inside.depth] * 4)
    assert panels["side tab"].height == pytest.approx(inside.height)
    assert max(panels["side tab"].width, panels["bottom tab"].height) < inside.depth


@given(insides, nets)
def test_each_part_has_one_closed_cut_and_every_panel_hangs_by_a_whole_fold(inside, net):
    for part in net(inside):
        assert len(part.folds) == len(part.panels) - 1
        assert all(set(panel.edges) & set(part.folds) for panel in part.panels)
        assert set(Counter(point for cut in part.cuts for point in cut).values()) == {2}
        assert all(min(abs(dist(*fold) - side) for side in inside) < 0.001 for fold in part.folds)


@given(insides, st.sampled_from(list(PAPERS)))
def test_a_box_keeps_within_the_margins(inside, paper):
    for sheet in lay_out(inside, PrintOptions.of({"paper": paper})):
        left, top, right, bottom = sheet.block
        assert min(left, top, sheet.page.width - right, sheet.page.height - bottom) > 4.999


def test_the_box_is_drawn_at_its_size_with_its_words_and_credits(box):
    result, pdf = box("--thickness", "0.5")
    assert "64.5 x 89.5 x 21.5 mm" in result.stdout
    (page,) = pdf.pages
    lengths = {round(dist(line[:2], line[2:]), 1) for line in page.lines}
    assert {64.5, 89.5, 21.5} <= lengths
    assert all(word in page.text for word in ("Vault", "40 cards", "Ann Author", "Lorc", "GLUE"))
    assert all(pdf.fonts.values())


def test_sleeves_and_a_count_make_it_larger(box):
    assert "68 x 93.5 x 27.5 mm" in box("--sleeved", "--count", "50")[0].stdout


def test_low_ink_has_no_large_fills(box):
    assert ink(box("--theme", "low-ink")[1].pages[0].picture(30)) < 0.03
    assert ink(box()[1].pages[0].picture(30)) > 0.2


def test_a_box_too_big_for_one_sheet_comes_in_halves(box):
    _, pdf = box(copies=120)
    assert [f"half {n} of 2" in page.text for n, page in enumerate(pdf.pages, 1)] == [True] * 2


def test_when_halves_are_too_big_each_pile_gets_a_box(box):
    result, pdf = box(copies=250)
    assert "several-boxes" in result.stderr
    assert "2 boxes for 500 cards" in result.stdout
    assert "Vault: Player" in pdf.text and "Vault: Game Master" in pdf.text


def test_piles_can_be_asked_for_and_a_deep_one_is_shared_out(box):
    assert "2 boxes for 40 cards" in box("--piles")[0].stdout
    result, pdf = box("--only", "A", copies=501)
    assert "2 boxes for 501 cards" in result.stdout
    assert "250 cards · box 1 of 2" in pdf.text and "251 cards · box 2 of 2" in pdf.text


def test_two_sided_traps_are_one_pile_and_a_card_each(box):
    trap = f"{{type: pit, difficulty: 5, conceal: 9, copies: 3, text: {'word ' * 120}}}"
    head = f"title: Vault\ntraps:\n  Pit: {trap}\n  Well: {trap}"
    result, pdf = box("--piles", head=head, copies=1)
    assert "3 boxes for 8 cards" in result.stdout
    assert "Vault: Traps" in pdf.text and "6 Traps" in pdf.text
    result, pdf = box("--piles", "--trap-cards", "one-sided", head=head, copies=1)
    assert "3 boxes for 14 cards" in result.stdout
    assert "Vault: Plain" in pdf.text and "6 Traps" in pdf.text


def test_words_that_do_not_fit_are_reported(box):
    assert "box-text-left-out" in box(head=f"title: {'W' * 80}")[0].stderr


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        (["--paper=80x100mm"], 1, "no-room"),
        (["--thickness=30"], 2, "measure a stack"),
        (["--count=9", "--piles"], 2, "can't go with --piles"),
    ],
)
def test_mistakes_are_explained(run, write, arguments, status, expected):
    result = run("box", write("cards: [A]"), *arguments)
    assert (result.exit_code, expected in result.stderr) == (status, True)
    assert not Path("out").exists()


def colors_of(pdf):
    """The colours that cover a fair part of the first page."""
    counts = pdf.pages[0].picture(60).getcolors(1 << 24)
    return {"#{:02x}{:02x}{:02x}".format(*color) for count, color in counts if count > 1500}


@pytest.mark.parametrize(
    "css",
    [
        ":root {--ground: #003366; --accent: teal}",
        ":root {--sea: rgb(0 51 102)} .is-card {--ground: var(--sea); --accent: #008080}",
        "@import 'more.css'; .face {background: yellow}",
    ],
)
def test_the_box_takes_the_stylesheets_colours_and_says_so(box, write, css):
    write(".as-back {--ground: #036} :root {--accent: teal}", "more.css")
    result, pdf = box(head=f"stylesheet: {write(css, 'own.css')}")
    assert colors_of(pdf) == {"#ffffff", "#003366", "#008080"}
    assert "box-design" in result.stderr and "--ground and --accent" in result.stderr


def test_a_stylesheet_with_neither_colour_leaves_the_box_as_it_is_and_says_so(box, write):
    plain = box()
    assert "box-design" not in plain[0].stderr
    result, pdf = box(head=f"stylesheet: {write('.face {background: red}', 'own.css')}")
    assert colors_of(pdf) == colors_of(plain[1]) and "takes nothing" in result.stderr


@pytest.mark.parametrize("theme", ["color", "low-ink"])
def test_the_words_on_a_pale_box_are_dark(box, write, theme):
    css = write(":root {--ground: ivory; --accent: yellow}", "own.css")
    (page,) = box("--theme", theme, head=f"title: Vault\nstylesheet: {css}")[1].pages
    initials = [letter for letter in page.letters if letter.text == "V"]
    assert len(initials) == 6
    for letter in initials:
        darkest, lightest = page.picture(300, letter.box).convert("L").getextrema()
        assert darkest < 130 and lightest > 200


def test_the_folds_show_on_a_ground_of_their_own_colour(box, write):
    (page,) = box(head=f"stylesheet: {write(':root {--ground: #8a7d69}', 'own.css')}")[1].pages
    upright = sorted(line for line in page.lines if round(dist(line[:2], line[2:]), 1) == 89.5)
    x, one_end, _, other_end = upright[len(upright) // 2]
    y = (one_end + other_end) / 2
    assert page.picture(300, Rect(x - 0.3, y - 5, x + 0.3, y + 5)).convert("L").getextrema()[0] < 50
