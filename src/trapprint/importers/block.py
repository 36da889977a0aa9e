"""A stat block that has been read, and the functions that each format must have."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from trapprint.importers.text.italics import Italics
from trapprint.importers.text.source import Source
from trapprint.model.problems import NOWHERE, Invalid, Place
from trapprint.systems.stat_block.rules import Game, Rules

SRD_35, PATHFINDER, FIFTH_EDITION = map(Rules.bundled("stat-block").game, ("3.5", "pf1", "5e"))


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
    end: Callable[[Source, int, int], int]  # from a block's start and the next block's
    read: Callable[[Source, int, int], Block]  # from its start and end; raises Invalid


def check_length(length: int, longest: int) -> None:
    if length > longest:
        raise Invalid(f"runs on for over {longest:,} characters")


def as_card_text(words: str) -> str:
    """Escapes stars that a card would pair up as italics, such as two footnote marks."""
    return words.replace("*", r"\*") if words.count("*") > 1 else words
