"""What is printed on a tuck box. Each panel is typeset as a card of its own size."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from trapprint.imposition.tuck_box.net import Inside, notch_radius
from trapprint.model.face import Face
from trapprint.model.phrases import joined
from trapprint.model.piece import Piece, Prose
from trapprint.model.problems import DeckError, Problem
from trapprint.model.sizes import Size
from trapprint.render.batching import typeset
from trapprint.render.pool import pool
from trapprint.validation.options import PrintOptions

TEMPLATE = "box/panel.html"
# What a panel goes without, in turn, until it fits.
_GIVEN_UP = {
    "front": ("author", "name", "count"),
    "back": ("samples", "blurb", "name", "logo", "contents", "credits"),
    "edge": ("name", "count"),
    "tuck": (),
}
_ADVICE_FOR_CARDS = frozenset({"close-to-cut", "text-shrunk", "title-shrunk"})
_LONGEST_QUOTE = 60


@dataclass
class PanelSetter:
    options: PrintOptions
    cache: bool
    problems: list[Problem]

    def faces(self, box: Piece, inside: Inside) -> dict[str, Face]:
        """By the names of the panels. `box` holds all that any of them says."""
        width, height, depth = inside
        front, whole = _with(box, notch=notch_radius(inside)), Size(width, height)
        back = _with(box, name="") if box.data["blurb"] else box  # the blurb takes its place
        with pool():  # so that the panels share an engine
            side, end = (self._face(box, "edge", Size(each, depth)) for each in (height, width))
            return {
                "front": self._face(front, "front", whole),
                "back": self._face(back, "back", whole),
                "tuck": self._face(box, "tuck", whole),  # a bare pattern, of which a strip shows
                **dict.fromkeys(("left side", "right side"), side),
                **dict.fromkeys(("lid", "bottom"), end),
            }

    def _face(self, box: Piece, panel: str, size: Size) -> Face:
        options = self.options.model_copy(update={"card": size})
        piece = replace(_with(box, panel=panel), allow=box.allow | _ADVICE_FOR_CARDS)
        spare = [key for key in _GIVEN_UP[panel] if box.data[key]]
        while True:
            try:
                (printed,), found = typeset([piece], options, cache=self.cache)
            except DeckError as error:
                if not spare or all(each.code != "does-not-fit" for each in error.problems):
                    raise
                if (key := spare.pop(0)) != "samples":  # which are only ornament
                    self.problems.append(_left_off(box, key))
                piece = _with(piece, **{key: None})
                continue
            if piece.data.get("on_paper") or all(each.code != "faint-text" for each in found):
                self.problems += found
                return printed.fronts[0]
            piece = _with(piece, on_paper=True)


def _with(piece: Piece, **data: object) -> Piece:
    return replace(piece, data={**piece.data, **data})


def _left_off(box: Piece, key: str) -> Problem:
    data: Mapping[str, object] = box.data
    match data[key]:
        case Prose(source=text) | str(text):
            words = " ".join(text.split())
        case list(lines):
            words = joined(lines)
        case _:
            words = key
    quote = words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]} ..."
    return box.origin.seek(words[:20]).warning(
        "box-text-left-out",
        f'a panel of the box has no room for "{quote}", and goes without it',
        "shorten it, or use a larger --card",
    )
