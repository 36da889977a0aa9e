"""The reference sheets, and the skill-roll table as cards."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from trapprint.model.phrases import phrase
from trapprint.model.piece import Icon, Piece, Prose
from trapprint.systems.card_game.mat import mat_pieces
from trapprint.systems.card_game.rules import Rules, UnderRules
from trapprint.systems.card_game.words import skill_roll_note, tables
from trapprint.systems.common.backs import PLAIN, back_piece
from trapprint.systems.common.rules import common
from trapprint.validation.deck import Entry
from trapprint.validation.fields import one_of, read_as

SKILL_ROLL_TABLE = phrase("Skill-Roll Table")
_D20 = Icon("dice-twenty-faces-twenty")

# A sheet goes on to another page between two of these, where the paper is small.
_SECTIONS = {
    "gm-play": ("order", "table", "reminders"),
    "gm-tables": ("effects", "springs", "grades", "limits"),
    "player": ("turn", "table", "methods"),
    "mods": ("mods", "skills"),
}


class ReferenceCard(Entry, UnderRules):
    group = "card"
    STAND_INS = {"name": SKILL_ROLL_TABLE}

    name: Annotated[str, read_as(one_of([SKILL_ROLL_TABLE]))] = Field(
        description="The table to print as cards: skill-roll table."
    )

    def summary(self) -> str:
        return "Two cards: failed rolls and passed rolls"


def reference_cards(card: ReferenceCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    rules = card.rules
    for result, name in (("failed", phrase("Failed Roll")), ("passed", phrase("Passed Roll"))):
        data = {
            "name": name,
            "subtitle": SKILL_ROLL_TABLE,
            "icon": _D20,
            "color": rules.colors[result],
            "footer": phrase("The total, minus the DC"),
            "house_rule": True,
        }
        rows = [
            {"by": row.by, "color": row.color, "gm": row.gm, "player": row.player}
            for row in rules.skill_roll
            if row.is_failure == (result == "failed")
        ]
        yield Piece(
            "card-game/skill-roll-card.html",
            data,
            [*rows, Prose(skill_roll_note(rules), "aside")],
            back=back_piece(PLAIN),
            copies=card.copies,
            group=card.group,
            origin=card.place,
        )


def reference_pages(rules: Rules) -> Sequence[Piece]:
    gm = Icon("gears"), rules.groups["feature"].color
    player = Icon("clover"), rules.groups["option"].color
    pages = {
        "gm-play": (phrase("Game Master’s Sheet"), phrase("Side 1 · running a trap"), *gm),
        "gm-tables": (phrase("Game Master’s Tables"), phrase("Side 2 · cards and traps"), *gm),
        "skill-roll": (
            SKILL_ROLL_TABLE,
            phrase("$dice + skill, minus the DC", dice=str(rules.roll)),
            _D20,
            common().color,
        ),
        "player": (phrase("Player’s Sheet"), phrase("Taking a trap apart"), *player),
        "mods": (
            phrase("Mods and Skills"),
            phrase("For both sides of the table"),
            Icon("cog"),
            rules.groups["gm mod"].color,
        ),
    }
    said = tables(rules)
    sheets = [
        Piece(
            f"card-game/{template}.html",
            {"name": name, "subtitle": subtitle, "icon": icon, "color": color, **said},
            [{"section": section} for section in _SECTIONS.get(template, ())],
            size="page",
        )
        for template, (name, subtitle, icon, color) in pages.items()
    ]
    return [*sheets, *mat_pieces(rules)]
