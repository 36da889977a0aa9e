"""Traps on their way in: imported, invented or converted, and shown before they are kept."""

import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from trapprint.api.converting import check_level, convert
from trapprint.api.generating import House, Request, deck_file
from trapprint.api.importing import Upload, import_sources
from trapprint.builder.languages import in_language
from trapprint.files.text import MOST_BYTES, decode, without_fence
from trapprint.files.writing import draft_of
from trapprint.formats.yaml_file import parse_yaml
from trapprint.loader.header import Header
from trapprint.loader.known_keys import OPTION_KEYS, SECTION_KEYS, deck_keys
from trapprint.loader.loading import load
from trapprint.model.located import plain_key
from trapprint.model.names import plain_name
from trapprint.model.problems import DeckError, Problem, counted
from trapprint.preview.card_game import rules_of
from trapprint.preview.editing.deck_text import DeckText
from trapprint.preview.editing.joining import joined, renamed_apart
from trapprint.preview.editing.nodes import children_of
from trapprint.preview.editing.remarks import remarks
from trapprint.preview.gallery import Gallery
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.proofs import Proofs
from trapprint.preview.reporting import refusal, refusing, shown
from trapprint.preview.shelf import free_file
from trapprint.validation import fields
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

_AT_A_TIME = 6  # sides, so that the page can show them as they come
Answer = dict[str, Any]


@dataclass(frozen=True)
class _Batch:
    id: str
    text: DeckText
    deck: Deck
    gallery: Gallery
    holds: str
    unread: Sequence[Problem]


class Porch:
    """Holds the one batch that waits to be kept. Each method raises DeckError."""

    def __init__(self, open_deck: OpenDeck) -> None:
        self._open_deck = open_deck
        self._batch: _Batch | None = None

    def read(self, uploads: Sequence[Upload], only: str = "") -> Answer:
        if only in ("", "deck") and len(uploads) == 1 and (text := _as_a_deck(uploads[0])):
            return self._receive(text, "", ())
        imported = import_sources(uploads, only=only)
        return self._receive(imported.yaml, imported.holds, imported.problems)

    def invent(self, difficulty: str, kind: str | None, count: str) -> Answer:
        with refusing("count"):
            number = fields.integer(count)
        deck = self._open_deck.deck
        house = House.of(deck) if deck and not deck.errors else House(rules_of(deck))
        request = Request.of(difficulty, kind, None, number, house)
        return self._receive(deck_file(request), counted(number, "new trap"), ())

    def convert(self, to: str, level: str) -> Answer:
        with refusing():
            number = fields.integer(level) if level.strip() else None
            check_level(number, to)
        converted = convert(self._open_deck.current(), to, number, None)
        return self._receive(converted.yaml, converted.holds, ())  # its remarks say the same

    def _receive(self, yaml: str, holds: str, unread: Sequence[Problem]) -> Answer:
        open_deck = self._open_deck
        # Beside the deck, it finds the art that a converted trap names.
        with draft_of(open_deck.home / "new", yaml.encode()) as draft:
            deck = load(draft, allow_folders=open_deck.allow_folders)
            text = DeckText.read(draft, str(draft))
        if open_deck.language and not deck.design.language:  # as the open deck will print it
            deck = in_language(deck, PrintOptions.of({"language": open_deck.language}))
        gallery = Gallery(Proofs(open_deck.album, open_deck.thread.checkpoint))
        gallery.show(
            replace(deck, options=open_deck.options, problems=[*deck.problems, *remarks(text)])
        )
        holds = holds or f"a deck of {counted(len(deck.entries), 'entry', 'entries')}"
        self._batch = _Batch(secrets.token_hex(8), text, deck, gallery, holds, unread)
        return self._shown(self._batch)

    def more(self, batch_id: str) -> Answer:
        batch = self._waiting(batch_id)
        batch.gallery.set_some(_AT_A_TIME)
        return self._shown(batch)

    def _shown(self, batch: _Batch) -> Answer:
        about = {"id": batch.id, "title": batch.deck.title, "holds": batch.holds}
        return batch.gallery.as_json() | about | {"unread": [*map(shown, batch.unread)]}

    def _waiting(self, batch_id: str) -> _Batch:
        if not self._batch or self._batch.id != batch_id:
            raise refusal("these traps are no longer waiting here", "bring them in again", "gone")
        return self._batch

    def keep(self, batch_id: str, left_out: Sequence[str], deck_id: str | None) -> None:
        """Add the batch to the open deck, or with no `deck_id`, save it as a new one."""
        batch, open_deck = self._waiting(batch_id), self._open_deck
        pieces = batch.gallery.pieces
        text = batch.text.without({pieces[card].origin for card in left_out if card in pieces})
        if deck_id is None:
            open_deck.create(free_file(open_deck.home, batch.deck.title, ".yaml"), text.saved.text)
        else:
            deck = open_deck.current(deck_id)
            own = open_deck.text_of(deck.file)
            text = renamed_apart(text, {plain_name(entry.name) for entry in deck.entries})
            after = joined(own, text, batch.deck.rules == deck.rules)
            problems = open_deck.loaded_with(after).errors
            if len(problems) > len(deck.errors) + len(batch.deck.errors):
                known = {each.message for each in (*deck.errors, *batch.deck.errors)}
                raise DeckError(each for each in problems if each.message not in known)
            what = counted(sum(len(each.entries) for each in text.listings()), "entry", "entries")
            open_deck.write(f"bring in {what}", own.becoming(after))
        self._batch = None


def _as_a_deck(file: Upload) -> str | None:
    """The text of a file that is a deck already, as another GM may send."""
    if len(file.content) > MOST_BYTES:
        return None
    text = decode(file.content).text
    has_section = re.search(rf"(?im)^({'|'.join(SECTION_KEYS)}):[ \t]*\r?\n[ \t]+\S", text)
    if has_section and Path(file.name).suffix.lower() in ("", ".yaml", ".yml"):
        with suppress(DeckError):
            documents = parse_yaml(without_fence(text), file.name, [], deck_keys())
            keys = {plain_key(key or "") for each in documents for key, _ in children_of(each)}
            return (
                text
                if keys <= {*Header.keys(), *Header.SPELLINGS, *OPTION_KEYS, *SECTION_KEYS}
                else None
            )
    return None
