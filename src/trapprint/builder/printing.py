"""Pieces to the PDFs that hold them. The PDF libraries are loaded late, so workers start first."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from trapprint.builder.result import Output
from trapprint.imposition.grid import options_for, plan_grid
from trapprint.imposition.imprint import Imprint
from trapprint.imposition.placing import deal
from trapprint.model.phrases import plural
from trapprint.model.piece import Piece
from trapprint.model.problems import DeckError, Problem, counted
from trapprint.model.sizes import PAPERS, size_name
from trapprint.render.batching import BatchPlan
from trapprint.render.book import cards_in
from trapprint.render.geometry import COLUMN_PADDING, LEAST_BOOK, Geometry
from trapprint.render.preflight import SOFT_CODES, own_fonts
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
        backs = [
            each for each in (*pieces, *blanks) if each.back and not options.prints_two_sides(each)
        ]
        self._is_mixed = bool(backs) and any(map(options.prints_two_sides, pieces))
        edges = [Piece("edge.html", {}, design=backs[0].design)] if self._is_mixed else []
        self.plan = BatchPlan([*pieces, *blanks, *edges], options, cache)

    def finish(self, imprint: Imprint) -> tuple[Output, list[Problem]]:
        """The PDF, once its plan is typeset. Raises DeckError if a card could not be set."""
        from trapprint.imposition.assembly import card_sheets

        options, places = self._options, self._grid.places
        printed, notes = self.plan.result()
        edge = printed.pop().fronts[0] if self._is_mixed else None
        cards = deal(printed[: self._count])
        count, spare = len(cards), -len(cards) % places
        cards += deal(printed[self._count :]) * spare
        assembled = card_sheets(cards, self._grid, options, imprint, edge)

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
        from trapprint.imposition.pages import PageLayout, whole_pages

        printed, notes = self.plan.result()
        options = self._options
        layout = PageLayout(Geometry.page_padding(options))
        if printed[0].piece.size == "column":
            layout = PageLayout(COLUMN_PADDING, 4, Geometry.columns(options))
        assembled = whole_pages(printed, layout, options, imprint)
        holds = f"{counted(assembled.pages, 'page')} of {_paper(self._options)}"
        advice = "Print pages on plain paper; they need no cutting."
        return Output(self._path, assembled.pdf, holds, advice), [*notes, *assembled.problems]


class BookRun:
    """A PDF of one book, with the cards that it shows. Raises DeckError if its page is tiny."""

    def __init__(self, pieces: Sequence[Piece], options: PrintOptions, path: Path, cache: bool):
        (book,) = pieces
        self._options, self._path = options, path
        size = Geometry.of(book, options).size
        if size.width < LEAST_BOOK.width or size.height < LEAST_BOOK.height:
            message = f"a page of {size} is too small for a book, which needs {LEAST_BOOK}"
            hint = "use a larger --paper; a booklet's page is half of the sheet"
            raise DeckError([options.place_of("paper").error("no-room", message, hint)])
        # Advice on how a card is set is for the build that prints it.
        cards = [replace(card, allow=SOFT_CODES) for card in cards_in(book.content)]
        self.plan = BatchPlan([book, *cards], options, cache)

    def finish(self, imprint: Imprint) -> tuple[Output, list[Problem]]:
        """The PDF, once its plan is typeset. Raises DeckError if a page could not be set."""
        from trapprint.imposition.book import with_cards
        from trapprint.imposition.booklet import folded

        (book, *cards), notes = self.plan.result()
        notes += [_partly_shown(card.piece) for card in cards if card.fronts[1:]]
        pdf, pages = with_cards(book, cards, imprint), counted(len(book.fronts), "page")
        if book.piece.size != "booklet":
            advice = "Read it on a screen, or print it on both sides, flipping on the long edge."
            if book.piece.size == "half book":
                advice += " `--booklet` orders its pages to be folded."
            size = size_name(book.fronts[0].size, PAPERS)
            return Output(self._path, pdf, f"{pages} of {size}", advice), notes
        booklet = folded(pdf, book.fronts[0].size, imprint)
        holds = f"{pages} on {counted(booklet.pages // 2, 'sheet')} of {_paper(self._options)}"
        advice = (
            "Print the booklet on both sides, flipping on the short edge. "
            "Fold the stack in half, and staple it in the fold."
        )
        return Output(self._path, booklet.pdf, holds, advice), [*notes, *booklet.problems]


def _partly_shown(card: Piece) -> Problem:
    message = f'"{card.label}" takes several cards, and the book shows only the first'
    return card.origin.warning("partly-shown", message, "shorten it, or use a larger --card")


def _paper(options: PrintOptions) -> str:
    return size_name(options.paper, PAPERS)


def imprint_of(deck: Deck, options: PrintOptions) -> Imprint:
    designs = dict.fromkeys(piece.design for piece in deck.pieces)
    fonts = [font for each in designs for font in own_fonts(each)]
    language = next((each.language for each in designs if each.language), None)
    return Imprint(deck.title, deck.credit, fonts, options.look, language)


def _blank_like(piece: Piece, options: PrintOptions) -> Piece:
    """A card to fill in by hand, with the back of the card before it."""
    data = {"color": options.look.colors["blank card"]}
    kind = plural("Blank", "Blanks")
    return Piece("blank.html", data, back=piece.back, group="blank", kind=kind, design=piece.design)
