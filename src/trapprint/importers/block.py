"""A stat block that has been read, and the functions that each format of text must have."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from trapprint.importers.text.italics import Italics
from trapprint.importers.text.source import Source
from trapprint.model.problems import NOWHERE, Invalid, Place
from trapprint.systems.stat_block.rules import Game, Rules

game_called = Rules.bundled("stat-block").game
SRD_35, PATHFINDER, PATHFINDER_2, STARFINDER, FIFTH_EDITION, NO_GAME = map(
    game_called, ("3.5", "pf1", "pf2", "starfinder", "5e", "")
)
UNNAMED = "Unnamed Trap"


@dataclass
class Harm:
    """What a trap and each of its actions both have. The names are a deck's keys."""

    name: str = ""
    traits: list[str] = field(default_factory=list)
    trigger: str | None = None
    attack: str | None = None
    save: str | None = None
    damage: str | None = None
    effect: str = ""
    outcomes: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)
    guesses: dict[str, str] = field(default_factory=dict)  # why a field has its value

    def add(self, key: str, words: str, between: str = "\n\n") -> None:
        """Puts `words` in a field, after any that it has."""
        if words:
            stated = getattr(self, key)
            setattr(self, key, words if stated in (None, "") else f"{stated}{between}{words}")

    def add_detail(self, label: str, words: str) -> None:
        if words:
            self.details[label] = "; ".join(filter(None, [self.details.get(label), words]))


@dataclass
class Action(Harm):
    cost: str | None = None
    requirements: str | None = None


@dataclass
class Block(Harm):
    game: Game = field(default_factory=lambda: NO_GAME)
    place: Place = NOWHERE
    room: str | None = None
    copies: int | None = None
    color: str | None = None
    icon: str | None = None
    subtitle: str | None = None
    level: str | None = None
    rating: str | None = None
    type: str | None = None
    read_aloud: str | None = None
    clues: str | None = None
    description: str | None = None
    detect: int | str | None = None
    disarm: int | str | None = None
    defenses: dict[str, str] = field(default_factory=dict)
    initiative: str | None = None
    duration: str | None = None
    reset: str | None = None
    bypass: str | None = None
    actions: list[Action] = field(default_factory=list)
    routine: str | None = None
    countermeasures: str | None = None
    notes: list[str] = field(default_factory=list)
    lacks: list[str] = field(default_factory=list)  # parts that its format always has
    undecided: dict[str, list[int]] = field(default_factory=dict)  # the DCs that a field may be
    italics: Italics = field(default=Italics(), compare=False, repr=False)

    @property
    def words(self) -> str:
        """All that it says, in no order."""
        said = [*self.notes, *self.defenses.values()]
        for harm in (self, *self.actions):
            said += (str(each) for each in vars(harm).values() if isinstance(each, str | int))
            said += (*harm.traits, *harm.outcomes.values(), *map(" ".join, harm.details.items()))
        return "\n".join(said)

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
    name: str  # as the summary says it
    choices: tuple[str, ...]  # of `--from`
    openings: Callable[[Source], Iterable[Opening]]
    end: Callable[[Source, int, int], int]  # from a block's start and the next block's
    read: Callable[[Source, int, int], Block]  # from its start and end; raises Invalid
    is_firm: bool = False  # its blocks have lines that would open those of other formats


def check_length(length: int, longest: int) -> None:
    if length > longest:
        raise Invalid(f"runs on for over {longest:,} characters")


def as_card_text(words: str) -> str:
    """Escapes stars that a card would pair up as italics, such as two footnote marks."""
    return words.replace("*", r"\*") if words.count("*") > 1 else words
