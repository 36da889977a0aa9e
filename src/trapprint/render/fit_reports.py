"""What the GM is told when a piece was changed to fit, or could not be."""

from collections.abc import Iterator
from math import ceil

from trapprint.model.piece import Piece
from trapprint.model.problems import Problem, counted
from trapprint.model.sizes import CARDS, PAPERS, size_name
from trapprint.render.cutting import bulk
from trapprint.render.draft import Draft, Flow, Layout
from trapprint.render.geometry import TEXT_FLOOR, Geometry
from trapprint.render.markup import Paragraph


def _where(geometry: Geometry) -> str:
    if geometry.is_page:
        return f"one {size_name(geometry.size.upright, PAPERS)} page"
    return f"one {size_name(geometry.size, CARDS)} card"


def too_long(piece: Piece, geometry: Geometry, rest: Flow) -> Problem:
    extra = " ".join(item.plain for item in rest if isinstance(item, Paragraph))
    return piece.origin.error(
        "text-too-long",
        f'"{piece.label}" does not fit on {_where(geometry)} at {TEXT_FLOOR} pt, '
        "and a card that is shuffled into a pile can't go on to a second",
        f"cut about {counted(len(extra), 'character')} ({counted(len(extra.split()), 'word')}), "
        "or choose a larger --card",
    )


def too_many_faces(piece: Piece, geometry: Geometry, most: int, flow: Flow, rest: Flow) -> Problem:
    faces = "pages" if geometry.is_page else "cards"
    needed = most * bulk(flow) / (bulk(flow) - bulk(rest))
    return piece.origin.error(
        "too-big",
        f'"{piece.label}" would take about {ceil(needed):,} {faces}, '
        f"and the most for one entry is {most}",
        "split it into several entries, each with its own name",
    )


def no_room(piece: Piece, geometry: Geometry, draft: Draft, layout: Layout) -> Problem:
    near = f', at "{layout.culprit.strip()[:40]}"' if layout.culprit else ""
    larger = f"choose a larger --{'paper' if geometry.is_page else 'card'}"
    parts = "name or its longest row" if geometry.is_page else "name and fields"
    own = piece.design.stylesheets or (piece.takes_own_template and piece.design.template)
    return piece.origin.error(
        "does-not-fit",
        f'"{piece.label or "A back"}" does not fit on {_where(geometry)}{near}: '
        f"that is too small for it, even with {draft.text_size or TEXT_FLOOR:g} pt type",
        f'{larger}, or give it room in your design; class="decoration" lets a thing overlap'
        if own or geometry.theme.own
        else f"{larger}, or shorten its {parts}",
    )


def notes(
    piece: Piece, geometry: Geometry, draft: Draft, designed: Layout, faces: int
) -> Iterator[Problem]:
    name, place = f'"{piece.label}"', piece.origin
    shorter_text = "shorten the text if you would rather it did not"
    if draft.bundled_fonts:
        is_own = piece.design.stylesheets or geometry.theme.own
        fonts = "your font" if is_own else f"the font of {geometry.theme}"
        message = f"{name} does not fit in {fonts}, so it is printed in the usual one"
        larger = f"a larger --{'paper' if geometry.is_page else 'card'}"
        yield place.warning("font-too-wide", message, f"choose a narrower font, or {larger}")
    if draft.title_size:
        wraps = "" if draft.title_breaks == "nowhere" else ", and wraps"
        message = f"{name} has its title shrunk to {draft.title_size:g} pt{wraps}"
        yield place.note("title-shrunk", message, "a shorter name prints larger")
    if piece.data.get("image") and draft.art_height == 0:
        yield place.warning(
            "art-dropped", f"{name} has no room left for its art", "shorten the text"
        )
    elif piece.data.get("image") and draft.art_height:
        message = (
            f"{name} has its art cut from {designed.art_height:.0f} to {draft.art_height:.0f} mm"
        )
        yield place.note("art-shrunk", message, shorter_text)
    if draft.text_size:
        message = f"{name} has its text shrunk to {draft.text_size:g} pt"
        yield place.note("text-shrunk", message, "shorter text prints larger")
    if faces > 1:
        message = (
            f"{name} is continued, and takes {faces} {'pages' if geometry.is_page else 'cards'}"
        )
        yield (place.warning if piece.shuffled else place.note)("continued", message, shorter_text)
