"""One encounter, told roll by roll."""

from trapprint.model.problems import counted
from trapprint.systems.card_game.simulator import encounter
from trapprint.systems.card_game.simulator.figures import chance_for
from trapprint.systems.card_game.simulator.piles import Piles
from trapprint.systems.card_game.simulator.table import Setup, Table
from trapprint.systems.card_game.trap import Trap
from trapprint.validation.fields import signed

_ENDINGS = {
    "defeated": "The trap is defeated",
    "bypassed": "The player takes the Bypass",
    "spent": "The trap has no attack left",
    "withdrew": "The player withdraws",
}


def story(trap: Trap, piles: Piles, skill: int, game: str, seed: int) -> list[list[str]]:
    """Paragraphs, each a headline and what followed. It is the first encounter of that seed."""
    lines = [f"{trap.name}, at skill {signed(skill)}, in the {game} game", f"{trap.summary()}."]
    table = Table(Setup.of(trap, piles, skill, game), chance_for(trap, skill, seed), lines)
    encounter.play(table)
    tally = f"{counted(table.rolls, 'roll')} and {counted(table.springs, 'spring')}"
    lines += ["", f"{_ENDINGS[table.ending or '']}, after {tally}."]
    return [paragraph.split("\n") for paragraph in "\n".join(lines).split("\n\n")]
