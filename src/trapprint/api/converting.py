"""A deck in another game or at another level, as a deck file."""

from dataclasses import dataclass
from pathlib import Path

from trapprint.formats.yaml_writer import to_yaml
from trapprint.model.problems import DeckError, Invalid, Place, Problem, counted
from trapprint.systems.conversion.carrying import Carrier
from trapprint.systems.conversion.decks import Conversion
from trapprint.systems.conversion.scales import scales
from trapprint.systems.stat_block.numbers import span
from trapprint.validation.deck import Deck

_ADVICE = (
    "A conversion is not playtested, so read it over. Comments that start with `check:` say what "
    "could not be carried over, and those with `guess:` what the original does not state."
)


@dataclass(frozen=True)
class Converted:
    yaml: str
    holds: str  # such as "3 traps for 5e, at level 5"
    problems: list[Problem]
    copies: dict[Path, Path]  # each file that must be copied for it, and where to


def check_level(level: int | None, to: str) -> None:
    scale = scales()[to]
    if level is not None and level not in (levels := span(scale.party)):
        message = f"{scale.name} has no level {level}"
        raise Invalid(message, f"use {levels[0]} to {levels[-1]}, or leave it out")


def convert(deck: Deck, to: str, level: int | None, out: Path | None) -> Converted:
    """`deck` for the game `to`, to be saved as `out`, or else beside the original.

    Raises DeckError if the deck has errors, or no traps.
    """
    if deck.errors:
        raise DeckError(deck.problems)
    traps = sum(entry.group == "trap" for entry in deck.entries)
    if not traps:
        hint = "`trapprint convert traps --to 5e` converts the bundled library"
        raise DeckError([Place(deck.file).error("no-traps", "this deck has no traps", hint)])
    if out:
        carrier = Carrier(out.parent.resolve(), f"{out.stem}-files")
    else:
        carrier = Carrier((deck.path if deck.path.is_dir() else deck.path.parent).resolve())
    conversion = Conversion(deck, to, level, carrier)
    document = conversion.document()
    if carrier.names_files and not out:
        conversion.deck_remarks.append(
            "Save it beside the original, whose files it names, or use -o."
        )

    strength = "each at its own strength" if level is None else f"at level {level}"
    holds = f"{counted(traps, 'trap')} for {scales()[to].name}, {strength}"
    heading = [
        f"Converted from {deck.path.name}: {holds}.",
        _ADVICE,
        *(f"check: {remark}" for remark in conversion.deck_remarks),
        *(scale.notice for scale in conversion.scales_used.values()),
    ]
    # The old deck's warnings hold for the new one; its notes are on fields that are gone.
    problems = [each for each in deck.problems if each.severity == "warning"]
    yaml = to_yaml(document, "\n".join(filter(None, heading)))
    return Converted(yaml, holds, [*problems, *conversion.notes()], carrier.copies)
