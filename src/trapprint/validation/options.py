"""The lasting print options: flags on the command line, and keys of a deck file."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, InstanceOf

from trapprint.files.languages import bundled_languages
from trapprint.files.themes import SETTINGS, Theme, themes
from trapprint.model.located import Items, Node, Text, plain_key
from trapprint.model.piece import Piece
from trapprint.model.problems import DeckError, Invalid, Place, errors
from trapprint.model.sizes import CARDS, PAPERS, Sides, Size, read_length, read_size
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading
from trapprint.validation.fields import YesOrNo, one_of, read_as, read_in_context
from trapprint.validation.shapes import SCALAR, shaped

BACKS = ("long-edge", "short-edge", "fold", "separate", "none")
TRAP_CARDS = ("two-sided", "one-sided")
MARKS = ("crop", "lines", "none")
THEMES = tuple(themes())


def _lengths(node: object, least: float, most: float) -> list[float]:
    typed = ",".join(map(fields.line, node.values)) if isinstance(node, Items) else node
    parts = re.split(r"\s*,\s*|\s+(?=[-+−.\d])", fields.line(typed))
    lengths = [read_length(part) for part in parts]
    if not all(least <= length <= most for length in lengths):
        raise Invalid(f'"{typed}" is out of range', f"use {least:g} to {most:g} mm")
    return lengths


def _length(node: object, most: float) -> float:
    match _lengths(node, 0, most):
        case [length]:
            return length
    raise Invalid("takes one length", "write decimals with a point, as in 2.5")


def _margin(node: object) -> Sides:
    match _lengths(node, 0, 200):
        case [every]:
            return Sides(every, every, every, every)
        case [top, right, bottom, left]:
            return Sides(top, right, bottom, left)
    raise Invalid("takes one length or four", "write 5, or top,right,bottom,left as in 5,5,17,5")


def _offset(node: object) -> tuple[float, float]:
    match _lengths(node, -20, 20):
        case [right, down]:
            return right, down
    raise Invalid("takes two lengths", "write right,down in millimetres, as in 0.5,-1")


@shaped({"anyOf": [{"enum": list(themes())}, SCALAR]})
def _read_theme(node: Node, reading: Reading) -> str | Theme:
    from trapprint.validation.own_theme import read_theme  # few decks name one

    return read_theme(node, reading)


class PrintOptions(Model):
    paper: Annotated[Size, read_as(lambda node: read_size(fields.line(node), PAPERS))] = Field(
        PAPERS["a4"], description=f"{', '.join(PAPERS)}, or WxH with a unit. Default: a4."
    )
    card: Annotated[Size, read_as(lambda node: read_size(fields.line(node), CARDS))] = Field(
        CARDS["poker"], description=f"{', '.join(CARDS)}, or WxH with a unit. Default: poker."
    )
    backs: Annotated[str, read_as(one_of(BACKS))] = Field(
        "long-edge", description=f"Where backs go: {', '.join(BACKS)}. Default: long-edge."
    )
    offset: Annotated[tuple[float, float], read_as(_offset)] = Field(
        (0, 0),
        description="Millimetres to move the backs right and down, as in 0.5,-1. Default: 0,0.",
    )
    margin: Annotated[Sides, read_as(_margin)] = Field(
        Sides(5, 5, 5, 5),
        description="The least millimetres from the paper's edge to a cut. Four numbers are top, "
        "right, bottom and left. Default: 5.",
    )
    gap: Annotated[float, read_as(lambda node: _length(node, 100))] = Field(
        0, description="Millimetres between cards. Default: 0."
    )
    bleed: Annotated[float, read_as(lambda node: _length(node, 20))] = Field(
        3, description="Millimetres of ink beyond the cut. Default: 3."
    )
    marks: Annotated[str, read_as(one_of(MARKS))] = Field(
        "crop", description=f"Cutting guides: {', '.join(MARKS)}. Default: crop."
    )
    theme: Annotated[InstanceOf[Theme] | str, read_in_context(_read_theme)] = Field(
        THEMES[0], description=f"{', '.join(THEMES)}, or a folder. Default: {THEMES[0]}."
    )
    language: fields.LanguageCode = Field(
        None,
        description=f"Of the printed words: {', '.join(bundled_languages())}, or another code. "
        "Default: en.",
    )
    trap_cards: Annotated[str, read_as(one_of(TRAP_CARDS))] = Field(
        TRAP_CARDS[0],
        description="two-sided, with the story on the back, or one-sided. Default: two-sided.",
    )
    blanks: YesOrNo = Field(False, description="Fill the last sheet with blank cards.")

    @property
    def look(self) -> Theme:
        """The theme itself, whether it was given by name or as a folder."""
        return self.theme if isinstance(self.theme, Theme) else themes()[self.theme]

    def prints_two_sides(self, piece: Piece) -> bool:
        """Whether a piece is a trap whose story goes on its back."""
        is_wanted = self.trap_cards == TRAP_CARDS[0] and self.backs != "none"
        return is_wanted and piece.story is not None and not piece.names_its_back

    def updated(self, other: "PrintOptions") -> Self:
        """These options, with each that `other` states in its place, and blamed on its line."""
        merged = self.model_copy(
            update={key: getattr(other, key) for key in other.model_fields_set}
        )
        merged._key_places = self._key_places | other._key_places
        return merged

    @classmethod
    def of(cls, given: Mapping[str, object]) -> Self:
        """Options from Python or the command line. Raises DeckError for a bad one."""
        if unknown := sorted(set(given) - set(cls.model_fields)):
            raise TypeError(f"unknown print option: {', '.join(unknown)}")
        # A folder that the user names here is theirs to name, wherever it is.
        named = Path(os.path.realpath(str(given.get("theme")).replace("\0", "")))
        folder = named.parent if named.name == SETTINGS else named
        nowhere, reading = Place(), Reading(allowed_folders=(folder,))
        keyed = {
            plain_key(key): (Text(key), Text(_as_typed(key, value)))
            for key, value in given.items()
            if value is not None
        }
        options = cls.from_keys(keyed, reading, nowhere)
        if errors(reading.problems):
            raise DeckError(reading.problems)
        return options


def _as_typed(key: str, value: object) -> str:
    if not isinstance(value, tuple | list):
        return str(value)
    parts = [str(part) for part in value]
    return f"{'x'.join(parts)}mm" if key in ("paper", "card") else ",".join(parts)
