"""A stat block as it is read, and what a format gives for finding and reading one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from trapprint.importers.italics import Italics
from trapprint.importers.source import Source
from trapprint.model.problems import NOWHERE, Place
from trapprint.systems.stat_block.games import Game


@dataclass
class Block:
    game: Game
    name: str = ""
    place: Place = NOWHERE
    rating: str | None = None
    type: str | None = None
    detect: int | str | None = None
    disarm: int | str | None = None
    trigger: str | None = None
    duration: str | None = None
    reset: str | None = None
    bypass: str | None = None
    effect: str = ""
    notes: list[str] = field(default_factory=list)
    details: dict[str, str] = field(default_factory=dict)
    guesses: dict[str, str] = field(default_factory=dict)  # why a field has its value
    lacks: list[str] = field(default_factory=list)  # parts that its format always has
    undecided: dict[str, list[int]] = field(default_factory=dict)  # the DCs that a field may be
    italics: Italics = field(default=Italics(), compare=False, repr=False)

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, [self.effect, *self.notes]))


@dataclass(frozen=True)
class Opening:
    """Where a block's name ends and its fields begin, as offsets in the source's text."""

    name_end: int
    start: int


@dataclass(frozen=True)
class Format:
    openings: Callable[[Source], Iterable[Opening]]
    end: Callable[[Source, int, int], int]  # of the block at an offset, before the next one's
    read: Callable[[Source, int, int], Block]  # raises Invalid


def as_card_text(words: str) -> str:
    """Two footnote stars must not become a card's italics."""
    return words.replace("*", r"\*") if words.count("*") > 1 else words
