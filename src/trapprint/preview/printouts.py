"""The very files that the commands write, with a picture of each page, held for download."""

import mimetypes
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from tempfile import gettempdir
from zipfile import ZipFile

import pypdfium2

from trapprint.builder.result import Output
from trapprint.export.names import slug
from trapprint.export.raster import Pixels, draw
from trapprint.files.scratch import Scratch
from trapprint.model.face import Face
from trapprint.model.problems import Problem
from trapprint.model.sizes import POINTS_PER_MM, Size
from trapprint.preview.offers import Offer, Order, offers
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.pictures import Picture, short_digest
from trapprint.preview.problem_owners import Owners
from trapprint.preview.reporting import refusal, shown
from trapprint.preview.wording import plain_words
from trapprint.validation.deck import Deck

_MOST_HELD, _CARD_DPI = 12, 300


@dataclass(frozen=True)
class Printout:
    id: str
    output: Output
    pages: tuple[Picture, ...]

    @property
    def media_type(self) -> str:
        return mimetypes.types_map.get(self.output.path.suffix, "application/octet-stream")

    def as_json(self) -> dict[str, object]:
        suffix = self.output.path.suffix
        return {
            "name": self.output.path.name,
            "url": f"/{'pdfs' if suffix == '.pdf' else 'files'}/{self.id}{suffix}",
            "holds": self.output.holds,
            "advice": self.output.advice,
            "plain_advice": plain_words(self.output.advice),
            "pages": [page.as_json() for page in self.pages],
        }


class Press:
    """Only the render thread may print; anyone may read `progress` and `held`, or cancel."""

    def __init__(self, open_deck: OpenDeck) -> None:
        self._open_deck = open_deck
        self.progress, self.is_cancelled = (0, 0), False
        self.held: dict[str, Printout] = {}

    def print(
        self,
        name: str,
        cards: Sequence[str] | None = None,
        wishes: Mapping[str, str | bool] | None = None,
        deck_id: str | None = None,
    ) -> dict[str, object]:
        """One of the offers, of these cards or of the whole deck. Raises DeckError."""
        if not (offer := offers().get(name)):
            raise refusal("this printout is not known", "reload the page", "bad-request")
        deck = whole = self._open_deck.current(deck_id)
        if offer.form:
            deck = self._open_deck.loaded(offer.form)
        if cards is not None and offer.needs:
            deck = self._only(deck, whole, cards, by_entry=bool(offer.form))
        printouts, notes = self._made(offer, deck, wishes or {})
        news = (note for note in notes if note not in whole.problems)
        return {
            "files": [printout.as_json() for printout in printouts],
            "problems": [shown(n) for n in news if not (n.is_bundled and n.severity == "note")],
        }

    def print_alone(self, deck: Deck) -> Printout:
        return self._made(offers()["cards"], deck, {})[0][0]

    def picture_of(self, card: str, picture: str) -> dict[str, object]:
        """One side of a card as a PNG, sharp enough to print."""
        tiles = (tile for tile in self._open_deck.gallery.tiles if tile.id == card)
        for tile in tiles:
            for number, side in enumerate((*tile.fronts, *tile.stories, tile.back)):
                if side and side.name in picture:
                    saved = BytesIO()
                    image = draw(side.face, Pixels.of(side.face.size, _CARD_DPI))
                    image.save(saved, "PNG", dpi=(_CARD_DPI, _CARD_DPI))
                    which = "" if number < len(tile.fronts) else "-back"
                    path = Path(f"{slug(tile.piece.label) or 'card'}{which}.png")
                    return self._hold(Output(path, saved.getvalue(), "1 image", "")).as_json()
        raise refusal("that card has changed", "open it again", "gone")

    def _only(self, deck: Deck, whole: Deck, cards: Sequence[str], by_entry: bool) -> Deck:
        """The deck with these cards alone. An error in another card does not stop them."""
        known = self._open_deck.gallery.pieces
        ticked = [known[card] for card in cards if card in known]
        wanted = {(piece.origin, "" if by_entry else piece.label) for piece in ticked}
        origins, owners = {piece.origin for piece in ticked}, Owners(whole.pieces)

        def concerns_them(problem: Problem) -> bool:
            who = owners.of(problem)
            return not who or any(whole.pieces[index].origin in origins for index in who)

        pieces = [p for p in deck.pieces if (p.origin, "" if by_entry else p.label) in wanted]
        if not pieces:
            raise refusal(
                "none of the ticked cards has this printout", "tick a trap, or clear the ticks"
            )
        return replace(deck, pieces=pieces, problems=[*filter(concerns_them, deck.problems)])

    def _made(
        self, offer: Offer, deck: Deck, wishes: Mapping[str, str | bool]
    ) -> tuple[list[Printout], list[Problem]]:
        def progress(done: int, total: int) -> None:
            self._open_deck.thread.checkpoint()
            if self.is_cancelled:
                raise refusal("it was stopped", code="cancelled")
            self.progress = done, total

        self.progress, self.is_cancelled = (0, 0), False
        lasting = self._open_deck.folder / "out"
        if offer.stays and not self._open_deck.history.may_write(lasting):
            raise refusal("out/ leads outside this page's folder, so nothing was written")
        with closing(Scratch(Path(gettempdir()), 0o700)) as scratch:
            asked = {key: wishes[key] for key in offer.asks if key in wishes}
            result = offer.make(
                Order(deck, lasting if offer.stays else scratch.path, progress, asked)
            )
            return [self._hold(_as_one_file(each)) for each in result.outputs], result.problems

    def _hold(self, output: Output) -> Printout:
        faces = _pages(output.content) if output.path.suffix == ".pdf" else ()
        pages = tuple(map(self._open_deck.album.add, faces))
        printout = Printout(short_digest(output.path.name.encode() + output.content), output, pages)
        others = [(key, each) for key, each in self.held.items() if key != printout.id]
        self.held = dict([*others[1 - _MOST_HELD :], (printout.id, printout)])
        return printout


def _as_one_file(output: Output) -> Output:
    if not output.path.is_dir():
        return output
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in sorted(output.path.rglob("[!.]*")):
            archive.write(path, path.relative_to(output.path.parent))
    return replace(output, path=Path(f"{output.path}.zip"), content=packed.getvalue())


def _pages(pdf: bytes) -> list[Face]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        sizes = [document.get_page_size(page) for page in range(len(document))]
    return [
        Face(pdf, page, Size(width / POINTS_PER_MM, height / POINTS_PER_MM), 0, None)
        for page, (width, height) in enumerate(sizes)
    ]
