"""A dungeon from donjon's generator, whose traps are in rooms, doors, chests and corridors."""

import re
from collections.abc import Iterator
from typing import Any

from trapprint.importers.block import Block, game_called
from trapprint.importers.harvest import Harvest
from trapprint.importers.json_file import JsonFile, at, members
from trapprint.importers.lifting import lift_numbers
from trapprint.importers.readers import srd35
from trapprint.importers.readers.one_line import DCS, as_sentence, read_line
from trapprint.importers.text.source import Source
from trapprint.model.clauses import in_clauses
from trapprint.model.problems import Invalid, Place, listed

_GAMES = {"dnd_5e": "5e", "dnd_4e": "D&D 4e", "adnd": "AD&D", "basic": "Basic D&D", "d20": "3.5"}
_IS_A_TRAP = re.compile(r"to disable\b|Disable Device")
_NAMED = re.compile(r"(?:([0-9]{1,2}) x )?(.+?)(?:: (.*)| \((.*)\))?")
_CHECK = re.compile(r"(?:(\w+) )?DC (\d+) to (find|disable)")


def is_one(document: Any) -> bool:
    return isinstance(at(document, "rooms"), list) and bool(at(document, "cells", "settings"))


def read(document: Any, file: JsonFile) -> Harvest:
    edition = file.line(at(document, "settings.infest")).lower()
    name = file.line(at(document, "settings.name"))
    found = Harvest(titles=[name] * bool(name), credits=["donjon’s Random Dungeon Generator"])
    for room, where, typed in _traps(document):
        block = _read(" ".join(typed.split()), edition, file)
        block.room, block.place = room, Place(file.name)
        block.add_detail("Where", file.words(" ".join(where.split())))
        found.blocks.append(block)
    return found


def _traps(document: Any) -> Iterator[tuple[str, str, str]]:
    """Each trap's room, what it is on, and its words."""
    rooms, doors = members(document["rooms"]), dict[str, list[str]]()
    for room, _, door in _doors(rooms):
        doors.setdefault(_spot(door), []).append(room)
    for each in rooms:
        room, detail = str(at(each, "id") or ""), at(each, "contents.detail")
        yield from ((room, "", trap) for trap in _strings(at(detail, "trap")))
        treasure = _strings(at(detail, "hidden_treasure"))
        for above, line in zip(["", *treasure], treasure, strict=False):
            if _IS_A_TRAP.search(line) or ("Trapped" in above and "--" not in (above, line)):
                yield room, above if above != "--" else "", line
        for _, side, door in _doors([each]):
            if shared := doors.pop(_spot(door), None):
                between = f", between rooms {listed(shared)}" * (len(set(shared)) > 1)
                where = f"{side.capitalize()} wall{between}: {at(door, 'desc') or 'a door'}"
                yield from ((room, where, trap) for trap in _strings(door["trap"]))
    features = at(document, "corridor_features")
    for letter, feature in features.items() if isinstance(features, dict) else ():
        for detail in _strings(at(feature, "detail")):
            summary = str(at(feature, "summary") or detail)
            is_named = detail.startswith(f"{summary} (") or summary.endswith(" Trap")
            if _IS_A_TRAP.search(" ".join(detail.split())) or is_named:
                yield f"Corridor {letter}", "", detail


def _doors(rooms: list[Any]) -> Iterator[tuple[str, str, Any]]:
    for room in rooms:
        sides = at(room, "doors")
        for side, doors in sides.items() if isinstance(sides, dict) else ():
            yield from (
                (str(at(room, "id")), side, each) for each in members(doors) if at(each, "trap")
            )


def _spot(door: Any) -> str:
    """A door is listed under both its rooms."""
    return str(
        id(door) if at(door, "row") is None else [at(door, k) for k in ("row", "col", "trap")]
    )


def _strings(value: Any) -> list[str]:
    return [each for each in members(value) if isinstance(each, str) and each.strip()]


def _read(typed: str, edition: str, file: JsonFile) -> Block:
    named = _NAMED.fullmatch(typed)
    assert named
    count, name, words = named[1], named[2], named[3] or named[4] or ""
    if rated := re.fullmatch(r"(.+?): ((?:CR|DC) .*)", typed):  # its name may have brackets
        name, words = rated[1].removeprefix(f"{count} x "), rated[2]
    words = file.words(words)
    block = read_line(words) if DCS.match(words) else _d20_trap(words) or _other(words, edition)
    block.name = file.line(name) or typed
    if count:
        block.subtitle = f"{count} of them"
    return block


def _d20_trap(words: str) -> Block | None:
    if "Disable Device" not in words:
        return None
    source = Source(words, "")
    try:
        return srd35.FORMAT.read(source, 0, len(source.text))
    except Invalid:
        return None


def _other(words: str, edition: str) -> Block:
    block = Block(game=game_called(_GAMES.get(edition, "")))
    kept = ""
    for mark, clause in in_clauses(words):
        if check := _CHECK.fullmatch(clause):
            stated = f"DC {check[2]} {check[1] or ''}".strip()
            block.add("detect" if check[3] == "find" else "disarm", stated, " or ")
        elif xp := re.fullmatch(r"([\d,]+) xp", clause):
            block.add_detail("XP", xp[1])
        else:
            kept += f"{mark} {clause}"
    block.effect = as_sentence(kept)
    lift_numbers(block)
    return block
