"""What the form asks of the open deck: to open an entry, to try a draft, and to save it."""

from collections.abc import Iterable, Sequence
from typing import Any

from trapprint.loader.header import Header
from trapprint.model.piece import Piece
from trapprint.model.problems import NOWHERE, Problem, errors, in_order
from trapprint.preview.editing import drafts, odds
from trapprint.preview.editing.deck_text import DeckText, Listing
from trapprint.preview.editing.drafts import Address, Draft
from trapprint.preview.editing.excerpt import excerpt
from trapprint.preview.editing.field_problems import beside_fields
from trapprint.preview.editing.own_controls import BadField
from trapprint.preview.editing.remarks import remarks
from trapprint.preview.editing.values import places_of, values_of, without_blanks
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.reporting import refusal, shown
from trapprint.preview.wording import label_of
from trapprint.validation.deck import Deck

_MOST_SHOWN = 2  # of the cards that one entry makes
Answer = dict[str, Any]


def locate(open_deck: OpenDeck, card: str) -> tuple[DeckText, Listing, int]:
    """The entry that made a card. Raises DeckError if the page can't change it."""
    if open_deck.gallery.held:  # its cards are of an earlier save, whose lines may have moved
        raise refusal("the deck has a mistake that must be mended first", "", "held")
    if not (piece := open_deck.gallery.pieces.get(card)):
        raise refusal("that card is no longer in the deck", "", "gone")
    text = open_deck.text_of(piece.origin.file or "")
    for listing in text.listings():
        for index, entry in enumerate(listing.entries):
            if piece.origin in (entry.place, entry.body.place):
                return text, listing, index
    why = f'"{piece.label}" comes from another deck, which is never changed from here'
    raise refusal(why, "make an editable copy of this deck", "not-editable")


def opened(open_deck: OpenDeck, deck_id: str, card: str | None) -> Answer:
    """A draft of a card's entry, or with None of the deck's settings, that changes nothing yet."""
    deck = open_deck.current(deck_id)
    if card is None:
        values = values_of(Header, drafts.settings_of(open_deck.text_of(deck.file), Header))
        return {"kind": "deck", "at": None, "base": values, "values": values}
    text, listing, index = locate(open_deck, card)
    entry, model = listing.entries[index], listing.section.model
    is_sound = not any(map(drafts.owns(text, entry), deck.errors))
    values = values_of(model, drafts.spelt_out(model, entry, is_sound))
    places = [it.entries[n].place for it, n in drafts.namesakes(text, listing.section, entry.title)]
    at = Address(file=text.name, name=entry.title, nth=places.index(entry.place))
    kind = drafts.kind_of(listing)
    return {"kind": kind, "at": at.model_dump(), "base": values, "values": values}


def tried(open_deck: OpenDeck, draft: Draft, save: bool = False) -> Answer:
    """The draft's cards and problems. With `save` it is written too, unless it has an error."""
    deck = open_deck.current(draft.deck)
    text = open_deck.text_of(draft.at.file if draft.at else deck.file)
    is_entry, whole = draft.kind != "deck", text
    section = drafts.section_for(draft.kind)[1] if is_entry else None
    text = excerpt(whole, draft) if is_entry and not save else whole

    def before() -> list[Problem]:
        return deck.problems if text is whole else open_deck.problems_with(text)

    try:
        made = drafts.propose(text, draft, deck.errors and errors(before())) if is_entry else None
        made = made or drafts.propose_settings(text, draft)
    except BadField as fault:
        problem = NOWHERE.error("bad-value", fault.message, fault.hint)
        return {"problems": [shown(problem) | {"field": fault.path}], "saved": False}
    after = open_deck.loaded_with(made.text)

    def unknown(problems: Iterable[Problem]) -> list[Problem]:
        found = list(problems)
        known = {(each.code, each.message) for each in before()} if found else ()
        return [each for each in found if (each.code, each.message) not in known]

    if is_entry:
        is_own = drafts.owns(made.text, made.entry)
        own = [*filter(is_own, [*after.problems, *remarks(made.text)])]
        pieces = [piece for piece in after.pieces if is_own(piece.origin)]
    else:
        lines = {place.line for place, _ in places_of(Header, made.entry)}
        new = unknown(after.problems)
        own = [p for p in after.problems if (p.file == text.name and p.line in lines) or p in new]
        pieces = [piece for piece in after.pieces if piece.size == "card" and piece.copies][:1]
    is_whole = not errors(own)
    cards, unfit = open_deck.proof(pieces if save else pieces[:_MOST_SHOWN], after.options)
    own += unfit if is_whole and is_entry else []
    if is_entry and not without_blanks(draft.values.get("name")):
        own.insert(0, NOWHERE.error("no-name", "it needs a name", ""))

    answer = {
        "cards": cards,
        "more_cards": max(0, len(pieces) - _MOST_SHOWN),
        "is_whole": is_whole,
        "problems": [*beside_fields(in_order(own), made, section.codes if section else ())],
        "others": [*map(shown, unknown(each for each in after.errors if each not in own))],
        "changed_elsewhere": [*map(label_of, made.changed_elsewhere)],
        "saved": save and not errors(own) and (draft.anyway or not made.changed_elsewhere),
    }
    if answer["saved"]:
        verb = "change" if draft.at else "add"
        label = f"{verb} “{made.entry.title}”" if is_entry else "change the settings"
        open_deck.write(label, text.becoming(made.text))
        return answer | {"card": _card_of(open_deck, pieces) if is_entry else None}
    if not is_entry:
        return answer
    return answer | _odds(after, pieces) | {"yaml": drafts.as_a_deck(draft.kind, made)}


def game_of(open_deck: OpenDeck) -> str:
    """That of a new stat block which names none."""
    if not (open_deck.deck and open_deck.is_editable):
        return ""
    return open_deck.text_of(open_deck.deck.file).last_game


def _card_of(open_deck: OpenDeck, pieces: Sequence[Piece]) -> str | None:
    origins = [piece.origin for piece in pieces]
    return next(
        (k for k, piece in open_deck.gallery.pieces.items() if piece.origin in origins), None
    )


def _odds(deck: Deck, pieces: Sequence[Piece]) -> Answer:
    origins = [piece.origin for piece in pieces]
    entry = next((each for each in deck.entries if each.place in origins), None)
    return {"facts": odds.facts(entry), "odds": odds.tables(entry)}
