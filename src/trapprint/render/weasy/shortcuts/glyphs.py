"""Draws a line from the glyphs that layout found, where WeasyPrint would shape it again."""

from typing import Any

from weasyprint.text.ffi import FROM_UNITS

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of
from trapprint.render.weasy.shortcuts.shaping import ShapedLine


class _Codes(dict[tuple[int, int, int], str]):
    """The PDF code of each glyph as set. Raises KeyError for one not yet embedded."""

    def __init__(self, font: Any, size: float) -> None:
        self.font, self.size = font, size

    def __missing__(self, key: tuple[int, int, int]) -> str:
        glyph, width, shift = key
        offset = shift / self.size
        kerning = self.font.widths[glyph] + offset - width * 1000 * FROM_UNITS / self.size
        before, after = f">{-offset}<" if offset else "", f">{int(kerning)}<" if kerning else ""
        self[key] = f"{before}{glyph:04x}{after}"
        return self[key]


@instead_of("draw.text.draw_text", imported_by=["draw"])
def _draw_text(
    usual: Function,
    known: Known,
    stream: Any,
    box: Any,
    offset: float,
    overflow: str,
    ellipsis: str,
) -> None:
    line, style = box.pango_layout, box.style
    is_plain = (overflow, ellipsis, style["visibility"]) == ("clip", "none", "visible")
    if is_plain and isinstance(line, ShapedLine) and line.run and box.text.strip():
        if known.get("fonts") is not stream._fonts:  # a new PDF: the last one's fonts are large
            known.clear()
            known["fonts"] = stream._fonts
        if line.run.font not in known:
            known[line.run.font] = _Codes(*stream.add_font(line.run.font))
        codes = known[line.run.font]
        font = codes.font
        if not (font.bitmap or font.svg or font.png or font.colr):
            try:
                shown = "<" + "".join(map(codes.__getitem__, zip(*line.run[1:], strict=True)))
            except KeyError:
                pass
            else:
                stream.set_color(style["color"])
                stream.begin_text()
                stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
                stream.set_font_size(font.hash, codes.size)
                stream.show_text(shown[:-1] if shown[-1] == "<" else f"{shown}>")
                stream.end_text()
                return
    usual(stream, box, offset, overflow, ellipsis)
