"""`--only`: choosing pieces by name or group."""

import re
from collections.abc import Iterable, Sequence

from trapprint.piece import Piece
from trapprint.problems import NOWHERE, Problem, suggestion


def selected(pieces: Iterable[Piece], patterns: Sequence[str]) -> list[Piece]:
    wanted = [piece for piece in pieces if piece.copies]
    return [p for p in wanted if not patterns or any(_matches(p, each) for each in patterns)]


def unmatched(pieces: Sequence[Piece], patterns: Sequence[str]) -> list[Problem]:
    known = dict.fromkeys(
        name for piece in pieces for name in (piece.name, piece.part_of, piece.group)
    )
    otherwise = "`trapprint list` shows the names and groups; * stands for any letters"
    return [
        NOWHERE.error(
            "no-match", f'--only "{pattern}" matches nothing', suggestion(pattern, known, otherwise)
        )
        for pattern in patterns
        if not selected(pieces, [pattern])
    ]


def _matches(piece: Piece, pattern: str) -> bool:
    wanted = re.compile(".*".join(map(re.escape, re.split(r"\*+", _as_typed(pattern)))))
    names = (piece.name, piece.label, piece.part_of, piece.group, f"{piece.group}s")
    return any(wanted.fullmatch(_as_typed(name)) for name in names)


def _as_typed(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").replace("−", "-").split())
