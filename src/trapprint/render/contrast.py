"""Finds text that is too near the colour behind it to be read."""

from dataclasses import dataclass, field

from trapprint.model.colors import WHITE, contrast
from trapprint.model.sizes import Rect

LEAST_CONTRAST = 2  # far below easy reading, so that only what is lost is reported


@dataclass
class Backgrounds:
    """A face's backgrounds and texts, in order. A picture's colour is None."""

    _grounds: list[tuple[Rect, str | None]] = field(default_factory=list)
    _texts: list[tuple[Rect, str, str, int]] = field(default_factory=list)

    def add_ground(self, rect: Rect, color: str | None) -> None:
        self._grounds.append((rect, color))

    def add_text(self, rect: Rect, color: str | None, text: str) -> None:
        if color and any(map(str.isalnum, text)):  # an icon may be pale on purpose
            self._texts.append((rect, color, text, len(self._grounds)))

    def faint_text(self) -> str:
        """Some text that is faint against every background that may lie behind it, or ""."""
        for rect, color, text, earlier in self._texts:
            before, after = self._grounds[:earlier], self._grounds[earlier:]
            behind = [[WHITE, *_under(rect, before)][-1], *_under(rect, after)]
            if all(ground and contrast(color, ground) < LEAST_CONTRAST for ground in behind):
                return text.strip()
        return ""


def _under(text: Rect, grounds: list[tuple[Rect, str | None]]) -> list[str | None]:
    x, y = (text.left + text.right) / 2, (text.top + text.bottom) / 2
    return [
        color
        for rect, color in grounds
        if rect.left <= x <= rect.right and rect.top <= y <= rect.bottom
    ]
