"""Tells what kind of value follows a key: an alias, a block, quotes, brackets, or plain words."""

import re

from trapprint.formats.keys import ITEM
from trapprint.formats.mending.brackets import mend_enclosed
from trapprint.formats.mending.comments import AMBIGUOUS_HASH, query_comment
from trapprint.formats.mending.plain_values import PlainValue
from trapprint.formats.mending.quoting import quote, skip_properties
from trapprint.formats.mending.source import KEY, SIGN, Parent, Source, indent_of
from trapprint.formats.spaces import plain_spaces
from trapprint.formats.yaml_faults import bad_brackets

_SIMPLE = re.compile(r"[\w+][^:#]*|\[[\w ,+]*\]")  # most values, and no rule below changes them
_BLOCK = re.compile(r"([|>][-+]?([1-9])?[-+]?)(?: +#.*)?")
_ALIAS_OR_TAG = re.compile(r"(\*([\w-]+)|![\w-]+)(?: +#.*)?")
_ONLY_COMMENTS = re.compile(r"(?:[\s\u200b]++(?:#.*)?)*+")


def mend_value(source: Source, parent: Parent, number: int, at: int) -> str:
    """The value that starts at the column `at`, with all of its lines."""
    line = source.lines[number]
    is_simple = at > indent_of(line) and _SIMPLE.fullmatch(line, at)
    if is_simple and source.end(number, parent.column) == number + 1:
        return line[at:]
    start = skip_properties(line, at, parent.path, source.aliases)
    properties, value = line[at:start], line[start:]
    if not value or (value[0] == "#" and _is_comment(source, parent, number, value)):
        return properties
    word = _ALIAS_OR_TAG.fullmatch(value)
    if word and (word[2] in source.aliases if word[2] else _opens_more(source, parent, number)):
        return properties + word[1]
    if mended := _block(source, parent, number, start) or enclosed(source, parent, number, start):
        return properties + mended

    end = source.end(number, parent.column)
    items = PlainValue(source, parent, at == indent_of(line)).read(value, number, end)
    if len(items) == 1:
        return properties + quote("".join(items.values())) + "\n" * (end - number - 1)
    lines = (
        f"{' ' * indent_of(source.lines[n])}{quote(items[n], always=True)}," if n in items else ""
        for n in range(number, end)
    )
    return properties + "[" + "\n".join(lines).lstrip(" ") + "]"


def enclosed(source: Source, parent: Parent, number: int, at: int) -> str | None:
    """None unless all of the value is in quotes or brackets. `[GM only] It bites` is text."""
    opening = source.lines[number][at]
    if opening not in "[{\"'“„”‘":
        return None
    before, end = source.typed_before(number, at), source.end(number, parent.column)
    start, place = source.offsets[number] + len(before), source.place(number, at)
    mended, close, doubtful = mend_enclosed(source, start, parent.path, place)
    last = number + mended.count("\n")
    if opening in "[{" and not parent.path.is_text:
        end = min(end, last + 1)  # only in text can words on a later line go on from brackets
    limit = source.offsets[max(end, last + 1)] - 1
    is_whole = mended and _ONLY_COMMENTS.fullmatch(source.text, close, limit)
    if is_whole and (opening in "[{" or last < end):
        for line, comment in map(source.rest_of_line, doubtful):
            # Only a warning, since released decks with such a comment must still open.
            query_comment(source, line, comment, 'put the words in "quotes"', "warning")
        return _unpasted(mended, before) + "\n" * (end - last - 1)
    if opening in "[{" and (not mended or last >= end):
        raise bad_brackets(place)
    return None


def _block(source: Source, parent: Parent, number: int, at: int) -> str | None:
    """A `|` or `>` block. Only its margin is mended, if that is made of tabs or odd spaces."""
    if not (header := _BLOCK.fullmatch(source.lines[number], at)):
        return None
    inside, column = range(number + 1, source.end(number, parent.column)), parent.column
    first = next((n for n in inside if source.lines[n] or _has_text(source.typed[n], column)), None)
    if first is None:
        return header[1]
    width = max(column, 0) + int(header[2]) if header[2] else indent_of(source.typed[first])
    margin = " " * width
    if source.lines[first] and (width <= column or not source.typed[first].startswith(margin)):
        width = indent_of(source.lines[first])
        margin = source.typed_before(first, width)
    # libyaml lets a block start with a tab only if its indent is stated.
    stated = str(width - column) if not header[2] and 0 <= column > width - 10 else ""
    lines = (
        " " * width + typed[len(margin) :]
        if (typed := source.typed[later]).startswith(margin)
        else source.lines[later]
        for later in inside
    )
    return _unpasted("\n".join([header[1] + stated, *lines]), source.typed_before(number, at))


def _has_text(typed: str, column: int) -> bool:
    """In a block, a no-break space is text like any other."""
    return indent_of(typed) > column and bool(typed.strip(" \t"))


def _unpasted(value: str, before: str) -> str:
    """Odd spaces before a value show that those in it came with pasting too."""
    around_key = before.replace(before.strip(), "")
    return value if plain_spaces(around_key) == around_key else plain_spaces(value)


def _is_comment(source: Source, parent: Parent, number: int, value: str) -> bool:
    """Whether a # that stands where a value belongs can only start a comment."""
    if not AMBIGUOUS_HASH.match(value) or parent.path.is_section:
        return True
    return _opens_more(source, parent, number, parent.path.is_text and value[1].isdigit())


def _opens_more(source: Source, parent: Parent, number: int, colons_are_text: bool = False) -> bool:
    """Whether a value stands below this line, and is no prose that the line could be part of."""
    below = (source.lines[later] for later in range(number + 1, len(source.lines)))
    line = next((line for line in below if line.lstrip(" ")[:1] not in ("", "#")), "")
    indent = indent_of(line)
    if SIGN.match(line, indent):
        return indent >= parent.column + (parent.path.keys[-1:] == (ITEM,))
    is_prose = parent.path.is_prose and not line.startswith(tuple("[{\"'|>"), indent)
    has_keys = bool(KEY.match(line, indent)) and not colons_are_text
    return indent > parent.column and (has_keys or not is_prose)
