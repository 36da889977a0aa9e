"""Which card a problem belongs beside."""

from collections.abc import Sequence
from dataclasses import replace

from trapprint.piece import Piece
from trapprint.problems import NOWHERE, DeckError, Place, Problem


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def is_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def owners(problem: Problem, pieces: Sequence[Piece]) -> list[int]:
    """The indexes of the pieces whose entry has the problem's line. One entry may make several."""
    spot = (problem.line or 0, problem.column or 0)
    starts = {
        index: (piece.origin.line, piece.origin.column or 0)
        for index, piece in enumerate(pieces)
        if piece.origin.file == problem.file and piece.origin.line and piece.origin.line <= spot[0]
    }
    before = [start for start in starts.values() if start <= spot]
    on_its_line = [start for start in starts.values() if start[0] == spot[0]]
    nearest = max([*before, *on_its_line[:1]], default=None)
    found = [
        index
        for index, start in starts.items()
        if start == nearest and _reaches(pieces[index].origin, spot[0])
    ]
    return [index for index in found if f'"{pieces[index].label}"' in problem.message] or found


def _reaches(entry: Place, line: int) -> bool:
    """Whether every line down to `line` is indented under the entry's first."""
    if entry.sheet is not None:
        return line == entry.line
    depth = len(indent_of(entry.source or ""))
    below = filter(is_content, entry.lines[entry.line : line])
    return all(len(indent_of(text)) > depth for text in below)


def moved(problem: Problem, old: Place, new: Place) -> Problem:
    """A problem that was found when its entry stood at `old`."""
    if problem.file != old.file or not (problem.line and old.line and new.line):
        return problem
    place = new if problem.line == old.line else new.seek(problem.source or "")
    return replace(problem, file=place.file, line=place.line, source=place.source)


def problems_of(error: Exception, place: Place = NOWHERE) -> list[Problem]:
    """Whatever went wrong, as something that the page can show."""
    if isinstance(error, DeckError):
        return error.problems
    if isinstance(error, OSError):
        message = f"{error.filename or 'a file'} can't be read: {error.strerror}"
        return [place.error("cannot-read", message, "put it back, or save it again")]
    message = f"trapprint failed on this: {type(error).__name__}: {error}"
    return [place.error("internal", message, "please report it, with the deck")]


def shown(problem: Problem) -> dict[str, object]:
    return problem.as_json() | {"source": problem.source and problem.source[:200]}
