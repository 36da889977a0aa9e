"""What is written in a sheet's margin: its name and number, a ruler, and the credits."""

from dataclasses import dataclass

from trapprint.imposition.pen import Pen
from trapprint.model.colors import WHITE
from trapprint.model.sizes import Rect

RULER = 50
TEXT_SIZE = 6.5
LINE = 2.7  # the height that a line of it takes
PRINTERS_EDGE = 4  # of the paper, which few printers can reach
_BESIDE_RULER = 2  # between its last tick and its label
_CLOSE_IN = 1.3  # from the cut, where a narrow margin leaves no other place


@dataclass(frozen=True)
class _Strip:
    """Room for one line, from (x, y) along `degrees`, with y growing down the letters."""

    x: float
    y: float
    degrees: int
    length: float


def write_margin(
    pen: Pen, block: Rect, clear: float, caption: str, credit: str, may_cover_bleed: bool
) -> list[str]:
    """Write beyond `clear` millimetres round `block`. Returns the names of what had no room."""
    strips = _strips(pen, block, clear + 0.5, PRINTERS_EDGE)
    if len(strips) < 2 and may_cover_bleed:
        strips = _strips(pen, block, _CLOSE_IN, 1)
    left_out = []
    caption_width = pen.width_of(caption, TEXT_SIZE)
    ruler_width = RULER + _BESIDE_RULER + pen.width_of(f"{RULER} mm", TEXT_SIZE)

    if strips and ruler_width <= strips[0].length:
        with pen.at(strips[0].x, strips[0].y, strips[0].degrees):
            left = strips[0].length - ruler_width
            pen.stamp(("ruler", left), lambda: _ruler(pen, left, ruler_width))
        if caption_width + 3 + ruler_width > strips[0].length:
            strips = strips[1:]
    else:
        left_out.append("ruler")
    for name, text in (("name", caption), ("credits", credit)):
        lines = pen.wrap(text, TEXT_SIZE, min((strip.length for strip in strips), default=0))
        if len(lines) > len(strips) or any(
            pen.width_of(line, TEXT_SIZE) > strip.length
            for line, strip in zip(lines, strips, strict=False)
        ):
            left_out.append(name)
            continue
        for line, strip in zip(lines, strips, strict=False):
            with pen.at(strip.x, strip.y, strip.degrees):
                pen.box(Rect(0, 0, pen.width_of(line, TEXT_SIZE), LINE), WHITE)
                pen.text(0, LINE - 0.6, line, TEXT_SIZE, color=pen.colors["small print"])
        strips = strips[len(lines) :]
    return left_out


def _strips(pen: Pen, block: Rect, start: float, edge: float) -> list[_Strip]:
    """Lines of the margins, best first. The foot is last: some printers lose 17 mm there."""
    width, height = pen.page
    across = max(block.width, width - 24)
    down = max(block.height, height - 34)
    left, top = (width - across) / 2, (height - down) / 2

    def offsets(room: float) -> list[float]:
        return [
            start + LINE * line for line in range(3) if start + LINE * (line + 1) <= room - edge
        ]

    return [
        *(_Strip(left, block.top - d - LINE, 0, across) for d in offsets(block.top)[::-1]),
        *(_Strip(block.left - d - LINE, top + down, -90, down) for d in offsets(block.left)[::-1]),
        *(_Strip(block.right + d, top + down, -90, down) for d in offsets(width - block.right)),
        *(_Strip(left, block.bottom + d, 0, across) for d in offsets(height - block.bottom)),
    ]


def _ruler(pen: Pen, left: float, width: float) -> None:
    foot = LINE - 0.6
    pen.box(Rect(left - 0.5, 0, left + width, LINE), WHITE)
    ticks = [
        (left + mm, 2 if mm % 10 == 0 else 1.3 if mm % 5 == 0 else 0.7) for mm in range(RULER + 1)
    ]
    pen.lines(
        [(left, foot, left + RULER, foot), *((x, foot, x, foot - up) for x, up in ticks)], 0.15
    )
    pen.text(
        left + RULER + _BESIDE_RULER,
        foot,
        f"{RULER} mm",
        TEXT_SIZE,
        color=pen.colors["small print"],
    )
