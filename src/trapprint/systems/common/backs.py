"""The backs of cards."""

from typing import Annotated, TypeAlias

from pydantic import PlainSerializer

from trapprint.files.paths import names_an_image
from trapprint.model.located import plain_key
from trapprint.model.piece import File, Icon, Piece
from trapprint.systems.common.rules import common
from trapprint.validation import fields
from trapprint.validation.base import Reading

PLAIN, HANDOUT, NONE = "plain", "(handout)", "none"

Back: TypeAlias = File | str


def _read_back(node: object, reading: Reading) -> Back:
    if fields.means_none(node):
        return NONE
    typed = fields.line(node)
    if names_an_image(typed):
        return fields.file(node, reading)
    pile = plain_key(typed).replace("_", " ")
    pile = {"gm": "game master", "paths": "path", "types": "type"}.get(pile, pile)
    return pile if pile in common().piles else typed


BackField = Annotated[
    Back | None,
    fields.read_in_context(_read_back),
    PlainSerializer(lambda back: back.name if isinstance(back, File) else back),
]


def is_pile(back: Back | None) -> bool:
    """Whether cards with this back are shuffled in with the game's."""
    return back not in (PLAIN, HANDOUT) and back in common().piles


def back_piece(back: Back | None) -> Piece | None:
    if back == NONE:
        return None
    return _back(PLAIN, back) if isinstance(back, File) else _back(PLAIN if back is None else back)


def plain_back() -> Piece:
    return _back(PLAIN)


def _back(name: str, image: File | None = None) -> Piece:
    piles = common().piles
    pile = piles.get(name) or piles[PLAIN].model_copy(update={"title": name})
    data = {"name": pile.title, "icon": Icon(pile.icon), "color": pile.color}
    return Piece("back.html", data | {"image": image})
