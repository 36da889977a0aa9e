"""A deck's cards as the page shows them, from one save to the next."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, islice
from typing import Literal

from trapprint.imposition.grid import lack_of_room
from trapprint.model.piece import Piece, Prose
from trapprint.model.problems import DeckError, Problem, in_order
from trapprint.preview.pictures import Picture
from trapprint.preview.problem_owners import Owners
from trapprint.preview.proofs import Proofs, sides_of
from trapprint.preview.reporting import problems_of, shown
from trapprint.preview.wording import label_of
from trapprint.render.fingerprint import Fingerprints
from trapprint.render.preflight import contents
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions


@dataclass
class Tile:
    """A piece with its last good pictures, which are up to date only when it is "ready"."""

    id: str
    piece: Piece
    state: Literal["waiting", "ready", "broken", "held"] = "waiting"
    sides: list[tuple[Hashable, Piece]] = field(default_factory=list)
    fronts: tuple[Picture, ...] = ()
    back: Picture | None = None
    stories: tuple[Picture, ...] = ()  # in place of `back`: one for each front
    problems: list[Problem] = field(default_factory=list)  # from typesetting
    design_problems: list[Problem] = field(default_factory=list)
    was: str = ""  # its id before it was last renamed
    keys: str = ""  # the labels of the fields that its entry fills, which a search finds too

    @cached_property
    def words(self) -> str:
        """What a search looks through."""
        flow = (*self.piece.flow, *(self.piece.story or ()))
        worded = [each if isinstance(each, Prose) else each.get("words", each) for each in flow]
        return " ".join(
            part.source if isinstance(part, Prose) else part
            for part in contents([self.piece.data, worded])
            if isinstance(part, Prose) or (isinstance(part, str) and not part.startswith("#"))
        )

    def as_json(self) -> dict[str, object]:
        piece, back = self.piece, self.stories[0] if self.stories else self.back
        return {
            "id": self.id,
            "name": piece.label,
            "group": piece.group,
            "copies": piece.copies,
            "is_card": piece.size == "card",
            "text": self.words,
            "keys": self.keys,
            "was": self.was,
            "entry": f"{piece.origin.file}:{piece.origin.line}:{piece.origin.column}",
            "state": self.state,
            "fronts": [picture.as_json() for picture in self.fronts],
            "back": back and back.as_json(),
            "stories": [picture.as_json() for picture in self.stories],
        }


class Gallery:
    def __init__(self, proofs: Proofs) -> None:
        self._proofs = proofs
        self.tiles: list[Tile] = []
        self.pieces: dict[str, Piece] = {}  # by id; also those with no copies, which have no tile
        self.options = PrintOptions()
        self._fingerprints = Fingerprints(self.options)
        self.held = False  # the deck as a whole is broken, and the tiles are of an earlier save
        self._has_been_whole = False
        self._beside: dict[Problem, list[str]] = {}  # the deck's problems, with their tiles' ids

    def show(self, deck: Deck) -> None:
        owners = Owners(deck.pieces)
        blamed = [owners.of(problem) for problem in deck.errors]
        is_whole = all(blamed)
        self.held = self._has_been_whole and not is_whole
        self._has_been_whole |= is_whole
        if self.held:
            for tile in self.waiting:  # its files may be gone, so what is not set yet must wait
                tile.state = "held"
        else:
            self.options = deck.options
            self._proofs.forget_failures()
            self.tiles = list(self._tiles(deck, {index for who in blamed for index in who}))
            self.collect()
        owners = Owners([tile.piece for tile in self.tiles])
        self._beside = {
            problem: [self.tiles[index].id for index in owners.of(problem)]
            for problem in (*deck.problems, *lack_of_room(deck.pieces, deck.options))
        }

    def _tiles(self, deck: Deck, broken: set[int]) -> Iterator[Tile]:
        ids, by_id = list(_ids(deck.pieces)), {tile.id: tile for tile in self.tiles}
        self.pieces = dict(zip(ids, deck.pieces, strict=True))
        keys = {
            entry.place: " ".join(map(label_of, sorted(entry.model_fields_set - {"name"})))
            for entry in deck.entries
        }
        # A card that has been renamed is known by its place.
        by_place = {by_id[gone].piece.origin: by_id[gone] for gone in by_id.keys() - ids}
        keys_hold = self._fingerprints.options == deck.options and self._fingerprints.are_current()
        if not keys_hold:
            self._fingerprints = Fingerprints(deck.options)
        for index, piece in enumerate(deck.pieces):
            if not piece.copies:
                continue
            tile = Tile(ids[index], piece, keys=keys.get(piece.origin, ""))
            if last := by_id.get(tile.id) or by_place.get(piece.origin):
                tile.fronts, tile.back, tile.stories = last.fronts, last.back, last.stories
                tile.was = last.was if last.id == tile.id else last.id
            if index in broken:  # its piece has stand-ins, which must not pass for the GM's card
                tile.state = "broken"
            elif keys_hold and last and last.state == "ready" and _alike(last.piece, piece):
                tile.sides, tile.words = last.sides, last.words
            else:
                try:
                    tile.sides = sides_of(piece, self._fingerprints)
                except (DeckError, OSError) as error:
                    tile.state, tile.problems = "broken", problems_of(error, piece.origin)
            yield tile

    @property
    def waiting(self) -> list[Tile]:
        return [tile for tile in self.tiles if tile.state == "waiting"]

    def _unset(self) -> dict[Hashable, Piece]:
        """The sides that have no proof yet. Edited ones come first, and cards before pages."""
        return {
            key: side
            for tile in sorted(
                self.waiting, key=lambda tile: (not tile.fronts, tile.piece.size != "card")
            )
            for key, side in tile.sides
            if not self._proofs.get(key)
        }

    def set_some(self, most: int) -> int:
        """Typeset up to `most` of the sides that wait, and say how many that was."""
        # A page takes far longer than a card, so no card waits for one.
        kinds = groupby(self._unset().items(), lambda side: side[1].size)
        if sides := next((dict(islice(group, most)) for _, group in kinds), {}):
            self._proofs.make(sides, self.options)
        self.collect()
        return len(sides)

    def collect(self) -> None:
        """Give each waiting tile its proofs, if they are made."""
        for tile in self.waiting:
            proofs = [proof for key, _ in tile.sides if (proof := self._proofs.get(key))]
            if len(proofs) < len(tile.sides):
                continue
            tile.problems = [p for proof in proofs for p in proof.problems_at(tile.piece.origin)]
            tile.design_problems = [problem for proof in proofs for problem in proof.of_design]
            tile.state = "ready" if all(proof.pictures for proof in proofs) else "broken"
            if tile.state == "ready":
                tile.fronts, tile.stories = proofs[0].pictures, proofs[0].stories
                tile.back = proofs[1].pictures[0] if proofs[1:] else None
        self.tidy()

    def tidy(self) -> None:
        self._proofs.tidy(key for tile in self.tiles for key, _ in tile.sides)

    def as_json(self) -> dict[str, object]:
        beside = {problem: list(ids) for problem, ids in self._beside.items()}
        for tile in self.tiles:
            for problem in tile.problems:
                beside.setdefault(problem, []).append(tile.id)
            for problem in tile.design_problems:
                beside.setdefault(problem, []).extend([tile.id] if tile.state == "broken" else [])
        return {
            "held": self.held,
            "cards": [tile.as_json() for tile in self.tiles],
            "unprinted": [
                {"id": key, "name": piece.label}
                for key, piece in self.pieces.items()
                if not piece.copies
            ],
            "problems": [
                shown(problem) | {"cards": list(dict.fromkeys(beside[problem]))}
                for problem in in_order(beside)
                # The GM has nothing to do about a note on a bundled card.
                if not (problem.is_bundled and problem.severity == "note")
            ],
        }


def _alike(before: Piece, now: Piece) -> bool:
    """Whether two pieces are the same apart from their line numbers."""
    back = now.back and before.back and replace(now.back, origin=before.back.origin)
    return before == replace(now, origin=before.origin, back=back or now.back)


def _ids(pieces: Sequence[Piece]) -> Iterator[str]:
    seen = Counter[str]()
    for name in (f"{piece.group}/{piece.label}" for piece in pieces):
        seen[name] += 1
        yield f"{name}/{seen[name]}"
