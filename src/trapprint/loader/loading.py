"""Files to a checked Deck."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from trapprint.files import bundled
from trapprint.formats.suffixes import UNREAD_SUFFIXES
from trapprint.loader.about import about
from trapprint.loader.checking import check_entries, check_form, check_headers, check_size
from trapprint.loader.deck_files import DeckFile, DeckReader
from trapprint.loader.dressing import as_a_set, dressed
from trapprint.loader.house_rules import HouseRules
from trapprint.loader.import_advice import with_advice_to_import
from trapprint.loader.locating import deck_files, locate, not_found
from trapprint.loader.sections import Found
from trapprint.model.phrases import phrase
from trapprint.model.piece import Design, Piece
from trapprint.model.problems import BUNDLED, DeckError, Place, Problem, errors, in_order
from trapprint.render.language_checks import check_languages
from trapprint.render.preflight import check_theme, preflight
from trapprint.systems.common.trap_section import check_handout
from trapprint.systems.common.traps import give_marks, room_order
from trapprint.systems.contract import Entries
from trapprint.systems.registry import bundled_rules
from trapprint.validation import fields
from trapprint.validation.base import Reading
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

FORM_SUFFIXES: dict[str | None, str] = {
    "sheet": "-traps",
    "kit": "-kit",
    "handout": "-handouts",
    "key": "-key",
    "book": "-book",
}


def load(
    deck: str | os.PathLike[str], *, allow_folders: Iterable[str | os.PathLike[str]] = ()
) -> Deck:
    """Read and check a deck file, a folder of them, or a bundled deck by its name.

    Bad content lands in `Deck.problems`. The deck may read its own folder and `allow_folders`.
    """
    return load_form(None, deck, allow_folders)


def load_form(
    form: str | None,
    deck: str | os.PathLike[str],
    allow_folders: Iterable[str | os.PathLike[str]] = (),
    usual: Mapping[str, Any] | None = None,
) -> Deck:
    """A deck whose pieces are its traps in a `form` of FORM_SUFFIXES; with None, as usual.

    `usual` has the rules that it starts from, if they are not the bundled ones.
    """
    typed = os.fspath(deck)
    path = locate(typed)
    if path is None:
        return Deck(Path(typed).stem, typed, Path(typed), typed, problems=[not_found(typed)])

    folder = path if path.is_dir() else path.parent
    folders = (folder, *(Path(other).resolve() for other in allow_folders))
    if form or usual or Path(typed).exists():
        return _load(form, path, typed, folders, usual)
    kept = _bundled(path, folders)
    entries, pieces, problems = [*kept.entries], [*kept.pieces], [*kept.problems]
    return replace(kept, file=typed, entries=entries, pieces=pieces, problems=problems)


@lru_cache(maxsize=8)
def _bundled(path: Path, folders: tuple[Path, ...]) -> Deck:
    """A bundled deck never changes, and one build may need it twice, as the rulebook does."""
    return _load(None, path, BUNDLED + path.stem, folders, None)


def _load(
    form: str | None,
    path: Path,
    typed: str,
    folders: tuple[Path, ...],
    usual: Mapping[str, Any] | None,
) -> Deck:
    name = path.name if path.is_dir() else (Path(typed) if Path(typed).is_file() else path).stem
    try:
        reader, files = _read(path, typed, folders, HouseRules(usual or bundled_rules()))
        if reader.house.changed:  # they hold for what was read before them too
            reader, files = _read(path, typed, folders, reader.house)
    except DeckError as error:  # past a limit, so the rest is not read
        return Deck(name, name, path, typed, problems=error.problems)

    found = [found for file in files for found in file.found]
    entries = Entries(each.entry for each in found)
    problems = [*reader.problems, *check_entries(found, entries)]
    title = next((_title(file) for file in files if file.header.title), "")
    pieces = as_a_set(_pieces(found, entries, form), title, is_whole_deck=not form)
    options = _merge_options(files, problems)
    problems += list(check_size(pieces, Place(typed))) or preflight(pieces)
    problems += [*check_headers(files, found), *check_theme(options.look)]
    problems += check_languages(pieces)
    if not (found or reader.house.changed or errors(problems)):
        hint = "add a section such as `traps:` or `cards:`; `trapprint new` writes one"
        problems.append(Place(typed).warning("empty-deck", "there is nothing in this deck", hint))
    if not reader.house.changed:
        problems = with_advice_to_import(problems, path, typed, has_entries=bool(found))
    if form and form != "book" and not errors(problems):
        problems += check_form(found, form, Place(typed))
    if form == "handout":
        problems += (
            p for each in found for p in check_handout(each.entry) if p.code not in each.allow
        )
    return Deck(
        name=name + FORM_SUFFIXES.get(form, ""),
        title=title or name,
        path=path,
        file=typed,
        entries=list(entries),
        pieces=pieces,
        problems=in_order(problems),
        options=options,
        credit="; ".join(dict.fromkeys(filter(None, reader.credits))),
        about=about([file.header for file in files], reader.included_headers),
        pages_suffix="" if form else Deck.pages_suffix,
        rules=reader.rules,
        house_rules=reader.house.as_typed,
        system=files[0].header.system if files else "",
        design=files[0].design if files else Design(),
    )


def _title(file: DeckFile) -> str:
    """A bundled deck's is trapprint's own, and so is printed in the deck's language."""
    return phrase(file.header.title) if bundled.holds(file.path) else file.header.title


def _read(
    path: Path, typed: str, folders: tuple[Path, ...], house: HouseRules
) -> tuple[DeckReader, list[DeckFile]]:
    reader = DeckReader(folders, house.in_force, house)
    if path.is_dir():
        return reader, _read_folder(path, Path(typed), reader)
    return reader, reader.read(path, typed if Path(typed).is_file() else BUNDLED + path.name)


def _read_folder(folder: Path, typed: Path, reader: DeckReader) -> list[DeckFile]:
    """Every deck file in it, but for those that another one includes."""
    files = []
    for path in deck_files(folder):
        if path.resolve() in reader.house.files:
            continue
        with Reading(reader.problems).catching(Place(str(typed))):
            # Refuses a link that leads out of the folder.
            fields.file(path.name, Reading([], folder, reader.allowed_folders))
            files += reader.read(path, str(typed / path.name))
    near_misses = (".yaml.txt", ".yml.txt", ".csv.txt", *UNREAD_SUFFIXES)
    for path in sorted(folder.iterdir()):
        if path.name.lower().endswith(near_misses):
            hint = "save it with a name that ends in .yaml, .csv or .xlsx"
            place = Place(str(typed / path.name))
            reader.problems.append(place.warning("left-out", "this file was not read", hint))
    return [file for file in files if file.path not in reader.included]


def _merge_options(files: Sequence[DeckFile], problems: list[Problem]) -> PrintOptions:
    merged = PrintOptions.defaults()
    for file in files:
        for key in sorted(file.options.model_fields_set & merged.model_fields_set):
            if getattr(file.options, key) != getattr(merged, key):
                problems.append(
                    file.options.place_of(key).error(
                        "conflict",
                        f"{merged.place_of(key).file} gives another {key} for this deck",
                        f"give both the same {key}, or build the files one by one",
                    )
                )
        merged = merged.updated(file.options)
    return merged


def _pieces(found: Sequence[Found], entries: Entries, form: str | None) -> list[Piece]:
    give_marks(entries)
    if form == "key":
        found = sorted(found, key=lambda each: room_order(each.entry))
    if form == "book":  # it shows what has no such form as its cards
        return [
            dressed(piece, each.design, each.allow)
            for each in found
            for piece in each.section.forms.get(form, each.section.pieces)(each.entry, entries)
        ]
    return [
        dressed(piece, each.design, each.allow)
        for each in found
        if (make := each.section.forms.get(form) if form else each.section.pieces)
        for piece in make(each.entry, entries)
    ]
