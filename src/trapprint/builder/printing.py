"""Pieces to the PDFs that hold them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from trapprint.builder.result import Output
from trapprint.deck import Deck
from trapprint.options import PrintOptions
from trapprint.piece import Piece
from trapprint.problems import Problem, counted
from trapprint.sheets.assembly import card_sheets, whole_pages
from trapprint.sheets.document import Imprint
from trapprint.sheets.grid import plan_grid
from trapprint.sheets.imposition import deal
from trapprint.sizes import PAPERS, size_name
from trapprint.typeset.batches import Progress, typeset
from trapprint.typeset.preflight import own_fonts

_BOTH_SIDES = "on both sides, flipping on the {} edge, then cut along the marks"
_HOW_TO_PRINT = {
    "long-edge": _BOTH_SIDES.format("long"),
    "short-edge": _BOTH_SIDES.format("short"),
    "fold": "on one side, then cut along the solid marks, fold at the dashed ones and glue",
    "separate": "in two runs: the first half of the pages, then the second half on their backs, "
    "turning the stack on its long edge",
    "none": "on one side, then cut along the marks",
}


@dataclass
class Press:
    """Makes one deck's PDFs, and gathers their notes. Raises DeckError if one can't be made."""

    options: PrintOptions
    imprint: Imprint
    progress: Progress | None = None
    problems: list[Problem] = field(default_factory=list)
    cache: bool = True

    def cards(self, pieces: Sequence[Piece], path: Path) -> Output:
        options = self.options
        if options.backs == "none" or not any(piece.back for piece in pieces):
            options = options.model_copy(update={"backs": "none"})
            pieces = [replace(piece, back=None) for piece in pieces]
        grid = plan_grid(options)
        blanks = [_blank_like(pieces[-1])] if options.blanks else []
        printed, notes = typeset([*pieces, *blanks], options, self.progress, self.cache)

        cards = deal(printed[: len(pieces)])
        count, spare = len(cards), -len(cards) % grid.places
        cards += deal(printed[len(pieces) :]) * spare
        assembled = card_sheets(cards, grid, options, self.imprint)
        self.problems += [*notes, *assembled.problems]

        holds = counted(count, "card")
        holds += f" and {counted(spare, 'blank')}" if blanks and spare else ""
        holds += f" on {counted(-(-count // grid.places), 'sheet')} of {self._paper}"
        advice = f"Print cards at 100% (actual size) {_HOW_TO_PRINT[options.backs]}."
        return Output(path, assembled.pdf, holds, advice)

    def pages(self, pieces: Sequence[Piece], path: Path) -> Output:
        printed, notes = typeset(pieces, self.options, self.progress, self.cache)
        assembled = whole_pages(printed, self.options, self.imprint)
        self.problems += [*notes, *assembled.problems]
        holds = f"{counted(assembled.pages, 'page')} of {self._paper}"
        return Output(
            path, assembled.pdf, holds, "Print pages on plain paper; they need no cutting."
        )

    @property
    def _paper(self) -> str:
        return size_name(self.options.paper, PAPERS)


def imprint_of(deck: Deck) -> Imprint:
    designs = dict.fromkeys(piece.design for piece in deck.pieces)
    return Imprint(deck.title, deck.credit, [font for each in designs for font in own_fonts(each)])


def _blank_like(piece: Piece) -> Piece:
    """A card to fill in by hand, with the back of the card before it."""
    return Piece(
        "blank.html", {"color": "#6b665f"}, back=piece.back, group="blank", design=piece.design
    )
