"""Writes YAML as a careful person would type it: few quotes, short lines, and comments."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

WIDTH = 100
_INDENT = "  "
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_NEEDS_QUOTES = re.compile(
    r"""^$|^[\s?:,\[\]{}#&*!|>'"%@`=<“”‘’]|^-(?!\d)|^\.\.\.|\s$|:$|:\s|\s#|[^\S ]"""
    r"|^(?:yes|no|on|off|true|false|null|~|0\d+)$",  # other YAML tools would not read these as text
    re.IGNORECASE,
)
_BREAKS_INLINE = re.compile(r"[,\[\]{}:?]")


@dataclass(frozen=True)
class Commented:
    """A value with a comment: after it where that fits, and else above it."""

    value: object
    comment: str


@dataclass(frozen=True)
class Inline:
    """A mapping or a list of scalars on one line, as in `{force: 12, reason: 10}`."""

    value: Mapping[Any, object] | Sequence[object]


def to_yaml(document: object, heading: str = "") -> str:
    """`document` as a file under the comment `heading`. A key whose value is None is left out."""
    lines = [line for part in heading.splitlines() for line in _comment(part, "")]
    if _is_nested(document):
        lines += _nested(document, "")
    else:
        lines.append(_scalar(document))
    return "\n".join(lines) + "\n"


def _is_nested(value: object) -> bool:
    return isinstance(value, Mapping | list | tuple) and bool(value)


def _bare(value: object) -> object:
    return value.value if isinstance(value, Commented) else value


def _nested(value: Any, indent: str) -> Iterator[str]:
    if isinstance(value, Mapping):
        entries = [(f"{_scalar(key)}:", each) for key, each in value.items() if each is not None]
    else:
        entries = [("-", each) for each in value]
    for index, (lead, each) in enumerate(entries):
        if index and len(indent) <= len(_INDENT) and _is_nested(_bare(each)):
            yield ""
        yield from _entry(lead, each, indent)


def _entry(lead: str, entry: object, indent: str) -> list[str]:
    value, inner = _bare(entry), indent + _INDENT
    comment = entry.comment if isinstance(entry, Commented) else ""
    if _is_nested(value):
        first, rest = indent + lead, list(_nested(value, inner))
        if lead == "-" and rest and not comment and not rest[0].lstrip().startswith("#"):
            first = f"{first} {rest.pop(0).lstrip()}"
    elif isinstance(value, str) and (block := _block(value, len(indent + lead), inner)):
        first, rest = f"{indent}{lead} {block[0]}", block[1:]
    else:
        first, rest = f"{indent}{lead} {_scalar(value)}", []
    if comment and len(first) + len(comment) + 4 <= WIDTH:
        return [f"{first}  # {_UNPRINTABLE.sub(' ', comment)}", *rest]
    return [*_comment(comment, indent), first, *rest]


def _comment(comment: str, indent: str) -> list[str]:
    lead = f"{indent}# "
    return [lead + line for line in _wrapped(_UNPRINTABLE.sub(" ", comment), lead)]


def _wrapped(text: str, indent: str) -> list[str]:
    width = max(40, WIDTH - len(indent))
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)


def _block(text: str, taken: int, indent: str) -> list[str]:
    """Long text as a block, with its mark first. It is empty where one line is the better form."""
    body = text.removesuffix("\n")
    lines, chomp = body.split("\n"), "-" if body == text else ""
    if (len(lines) == 1 and taken + len(text) < WIDTH) or body != body.strip():
        return []
    if any(_UNPRINTABLE.search(line) or line != line.rstrip() for line in lines):
        return []
    can_fold = not any(re.search(r"  |[^\S ]", line) for line in lines if line[:1] != " ")
    if not can_fold or (len(lines) > 1 and all(len(indent + line) <= WIDTH for line in lines)):
        return [f"|{chomp}", *(line and indent + line for line in lines)]
    return [f">{chomp}", *(line and indent + line for line in _folded(lines, indent))]


def _folded(lines: list[str], indent: str) -> Iterator[str]:
    """YAML joins lines unless one is indented, so a break between two others is a blank line."""
    above_joins = False
    for line in lines:
        joins = line[:1] not in ("", " ")
        if joins and above_joins:
            yield ""
        yield from _wrapped(line, indent) if joins else [line]
        above_joins = joins if line else above_joins


def _scalar(value: object, inline: bool = False) -> str:
    if isinstance(value, Inline):
        value = value.value
    if isinstance(value, Mapping):
        pairs = (f"{_scalar(key, True)}: {_scalar(each, True)}" for key, each in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(_scalar(each, True) for each in value) + "]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else str(value)
    if not (
        _NEEDS_QUOTES.search(text)
        or _UNPRINTABLE.search(text)
        or (inline and _BREAKS_INLINE.search(text))
    ):
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", escaped) + '"'
