"""The 2d10 system: a target number to detect, one to disarm, and an attack."""

from collections.abc import Iterable, Sequence

from trapprint.files import bundled
from trapprint.model.dice import Dice
from trapprint.model.piece import Piece, Prose, Row
from trapprint.model.problems import Problem
from trapprint.systems.common import page_rows
from trapprint.systems.common.cards import CARDS
from trapprint.systems.common.page_rows import Check
from trapprint.systems.common.traps import no_effect, trap_section
from trapprint.systems.contract import System
from trapprint.systems.tables.section import TABLES
from trapprint.systems.two_d10.trap import NOT_SEARCHING, TwoD10Trap
from trapprint.validation.deck import Entry
from trapprint.validation.fields import signed

SKILL_ROLL = Dice(2, 10)
_COLOR = "#27496d"
_LOG = {"Character": 22, "Detect": 10, "Disarm": 10, "Initiative": 12, "Damage": 10, "Notes": 36}


def _size_in_words(size: str) -> str:
    return size.replace("'", " ft").replace("R", " radius")


def _cards(trap: TwoD10Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    bonus = "" if trap.attack_bonus is None else signed(trap.attack_bonus)
    facts = {
        "Attack": f"{bonus} {trap.attack or ''}".strip() or "none",
        "Damage": "–" if trap.damage is None else str(trap.damage),
    }
    data = {
        "subtitle": f"2d10 trap · {_size_in_words(trap.size)}" if trap.size else "2d10 trap",
        "stats": {
            "Detect": str(trap.detect),
            "No search": str(trap.detect + NOT_SEARCHING),
            "Disarm": str(trap.disarm),
        },
        "facts": facts,
        "footer": "When triggered, roll initiative",
        "house_rule": trap.has_house_rule,
    }
    flow: list[Prose | Row] = [{"facts": facts, "large": True}, *trap.prose()]
    yield trap.piece("stat-card.html", data, flow, icon="wolf-trap", color=_COLOR)


def _sheet(trap: TwoD10Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    checks = [
        Check("Detect", trap.detect, "searching", "magnifying-glass", _COLOR),
        Check("Detect", trap.detect + NOT_SEARCHING, "not searching", "sunken-eye", _COLOR),
        Check("Disarm", trap.disarm, "", "lockpicks", _COLOR),
    ]
    bonuses = page_rows.bonus_range(SKILL_ROLL, (check.target for check in checks))
    (card,) = _cards(trap, deck)
    initiative = bundled.read_rules("2d10")["sections"]["When it is triggered"]
    rows = [
        page_rows.heading("Finding and disarming it", "the chance to pass, by skill bonus"),
        page_rows.odds(SKILL_ROLL, checks, bonuses, ("Roll", "TN")),
        page_rows.heading("When it is triggered"),
        page_rows.facts(card.data["facts"]),
        *page_rows.steps(initiative),
        page_rows.tracks({"Detected": [""], "Disarmed": [""], "Triggered": [""] * 5}),
    ]
    foot = "Chances are exact for 2d10† + bonus, and bold from 50%. † marks a house rule."
    yield page_rows.sheet_of(card, trap, rows, foot, log=_LOG)


def _check(trap: TwoD10Trap, deck: Sequence[Entry]) -> Iterable[Problem]:
    if not (trap.notation.attack or trap.text or trap.table):
        yield no_effect(trap)


def _reference() -> Sequence[Piece]:
    checks = [Check("", target) for target in range(10, 40, 5)]
    rows = [
        page_rows.heading("The chance to pass", "on 2d10†, by skill bonus"),
        page_rows.odds(SKILL_ROLL, checks, range(0, 22, 2), ("", "TN")),
    ]
    return [page_rows.rules_sheet(bundled.read_rules("2d10") | {"color": _COLOR}, rows)]


TWO_D10 = System(
    name=TwoD10Trap.system,
    sections=(
        trap_section(
            TwoD10Trap,
            _cards,
            _sheet,
            _check,
            ("no-effect",),
            identifying_columns=("detect", "notation"),
        ),
        TABLES,
        CARDS,
    ),
    reference=_reference,
)
