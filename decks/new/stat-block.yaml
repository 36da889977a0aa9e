# Traps of any game, printed in that game's own words. Only a trap's name is needed.
# `trapprint check` on this file finds mistakes, and `trapprint build` prints it.
title: My Traps
system: stat-block

traps:
  Bell-Ringer's Axe:
    game: Pathfinder 1e  # d20 3.5, Pathfinder 1e and 5e get their own labels
    rating: 3
    type: mechanical
    detect: 22
    disarm: 18
    trigger: touch (the bell rope)
    reset: manual
    bypass: a latch behind the bell (Perception DC 25)
    text: Atk +12 melee (2d8+3/×3); the bell wakes the whole tower

  Weeping Idol:
    game: Torchlight  # any other game
    rating: Level 2
    detect: Wits test  # a number, or words
    disarm: Craft test, with wax
    trigger: Someone lifts the offering bowl.
    text: |
      Acid runs from the idol's eyes. Whoever holds the bowl loses **1d6 Health**.

      | Round | The acid reaches |
      | 1     | the altar        |
      | 2     | the steps        |
    details:  # any labels of your own
      Salvage: two opal eyes, 40 silver each
