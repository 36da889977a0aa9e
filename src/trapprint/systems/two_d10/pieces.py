"""A 2d10 trap's card and page, and the system's reference page."""

from collections.abc import Iterable, Sequence

from trapprint.model.phrases import joined, phrase, phrase_in
from trapprint.model.piece import Piece
from trapprint.systems.common import page_rows
from trapprint.systems.common.outline import LONGEST_LABEL, Outline, labelled, numbers
from trapprint.systems.common.page_rows import ROLL, Check
from trapprint.systems.common.rules import Looks
from trapprint.systems.two_d10.trap import Rules, TwoD10Trap
from trapprint.validation.deck import Entry
from trapprint.validation.fields import signed

_DETECT, _DISARM = phrase_in("2d10", "Detect"), phrase_in("2d10", "Disarm")
# Translators: short for target number
_TN = phrase("TN")
_ATTACK, _DAMAGE = phrase("Attack"), phrase("Damage")
_LOG: dict[str, int] = {
    phrase("Character"): 22,
    _DETECT: 12,
    _DISARM: 14,
    phrase("Initiative"): 12,
    _DAMAGE: 10,
    phrase("Notes"): 30,
}


def _size_in_words(size: str) -> str:
    feet, _, radius = size.partition("'")
    return phrase("$feet ft radius", feet=feet) if radius else phrase("$feet ft", feet=feet)


def outline(trap: TwoD10Trap, deck: Sequence[Entry]) -> Outline:
    name, attack = trap.attack or _ATTACK, None
    is_a_label = trap.attack_bonus is not None and len(name) <= LONGEST_LABEL
    if trap.attack_bonus is not None:
        attack = signed(trap.attack_bonus), name if is_a_label else _ATTACK
    words = [] if is_a_label else labelled(_ATTACK, trap.attack)
    damage = None if trap.damage is None else (str(trap.damage), _DAMAGE)
    return Outline(
        Looks(icon="wolf-trap", color=trap.rules.color),
        subtitle=joined([phrase("2d10 trap"), trap.size and _size_in_words(trap.size)]),
        stats={
            _DETECT: str(trap.detect),
            phrase("No search"): str(trap.detect_not_searching),
            _DISARM: str(trap.disarm),
        },
        play=[*numbers([attack, damage]), *words, *trap.effect()],
        note=phrase("When triggered, roll initiative"),
    )


def page(trap: TwoD10Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    rules, color = trap.rules, trap.rules.color
    checks = [
        Check(_DETECT, trap.detect, phrase("searching"), "magnifying-glass", color),
        Check(_DETECT, trap.detect_not_searching, phrase("not searching"), "sunken-eye", color),
        Check(_DISARM, trap.disarm, "", "lockpicks", color),
    ]
    bonuses = page_rows.bonus_range(rules.dice, (check.target for check in checks))
    boxes = {phrase("Detected"): [""], phrase("Disarmed"): [""], phrase("Triggered"): [""] * 5}
    rows = [
        page_rows.heading(phrase("When it is triggered")),
        *page_rows.steps(rules.sections[rules.numbered]),
        page_rows.heading(
            phrase("Finding and disarming it"), phrase("the chance to pass, by skill bonus")
        ),
        page_rows.odds(rules.dice, checks, bonuses, (ROLL, _TN)),
        page_rows.tracks(boxes),
    ]
    exact = phrase("Chances are exact for $dice† + bonus, and bold from 50%.", dice=rules.dice)
    yield page_rows.trap_page(
        trap, outline(trap, deck), rows, joined([exact, page_rows.HOUSE_RULE_KEY], " "), log=_LOG
    )


def reference(rules: Rules) -> Sequence[Piece]:
    checks = [Check("", target) for target in range(10, 40, 5)]
    aside = phrase("on $dice†, by skill bonus", dice=rules.dice)
    rows = [
        page_rows.heading(phrase("The chance to pass"), aside),
        page_rows.odds(rules.dice, checks, range(0, 22, 2), ("", _TN)),
    ]
    return [page_rows.rules_page(rules, rows)]
