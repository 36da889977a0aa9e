"""Traps written for these tests in each published format, and the shapes that GMs bring."""

import random
import re
import textwrap

from trapprint.api.importing import Upload, import_sources

SRD35 = """\
Lamplighter’s Dart: CR 1/3; mechanical; touch trigger (attached); manual reset; Atk +7 ranged (1d4+1/x3, dart); multiple targets (fires 1d6 darts at each target in a 5-ft. square); Search DC 16; Disable Device DC 9. Market Price: 450 gp.
Cistern Drop (30 Ft. Deep): CR 3; mechanical, location trigger, repair reset; hidden lock bypass (Search DC 27, Open Lock DC 31); DC 18 Reflex save avoids; 30 ft. deep (3d6, fall), pit spikes (Atk +9 melee, 1d4 spikes per target for 1d4+3 each); Search DC 21; Disable Device DC 19. Market Price: 3,150 gp.
Sigil of the Drowned Choir: CR 5; spell; spell trigger; no reset; spell effect (choir sigil [wail], 7th-level cleric, 3d8 sonic, DC 15 Will save half damage); multiple targets (all targets in a 20-ft. radius); Search DC 29; Disable Device DC 28. Cost: 410 gp to hire NPC spellcaster.
Wire across the Stair: CR 2; mechanical; location trigger; automatic reset; multiple traps (one wire and one mallet); Atk +11 melee touch (trip), Atk +12 melee (2d4+2, mallet); Search DC 17; Disable Device DC 14. Market Price: 2,900 gp. Note: The mallet swings only if the wire trips someone. A Search DC 30 check finds the spare mallet. Anyone tripped slides 10 ft. down.
Cistern Drop (30 Ft. Deep): CR 4; mechanical; location trigger; manual reset; gas; never miss; onset delay (1 round); poison (marsh reek, DC 13 Fortitude save resists (poison only), 1d4 Con/1d6 Con); Search DC 23; Disable Device DC 22. Note: The lid shuts again. Market Price: 6,000 gp.
Moth and Lantern trap: CR 10; magic device; proximity trigger (alarm); automatic reset; spell effect (moth swarm, 9th-level druid, 1d4+2 moths, Atk −1 melee [1d3, bite]), Search DC 30; Disable Device DC 31. Cost: 22,500 gp, 1,800 XP.
"""

PATHFINDER = """\
Ferryman's Oar Trap CR 1/2
Type mechanical; Perception DC 18; Disable Device DC 16
Effects
Trigger location; Reset manual
Effect Atk +6 melee (1d6+2/×2); multiple targets (all targets in a 10-ft. line)

Well of Thorns CR 6
Type mechanical; Perception DC 26; Disable Device DC 21
Effects
Trigger location; Reset repair; Bypass hidden plank (Perception DC 30)
Effect 40-ft.-deep pit (4d6 falling damage); pit spikes (Atk +12 melee, 1d4 spikes per target for 1d6+3 damage each plus poison [briar sap]); DC 22 Reflex avoids

Hall of Sleet Trap CR 9
Type magic; Perception DC 31; Disable Device DC 30
Effects
Trigger proximity (alarm); Duration 4 rounds; Reset none
Effect spell effect (sleet lance, 7d6 cold damage, DC 17 Reflex save for half damage); multiple targets (all targets in a 40-ft.-square chamber)

Slow Kiln Trap CR 13
Type mechanical; Perception DC 27; Disable Device DC 25
Effects
Trigger timed; Reset automatic
Effect scalding air; never miss
"""

SRD52 = """\
#### Swinging Censer

_Deadly Trap (Levels 5–10) or Nuisance Trap (Levels 11–16)_

**Trigger:** A creature lifts the altar cloth
**Duration:** Instantaneous, and the trap resets after 1 minute

A brass censer hangs over the aisle. It swings down on a 20-foot chain when the cloth is lifted.

Each creature in the aisle makes a DC 14 Dexterity saving throw, taking 16 (3d10) Fire damage if it fails.

_Detect and Disarm._ A creature that studies the altar finds the thread with a DC 13 Wisdom (Perception) check. It can tie the thread off with a DC 16 Dexterity (Sleight of Hand) check.

The chain itself takes a DC 18 Wisdom (Perception) check to see.

_At Higher Levels._ Use a heavier censer, as in this table.

<table>
  <thead>
    <tr>
      <th>Levels</th>
      <th>Fire Damage</th>
    </tr>
  </thead>
  <tbody>
    <tr><td>11–16</td><td>33 (6d10)</td></tr>
    <tr><td>17–20</td><td>55 (10d10)</td></tr>
  </tbody>
</table>

#### Tar Step

_Nuisance Trap (Levels 1–4)_

**Trigger:** A creature treads on the third stair
**Duration:** 10 minutes

The stair is a tray of tar under a skin of dust. A creature that treads on it is stuck fast.

_Detect and Disarm._ A DC 12 Intelligence (Investigation) check shows that the dust is too even.

_Set the Trap._ Laying fresh tar takes a DC 11 Dexterity (Sleight of Hand) check.
"""

SRD51 = """\
#### Flour Sacks

_Mechanical trap_

A cord runs across the loft stair, and six sacks hang over it. The DC to spot the cord is 12. A DC 14 Dexterity check using thieves' tools disarms it.

When the cord is pulled, each creature on the stair makes a DC 13 Dexterity saving throw, taking 11 (2d10) bludgeoning damage if it fails.

#### Wailing Wheel

_Magic trap_

The wheel screams when it is turned. A DC 15 Wisdom (Perception) check finds the rune on its hub, and a DC 10 Intelligence (Investigation) check finds that nobody has turned it in years.

_Louder Wheel._ This one is chained, and picking the lock takes a DC 20 Dexterity check using thieves' tools.
"""

_BEFORE = """\
Dungeon Hazards

A trap has a Search DC and a Disable Device DC. For a magic one, both are 25 + spell level.
Type: mechanical, or magic. A hidden switch (Search DC 25) lets its builder pass.

| Feature | CR Modifier |
|---|---|
| Search DC 15 or lower | –1 |

CR 1 Traps
"""
_AFTER = "\n## Building Your Own\n\nStart from the CR, and add to the Disable Device DC.\n"
_LABELS = r"\b(Type|Perception|Disable Device|Trigger|Duration|Reset|Bypass|Effect) "


def import_text(text, name="in.txt", convert=False, only=None):
    content = text.encode(errors="replace")
    return import_sources([Upload(name, content)], convert=convert, only=only)


def _is_pathfinder(text):
    return "\nEffects\n" in text


def as_markdown(text, touching=False):
    if _is_pathfinder(text):
        text = re.sub(rf"(?m)(?:^|(?<=; )){_LABELS}", r"**\1**" + " " * (not touching), text)
        text = re.sub(r"(?m)^(.*) (CR \S+)$", r"### \1 \2", text)
        text = text.replace("\nEffects\n", "\n##### Effects\n").replace("\n", "\n\n")
    elif "####" not in text:
        text = re.sub(r"(?m)^([^:\n]+:) ", r"\n**\1**" + " " * (not touching), text)
        text = re.sub(r"(Market Price|Cost|Note):", r"_\1:_", text)
    elif touching:
        text = text.replace(":** ", ":**")
    text = text.replace("[", r"\[").replace("]", r"\]").replace("×", "&times;")
    text = re.sub(r"\b(alarm|Reflex|Dexterity)\b", r"[_\1_](../rules_(core).md#\1)", text)
    return f"---\ntitle: Traps\ntags: [dungeon]\n---\n{text}"


def wrapped(text, width):
    lines = (
        [line]
        if line.lstrip().startswith(("#", "<"))
        else textwrap.wrap(line, width(), break_long_words=False, break_on_hyphens=False) or [""]
        for line in text.split("\n")
    )
    return "\n".join("\n".join(parts) for parts in lines)


def raggedly_wrapped(text, seed):
    widths = random.Random(seed)
    return wrapped(text, lambda: widths.randint(8, 70))


def as_plain_text(text):
    """As a browser copies it: no marks, and tabs between cells."""
    text = re.sub(r"\s*</t[dh]>\s*<t[dh]>", "\t", text)
    return re.sub(r"(?m)<[^>]+>|^#+ |[*_]", "", text)


def without_gaps(text):
    return re.sub(r"\n\s*\n", "\n", text)


SHAPES = {
    "as published": lambda text: text,
    "in a chapter": lambda text: _BEFORE + text + _AFTER,
    "Markdown": as_markdown,
    "Markdown, labels touching": lambda text: as_markdown(text, touching=True),
    "Markdown, wrapped": lambda text: wrapped(as_markdown(text), lambda: 72),
    "plain text": as_plain_text,
    "no blank lines": lambda text: without_gaps(as_plain_text(text)),
    "no-break spaces": lambda text: text.replace("DC ", "DC\u00a0").replace("CR ", "CR&nbsp;"),
    "broken after DC": lambda text: text.replace("DC ", "DC\n"),
    "wrapped in a chapter": lambda text: wrapped(_BEFORE + text + _AFTER, lambda: 60),
    **{
        f"wrapped at {width}": lambda text, width=width: wrapped(text, lambda: width)
        for width in (20, 33, 50, 80, 120)
    },
    **{f"ragged {seed}": lambda text, seed=seed: raggedly_wrapped(text, seed) for seed in range(3)},
}
