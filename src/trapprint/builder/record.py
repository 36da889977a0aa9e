"""The build record: what has been printed into a folder, so `--changed` can print the rest."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from trapprint.model.piece import Piece
from trapprint.render.fingerprint import Fingerprints
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.contract import Entries
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

FORMAT = 1


class Record:
    """What was printed into a folder, stored as {"format": 1, "printed": {fingerprint: copies}}."""

    def __init__(self, folder: Path, stem: str, options: PrintOptions) -> None:
        self.path = folder / f".{stem}.build.json"
        self.printed = _read(self.path)
        self._fingerprints = Fingerprints(options)

    def migrate(self, deck: Deck) -> bool:
        """Count as printed the unedited traps that the first release printed. True if any are."""
        from trapprint.builder.first_release import as_first_released  # only `--changed` needs it

        traps = {(it.place, it.name): it for it in deck.entries if isinstance(it, AnyTrap)}
        entries, printed, found = Entries(deck.entries), self.printed or {}, False
        for card in deck.pieces if printed else ():
            trap = traps.get((card.origin, card.name))
            if trap and (now := self._fingerprints.of(card)) not in printed:
                old = as_first_released(card, trap, entries)
                if old and (copies := printed.pop(self._fingerprints.of(old), 0)):
                    printed[now], found = copies, True
        return found

    def unprinted(self, pieces: Sequence[Piece]) -> list[Piece]:
        """The pieces that are new or edited, and the extra copies of those that are not."""
        in_hand = Counter(self.printed)
        wanted = []
        for piece in pieces:
            fingerprint = self._fingerprints.of(piece)
            have = min(piece.copies, in_hand[fingerprint])
            in_hand[fingerprint] -= have
            if have < piece.copies:
                wanted.append(replace(piece, copies=piece.copies - have))
        return wanted

    def after(self, pieces: Sequence[Piece], whole_deck: bool) -> bytes:
        """The record's content once `pieces` are printed."""
        printed: Counter[str] = Counter()
        for piece in pieces:
            printed[self._fingerprints.of(piece)] += piece.copies
        if not whole_deck:
            printed |= Counter(self.printed)
        return json.dumps({"format": FORMAT, "printed": printed}, indent=1, sort_keys=True).encode()


def _read(path: Path) -> dict[str, int] | None:
    """The copies printed of each fingerprint, or None if there is no usable record."""
    try:
        stored = json.loads(path.read_bytes())
        printed = {str(key): int(copies) for key, copies in stored["printed"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return printed if stored.get("format") == FORMAT else None
