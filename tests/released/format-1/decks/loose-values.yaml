traps:
  Hatch:
    type: pit
    difficulty: 10
    conceal: DC 15
    bypass: N/A
    to hit: -
    damage: 5 D6
