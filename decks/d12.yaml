title: d12 Traps
system: d12

tables:
  Room or Passage:
    roll: 2d12
    icon: dungeon-gate
    text: Some copies start the first row at 1, or name no table for a row. Those are mended here.†
    color: "#6b3a1e"
    2-3: Pit
    4-5: Crossfire
    6-7: Portcullis
    8: Blocks
    9: Gas
    10: Mantrap
    11: Magic
    12: Fireball
    13-14: Alarm
    15: Rolling Boulder
    16: Teleport
    17-18: Warpstone
    19-20: Rusting Water
    21-24: Cursed Rune
  Chest:
    roll: 2d12
    icon: locked-chest
    text: Some copies start the first row at 1, or give Disarming as 29–20. Those are mended here.†
    color: "#6b3a1e"
    2: Crossfire
    3-4: Poison Dart
    5-6: Gas
    7: Mantrap
    8: Spike
    9: Shock
    10: Magic
    11: Fireball
    12: Mindstealer
    13: Guillotine
    14-16: Alarm
    17-18: Warpstone
    19-20: Disarming
    21-22: Rusting Water
    23-24: Mimic

traps:
  Pit:
    spot: 5+
    disarm: none
    icon: floor-hatch
    text: It takes a **Speed** check to jump across, or to climb out. Roll for what waits below.
    table:
      roll: d12
      1-6: A 10-ft fall, which wounds on 9+.
      7-8: Spikes, for 3DD.
      9-10: A cesspit. The victim and adjacent allies are at -2 WS and BS for the adventure.
      11-12: An oubliette, for 1DD. Only a rope from above gets them out. On 7+ it holds hostile monsters, with no weapons or armour.
  Crossfire:
    spot: 8+
    disarm: 6+
    icon: crossbow
    text: Hidden bows loose **1d3 bolts**. Each hits on 3+, for **3DD**.
  Portcullis:
    spot: 6+
    disarm: 11+
    icon: gate
    text: |
      An iron grille drops and bars the way. To lift it, roll a d12 and add the lifters’ total **Strength**: it rises on **20+**.

      Lifting takes one exploration phase,† and only those who are not lifting can pass.
  Poison Dart:
    spot: 9+
    disarm: 8+
    icon: dart
    text: A dart springs from the lock, for **1DD**. If it wounds, roll for what is on it.
    table:
      roll: d12
      1-7: Poison. The victim drops to 0 Wounds.
      8-12: Filth. The victim catches a disease in place of the damage.†
  Blocks:
    spot: 7+
    disarm: 11+
    icon: falling-rocks
    text: |
      Stone falls from the roof. Make a **Speed** test: take **3DD** on a pass, and **12DD** on a failure.

      If it is spotted but still armed, heroes can edge past at half rate.
  Gas:
    spot: 10+
    disarm: 7+
    icon: poison-gas
    text: Test base **Toughness**, taking 1 off the roll one square away, or 2 at two squares.† On a failure, roll below.
    table:
      roll: d12
      1-6: Mild poison. 1 wound, and no moving for 3 turns.
      7-8: Nausea for the expedition. Explore 8 spaces, half combat move, -2 Strength, half WS and BS.†
      9-10: Madness. The GM moves the victim for 6 turns unless they are held. They attack no heroes.
      11: Strong poison, for 8DD.
      12: Deadly poison. Drink a Healing potion or die.
  Mantrap:
    spot: 7+
    disarm: 6+
    icon: mantrap
    text: |
      Steel jaws close for **4DD**. Any damage severs a limb.

      - **At a chest, a hand:** half WS, and no bow, two-handed weapon or two-component spell.
      - **Elsewhere, a leg:** explore 8 spaces, half combat speed, and no shield or two-handed weapon.
  Spike:
    spot: 6+
    disarm: 7+
    icon: spear-hook
    text: A spike punches out for **3DD**. If it wounds, roll for what is on it.
    table:
      roll: d12
      1-7: Nothing more.†
      8-10: Poison. The victim drops to 0 Wounds.
      11-12: A disease.
  Shock:
    spot: 8+
    disarm: 11+
    icon: lightning-trio
    text: Lightning leaps from the lid for **5DD**, and another **5DD** if the victim wears metal armour.
  Magic:
    spot: 9+
    disarm: 7+
    icon: spell-book
    allow: [repeated-result]
    text: The trap casts a spell, with **Intelligence 7**.
    table:
      roll: 2d12
      2-3: Spasm (Mindcraft).
      4: Cyclone (Air).†
      5-6: Dancing Sword (Sorcery).
      7: Sorcerer’s Curse (Dark).
      8: Choke (Dark).
      9: Combustion (Fire).
      10: Hunting Spear (Animals).
      11: Word of Pain (Chaos).
      12: Lightning Bolt (Air).
      13: Flames of Death (Fire).
      14: Genie (Sorcery).
      15: Wall of Fire (Fire).
      16: Wind Blast (Air).
      17-18: Hunting Spear (Animals).†
      19-20: Invocation of Nehek (Necromancy).
      21-22: Inferno of Doom (Fire).
      23-24: Quickrot (Water).
  Fireball:
    spot: 8+
    disarm: 9+
    icon: fireball
    text: Everyone under the template takes **5DD**. The fire then moves **8 squares** in each of 3 combat turns, the way that the GM picks.†
  Mindstealer:
    spot: 6+
    disarm: 10+
    icon: brain
    text: |
      The GM runs the victim for **6 turns**, and may have them attack other heroes.

      Allies in the victim’s death zone can hold them, if their total Strength is **triple** the victim’s.
  Guillotine:
    spot: 6+
    disarm: 8+
    icon: guillotine
    text: "A blade drops for **2DD**. A wound takes off a hand: half WS, and no bow, two-handed weapon or two-component spell."
  Alarm:
    spot: 7+
    disarm: 7+
    icon: ringing-bell
    text: A din goes up, and **wandering monsters** come to see why.
  Rolling Boulder:
    spot: 8+
    disarm: 9+
    icon: boulder-dash
    text: |
      It rolls **d12 squares** from the far end, wrecking obstacles. To dodge, a hero needs a free adjacent square and a **Speed** test. Otherwise they take **6DD** if it is small, or **12DD** if it is huge; the GM picks.†

      It rolls on after each hero combat phase, at +1 speed. At a wall it breaks into rubble that blocks the way.
  Teleport:
    spot: 5+
    disarm: none
    icon: teleport
    text: The victim appears in a place that joins nothing on the map. Map onward from there at random.
    table:
      roll: d12
      1-6: A corridor.
      7-12: A room.
  Warpstone:
    spot: 8+
    disarm: 11+
    icon: crystal-growth
    text: A sickly stone is laid bare. Pass a **Toughness** check, or gain a random **mutation**.
  Disarming:
    spot: 6+
    disarm: 10+
    icon: switch-weapon
    text: The victim’s weapon vanishes. Roll a d12 at each later chest, and on **9+** the weapon is inside.
  Rusting Water:
    spot: 8+
    disarm: 9+
    icon: rusty-sword
    text: |
      Foul water drenches the victim. Magical gear is safe.

      - Chain or plate gives **-1 Toughness**.
      - Roll a d12 for a weapon. On 9+ it deals **-1DD**.
  Cursed Rune:
    spot: 5+
    disarm: none
    icon: rune-stone
    text: A rune flares underfoot. Its curse lasts for the expedition, unless it says otherwise.
    table:
      roll: d12
      1-6: Lose 1 fate point.
      7-8: Reroll each successful hit and damage roll.
      9-10: Lose all the gold that you carry.
      11: Become a newt, with every stat at 2, until you pass a Bravery test (1–2) in either phase.
      12: Lose 1 fate point for good.
  Mimic:
    spot: 7+
    disarm: none
    icon: mimic-chest
    text: |
      The chest grabs and **attacks** the victim, who can’t move or use a two-handed weapon, and is at **-2 WS**. If it is spotted, it may be attacked.

      - **WS** 6, **Strength** 6, **Toughness** 8
      - **Wounds** 6, **Intelligence** 4
      - **Bravery** 10, **Speed** 0
