"""Finding an entry by a name that a GM typed."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import chain, islice

from trapprint.model.problems import closest, listed

_MOST_SUGGESTED = 3
# Among many names, a hint looks at only so many, and compares only the likeliest letter by letter.
_MOST_LOOKED_AT, _MOST_COMPARED = 200, 8


def plain_name(name: str) -> str:
    """The one spelling of a name: lower case, with a keyboard's apostrophe and minus."""
    return " ".join(name.casefold().replace("’", "'").replace("−", "-").split())


class Names:
    """Names to suggest from. A suggestion costs about the same however many there are."""

    def __init__(self, names: Iterable[str]) -> None:
        self._plain = {name: plain_name(name) for name in names}

    def suggestion(self, typed: str, otherwise: str) -> str:
        """A hint for a name that isn't known: the names that it is part of, or is a slip for."""
        part = plain_name(typed)
        holders = min(self._holders(f" {part}"), key=len, default=self._plain)
        wholes = [
            f'"{name}"'
            for name in islice(holders, _MOST_LOOKED_AT)
            if part and f" {part}" in f" {self._plain[name]}"
        ]
        if wholes:
            return f"did you mean {listed(wholes[:_MOST_SUGGESTED], 'or')}?"
        likely = self.closest(typed)
        return f'did you mean "{likely}"?' if likely else otherwise

    def closest(self, typed: str) -> str | None:
        """The name that `typed` is most likely a slip for."""
        if len(self._plain) <= _MOST_COMPARED:
            return closest(typed, self._plain)
        rarest_first = sorted(self._holders(f" {plain_name(typed)} "), key=len)
        shared = Counter(islice(chain.from_iterable(rarest_first), _MOST_LOOKED_AT))
        return closest(typed, (name for name, _ in shared.most_common(_MOST_COMPARED)))

    def _holders(self, text: str) -> list[Collection[str]]:
        """For each three letters of `text`, the names that have them."""
        return [self._by_triple.get(triple, ()) for triple in _triples(text)]

    @cached_property
    def _by_triple(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for name, plain in self._plain.items():
            for triple in _triples(f" {plain} "):
                index[triple].append(name)
        return index


def _triples(text: str) -> Iterable[str]:
    return dict.fromkeys(text[at : at + 3] for at in range(len(text) - 2))


def name_suggestion(typed: str, names: Iterable[str], otherwise: str) -> str:
    """For a single hint. To give many from the same names, keep their `Names`."""
    return Names(names).suggestion(typed, otherwise)
