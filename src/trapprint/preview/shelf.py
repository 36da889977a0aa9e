"""The decks that the page can open: those in its folder, and the bundled ones."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path

from trapprint.files import bundled
from trapprint.loader.loading import load
from trapprint.loader.locating import deck_files, locate
from trapprint.model.problems import BUNDLED, counted, listed
from trapprint.preview.icons import glyph_of
from trapprint.preview.reporting import refusal
from trapprint.validation.deck import Deck

MOST_DECKS, _MOST_FOLDERS, _DEEPEST = 60, 300, 2
_SURELY_A_DECK = 200_000  # bytes; a longer file is listed without being read
_FILE_NAME = re.compile(r'(?i)(?!(?:con|prn|aux|nul|com\d|lpt\d)\.)\w[^\x00-\x1f<>:"/\\|?*]{0,99}')
_NOT_OF_A_DECK = {"unknown-key", "bad-value", "empty-deck", "no-header"}


def id_of(deck: Deck, folder: Path) -> str:
    if bundled.holds(deck.path):
        return BUNDLED + deck.path.stem
    return Path(os.path.relpath(deck.path, folder)).as_posix()


def typed_for(deck_id: str, folder: Path) -> str:
    """What the loader is given for a deck of the shelf. Raises DeckError for any other."""
    if deck_id.startswith(BUNDLED) and deck_id.removeprefix(BUNDLED) in bundled.decks():
        name = deck_id.removeprefix(BUNDLED)
        return name if locate(name) == bundled.decks()[name] else str(bundled.decks()[name])
    for path in (folder, *_own_files(folder)):
        if path.relative_to(folder).as_posix() == deck_id:
            return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
    raise refusal(f"{deck_id} is no longer in this folder", "choose another deck", "missing-file")


def shelf(folder: Path, recent: Sequence[str]) -> dict[str, object]:
    """Recently opened decks come first, and then the last saved."""
    own = {path.relative_to(folder).as_posix(): path for path in _own_files(folder)}
    paths = dict(sorted(own.items(), key=lambda pair: -pair[1].stat().st_mtime))
    paths |= {BUNDLED + name: path for name, path in bundled.decks().items()}
    order = dict.fromkeys([*(each for each in recent if each in paths), *paths])
    shown = [*islice((each for each in order if each in own), MOST_DECKS)]
    decks = [
        {"id": each, "is_bundled": each not in own, "is_recent": each in recent} | about
        for each in order
        if (each in shown or each not in own)
        and (about := _about(paths[each], _stamp(paths[each])))
    ]
    return {"decks": decks, "more": len(own) - len(shown)}


def _stamp(path: Path) -> tuple[int, int]:
    return path.stat().st_mtime_ns, path.stat().st_size


@lru_cache(maxsize=4 * MOST_DECKS)
def _about(path: Path, stamp: tuple[int, int]) -> dict[str, object] | None:
    """None for a file that is no deck, such as another program's settings."""
    if stamp[1] > _SURELY_A_DECK:
        return {"title": path.stem, "holds": "A large deck", "errors": 0, "icons": []}
    deck = load(path)
    is_untitled = deck.title == deck.name
    if not deck.entries and is_untitled and {p.code for p in deck.problems} <= _NOT_OF_A_DECK:
        return None
    counts = {"trap": 0, "card": 0, "table": 0}
    for entry in deck.entries:
        counts[entry.group if entry.group in counts else "card"] += entry.copies
    icons = {
        glyph_of(icon.name): piece.data.get("color")
        for piece in deck.pieces
        if (icon := piece.data.get("icon")) and not icon.path
    }
    return {
        "title": deck.title,
        "holds": listed(counted(count, noun) for noun, count in counts.items() if count),
        "errors": len(deck.errors),
        "icons": [*islice(icons.items(), 3)],
    }


def _own_files(folder: Path) -> Iterator[Path]:
    for parent, folders, _ in islice(os.walk(folder), _MOST_FOLDERS):
        here = Path(parent)
        is_deepest = len(here.relative_to(folder).parts) >= _DEEPEST
        folders[:] = sorted(f for f in folders if f[0] != "." and f != "out" and not is_deepest)
        for path in deck_files(here):
            if path.resolve().is_relative_to(folder) and not bundled.holds(path):
                yield path


def named_file(folder: Path, name: str) -> Path:
    """Raises DeckError if the name would not do on every system."""
    if not _FILE_NAME.fullmatch(name):
        hint = "use letters and digits, with no folder"
        raise refusal(f'"{name}" can\'t name a new file', hint, "bad-value")
    return folder / name


def free_file(folder: Path, words: str, suffix: str) -> Path:
    """A name for a new file, from a title or another file's name."""
    stem = re.sub(r"[\W_]+", "-", re.sub("['’]", "", words.lower()))[:60].strip("-") or "deck"
    stem = stem if _FILE_NAME.fullmatch(stem + suffix) else f"my-{stem}"
    path, number = folder / (stem + suffix), 1
    while os.path.lexists(path):
        path = folder / f"{stem}-{(number := number + 1)}{suffix}"
    return path
