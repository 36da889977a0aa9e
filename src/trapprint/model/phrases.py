"""The words that trapprint itself prints, as opposed to a GM's.

A phrase is English text that remembers how it was made. Checks, `--only` and JSON use it as it is,
and printing puts it into the deck's language. Formatting or slicing one gives plain text that is
never translated, so combine phrases with `phrase` and `joined`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

# `$value` or `${value}`, with any sign before it.
VARIABLE = re.compile(r"([-+−]?)\$(?:\{([a-z]+)\}|([a-z]+))")


class Phrase(str):
    messages: tuple[str, ...]  # its entry in the catalog, with the plural if it has one
    context: str | None  # which meaning it has, where the English has several
    values: Mapping[str, object]
    number: int  # which picks the plural form

    def times(self, number: int) -> "Phrase":
        """The form of a plural phrase that goes with `number`."""
        return _made(self.messages, {**self.values, "count": figure(number)}, number)


class Joined(str):
    parts: Sequence[str]
    between: str


def phrase(message: str, /, **values: object) -> Phrase:
    """A phrase whose `message` has a `$name` for each of `values`, which may be phrases too."""
    return _made((message,), values, 1)


def phrase_in(context: str, message: str, /, **values: object) -> Phrase:
    """A phrase that may need another translation than the same English has elsewhere."""
    return _made((message,), values, 1, context)


def plural(one: str, many: str, /, **values: object) -> Phrase:
    """A phrase to be given its number with `times`. The number is `$count` in it."""
    return _made((one, many), values, 1)


def joined(parts: Iterable[str | None], between: str = " · ") -> str:
    """The parts that are not empty, each still translated if it is a phrase."""
    kept = [part for part in parts if part]
    whole = Joined(between.join(kept))
    whole.parts, whole.between = kept, between
    return whole


def all_of(parts: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *most, last = list(parts) or [""]
    return phrase("$most and $last", most=joined(most, ", "), last=last) if most else last


def figure(number: float) -> str:
    """A number that may have thousands, as in 1,200, or a fraction, as in 2.5."""
    whole, _, fraction = f"{number:,}".partition(".")
    first, *groups = whole.split(",")
    for group in groups:
        # Translators: as in 1,200
        first = phrase_in("number", "$thousands,$rest", thousands=first, rest=group)
    if not fraction:
        return first
    # Translators: as in 2.5
    return phrase_in("number", "$whole.$fraction", whole=first, fraction=fraction)


def as_percent(number: float) -> str:
    return phrase_in("number", "$number%", number=figure(number))


def filled_in(text: str, values: Mapping[str, object]) -> str:
    """Put `values` in for each known `$name`. A value's own sign replaces one before it."""

    def fill(match: re.Match[str]) -> str:
        if (name := match[2] or match[3]) not in values:
            return match[0]
        value = str(values[name])
        return value if value.startswith(("+", "−")) else match[1] + value

    return VARIABLE.sub(fill, text) if values else text


def translated(text: str, look_up: Callable[[Phrase], str | None]) -> str:
    """`look_up` gives a phrase's message in the language, or None to leave it in English."""
    if isinstance(text, Joined):
        return text.between.join(translated(part, look_up) for part in text.parts)
    if not (text and isinstance(text, Phrase)):
        return text
    message = look_up(text) or text.messages[0 if text.number == 1 else -1]
    values = {
        name: translated(value, look_up) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    return filled_in(message, values)


def _made(
    messages: tuple[str, ...], values: Mapping[str, object], number: int, context: str | None = None
) -> Phrase:
    made = Phrase(filled_in(messages[0 if number == 1 else -1], values))
    made.messages, made.values, made.number = messages, values, number
    made.context = context
    return made


# Translators: two six-sided dice. Its letter is used in every roll that is printed, as in 2W6.
DICE = phrase_in("dice", "2d6")
