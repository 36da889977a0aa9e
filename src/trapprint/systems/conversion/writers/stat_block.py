"""What the stat blocks of 5e and Pathfinder 2e share: numbers, effects and ways in words."""

import re
from collections.abc import Mapping
from dataclasses import replace
from string import Template
from typing import Any

from trapprint.formats.yaml_writer import Commented, Inline, named_entries
from trapprint.model.problems import listed
from trapprint.systems.conversion import prose
from trapprint.systems.conversion.change import Change, guessed
from trapprint.systems.conversion.profile import Action, Fact, Profile, Roll, Strike
from trapprint.systems.conversion.scales import scale_of
from trapprint.systems.conversion.words import words

Fields = dict[str, Any]


def say(sentence: str, /, **values: object) -> str:
    return Template(words().sentences[sentence]).substitute(values)


def level(value: object, profile: Profile, change: Change) -> object:
    """The new `level`, with a comment on the strength that the original had."""
    if profile.level.guess:
        return Commented(
            value, f"guess: it was level {round(change.source.level)}; {profile.level.guess}"
        )
    return value if change.keeps_numbers else Commented(value, f"was {profile.level.value}")


def skill(check: str | None, change: Change) -> str:
    return words().checks[check].name(change.game, is_short=True) if check else ""


def test(check: str | None, dc: int, change: Change) -> str:
    return f"DC {dc} {skill(check, change)}".strip()


def sighting(profile: Profile, change: Change) -> str:
    return f" {prose.rewritten(change, profile.sighting).strip()}".rstrip()


def way(roll: Roll, change: Change) -> tuple[str, str]:
    """Its check, and the words that follow "to"."""
    path = words().checks[roll.check or ""].path or "force"
    said = prose.rewritten(change, roll.words).rstrip(".") or words().paths[path].way
    check = test(roll.check, change.number(roll.edge), change) + prose.rewritten(change, roll.rank)
    return check, said[0].lower() + said[1:]


def ways_by_part(profile: Profile) -> list[tuple[str, list[Roll]]]:
    """The ways of each strike, disarming first. The strikes have names if several have ways."""
    strikes = [strike for strike in profile.strikes.value if strike.ways]
    return [
        (
            name_of(strike) if len(strikes) > 1 else "",
            sorted(strike.ways, key=lambda way: way.check != "thievery"),
        )
        for strike in strikes
    ]


def name_of(strike: Strike) -> str:
    return strike.name or say(f"{strike.kind.value} name")


def loose_strikes(profile: Profile) -> list[Strike]:
    """Those that belong to no named action."""
    return [s for s in profile.strikes.value if all(a.strike is not s for a in profile.actions)]


def numbers(
    strike: Strike, profile: Profile, change: Change, save_form: Mapping[str, str]
) -> Fields:
    """Its attack, save and damage. `save_form` has the game's wording for each outcome."""
    fields: Fields = {}
    if strike.attack:
        weapon = prose.rewritten(change, strike.weapon)
        fields["attack"] = f"{change.number(strike.attack):+d} {weapon}".strip()
    if strike.saves:
        save = strike.saves[0]
        if save.words == "negates" and not strike.share:
            save = replace(save, words="")  # there is nothing that it could halve
        form = save_form.get(save.words, f"{{save}} {save.words and '{words}'}")
        name, said = skill(save.check, change), prose.rewritten(change, save.words)
        named = form.format(save=name.removesuffix(" save"), words=said)
        fields["save"] = " ".join(f"DC {change.number(save.edge)} {named}".split())
    if strike.share or strike.damage.value not in profile.effect:
        stated = strike.damage.value if change.keeps_game else _with_kinds(strike, profile)
        is_stated = stated == strike.damage.value
        why = strike.damage.guess if is_stated else "its kind is from the words of the trap"
        fields["damage"] = guessed(Fact(prose.damage(change, stated), why))
    return fields


def _with_kinds(strike: Strike, profile: Profile) -> str:
    """Its damage, with a kind for each roll that names none, where its words suggest one."""
    telling = [strike.weapon, strike.name, profile.effect, profile.story, profile.name]
    hinted = words().damage_hinted(" ".join(telling))
    first, *more = strike.damage.value.split(" plus ")
    kinds = ["falling" if strike.kind.value == "pit" else hinted, *[hinted] * len(more)]
    return " plus ".join(
        f"{part.removesuffix(' damage')} {kind}"
        if kind and re.fullmatch(r"[\dd+-]+(?: damage)?", part)
        else part
        for part, kind in zip([first, *more], kinds, strict=True)
    )


def effect_of(strike: Strike, change: Change) -> str:
    """A sentence or two for a strike that has only numbers."""
    targets = say(strike.area.value or "single")
    reach = words().reach.get(strike.range.value or "", "")
    form = "attack" if strike.attack else "pit" if strike.kind.value == "pit" else "save"
    said = [say(form, targets=targets, reach=reach)]
    if strike.spells:
        said.append(say("spells", spells=listed(f"*{spell}*" for spell in strike.spells)))
    return " ".join(said)


def reset_of(strike: Strike) -> str:
    kind, _, charges = (strike.attacks.value or "one time").partition("charged ")
    return say(kind or "charged", charges=charges)


def defenses_in_words(defenses: Mapping[str, str]) -> str:
    return "; ".join(f"{key} {said}" for key, said in defenses.items())


def _prose(by_key: Mapping[str, str], change: Change) -> Fields:
    return {key.replace("_", " "): prose.rewritten(change, said) for key, said in by_key.items()}


def _details(by_label: Mapping[str, str], change: Change) -> Fields | None:
    return {label: prose.rewritten(change, said) for label, said in by_label.items()} or None


def action(named: Action, profile: Profile, change: Change, save_form: Mapping[str, str]) -> Fields:
    details = _details(named.details, change)
    return {
        "name": named.name,
        "cost": named.cost,
        "traits": Inline(named.traits) if named.traits else None,
        **_prose(named.prose, change),
        **(numbers(named.strike, profile, change, save_form) if named.strike else {}),
        "details": details,
    }


def actions(each: list[Fields]) -> object:
    return named_entries([(fields.pop("name"), fields) for fields in each]) or None


def workings(profile: Profile, change: Change) -> Fields:
    """Its trigger, reset, bypass and other prose, with what a card-game trap has in their place."""
    fields, strikes = _prose(profile.prose, change), profile.strikes.value
    acts_again = any(each.attacks.value not in (None, "one time") for each in strikes)
    if acts_again and not (strikes[0].attacks.guess or "reset" in fields):
        resets = {name_of(strike): reset_of(strike) for strike in strikes}
        each_named = " ".join(f"{name}: {said.lower()}" for name, said in resets.items())
        fields["reset"] = each_named if len({*resets.values()}) > 1 else reset_of(strikes[0])
    if profile.bypass and profile.bypass.stated and "DC" not in fields.get("bypass", ""):
        to_find = test("search", change.number(profile.bypass), change)
        fields["bypass"] = f"{fields.get('bypass', say('bypass')).rstrip('.')} ({to_find})."
    if profile.bypass_guard:
        guard = say("guard", trap=profile.bypass_guard)
        fields["bypass"] = f"{fields.get('bypass', '')} {guard}".strip()
    if not profile.can_be_disarmed:
        fields.setdefault("countermeasures", say("cannot be disarmed"))
    details = _details(profile.details, change)
    _remark(profile, change)
    story = prose.rewritten(change, profile.story)
    return fields | {"details": details, "description": story or None}


def _remark(profile: Profile, change: Change) -> None:
    strikes = profile.strikes.value
    if any(strike.trigger_rating for strike in strikes):
        change.of_the_deck.append("Trigger ratings are left out: a trap springs as its story says.")
    has_paths = change.source.scale is scale_of("card-game")
    if has_paths and any(way.words for each in strikes for way in each.ways):
        change.of_the_deck.append(
            "Each way's skill is that of its Path. Change any that don't suit."
        )
    if any(strike.spells for strike in strikes) and not change.keeps_game:
        change.remarks.append("Look up its spell in the new game, at this level.")
