"""The open deck, kept up to date. Only the render thread changes it."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from trapprint.files import bundled
from trapprint.files.text import as_if_saved, read_bytes
from trapprint.files.writing import is_read_only
from trapprint.formats.suffixes import SPREADSHEET_SUFFIXES
from trapprint.loader.loading import load_form
from trapprint.loader.locating import locate
from trapprint.model.piece import Piece
from trapprint.model.problems import BUNDLED, NOWHERE, DeckError, Place, Problem
from trapprint.preview.backlog import Backlog
from trapprint.preview.chosen_options import ChosenOptions
from trapprint.preview.controls import controls
from trapprint.preview.editing.deck_text import DeckText
from trapprint.preview.gallery import Gallery
from trapprint.preview.history import Change, History
from trapprint.preview.memory import Remembered, memory_of
from trapprint.preview.pictures import Album, short_digest
from trapprint.preview.proofs import Proofs
from trapprint.preview.render_thread import RenderThread, Urgency
from trapprint.preview.reporting import problems_of, refusal
from trapprint.preview.shelf import id_of, typed_for
from trapprint.preview.state import Bulletin
from trapprint.preview.watching import Watcher
from trapprint.preview.wording import label_of
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

_MOST_RECENT = 12


class OpenDeck:
    def __init__(
        self,
        typed: str | None,
        allow_folders: Sequence[str] = (),
        given: Mapping[str, object] | None = None,
    ) -> None:
        """Raises DeckError if one of the `given` print options is bad."""
        self._typed, self.allow_folders = typed, allow_folders
        self._started_in = Path.cwd()
        path = locate(typed) if typed else None
        # The one folder that the page lists and writes in.
        self.folder = Path.cwd() if not path or bundled.holds(path) else _folder_of(path)
        self.memory = memory_of(self.folder)
        self.recent = Remembered(self.memory / "recent.json", list[str])
        self.chosen = ChosenOptions(given or {}, self.memory)
        self.options = self.chosen.at_start
        self.history = History(self.folder, self.memory)
        self.thread, self.album = RenderThread(), Album()
        self.proofs = Proofs(self.album, self.thread.checkpoint)
        self.gallery = Gallery(self.proofs)
        self.deck: Deck | None = None
        self.id = self.edition = self.revision = self.title = self.own_language = ""
        self.bulletin = Bulletin()
        self._stamps: object = None
        self._problems_with: dict[DeckText, list[Problem]] = {}
        self._watcher: Watcher | None = None
        self._reload_is_due = self._is_lost = False
        self._backlog = Backlog(self.thread, self.album, self._publish)
        self.thread.submit(Urgency.RELOAD, lambda: self.open(typed)).result()

    @property
    def is_own(self) -> bool:
        return self.deck is not None and not bundled.holds(self.deck.path)

    @property
    def home(self) -> Path:
        """Where a new file that goes with this deck belongs."""
        return _folder_of(self.deck.path) if self.deck and self.is_own else self.folder

    @property
    def readable_folders(self) -> tuple[Path, ...]:
        return self.home, *(Path(folder).resolve() for folder in self.allow_folders)

    @property
    def language(self) -> str:
        """The code of the language that is chosen for its cards, if one is."""
        return self.options.language or (self.own_language if self.deck else "")

    @property
    def is_editable(self) -> bool:
        return self.deck is not None and not self.why_not_editable(self.deck.file)

    @property
    def folder_problems(self) -> list[Problem]:
        if self._is_lost:
            why = f"the folder {self._started_in.name} has been moved or deleted"
            return [NOWHERE.error("missing-file", why, "put it back")]
        return self._watcher.problems if self._watcher else []

    def open(self, typed: str | None) -> None:
        if self._watcher:
            self._watcher.stop()
        self._typed, self._watcher, self.deck, self.id, self.title = typed, None, None, "", ""
        self.gallery = Gallery(self.proofs)
        self.reload()
        if self.deck and self.deck.path.exists():
            folders = [_folder_of(self.deck.path), *self.readable_folders[1:]]
            folders += self.chosen.at_start.look.own_folders
            self._watcher = Watcher(folders, self._saved)
            self.recent.put([*dict.fromkeys([self.id, *self.recent.value])][:_MOST_RECENT])

    def open_from_shelf(self, deck_id: str) -> None:
        if deck_id != self.id:
            self.open(typed_for(deck_id, self.folder))

    def stop(self) -> None:
        """Ask everything to end. It does not wait, so a signal handler may call it."""
        self.thread.stop()
        self.bulletin.tell()

    def close(self) -> None:
        self.stop()
        self.thread.join()
        if self._watcher:
            self._watcher.stop()

    def current(self, deck_id: str | None = None) -> Deck:
        """The deck as it is saved now. Raises DeckError if the page was showing another."""
        if self.deck and self._stamps != self._stamped():
            self.reload()
        if self.deck is None or deck_id not in (None, self.id):
            why = "that deck is not open any more" if deck_id else "no deck is open"
            raise refusal(why, "open it under Decks", "other-deck")
        return self.deck

    def text_of(self, file: str) -> DeckText:
        """One of the deck's files, to be changed. Raises DeckError if it may not be."""
        if why := self.why_not_editable(file):
            raise refusal(why, "make an editable copy of this deck", "not-editable")
        return DeckText.read(Path(file).resolve(), file)

    def why_not_editable(self, file: str) -> str | None:
        path = Path(file)
        if self._is_lost:
            return "its folder is gone"
        if file.startswith(BUNDLED) or not self.is_own or bundled.holds(path):
            return "this comes with trapprint, and is never changed"
        if path.is_dir():
            return "this deck is a whole folder of files"
        if (suffix := path.suffix.lower()) not in (".yaml", ".yml"):
            kind = "a spreadsheet" if suffix in SPREADSHEET_SUFFIXES else f"a {suffix} file"
            return f"this is {kind}, which the page shows but doesn't change"
        if file not in self._files() or not self.history.may_write(path):
            return f"{path.name} is outside this page's folder"
        return f"{path.name} is read-only" if path.is_file() and is_read_only(path) else None

    def write(self, label: str, changes: Mapping[Path, Change]) -> None:
        try:
            self.history.do(label, self.id, changes)
        finally:
            self.reload()

    def create(self, path: Path, text: str, opens: bool = True) -> None:
        deck_id = path.relative_to(self.folder).as_posix()
        self.history.do(f"start {path.name}", deck_id, {path: (None, text.encode())})
        if opens:
            self.open_from_shelf(deck_id)
        self.reload()

    def turn(self, redo: bool) -> str:
        """Undo or redo a step, and say which. A deck that is taken away is closed."""
        if not (step := self.history.next(self.id, redo)):
            raise refusal(f"there is nothing to {'redo' if redo else 'undo'}")
        self.history.turn(step)
        if not (step.deck.startswith(BUNDLED) or (self.folder / step.deck).exists()):
            self.open(None)
        elif redo:
            self.open_from_shelf(step.deck)
        self.reload()
        return step.label

    def set_options(
        self, given: Mapping[str, object] | None, also: Mapping[Path, Change] | None = None
    ) -> None:
        """Remember print options for this deck, apart from its file. None forgets one, or all."""
        what = label_of(next(iter(given))).lower() if given else "print options"
        self.write(f"change the {what}", {**self.chosen.changing(self.id, given), **(also or {})})

    def loaded(self, form: str | None = None) -> Deck:
        """The deck from its files, with the print options that were chosen apart from them."""
        assert self._typed is not None
        try:
            deck = load_form(form, self._typed, self.allow_folders)
        except Exception as error:  # such as a file that an editor has moved for a moment
            path, problems = Path(self._typed), problems_of(error, Place(self._typed))
            deck = Deck(path.stem, path.stem, path.resolve(), self._typed, problems=problems)
        self.id = self.id or id_of(deck, self.folder)
        return self.chosen.applied(deck, self.id)

    def loaded_with(self, text: DeckText) -> Deck:
        """The deck as it would be if one of its files were saved so."""
        with as_if_saved({text.path: text.content}):
            return self.loaded()

    def problems_with(self, text: DeckText) -> list[Problem]:
        """Those of `loaded_with`. Each key in a form asks for the same, so the last are kept."""
        if text not in self._problems_with:
            self._problems_with = {text: self.loaded_with(text).problems}
        return self._problems_with[text]

    def _files(self) -> set[str]:
        entries = self.deck.entries if self.deck else ()
        return {self._typed or "", *(entry.place.file or "" for entry in entries)}

    def _stamped(self) -> object:
        stats = (Path(file).stat() for file in sorted(self._files()) if Path(file).is_file())
        return [(each.st_mtime_ns, each.st_size, each.st_ino) for each in stats]

    def _saved(self) -> None:
        if not self._reload_is_due:
            self._reload_is_due = True
            self.thread.submit(Urgency.RELOAD, self.reload)

    def reload(self) -> None:
        self._reload_is_due, self._problems_with = False, {}
        self._is_lost = not self._return_to_the_folder()
        if not self._is_lost:
            with suppress(DeckError):  # which is reported with the deck
                self.options = self.chosen.given(self.id)
            if self._typed is not None:
                self._read(self._typed)
        self._publish()
        self._backlog.start(self.gallery)

    def _read(self, typed: str) -> None:
        # Taken first: a save during the load must leave these behind, not ahead.
        self._stamps, self.revision = self._stamped(), ""
        with suppress(DeckError, ValueError):
            self.revision = short_digest(read_bytes(Path(typed), typed))
        self.deck = deck = self.loaded()
        self.gallery.show(deck)
        if self.gallery.held and not deck.entries:  # it can't be read, so its last settings stay
            self.options = self.gallery.options.updated(self.options)
        else:
            self.title, self.options = deck.title, deck.options
            self.own_language = deck.design.language.tag if deck.design.language else ""
        looks = [([key for key, _ in tile.sides], tile.piece.copies) for tile in self.gallery.tiles]
        printing = (self.id, self.revision, deck.errors, controls(self.options), looks)
        self.edition = short_digest(repr((deck.title, deck.credit, printing)).encode())

    def _return_to_the_folder(self) -> bool:
        """If the folder that the preview was started in is replaced, it is left in the old one."""
        with suppress(OSError):
            if not self._started_in.samefile("."):
                os.chdir(self._started_in)
            return True
        return False

    def proof(
        self, pieces: Sequence[Piece], options: PrintOptions
    ) -> tuple[list[dict[str, object]], list[Problem]]:
        """Pictures of pieces that are not saved, and what is wrong with them."""
        made = self.proofs.of_drafts(pieces, options)
        self.gallery.tidy()
        return made

    def _publish(self) -> None:
        self.bulletin.publish(self)


def _folder_of(deck: Path) -> Path:
    return deck if deck.is_dir() else deck.parent
