"""A deck's cards as the page shows them, from one save to the next."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from trapprint.deck import Deck
from trapprint.options import PrintOptions
from trapprint.piece import Piece, Prose
from trapprint.preview.blame import owners, problems_of, shown
from trapprint.preview.pictures import Picture
from trapprint.preview.proofs import Proofs, sides_of
from trapprint.problems import DeckError, Problem, errors, in_order
from trapprint.sheets.grid import plan_grid
from trapprint.typeset.fingerprint import Fingerprints
from trapprint.typeset.preflight import contents


@dataclass
class Tile:
    """A piece with its last good pictures, which are up to date only when it is "ready"."""

    id: str
    piece: Piece
    state: Literal["waiting", "ready", "broken"] = "waiting"
    sides: list[tuple[Hashable, Piece]] = field(default_factory=list)
    fronts: tuple[Picture, ...] = ()
    back: Picture | None = None
    problems: list[Problem] = field(default_factory=list)  # from typesetting

    def as_json(self) -> dict[str, object]:
        piece = self.piece
        words = (
            part.source if isinstance(part, Prose) else part
            for part in contents([piece.data, piece.flow])
            if isinstance(part, Prose) or (isinstance(part, str) and not part.startswith("#"))
        )
        return {
            "id": self.id,
            "name": piece.label,
            "group": piece.group,
            "copies": piece.copies,
            "is_card": piece.size == "card",
            "text": " ".join(words),
            "state": self.state,
            "fronts": [picture.as_json() for picture in self.fronts],
            "back": self.back and self.back.as_json(),
        }


class Gallery:
    def __init__(self, proofs: Proofs) -> None:
        self._proofs = proofs
        self.tiles: list[Tile] = []
        self.options = PrintOptions()
        self.held = False  # the deck as a whole is broken, and the tiles are of an earlier save
        self._has_been_whole = False
        self._problems: list[Problem] = []

    def show(self, deck: Deck) -> None:
        self._problems = [*deck.problems, *_no_room(deck)]
        blamed = [owners(problem, deck.pieces) for problem in deck.errors]
        is_whole = bool(deck.pieces) and all(blamed)
        self.held = self._has_been_whole and not is_whole
        self._has_been_whole |= is_whole
        if self.held:
            for tile in self.tiles:
                tile.state = "broken" if tile.state == "waiting" else tile.state
            return
        self.options = deck.options
        self._proofs.forget_failures()
        self.tiles = list(self._tiles(deck, {index for who in blamed for index in who}))
        self.collect()

    def _tiles(self, deck: Deck, broken: set[int]) -> Iterator[Tile]:
        by_id = {tile.id: tile for tile in self.tiles}
        by_place = {tile.piece.origin: tile for tile in self.tiles}  # for a card that was renamed
        fingerprints, seen = Fingerprints(deck.options), Counter[str]()
        for index, piece in enumerate(deck.pieces):
            if not piece.copies:
                continue
            name = f"{piece.group}/{piece.label}"
            seen[name] += 1
            tile = Tile(f"{name}/{seen[name]}", piece)
            if last := by_id.get(tile.id) or by_place.get(piece.origin):
                tile.fronts, tile.back = last.fronts, last.back
            if index in broken:  # its piece has stand-ins, which must not pass for the GM's card
                tile.state = "broken"
            else:
                try:
                    tile.sides = sides_of(piece, fingerprints)
                except (DeckError, OSError) as error:
                    tile.state, tile.problems = "broken", problems_of(error, piece.origin)
            yield tile

    def unset(self) -> dict[Hashable, Piece]:
        """The sides that have no proof yet. Those of edited cards come before those of new ones."""
        waiting = (tile for tile in self.tiles if tile.state == "waiting")
        return {
            key: side
            for tile in sorted(waiting, key=lambda tile: not tile.fronts)
            for key, side in tile.sides
            if not self._proofs.get(key)
        }

    def collect(self) -> None:
        """Give each waiting tile its proofs, if they are made."""
        for tile in self.tiles:
            proofs = [proof for key, _ in tile.sides if (proof := self._proofs.get(key))]
            if tile.state != "waiting" or len(proofs) < len(tile.sides):
                continue
            tile.problems = [p for proof in proofs for p in proof.problems_at(tile.piece.origin)]
            tile.state = "ready" if all(proof.pictures for proof in proofs) else "broken"
            if tile.state == "ready":
                tile.fronts = proofs[0].pictures
                tile.back = proofs[1].pictures[0] if proofs[1:] else None
        self.tidy()

    def tidy(self) -> None:
        self._proofs.tidy(key for tile in self.tiles for key, _ in tile.sides)

    def as_json(self) -> dict[str, object]:
        pieces = [tile.piece for tile in self.tiles]
        beside: dict[Problem, list[str]] = {
            problem: [self.tiles[index].id for index in owners(problem, pieces)]
            for problem in self._problems
        }
        for tile in self.tiles:
            for problem in tile.problems:
                is_its_own = problem.file == tile.piece.origin.file or errors([problem])
                beside.setdefault(problem, []).extend([tile.id] if is_its_own else [])
        return {
            "held": self.held,
            "cards": [tile.as_json() for tile in self.tiles],
            "problems": [
                shown(problem) | {"cards": list(dict.fromkeys(beside[problem]))}
                for problem in in_order(beside)
                # The GM has nothing to do about a note on a bundled card.
                if not (problem.is_bundled and problem.severity == "note")
            ],
        }


def _no_room(deck: Deck) -> list[Problem]:
    try:
        if any(piece.size == "card" for piece in deck.pieces):
            has_backs = any(piece.back for piece in deck.pieces)
            plan_grid(deck.options.model_copy(update={} if has_backs else {"backs": "none"}))
    except DeckError as error:
        return error.problems
    return []
