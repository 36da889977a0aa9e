"""A Pathfinder 2e hazard: traits, Stealth, Disable, defenses and a named reaction."""

import re

from trapprint.formats.yaml_writer import Commented, Inline
from trapprint.systems.conversion import prose
from trapprint.systems.conversion.change import Change
from trapprint.systems.conversion.profile import Action, Profile
from trapprint.systems.conversion.scales import Gauge
from trapprint.systems.conversion.writers import stat_block
from trapprint.systems.conversion.writers.stat_block import Fields
from trapprint.systems.stat_block.numbers import span

_SAVES = {"half": "basic {save}"}
_DC_ABOVE_MODIFIER = 10
_DEFENSE_COLUMNS = {
    **dict.fromkeys(("ac", "fort", "ref", "will"), "ac"),
    **dict.fromkeys(("hp", "bt"), "hp"),
    "hardness": "hardness",
}


def write(profile: Profile, change: Change) -> Fields:
    workings = stat_block.workings(profile, change)
    loose, effect = stat_block.loose_strikes(profile), prose.effect(change, profile.effect)
    actions = [stat_block.action(each, profile, change, _SAVES) for each in profile.actions]
    own: Fields = {"effect": effect or None}
    # A sub-table follows the trap's own effect, and a long effect is too much for a reaction.
    is_long = "\n\n" in effect or (effect and profile.has_table)
    if loose and (actions or is_long or change.keeps_game):
        own |= stat_block.numbers(loose[0], profile, change, _SAVES)
    else:
        for strike in loose[:1] if effect else loose:
            reaction = Action(stat_block.name_of(strike), "reaction", strike=strike)
            said = {"trigger": workings.pop("trigger", None), "effect": effect or None}
            if not (effect or strike.area.guess):
                said["effect"] = stat_block.effect_of(strike, change)
            head = {"name": None, "cost": None} | said
            actions.append(head | stat_block.action(reaction, profile, change, _SAVES))
            own = {}

    stealth = change.number(profile.hidden)
    to_find = f"{stealth - _DC_ABOVE_MODIFIER:+d}" if change.target.is_complex else f"DC {stealth}"
    level = change.target.scale.nearest_level(change.target.level)
    return {
        "level": stat_block.level(level, profile, change),
        "traits": Inline(_traits(profile, change)),
        "stealth": change.explained(to_find + stat_block.sighting(profile, change), profile.hidden),
        "disable": _disable(profile, change, workings.pop("disarm", "")),
        "defenses": _defenses(profile, change),
        "trigger": workings.pop("trigger", None),
        **own,
        "actions": stat_block.actions(actions),
        **workings,
    }


def _traits(profile: Profile, change: Change) -> list[str]:
    if change.keeps_game and profile.traits:
        return list(profile.traits)
    kind = "magical" if profile.is_magic else "mechanical"
    return [*["complex"] * change.target.is_complex, *profile.rare_traits, kind, "trap"]


def _disable(profile: Profile, change: Change, in_words: str) -> object:
    if not profile.can_be_disarmed:
        return "none"
    parts = []
    for name, rolls in stat_block.ways_by_part(profile):
        ways = ["{} to {}".format(*stat_block.way(roll, change)) for roll in rolls]
        either = "; or ".join(filter(None, ["; ".join(ways[:-1]), ways[-1]]))
        parts.append(f"*{name}:* " * bool(name) + either)
    if parts or "DC" in in_words:
        return " ".join(map(prose.as_sentence, filter(None, [*parts, in_words])))
    dc = change.number(profile.hard)
    usual = f"DC {dc} ({in_words})" if in_words else stat_block.test("thievery", dc, change)
    return change.explained(usual, profile.hard)


def _defenses(profile: Profile, change: Change) -> object:
    """Its own at the new level; or the table's, for a hazard with a body."""
    if change.keeps_game:
        return {key: _moved(key, said, change) for key, said in profile.defenses.items()} or None
    if profile.defenses:
        stated = stat_block.defenses_in_words(profile.defenses)
        change.remarks.append(f"Its defenses are now the table's. They were: {stated}.")
    elif profile.is_magic:
        return None
    usual = {key: _middle(change.target, key) for key in ("ac", "hardness", "hp")}
    return Commented(Inline(usual), "the usual for its level")


def _moved(key: str, said: str, change: Change) -> str:
    """AC and saves move as far as the table's AC does. Hardness and HP grow as the table's do."""
    column = _DEFENSE_COLUMNS.get(key.lower().rpartition(" ")[2])
    if not (column and re.fullmatch(r"\+?\d{1,4}", said)):
        if re.search(r"\d", said) and not change.keeps_numbers:
            change.unchanged.append(f"{key} {said}")
        return said
    old, new = _middle(change.source, column), _middle(change.target, column)
    number = int(said) + new - old if column == "ac" else max(1, round(int(said) * new / old))
    return f"{number:+d}" if said[0] == "+" else str(number)


def _middle(gauge: Gauge, column: str) -> int:
    numbers = span(gauge.cell(column))
    return numbers[len(numbers) // 2]
