"""Pieces to the PDFs that hold them. The PDF libraries are loaded late, so workers start first."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from trapprint.builder.result import Output
from trapprint.files.themes import themes
from trapprint.imposition.grid import options_for, plan_grid
from trapprint.imposition.imprint import Imprint
from trapprint.imposition.placing import deal
from trapprint.model.phrases import plural
from trapprint.model.piece import Piece
from trapprint.model.problems import Problem, counted
from trapprint.model.sizes import PAPERS, size_name
from trapprint.render.batching import BatchPlan
from trapprint.render.geometry import Geometry
from trapprint.render.preflight import own_fonts
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

_BOTH_SIDES = "on both sides, flipping on the {} edge, then cut along the marks"
_HOW_TO_PRINT = {
    "long-edge": _BOTH_SIDES.format("long"),
    "short-edge": _BOTH_SIDES.format("short"),
    "fold": "on one side, then cut along the solid marks, fold at the dashed ones and glue",
    "separate": "in two runs: the first half of the pages, then the second half on their backs, "
    "turning the stack on its long edge",
    "none": "on one side, then cut along the marks",
}


class CardRun:
    """A PDF of cards on sheets. Raises DeckError if the cards don't fit the paper."""

    def __init__(self, pieces: Sequence[Piece], options: PrintOptions, path: Path, cache: bool):
        options = options_for(pieces, options)
        if options.backs == "none":
            pieces = [replace(piece, back=None) for piece in pieces]
        self._options, self._path, self._grid = options, path, plan_grid(options)
        self._count = len(pieces)
        blanks = [_blank_like(pieces[-1], options)] if options.blanks else []
        self.plan = BatchPlan([*pieces, *blanks], options, cache)

    def finish(self, imprint: Imprint) -> tuple[Output, list[Problem]]:
        """The PDF, once its plan is typeset. Raises DeckError if a card could not be set."""
        from trapprint.imposition.assembly import card_sheets

        options, places = self._options, self._grid.places
        printed, notes = self.plan.result()
        cards = deal(printed[: self._count])
        count, spare = len(cards), -len(cards) % places
        cards += deal(printed[self._count :]) * spare
        assembled = card_sheets(cards, self._grid, options, imprint)

        holds = counted(count, "card")
        holds += f" and {counted(spare, 'blank')}" if options.blanks and spare else ""
        holds += f" on {counted(-(-count // places), 'sheet')} of {_paper(options)}"
        advice = f"Print cards at 100% (actual size) {_HOW_TO_PRINT[options.backs]}."
        return Output(self._path, assembled.pdf, holds, advice), [*notes, *assembled.problems]


class PageRun:
    """A PDF of whole pages."""

    def __init__(self, pieces: Sequence[Piece], options: PrintOptions, path: Path, cache: bool):
        self._options, self._path = options, path
        self.plan = BatchPlan(pieces, options, cache)

    def finish(self, imprint: Imprint) -> tuple[Output, list[Problem]]:
        """The PDF, once its plan is typeset. Raises DeckError if a page could not be set."""
        from trapprint.imposition.pages import whole_pages

        printed, notes = self.plan.result()
        assembled = whole_pages(
            printed, Geometry.page_padding(self._options), self._options, imprint
        )
        holds = f"{counted(assembled.pages, 'page')} of {_paper(self._options)}"
        advice = "Print pages on plain paper; they need no cutting."
        return Output(self._path, assembled.pdf, holds, advice), [*notes, *assembled.problems]


def _paper(options: PrintOptions) -> str:
    return size_name(options.paper, PAPERS)


def imprint_of(deck: Deck, options: PrintOptions) -> Imprint:
    designs = dict.fromkeys(piece.design for piece in deck.pieces)
    fonts = [font for each in designs for font in own_fonts(each)]
    language = next((each.language for each in designs if each.language), None)
    return Imprint(deck.title, deck.credit, fonts, themes()[options.theme], language)


def _blank_like(piece: Piece, options: PrintOptions) -> Piece:
    """A card to fill in by hand, with the back of the card before it."""
    data = {"color": themes()[options.theme].colors["blank card"]}
    kind = plural("Blank", "Blanks")
    return Piece("blank.html", data, back=piece.back, group="blank", kind=kind, design=piece.design)
