"""Text as glyphs, and a paragraph's glyphs cut into lines."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from weasyprint.text.ffi import FROM_UNITS, TO_UNITS, ffi, gobject, pango
from weasyprint.text.line_break import Layout, get_log_attrs, line_size

ffi.cdef("PangoFont *g_object_ref (PangoFont *font);")

_FIELDS = 5  # of a PangoGlyphInfo: the glyph, its width, two offsets and some flags
_MOST_LINES = 1000


class Glyphs(NamedTuple):
    """Glyphs of one font, side by side on the baseline. Widths are in Pango's units."""

    font: Any
    glyphs: list[int]
    widths: list[int]
    shifts: list[int]  # to the right of its place


class ShapedLine(Layout):  # type: ignore[misc]
    """A shaped line. WeasyPrint can set it up again, as it would its own, to draw it."""

    justification_spacing = first_line_direction = 0
    max_width = ascent = underline_position = strikethrough_position = None

    def __init__(self, text: str, width: float, height: float, baseline: float, run: Glyphs | None):
        self.text, self.run = text, run
        self.width, self.height, self.baseline = width, height, baseline


class Shaper:
    """Shapes text in one font and size, reusing one Pango layout."""

    def __init__(self, style: Any) -> None:
        self._layout, self._language = Layout(style), style["lang"]
        self._lines: dict[str, ShapedLine] = {}
        # Otherwise a glyph depends on more than the one after it, or on the end of its line.
        self._can_cut = (
            style["letter_spacing"] in ("normal", 0)
            and style["font_variant_ligatures"] == "none"
            and style["font_feature_settings"] == "normal"
        )

    def shape(self, text: str) -> ShapedLine:
        if text not in self._lines:
            if len(self._lines) > _MOST_LINES:
                self._lines.clear()
            layout = self._layout
            layout.set_text(text)
            line = pango.pango_layout_get_line_readonly(layout.layout, 0)
            baseline = pango.pango_layout_get_baseline(layout.layout) * FROM_UNITS
            width, height = line_size(line, layout.style)
            self._lines[text] = ShapedLine(text, width, height, baseline, _run(line))
        return self._lines[text]

    def wrap(self, text: str, width: float) -> Iterator[tuple[int, ShapedLine, int | None]]:
        """Each line, with its start and the next's. Stops where Pango might break differently."""
        whole, room = self.shape(text), int(width * TO_UNITS)
        if whole.width * TO_UNITS <= room:
            yield 0, whole, None
            return
        if not (self._can_cut and whole.run and len(whole.run.glyphs) == len(text)):
            return
        edges = [0, *accumulate(whole.run.widths)]
        may_break = get_log_attrs(text, self._language)
        start = 0
        while edges[-1] - edges[start] > room:
            # From the first break that can't fit, back to the first that does.
            end = min(len(text), bisect_right(edges, edges[start] + room) + 1)
            while end < len(text) and not may_break[end].is_line_break:
                end += 1
            while True:
                if end <= start or (end == len(text) and text.endswith(" ")):
                    return
                last = start + len(text[start:end].rstrip(" ")) - 1
                alone = self.shape(text[last]).run
                if last < start or not alone or alone.glyphs != [whole.run.glyphs[last]]:
                    return
                kerned = edges[last + 1] - edges[start]
                unkerned = edges[last] - edges[start] + alone.widths[0]
                if max(kerned, unkerned) < room and end < len(text):
                    break
                if min(kerned, unkerned) <= room:
                    return
                end -= 1
                while end > start and not may_break[end].is_line_break:
                    end -= 1
            yield start, _cut(whole, whole.run, start, last + 1, alone.widths[0]), end
            start = end
        yield start, _cut(whole, whole.run, start, len(text), whole.run.widths[-1]), None


def _cut(whole: ShapedLine, run: Glyphs, start: int, end: int, last_width: int) -> ShapedLine:
    widths = [*run.widths[start : end - 1], last_width]
    part = Glyphs(run.font, run.glyphs[start:end], widths, run.shifts[start:end])
    width = sum(widths) * FROM_UNITS
    return ShapedLine(whole.text[start:end], width, whole.height, whole.baseline, part)


def _run(line: Any) -> Glyphs | None:
    if not line.runs or line.runs.next:
        return None
    item = line.runs.data
    fields = ffi.unpack(ffi.cast("int *", item.glyphs.glyphs), item.glyphs.num_glyphs * _FIELDS)
    glyphs, widths, shifts, rises = (fields[index::_FIELDS] for index in range(4))
    # Pango frees a font that no layout has used for a while, so each line holds its own.
    font = ffi.gc(gobject.g_object_ref(item.item.analysis.font), gobject.g_object_unref)
    return None if any(rises) else Glyphs(font, glyphs, widths, shifts)
