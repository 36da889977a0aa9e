"""The test leaf, from which a GM reads their printer's flip edge, scale and offset.

The front has a cross through the middle of the page, which is the same place however the sheet
is turned. The back has rungs along that cross, each moved aside by the offset that it is labelled
with. The rung that lies on the front's line is therefore the one that the backs should move to.
"""

from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.grid import behind, flip_of, plan_grid
from trapprint.imposition.imprint import Imprint
from trapprint.imposition.pen import Pen
from trapprint.model.phrases import phrase, phrase_in
from trapprint.model.piece import Language
from trapprint.model.problems import DeckError
from trapprint.model.sizes import MM_PER_INCH, Rect, Size
from trapprint.validation.options import PrintOptions

LEAST_PAPER = Size(200, 270)
STEP, STEPS = 0.25, 20  # each arm reads from 0 to 5 mm
FIRST_RUNG, RUNG_PITCH, RUNG_LENGTH = 14, 3.8, 2.8
_REACH = FIRST_RUNG + RUNG_PITCH * STEPS + 3
_EDGE, _DOT = 16, 3.5
_GAUGES = (("150 mm", 150), (phrase("6 inches"), 6 * MM_PER_INCH))
_TITLE = phrase("Printer Test")


def calibration_leaf(options: PrintOptions, language: Language | None = None) -> bytes:
    """The leaf is turned if the cards' sheets would be, since an offset turns with the page."""
    page = plan_grid(options).page
    if min(page) < LEAST_PAPER.width or max(page) < LEAST_PAPER.height:
        message = f"the test leaf needs at least {LEAST_PAPER}, and the paper is {page}"
        raise DeckError([options.place.error("no-room", message, "use --paper a4 or letter")])
    imprint = Imprint(_TITLE, language=language)
    pen = Pen(page, imprint)
    with pen.new_page():
        _front(pen)
    with pen.new_page(), pen.at(*options.offset):
        _back(pen, options.offset)
    drawn = pen.finish()
    document = Document()
    for number in range(2):
        document.add_page(page, [], (drawn, number))
    edge = "short-edge" if options.backs == "short-edge" else "long-edge"
    return document.finish(
        imprint,
        "",
        [
            Bookmark(phrase_in("of a sheet", "Front"), 0),
            Bookmark(phrase_in("of a sheet", "Back"), 1),
        ],
        edge,
    )


def _dot() -> Rect:
    return Rect(_EDGE, _EDGE, _EDGE + 2 * _DOT, _EDGE + 2 * _DOT)


def _front(pen: Pen) -> None:
    x, y = pen.page.width / 2, pen.page.height / 2
    pen.line((x, y - _REACH), (x, y + _REACH), 0.3)
    pen.line((x - _REACH, y), (x + _REACH, y), 0.3)
    pen.circle(_dot().left + _DOT, _dot().top + _DOT, _DOT, filled=True)
    pen.text(_EDGE + 14, _EDGE + 6, _TITLE, 26, "title")
    pen.text(_EDGE + 14, _EDGE + 13, phrase("Print both sides of one plain sheet, at 100%."), 11)
    _instruction(
        pen,
        (x + 20, y + 20),
        phrase("1. Scale"),
        phrase(
            "Lay a ruler along one of the two gauges, with its 0 on the lone mark. Read the "
            "number at 150 mm, or at 6 inches. If it is not 100, the page was scaled to that "
            "percentage: choose Actual size or 100% in the print dialog, and print this again. "
            "Then turn over."
        ),
    )
    for index, (name, length) in enumerate(_GAUGES):
        # Along a short edge, since the cross leaves no room beside a long one.
        along = max(pen.page) - 34 + 13 * index
        with pen.at(along, y + 84, -90) if x > y else pen.at(x - 84, along):
            _gauge(pen, name, length)


def _gauge(pen: Pen, name: str, length: float) -> None:
    """Printed at some percentage, the tick with that number is `length` from the first."""
    pen.line((0, 0), (length / 0.9, 0))
    pen.line((0, 0), (0, -5), 0.3)
    pen.text(
        1.5,
        -1.5,
        phrase("0 of your ruler here. Read the scale at $length.", length=name),
        9,
        color=pen.colors["small print"],
    )
    for percent in range(90, 107):
        at, labelled = length * 100 / percent, percent % 5 == 0
        pen.line((at, 0), (at, -3.5 if labelled else -2), 0.3 if percent == 100 else 0.15)
        if labelled:
            pen.text(at, -4.3, str(percent), 8, "bold" if percent == 100 else "text", 0.5)


def _back(pen: Pen, offset: tuple[float, float]) -> None:
    x, y = pen.page.width / 2, pen.page.height / 2
    for edge in ("long-edge", "short-edge"):
        ring = behind(_dot(), pen.page, flip_of(pen.page, edge) or "book")
        pen.circle(ring.left + _DOT, ring.top + _DOT, 2 * _DOT, filled=False)
        beside, align = (ring.left - 6, 1) if ring.left > x else (ring.right + 6, 0)
        pen.text(beside, ring.top + _DOT + 1.3, f"--backs {edge}", 12, "bold", align)

    for sign in (-1, 1):
        for step in range(STEPS + 1):
            aside, along = sign * step * STEP, sign * (FIRST_RUNG + step * RUNG_PITCH)
            with pen.at(x + aside, y + along):
                _rung(pen, f"X {_number(offset[0] + aside)}")
            with pen.at(x + along, y + aside, -90):
                _rung(pen, f"Y {_number(offset[1] + aside)}")

    _instruction(
        pen,
        (x - 90, y - 65),
        phrase("2. Flip edge"),
        phrase(
            "Hold this side toward you, against a window or a lamp. The dot on the front shows "
            "through one of the two rings. Use the option beside that ring."
        ),
    )
    _instruction(
        pen,
        (x + 24, y - 65),
        phrase("3. Offset"),
        phrase(
            "The cross on the front shows through too. Find the X dash that lies on its upright "
            "line, and the Y dash that lies on its level line. Type their numbers, signs "
            "included, with X first."
        ),
    )
    pen.text(x + 24, y + 50, "--offset ________ , ________", 13, "bold")
    example = phrase("For example: $option", option="--offset -1.25,0.5")
    pen.text(x + 24, y + 57, example, 10, color=pen.colors["small print"])


def _rung(pen: Pen, label: str) -> None:
    pen.line((0, -RUNG_LENGTH / 2), (0, RUNG_LENGTH / 2), 0.3)
    pen.text(2, 1, label, 8)


def _number(millimetres: float) -> str:
    """An offset as it is to be typed, and so with a hyphen for a minus."""
    return f"{round(millimetres, 2):+g}" if round(millimetres, 2) else "0"


def _instruction(pen: Pen, corner: tuple[float, float], heading: str, text: str) -> None:
    x, y = corner
    pen.text(x, y, heading, 16, "title")
    for index, line in enumerate(pen.wrap(text, 11, 66)):
        pen.text(x, y + 7 + 5 * index, line, 11)
