"""Reads a theme's name, or the folder of a GM's own theme."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, TypeVar

from trapprint.files import bundled
from trapprint.files.digests import digest, file_digest
from trapprint.files.font_files import characters_of
from trapprint.files.themes import SETTINGS, OwnLayer, Theme, default_theme, themes
from trapprint.model.located import Node, Pairs, Text, is_empty, plain_key
from trapprint.model.piece import File
from trapprint.model.problems import DeckError, Invalid, Place, errors, listed, suggestion
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading, by_key
from trapprint.validation.fields import Line, YesOrNo, read_as, read_in_context

T = TypeVar("T")

MOST_TEMPLATES = 200
bundled_name = fields.one_of(
    themes(), {other: name for name, theme in themes().items() for other in theme.other_names}
)


def _file(node: Node, reading: Reading) -> File:
    """A file in the theme's folder, under the name by which the GM would find it."""
    try:
        found = fields.file(node, reading)
    except Invalid as fault:
        if fault.code == "outside-folder":
            fault.message, fault.hint = f'"{node}" is outside the theme\'s folder', "copy it there"
        fault.hint = fault.hint.replace("the deck file", SETTINGS)
        raise
    return replace(found, name=os.path.normpath(Path(node.place.file or "").parent / found.name))


def _stylesheets(node: Node, reading: Reading) -> tuple[File, ...]:
    return tuple(_file(item, reading) for item in fields.items(node))


def _font(role: str, node: Node, reading: Reading) -> Path:
    name = fields.line(node)
    among_bundled = {path.name: path for path in bundled.FONTS.glob("*.ttf")}
    if name in among_bundled and not os.path.lexists(reading.folder / name):
        return among_bundled[name]
    path = _file(node, reading).path
    characters_of(path)
    return path


def _color(name: str, node: Node, reading: Reading) -> str:
    may_be_none = not default_theme().colors[name]
    return "" if may_be_none and fields.means_none(node) else fields.color(node)


def _each_of(
    known: Mapping[str, object], read: Callable[[str, Node, Reading], T]
) -> Callable[[Node, Reading], dict[str, T]]:
    """Reads a mapping whose keys are among those of the default theme."""
    names = {plain_key(name): name for name in known}

    def read_each(node: Node, reading: Reading) -> dict[str, T]:
        if not isinstance(node, Pairs):
            hint = f"indent a line under it for each of {listed(known, 'or')} that you change"
            raise Invalid("needs a name for each value", hint)
        values = {}
        for key, (typed, value) in by_key(node.pairs, list(names), {}, reading).items():
            with reading.catching(value.place, typed):
                if is_empty(value):
                    raise Invalid("has no value", 'give it one, in "quotes", or delete the line')
                values[names[key]] = read(names[key], value, reading)
        return values

    return read_each


class _Settings(Model):
    SPELLINGS = {"colours": "colors", "font": "fonts", "stylesheet": "card_stylesheets"}

    about: Line = ""
    extends: Annotated[str, read_as(bundled_name)] = default_theme().name
    card_stylesheets: Annotated[tuple[File, ...], read_in_context(_stylesheets)] = ()
    page_stylesheets: Annotated[tuple[File, ...], read_in_context(_stylesheets)] = ()
    fonts: Annotated[dict[str, Path], read_in_context(_each_of(default_theme().fonts, _font))] = {}
    colors: Annotated[
        dict[str, str], read_in_context(_each_of(default_theme().colors, _color))
    ] = {}
    filled: YesOrNo = True


def read_theme(node: Node, reading: Reading) -> str | Theme:
    """A bundled theme's name, or else the theme in that folder."""
    try:
        return bundled_name(node)
    except Invalid:
        name = fields.line(node)
    typed = Path(name.replace("\\", "/"))
    typed = typed.parent if typed.name == SETTINGS else typed
    try:
        settings = fields.file(str(typed / SETTINGS), reading).path
    except Invalid as fault:
        if fault.code == "missing-file":
            hint = f"use {listed(themes(), 'or')}, or a folder that has a {SETTINGS}"
            message = f'"{name}" is not one of the choices'
            raise Invalid(message, suggestion(name, themes(), hint)) from None
        raise
    shown = os.path.normpath(Path(node.place.file or "").parent / typed)
    inside = Reading(reading.problems, settings.parent, (settings.parent,))
    before = len(reading.problems)
    try:
        theme = _read_folder(name, Path(shown), inside)
    except DeckError as error:
        reading.problems.extend(error.problems)
    return default_theme().name if errors(reading.problems[before:]) else theme


def _read_folder(name: str, shown: Path, reading: Reading) -> Theme:
    from trapprint.formats.yaml_file import read_settings  # `--help` needs no YAML reader

    path = reading.folder / SETTINGS
    stated = _Settings.read(read_settings(path, str(shown / SETTINGS), reading.problems), reading)
    base = themes()[stated.extends]
    templates = dict(_templates(shown, reading))
    own = OwnLayer(reading.folder, stated.card_stylesheets, stated.page_stylesheets, templates)
    files = [path, *(file.path for file in (*own.stylesheets(), *templates.values()))]
    files += [font for font in stated.fonts.values() if not bundled.holds(font)]
    return replace(
        base,
        name=name,
        stamp=digest(repr([*templates, *map(file_digest, files)]).encode()),
        about=stated.about,
        other_names=(),
        own=own,
        fonts={**base.fonts, **stated.fonts},
        colors={**base.colors, **stated.colors},
        filled=stated.filled if "filled" in stated.model_fields_set else base.filled,
    )


def _templates(shown: Path, reading: Reading) -> Iterator[tuple[str, File]]:
    folder, place = reading.folder, Place(str(shown / SETTINGS))
    paths = list(islice(chain(folder.glob("*.html"), folder.glob("*/*.html")), MOST_TEMPLATES + 1))
    if len(paths) > MOST_TEMPLATES:
        message = f"the theme's folder has over {MOST_TEMPLATES} templates"
        raise DeckError([place.error("too-big", message, "give the theme a folder of its own")])
    for name in sorted(path.relative_to(folder).as_posix() for path in paths):
        with reading.catching(place):
            yield name, _file(Text(name, place), reading)
