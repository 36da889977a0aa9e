"""The kinds of value that deck files hold, each read from the text that a GM typed."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import PlainSerializer, PlainValidator

from trapprint.files import bundled
from trapprint.files.icons import HOW_TO_SEARCH, icon_hint
from trapprint.files.languages import read_tag
from trapprint.files.paths import MOST_FILE_BYTES, resolved_inside
from trapprint.model.characters import plain_characters
from trapprint.model.colors import as_hex
from trapprint.model.located import Items, Node, Null, Pairs, Text, plain_key
from trapprint.model.names import Names
from trapprint.model.piece import File, Icon
from trapprint.model.problems import NOWHERE, Invalid, suggestion
from trapprint.validation.base import FieldReader, Reading
from trapprint.validation.shapes import SCALAR, any_spelling, shape_of, shaped

T = TypeVar("T")

MOST_COPIES, MOST_ITEMS, LONGEST_TEXT = 1000, 1000, 30_000
_BETWEEN_ITEMS = re.compile(r"\n|(?:(?<!\d),|,(?!\d{3}\b))(?![^()]*\))")
_DIGITS = re.compile(r"[-+]?[0-9]{1,9}")
_LIKE_A_KEY = re.compile("[a-z]+([ _-][a-z]+)?")
_NONE = {"none", "na", "n/a", "n.a.", "no", "-", "–", "—", "−"}
_YES_OR_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def read_as(read: Callable[[Any], object]) -> PlainValidator:
    """A field that `read` makes from its node."""
    return PlainValidator(FieldReader(lambda node, reading: read(node), shape_of(read)))


def read_in_context(read: Callable[[Any, Reading], object]) -> PlainValidator:
    """A field whose reader also needs the file's folder, or reports several faults."""
    return PlainValidator(FieldReader(read, shape_of(read)))


@shaped(SCALAR)
def text(node: object) -> str:
    return plain_characters(_exact_text(node)).strip()


def _exact_text(node: object) -> str:
    if isinstance(node, Items | Pairs):
        kind = "a list" if isinstance(node, Items) else "keys and values"
        raise Invalid(f"holds {kind} where one value belongs", 'put the value in "quotes"')
    typed = unicodedata.normalize("NFC", str(node)).strip()
    if len(typed) > LONGEST_TEXT:
        message = f"has {len(typed):,} characters, and the most is {LONGEST_TEXT:,}"
        raise Invalid(message, "split it over several cards", "too-big")
    return typed


def paragraphs(node: object) -> str:
    """Text that YAML may have taken apart: to it, `Note: bites` is a mapping and `- a` a list."""
    if isinstance(node, Items | Pairs):
        column = node.place.column or 1
        opening = (node.place.source or "")[column - 1 : column]
        if isinstance(node, Items) and opening != "[":
            return text("\n".join(f"- {paragraphs(item)}" for item in node.values))
        is_sentence = isinstance(node, Pairs) and not any(
            _LIKE_A_KEY.fullmatch(k) for k, _ in node.pairs
        )
        if isinstance(node, Pairs) and is_sentence and opening != "{":
            return text("\n".join(f"{key}: {paragraphs(value)}" for key, value in node.pairs))
    return "" if node in ("null", "~") and _is_cell(node) else text(node)


@shaped(SCALAR)
def line(node: object) -> str:
    return " ".join(text(node).split())


def means_none(node: object) -> bool:
    typed = node.strip().lower() if isinstance(node, str) else ""
    return typed in _NONE or isinstance(node, Null) or (typed in ("null", "~") and _is_cell(node))


def _is_cell(node: object) -> bool:
    """YAML's own null is read as empty, so there the word is text. A spreadsheet has no other."""
    return isinstance(node, Text) and node.place.worksheet is not None


def or_none(read: Callable[[Any], T]) -> Callable[[Any], T | None]:
    shape = shape_of(read)
    nothing = {
        "type": ["string", "boolean"],
        "pattern": "^([Nn]([Oo][Nn][Ee]|[/.]?[Aa][.]?|[Oo])|[-–—−])$",
    }
    either = shape and {"anyOf": [*shape.get("anyOf", [shape]), nothing]}
    return shaped(either)(lambda node: None if means_none(node) else read(node))


def integer(node: object) -> int:
    """A whole number, as in `15`, `+5`, `−2` or `DC 15`."""
    if isinstance(node, str) and _DIGITS.fullmatch(node):  # nearly all are
        return int(node)
    typed = unicodedata.normalize("NFKC", line(node))
    if re.fullmatch(r"[-+]?\d\.?\d*[eE]\+?\d\d?", typed):  # as a spreadsheet may export it
        typed = f"{Decimal(typed).normalize():f}"
    digits = r"\d{1,4000}|\d{1,3}(?:,\d{3}){2,99}"  # 1,000 alone may be a decimal comma
    match = re.fullmatch(rf"(?i)(?:dc|tn)?:? ?([-+−–—‐‑]?) ?({digits})(?:[.,]00?)?", typed)
    if not match:
        raise Invalid(f'"{typed}" is not a whole number', "write it in digits, as in 15")
    return int(match[2].replace(",", "")) * (1 if match[1] in ("", "+") else -1)


def within(least: int, most: int) -> Callable[[Any], int]:
    as_text = {"type": ["string", "null"], "pattern": r"^([DdTt][CcNn]:?)?\s?[-+−–]?\s?\d+\+?$"}

    @shaped({"anyOf": [{"type": "integer", "minimum": least, "maximum": most}, as_text]})
    def read(node: object) -> int:
        number = integer(node)
        if not least <= number <= most:
            limit = f"the most is {most}" if number > most else f"the least is {least}"
            message = f"{number} is out of range: {limit}"
            raise Invalid(message, f"use a number from {least} to {most}")
        return number

    return read


def signed(number: int) -> str:
    """A number as it is printed: with its sign, and a real minus."""
    return f"{number:+d}".replace("-", "−")


def one_of(
    choices: Iterable[str], spellings: Mapping[str, str] | None = None
) -> Callable[[Any], str]:
    names = list(choices)
    meant = {plain_key(name): name for name in names} | dict(spellings or {})

    @shaped(
        {"anyOf": [{"enum": names}, {"type": ["string", "null"], "pattern": any_spelling(meant)}]}
    )
    def read(node: object) -> str:
        typed = unicodedata.normalize("NFKC", line(node)).removesuffix(".")
        if plain_key(typed) not in meant:
            raise Invalid(f'"{typed}" is not one of the choices', suggestion(typed, names))
        return meant[plain_key(typed)]

    return read


def yes_or_no(node: object) -> bool:
    if line(node).lower() not in _YES_OR_NO:
        raise Invalid(f'"{line(node)}" is neither yes nor no', "write yes or no")
    return _YES_OR_NO[line(node).lower()]


def items(node: Node, commas: bool = True) -> tuple[Node, ...]:
    """A list, written as one or as `a, b, c`. A comma in brackets or in 1,000 divides nothing."""
    if len(node.values if isinstance(node, Items) else str(node).split(",")) > MOST_ITEMS:
        raise Invalid(f"lists over {MOST_ITEMS:,} things", "list fewer", "too-big")
    if isinstance(node, Items):
        return node.values
    if isinstance(node, Pairs):
        if not commas:
            return (node,)
        raise Invalid("holds keys and values where a list belongs", "write it as [one, two]")
    parts = _BETWEEN_ITEMS.split(node) if commas else [node]
    return tuple(Text(part.strip(), node.place) for part in parts if part.strip())


def list_of(read: Callable[[Any], T], commas: bool = True) -> PlainValidator:
    """A field that lists values, each of which is reported at its own place if it is bad."""

    def read_each(node: Node, reading: Reading) -> tuple[T, ...]:
        values = []
        for item in () if means_none(node) else items(node, commas):
            with reading.catching(item.place):
                values.append(read(item))
        return tuple(values)

    return read_in_context(read_each)


def color(node: object) -> str:
    """Any CSS colour, as `#rrggbb`."""
    from tinycss2.color3 import parse_color

    typed = line(node)
    css = re.sub(r"(?<=[A-Za-z])[ -](?=[A-Za-z])", "", typed)  # dark red
    rgba = parse_color(f"#{css}" if re.fullmatch(r"[0-9a-fA-F]{6}", css) else css)
    if not isinstance(rgba, tuple) or rgba[3] < 1:
        raise Invalid(f'"{typed}" is not a solid colour', 'use a name such as teal, or "#1f5a96"')
    return as_hex(*rgba[:3])


def file(node: object, reading: Reading) -> File:
    """A file beside the deck. One outside the folders that it may read is refused."""
    name = _exact_text(node)
    folder = reading.other_folders.get(getattr(node, "place", NOWHERE).file, reading.folder)
    try:
        folders = (*reading.allowed_folders, *bundled.FOLDERS)
        path = resolved_inside(folder / name.replace("\\", "/"), folders)
        exists = path and path.is_file()
    except (OSError, RuntimeError, ValueError):
        raise Invalid(f'"{name}" is not a usable file name', "check the name") from None
    if path is None:
        raise Invalid(
            f'"{name}" is outside the deck\'s folder',
            "copy it into the deck's folder, or allow its own with --allow-folder",
            "outside-folder",
        )
    if not exists:
        raise Invalid(f'"{name}" was not found', _nearby(path, reading), "missing-file")
    if path.stat().st_size > MOST_FILE_BYTES or not os.access(path, os.R_OK):
        message = f'"{name}" can\'t be opened, or is over {MOST_FILE_BYTES // 10**6} MB'
        raise Invalid(message, "use a smaller copy that you may read", "too-big")
    return File(name, path)


def _nearby(path: Path, reading: Reading) -> str:
    if path.parent not in reading.file_names:
        try:
            siblings = sorted(other.name for other in path.parent.iterdir())
        except OSError:
            siblings = []
        reading.file_names[path.parent] = Names(siblings)
    likely = reading.file_names[path.parent].closest(path.name)
    return (
        f'did you mean "{likely}"?' if likely else "give its path from the folder of the deck file"
    )


def _file_or_none(node: object, reading: Reading) -> File | None:
    return None if means_none(node) else file(node, reading)


@shaped({"anyOf": [{"enum": list(bundled.icons_in(bundled.ICON_FONT))}, SCALAR]})
def icon(node: object, reading: Reading) -> Icon | None:
    if means_none(node):
        return None
    name = _exact_text(node).strip(":")
    if "." in name:
        return Icon(name, file(name, reading).path)
    name = plain_key(name).replace("_", "-")
    if name not in reading.own_icons and name not in bundled.icons():
        otherwise = f"{HOW_TO_SEARCH}; the name of an image file works too"
        hint = icon_hint(name, reading.own_icons, otherwise)
        raise Invalid(f'"{name}" is not a known icon', hint, "unknown-icon")
    return Icon(name, reading.own_icons.get(name))


_as_typed = PlainSerializer(lambda value: value and value.name)

Line = Annotated[str, read_as(line)]
Paragraphs = Annotated[str, read_as(paragraphs)]
Copies = Annotated[int, read_as(within(0, MOST_COPIES))]
LanguageCode = Annotated[str | None, read_as(lambda node: read_tag(line(node)))]
YesOrNo = Annotated[bool, read_as(yes_or_no)]
Color = Annotated[str | None, read_as(or_none(color))]
Codes = Annotated[tuple[str, ...], list_of(lambda node: plain_key(line(node)).replace("_", "-"))]
OwnFile = Annotated[File | None, read_in_context(_file_or_none), _as_typed]
AnyIcon = Annotated[Icon | None, read_in_context(icon), _as_typed]
