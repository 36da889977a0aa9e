"""The HTML of a book: a piece that flows over as many pages as it needs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup

from trapprint.files.font_files import font_credits
from trapprint.model.face import CardPlace
from trapprint.model.piece import Piece, Prose
from trapprint.model.problems import Problem
from trapprint.render.columns import Chapter
from trapprint.render.draft import Draft, Extent, Layout
from trapprint.render.geometry import Geometry
from trapprint.render.html import Composer

BOOK_FOLDERS = frozenset({"book", "trap"})  # whose CSS every book takes, besides its own folder's
TWO_COLUMNS = 190  # millimetres: the least page that is wide enough


class BookComposer(Composer):
    """A card in the data becomes its number, which `front` and `back` take."""

    def __init__(self, piece: Piece, geometry: Geometry) -> None:
        self._cards = list(cards_in(piece.content))
        self._places = 0
        self._is_wide = geometry.size.width >= TWO_COLUMNS
        self._room = self._page = 0.0  # heights: what is left of this page's text, and all of it
        self.wants_extents = False  # to be laid out once, and then composed again with these:
        self.extents: Mapping[str, Extent] = {}
        super().__init__(piece, geometry)

    def whole(self) -> str:
        self._places = 0
        return self.html(Draft(self.flow()))

    @cached_property
    def _variables(self) -> dict[str, object]:
        own_fonts = [font.path for font in self.piece.design.fonts]
        return super()._variables | {
            "front": lambda card, width: self._place(card, "front", width),
            "back": lambda card, width: self._place(card, "back", width),
            "icon_authors": self._every_icon_author,
            "fonts": lambda: font_credits([*self._theme.fonts.values(), *own_fonts]),
            "card_size": self.geometry.card and self.geometry.card._asdict(),
            "is_wide": self._is_wide,
            "runs_of": _runs_of,
            "measured": self._measured,
            "in_columns": self._in_columns,
            "room_left": lambda: self._room,
        }

    def _classes(self, draft: Draft) -> list[str]:
        return [*super()._classes(draft), "is-book", "wide" if self._is_wide else "slender"]

    def _plain(self, value: Any) -> Any:
        if isinstance(value, Piece):
            return next(index for index, card in enumerate(self._cards) if card is value)
        if isinstance(value, Prose):  # with its role and its lead, as in a flow
            return Markup("").join(map(self._item, self.flow([value])))
        return super()._plain(value)

    def _place(self, card: int, side: str, width: float) -> Markup:
        """An empty frame. Its `id` tells imposition/book.py what to put in it."""
        size = self.geometry.card
        assert size
        self._places += 1
        place = CardPlace(card, side, round(width, 2), self._places)
        return Markup(
            f'<span class="shown" style="border-radius:{place.radius:.2f}mm"><span id="{place}" '
            f'style="width:{width:.2f}mm;height:{width * size.height / size.width:.2f}mm">'
            "</span></span>"
        )

    def _measured(self, start: str) -> bool:
        """Whether the galley, which follows the element `start`, has been laid out."""
        self.wants_extents = True
        if self.extents:
            _, self._room, self._page = self.extents[start]
        return bool(self.extents)

    def _in_columns(
        self, name: str, runs: list[Any], count: int, gap: float, grow: float, above: float
    ) -> list[dict[str, Any]]:
        """The bands of a chapter, whose heading and `runs` had `name` in their galley `id`s.

        `gap` goes between two runs, and `above` over the heading unless that starts a page.
        """
        heading, *heights = (self.extents[f"{name}-{n}"].height for n in range(len(runs) + 1))
        chapter = Chapter([each + gap for each in heights], heading, self._page + gap, count, grow)
        is_new_page = self._room > self._page - 1
        bands, self._room = chapter.bands(0 if is_new_page else self._room + gap - above)
        return [
            band._asdict()
            | {"columns": [(runs[c.start : c.stop], chapter.growth(band, c)) for c in band.columns]}
            for band in bands
        ]

    def _every_icon_author(self) -> list[str]:
        """Those of the icons so far, and of the cards shown: so call it at the end."""
        shown = (each for card in self._cards for each in (card, card.back) if each)
        for piece in {repr((each.template, each.content)): each for each in shown}.values():
            composer = Composer(piece, self.geometry)
            composer.every_side()
            self.icon_authors |= composer.icon_authors
        return sorted(self.icon_authors - {""})


def _runs_of(blocks: list[Any]) -> list[list[Any]]:
    """Blocks in groups that stay together, since all but the last `keep_with_next`."""
    runs: list[list[Any]] = [[]]
    for block in blocks:
        runs[-1].append(block)
        if not (isinstance(block, dict) and block.get("keep_with_next")):
            runs.append([])
    return [run for run in runs if run]


def cards_in(value: object) -> Iterator[Piece]:
    """The pieces in a book's data, in order."""
    if isinstance(value, Piece):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from cards_in(inner)


def overflows(pages: Sequence[Layout]) -> Iterator[Problem]:
    for number, page in enumerate(pages, 1):
        if not page.fits:
            text = page.culprit.strip()[:40]
            message = f'"{text}" does not fit in its place on page {number}'
            hint = "shorten it, or use a larger --paper"
            yield Problem("error", "does-not-fit", message, hint, source=text)
