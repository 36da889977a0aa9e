"""The 2d10 system: a target number to detect, one to disarm, and an attack."""

from collections.abc import Iterable, Sequence

from trapprint.model.problems import Problem
from trapprint.systems.common.cards import CARDS
from trapprint.systems.common.trap_section import no_effect, trap_section
from trapprint.systems.contract import System
from trapprint.systems.tables.section import TABLES
from trapprint.systems.two_d10 import pieces
from trapprint.systems.two_d10.trap import Rules, TwoD10Trap
from trapprint.validation.deck import Entry


def _check(trap: TwoD10Trap, deck: Sequence[Entry]) -> Iterable[Problem]:
    if not (trap.notation.attack or trap.text or trap.table):
        yield no_effect(trap)


_TRAPS = trap_section(
    TwoD10Trap,
    pieces.outline,
    pieces.page,
    _check,
    ("no-effect",),
    identifying_columns=("detect", "notation"),
)
TWO_D10 = System(TwoD10Trap.system, (_TRAPS, TABLES, CARDS), Rules, pieces.reference)
