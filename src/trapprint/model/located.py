"""Plain data that remembers where it was typed. Every scalar is still text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, TypeAlias

from trapprint.model.problems import NOWHERE, Place

_BETWEEN_WORDS = re.compile(r"[\s_-]+")


class Text(str):
    __slots__ = ("place",)
    place: Place

    def __new__(cls, text: str, place: Place = NOWHERE) -> Self:
        self = super().__new__(cls, text)
        self.place = place
        return self


class Null(Text):
    """YAML's `null` or `~`. It is empty, but says "none" where that differs from left out."""


@dataclass(frozen=True)
class Items:
    """A list."""

    values: tuple["Node", ...]
    place: Place


@dataclass(frozen=True)
class Pairs:
    """A mapping, with any repeated keys kept."""

    pairs: tuple[tuple[Text, "Node"], ...]
    place: Place


Node: TypeAlias = Text | Items | Pairs


def plain_key(key: str) -> str:
    """The one spelling of a key or a choice: lower case, with `_` between words."""
    lower = key.lower()
    return lower if lower.isalpha() else _BETWEEN_WORDS.sub("_", lower.strip())


def value_of(pairs: Iterable[tuple[Text, Node]], key: str) -> Node | None:
    """The first value under `key`, however that is spelt."""
    return next((value for typed, value in pairs if plain_key(typed) == key), None)


def is_empty(node: Node) -> bool:
    return isinstance(node, Text) and not node.strip()


def to_plain(node: Node) -> object:
    """Nodes as dicts, lists and text."""
    if isinstance(node, Pairs):
        return {str(key): to_plain(inner) for key, inner in node.pairs}
    return [to_plain(inner) for inner in node.values] if isinstance(node, Items) else str(node)


def from_plain(value: object, place: Place = NOWHERE) -> Node:
    """Dicts, lists and scalars as nodes, all at one place."""
    if isinstance(value, dict):
        pairs = ((Text(str(key), place), from_plain(inner, place)) for key, inner in value.items())
        return Pairs(tuple(pairs), place)
    if isinstance(value, list | tuple):
        return Items(tuple(from_plain(inner, place) for inner in value), place)
    return Text("" if value is None else str(value), place)
