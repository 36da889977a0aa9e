"""The print options that hold apart from a deck's file: flags, and what the page remembers."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from trapprint.builder.languages import in_language
from trapprint.model.problems import DeckError
from trapprint.preview.history import Change
from trapprint.preview.pictures import short_digest
from trapprint.preview.reporting import refusal, refusing
from trapprint.validation.deck import Deck
from trapprint.validation.options import THEMES, PrintOptions
from trapprint.validation.own_theme import bundled_name


class ChosenOptions:
    def __init__(self, flags: Mapping[str, object], folder: Path) -> None:
        """`folder` is where choices are remembered. Raises DeckError for a bad flag."""
        self._at_start = {key: value for key, value in flags.items() if value is not None}
        self.flags = dict(self._at_start)  # those that the page has not overruled
        self.at_start = PrintOptions.of(self._at_start)
        self.own_theme = ""  # the folder that the flags or the deck name, if they do
        self._folder = folder

    def _file(self, deck_id: str) -> Path:
        return self._folder / f"options-{short_digest(os.fsencode(deck_id))}.json"

    def remembered(self, deck_id: str) -> dict[str, object]:
        with suppress(OSError, ValueError, TypeError, DeckError):
            return self.checked(json.loads(self._file(deck_id).read_bytes()))
        return {}

    def checked(self, given: Mapping[str, object]) -> dict[str, object]:
        """Raises DeckError. To choose the GM's own theme again is to take a choice back."""
        if unknown := set(given) - set(PrintOptions.model_fields):
            why = f'"{min(unknown)}" is not a print option'
            raise refusal(why, "reload the page", "unknown-key")
        chosen = dict(given)
        if self.own_theme and chosen.get("theme") == self.own_theme:
            chosen["theme"] = None
        with refusing("theme"):  # only a flag or the deck may name a folder
            bundled_name(chosen.get("theme") or THEMES[0])
        PrintOptions.of(chosen)
        return chosen

    def changing(self, deck_id: str, given: Mapping[str, object] | None) -> dict[Path, Change]:
        """The write that remembers these options. None forgets one of them, or them all."""
        chosen = {} if given is None else self.remembered(deck_id) | self.checked(given)
        chosen = {key: value for key, value in chosen.items() if value is not None}
        flags = self._at_start if given is None else self.flags
        self.flags = {key: value for key, value in flags.items() if key not in (given or ())}
        if self.own_theme and (given or {}).get("theme") == self.own_theme:
            self.flags |= {k: v for k, v in self._at_start.items() if k == "theme"}
        file = self._file(deck_id)
        before = file.read_bytes() if file.is_file() else None
        return {file: (before, json.dumps(chosen).encode() if chosen else None)}

    def given(self, deck_id: str) -> PrintOptions:
        """Raises DeckError if a theme's folder that a flag names has gone wrong since."""
        return PrintOptions.of(self.remembered(deck_id) | self.flags)

    def applied(self, deck: Deck, deck_id: str) -> Deck:
        try:
            given = self.given(deck_id)
        except DeckError as error:
            return replace(deck, problems=[*error.problems, *deck.problems])
        theme = deck.options.updated(self.at_start).look
        self.own_theme = theme.name if theme.own else ""
        deck = in_language(deck, given)
        return replace(deck, options=deck.options.updated(given))
