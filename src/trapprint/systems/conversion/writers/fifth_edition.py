"""A 5e trap: its numbers in a box, and a list of countermeasures."""

from math import log

from trapprint.formats.yaml_writer import Inline
from trapprint.systems.conversion import prose
from trapprint.systems.conversion.change import Change
from trapprint.systems.conversion.profile import Action, Profile
from trapprint.systems.conversion.writers import stat_block
from trapprint.systems.conversion.writers.stat_block import Fields
from trapprint.systems.stat_block.numbers import average, span

_SAVES = {"half": "{save} half"}


def write(profile: Profile, change: Change) -> Fields:
    workings = stat_block.workings(profile, change)
    loose, actions = stat_block.loose_strikes(profile), list(profile.actions)
    own: Fields = {"effect": prose.effect(change, profile.effect) or None}
    if loose and (len(loose) == 1 or profile.effect):
        own = stat_block.numbers(loose[0], profile, change, _SAVES) | own
        if not (profile.effect or actions or loose[0].area.guess):
            own["effect"] = stat_block.effect_of(loose[0], change)
    else:
        actions += (
            Action(
                stat_block.name_of(each),
                prose={"effect": stat_block.effect_of(each, change)},
                strike=each,
            )
            for each in loose
        )
    named = [stat_block.action(each, profile, change, _SAVES) for each in actions]

    in_words = [workings.pop(key, "") for key in ("disarm", "countermeasures")]
    to_find = stat_block.test(profile.found_by, change.number(profile.hidden), change)
    return {
        "level": stat_block.level(_levels(change), profile, change),
        "rating": _severity(profile, change),
        "type": "magic" if profile.is_magic else None,
        "traits": Inline(profile.rare_traits) if profile.rare_traits else None,
        "trigger": workings.pop("trigger", None),
        "detect": change.explained(to_find + stat_block.sighting(profile, change), profile.hidden),
        "disarm": _disarm(profile, change),
        **own,
        "actions": stat_block.actions(named),
        "defenses": _defenses(profile, change),
        "countermeasures": _countermeasures(profile, change, in_words),
        **workings,
    }


def _defenses(profile: Profile, change: Change) -> object:
    """5e has no table for them."""
    stated = stat_block.defenses_in_words(profile.defenses)
    if stated and not change.keeps_numbers:
        fate = "are left as they were" if change.keeps_game else "are left out"
        change.remarks.append(f"Its defenses {fate}: {stated}.")
    return dict(profile.defenses) if stated and change.keeps_game else None


def _levels(change: Change) -> str:
    level = change.target.scale.nearest_level(change.target.level)
    return next(levels for levels in change.target.scale.levels if level in span(levels))


def _severity(profile: Profile, change: Change) -> str | None:
    """The grade of the table whose damage is nearest to its own."""
    if change.keeps_game:
        return profile.heading.get("Rating", "").partition(" ")[0] or None
    damage = profile.share * change.source.usual("damage") * change.damage_factor
    if damage <= 0:
        return None
    grades = {grade: average(dice) or 1 for grade, dice in change.target.grades("damage").items()}
    return min(grades, key=lambda each: abs(log(grades[each] / damage))).title()


def _disarm(profile: Profile, change: Change) -> object:
    """The number for the card's head. Many 5e traps have none, so none is made up."""
    if not profile.can_be_disarmed:
        return "none"
    if ways := [way for _, each in stat_block.ways_by_part(profile) for way in each]:
        tools = next((way for way in ways if way.check == "thievery"), None)
        if tools:
            return stat_block.test(tools.check, change.number(tools.edge), change)
        return min(change.number(way.edge) for way in ways)
    if profile.hard.stated is None:
        return None
    dc, is_bare = change.number(profile.hard), change.keeps_game or "disarm" in profile.prose
    return change.explained(
        dc if is_bare else stat_block.test("thievery", dc, change), profile.hard
    )


def _countermeasures(profile: Profile, change: Change, more: list[str]) -> str | None:
    paragraphs = []
    for name, rolls in stat_block.ways_by_part(profile):
        if len(rolls) == 1 and rolls[0].check == "thievery" and not (rolls[0].words or name):
            continue  # `disarm` says it all
        ways = ["**{}** to {}".format(*stat_block.way(roll, change)) for roll in rolls]
        paragraphs.append(f"*{name}:* " * bool(name) + "; ".join(ways) + ".")
    return "\n\n".join(filter(None, [*paragraphs, *more])) or None
