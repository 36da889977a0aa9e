"""A simulated printer misplaces the backs, and a simulated GM reads the leaf against the light."""

import re

import pytest
from pdfs import Pdf
from pytest import approx

from trapprint.model.sizes import Rect


def labels(page, axis):
    """Each rung's label, with where its letters start."""
    letters = [letter for letter in page.letters if letter.text not in "\r\n"]
    text = "".join(letter.text for letter in letters)
    return [
        (m[1], letters[m.start()].box) for m in re.finditer(rf"{axis} ([+-]?\d(?:\.\d+)?)", text)
    ]


def read_offset(leaf, shift):
    """The labels of the rungs that lie on the front's cross once the back is moved by `shift`."""
    front, back = leaf.pages
    upright = next(
        line[0]
        for line in front.lines
        if abs(line[3] - line[1]) > 115 and abs(line[0] - front.size.width / 2) < 0.01
    )
    level = next(
        line[1]
        for line in front.lines
        if abs(line[2] - line[0]) > 115 and abs(line[1] - front.size.height / 2) < 0.01
    )
    x_rungs = [(x1, (y1 + y2) / 2) for x1, y1, x2, y2 in back.lines if abs(x2 - x1) < 0.01]
    y_rungs = [((x1 + x2) / 2, y1) for x1, y1, x2, y2 in back.lines if abs(y2 - y1) < 0.01]
    on_upright = min(
        x_rungs, key=lambda rung: abs(rung[0] + shift[0] - (back.size.width - upright))
    )
    on_level = min(y_rungs, key=lambda rung: abs(rung[1] + shift[1] - level))

    def beside(rung, axis):
        def distance(label):
            box = label[1]
            return abs((box.left + box.right) / 2 - rung[0]) + abs(
                (box.top + box.bottom) / 2 - rung[1]
            )

        return min(labels(back, axis), key=distance)[0]

    return f"{beside(on_upright, 'X')},{beside(on_level, 'Y')}"


@pytest.mark.parametrize("shift", [(0, 0), (1.5, -2.25), (-3.1, 0.7), (4.9, 4.9)])
def test_the_offset_that_is_read_cancels_the_printers_shift(run, write, shift):
    run("calibrate")
    offset = read_offset(Pdf("out/calibration.pdf"), shift)
    assert run("build", write("cards: [A]"), "--offset", offset).exit_code == 0
    front, back = (page.cards[0].trim for page in Pdf("out/deck.pdf").pages)
    printed = back.moved(*shift)
    assert (210 - printed.right, printed.top) == approx((front.left, front.top), abs=0.13)

    run("calibrate", "--offset", offset)
    assert read_offset(Pdf("out/calibration.pdf"), shift) == offset


@pytest.mark.parametrize("shift", [(0, 0), (1.5, -2.25), (-4.75, 5)])
def test_a_small_leaf_reads_as_finely_and_as_far(run, shift):
    assert run("calibrate", "--paper", "a5").exit_code == 0
    read = read_offset(Pdf("out/calibration.pdf"), shift)
    assert [-float(number) for number in read.split(",")] == list(shift)


@pytest.mark.parametrize("paper", ["a5", "half-letter", "a4"])
@pytest.mark.parametrize("card", ["120x190mm", "190x120mm"])
def test_no_two_lines_of_a_leaf_touch_or_leave_the_printable_area(run, paper, card):
    run("calibrate", "--paper", paper, "--card", card, "--offset", "-1.25,1.25")
    for page in Pdf("out/calibration.pdf").pages:
        letters = [(at, each.box) for at, each in enumerate(page.letters) if each.text.strip()]
        for index, (at, box) in enumerate(letters):
            assert (
                min(box.left, box.top, page.size.width - box.right, page.size.height - box.bottom)
                > 7
            )
            assert not any(
                other.left < box.right
                and box.left < other.right
                and other.top < box.bottom
                and box.top < other.bottom
                for later, other in letters[index:]
                if later > at + 2
            )


def test_paper_smaller_than_a5_is_refused(run):
    assert "use --paper a5" in run("calibrate", "--paper", "105x148mm").stderr


def test_the_rulers_label_stands_clear_of_it(run, write):
    run("build", write("cards: [A]"), "--backs", "none")
    (page,) = Pdf("out/deck.pdf").pages
    label = page.letters["".join(letter.text for letter in page.letters).index("50 mm")].box
    (end,) = (x2 for x1, y1, x2, y2 in page.lines if abs(x2 - x1 - 50) < 0.01)
    assert 2 <= label.left - end < 3


def test_the_dot_shows_beside_the_edge_that_the_printer_flips_on(run):
    run("calibrate")
    front, back = Pdf("out/calibration.pdf").pages
    assert front.picture(25.4).getpixel((19, 19)) == (0, 0, 0)
    text = "".join(letter.text for letter in back.letters)
    long, short = (back.letters[text.index(edge)].box for edge in ("long-edge", "short-edge"))
    assert long.left > 105 and long.top < 30 and short.left < 105 and short.top > 267


@pytest.mark.parametrize(("paper", "length"), [("letter", 150), ("a5", 100)])
@pytest.mark.parametrize("percent", [95, 100, 105])
def test_the_gauge_reads_the_scale_that_the_page_was_printed_at(run, percent, paper, length):
    run("calibrate", "--paper", paper, "--card", f"{length + 20}x{length + 90}mm")
    front = Pdf("out/calibration.pdf").pages[0]
    foot = front.size.height - 39
    zero = min(x1 for x1, y1, x2, y2 in front.lines if y1 > foot and abs(x2 - x1) < 0.01)
    text = "".join(letter.text for letter in front.letters)
    opening = f"Read the scale at {length}"
    start = text.index(str(percent), text.index(opening) + len(opening))
    boxes = [letter.box for letter in front.letters[start : start + len(str(percent))]]
    assert ((boxes[0].left + boxes[-1].right) / 2 - zero) * percent / 100 == approx(length, abs=0.3)


def test_the_leaf_is_turned_when_the_cards_sheets_are(run):
    run("calibrate", "--card", "70x95mm")
    assert Pdf("out/calibration.pdf").pages[0].size == approx((297, 210), abs=0.01)


def test_the_instructions_keep_clear_of_a_rings_label_on_a_turned_leaf(run):
    run("calibrate", "--paper", "279.4x215.9mm", "--card", "100x190mm")
    back = Pdf("out/calibration.pdf").pages[1]
    text = "".join(letter.text for letter in back.letters)
    label, heading = (back.letters[text.index(words)].box for words in ("short-edge", "3. Offset"))
    assert back.size.width > back.size.height and heading.top > label.bottom + 5


@pytest.mark.parametrize("paper", ["a4", "letter", "200x270mm"])
@pytest.mark.parametrize("turned", [False, True])
def test_nothing_on_the_front_touches_the_cross(run, paper, turned):
    run("calibrate", "--paper", paper, "--card", "240x170mm" if turned else "170x240mm")
    front = Pdf("out/calibration.pdf").pages[0]
    assert (front.size.width > front.size.height) == turned
    boxes = [Rect(min(a, c), min(b, d), max(a, c), max(b, d)) for a, b, c, d in front.lines]
    cross = [box for box in boxes if max(box.width, box.height) > 180]
    others = [box for box in boxes if box not in cross]
    others += [letter.box for letter in front.letters if not letter.text.isspace()]
    assert len(cross) == 2
    for box in others:
        assert min(box.left, box.top) > 10
        assert box.right < front.size.width - 10 and box.bottom < front.size.height - 10
        for line in cross:
            across = max(line.left - box.right, box.left - line.right)
            assert max(across, line.top - box.bottom, box.top - line.bottom) > 1
