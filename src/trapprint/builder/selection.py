"""`--only`: choosing pieces by name or group."""

import re
from collections.abc import Iterable, Sequence

from trapprint.entry_names import name_suggestion, plain_name
from trapprint.piece import Piece
from trapprint.problems import NOWHERE, Problem


def selected(pieces: Iterable[Piece], patterns: Sequence[str]) -> list[Piece]:
    wanted = [piece for piece in pieces if piece.copies]
    return [p for p in wanted if not patterns or any(_matches(p, each) for each in patterns)]


def unmatched(pieces: Sequence[Piece], patterns: Sequence[str]) -> list[Problem]:
    return [
        NOWHERE.error("no-match", f'--only "{pattern}" matches nothing', _hint(pieces, pattern))
        for pattern in patterns
        if not selected(pieces, [pattern])
    ]


def _hint(pieces: Sequence[Piece], pattern: str) -> str:
    if any(_matches(piece, pattern) for piece in pieces):
        return "set its `copies` above 0"
    names = (name for piece in pieces for name in (piece.name, piece.part_of, piece.group))
    otherwise = "`trapprint list` shows the names and groups; * stands for any letters"
    return name_suggestion(pattern, names, otherwise)


def _matches(piece: Piece, pattern: str) -> bool:
    wanted = re.compile(".*".join(map(re.escape, re.split(r"\*+", plain_name(pattern)))))
    names = (piece.name, piece.label, piece.part_of, piece.group, f"{piece.group}s")
    return any(wanted.fullmatch(plain_name(name)) for name in names)
