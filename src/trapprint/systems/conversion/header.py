"""The keys of a converted deck that are about the deck itself. Each adds to its `remarks`."""

from typing import Any

from trapprint.model.piece import Design
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.conversion.carrying import Carrier
from trapprint.validation.deck import Deck

_ABOUT = ("author", "licence", "cover", "blurb", "introduction")


def about(deck: Deck, carrier: Carrier, remarks: list[str]) -> dict[str, Any]:
    if deck.house_rules is not None:
        remarks.append("Left out: its house `rules`. Its DCs were read as those of the usual game.")
    for each in deck.about.included:
        said = "; ".join(filter(None, [each.title, each.author, *each.licence.splitlines()]))
        remarks.append(f"Add to its `licence` the terms of a file that it included: {said}")
    return {key: carrier.typed(getattr(deck.about, key)) or None for key in _ABOUT}


def design(deck: Deck, system: str, carrier: Carrier, remarks: list[str]) -> dict[str, Any]:
    """One design for the whole file: of several, the first that states each part."""
    designs = list(dict.fromkeys(piece.design for piece in deck.pieces)) or [Design()]
    parts: dict[str, list[Any]] = {
        key: [getattr(each, key) for each in designs]
        for key in ("language", "template", "trap_template", "back", "logo", "numbering")
    }
    parts["language"] = [each and each.tag for each in parts["language"]]
    parts["stylesheet"] = [sheet for each in designs for sheet in each.stylesheets]
    systems = {each.system for each in deck.entries if isinstance(each, AnyTrap)}
    if any(parts["trap_template"]) and systems != {system}:
        del parts["trap_template"]
        remarks.append("Left out: the `trap template`, which draws the old fields.")
    fields: dict[str, Any] = {}
    for key, stated in parts.items():
        first, *others = [*dict.fromkeys(filter(None, stated))] or [None]
        fields[shown := key.replace("_", " ")] = carrier.typed(first)
        if others:
            remarks.append(f"Its files have more than one `{shown}`; this is the first.")
        if key.endswith(("template", "stylesheet")) and first and first.path in carrier.copies:
            remarks.append(f"Copy by hand any file that the `{shown}` itself names.")
    fonts = dict.fromkeys(carrier.typed(font) for each in designs for font in each.fonts)
    icons = {it.name: carrier.file(it.path) for each in designs for it in each.icons if it.path}
    return fields | {"fonts": list(fonts) or None, "icons": icons or None}
