"""Writes the form's trap into the GM's deck file, or into a new one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from trapprint.files import bundled
from trapprint.files.text import Decoded, decode, read_bytes, read_text
from trapprint.files.writing import cannot_write, draft_of, is_read_only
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

_FILE_NAME = re.compile(r'(?i)(?!(?:con|prn|aux|nul|com\d|lpt\d)\.)\w[^\x00-\x1f<>:"/\\|?*]{0,99}')
_ELSEWHERE = "save the trap as a new file, or copy its YAML"
_WRITE_HINT = "check that you may write in its folder, and that the disk has room"


@dataclass(frozen=True)
class Target:
    """The open deck's file, and whether a trap can be added to it."""

    typed: str  # its path or name, as the GM gave it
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
        revision, text = short_digest(read_bytes(path, typed)), read_text(path, typed, [])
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
    """Add the form's trap, unless the file has changed since `revision`. Raises DeckError."""
    if refusal := target_of(typed).refusal:
        raise DeckError([refusal])
    path = Path(typed).resolve()  # so that a link stays a link
    saved, plain = decode(_read_unchanged(path, typed, revision)), read_text(path, typed, [])
    if is_read_only(path):
        raise _refusal(typed, "the file is read-only")
    document, before = _document_for_traps(plain, typed), load(typed, allow_folders=allow_folders)
    if plain_name(trap.name) in (plain_name(e.name) for e in before.entries if e.group == "trap"):
        raise _refusal(
            typed, f'the deck already has a trap called "{trap.name}"', "rename this one"
        )

    why = "the trap can't be added to `traps` as that is written here"
    known = Counter(problem.code for problem in before.errors)
    try:
        for text in proposals(saved.text, document, form.title, form.as_typed()):
            # Beside the deck, the draft finds the same art and includes.
            with draft_of(path, _encoded(text, saved, typed), keep_mode=True) as draft:
                after = load(draft, allow_folders=allow_folders)
                if not _only_gained(before, after, trap):
                    continue
                if new := Counter(problem.code for problem in after.errors) - known:
                    harm = next(problem for problem in after.errors if problem.code in new)
                    why = f"adding the trap would break the deck: {harm.message}"
                    continue
                _read_unchanged(path, typed, revision)
                draft.replace(path)
                return
    except OSError as error:
        raise cannot_write(path.name, error, _WRITE_HINT) from None
    raise _refusal(typed, why)


def write_new(folder: Path, name: str, text: str) -> Path:
    """Write a new deck file. Raises DeckError if the name is taken."""
    name = name.strip()
    name += "" if name.lower().endswith((".yaml", ".yml")) else ".yaml"
    if not _FILE_NAME.fullmatch(name):
        hint = "use a name such as my-traps.yaml, with no folder"
        raise DeckError([Place().error("bad-value", f'"{name}" can\'t name a new file', hint)])
    path = folder / name
    try:
        with draft_of(path, text.encode()) as draft:
            path.touch(exist_ok=False)  # unlike a rename, this fails if the name is taken
            draft.replace(path)
    except FileExistsError:
        message = "there is already a file of this name, so it was left alone"
        raise DeckError([Place(name).error("file-exists", message, "choose another")]) from None
    except OSError as error:
        raise cannot_write(name, error, _WRITE_HINT) from None
    return path


def _refusal(typed: str, why: str, hint: str = _ELSEWHERE) -> DeckError:
    return DeckError([Place(typed).error("cannot-add", why, hint)])


def _read_unchanged(path: Path, typed: str, revision: str) -> bytes:
    content = read_bytes(path, typed)
    if short_digest(content) != revision:
        message = "the file has changed since this page last read it, so nothing was added"
        hint = "look at the deck as it is now, then add the trap again"
        raise DeckError([Place(typed).error("file-changed", message, hint)])
    return content


def _document_for_traps(text: str, typed: str) -> Node | None:
    """The last card-game document, preferring those with traps. None for an empty file."""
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


def _encoded(text: str, like: Decoded, typed: str) -> bytes:
    try:
        return like.byte_order_mark + text.encode(like.encoding)
    except UnicodeEncodeError as error:
        why = f'the file is saved as {like.encoding.title()}, which has no "{text[error.start]}"'
        raise _refusal(typed, why, "save it as UTF-8, or replace that character") from None


def _only_gained(before: Deck, after: Deck, trap: Trap) -> bool:
    old, new = ([entry.as_json() for entry in deck.entries] for deck in (before, after))
    if trap.as_json() not in new:
        return False
    new.remove(trap.as_json())
    settings = [(deck.options.plain(), deck.credit) for deck in (before, after)]
    return old == new and settings[0] == settings[1]
