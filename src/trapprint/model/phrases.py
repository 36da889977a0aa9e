"""The words that trapprint itself prints, as opposed to a GM's.

A phrase is English text that remembers how it was made. Checks, `--only` and JSON use it as it is,
and printing puts it into the deck's language. Formatting or slicing one gives plain text that is
never translated, so combine phrases with `phrase` and `joined`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from gettext import NullTranslations

# `$value` or `${value}`, with any sign before it.
VARIABLE = re.compile(r"([-+−]?)\$(?:\{([a-z]+)\}|([a-z]+))")


class Phrase(str):
    messages: tuple[str, ...]  # its entry in the catalog, with the plural if it has one
    values: Mapping[str, object]
    number: int  # which picks the plural form

    def times(self, number: int) -> "Phrase":
        """The form of a plural phrase that goes with `number`."""
        return _made(self.messages, {**self.values, "count": f"{number:,}"}, number)


class Joined(str):
    parts: Sequence[str]
    between: str


def phrase(message: str, /, **values: object) -> Phrase:
    """A phrase whose `message` has a `$name` for each of `values`, which may be phrases too."""
    return _made((message,), values, 1)


def plural(one: str, many: str, /, **values: object) -> Phrase:
    """A phrase to be given its number with `times`. The number is `$count` in it."""
    return _made((one, many), values, 1)


def joined(parts: Iterable[str | None], between: str = " · ") -> str:
    """The parts that are not empty, each still translated if it is a phrase."""
    kept = [part for part in parts if part]
    whole = Joined(between.join(kept))
    whole.parts, whole.between = kept, between
    return whole


def filled_in(text: str, values: Mapping[str, object]) -> str:
    """Put `values` in for each known `$name`. A value's own sign replaces one before it."""

    def fill(match: re.Match[str]) -> str:
        if (name := match[2] or match[3]) not in values:
            return match[0]
        value = str(values[name])
        return value if value.startswith(("+", "−")) else match[1] + value

    return VARIABLE.sub(fill, text) if values else text


def translated(text: str, catalog: NullTranslations) -> str:
    if isinstance(text, Joined):
        return text.between.join(translated(part, catalog) for part in text.parts)
    if not (text and isinstance(text, Phrase)):
        return text
    one, *many = text.messages
    message = catalog.ngettext(one, many[0], text.number) if many else catalog.gettext(one)
    values = {
        name: translated(value, catalog) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    return filled_in(message, values)


def _made(messages: tuple[str, ...], values: Mapping[str, object], number: int) -> Phrase:
    made = Phrase(filled_in(messages[0 if number == 1 else -1], values))
    made.messages, made.values, made.number = messages, values, number
    return made
