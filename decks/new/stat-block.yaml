# Traps of any game, printed in that game's own words. Only a trap's name is needed.
# `trapprint check` on this file finds mistakes, and `trapprint build` prints it.
title: My Traps
system: stat-block
game: 5e  # or Pathfinder 2e, Pathfinder 1e, Starfinder, 3.5, or any other name

traps:
  Bell-Ringer's Axe:
    level: 1-4
    rating: Deadly
    trigger: Someone pulls the bell rope.
    detect: DC 14 Wisdom (Perception)
    disarm: DC 13 Dexterity (thieves' tools)
    attack: +9  # or `save: DC 15 Dexterity, half`
    damage: 22 (4d10) slashing
    effect: An axe swings at the ringer, and the bell wakes the whole tower.
    countermeasures: A hooked pole rings the bell from a safe distance.
    reset: By hand, with a winch.
    # These go on the back of the card.
    read aloud: A frayed rope hangs from the dark above.
    description: The last sexton grew tired of pranks.

  Jealous Mirror:
    game: Pathfinder 2e  # a trap may name a game of its own
    level: 2
    traits: magical, trap
    stealth: DC 18
    disable: DC 18 Occultism (trained) to flatter it
    defenses: {ac: 18, fort: +8, ref: +5, hardness: 7, hp: 30, bt: 15}
    actions:
      Glare:
        cost: reaction  # or free, 1, 2 or 3
        trigger: A creature looks away.
        effect: The glass flashes.
        save: DC 18 basic Will
        damage: 2d10+7 mental

  Weeping Idol:
    game: Torchlight  # any other game gets plain labels
    level: 2
    detect: Wits test  # a number, or words
    disarm: Craft test, with wax
    trigger: Someone lifts the offering bowl.
    effect: |
      Acid runs from the idol's eyes. Whoever holds the bowl loses **1d6 Health**.

      | Round | The acid reaches |
      | 1     | the altar        |
      | 2     | the steps        |
    details:  # any labels of your own
      Salvage: two opal eyes, 40 silver each
