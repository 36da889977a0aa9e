"""What can be found wrong with pieces before any is laid out, and so without Pango."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from trapprint.files.font_files import characters_of
from trapprint.files.paths import is_inside, resolved_inside
from trapprint.files.themes import Theme
from trapprint.model.piece import Derived, Design, File, Icon, Piece, Prose
from trapprint.model.problems import Invalid, Place, Problem, errors, listed
from trapprint.render.art import open_art
from trapprint.render.fonts import missing_characters
from trapprint.render.markup import Icons, unknown_icons
from trapprint.render.own_files import MOST_BYTES, encoding_notes, place_in, read_own_text

# Warnings and notes of this package that `allow` may switch off.
SOFT_CODES = frozenset(
    {
        *("art-dropped", "art-shrunk", "bad-css", "close-to-cut", "continued", "faint-text"),
        *("low-resolution", "system-font", "text-covered", "text-shrunk", "text-unused"),
        *("bad-font", "font-too-wide", "title-shrunk", "unknown-icon"),
        *("lost-in-translation", "untranslated"),
    }
)


def preflight(pieces: Sequence[Piece]) -> list[Problem]:
    problems: list[Problem] = []
    fonts: dict[Design, list[Path]] = {}
    templated: dict[Design, list[Piece]] = {}
    for piece in pieces:
        if piece.design not in fonts:
            fonts[piece.design] = own_fonts(piece.design)
            problems += _check_design(piece.design, fonts[piece.design])
            problems += [] if "encoding" in piece.allow else encoding_notes(piece.design)
        found = list(_check_content(piece, fonts[piece.design]))
        if piece.takes_own_template and piece.design.template and not errors(found):
            templated.setdefault(piece.design, []).append(piece)
        problems += [p for p in found if p.severity == "error" or p.code not in piece.allow]
    if templated:
        from trapprint.render.template_trial import try_templates

        problems += try_templates(templated)
    return problems


def own_fonts(design: Design) -> list[Path]:
    """The fonts under `fonts`, and those that its stylesheets load."""
    paths = [font.path for font in design.fonts]
    for sheet in design.stylesheets:
        for rule in _rules_of(sheet):
            if rule.type == "at-rule" and rule.lower_at_keyword == "font-face":
                urls = filter(None, map(_url, rule.content or ()))
                found = (resolved_inside(sheet.path.parent / url, design.folders) for url in urls)
                paths += filter(None, found)
    return [path for path in paths if is_inside(path, design.folders) and _is_font(path)]


def _rules_of(sheet: File) -> Sequence[Any]:
    import tinycss2

    return list(tinycss2.parse_stylesheet(read_own_text(sheet.path)))


def _url(token: Any) -> str | None:
    if token.type == "function" and token.lower_name == "url":
        token = next((part for part in token.arguments if part.type == "string"), token)
        return str(token.value) if token.type == "string" else None
    return str(token.value) if token.type == "url" else None


def _is_font(path: Path) -> bool:
    try:
        return bool(characters_of(path))
    except (Invalid, OSError):
        return False


def check_theme(theme: Theme) -> list[Problem]:
    own = theme.own
    return _check_files(list(own.templates.values()), own.stylesheets()) if own else []


def _check_files(templates: Sequence[File], stylesheets: Sequence[File]) -> list[Problem]:
    return [
        Place(file.name).error("too-big", "the file is over 1 MB", "move pictures out of it")
        for file in (*templates, *stylesheets)
        if file.path.stat().st_size > MOST_BYTES
    ] or [problem for sheet in stylesheets for problem in _css_errors(sheet, _rules_of(sheet))]


def _check_design(design: Design, fonts: Sequence[Path]) -> Iterator[Problem]:
    yield from _check_files([design.template] if design.template else [], design.stylesheets)
    if design.template and design.template.path.stat().st_size <= MOST_BYTES:
        import html

        from trapprint.render.templates import unseen_parts

        yield from unseen_parts(design.template, design)
        source = html.unescape(read_own_text(design.template.path))
        yield from check_characters(source, "the template", place_in(design.template), fonts)


def _css_errors(sheet: File, nodes: Sequence[Any], depth: int = 0) -> Iterator[Problem]:
    import tinycss2

    for node in nodes:
        if node.type == "error":
            yield place_in(sheet, node.source_line, node.source_column).error(
                "bad-css",
                f"this is not valid CSS: {node.message}",
                "write each rule as `selector { property: value; }`",
            )
        elif node.type in ("qualified-rule", "at-rule") and depth < 10:
            inner = tinycss2.parse_blocks_contents(node.content or [])
            yield from _css_errors(sheet, [*node.prelude, *inner], depth + 1)


def check_characters(text: str, owner: str, place: Place, fonts: Sequence[Path]) -> list[Problem]:
    by_line: dict[int | None, tuple[Place, list[str]]] = {}
    for letter in missing_characters(text, fonts):
        found = place.seek(letter)
        by_line.setdefault(found.line, (found, []))[1].append(letter)
    return [
        found.error(
            "missing-glyph",
            f"{owner} has {_characters(letters)}, which no font has",
            "replace it, or put a font that has it beside the deck and add `fonts: [its-name.ttf]`",
        )
        for found, letters in by_line.values()
    ]


def _characters(letters: Sequence[str]) -> str:
    named = [
        f"{letter if letter.isprintable() else ''} "
        f"(U+{ord(letter):04X} {unicodedata.name(letter, '').lower()}".strip()
        + ")"
        for letter in letters[:3]
    ]
    return listed([*named, *([f"{len(letters) - 3} more"] if letters[3:] else [])])


def contents(value: object) -> Iterator[str | Prose | File | Icon]:
    """Every text, picture and icon in a piece, its back included."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, (str, Prose, File, Icon)):
            yield value
        elif isinstance(value, dict):  # before the test for any Mapping, which is far slower
            waiting += reversed(value.values())
        elif isinstance(value, (list, tuple)):
            waiting += value[::-1]
        elif isinstance(value, Derived):
            waiting.append(value.value)
        elif isinstance(value, Piece):
            waiting += [value.back, value.content]
        elif value and isinstance(value, Mapping):
            waiting.append(list(value.values()))


def _check_content(piece: Piece, fonts: Sequence[Path]) -> Iterator[Problem]:
    return check_parts(piece, f'"{piece.name}"', piece.origin, fonts, piece.design.icons)


def check_parts(
    value: object, name: str, place: Place, fonts: Sequence[Path], own_icons: tuple[Icon, ...]
) -> Iterator[Problem]:
    """The characters, icons and pictures in `value`."""
    texts, icons = [], Icons(own_icons)
    for part in contents(value):
        if isinstance(part, str):
            texts.append(part)
        elif isinstance(part, Prose):
            texts.append(part.source)
            for unknown in unknown_icons(part.source, icons):
                yield place.seek(f":{unknown}:").warning(
                    "unknown-icon",
                    f"{name}: :{unknown}: is not a known icon, so it prints as typed",
                    icons.hint(unknown),
                )
        elif part.path:
            try:
                open_art(part.path)
            except Invalid as fault:
                message = f'{name}: "{part.name}" {fault.message}'
                yield place.seek(part.name).error(fault.code, message, fault.hint)
    yield from check_characters("".join(texts), name, place, fonts)
