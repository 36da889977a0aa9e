from collections import Counter
from math import dist
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf, ink

from trapprint.options import PrintOptions
from trapprint.sheets.box import lay_out
from trapprint.sheets.box_net import Inside, in_one_part, in_two_parts
from trapprint.sizes import CARDS, PAPERS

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
