# Enough to play, on twelve sheets. The wording is the complete deck's.
title: Starter Deck
include: complete
pick:
  paths: all
  methods: all
  types: all
  features:
    Trigger: 12, 15, 20, 25, 28
    Trigger Mod: +2, +5
    Difficulty: all
    Extra Path: 1 copy
    Secret: all
    Dead End: all
    False Path: all
    Change of Path: all
    Side Effect: all
    Collateral Effect: all
    Magical Effect: all
  mods:
    Any DC: +2, +3
    Requires Tools: 2, 5
    Requires Aid: 2, 5
    To Hit: +2, +5
    Targets: +1
    Area: +1
    Damage Dice: +2
    Damage Die Size: +1
    Flat Damage: all
    Damage Type: acid, fire, poison
    Surprise!: 1 copy
  options:
    Clarity: +2, +3
    Force: +2, +3
    Insight: +2, +3
    Dexterity: +2, +3
    Reflexes: +2, +3
    Serendipity: +2, +3, +5
    Tools: +2, +3, +5
    Aid: +2, +3, +5
    Trigger Mod: -2, -5
    Synergy: 1 copy
    Creativity: all
    Defeat: 2 copies
    Lucky Break: 1 copy
    Rethink: all
  surprises:
    - Second Trap
    - Silent Alarm
    - Lights Out
    - Sealed In
    - Rewound
    - Tenant
    - Wrong Victim
    - Hostage Loot
    - Maker’s Mark
