"""Choosing print options on the page, and a sample of each theme to choose by."""

from dataclasses import replace
from functools import cache
from typing import Any

from trapprint.files import bundled
from trapprint.loader.loading import load
from trapprint.model.piece import Piece
from trapprint.preview.editing import drafts
from trapprint.preview.editing.drafts import Draft
from trapprint.preview.editing.values import values_of
from trapprint.preview.open_deck import OpenDeck
from trapprint.systems.registry import DEFAULT_SYSTEM
from trapprint.validation.options import PrintOptions


def theme_sample(open_deck: OpenDeck, theme: str) -> dict[str, object]:
    """The deck's first card in a theme, or if it has none, a bundled trap."""
    chosen = open_deck.chosen.checked({"theme": theme})["theme"]
    options = open_deck.options.updated(PrintOptions.of({"theme": chosen}))
    sound = (tile.piece for tile in open_deck.gallery.tiles if tile.state != "broken")
    card = next((piece for piece in sound if piece.size == "card"), None) or _sample_card()
    cards, _ = open_deck.proof([replace(card, back=None)], options)
    fronts: Any = cards[0]["fronts"] if cards else []
    is_shown = chosen or options.look.name == theme  # the GM's own is at hand only while in use
    about = options.look.about if is_shown else ""
    return {"picture": fronts[0] if fronts and is_shown else None, "about": about}


@cache
def _sample_card() -> Piece:
    return load(bundled.DECKS / "new" / f"{DEFAULT_SYSTEM.name}.yaml").pieces[0]


def choose(open_deck: OpenDeck, deck_id: str, options: dict[str, str | bool] | None) -> None:
    """Set print options: in the deck's file if the page may change that, and else beside it."""
    deck = open_deck.current(deck_id)
    if (
        options is None
        or not open_deck.is_editable
        or None in open_deck.chosen.checked(options).values()
    ):
        return open_deck.set_options(options)
    text = open_deck.text_of(deck.file)
    now = values_of(PrintOptions, drafts.settings_of(text, PrintOptions))
    typed = {k: ("yes" if v else "no") if isinstance(v, bool) else v for k, v in options.items()}
    draft = Draft(deck=deck_id, kind="deck", base=now, values=now | typed)
    after = drafts.propose_settings(text, draft, PrintOptions).text
    return open_deck.set_options(dict.fromkeys(options), text.becoming(after))
