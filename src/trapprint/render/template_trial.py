"""Runs a GM's template on each of its pieces, to find its faults before any is laid out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from trapprint.files.digests import digest, file_digest
from trapprint.files.themes import default_theme
from trapprint.model.piece import Design, File, Piece
from trapprint.model.problems import DeckError, Problem, errors
from trapprint.render.geometry import Geometry
from trapprint.render.html import Composer
from trapprint.render.own_files import place_in
from trapprint.render.templates import own_templates_used
from trapprint.validation.options import PrintOptions


@dataclass
class _Passed:
    """The pieces that a design drew with no fault, and its templates at the time, as digests."""

    pieces: set[str] = field(default_factory=set)
    templates: dict[Path, str] = field(default_factory=dict)


@lru_cache(maxsize=8)
def _passed(design: Design) -> _Passed:
    """The page loads a deck again at each edit, and only what changed need be tried again."""
    return _Passed()


def try_templates(by_design: Mapping[Design, Sequence[Piece]]) -> Iterator[Problem]:
    failed: set[File] = set()
    for design, pieces in by_design.items():
        passed, template = _passed(design), design.template
        assert template
        if any(file_digest(path) != was for path, was in passed.templates.items()):
            passed.pieces.clear()
        for piece in pieces:
            key = digest(
                repr((piece.content, piece.story is None, piece.group, piece.size)).encode()
            )
            if key in passed.pieces or template in failed:
                continue
            if not (found := _try(piece, template)):
                passed.pieces.add(key)
            elif errors(found):
                failed.add(template)
            yield from (p for p in found if p.severity == "error" or p.code not in piece.allow)
        used = {template.path, *own_templates_used(design, default_theme())}
        passed.templates = {path: file_digest(path) for path in used}


def _try(piece: Piece, template: File) -> list[Problem]:
    composer = Composer(piece, Geometry.of(piece, PrintOptions.defaults()))
    try:
        html = composer.every_side()
        unused = bool(piece.flow or piece.story) and "data-paragraph" not in html
        if unused:  # or a filter has only taken the marks off its text
            bare = replace(piece, flow=(), story=None if piece.story is None else ())
            unused = html == Composer(bare, composer.geometry).every_side()
    except DeckError as error:
        return error.problems
    if unused:
        message, hint = "the template never prints a card's text", "add {{ card.text }}"
        return [place_in(template).warning("text-unused", message, hint)]
    return []
