"""What a card-game trap prints: its Types on the play side, and its text as the story."""

from collections.abc import Iterator, Sequence
from typing import Any

from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Icon, Prose, Row
from trapprint.systems.card_game.springs import Spring
from trapprint.systems.card_game.terms import METHOD_OF_PATH
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common.outline import Outline, as_number, labelled, numbers, row
from trapprint.validation.deck import Entry

SPELLS, BYPASS, TO_HIT = phrase("Spells"), phrase("Bypass"), phrase("To hit")
DAMAGE, SAVE = phrase("Damage"), phrase("Save")


def outline(trap: Trap, deck: Sequence[Entry]) -> Outline:
    rules, is_simple = trap.rules, len(trap.types) == 1
    hand = rules.opening_hand(trap.difficulty)
    is_capped = hand < trap.difficulty // rules.difficulty_per_card
    stats = {
        phrase("Conceal"): trap.concealment,
        BYPASS: trap.bypass,
        (phrase("GM hand†") if is_capped else phrase("GM hand")): hand,
    }
    guard = trap.bypass_guard and phrase("guarded by $trap", trap=trap.bypass_guard)
    # Several Types leave the play side no room for their ways.
    ways = [line for kind in trap.types if not is_simple for line in _ways_in_a_line(trap, kind)]
    return Outline(
        rules.kinds[trap.types[0].type] if trap.types else rules.groups["type"],
        subtitle=phrase("$grade trap", grade=rules.grade(trap.difficulty)),
        corner=str(trap.difficulty),
        corner_in_words=phrase("difficulty $difficulty", difficulty=trap.difficulty),
        rank=phrase("Difficulty $difficulty", difficulty=trap.difficulty),
        stats={label: "" if number is None else str(number) for label, number in stats.items()},
        play=[
            *(each for kind in trap.types for each in _type_rows(trap, kind, is_simple)),
            *labelled(BYPASS, guard),
        ],
        story=[*trap.effect(), *ways],
    )


def trigger_rating(kind: TrapType) -> str:
    return f"{kind.rating}+"


def slots(trap: Trap, kind: TrapType) -> list[dict[str, Any]]:
    """Its five slots in order. A Vacant has no `dc`."""
    rules, dcs = trap.rules, kind.path_dcs(trap.difficulty)
    return [
        {
            "id": path,
            "path": rules.names[path],
            "method": rules.names[method],
            "icon": Icon(rules.methods[method].icon),
            "color": rules.methods[method].color,
            "modifier": kind.modifier(path),
            "dc": dcs.get(path),
            "ruled": "†" if kind.paths is None and path in dcs else "",  # ruling R3
            "way": kind.ways.get(path, ""),
        }
        for path, method in METHOD_OF_PATH.items()
    ]


def _type_rows(trap: Trap, kind: TrapType, with_ways: bool) -> Iterator[Prose | Row]:
    rules, every, spring = trap.rules, slots(trap, kind), Spring.of(kind, trap.difficulty)
    title = joined([kind.name, rules.names[kind.type]])
    aside = joined([spring.range, spring.area, spring.attacks])
    icon = Icon(rules.kinds[kind.type].icon)
    words = phrase("**$title** $aside", title=title, aside=aside)
    yield row("type", words, keep_with_next=True, title=title, aside=aside, icon=icon)

    to_hit = (spring.to_hit, TO_HIT) if spring.to_hit else None
    save, save_line = as_number(None if spring.ruled_save else spring.save, SAVE)
    damage, damage_line = as_number(None if spring.ruled_damage else spring.damage, DAMAGE)
    trigger = trigger_rating(kind), phrase("Trigger") if kind.trigger else phrase("Trigger†")
    cells = [trigger, to_hit, spring.ruled_save or save, spring.ruled_damage or damage]
    yield from numbers(cells, keep_with_next=True)

    paths = [slot for slot in every if slot["dc"]]
    if with_ways and kind.ways:
        yield from (
            row("way", joined([_path_words(slot), slot["way"]], " "), slot=slot) for slot in paths
        )
    else:
        yield row("slots", joined(map(_path_words, paths)), slots=every)
    yield from (*save_line, *damage_line, *labelled(SPELLS, ", ".join(kind.spells)))
    # A card can turn a Vacant into a Path, whose DC then has the modifier.
    vacants = (slot for slot in every if slot["modifier"] and not slot["dc"])
    dcs = (
        joined([slot["method"], str(trap.difficulty + slot["modifier"])], " ") for slot in vacants
    )
    yield from labelled(phrase("If made a Path"), joined(dcs, ", "))


def _path_words(slot: dict[str, Any]) -> str:
    dc = f"{slot['dc']}{slot['ruled']}"
    return phrase("$path ($method) **$dc**", path=slot["path"], method=slot["method"], dc=dc)


def _ways_in_a_line(trap: Trap, kind: TrapType) -> list[Prose]:
    ways = (
        phrase("*$method:*\u00a0$way", method=each["method"], way=each["way"].removesuffix("."))
        for each in slots(trap, kind)
        if each["way"] and each["dc"]
    )
    return labelled(kind.title, joined(ways))
