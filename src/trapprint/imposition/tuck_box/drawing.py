"""One sheet of a tuck box: its panels' faces in their places, and the lines to cut and fold."""

from collections.abc import Iterator, Mapping
from math import ceil

from trapprint.imposition.pen import Pen
from trapprint.imposition.placing import Placed
from trapprint.imposition.tuck_box.net import Panel, Part, Point
from trapprint.model.colors import WHITE
from trapprint.model.face import Face
from trapprint.model.phrases import phrase
from trapprint.model.sizes import Rect, Sides

BLEED = 1.5
_DASHES = (1.5, 1.5)


def placed_faces(part: Part, faces: Mapping[str, Face], origin: Point) -> Iterator[Placed]:
    """Each bleeds on every side but one where another face lies."""
    printed = [panel for panel in part.panels if panel.kind == "printed"]
    for panel in printed:
        left, top, right, bottom = rect = panel.bounds
        x, y = (left + right) / 2, (top + bottom) / 2
        beyond = (x, top - 1), (right + 1, y), (x, bottom + 1), (left - 1, y)
        bleed = (0 if any(each.covers(point) for each in printed) else BLEED for point in beyond)
        yield Placed(
            faces[panel.name],
            rect.moved(*origin),
            Sides(*bleed),
            upside_down=panel.name == "lid",  # it folds over the top, and is read from the front
            on_its_side=panel.name.endswith(" side"),
        )


def draw_lines(pen: Pen, part: Part) -> None:
    for panel in part.panels:
        if panel.kind == "glue":
            _glue(pen, panel)
    for edges, color, dashes in ((part.folds, "box fold", _DASHES), (part.cuts, "box cut", ())):
        # A dark edging shows a line even on a picture of its own colour.
        for width, ink in ((0.3, "ink"), (0.18, color)):
            for edge in edges:
                pen.line(*edge, width, pen.colors[ink], dashes)


def _glue(pen: Pen, panel: Panel) -> None:
    rect = panel.bounds
    with pen.inside(panel.outline):
        for step in range(ceil((rect.width + rect.height) / 2)):
            x = rect.left + 2 * step
            pen.line((x, rect.top), (x - rect.height, rect.bottom), 0.15, pen.colors["box glue"])
    word, upright = phrase("GLUE"), panel.name == "side tab"
    half = pen.width_of(word, 7, "bold") / 2 + 1.5
    with pen.at(rect.left + rect.width / 2, rect.top + rect.height / 2, -90 if upright else 0):
        pen.box(Rect(-half, -1.4, half, 1.4), WHITE)
        pen.text(0, 0.85, word, 7, "bold", 0.5, pen.colors["small print"])
