"""A stat block of any game, whose numbers may be in its fields or in its prose."""

import re
from dataclasses import replace
from fractions import Fraction
from unicodedata import normalize

from trapprint.systems.conversion import effects
from trapprint.systems.conversion.profile import Action, Edge, Fact, Profile, Strike, edge_of
from trapprint.systems.conversion.readers.effect import Stated, damage_of, strikes
from trapprint.systems.conversion.readers.ways import read_ways
from trapprint.systems.conversion.scales import Column, Gauge, Scale, scale_of
from trapprint.systems.conversion.words import words
from trapprint.systems.stat_block import actions
from trapprint.systems.stat_block.actions import OUTCOMES, Harmful
from trapprint.systems.stat_block.numbers import as_span, dc_of, find_bonus, find_dc
from trapprint.systems.stat_block.trap import StatBlockTrap

_NORMAL_DC = 20  # of a d20 3.5 or Pathfinder 1e trap
_BYPASS_POINTS = 5  # harder to find than the trap
_PROSE = ("trigger", "initiative", "duration", "reset", "bypass", "routine", *OUTCOMES)
_ACTION_PROSE = ("trigger", "requirements", "effect", *OUTCOMES)


def read(trap: StatBlockTrap) -> Profile:
    scale = scale_of(trap.labels.name)
    is_magic = bool(words().sign("magic", " ".join([trap.type or "", *trap.traits])))
    if not (trap.type or trap.traits or scale.is_terse):
        is_magic = bool(words().sign("casting", trap.text.partition("\n\n**")[0]))
    timing = (trap.trigger or "", trap.duration or "", trap.reset or "")
    base = Stated(scale, trap.name, trap.text, is_magic, *timing)
    stated = _with_numbers(base, trap)
    level, origin = _level(trap, scale, stated)
    gauge = Gauge(scale, level, trap.is_complex or bool(trap.initiative))

    named = tuple(_action(each, base, gauge) for each in trap.actions)
    own, theirs = strikes(stated, gauge), [each.strike for each in named if each.strike]
    every = [*(each for each in own.value if _has_numbers(each) or not theirs), *theirs]
    disarm_ways, disarm_prose = read_ways(_words_of(trap.disarm, scale), gauge)
    more_ways, countermeasures = read_ways(trap.countermeasures, gauge)
    # A way with words stands for the same check without them.
    worded = {way.check for way in (*disarm_ways, *more_ways) if way.words}
    ways = tuple(way for way in (*disarm_ways, *more_ways) if way.words or way.check not in worded)
    first = replace(every[0], ways=ways)
    prose = _said(trap, _PROSE) | _unread_numbers(trap)
    rest = {"disarm": disarm_prose, "countermeasures": countermeasures}
    prose |= {key: said for key, said in rest.items() if said}
    return Profile(
        trap.name,
        trap.labels.name or "Stat block",
        gauge,
        origin,
        hidden=_target(trap, "detect", "disarm", gauge),
        hard=_target(trap, "disarm", "detect", gauge),
        strikes=Fact((first, *every[1:]), own.guess),
        found_by=_found_by(trap),
        sighting=_sighting(_words_of(trap.detect, scale)),
        can_be_disarmed=trap.disarm is not None or "disarm" not in trap.model_fields_set,
        is_magic=is_magic,
        bypass=_bypass(trap, gauge),
        story=trap.description,
        effect=trap.text,
        prose=prose,
        actions=tuple(
            replace(each, strike=first) if each.strike is every[0] else each for each in named
        ),
        traits=trap.traits,
        defenses=trap.defenses,
        details=trap.details,
        heading=_heading(trap),
        remarks=() if scale.games else (_unknown_game(trap),),
    )


def _said(model: object, keys: tuple[str, ...]) -> dict[str, str]:
    return {key: getattr(model, key) for key in keys if getattr(model, key)}


def _with_numbers(stated: Stated, harm: Harmful) -> Stated:
    return replace(stated, attack=harm.attack or "", save=harm.save or "", damage=harm.damage or "")


def _unread_numbers(harm: Harmful) -> dict[str, str]:
    """An attack or a save with no number in it stays words."""
    found = {"attack": find_bonus(harm.attack or ""), "save": find_dc(harm.save or "")}
    return _said(harm, tuple(key for key, number in found.items() if not number))


def _has_numbers(strike: Strike) -> bool:
    return bool(strike.attack or strike.saves or strike.damage.value)


def _action(action: actions.Action, trap: Stated, gauge: Gauge) -> Action:
    stated = _with_numbers(replace(trap, text=action.effect), action)
    strike = replace(strikes(stated, gauge).value[0], name=action.name)
    if action.name.lower() in ("melee", "ranged") and not trap.is_magic:
        strike = replace(strike, kind=Fact(action.name.lower()))
    return Action(
        action.name,
        action.cost,
        action.traits,
        _said(action, _ACTION_PROSE) | _unread_numbers(action),
        action.details,
        strike if _has_numbers(strike) else None,
    )


def _level(trap: StatBlockTrap, scale: Scale, stated: Stated) -> tuple[float, Fact[str]]:
    if levels := trap.levels:
        return levels[(len(levels) - 1) // 2], Fact(f"level {as_span(levels)}")
    rating = normalize("NFKC", trap.rating or "").replace("⁄", "/")
    if number := re.search(r"\b\d{1,2}(?:/[1-9])?\b", rating):
        return float(Fraction(number[0])), Fact(trap.shown_rating)
    for column, usual in (
        ("damage", effects.total(damage_of(stated, stated.effect).value)),
        ("disarm", trap.disarm_dc),
        ("detect", trap.detect_dc),
    ):
        if usual:
            why = f"it states no level, so this goes by its `{column}`"
            return scale.level_with(column, usual), Fact("", why)
    return 1, Fact("", "it states no level, and no number to tell one by")


def _number(target: int | str | None) -> int | None:
    """A DC, the first number of a formula, or the DC of a modifier such as Stealth +15."""
    if modifier := re.match(r"\+(\d{1,2})\b", str(target)):
        return int(modifier[1]) + 10
    first = re.match(r"[1-9][0-9]{0,2}(?![\dd])", str(target))
    return int(first[0]) if first else dc_of(target)


def _target(trap: StatBlockTrap, key: Column, other: Column, gauge: Gauge) -> Edge:
    stated, skill = getattr(trap, key), trap.labels.labels[key]
    if number := _number(stated):
        is_plain = number == stated or (dc_of(stated) and not gauge.scale.same_numbers_as)
        guess = "" if is_plain else f'its {skill} DC is "{stated}"'
        return edge_of(gauge, key, number, f"its {skill} DC", guess)
    lacks = f"it has no usable {skill} DC, so this is"
    if not gauge.scale.same_numbers_as:
        return Edge(key, guess=f"{lacks} the usual")
    stand_in = _number(getattr(trap, other))
    why = f"{lacks} {'its other DC' if stand_in else 'a normal one'}"
    return Edge(key, gauge.points(key, stand_in or _NORMAL_DC), guess=why)


def _words_of(target: int | str | None, scale: Scale) -> str:
    """A test in words. A formula is none, since the comment on its number quotes it."""
    is_formula = re.match(r"\d+ ?[-+]", str(target)) or scale.same_numbers_as
    return target if isinstance(target, str) and not is_formula else ""


def _found_by(trap: StatBlockTrap) -> str:
    """The first skill for finding things that `detect`, or else its text, gives that DC."""
    stated = (each for said in (str(trap.detect), trap.text) for each in effects.checks(said))
    skills = (each.name for each in stated if each.dc == trap.detect_dc)
    return next((name for name in skills if name in ("perception", "investigation")), "perception")


def _sighting(detect: str) -> str:
    """What `detect` says besides its number and its skill."""
    detect = re.sub(r"^\+?\d+\b", "DC 1", detect)
    first = next(effects.checks(detect), None)
    if first and not first.span[0]:
        return detect[first.span[1] :].removeprefix(" check").strip()
    return detect and f"({detect})"


def _bypass(trap: StatBlockTrap, gauge: Gauge) -> Edge | None:
    if not trap.bypass:
        return None
    found = [check for check in effects.checks(effects.unmarked(trap.bypass)) if check.dc]
    for check in found:
        if check.name and words().checks[check.name].column == "detect":
            return edge_of(gauge, "detect", check.dc, "the DC to find its bypass")
    if found:
        why = "its bypass has no DC to find it, so this is the DC to open it"
        return edge_of(gauge, "detect", found[0].dc, guess=why)
    detect = _number(trap.detect) or (_NORMAL_DC if gauge.scale.same_numbers_as else None)
    points = gauge.points("detect", detect) if detect else 0
    why = "its bypass has no DC, so it is a little harder to find than the trap"
    return Edge("detect", points + _BYPASS_POINTS, guess=why)


def _heading(trap: StatBlockTrap) -> dict[str, str]:
    heading = {"CR" if trap.labels.has_cr else "Rating": trap.rating, "Type": trap.type}
    for key in ("detect", "disarm"):
        if isinstance(stated := getattr(trap, key), str):
            heading[f"{trap.labels.labels[key]} DC"] = stated
    return {label: value for label, value in heading.items() if value}


def _unknown_game(trap: StatBlockTrap) -> str:
    game = f'The game "{trap.game}" is not known' if trap.game else "It names no `game`"
    return f"{game}, so its numbers were read as those of a d20 game."
