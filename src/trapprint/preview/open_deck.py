"""The open deck, kept up to date. Only the render thread changes it; anyone may read `state`."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from trapprint.builder.languages import in_language
from trapprint.files import bundled
from trapprint.loader.loading import load
from trapprint.model.problems import DeckError, Place, Problem
from trapprint.preview.controls import controls, refuse_a_folder
from trapprint.preview.form.saving import Target, target_of
from trapprint.preview.gallery import Gallery
from trapprint.preview.pictures import Album, short_digest
from trapprint.preview.printouts import Printout, print_out
from trapprint.preview.proofs import Proofs
from trapprint.preview.render_thread import RenderThread, Urgency
from trapprint.preview.reporting import problems_of, shown
from trapprint.preview.watching import Watcher
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

# The render thread can't be interrupted, so a batch is sized to take about this long.
_BATCH_SECONDS, _FIRST_BATCH, _BIGGEST_BATCH = 1.0, 3, 96


@dataclass(frozen=True)
class State:
    """All that the page shows of the deck, as JSON. Equal states have equal versions."""

    version: str
    json: bytes


class OpenDeck:
    def __init__(
        self,
        typed: str | None,
        allow_folders: Sequence[str] = (),
        given: Mapping[str, object] | None = None,
    ) -> None:
        """Raises DeckError if one of the `given` print options is bad."""
        self._given = self._at_start = PrintOptions.of(given or {})
        self._flags = dict(given or {})
        self._changes: dict[str, object] = {}  # made on the page
        self._own_theme = ""  # the folder that the flags or the deck name, if they do
        self._typed, self.allow_folders = typed, allow_folders
        self.thread, self.album = RenderThread(), Album()
        self.proofs = Proofs(self.album, self.thread.checkpoint)
        self.gallery = Gallery(self.proofs)
        self.deck: Deck | None = None
        self.target: Target | None = None
        self.listeners: set[Callable[[], object]] = set()
        self.state = State("", b"{}")
        self.printouts: list[Printout] = []
        self.loose_printouts: list[Printout] = []  # of the trap in the form
        self._print_notes: list[Problem] = []
        self._printed = self._edition = ""
        self._watcher: Watcher | None = None
        self._reload_is_due = self._batch_is_due = False
        self._batch = _FIRST_BATCH
        self.thread.submit(Urgency.RELOAD, lambda: self.open(typed)).result()

    @property
    def options(self) -> PrintOptions:
        return self.deck.options if self.deck else self._given

    @property
    def folder(self) -> Path:
        """Where a new deck file goes."""
        if self.deck is None or bundled.holds(self.deck.path):
            return Path.cwd()
        return self.deck.path if self.deck.path.is_dir() else self.deck.path.parent

    def open(self, typed: str | None) -> None:
        self._typed = typed
        self.reload()
        if self.deck and self.deck.path.exists():
            own = self.deck.path if self.deck.path.is_dir() else self.deck.path.parent
            others = (Path(folder).resolve() for folder in self.allow_folders)
            themed = self._at_start.look.own_folders
            self._watcher = Watcher([own, *others, *themed], self._saved)

    def stop(self) -> None:
        """Ask everything to end. It does not wait, so a signal handler may call it."""
        self.thread.stop()
        self._tell()

    def close(self) -> None:
        self.stop()
        self.thread.join()
        if self._watcher:
            self._watcher.stop()

    def set_options(self, given: Mapping[str, object] | None) -> None:
        """Change these print options, or with None, undo every change. Raises DeckError."""
        changes = {} if given is None else self._changes | dict(given)
        if self._own_theme and changes.get("theme") == self._own_theme:
            del changes["theme"]
        refuse_a_folder(changes.get("theme"))
        self._given = self._at_start.updated(PrintOptions.of(changes))
        self._changes = changes
        self.reload()

    def _saved(self) -> None:
        if not self._reload_is_due:
            self._reload_is_due = True
            self.thread.submit(Urgency.RELOAD, self.reload)

    def reload(self) -> None:
        self._reload_is_due = False
        if self._typed is not None:
            # Read first: a save during the load must leave this revision behind, not ahead.
            self.target = target_of(self._typed)
            try:
                deck = load(self._typed, allow_folders=self.allow_folders)
            except Exception as error:  # such as a file that an editor has moved for a moment
                path, problems = Path(self._typed), problems_of(error, Place(self._typed))
                deck = Deck(path.stem, path.stem, path.resolve(), self._typed, problems=problems)
            deck = in_language(self._with_theme_read_again(deck), self._given)
            self.deck = replace(deck, options=deck.options.updated(self._given))
            self.gallery.show(self.deck)
            looks = [
                ([key for key, _ in tile.sides], tile.piece.copies) for tile in self.gallery.tiles
            ]
            printing = (deck.title, deck.credit, deck.errors, controls(self.options), looks)
            self._edition = short_digest(repr(printing).encode())
        self._batch = _FIRST_BATCH
        self._publish()

    def _with_theme_read_again(self, deck: Deck) -> Deck:
        """The deck, with the faults of a theme's folder that a flag names."""
        try:
            self._at_start = PrintOptions.of(self._flags)
        except DeckError as error:
            return replace(deck, problems=[*error.problems, *deck.problems])
        self._given = self._at_start.updated(PrintOptions.of(self._changes))
        theme = deck.options.updated(self._at_start).look
        self._own_theme = theme.name if theme.own else ""
        return deck

    def _set_a_batch(self) -> None:
        self._batch_is_due = False
        # A page takes far longer than a card, so no card waits for one.
        kinds = groupby(self.gallery.unset().items(), lambda side: side[1].size)
        if sides := next((dict(islice(group, self._batch)) for _, group in kinds), None):
            start = time.monotonic()
            self.proofs.make(sides, self.gallery.options)
            pace = len(sides) * _BATCH_SECONDS / max(time.monotonic() - start, 0.001)
            self._batch = max(_FIRST_BATCH, min(_BIGGEST_BATCH, 2 * self._batch, round(pace)))
        waiting = [tile for tile in self.gallery.tiles if tile.state == "waiting"]
        self.gallery.collect()
        # Drawn now, or the page's requests for them would wait behind the next batch.
        for tile in (tile for tile in waiting[:12] if tile.state == "ready"):
            for picture in filter(None, [*tile.fronts, *tile.stories, tile.back]):
                self.album.draw(picture.name)
        self._publish()

    def _publish(self) -> None:
        deck = self.deck
        page: dict[str, Any] = self.gallery.as_json()
        unwatched = self._watcher.problems if self._watcher else []
        page["problems"] += [shown(problem) | {"cards": []} for problem in unwatched]
        page |= {
            "deck": deck and {"title": deck.title, "file": deck.file},
            "edition": self._edition,
            "controls": controls(self.options, self._own_theme),
            "options_changed": self._given != self._at_start,
            "target": self.target and self.target.as_json(),
            "folder": str(self.folder),
        }
        version = short_digest(json.dumps(page).encode())
        self.state = State(version, json.dumps(page | {"version": version}).encode())
        self._tell()
        if not self._batch_is_due and any(tile.state == "waiting" for tile in self.gallery.tiles):
            self._batch_is_due = True
            self.thread.submit(Urgency.BACKLOG, self._set_a_batch)

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()

    def sheets(self) -> dict[str, object]:
        """The deck's PDFs, made if it has changed since the last ones. Raises DeckError."""
        if self.deck and self._printed != self._edition:
            self.printouts, notes = print_out(self.deck, self.album, self.thread.checkpoint)
            self._print_notes = [note for note in notes if note.file is None]
            self._printed = self._edition
        return {
            "files": [printout.as_json() for printout in self.printouts],
            "problems": [shown(note) for note in self._print_notes],
        }
