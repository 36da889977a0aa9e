"""All that the page shows of the open deck, as JSON."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from trapprint.preview.card_game import game_words, rules_of
from trapprint.preview.controls import control_of, controls
from trapprint.preview.pictures import short_digest
from trapprint.preview.reporting import shown

if TYPE_CHECKING:
    from trapprint.preview.open_deck import OpenDeck


@dataclass(frozen=True)
class State:
    """Equal states have equal versions."""

    version: str
    json: bytes


class Bulletin:
    """Only the render thread may publish; anyone may read `state`, or listen."""

    def __init__(self) -> None:
        self.state = State("", b"{}")
        self.listeners: set[Callable[[], object]] = set()
        self._run = secrets.token_hex(8)  # by which the page knows that the preview was restarted

    def publish(self, open_deck: "OpenDeck") -> None:
        content = json.dumps(_as_json(open_deck) | {"run": self._run}).encode()
        version = short_digest(content)
        self.state = State(version, b'%b, "version": "%b"}' % (content[:-1], version.encode()))
        self.tell()

    def tell(self) -> None:
        for listener in list(self.listeners):
            listener()


def _as_json(open_deck: "OpenDeck") -> dict[str, Any]:
    deck, deck_id, chosen = open_deck.deck, open_deck.id, open_deck.chosen
    page: dict[str, Any] = open_deck.gallery.as_json()
    page["problems"] += [shown(each) | {"cards": []} for each in open_deck.folder_problems]
    for problem in page["problems"]:
        problem["control"] = None if problem["cards"] else control_of(problem)
    undo, redo = (open_deck.history.next(deck_id, redo) for redo in (False, True))
    traps = (entry for entry in (deck.entries if deck else ()) if entry.group == "trap")
    return page | {
        "deck": deck and {"title": open_deck.title, "file": deck.file, "id": deck_id},
        "systems": sorted({getattr(trap, "system", "") for trap in traps}),
        "card_game": game_words(rules_of(deck)),
        "system": deck and deck.system,
        "edition": open_deck.edition,
        "controls": controls(open_deck.options, chosen.own_theme, open_deck.own_language),
        "options_changed": bool(chosen.remembered(deck_id)),
        "flags": sorted(chosen.flags),
        "target": deck
        and {
            "name": Path(deck.file).name,
            "revision": open_deck.revision,
            "refusal": open_deck.why_not_editable(deck.file),
        },
        "folder": str(open_deck.folder),
        "undo": undo and undo.label,
        "redo": redo and redo.label,
    }
