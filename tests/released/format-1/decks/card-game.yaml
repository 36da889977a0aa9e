title: Mill Game
paths:
  Force: {method: power, text: Roll **$method** on the $path Path., copies: 2}
methods:
  Power: {method: power, text: Shove it.}
types:
  Pit: {type: pit, text: The floor gives.}
features:
  Hair Spring:
    effect: trigger
    values: 15, 25
    caption: versus
    when: Play after a stumble
    lasts: Discard after the d20
    text: Roll against the rating $shift.
mods:
  Rusted: {effect: dc, method: disable, values: "+2, -1", text: Change **$method** by $amount.}
  Oiled: {side: player, value: 1, after: [reflex], text: It slides.}
options:
  Second Wind: {effect: bonus 2, after: [power, reflex], text: Add 2.}
surprises:
  Owl: {effect: next roll -2, lasts: Discard after that roll, text: It hoots.}
traps:
  Grain Chute:
    type: pit
    difficulty: 10
    conceal: 16
    text: Down you go.
  Millstone:
    difficulty: 20
    conceal: 22
    bypass: 27
    bypass guard: Grain Chute
    read aloud: The floor hums.
    clues: [Flour hangs in the air., One board is new.]
    text: The stone rolls free.
    flavor: It grinds small.
    icon: cog
    table:
      roll: d4
      1-3: It misses the lamp.
      4: The lamp breaks.
    types:
      Stone:
        type: melee
        range: short
        area: some
        attacks: repeated
        to hit: +7
        damage: 3d6 smashing
        trigger: 13
        paths: {force: 23, manipulative: 18, agility: 20}
      Spark:
        type: magical
        range: line of sight
        area: many
        attacks: charged 2
        to hit: NA
        damage: 2d6 fire
        spells: [Kindle]
        modifiers: {will: +3, complexity: -1}
        paths: [reason, secrets]
