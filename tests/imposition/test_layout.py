"""Where cards lie, read from the PDF."""

from itertools import combinations
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf
from pytest import approx

import trapprint
from trapprint.imposition.grid import behind, plan_grid
from trapprint.model.sizes import CARDS, PAPERS, Rect
from trapprint.validation.options import BACKS, PrintOptions


def deck_of(count, back=None):
    own = "" if back is None else f", back: {back}"
    return "cards:\n" + "".join(f"  Card{n}: {{text: x{own.format(n=n)}}}\n" for n in range(count))


def overlap(one, other):
    wide = min(one.right, other.right) - max(one.left, other.left)
    return wide > 0.01 and min(one.bottom, other.bottom) - max(one.top, other.top) > 0.01


def seen_from_the_front(rect, page, edge):
    """Turn the sheet over about its long or short edge, and look through it."""
    about_upright_edge = (page.height > page.width) == (edge == "long-edge")
    if about_upright_edge:
        return Rect(page.width - rect.right, rect.top, page.width - rect.left, rect.bottom), False
    return Rect(rect.left, page.height - rect.bottom, rect.right, page.height - rect.top), True


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("card", "landscape"), [("poker", False), ("70x95mm", True)])
def test_each_back_is_behind_its_own_front_the_right_way_up(build, edge, card, landscape):
    pdf = build(deck_of(5, "Back{n}"), backs=edge, card=card)
    front, back = pdf.pages
    assert (front.size.width > front.size.height) == landscape
    assert pdf.raw.Root.ViewerPreferences.Duplex == f"/DuplexFlip{edge.title().replace('-', '')}"
    for number, (face, its_back) in enumerate(zip(front.cards, back.cards, strict=True)):
        place, turned = seen_from_the_front(its_back.trim, back.size, edge)
        assert f"Card{number}" in face.text and f"Back{number}" in its_back.text
        assert place == approx(face.trim, abs=0.01) and its_back.upside_down == turned


@pytest.mark.parametrize(("count", "pages"), [(1, 2), (3, 2), (6, 2), (9, 2), (10, 4), (18, 4)])
def test_a_part_filled_page_keeps_its_places_and_none_is_blank(build, count, pages):
    pdf = build(f"cards: {{A: {{copies: {count}}}}}")
    assert len(pdf.pages) == pages
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        for index, (face, its_back) in enumerate(zip(front.cards, back.cards, strict=True)):
            left, top = 10.5 + 63 * (index % 3), 16.5 + 88 * (index // 3)
            assert face.trim == approx((left, top, left + 63, top + 88), abs=0.01)
            assert its_back.trim == approx((147 - left, top, 210 - left, top + 88), abs=0.01)
    assert len({card.form for card in pdf.cards}) == 2


def test_cards_with_no_back_keep_their_place_and_stay_white(build):
    front, back = build("cards: {A: {back: none}, B: {back: none}, C: {back: Mine}}").pages
    (only,) = back.cards
    assert seen_from_the_front(only.trim, back.size, "long-edge")[0] == approx(
        front.cards[2].trim, abs=0.01
    )
    assert only.clip.right == approx(only.trim.right, abs=0.01)


def test_separate_gives_all_fronts_then_all_backs(build):
    pdf = build("cards: {A: {copies: 10, back: Mine}}", backs="separate")
    assert [(len(p.cards), "Mine" in p.text) for p in pdf.pages] == [
        (9, False),
        (1, False),
        (9, True),
        (1, True),
    ]
    assert pdf.pages[3].cards[0].trim.right == approx(199.5, abs=0.01)
    assert pdf.raw.Root.ViewerPreferences.Duplex == "/Simplex"


def test_fold_puts_each_back_beside_its_front(build):
    (page,) = build(deck_of(4, "Back{n}"), backs="fold", gap=4).pages
    for number, (face, back) in enumerate(zip(page.cards[::2], page.cards[1::2], strict=True)):
        assert f"Back{number}" in back.text and back.trim == approx(
            face.trim.moved(63, 0), abs=0.01
        )
        assert face.clip.right == approx(face.trim.right, abs=0.01)


def test_an_offset_moves_the_backs_alone(build):
    front, back = build(deck_of(1), offset="1.5,-2").pages
    assert (front.cards[0].trim.left, front.cards[0].trim.top) == approx((10.5, 16.5), abs=0.01)
    assert (back.cards[0].trim.left, back.cards[0].trim.top) == approx((138, 14.5), abs=0.01)


@pytest.mark.parametrize(("gap", "inner"), [(0, 0), (2, 1), (10, 3)])
def test_bleed_goes_round_the_block_and_half_way_across_a_gap(build, gap, inner):
    back = build("cards: {A: {copies: 4}}", gap=gap, paper="160x210mm").pages[1]
    first = min(back.cards, key=lambda card: card.trim)
    assert [a - b for a, b in zip(first.clip, first.trim, strict=True)] == approx(
        [-3, -3, inner, inner], abs=0.01
    )
    outside = Rect(first.trim.left - 2.8, first.trim.top + 9, first.trim.left, first.trim.top + 20)
    assert max(high for _, high in back.picture(rect=outside).getextrema()) < 90


def test_nine_us_poker_cards_fill_one_letter_page_at_exact_size(build):
    (page,) = build("cards: {A: {copies: 9}}", paper="letter", card="2.5x3.5in", backs="none").pages
    assert page.size == approx((215.9, 279.4), abs=0.01)
    assert [(c.trim.width, c.trim.height) for c in page.cards] == [
        approx((63.5, 88.9), abs=0.01)
    ] * 9


def test_a_card_fills_paper_of_its_own_size(build):
    pdf = build(deck_of(2), paper="63x88mm", margin=0, backs="none")
    assert [card.trim for card in pdf.cards] == [approx((0, 0, 63, 88), abs=0.01)] * 2
    assert [problem.code for problem in pdf.problems] == ["margin-full"]


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
def test_marks_on_both_sides_coincide_with_uneven_margins(build, edge):
    front, back = build("cards: {A: {copies: 4}}", margin="5,6,25,14", backs=edge).pages

    def crop_marks(page, turned):
        lines = [Rect(min(a, c), min(b, d), max(a, c), max(b, d)) for a, b, c, d in page.lines]
        rects = [line for line in lines if line.width + line.height == approx(3.8, abs=0.01)]
        rects = [seen_from_the_front(r, page.size, edge)[0] if turned else r for r in rects]
        return {tuple(round(side, 2) for side in rect) for rect in rects}

    assert crop_marks(front, False) == crop_marks(back, True)
    for card in front.cards:
        assert {round(card.trim.left, 2), round(card.trim.right, 2)} <= {
            m[0] for m in crop_marks(front, False)
        }
        assert {round(card.trim.top, 2), round(card.trim.bottom, 2)} <= {
            m[1] for m in crop_marks(front, False)
        }


def test_marks_are_crop_marks_lines_or_none(build):
    def across_cards(marks):
        page = build(deck_of(1), marks=marks).pages[0]
        long = [line for line in page.lines if abs(line[3] - line[1]) > 200]
        return len(long), len([line for line in page.lines if min(line[0], line[2]) < 10])

    assert across_cards("none") == (0, 0)
    assert across_cards("crop")[0] == 0 < across_cards("crop")[1]
    assert across_cards("lines")[0] == 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_margin_has_the_name_number_ruler_and_credits(build, paper):
    pdf = build(
        "title: Crypt ★ Склеп\ncredit: By the GM\ncards: {A: {icon: fist, copies: 10}}", paper=paper
    )
    page = pdf.pages[2]
    for part in (
        "Crypt ★ Склеп",
        "sheet 2 of 2",
        "print at 100%",
        "50 mm",
        "By the GM",
        "Icons by Skoll",
    ):
        assert part in page.text
    assert any(abs(x2 - x1) + abs(y2 - y1) == approx(50, abs=0.01) for x1, y1, x2, y2 in page.lines)
    for letter in page.letters:
        assert min(letter.box.left, letter.box.top, page.size.width - letter.box.right) > 4
    assert pdf.raw.Root.ViewerPreferences.PrintScaling == "/None"
    assert pdf.raw.docinfo.Title == "Crypt ★ Склеп" and "Skoll" in str(pdf.raw.docinfo.Subject)


@pytest.mark.parametrize("card", CARDS)
def test_every_card_size_on_every_paper(load, card):
    for paper in PAPERS:
        overfull = prod(PAPERS[paper]) // prod(CARDS[card])
        deck = load(f"cards: {{A: {{copies: {overfull:.0f}}}}}")
        page = Pdf(trapprint.build(deck, card=card, paper=paper).files[0]).pages[0]
        assert sorted(page.size) == approx(sorted(PAPERS[paper]), abs=0.01)
        for each in page.cards:
            assert (each.trim.width, each.trim.height) == approx(CARDS[card], abs=0.01)
            assert (
                min(
                    *each.trim[:2],
                    page.size.width - each.trim.right,
                    page.size.height - each.trim.bottom,
                )
                >= 4.99
            )
        assert not any(overlap(a.clip, b.trim) for a, b in combinations(page.cards, 2))


def test_a_card_too_big_for_the_paper_is_refused_with_the_numbers(run, write):
    name = write("card: 205x300mm\ncards: [A]")
    for command in ("build", "check"):
        result = run(command, name)
        assert result.exit_code == 1 and "deck.yaml:1:1: error[no-room]" in result.stderr
        assert "205 x 300 mm" in result.stderr and "200 x 287 mm" in result.stderr


@pytest.mark.parametrize(
    "deck",
    ["cards: {A: {back: none}}", "tables: {T: {roll: d2, 1-2: A.}}\ncards: {A: {copies: 0}}"],
)
def test_check_asks_no_more_room_than_build_needs(run, write, deck):
    name = write(f"card: 150x200mm\nbacks: fold\n{deck}")
    assert run("build", name).exit_code == run("check", name).exit_code == 0


@pytest.mark.parametrize(
    ("typed", "name", "size"),
    [("A5", "A5", (148, 210)), ("half letter", "Half-Letter", (139.7, 215.9))],
)
def test_half_sheets_have_names(run, write, typed, name, size):
    assert f"1 sheet of {name}" in run("build", write("cards: [A]"), "--paper", typed).stdout
    assert sorted(Pdf("out/deck.pdf").pages[0].size) == approx(size, abs=0.01)


lengths = st.integers(0, 30)


@given(
    st.tuples(st.integers(20, 150), st.integers(20, 150)),
    st.sampled_from(list(PAPERS)),
    st.tuples(lengths, lengths, lengths, lengths),
    lengths,
    st.sampled_from(BACKS),
)
def test_any_grid_keeps_to_its_margins_on_both_sides_and_is_full(card, paper, margin, gap, backs):
    options = PrintOptions.of(
        {"card": card, "paper": paper, "margin": margin, "gap": gap, "backs": backs}
    )
    try:
        grid = plan_grid(options)
    except trapprint.DeckError as error:
        assert error.problems[0].code == "no-room"
        assert max(card) * (1 + (backs == "fold")) > min(PAPERS[paper]) - 2 * max(margin)
        return
    cells = [grid.place(index) for index in range(grid.places)]
    top, right, bottom, left = margin
    for cell in cells + [behind(cell, grid.page, grid.flip) for cell in cells if grid.flip]:
        assert cell.left >= left - 1e-6 and cell.right <= grid.page.width - right + 1e-6
        assert cell.top >= top - 1e-6 and cell.bottom <= grid.page.height - bottom + 1e-6
    assert not any(overlap(a, b) for a, b in combinations(cells[:30], 2))
    assert (grid.columns + 1) * (grid.cell.width + gap) - gap > grid.room.width
