"""The colours of a tuck box: the backs' own, or those that a deck's stylesheet sets."""

from collections.abc import Mapping

from trapprint.export.raster import Pixels, draw
from trapprint.imposition.tuck_box.art import Palette
from trapprint.model.colors import BLACK, READABLE, WHITE, contrast, mix
from trapprint.model.piece import Design, Piece
from trapprint.model.problems import Problem, listed
from trapprint.render.batching import typeset
from trapprint.render.own_files import place_in
from trapprint.validation.options import PrintOptions

_GROUND, _LATTICE, _CREAM, _GOLD = "#2b2622", "#463e37", "#f3e9d6", "#b89a5e"
_CUT, _FOLD = "#9a8a6c", "#8a7d69"
_PROPERTIES = ("--ground", "--accent")
_UNSET = "#fe01fd"  # a colour that nobody would choose


def own_colors(design: Design, options: PrintOptions) -> dict[str, str]:
    """Read from a typeset face, so that imports, variables and the cascade work as on a card."""
    if not design.stylesheets:
        return {}
    swatches = Piece("swatches.html", {"properties": _PROPERTIES, "unset": _UNSET}, design=design)
    (printed,), _ = typeset([swatches], options)
    pixels = draw(printed.fronts[0], Pixels(20, 20))
    found = (f"#{pixels.crop((x, 10, x + 1, 11)).tobytes().hex()}" for x in (5, 15))
    own = {name: color for name, color in zip(_PROPERTIES, found, strict=True) if color != _UNSET}
    if options.theme == "low-ink":
        own.pop("--ground", None)
    return own


def what_is_taken(design: Design, own: Mapping[str, str]) -> Problem:
    """A box is not made from a template, so most of a stylesheet can't reach it."""
    taken = f"only {listed(own)}" if own else "nothing"
    return place_in(design.stylesheets[-1]).note(
        "box-design",
        f"the box takes {taken} from your stylesheet",
        "set --accent or --ground on :root; low ink has no ground, and no box has your fonts",
    )


def palette_of(medal: str, own: Mapping[str, str], low_ink: bool) -> Palette:
    """`medal` is the colour of the emblem on the cards' backs."""
    ground, accent = own.get("--ground", _GROUND), own.get("--accent", medal)
    if low_ink:
        ink = _readable(accent, WHITE)
        return Palette(WHITE, WHITE, WHITE, ink, ink, ink, _CUT, _FOLD)
    ink = _ink_on(ground)
    lattice = _LATTICE if ground == _GROUND else mix(ground, ink, 0.13)
    # A line runs over both the ground and the white paper, and must show on each.
    cut, fold = (
        line if contrast(line, ground) >= contrast(BLACK, ground) else BLACK
        for line in (_CUT, _FOLD)
    )
    trim = _readable(_GOLD, ground)
    return Palette(ground, lattice, accent, ink, trim, _ink_on(accent), cut, fold)


def _ink_on(ground: str) -> str:
    inks = (_CREAM, _GROUND, WHITE)
    return next((ink for ink in inks if contrast(ink, ground) >= READABLE), BLACK)


def _readable(color: str, ground: str) -> str:
    """`color`, made just dark or pale enough to read on `ground`."""
    toward = max(BLACK, WHITE, key=lambda end: contrast(end, ground))
    shades = (mix(color, toward, step / 20) for step in range(21))
    return next((shade for shade in shades if contrast(shade, ground) >= READABLE), toward)
