"""The icon and colour of a trap that states none, from the words in it."""

import re

from trapprint.systems.stat_block.trap import StatBlockTrap

STEEL, _ARCANE, _DEADLY, _NUISANCE = "#34495a", "#55307f", "#8a2420", "#2f6140"

# The first that matches wins, so the particular comes before the general.
_ICONS = {
    "spiky-pit": r"(?:spiked|poisoned) pit",
    "floor-hatch": r"pits?|trapdoor|chute",
    "fishing-net": r"nets?",
    "dungeon-gate": r"portcullis",
    "cage": r"\w*cage",
    "fireball": r"fireball|meteor",
    "fire": r"fire|flames?|burning|incendiary",
    "lightning-trio": r"lightning|electric\w*|shock\w*",
    "snowflake-2": r"cold|frost|ice|freezing",
    "poison-gas": r"gas|vapou?r|mist|fog|cloud|fumes",
    "acid": r"acid",
    "drowning": r"flood\w*|water|drown\w*",
    "dart": r"darts?",
    "stiletto": r"needles?",
    "arrow-flights": r"arrows?",
    "spear-hook": r"spears?|javelins?",
    "scythe": r"scyth\w*",
    "battle-axe": r"\w*axe|pendulum",
    "circular-sawblade": r"blades?|saw|razor",
    "boulder-dash": r"rolling|boulder",
    "spiked-wall": r"spike[sd]?|compacting|crushing (?:room|wall)",
    "falling-rocks": r"collaps\w*|blocks?|bricks|stones?|rocks?|ceiling",
    "earth-crack": r"earthquake",
    "poison-bottle": r"poison\w*|venom",
    "magic-portal": r"summon\w*|teleport\w*",
    "rune-stone": r"glyph|sigil|symbol|runes?",
    "death-skull": r"death|destruction|drain|killer|banshee|disintegrate|harm|ghoul|wounds",
    "tripwire": r"trip\w*",
    "ringing-bell": r"bells?",
}


def _is_magic(trap: StatBlockTrap) -> bool:
    return bool(re.search(r"(?i)magic|spell", trap.type or ""))


def icon_of(trap: StatBlockTrap) -> str:
    for words in (trap.name, trap.text[:200]):
        for icon, pattern in _ICONS.items():
            if re.search(rf"(?i)\b(?:{pattern})\b", words):
                return icon
    return "magic-swirl" if _is_magic(trap) else "gears"


def color_of(trap: StatBlockTrap) -> str:
    severity = (trap.rating or "").lower().partition(" ")[0]
    plain = _ARCANE if _is_magic(trap) else STEEL
    return {"deadly": _DEADLY, "nuisance": _NUISANCE}.get(severity, plain)
