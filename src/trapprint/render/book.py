"""The HTML of a book: a piece that flows over as many pages as it needs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup

from trapprint.model.face import CardPlace
from trapprint.model.piece import Piece, Prose
from trapprint.model.problems import Problem
from trapprint.render.draft import Draft, Layout
from trapprint.render.geometry import Geometry
from trapprint.render.html import Composer

BOOK_FOLDERS = frozenset({"book", "trap"})  # whose CSS every book takes, besides its own folder's
TWO_COLUMNS = 190  # millimetres: the least page that is wide enough


class BookComposer(Composer):
    """A card in the data becomes its number, which `front` and `back` take."""

    def __init__(self, piece: Piece, geometry: Geometry) -> None:
        self._cards = list(cards_in(piece.content))
        self._places = 0
        super().__init__(piece, geometry)

    def whole(self) -> str:
        self._places = 0
        return self.html(Draft(self.flow()))

    @cached_property
    def _variables(self) -> dict[str, object]:
        return super()._variables | {
            "front": lambda card, width: self._place(card, "front", width),
            "back": lambda card, width: self._place(card, "back", width),
            "icon_authors": self._every_icon_author,
        }

    def _classes(self, draft: Draft) -> list[str]:
        width = "wide" if self.geometry.size.width >= TWO_COLUMNS else "slender"
        return [*super()._classes(draft), "is-book", width]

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

    def _every_icon_author(self) -> list[str]:
        """Those of the icons so far, and of the cards shown: so call it at the end."""
        for piece in (each for card in self._cards for each in (card, card.back) if each):
            composer = Composer(piece, self.geometry)
            composer.every_side()
            self.icon_authors |= composer.icon_authors
        return sorted(self.icon_authors - {""})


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
