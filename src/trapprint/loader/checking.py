"""The checks that need a whole deck."""

from collections.abc import Iterable, Sequence

from trapprint.loader.about import check_about
from trapprint.loader.deck_files import DeckFile
from trapprint.loader.sections import Found
from trapprint.model.piece import Piece, Prose
from trapprint.model.problems import Place, Problem
from trapprint.render.preflight import check_characters, own_fonts
from trapprint.systems.common.cards import CARDS
from trapprint.systems.contract import Entries

MOST_CARDS, MOST_LETTERS = 20_000, 5_000_000


def check_entries(found: Sequence[Found], entries: Entries) -> Iterable[Problem]:
    for each in found:
        for problem in each.section.checks(each.entry, entries):
            # Advice on a damaged entry would be advice on its stand-ins.
            if problem.code not in each.allow and (problem.severity == "error" or not each.damaged):
                yield problem


def check_headers(files: Sequence[DeckFile], found: Sequence[Found]) -> Iterable[Problem]:
    fonts = [font for design in {each.design for each in found} for font in own_fonts(design)]
    icons = tuple({icon for each in found for icon in each.design.icons})
    has_traps = any(each.entry.group == "trap" for each in found)
    has_cards = any(each.section is CARDS for each in found)
    for header in (file.header for file in files):
        for key in ("title", "credit"):
            yield from check_characters(
                getattr(header, key), f"the {key}", header.place_of(key), fonts
            )
        yield from check_about(header, fonts, icons)
        if header.template and not has_cards:
            message = "a template draws only `cards`, and this deck has none"
            hint = "a `trap template` draws traps, and a `stylesheet` changes every card"
            yield header.place_of("template").warning("template-unused", message, hint)
        if header.trap_template and not has_traps:
            message, hint = "this deck has no traps to draw", "a `template` draws `cards`"
            yield header.place_of("trap_template").warning("template-unused", message, hint)


def check_size(pieces: Sequence[Piece], deck: Place) -> Iterable[Problem]:
    cards = sum(piece.copies for piece in pieces)
    letters = sum(
        len(part.source)
        for piece in pieces
        for part in (*piece.flow, *(piece.story or ()))
        if isinstance(part, Prose)
    )
    if cards > MOST_CARDS or letters > MOST_LETTERS:
        message = (
            f"the deck has {cards:,} cards and {letters:,} characters of text; "
            f"the most is {MOST_CARDS:,} and {MOST_LETTERS:,}"
        )
        yield deck.error("too-big", message, "lower `copies`, or split it into several decks")


def check_form(found: Sequence[Found], form: str, deck: Place) -> Iterable[Problem]:
    traps = [each for each in found if each.entry.group == "trap"]
    lacking = [each.entry for each in traps if form not in each.section.forms]
    hint = "`trapprint build` prints its cards"
    if len(lacking) == len(traps):
        yield deck.error("no-traps", f"there is no trap in this deck that has a {form}", hint)
    else:
        for trap in lacking:
            message = f'"{trap.name}" is left out: its system has no {form}s'
            yield trap.place.warning("left-out", message, hint)
