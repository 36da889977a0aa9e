"""What a system gives the rest of trapprint."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from trapprint.model.located import Node, Pairs
from trapprint.model.piece import Piece
from trapprint.model.problems import Problem
from trapprint.systems.common.rules import RulesPart
from trapprint.validation.base import Reading
from trapprint.validation.deck import Entry

E = TypeVar("E", bound=Entry)
T = TypeVar("T")


class Entries(tuple[Entry, ...]):
    """A whole deck's entries. A check or a piece that walked them would cost their square."""

    def once(self, derive: Callable[["Entries"], T]) -> T:
        """What `derive` makes of them, such as an index by name. It runs once for the deck."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        derived: T = self._derived[derive]
        return derived

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return {}


def _no_checks(entry: Entry, deck: Sequence[Entry]) -> Iterable[Problem]:
    return ()


@dataclass(frozen=True)
class Section(Generic[E]):
    """A top-level key of a deck file. Its functions get one entry, and the whole deck's."""

    key: str
    model: type[E]
    pieces: Callable[[E, Entries], Iterable[Piece]]
    checks: Callable[[E, Entries], Iterable[Problem]] = _no_checks
    codes: tuple[str, ...] = ()  # of its checks: the ones that `allow` may switch off
    # Other ways to print an entry, by the name of their command: "sheet" and "kit".
    forms: Mapping[str, Callable[[E, Entries], Iterable[Piece]]] = field(default_factory=dict)
    # In a spreadsheet: the columns that mark a row as one of these, the columns that it has
    # besides its keys, and how rows become entries.
    identifying_columns: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    from_rows: Callable[[Sequence[Pairs]], list[Pairs]] = list


@dataclass(frozen=True)
class System:
    """A game. `decks/new/<name>.yaml` and `.csv` are its decks to start from."""

    name: str
    sections: tuple[Section[Any], ...]
    rules: type[RulesPart]  # the model of `decks/rules/<name>.yaml`
    reference: Callable[[Any], Sequence[Piece]]  # its reference pages, from its rules
    # Its rules as a deck's `rules` changes them, from that node and a Reading with the usual ones.
    house_rules: Callable[[Node, Reading], Any] | None = None
