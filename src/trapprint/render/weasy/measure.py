"""Finds what does not fit on a laid-out face. It reads WeasyPrint's private boxes."""

from collections.abc import Iterator
from functools import cache
from math import inf
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.images import RasterImage
from weasyprint.layout.replaced import replacedbox_layout

from trapprint.model.sizes import MM_PER_INCH, PIXELS_PER_MM, Rect, Size
from trapprint.render.contrast import Backgrounds
from trapprint.render.draft import Extent, Layout, Line, ShrinkingBox
from trapprint.render.markup import ink

SLACK = 0.06  # millimetres of rounding, too little to see
POINTS_PER_PIXEL = 0.75


class _Enclosure(NamedTuple):
    """What a box inherits from the boxes that enclose it."""

    room: Rect  # where its text may lie
    hard_room: Rect  # the same for a box that is placed absolutely
    matrix: Any = None
    item: int | None = None
    title_width: float | None = None
    raised: bool = False
    shrinks: tuple[str, Any] | None = None  # a `data-shrinks` name, and its box


def measure(page: Any, size: Size) -> Layout:
    face = Rect(0, 0, *size)
    measurer = _Measurer(Layout(page))
    if page._page_box.canvas_background:  # the page's or the body's, which may be anything
        measurer.backgrounds.add_ground(face, None)
    measurer.visit(page._page_box, _Enclosure(face, face))
    measurer.finish()
    return measurer.layout


def extents(page: Any) -> Iterator[tuple[str, Extent]]:
    text = page._page_box
    for name, (_, top, _, bottom) in page.anchors.items():
        pixels = bottom - top, text.content_box_y() + text.height - top, text.height
        yield name, Extent(*(each / PIXELS_PER_MM for each in pixels))


class _Measurer:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.texts: list[tuple[Rect, str]] = []
        self.face_text_size = 0.0
        self.backgrounds = Backgrounds()
        self.covers: list[Rect] = []  # placed pictures, which are drawn over unpositioned text
        self.raised: set[int] = set()  # texts in positioned boxes

    def visit(self, box: Any, within: _Enclosure) -> None:
        box = getattr(box, "_box", box)  # an absolute box hides in a placeholder
        if isinstance(box, boxes.TextBox):
            self._text(box, within)
            return
        if getattr(box, "background", None) or isinstance(box, boxes.ReplacedBox):
            self._background(box, within)
        if isinstance(box, boxes.LineBox | boxes.InlineBox | boxes.PageBox):
            if isinstance(box, boxes.LineBox) and within.shrinks:
                name, owner = within.shrinks
                found = ShrinkingBox(box.width / owner.width, _points(owner))
                self.layout.boxes[name] = max(found, self.layout.boxes.get(name, found))
            if isinstance(box, boxes.LineBox) and within.item is not None:
                rect = _rect(box.position_x, box.position_y, box.width, box.height, within)
                self.layout.lines.append(Line(within.item, rect.top, rect.bottom, _ink(box)))
                self.layout.text_size = max(self.layout.text_size, _points(box))
                within = within._replace(item=None)
        else:
            attributes = _own_attributes(box)
            classes = attributes.get("class", "").split()
            if "decoration" in classes:
                if not box.background:  # what it holds is not looked at, and may be a picture
                    self._background(box, within)
                return
            within = self._block(box, attributes, classes, within)
        for child in getattr(box, "children", ()):
            self.visit(child, within)

    def _block(
        self, box: Any, attributes: dict[str, str], classes: list[str], within: _Enclosure
    ) -> _Enclosure:
        if own := getattr(box, "transformation_matrix", None):
            within = within._replace(matrix=own if within.matrix is None else own @ within.matrix)
        outer = _rect(
            box.padding_box_x(),
            box.padding_box_y(),
            box.padding_width(),
            box.padding_height(),
            within,
        )
        inner = _rect(box.content_box_x(), box.content_box_y(), box.width, box.height, within)
        placed = box.is_absolutely_positioned()
        room = within.hard_room if placed else within.room

        if isinstance(box, boxes.ReplacedBox):
            self._picture(box)
            if placed and (box.style["z_index"] == "auto" or box.style["z_index"] >= 0):
                self.covers.append(outer)
        if "face" in classes:
            self.face_text_size = _points(box)
        elif box.style["position"] != "static":
            within = within._replace(raised=True)
        if "art" in classes:
            self.layout.art_height = box.border_height() / PIXELS_PER_MM
            self.layout.least_art_height = box.min_height / PIXELS_PER_MM
        if "data-stays-inside" in attributes:  # as art that no text follows must
            self._note_too_low(outer.bottom - room.bottom, "")
        if "title" in classes:
            self.layout.title_size = _points(box)
            within = within._replace(title_width=min(inner.width, room.width))
        if attributes.get("data-shrinks", "").isalpha() and box.width > 0:
            within = within._replace(shrinks=(attributes["data-shrinks"], box))
        if "data-paragraph" in attributes:
            within = within._replace(item=int(attributes["data-paragraph"]))
        if "data-row" in attributes:
            self.layout.lines.append(Line(int(attributes["data-row"]), outer.top, outer.bottom, 1))
            self._note_overflow(outer._replace(left=inner.left, right=inner.right), room, "")

        style = box.style
        set_height = style["height"] != "auto" or box.max_height != inf
        set_height |= placed and "auto" not in (style["top"], style["bottom"])
        if set_height and within.matrix is None:
            own_room = outer._replace(bottom=inner.bottom)
        else:
            own_room = outer if set_height else outer._replace(top=-inf, bottom=inf)
        clips = style["overflow"] != "visible"
        hard_room = _overlap(within.hard_room, outer) if clips else within.hard_room
        return within._replace(
            room=_overlap(_overlap(room, own_room), hard_room), hard_room=hard_room
        )

    def _text(self, box: Any, within: _Enclosure) -> None:
        if not box.text.strip() or box.style["visibility"] != "visible":
            return
        rect = _rect(box.position_x, box.position_y, box.width, box.margin_height(), within)
        self.raised |= {len(self.texts)} if within.raised else set()
        self.texts.append((rect, box.text))
        self.backgrounds.add_text(rect, _opaque(box.style["color"]), box.text)
        self._note_overflow(rect, within.room, box.text)
        if within.title_width:
            share = rect.width / within.title_width
            self.layout.title_share = max(self.layout.title_share, share)

    def _background(self, box: Any, within: _Enclosure) -> None:
        x, y = box.border_box_x(), box.border_box_y()
        rect = _rect(x, y, box.border_width(), box.border_height(), within)
        background = None if isinstance(box, boxes.ReplacedBox) else box.background
        if background:
            self._background_pictures(box)
        is_flat = background and not any(layer.image for layer in background.layers)
        if background and is_flat and not background.color.alpha:  # a page's, or just a shadow
            return
        self.backgrounds.add_ground(
            rect, _opaque(background.color) if background and is_flat else None
        )

    def _picture(self, box: Any) -> None:
        image = box.replacement
        source = box.element.get("src")
        if isinstance(image, RasterImage) and source and (drawn := replacedbox_layout(box)[0]):
            self._note_resolution(source, image.width, drawn)

    def _background_pictures(self, box: Any) -> None:
        for (_, source), layer in zip(
            box.style["background_image"], box.background.layers, strict=False
        ):
            if isinstance(layer.image, RasterImage) and layer.size[0]:
                self._note_resolution(source, layer.image.width, layer.size[0])

    def _note_resolution(self, source: str, pixels: int, width: float) -> None:
        dpi, known = pixels / (width / PIXELS_PER_MM / MM_PER_INCH), self.layout.dots_per_inch
        known[source] = min(dpi, known.get(source, inf))

    def _note_overflow(self, rect: Rect, room: Rect, text: str) -> None:
        self._note_too_low(max(rect.bottom - room.bottom, room.top - rect.top), text)
        too_wide = max(rect.right - room.right, room.left - rect.left)
        if too_wide > max(SLACK, self.layout.too_wide):
            self.layout.too_wide, self.layout.culprit = too_wide, text

    def _note_too_low(self, distance: float, text: str) -> None:
        if distance > SLACK:
            self.layout.too_low = max(distance, self.layout.too_low)
            self.layout.culprit = self.layout.culprit or text

    def finish(self) -> None:
        layout = self.layout
        layout.faint_text = self.backgrounds.faint_text()
        layout.text_size = layout.text_size or self.face_text_size
        if self.texts:
            lefts, tops, rights, bottoms = zip(*(rect for rect, _ in self.texts), strict=True)
            layout.text_area = Rect(min(lefts), min(tops), max(rights), max(bottoms))
        layout.is_covered = any(
            index not in self.raised and _overlap(picture, text) == text
            for picture in self.covers
            for index, (text, _) in enumerate(self.texts)
        )
        ordered = sorted(self.texts, key=lambda text: text[0].top)
        for index, (upper, text) in enumerate(ordered):
            for lower, _ in ordered[index + 1 :]:
                if lower.top >= upper.bottom:
                    break
                shared = _overlap(upper, lower)
                # Lines may share their leading; letters may not.
                if shared.width > 0.3 and shared.height > 0.3 * min(upper.height, lower.height):
                    last = max((line.bottom for line in layout.lines), default=0)
                    self._note_too_low(max(shared.height, last - lower.top), text)


def _own_attributes(box: Any) -> dict[str, str]:
    """Anonymous boxes and ::before borrow their parent's element; they have none of their own."""
    anonymous = type(box.style).__name__ == "AnonymousStyle"
    if box.element is None or anonymous or "::" in (box.element_tag or ""):
        return {}
    return dict(box.element.attrib)


def _opaque(color: Any) -> str | None:
    is_plain = color.alpha == 1 and color.space == "srgb"
    return _hex(*color.coordinates) if is_plain else None


@cache
def _hex(*channels: float | None) -> str:
    return "#" + "".join(f"{round(255 * min(1, max(0, each or 0))):02x}" for each in channels)


def _points(box: Any) -> float:
    return float(box.style["font_size"] * POINTS_PER_PIXEL)


def _ink(box: Any) -> int:
    box = getattr(box, "_box", box)
    if "::" in (box.element_tag or ""):
        return 0
    if isinstance(box, boxes.TextBox):
        return ink(box.text)
    return 1 if isinstance(box, boxes.ReplacedBox) else sum(map(_ink, box.children))


def _rect(x: float, y: float, width: float, height: float, within: _Enclosure) -> Rect:
    left, top, right, bottom = x, y, x + width, y + height
    if within.matrix is not None:
        corners = [(left, top), (right, top), (left, bottom), (right, bottom)]
        across, down = zip(*(within.matrix.transform_point(*each) for each in corners), strict=True)
        left, top, right, bottom = min(across), min(down), max(across), max(down)
    scale = PIXELS_PER_MM
    return Rect(left / scale, top / scale, right / scale, bottom / scale)


def _overlap(one: Rect, other: Rect) -> Rect:
    return Rect(
        max(one.left, other.left),
        max(one.top, other.top),
        min(one.right, other.right),
        min(one.bottom, other.bottom),
    )
