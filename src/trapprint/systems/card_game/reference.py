"""The reference sheets, and the skill-roll table as cards."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field

from trapprint.model.phrases import phrase
from trapprint.model.piece import Derived, Icon, Piece, Prose
from trapprint.systems.card_game.mat import mat_pieces
from trapprint.systems.card_game.rules import Rules, UnderRules
from trapprint.systems.card_game.terms import SLOTS
from trapprint.systems.common.backs import PLAIN, back_piece
from trapprint.systems.common.rules import common
from trapprint.validation.deck import Entry
from trapprint.validation.fields import one_of, read_as

SKILL_ROLL_TABLE = phrase("Skill-Roll Table")
_D20 = Icon("dice-twenty-faces-twenty")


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
            row.model_dump(include={"by", "color", "gm", "player"})
            for row in rules.skill_roll
            if (row.least_margin < 0) == (result == "failed")
        ]
        yield Piece(
            "card-game/skill-roll-card.html",
            data,
            [*rows, Prose(rules.skill_roll_note, "aside")],
            back=back_piece(PLAIN),
            copies=card.copies,
            group=card.group,
            origin=card.place,
        )


def _tables(rules: Rules) -> dict[str, Any]:
    methods = [
        method.model_dump()
        | {"name": rules.names[name], "icon": Icon(method.icon)}
        | {"path_name": Derived(rules.names[method.path])}
        for name, method in rules.methods.items()
    ]
    grades = [{"from": least, "name": name} for least, name in rules.grades.items()]
    starts = [rules.least_difficulty_for(paths) for paths in range(1, len(SLOTS) + 1)]
    spans = [f"{low}–{high - 1}" for low, high in pairwise(starts)] + [f"{starts[-1]}+"]
    limits = {span: rules.path_limit(start) for span, start in zip(spans, starts, strict=True)}
    return rules.model_dump() | {"methods": methods, "grades": grades, "limits": limits}


def reference_pages(rules: Rules) -> Sequence[Piece]:
    gm, player = rules.groups["feature"].color, rules.groups["option"].color
    pages = [
        (
            "gm-play",
            phrase("Game Master’s Sheet"),
            phrase("Side 1 · running a trap"),
            Icon("gears"),
            gm,
        ),
        (
            "gm-tables",
            phrase("Game Master’s Tables"),
            phrase("Side 2 · cards and traps"),
            Icon("gears"),
            gm,
        ),
        ("skill-roll", SKILL_ROLL_TABLE, phrase("d20 + skill, minus the DC"), _D20, common().color),
        ("player", phrase("Player’s Sheet"), phrase("Taking a trap apart"), Icon("clover"), player),
    ]
    sheets = [
        Piece(
            f"card-game/{template}.html",
            {"name": name, "subtitle": subtitle, "icon": icon, "color": color, **_tables(rules)},
            size="page",
        )
        for template, name, subtitle, icon, color in pages
    ]
    return [*sheets, *mat_pieces(rules)]
