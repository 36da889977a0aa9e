"""A legal card-game trap, with each guess as a comment."""

from collections.abc import Iterator, Mapping
from typing import Any

from trapprint.formats.yaml_writer import Commented, Inline
from trapprint.model.dice import tidy_dice
from trapprint.model.problems import Invalid, listed
from trapprint.systems.card_game.checks import USUAL_LEAST_BYPASS
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.terms import METHOD_OF_PATH, SLOTS
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.conversion import prose
from trapprint.systems.conversion.change import Change, guessed
from trapprint.systems.conversion.profile import Action, Fact, Profile, Roll, Strike
from trapprint.systems.conversion.words import words
from trapprint.systems.registry import bundled_rules


def write(profile: Profile, change: Change) -> dict[str, Any]:
    rules: Rules = bundled_rules()[Trap.system]
    difficulty = change.number(profile.hard)
    limit = rules.path_limit(difficulty)
    strikes = profile.strikes.value
    ways = [_ways(strike, limit, change) for strike in strikes]
    must_fill = sum(map(len, ways)) < limit
    types, path_count = [], 0
    for strike, own in zip(strikes, ways, strict=True):
        paths = _paths(profile, strike, own, change, limit if must_fill or not own else len(own))
        worded = {path: way.words for path in SLOTS if (way := own.get(path)) and way.words}
        worded = {path: prose.rewritten(change, way) for path, way in worded.items()}
        path_count += len(paths.value)
        fields = {"paths": guessed(Fact(Inline(paths.value), paths.guess)), "ways": worded or None}
        types.append(_type(profile, strike, change) | fields)

    bypass = profile.bypass and change.number(profile.bypass)
    if profile.bypass and bypass and not (change.keeps_numbers and profile.bypass.stated):
        bypass = max(bypass, USUAL_LEAST_BYPASS)
    allowed = {
        "low-bypass": bypass and bypass < USUAL_LEAST_BYPASS and "is this easy to get past",
        "thin-trap": path_count < limit and "can't be disarmed",
    }
    codes = [code for code, why in allowed.items() if why]
    reason = f"the original {listed(allowed[code] for code in codes)}"
    if profile.level.guess and not change.keeps_numbers:
        taken = round(change.source.level)
        change.of_the_deck.append(f"A trap is taken as level {taken} where {profile.level.guess}.")
    return {
        "difficulty": change.explained(difficulty, profile.hard),
        "conceal": change.explained(change.number(profile.hidden), profile.hidden),
        "bypass": profile.bypass and change.explained(bypass, profile.bypass),
        "bypass guard": profile.bypass_guard or None,
        "allow": Commented(Inline(codes), reason) if codes else None,
        **_named(types, profile.strikes),
        "text": "\n\n".join(filter(None, _text(profile, change))),
    }


def _named(types: list[dict[str, Any]], strikes: Fact[tuple[Strike, ...]]) -> dict[str, Any]:
    names = [strike.name for strike in strikes.value]
    if len(types) == 1 and (not names[0] or strikes.value[0].area.guess):
        return types[0]
    if all(0 < len(name) < 200 for name in names) and len(set(names)) == len(names):
        return {"types": dict(zip(names, types, strict=True))}
    listing = [{"name": name or None} | each for name, each in zip(names, types, strict=True)]
    return {"types": guessed(Fact(listing, strikes.guess))}


def _type(profile: Profile, strike: Strike, change: Change) -> dict[str, Any]:
    to_hit = Fact("NA", "" if change.game == change.source.scale.key else "it makes no attack roll")
    if strike.attack:
        to_hit = Fact(f"{change.number(strike.attack):+d}")
    damage = prose.damage(change, strike.damage.value) or "none"
    try:
        tidy_dice(damage)
    except Invalid:
        change.remarks.append(f'Its damage, "{damage}", is left out: it can\'t be rolled.')
        damage = "none"
    modifiers = {method: f"{number:+d}" for method, number in strike.modifiers.items()}
    return {
        "type": guessed(strike.kind),
        "range": guessed(strike.range),
        "area": guessed(strike.area),
        "attacks": guessed(strike.attacks),
        "to hit": guessed(to_hit),
        "save": _save(profile, strike, change),
        "damage": guessed(Fact(damage, strike.damage.guess)),
        "trigger": strike.trigger_rating,
        "spells": Inline(strike.spells) if strike.spells else None,
        "modifiers": Inline(modifiers) if modifiers else None,
    }


def _save(profile: Profile, strike: Strike, change: Change) -> str | None:
    """None where the rules give it, or where the text has it as the original wrote it."""
    save = strike.saves[0] if strike.saves else None
    if not save or (change.keeps_game and not save.edge.origin):
        return None
    name = words().checks[save.check].names[change.game] if save.check else ""
    said = [name.removesuffix(" save"), prose.rewritten(change, save.words)]
    return " ".join(filter(None, [f"DC {change.number(save.edge)}", *said]))


def _ways(strike: Strike, limit: int, change: Change) -> dict[str, Roll]:
    """Its ways by their Paths: the easiest, if the difficulty has no room for all."""
    kept: dict[str, Roll] = {}
    for way in sorted(strike.ways, key=lambda way: way.edge.points):
        own = words().checks[way.check or ""].path
        free = [path for path in (own, *words().path_order[strike.kind.value]) if path not in kept]
        if len(kept) < limit:
            kept[next(filter(None, free))] = way
        else:
            lost = f'"{way.words}"' if way.words else f"its {METHOD_OF_PATH.get(own, way.check)} DC"
            change.remarks.append(f"This difficulty has no Path to spare for {lost}.")
    return kept


def _paths(
    profile: Profile, strike: Strike, ways: Mapping[str, Roll], change: Change, count: int
) -> Fact[dict[str, int]]:
    """The Paths of its ways, and then those that suit its saves and its Type, up to `count`."""
    difficulty = change.number(profile.hard)
    saves: dict[str, Roll] = {}
    for save in (each for each in strike.saves if each.check and not strike.ways):
        saves.setdefault(words().checks[save.check or ""].path, save)
    first, *others = words().path_order[strike.kind.value]
    suited = [first] * profile.can_be_disarmed + sorted(others, key=lambda path: path not in saves)
    chosen = list(dict.fromkeys([*ways, *suited]))[:count]
    rolls = saves | dict(ways)
    dcs = {
        path: change.number(rolls[path].edge) if path in rolls else difficulty
        for path in SLOTS
        if path in chosen
    }
    why = [f"as many as difficulty {difficulty} allows"]
    why += [f"{path} is its {METHOD_OF_PATH[path].title()} save" for path in dcs if path in saves]
    return Fact(dcs, "; ".join(why) if len(chosen) > len(ways) else "")


def _text(profile: Profile, change: Change) -> Iterator[str]:
    """All that the card game has no field for."""
    yield prose.rewritten(change, profile.story)
    yield prose.effect(change, profile.effect)
    yield from (_action(action, change) for action in profile.actions)
    if not profile.can_be_disarmed:
        yield words().sentences["cannot be disarmed"]
    stated = _labelled(profile.prose) | dict(profile.details)
    if change.source.scale.same_numbers_as and change.keeps_numbers:
        # The original's own line, so that the GM can judge the guesses.
        stated = {**profile.heading, **stated, **profile.defenses}
        facts = "; ".join(f"{label} {said}" for label, said in stated.items())
        yield facts and f"**{profile.game}:** {facts}"
        return
    weapons = [strike.weapon for strike in profile.strikes.value if strike.weapon]
    stated |= {
        label: ", ".join(each)
        for label, each in (("Attack", weapons), ("Traits", profile.rare_traits))
        if each
    }
    yield from (f"**{label}** {prose.rewritten(change, said)}" for label, said in stated.items())
    if sighting := prose.rewritten(change, profile.sighting).strip():
        yield f"**Spot** DC {change.number(profile.hidden)} {sighting}"
    if profile.defenses:
        change.remarks.append("Its defenses are left out: the Force Path stands for breaking it.")


def _labelled(by_key: Mapping[str, str]) -> dict[str, str]:
    return {key.replace("_", " ").capitalize(): said for key, said in by_key.items()}


def _action(action: Action, change: Change) -> str:
    stated = _labelled(action.prose) | dict(action.details)
    said = (f"*{label}:* {prose.rewritten(change, each)}" for label, each in stated.items())
    tags = ", ".join(map(str, filter(None, [action.cost, *action.traits])))
    title = f"**{action.name}**" + f" ({tags})" * bool(tags)
    return " ".join([title, *map(prose.as_sentence, said)]) if stated else ""
