from collections import Counter
from math import dist
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf, ink
from PIL import Image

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
    result, pdf = box()
    assert "64.5 x 89.5 x 14.3 mm" in result.stdout
    (page,) = pdf.pages
    lengths = {round(dist(line[:2], line[2:]), 1) for line in page.lines}
    assert {64.5, 89.5, 14.3} <= lengths
    assert all(word in page.text for word in ("Vault", "40 cards", "Ann Author", "Lorc", "GLUE"))
    assert all(pdf.fonts.values())


def test_sleeves_and_a_count_make_it_larger(box):
    assert "68 x 93.5 x 36.5 mm" in box("--sleeved", "--count=50", "--thickness=0.5")[0].stdout


def test_low_ink_has_no_large_fills(box):
    assert ink(box("--theme", "low-ink")[1].pages[0].picture(30)) < 0.04
    assert ink(box()[1].pages[0].picture(30)) > 0.15


def test_a_box_too_big_for_one_sheet_comes_in_halves(box):
    _, pdf = box(copies=120)
    assert [f"half {n} of 2" in page.text for n, page in enumerate(pdf.pages, 1)] == [True] * 2


def test_when_halves_are_too_big_each_pile_gets_a_box(box):
    result, pdf = box(copies=250)
    assert "several-boxes" in result.stderr
    assert "2 boxes for 500 cards" in result.stdout
    assert "Vault: Player" in pdf.text and "Vault: Game Master" in pdf.text


def test_a_deep_pile_is_shared_out(box):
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


def test_it_takes_the_cover_the_blurb_the_author_and_the_logo(box, write):
    Image.new("RGB", (300, 400), "#008080").save("cover.png")
    Image.new("RGB", (300, 200), "#003366").save("logo.png")
    head = (
        "title: Vault\nauthor: Bo Writer\nblurb: It is *locked*.\ncover: cover.png\nlogo: logo.png"
    )
    result, pdf = box(head=head)
    back, *_, front, _, _ = pdf.cards
    assert front.text == "Vault 40 cards Bo Writer" and "#008080" in colors_of(front)
    assert back.text.startswith("It is locked. IN THIS BOX 40 cards")
    assert "#003366" in colors_of(back)
    assert '"cover.png" prints at' in result.stderr


def test_words_that_do_not_fit_are_reported_and_the_rest_stay(box):
    result, pdf = box(head=f"title: {'W' * 80}\nblurb: {'Far too long. ' * 120}")
    assert result.stderr.count("box-text-left-out") == 2 and "deck.yaml:2" in result.stderr
    assert "Far" not in pdf.text and "IN THIS BOX 40 cards" in pdf.text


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


def colors_of(drawn):
    """The colours that cover a fair part of a page or a panel."""
    counts = drawn.picture(60).getcolors(1 << 24)
    return {"#{:02x}{:02x}{:02x}".format(*color) for count, color in counts if count > 200}


def test_the_box_takes_a_stylesheet_and_its_words_are_dark_on_pale_colours(box, write):
    write(".as-back {--ground: ivory} :root {--accent: yellow}", "more.css")
    css = write("@import 'more.css'; .face {background: red}", "own.css")
    result, pdf = box(head=f"title: Vault\nstylesheet: {css}")
    (page,) = pdf.pages
    assert "#fffff0" in colors_of(page) and "#ff0000" not in colors_of(page)
    assert "faint-text" not in result.stderr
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
    assert page.picture(300, Rect(x - 0.3, y - 5, x + 0.3, y + 5)).convert("L").getextrema()[0] < 70
