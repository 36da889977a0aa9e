title: Traps
traps:
  Camouflaged Pit Trap:
    type: pit
    difficulty: 10
    conceal: 25
    bypass: 30
    range: short
    area: some
    attacks: repeated
    to hit: NA
    damage: 5d6
    trigger: 10
    modifiers: {power: 0, complexity: +5, disable: 0, reflex: +5, will: 0}
    text: Painted canvas and a skin of dust hide a fifty-foot shaft.
  Spear and Blade:
    difficulty: 15
    conceal: 15
    types:
      Spear:
        type: melee
        to hit: +10
        area: single
        paths: {force: 12, reason: 18, manipulative: 15}
      Blade:
        type: melee
        to hit: +10
        range: short
        paths: {force: 16, reason: 18, manipulative: 15, agility: 15}

reference cards: [skill-roll table]
