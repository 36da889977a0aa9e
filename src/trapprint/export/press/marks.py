"""Reads a typeset face as a flat list of opaque marks.

A see-through colour is mixed with the flat ground that seems to lie beneath it. A gradient, a mask
or a see-through picture is left out. `flattening` then looks for what that has changed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import hypot, sqrt
from typing import Any

import pikepdf
from pikepdf import Matrix, Name, Rectangle

from trapprint.export.press.inks import Color

LARGEST_SMALL_TEXT = 24  # points
SHOWS_TEXT = {"Tj", "TJ"}
_BUILDS_PATH = {"m", "l", "c", "v", "y", "h", "re", "W", "W*"}
_FILLS, _STROKES = {"f", "f*", "B", "B*", "b", "b*"}, {"S", "s", "B", "B*", "b", "b*"}
_SETS_COLOR = {"rg", "k", "g", "cs", "sc", "scn"}  # in capitals, they set the stroke's
_KEPT = {"q", "Q", "cm", "w", "d", "J", "j", "M", "BT", "ET", "Tf", "Tm", "Tr", "Ts", "Td", "Tc"}
_PAPER = (255, 255, 255)


@dataclass(frozen=True)
class Paint:
    """A shape or a run of text."""

    code: bytes
    fill: Color | None
    stroke: Color | None
    is_small_text: bool = False
    text_at: int | None = None  # for solid text of the page itself: which of its instructions


@dataclass(frozen=True)
class Picture:
    image: pikepdf.Object
    size: tuple[float, float]  # as drawn, in points


Mark = bytes | Paint | Picture  # bytes move, clip or set a style, and paint nothing


@dataclass(frozen=True)
class _Pen:
    color: Color | None = (0, 0, 0)  # None is a pattern, or a colour that only PDFium can read
    is_device_color: bool = True
    opacity: float = 1

    def after(self, operator: str, operands: Sequence[Any]) -> "_Pen":
        if operator == "cs":
            return replace(self, is_device_color=str(operands[0]).startswith("/Device"))
        if operator in ("sc", "scn") and not self.is_device_color:
            return replace(self, color=None)
        levels = tuple(round(255 * min(1, max(0, float(each)))) for each in operands)
        return replace(self, color=levels * 3 if len(levels) == 1 else levels)


@dataclass(frozen=True)
class _State:
    matrix: Matrix
    fill: _Pen = _Pen()
    stroke: _Pen = _Pen()
    group_opacity: float = 1
    is_masked: bool = False  # or blended
    font_size: float = 0
    text_mode: int = 0


class Marks:
    def __init__(self, page: pikepdf.Page) -> None:
        self.all: list[Mark] = []
        self.fonts: dict[str, pikepdf.Object] = {}
        self.is_exact = True  # nothing was mixed or left out
        self.other_text: list[tuple[float, float]] = []  # where text that has no `text_at` starts
        self._grounds: list[tuple[Rectangle, Color]] = []
        self._read(page, page.Resources, _State(Matrix()))

    def _read(self, content: Any, resources: pikepdf.Object, state: _State) -> None:
        saved: list[_State] = []
        path: list[Any] = []
        text_matrix = Matrix()
        for index, instruction in enumerate(pikepdf.parse_content_stream(content)):
            operator = str(instruction.operator)
            if operator in _BUILDS_PATH:
                path.append(instruction)
                continue
            operands: Any = instruction.operands
            if operator in _KEPT:
                self.all.append(_code([instruction]))
            if operator == "q":
                saved.append(state)
            elif operator == "Q":
                state = saved.pop()
            elif operator == "cm":
                state = replace(state, matrix=Matrix(*map(float, operands)) @ state.matrix)
            elif operator == "gs":
                state = _with_settings(state, resources.ExtGState[operands[0]])
            elif operator in _SETS_COLOR:
                state = replace(state, fill=state.fill.after(operator, operands))
            elif operator.lower() in _SETS_COLOR:
                state = replace(state, stroke=state.stroke.after(operator.lower(), operands))
            elif operator == "Tf":
                self.fonts[str(operands[0])] = resources.Font[operands[0]]
                state = replace(state, font_size=float(operands[1]))
            elif operator == "Tr":
                state = replace(state, text_mode=int(operands[0]))
            elif operator == "Tm":
                text_matrix = Matrix(*map(float, operands))
            elif operator in SHOWS_TEXT:
                at = index if isinstance(content, pikepdf.Page) else None
                self._text(_code([instruction]), state, text_matrix @ state.matrix, at)
            elif operator in (*_FILLS, *_STROKES, "n"):
                self._shape(path, instruction, state)
                path = []
            elif operator == "Do":
                self._object(resources.XObject[operands[0]], state)
            elif operator not in _KEPT:
                self.is_exact = False

    def _text(self, code: bytes, state: _State, matrix: Matrix, at: int | None) -> None:
        size = state.font_size * sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        start = matrix.transform((state.font_size / 4, state.font_size / 4))
        fill = self._solid(state.fill, state, start)
        stroke = self._solid(state.stroke, state, start) if state.text_mode else None
        is_drawn = fill and (stroke or not state.text_mode)
        if not is_drawn or at is None or state.fill.opacity < 1:
            at = None
            self.other_text.append(start)
        if is_drawn:
            self.all.append(Paint(code, fill, stroke, round(size, 1) <= LARGEST_SMALL_TEXT, at))

    def _shape(self, path: list[Any], ending: Any, state: _State) -> None:
        code, operator = _code([*path, ending]), str(ending.operator)
        if operator == "n" and path:
            self.all.append(code)
        if operator == "n" or not path:
            return
        is_box = len(path) == 1 and str(path[0].operator) == "re"
        is_solid = min(state.fill.opacity, state.stroke.opacity, state.group_opacity) == 1
        box = state.matrix.transform(_bounds(path)) if is_box or not is_solid else _NO_BOX
        middle = (box.llx + box.urx) / 2, (box.lly + box.ury) / 2
        fill = self._solid(state.fill, state, middle) if operator in _FILLS else None
        stroke = self._solid(state.stroke, state, middle) if operator in _STROKES else None
        if (bool(fill), bool(stroke)) == (operator in _FILLS, operator in _STROKES):
            self.all.append(Paint(code, fill, stroke))
            if fill and is_box and state.group_opacity == 1:
                self._grounds.append((box, fill))

    def _solid(self, pen: _Pen, state: _State, at: tuple[float, float]) -> Color | None:
        """The colour that `pen` gives at a point, or None if there is no telling."""
        opacity = pen.opacity * state.group_opacity
        if pen.color and not state.is_masked and opacity == 1:
            return pen.color
        self.is_exact = False
        x, y = at
        beneath = (
            color
            for box, color in reversed(self._grounds)
            if box.llx <= x <= box.urx and box.lly <= y <= box.ury
        )
        ground = next(beneath, _PAPER)
        if not pen.color or state.is_masked or not opacity or 4 in (len(pen.color), len(ground)):
            return None
        return tuple(round(b + (a - b) * opacity) for a, b in zip(pen.color, ground, strict=True))

    def _object(self, drawn: pikepdf.Object, state: _State) -> None:
        opacity = state.fill.opacity * state.group_opacity
        if drawn.Subtype == Name.Form:
            # WeasyPrint gives a form no matrix of its own.
            box = Rectangle(pikepdf.Array(drawn.BBox))
            clip = f"q {box.llx:.4f} {box.lly:.4f} {box.width:.4f} {box.height:.4f} re W n"
            self.all.append(clip.encode())
            pens = replace(state.fill, opacity=1), replace(state.stroke, opacity=1)
            within = replace(state, fill=pens[0], stroke=pens[1], group_opacity=opacity)
            self._read(drawn, drawn.Resources, within)
            self.all.append(b"Q")
        elif opacity < 1 or state.is_masked or Name.SMask in drawn:
            self.is_exact = False
        else:
            matrix = state.matrix
            self.all.append(Picture(drawn, (hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d))))


_NO_BOX = Rectangle(0, 0, 0, 0)


def _code(instructions: Sequence[Any]) -> bytes:
    return pikepdf.unparse_content_stream(instructions)


def _with_settings(state: _State, settings: Any) -> _State:
    return replace(
        state,
        fill=replace(state.fill, opacity=float(settings.get("/ca", state.fill.opacity))),
        stroke=replace(state.stroke, opacity=float(settings.get("/CA", state.stroke.opacity))),
        is_masked=state.is_masked or "/SMask" in settings or "/BM" in settings,
    )


def _bounds(path: Sequence[Any]) -> Rectangle:
    numbers: list[float] = []
    for each in path:
        own = [float(number) for number in each.operands]
        is_box = str(each.operator) == "re"
        numbers += [*own[:2], own[0] + own[2], own[1] + own[3]] if is_box else own
    across, down = numbers[::2] or [0], numbers[1::2] or [0]
    return Rectangle(min(across), min(down), max(across), max(down))


def drawing(marks: Sequence[Mark], color_code: Callable[[Color, bool], bytes]) -> bytes:
    """Marks as a content stream. `color_code` gives the operator that sets a fill's colour."""
    lines = [b"q"]
    for mark in marks:
        if isinstance(mark, Paint):
            if mark.fill:
                lines.append(color_code(mark.fill, mark.is_small_text))
            if mark.stroke:
                lines.append(color_code(mark.stroke, mark.is_small_text).upper())
            lines.append(mark.code)
        elif isinstance(mark, Picture):
            lines.append(f"{image_name(mark.image)} Do".encode())
        else:
            lines.append(mark)
    return b"\n".join([*lines, b"Q"])


def image_name(image: pikepdf.Object) -> str:
    return f"/Image{image.objgen[0]}"


def device_color(color: Color, is_small_text: bool = False) -> bytes:
    levels = " ".join(f"{level / 255:.4g}" for level in color)
    return f"{levels} {'k' if len(color) == 4 else 'rg'}".encode()
