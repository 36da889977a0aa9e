"""Notes on a stat block: a misspelt game, and numbers far outside its game's guidance."""

from collections.abc import Iterator

from trapprint.model.problems import Place, Problem, closest
from trapprint.systems.common.trap_section import check_effect
from trapprint.systems.contract import Entries
from trapprint.systems.stat_block.numbers import as_span, average, dc_of, find_bonus, span
from trapprint.systems.stat_block.rules import Guidance
from trapprint.systems.stat_block.trap import StatBlockTrap

_CODES = {
    "dc": "dc-for-level",
    "save": "dc-for-level",
    "attack": "attack-for-level",
    "damage": "damage-for-level",
}
CODES = ("no-effect", "unknown-game", "unknown-level", *dict.fromkeys(_CODES.values()))
# How far outside the guidance a number may lie: a d20's by points, and damage by shares.
_D20_SLACK, _LEAST_DAMAGE, _MOST_DAMAGE = 4, 0.5, 1.5
# Guidance for a save is often only for the harder ones, and the easier follow any other DC.
_ALSO_USUAL = {"save": "dc"}


def check(trap: StatBlockTrap, deck: Entries) -> Iterator[Problem]:
    yield from check_effect(trap, deck)
    game, names = trap.labels, [each.name for each in trap.rules.games]
    if game.name not in names and (meant := closest(game.name, names)):
        message = f'"{game.name}" is not a game that trapprint knows, so it gets plain labels'
        yield trap.place_of("game").note("unknown-game", message, f'did you mean "{meant}"?')
    if game.guidance and (trap.levels or trap.level is not None):
        yield from _check_level(trap, game.guidance)


def _check_level(trap: StatBlockTrap, guidance: Guidance) -> Iterator[Problem]:
    known = [level for levels in guidance.levels for level in span(levels)]
    if not set(trap.levels) & set(known):
        message = f'"{trap.name}": its level is not one that {trap.labels.name} has guidance for'
        hint = f"to have its numbers checked, use a level from {min(known)} to {max(known)}"
        yield trap.place_of("level").note("unknown-level", message, hint)
        return
    for measure, what, number, place in _stated(trap):
        usual = [
            amount
            for level in trap.levels
            for each in (measure, _ALSO_USUAL.get(measure, ""))
            for cell in guidance.at(level, each).values()
            for amount in span(cell) or [average(cell) or 0]
        ]
        if number is None or not usual:
            continue
        low, high = min(usual), max(usual)
        if measure == "damage":
            is_near = low * _LEAST_DAMAGE <= number <= high * _MOST_DAMAGE
        else:
            is_near = low - _D20_SLACK <= number <= high + _D20_SLACK
        if not is_near:
            code, form = _CODES[measure], "+g" if measure == "attack" else "g"
            yield place.note(
                code,
                f'"{trap.name}": {what} of {number:{form}} is very '
                f"{'high' if number > high else 'low'} for level {as_span(trap.levels)}, where "
                f"{trap.labels.name} suggests {low:{form}} to {high:{form}}",
                f"change it or the level; or if you mean it, add `allow: [{code}]`",
            )


def _stated(trap: StatBlockTrap) -> Iterator[tuple[str, str, float | None, Place]]:
    """Each number: its measure in the guidance, its name in a message, its value and its place."""
    for key in ("detect", "disarm"):
        yield "dc", f"a {trap.labels.labels[key]} DC", dc_of(getattr(trap, key)), trap.place_of(key)
    for harm in trap.harms():
        bonus = find_bonus(harm.attack or "")
        yield "attack", "an attack", bonus[0] if bonus else None, harm.place_of("attack")
        yield "save", "a save DC", dc_of(harm.save), harm.place_of("save")
        yield "damage", "average damage", average(harm.damage or ""), harm.place_of("damage")
