"""Crop marks, cutting lines and fold marks."""

from trapprint.imposition.pen import Pen
from trapprint.imposition.placing import Side
from trapprint.model.colors import WHITE
from trapprint.model.sizes import Rect
from trapprint.validation.options import PrintOptions

CLEARANCE = 1.2  # from the cut, so that a duplex pass 1 mm off leaves no mark on a card
PAST_BLEED = 2
_FOLD_DASHES = (0.8, 0.5)


def block_of(side: Side) -> Rect:
    lefts, tops, rights, bottoms = zip(*side.cells, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def mark_reach(options: PrintOptions) -> float:
    """How far from the block the marks, or else the bleed, reach."""
    return options.bleed if options.marks == "none" else max(3, options.bleed) + PAST_BLEED


def draw_marks(pen: Pen, side: Side, options: PrintOptions) -> None:
    if options.marks == "none":
        return
    block, reach = block_of(side), mark_reach(options)
    across = sorted({round(x, 4) for cell in side.cells for x in (cell.left, cell.right)})
    down = sorted({round(y, 4) for cell in side.cells for y in (cell.top, cell.bottom)})
    folded = options.backs == "fold"
    folds = sorted({cell.left + cell.width / 2 for cell in side.cells}) if folded else []

    # A line on a back would mark the card if the cut missed it, so lines are for fronts.
    if options.marks == "lines" and not side.is_back:
        color = pen.colors["cutting line"]
        for x in across:
            pen.line((x, block.top - reach), (x, block.bottom + reach), 0.1, color)
        for y in down:
            pen.line((block.left - reach, y), (block.right + reach, y), 0.1, color)

    for x in (*across, *folds):
        for edge, outward in ((block.top, -1), (block.bottom, 1)):
            ends = [edge + outward * distance for distance in (CLEARANCE, reach)]
            _mark(pen, (x, ends[0]), (x, ends[1]), x in folds)
    for y in down:
        for edge, outward in ((block.left, -1), (block.right, 1)):
            ends = [edge + outward * distance for distance in (CLEARANCE, reach)]
            _mark(pen, (ends[0], y), (ends[1], y), False)


def _mark(pen: Pen, start: tuple[float, float], end: tuple[float, float], is_fold: bool) -> None:
    pen.line(start, end, 0.8, WHITE)  # so that it shows against a dark bleed
    pen.line(start, end, 0.2, dashes=_FOLD_DASHES if is_fold else ())
