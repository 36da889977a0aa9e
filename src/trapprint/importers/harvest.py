"""All that was read from a source, and the summary that a GM gets of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from trapprint.importers.block import Block
from trapprint.model.problems import Place, Problem, counted, listed


@dataclass(frozen=True)
class Upload:
    """A source that is no file on this disk, such as pasted text. Problems use its `name`."""

    name: str
    content: bytes


class Link(str):
    """A result that is only the name of a trap or a table, which may be in another file."""


@dataclass(frozen=True)
class Result:
    """A row of a roll table."""

    low: int
    high: int
    what: Block | str


@dataclass
class Table:
    name: str
    place: Place
    dice: str
    results: list[Result]
    text: str = ""


@dataclass
class Harvest:
    blocks: list[Block] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    cards: list[Block] = field(default_factory=list)  # those that are no traps
    documents: list[dict[str, Any]] = field(default_factory=list)  # a deck's own spreadsheet
    formats: list[str] = field(default_factory=list)  # as the summary names them
    titles: list[str] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    licences: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @classmethod
    def of(cls, parts: Iterable["Harvest"]) -> "Harvest":
        whole = cls()
        for part in parts:
            for key, values in vars(part).items():
                getattr(whole, key).extend(values)
        return whole

    @property
    def is_empty(self) -> bool:
        return not (self.blocks or self.tables or self.cards or self.documents)

    def named(self, its_format: str) -> "Harvest":
        """Itself, with the name of its format if it holds anything."""
        self.formats += [] if self.is_empty else [its_format]
        return self

    def summary(self, name: str, files: int = 1, passed_over: int = 0) -> "Summary":
        rows = (each for deck in self.documents for each in deck.values() if isinstance(each, list))
        return Summary(
            name,
            tuple(dict.fromkeys(self.formats)),
            tuple(dict.fromkeys(block.game.name or "no game named" for block in self.blocks)),
            traps=len(self.blocks),
            tables=len(self.tables),
            cards=len(self.cards),
            entries=sum(map(len, rows)),
            files=files,
            passed_over=passed_over,
        )


@dataclass(frozen=True)
class Summary:
    """What one source was taken for, and what it gave. `str` makes it a sentence."""

    name: str
    formats: tuple[str, ...]
    games: tuple[str, ...]
    traps: int
    tables: int
    cards: int
    entries: int  # of a spreadsheet that was a deck already
    files: int  # more than one in a folder
    passed_over: int  # files that gave nothing

    @property
    def holds(self) -> str:
        """Such as "3 traps (5e) and 1 table"."""
        parts = [
            (self.traps, f"{counted(self.traps, 'trap')} ({listed(self.games)})"),
            (self.tables, counted(self.tables, "roll table")),
            (self.cards, counted(self.cards, "plain card")),
            (self.entries, counted(self.entries, "entry", "entries")),
        ]
        return listed(words for count, words in parts if count) or "no traps"

    def __str__(self) -> str:
        read_as = f", read as {listed(self.formats)}" if self.formats else ""
        used = f", from {self.files - self.passed_over:,} of {self.files:,} files"
        return f"{self.name}: {self.holds}{read_as}{used if self.files > 1 else ''}."
