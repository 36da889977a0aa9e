"""Writes the form's trap into the GM's deck file, or a new one, without harm to either."""

import os
import re
import secrets
import shutil
import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from trapprint.files import bundled
from trapprint.files.text import read_bytes, read_text
from trapprint.formats.spreadsheet import SPREADSHEET_SUFFIXES
from trapprint.formats.yaml_file import parse_yaml
from trapprint.loader.known_keys import deck_keys
from trapprint.loader.loading import load
from trapprint.model.located import Node, plain_key
from trapprint.model.names import plain_name
from trapprint.model.problems import DeckError, Place, Problem
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.form.insertion import proposals, value_of
from trapprint.preview.pictures import short_digest
from trapprint.systems.card_game.trap import Trap
from trapprint.validation.deck import Deck

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")
_FILE_NAME = re.compile(r'(?i)(?!(?:con|prn|aux|nul|com\d|lpt\d)\.)\w[^\x00-\x1f<>:"/\\|?*]{0,99}')
_ELSEWHERE = "save the trap as a new file, or copy its YAML"


@dataclass(frozen=True)
class Target:
    """The open deck, as a place to add a trap to."""

    typed: str
    revision: str = ""  # a digest of its bytes
    refusal: Problem | None = None

    def as_json(self) -> dict[str, object]:
        refusal = self.refusal and self.refusal.message
        return {"name": Path(self.typed).name, "revision": self.revision, "refusal": refusal}


def target_of(typed: str) -> Target:
    path = Path(typed)
    try:
        if not path.is_file() or bundled.holds(path):
            if typed.lower() in bundled.decks() or bundled.holds(path):
                raise _refusal(typed, "this deck comes with trapprint, and is never changed")
            if path.is_dir():
                raise _refusal(typed, "this deck is a folder, which a new file will join")
        if path.suffix.lower() in SPREADSHEET_SUFFIXES:
            raise _refusal(typed, "this deck is a spreadsheet, and traps are added only to YAML")
        revision, text = short_digest(read_bytes(path, typed)), read_text(path, typed)
        if "system" in text.lower():  # most decks name none, and so are not parsed twice
            _document_for_traps(text, typed)
    except DeckError as error:
        return Target(typed, refusal=error.problems[0])
    except (OSError, ValueError):
        return Target(typed, refusal=_refusal(typed, "this deck can't be read").problems[0])
    return Target(typed, revision)


def add_trap(
    typed: str, revision: str, form: TrapForm, trap: Trap, allow_folders: Sequence[str] = ()
) -> None:
    """Add `trap`, which `form` states, to the file whose bytes had `revision`. Raises DeckError."""
    if refusal := target_of(typed).refusal:
        raise DeckError([refusal])
    path = Path(typed).resolve()  # so that a link stays a link
    content, plain = _unchanged(path, typed, revision), read_text(path, typed)
    if not path.stat().st_mode & stat.S_IWUSR:
        raise _refusal(typed, "the file is read-only")
    document, before = _document_for_traps(plain, typed), load(typed, allow_folders=allow_folders)
    if plain_name(trap.name) in (plain_name(e.name) for e in before.entries if e.group == "trap"):
        raise _refusal(
            typed, f'the deck already has a trap called "{trap.name}"', "rename this one"
        )

    encoding = _encoding(content, plain, typed)
    why = "the trap can't be added to `traps` as that is written here"
    for text in proposals(content.decode(encoding), document, form.title, form.as_typed()):
        with _draft(path, _encoded(text, encoding, typed), like=path) as draft:
            after = load(draft, allow_folders=allow_folders)
            if not _has_just_one_more(before, after, trap):
                continue
            if new := Counter(p.code for p in after.errors) - Counter(
                p.code for p in before.errors
            ):
                harm = next(problem for problem in after.errors if problem.code in new)
                why = f"adding the trap would break the deck: {harm.message}"
                continue
            _unchanged(path, typed, revision)
            draft.replace(path)
            return
    raise _refusal(typed, why)


def write_new(folder: Path, name: str, text: str) -> Path:
    """Raises DeckError, and leaves it alone, if there is a file of that name."""
    name = name.strip()
    name += "" if name.lower().endswith((".yaml", ".yml")) else ".yaml"
    if not _FILE_NAME.fullmatch(name):
        hint = "use a name such as my-traps.yaml, with no folder"
        raise DeckError([Place().error("bad-value", f'"{name}" can\'t name a new file', hint)])
    path = folder / name
    with _draft(path, text.encode()) as draft:
        try:
            try:
                os.link(draft, path)  # unlike a rename, it fails if the name is taken
            except OSError:  # taken, or a memory stick, which has no links
                path.touch(exist_ok=False)
                draft.replace(path)
        except FileExistsError:
            message = "there is already a file of this name, so it was left alone"
            raise DeckError([Place(name).error("file-exists", message, "choose another")]) from None
    return path


def _refusal(typed: str, why: str, hint: str = _ELSEWHERE) -> DeckError:
    return DeckError([Place(typed).error("cannot-add", why, hint)])


def _unchanged(path: Path, typed: str, revision: str) -> bytes:
    content = read_bytes(path, typed)
    if short_digest(content) != revision:
        message = "the file has changed since this page last read it, so nothing was added"
        hint = "look at the deck as it is now, then add the trap again"
        raise DeckError([Place(typed).error("file-changed", message, hint)])
    return content


def _document_for_traps(text: str, typed: str) -> Node | None:
    """The last of the card game's that has traps, or else its last. None in an empty file."""
    try:
        documents = parse_yaml(text, typed, [], deck_keys())
    except DeckError:
        raise _refusal(typed, "the file can't be read as it stands", "mend it first") from None
    system, suited = Trap.system, []
    for document in documents:
        stated = value_of(document, "system")
        system = (str(stated[1]).strip() if stated else "") or system
        if plain_key(system) == plain_key(Trap.system):
            suited.append(document)
    if documents and not suited:
        raise _refusal(typed, f"this deck is for the {system} system, not the card game")
    with_traps = [document for document in suited if value_of(document, "traps")]
    return next(reversed(with_traps or suited), None)


def _encoding(content: bytes, plain: str, typed: str) -> str:
    """The one that gives the text that the loader read. A byte order mark stays a character."""
    for encoding in _ENCODINGS:
        with suppress(UnicodeError):
            if re.sub(r"\r\n?", "\n", content.decode(encoding).replace("\ufeff", "")) == plain:
                return encoding
    raise _refusal(typed, "the file's encoding can't be kept", "save it as UTF-8")


def _encoded(text: str, encoding: str, typed: str) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        why = f'the file is saved as Windows-1252, which has no "{text[error.start]}"'
        raise _refusal(typed, why, "save it as UTF-8, or replace that character") from None


def _has_just_one_more(before: Deck, after: Deck, trap: Trap) -> bool:
    old, new = ([entry.as_json() for entry in deck.entries] for deck in (before, after))
    if trap.as_json() not in new:
        return False
    new.remove(trap.as_json())
    settings = [(deck.options.plain(), deck.credit) for deck in (before, after)]
    return old == new and settings[0] == settings[1]


@contextmanager
def _draft(path: Path, content: bytes, like: Path | None = None) -> Iterator[Path]:
    """A whole file beside `path`, where it finds the same art and includes."""
    draft = path.with_name(f".trapprint-{secrets.token_hex(6)}.yaml")
    try:
        with draft.open("xb") as file:
            if like:
                shutil.copymode(like, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    except OSError as error:
        hint = "check that you may write in its folder, and that the disk has room"
        problem = Place(path.name).error(
            "cannot-write", f"can't be written: {error.strerror}", hint
        )
        raise DeckError([problem]) from None
    finally:
        with suppress(OSError):
            draft.unlink()
