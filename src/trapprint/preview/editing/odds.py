"""What follows from a card-game trap's numbers, for the form to show beside it."""

from trapprint.preview.icons import glyph_of
from trapprint.systems.card_game import TRAPS
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.contract import Entries
from trapprint.validation.deck import Entry


def facts(trap: Entry | None) -> dict[str, object] | None:
    if not isinstance(trap, Trap):
        return None
    difficulty = trap.difficulty
    return {
        "grade": trap.rules.grade(difficulty),
        "path_limit": trap.rules.path_limit(difficulty),
        "gm_hand": trap.rules.opening_hand(difficulty),
        "paths": [kind.path_dcs(difficulty) for kind in trap.types],
    }


def tables(trap: Entry | None) -> list[dict[str, object]]:
    """The odds of the trap's sheet, each table with its title."""
    found: list[dict[str, object]] = []
    for sheet in TRAPS.forms["sheet"](trap, Entries()) if isinstance(trap, Trap) else ():
        for row in (row for row in sheet.flow if isinstance(row, dict)):
            if row["is"] == "odds":
                lines = [
                    line | {"icon": name, "glyph": glyph_of(name)}
                    for line in row["lines"]
                    if line["target"] is not None
                    for name in [line["icon"] and line["icon"].name]
                ]
                found.append({"title": row["titles"][0], "bonuses": row["bonuses"], "lines": lines})
    return found
