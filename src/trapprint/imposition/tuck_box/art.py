"""What is printed on a tuck box: the ground, lattice and medal of the cards' backs, and words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from trapprint.files import bundled
from trapprint.imposition.pen import Pen, Weight
from trapprint.imposition.tuck_box.net import Inside, Panel, Part, corners, notch_radius
from trapprint.imposition.tuck_box.palette import Palette
from trapprint.model.colors import WHITE
from trapprint.model.phrases import phrase
from trapprint.model.sizes import POINTS_PER_MM, Rect

BLEED = 1.5
LEAST_POINTS = 6
_CELL_WIDTH, _CELL_HEIGHT = 7, 8.8
_LEADING = 1.18 / POINTS_PER_MM  # millimetres of line, for each point of type


@dataclass(frozen=True)
class Label:
    """What a box says."""

    title: str
    subtitle: str
    contents: Sequence[str]
    credits: Sequence[str]
    icon: str
    colors: Palette


@dataclass
class Artist:
    pen: Pen
    box: Inside
    label: Label
    left_out: list[str] = field(default_factory=list)  # words that had no room, or no font

    @property
    def _ink(self) -> str:
        return self.label.colors.ink

    @property
    def _trim(self) -> str:
        return self.label.colors.trim

    @property
    def _ground(self) -> str:
        return self.label.colors.ground

    def draw(self, part: Part) -> None:
        printed = [panel for panel in part.panels if panel.kind == "printed"]
        if self.label.colors.filled:
            for panel in printed:
                self.pen.shape(panel.outline, self._ground, self._ground, 2 * BLEED)
        painters = {"front": self._front, "back": self._back, "lid": self._lid}
        painters |= {"left side": self._side, "right side": self._side, "bottom": self._end}
        for panel in part.panels:
            if panel.kind == "glue":
                self._glue(panel)
            elif panel.name in painters:
                painters[panel.name](panel)
        for edge in part.folds:
            self.pen.line(*edge, 0.2, self.label.colors.fold, (1.5, 1.5))
        for edge in part.cuts:
            self.pen.line(*edge, 0.3, self.label.colors.cut)

    def _front(self, panel: Panel) -> None:
        rect, label = panel.bounds, self.label
        self._lattice(panel)
        room = _inset(rect, 5)._replace(top=rect.top + notch_radius(self.box) + 2)
        radius = min(room.width * 0.3, room.height * 0.2)
        middle = room.top + room.height * 0.58
        self._medal(rect.left + rect.width / 2, middle, radius)
        title = room._replace(bottom=middle - 1.32 * radius - 2)
        self._write([label.title], title, rect.width * 0.38, "title", self._ink)
        subtitle = room._replace(top=middle + 1.32 * radius + 1)
        self._write([label.subtitle], subtitle, rect.width * 0.19, "title", self._trim)

    def _back(self, panel: Panel) -> None:
        self._lattice(panel)
        frame = _inset(panel.bounds, min(5, panel.bounds.width / 16))
        self.pen.shape(corners(frame), self._ground, self._trim, 0.35)
        room = _inset(frame, 2.5)
        head, foot = room.top + room.height * 0.2, room.top + room.height * 0.74
        self._write([self.label.title], room._replace(bottom=head - 1), 16, "title", self._ink)
        for y in (head, foot):
            self.pen.line((room.left + 6, y), (room.right - 6, y), 0.2, self._trim)
        listing = room._replace(top=head + 2, bottom=foot - 2)
        self._write(self.label.contents, listing, 11, "text", self._ink, spacing=1.2)
        self._write(self.label.credits, room._replace(top=foot + 1), 6.5, "text", self._ink)

    def _side(self, panel: Panel) -> None:
        self._band(panel.bounds, 90)

    def _lid(self, panel: Panel) -> None:
        self._band(panel.bounds, 180)  # it folds over the top, and is then read from the front

    def _end(self, panel: Panel) -> None:
        self._band(panel.bounds, 0)

    def _band(self, rect: Rect, degrees: int) -> None:
        """A narrow panel: the title in a frame, and the subtitle too if there is the depth."""
        length, depth = (rect.height, rect.width) if degrees == 90 else (rect.width, rect.height)
        room = Rect(-length / 2, -depth / 2, length / 2, depth / 2)
        label = self.label
        with self.pen.at(rect.left + rect.width / 2, rect.top + rect.height / 2, degrees):
            if depth < 18:
                room = _inset(room, 0.8)._replace(left=room.left + 3, right=room.right - 3)
                self._write([label.title], room, 14, "title", self._ink)
                return
            fill = label.colors.accent if label.colors.filled else None
            self.pen.shape(corners(_inset(room, 3)), fill, self._trim, 0.35)
            room = _inset(room, 4.5)
            room = room._replace(top=max(room.top, -9), bottom=min(room.bottom, 9))
            split = room.top + room.height * 0.64
            ink = label.colors.on_accent
            self._write([label.title], room._replace(bottom=split), 20, "title", ink)
            self._write([label.subtitle], room._replace(top=split), 9, "text", ink)

    def _medal(self, x: float, y: float, radius: float) -> None:
        pen, colors, solid = self.pen, self.label.colors, self.label.colors.filled
        with pen.at(x, y):
            pen.disc(radius * 1.27, self._ground if solid else None)
            for step in range(24):
                tip = radius * (1.32 if step % 6 == 0 else 1.21)
                ray = [(-radius * 0.06, -radius * 1.1), (0, -tip), (radius * 0.06, -radius * 1.1)]
                with pen.at(0, 0, step * 15):
                    pen.shape(ray, self._trim if solid else None, self._trim, 0.15)
            pen.disc(radius * 1.1, None, self._trim, 0.3)
            pen.disc(radius, colors.accent if solid else None, self._ink, radius * 0.04)
            size = radius * 1.24
            glyph = bundled.icons()[self.label.icon].glyph
            pen.text(0, size * 0.35, glyph, size * POINTS_PER_MM, "icon", 0.5, colors.on_accent)

    def _lattice(self, panel: Panel) -> None:
        if not self.label.colors.filled:
            return
        rect, color = panel.bounds, self.label.colors.lattice
        middle, run = rect.left + rect.width / 2, rect.height * _CELL_WIDTH / _CELL_HEIGHT
        reach = ceil((rect.width / 2 + run) / _CELL_WIDTH)
        with self.pen.inside(panel.outline):
            for x in (middle + step * _CELL_WIDTH for step in range(-reach, reach + 1)):
                for lean in (run, -run):
                    self.pen.line((x, rect.top), (x + lean, rect.bottom), 0.25, color)

    def _glue(self, panel: Panel) -> None:
        pen, rect = self.pen, panel.bounds
        with pen.inside(panel.outline):
            for step in range(ceil((rect.width + rect.height) / 2)):
                x = rect.left + 2 * step
                pen.line(
                    (x, rect.top), (x - rect.height, rect.bottom), 0.15, pen.colors["box glue"]
                )
        upright = panel.name == "side tab"
        with pen.at(rect.left + rect.width / 2, rect.top + rect.height / 2, -90 if upright else 0):
            pen.box(Rect(-4.5, -1.4, 4.5, 1.4), WHITE)
            pen.text(0, 0.85, phrase("GLUE"), 7, "bold", 0.5, pen.colors["small print"])

    def _write(
        self,
        texts: Sequence[str],
        room: Rect,
        points: float,
        weight: Weight,
        color: str,
        spacing: float = 1,
    ) -> None:
        """Centred in `room`, as large as fits. What can't be written whole is left out whole."""
        pen = self.pen
        self.left_out += [text for text in texts if not pen.can_write(text)]
        texts = [text for text in texts if pen.can_write(text)]
        for halves in range(max(int(2 * points), 2 * LEAST_POINTS), 2 * LEAST_POINTS - 1, -1):
            size = halves / 2
            lines = [line for text in texts for line in pen.wrap(text, size, room.width, weight)]
            pitch = size * _LEADING * spacing
            if len(lines) * pitch <= room.height and all(
                pen.width_of(line, size, weight) <= room.width for line in lines
            ):
                first = room.top + (room.height - (len(lines) - 1) * pitch) / 2
                for index, line in enumerate(lines):
                    baseline = first + index * pitch + 0.3 * size / POINTS_PER_MM
                    pen.text(room.left + room.width / 2, baseline, line, size, weight, 0.5, color)
                return
        self.left_out += texts


def _inset(rect: Rect, by: float) -> Rect:
    return Rect(rect.left + by, rect.top + by, rect.right - by, rect.bottom - by)
