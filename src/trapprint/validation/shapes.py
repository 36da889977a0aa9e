"""The JSON Schema of what a field's reader takes, kept on the reader so the two can't drift."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from trapprint.model.located import plain_key

T = TypeVar("T")

SCALAR = {"type": ["string", "number", "boolean", "null"]}


def shaped(shape: object) -> Callable[[T], T]:
    """Gives a reader the JSON Schema of what it takes, or the Model whose entries it takes."""

    def mark(read: T) -> T:
        vars(read)["shape"] = shape
        return read

    return mark


def shape_of(reader: object) -> Any:
    return getattr(getattr(reader, "func", reader), "shape", None)


def any_spelling(words: Iterable[str]) -> str:
    """A pattern for `words` in any letter case. JSON Schema has no flag for that."""

    def either_case(letter: str) -> str:
        if letter.isalpha():
            return f"[{letter.upper()}{letter}]"
        return "[ _-]?" if letter == "_" else letter

    return f"^({'|'.join(''.join(map(either_case, plain_key(word))) for word in words)})$"
