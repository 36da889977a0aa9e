"""Finding an entry by a name that a GM typed."""

from collections.abc import Iterable

from trapprint.model.problems import listed, suggestion

_MOST_SUGGESTED = 3


def plain_name(name: str) -> str:
    """The one spelling of a name: lower case, with a keyboard's apostrophe and minus."""
    return " ".join(name.casefold().replace("’", "'").replace("−", "-").split())


def name_suggestion(typed: str, names: Iterable[str], otherwise: str) -> str:
    """A hint for a name that isn't known: the names that it is part of, or else is a slip for."""
    known, part = list(dict.fromkeys(names)), plain_name(typed)
    wholes = [f'"{name}"' for name in known if part and f" {part}" in f" {plain_name(name)}"]
    if wholes:
        return f"did you mean {listed(wholes[:_MOST_SUGGESTED], 'or')}?"
    return suggestion(typed, known, otherwise)
