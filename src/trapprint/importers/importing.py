"""Turns a text or a spreadsheet into the YAML of a deck."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from trapprint.formats.yaml_writer import named_entries, to_yaml
from trapprint.importers import deck_data
from trapprint.importers.block import Block
from trapprint.importers.search import read_blocks
from trapprint.model.located import Node
from trapprint.model.problems import DeckError, Place, Problem, counted, errors, in_order, listed
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.stat_block.trap import StatBlockTrap

_NEXT_STEPS = "`trapprint check` on this file finds mistakes, and `trapprint build` prints it."


@dataclass(frozen=True)
class Imported:
    yaml: str
    holds: str  # such as "3 traps (5e)"
    problems: list[Problem]


def import_text(text: str, name: str, convert: bool = False) -> Imported:
    """The stat blocks in `text` as a deck, converted to the card game if `convert`.

    `name` is what problems call the file. Raises DeckError if nothing in it can be used.
    """
    problems: list[Problem] = []
    blocks = read_blocks(text, name, problems)
    if not blocks:
        hint = (
            "give it d20 3.5, Pathfinder 1e or D&D 5e traps as text or Markdown; for any other "
            "game, type them into the deck that `trapprint new --system stat-block` writes"
        )
        if re.search(r"(?mi)^(traps|cards|tables): *$", text):
            hint = "this is already a deck, and needs no importing: `trapprint build` prints it"
        raise _no_traps(name, problems, "no trap's stat block was found in this file", hint)
    if convert:
        problems += (_not_converted(block) for block in blocks if not block.game.has_cr)
        blocks = [block for block in blocks if block.game.has_cr]
        if not blocks:
            hint = "leave out --as card-game to print these traps as they are"
            raise _no_traps(name, problems, "no trap in this file can be converted", hint)

    fields = deck_data.as_card_game if convert else deck_data.as_stat_block
    deck = {
        "title": _title(name),
        "system": (Trap if convert else StatBlockTrap).system,
        "traps": named_entries([(block.name, fields(block)) for block in blocks]),
    }
    games = listed(dict.fromkeys(block.game.name for block in blocks))
    holds = f"{counted(len(blocks), 'trap')} ({games})"
    origin = f"{'Converted' if convert else 'Imported'} from {Path(name).name}: {holds}."
    return Imported(to_yaml(deck, f"{origin}\n{_NEXT_STEPS}"), holds, in_order(problems))


def import_rows(
    documents: Sequence[Node], name: str, problems: list[Problem], convert: bool = False
) -> Imported:
    """A spreadsheet as a deck, from the `documents` and `problems` that reading it gave."""
    if errors(problems):
        raise DeckError(problems)
    decks = deck_data.by_system(documents)
    if not decks:
        hint = "put column names such as `name` and `text` in one row, and a card in each row below"
        raise _no_traps(name, problems, "there is nothing in this spreadsheet", hint)
    if convert:
        message = "--as converts stat blocks in text, so this spreadsheet is written as it is"
        problems.append(Place(name).warning("not-converted", message, "leave out --as"))
    first, *others = decks
    written = [
        to_yaml(first, f"Imported from {Path(name).name}.\n{_NEXT_STEPS}"),
        *map(to_yaml, others),
    ]
    entries = sum(len(each) for deck in decks for each in deck.values() if isinstance(each, list))
    return Imported(
        "\n---\n".join(written), counted(entries, "entry", "entries"), in_order(problems)
    )


def _title(name: str) -> str:
    words = re.sub(r"[\W_]+", " ", Path(name).stem).strip() or "traps"
    return words.title() if words.islower() else words


def _no_traps(name: str, problems: list[Problem], message: str, hint: str) -> DeckError:
    return DeckError([*in_order(problems), Place(name).error("no-traps", message, hint)])


def _not_converted(block: Block) -> Problem:
    return block.place.warning(
        "not-converted",
        f'"{block.name}" is left out: --as converts only d20 3.5 and Pathfinder traps',
        "import the file without --as card-game; then `trapprint convert` takes any game",
    )
