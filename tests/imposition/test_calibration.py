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
    upright = next(line[0] for line in front.lines if abs(line[3] - line[1]) > 150)
    level = next(line[1] for line in front.lines if abs(line[2] - line[0]) > 180)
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


def test_the_dot_shows_beside_the_edge_that_the_printer_flips_on(run):
    run("calibrate")
    front, back = Pdf("out/calibration.pdf").pages
    assert front.picture(25.4).getpixel((19, 19)) == (0, 0, 0)
    text = "".join(letter.text for letter in back.letters)
    long, short = (back.letters[text.index(edge)].box for edge in ("long-edge", "short-edge"))
    assert long.left > 105 and long.top < 30 and short.left < 105 and short.top > 267


@pytest.mark.parametrize("percent", [95, 100, 105])
def test_the_gauge_reads_the_scale_that_the_page_was_printed_at(run, percent):
    run("calibrate", "--paper", "letter")
    front = Pdf("out/calibration.pdf").pages[0]
    zero = min(x1 for x1, y1, x2, y2 in front.lines if y1 > 240 and abs(x2 - x1) < 0.01)
    text = "".join(letter.text for letter in front.letters)
    start = text.index(str(percent), text.index("Read the scale at 150"))
    boxes = [letter.box for letter in front.letters[start : start + len(str(percent))]]
    assert ((boxes[0].left + boxes[-1].right) / 2 - zero) * percent / 100 == approx(150, abs=0.3)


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
