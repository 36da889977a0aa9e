"""The test leaf, from which a GM reads their printer's flip edge, scale and offset.

The front has a cross through the middle of the page, which is the same place however the sheet
is turned. The back has rungs along that cross, each moved aside by the offset that it is labelled
with. The rung that lies on the front's line is therefore the one that the backs should move to.
"""

from dataclasses import dataclass

from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.grid import behind, flip_of, plan_grid
from trapprint.imposition.imprint import Imprint
from trapprint.imposition.pen import Pen, Weight
from trapprint.model.phrases import phrase, phrase_in
from trapprint.model.piece import Language
from trapprint.model.problems import DeckError
from trapprint.model.sizes import MM_PER_INCH, Rect, Size
from trapprint.validation.options import PrintOptions

STEP, STEPS = 0.25, 20  # each arm reads from 0 to 5 mm
_EDGE, _DOT = 16, 3.5
_TITLE = phrase("Printer Test")


@dataclass(frozen=True)
class _Layout:
    """The measures of the leaf, for paper of at least some size."""

    paper: Size
    first_rung: float
    rung_pitch: float
    type_scale: float
    gauges: tuple[int, int]  # millimetres and inches

    @property
    def reach(self) -> float:
        return self.first_rung + self.rung_pitch * STEPS + 3


# The second is for A5, and for half of Letter.
_LAYOUTS = (
    _Layout(Size(200, 270), 14, 3.8, 1, (150, 6)),
    _Layout(Size(139, 209), 10.5, 2.3, 0.78, (100, 4)),
)


def calibration_leaf(options: PrintOptions, language: Language | None = None) -> bytes:
    """The leaf is turned if the cards' sheets would be, since an offset turns with the page."""
    page = plan_grid(options).page
    fitting = (e for e in _LAYOUTS if min(page) >= e.paper.width and max(page) >= e.paper.height)
    if not (layout := next(fitting, None)):
        message = f"the test leaf needs at least {_LAYOUTS[-1].paper}, and the paper is {page}"
        hint = "use --paper a5, half-letter or larger"
        raise DeckError([options.place.error("no-room", message, hint)])
    imprint = Imprint(_TITLE, language=language)
    pen = Pen(page, imprint)
    with pen.new_page():
        _front(pen, layout)
    with pen.new_page(), pen.at(*options.offset):
        _back(pen, layout, options.offset)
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


def _front(pen: Pen, layout: _Layout) -> None:
    x, y, scale = pen.page.width / 2, pen.page.height / 2, layout.type_scale
    pen.line((x, y - layout.reach), (x, y + layout.reach), 0.3)
    pen.line((x - layout.reach, y), (x + layout.reach, y), 0.3)
    pen.circle(_dot().left + _DOT, _dot().top + _DOT, _DOT, filled=True)
    left = _EDGE + 14
    pen.text(left, _EDGE + 6, _TITLE, 26 * scale, "title")
    right = x - 4 if x > y else pen.page.width - 10
    advice = phrase("Print both sides of one plain sheet, at 100%.")
    _paragraph(pen, (left, _EDGE + 13), right - left, advice, scale)

    millimetres, inches = layout.gauges
    metric, imperial = f"{millimetres} mm", phrase("$number inches", number=inches)
    corner = x + layout.first_rung - 4, y + layout.first_rung + 2
    _instruction(
        pen,
        corner,
        min(66 * scale, pen.page.width - 11 - corner[0]),
        phrase("1. Scale"),
        phrase(
            "Lay a ruler along one of the two gauges, with its 0 on the lone mark. Read the "
            "number at $millimetres, or at $inches. If it is not 100, the page was scaled to that "
            "percentage: choose Actual size or 100% in the print dialog, and print this again. "
            "Then turn over.",
            millimetres=metric,
            inches=imperial,
        ),
        scale,
    )
    half = 0.56 * millimetres
    for index, gauge in enumerate([(metric, millimetres), (imperial, inches * MM_PER_INCH)]):
        # Along a short edge, since the cross leaves no room beside a long one.
        along = max(pen.page) - 34 * scale + 13 * index
        with pen.at(along, y + half, -90) if x > y else pen.at(x - half, along):
            _gauge(pen, *gauge, scale)


def _gauge(pen: Pen, name: str, length: float, scale: float) -> None:
    """Printed at some percentage, the tick with that number is `length` from the first."""
    pen.line((0, 0), (length / 0.9, 0))
    pen.line((0, 0), (0, -5), 0.3)
    pen.text(
        1.5,
        -1.5,
        phrase("0 of your ruler here. Read the scale at $length.", length=name),
        9 * scale,
        color=pen.colors["small print"],
    )
    for percent in range(90, 107):
        at, labelled = length * 100 / percent, percent % 5 == 0
        pen.line((at, 0), (at, -3.5 if labelled else -2), 0.3 if percent == 100 else 0.15)
        if labelled:
            weight: Weight = "bold" if percent == 100 else "text"
            pen.text(at, -4.3, str(percent), 8 * scale, weight, 0.5)


def _back(pen: Pen, layout: _Layout, offset: tuple[float, float]) -> None:
    x, y, scale = pen.page.width / 2, pen.page.height / 2, layout.type_scale
    for edge in ("long-edge", "short-edge"):
        ring = behind(_dot(), pen.page, flip_of(pen.page, edge) or "book")
        pen.circle(ring.left + _DOT, ring.top + _DOT, 2 * _DOT, filled=False)
        beside, align = (ring.left - 6, 1) if ring.left > x else (ring.right + 6, 0)
        pen.text(beside, ring.top + _DOT + 1.3, f"--backs {edge}", 12 * scale, "bold", align)

    for sign in (-1, 1):
        for step in range(STEPS + 1):
            aside = sign * step * STEP
            along = sign * (layout.first_rung + step * layout.rung_pitch)
            with pen.at(x + aside, y + along):
                _rung(pen, f"X {_number(offset[0] + aside)}", layout)
            with pen.at(x + along, y + aside, -90):
                _rung(pen, f"Y {_number(offset[1] + aside)}", layout)

    # The rings are always at the top right and the bottom left, which leaves these two quarters.
    left = max(12, x - 90)
    _instruction(
        pen,
        (left, max(18, y - 70)),
        x - 10 - left,
        phrase("2. Flip edge"),
        phrase(
            "Hold this side toward you, against a window or a lamp. The dot on the front shows "
            "through one of the two rings. Use the option beside that ring."
        ),
        scale,
    )
    left = x + 23 * scale
    foot = _instruction(
        pen,
        (left, y + 22 * scale),
        min(76, pen.page.width - 11 - left),
        phrase("3. Offset"),
        phrase(
            "The cross on the front shows through too. Find the X dash that lies on its upright "
            "line, and the Y dash that lies on its level line. Type their numbers, signs "
            "included, with X first."
        ),
        scale,
    )
    pen.text(left, foot + 7 * scale, "--offset ______ , ______", 13 * scale, "bold")
    example = phrase("For example: $option", option="--offset -1.25,0.5")
    pen.text(left, foot + 14 * scale, example, 10 * scale, color=pen.colors["small print"])


def _rung(pen: Pen, label: str, layout: _Layout) -> None:
    half = 0.37 * layout.rung_pitch
    pen.line((0, -half), (0, half), 0.3)
    pen.text(2 * layout.type_scale, layout.type_scale, label, 8 * layout.type_scale)


def _number(millimetres: float) -> str:
    """An offset as it is to be typed, and so with a hyphen for a minus."""
    return f"{round(millimetres, 2):+g}" if round(millimetres, 2) else "0"


def _instruction(
    pen: Pen, corner: tuple[float, float], width: float, heading: str, text: str, scale: float
) -> float:
    """Returns where a further line would stand."""
    x, y = corner
    pen.text(x, y, heading, 16 * scale, "title")
    return _paragraph(pen, (x, y + 7 * scale), width, text, scale)


def _paragraph(
    pen: Pen, corner: tuple[float, float], width: float, text: str, scale: float
) -> float:
    x, y = corner
    for line in pen.wrap(text, 11 * scale, width):
        pen.text(x, y, line, 11 * scale)
        y += 5 * scale
    return y
